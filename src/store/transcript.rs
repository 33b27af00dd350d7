//! A game as text: the part that saves and records have in common.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::core::game::Game;
use crate::core::params::Variant;
use crate::core::play::{Actor, Aid, Origin};

/// What stands among the times for a move that was stored in format 1.
const UNKNOWN_TIME: &str = "-";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transcript {
    pub game: Game,
    #[serde(default, skip_serializing_if = "Variant::is_empty")]
    pub variant: Variant,
    pub start: String,
    pub origin: Origin,
    /// The seed that dealt the board, if one did and the format is 3 or later.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mode: Option<ModeTag>,
    /// In the save of a test, the key of its lesson.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lesson: Option<String>,
    pub moves: Vec<Run>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub undone: Vec<Run>,
    /// For each of those moves, the milliseconds since the one before.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub times: String,
    pub aids: BTreeSet<Aid>,
    pub milliseconds: u64,
    /// The save of a try for the fewest moves has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fewest: Option<FewestText>,
}

/// What a try for the fewest moves has besides its moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FewestText {
    pub best: Option<String>,
    pub mark: Option<String>,
    pub limit_in_milliseconds: Option<u64>,
}

/// What a game counts towards, besides its records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ModeTag {
    /// The first try at the board that was dealt on this date.
    Daily(Date),
    Ladder,
    /// A board of the test that ends a course.
    Test,
    #[serde(untagged)]
    Race(Race),
}

/// A way to compete.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Race {
    Timed,
    /// So many boards on one clock.
    Marathon(u16),
    /// Each size down to the smallest, on one clock.
    Relay,
    /// The labels go at the first move.
    Blindfold,
    /// For the fewest moves, and not against the clock.
    Fewest,
}

impl Race {
    pub fn is_timed(self) -> bool {
        self != Self::Fewest
    }

    pub fn has_several_boards(self) -> bool {
        matches!(self, Self::Marathon(_) | Self::Relay)
    }
}

/// Moves in a row that one actor made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub by: Actor,
    pub moves: String,
}

impl Transcript {
    pub fn elapsed(&self) -> Duration {
        Duration::from_millis(self.milliseconds)
    }

    pub fn race(&self) -> Option<Race> {
        match self.mode {
            Some(ModeTag::Race(race)) => Some(race),
            _ => None,
        }
    }

    pub fn has_times(&self) -> bool {
        !self.times.is_empty() && !self.times.contains(UNKNOWN_TIME)
    }

    /// The text for [`Self::times`], from what the clock showed at each move.
    pub fn write_times(times: impl Iterator<Item = Option<Duration>>) -> String {
        let mut text = String::new();
        let mut previous = 0;
        for at in times {
            if !text.is_empty() {
                text.push(' ');
            }
            let Some(at) = at else {
                text.push_str(UNKNOWN_TIME);
                continue;
            };
            let gap = at.as_millis().saturating_sub(previous);
            write!(text, "{gap}").expect("a string takes any text");
            previous = at.as_millis();
        }
        text
    }

    /// What the clock showed at each move, where that is known.
    pub fn read_times(&self) -> Vec<Option<Duration>> {
        let mut times = Vec::new();
        let mut clock = Duration::ZERO;
        for word in self.times.split_terminator(' ') {
            match word.parse::<u32>() {
                Ok(gap) => {
                    clock += Duration::from_millis(gap.into());
                    times.push(Some(clock));
                }
                Err(_) => times.push(None),
            }
        }
        times
    }

    /// Whether both games started on the same board, under the same rules.
    pub fn has_board_of(&self, other: &Self) -> bool {
        self.start == other.start && self.game == other.game && self.variant == other.variant
    }

    /// Whether both tell of the very same game, move for move and to the millisecond.
    pub fn is_same_game(&self, other: &Self) -> bool {
        self.has_board_of(other)
            && self.seed == other.seed
            && self.moves == other.moves
            && self.times == other.times
    }
}
