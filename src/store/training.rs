//! The trainer's log. The ratings and what is due are derived from it, and never stored.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::journal::Contents;
use super::version::{self, Flaw};
use crate::core::game::Game;
use crate::core::params::Variant;

/// One line of the log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrainingEntry {
    pub at: Timestamp,
    pub game: Game,
    /// It is absent only if a recorded game was searched in vain.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub task: Option<TaskText>,
    pub event: TrainingEvent,
}

/// What sets a task apart from all others of its game.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TaskText {
    pub board: String,
    #[serde(default, skip_serializing_if = "Variant::is_empty")]
    pub variant: Variant,
    /// Whether only the next stage is to be finished.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub stage: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TrainingEvent {
    /// The first try at a new task.
    Rated { difficulty: u32, solved: bool },
    /// The first try at a task that has come back.
    Review { solved: bool },
    /// A task of the run with this number, which is of one game or `mixed`.
    Run { number: u64, mixed: bool, solved: bool },
    /// The recorded game that was finished then was searched for a mistake, which is the task.
    Searched { finished: Timestamp, start: String },
}

#[derive(Default)]
pub(super) struct TrainingLog(pub Vec<TrainingEntry>);

impl Contents for TrainingLog {
    const NOUN: &str = "attempt";

    fn take(&mut self, line: &[u8]) -> Result<(), Flaw> {
        self.0.push(version::decode(line)?);
        Ok(())
    }
}
