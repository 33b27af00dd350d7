//! A finished game.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::transcript::{ModeTag, Transcript};
use crate::core::params::Params;
use crate::core::puzzle::Puzzle;
use crate::core::session::{Actor, Session};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    #[serde(flatten)]
    pub transcript: Transcript,
    pub finished: Timestamp,
    pub size: String,
    /// The cost of the player's own moves.
    pub steps: u32,
    pub par: Option<Par>,
    /// Whether Rotate's swap was used.
    pub shortcut: bool,
    /// A timed solve that was begun and given up.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub dnf: bool,
    /// The boards that came before this one on the same clock.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub legs: Vec<Transcript>,
    /// A later line of the file says so.
    #[serde(skip)]
    pub is_struck: bool,
}

/// The length of the best known solution of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Par {
    pub length: u32,
    pub proven: bool,
}

impl Record {
    pub fn of<P: Puzzle>(session: &Session<P>, mode: Option<ModeTag>, par: Option<Par>) -> Self {
        Self {
            transcript: Transcript::of(session, mode),
            finished: Timestamp::from_second(Timestamp::now().as_second()).unwrap_or_default(),
            size: session.start().params().size(),
            steps: session.steps_by(Actor::Player),
            par,
            shortcut: session.board().took_shortcut(),
            dnf: false,
            legs: Vec::new(),
            is_struck: false,
        }
    }

    /// As the end of an event, of which `before` is the record so far.
    pub fn after(mut self, before: Self) -> Self {
        self.legs = before.legs;
        self.legs.push(before.transcript);
        Self {
            size: before.size,
            steps: before.steps + self.steps,
            par: None,
            shortcut: before.shortcut || self.shortcut,
            ..self
        }
    }

    /// Each of its boards, in order.
    pub fn boards(&self) -> impl Iterator<Item = &Transcript> {
        self.legs.iter().chain([&self.transcript])
    }
}
