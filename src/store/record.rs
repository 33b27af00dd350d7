//! A finished game.

use std::fmt;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::transcript::Transcript;
use crate::core::play::{Origin, Par};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// In an event of several boards, that of the last.
    #[serde(flatten)]
    pub transcript: Transcript,
    pub finished: Timestamp,
    pub size: String,
    /// The cost of the player's own moves.
    pub steps: u32,
    pub par: Option<Par>,
    /// Whether Rotate's swap was used.
    pub shortcut: bool,
    /// Whether it is a race that was begun, and given up or not solved in time.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub dnf: bool,
    /// The boards that came before this one on the same clock.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub legs: Vec<Transcript>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub attempt: Option<AttemptId>,
    /// For a blindfold solve, the milliseconds for which the board was seen before the first move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub memorising: Option<u64>,
    /// Whether a later line of the file strikes it out.
    #[serde(skip)]
    pub is_struck: bool,
}

/// What tells one timed solve from all others, so that none gets two results.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AttemptId(u64);

impl AttemptId {
    pub fn random() -> Self {
        Self(rand::random())
    }
}

impl fmt::Display for AttemptId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Record {
    /// This record as the end of an event, of which `before` is the record so far.
    pub fn after(mut self, before: Self) -> Self {
        self.legs = before.legs;
        self.legs.push(before.transcript);
        self.size = before.size;
        self.steps += before.steps;
        self.par = None;
        self.shortcut |= before.shortcut;
        self
    }

    /// Each of its boards, in order.
    pub fn boards(&self) -> impl Iterator<Item = &Transcript> {
        self.legs.iter().chain([&self.transcript])
    }

    /// The board that the game began on, by which an event is filed.
    pub fn first_board(&self) -> &Transcript {
        self.legs.first().unwrap_or(&self.transcript)
    }

    pub fn origin(&self) -> Origin {
        self.first_board().origin
    }
}
