//! The words in which a game that is being played, or was, is described and stored.

use serde::{Deserialize, Serialize};

/// Who made a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Actor {
    Player,
    Solver,
    /// The board itself: a bead's free will.
    Game,
}

/// Where the start board came from. Games are ranked only against others of their origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Shuffle,
    /// Dealt so that its shortest solution has this length.
    Par(u32),
    /// Dealt for this level, at a size where no par can be.
    Level(Level),
    /// The fixed board on which the game opens.
    Opening,
    /// Typed in by the player.
    Given,
    /// A solved board, which the player disordered.
    Hand,
}

impl Origin {
    /// Whether a seed dealt the board, so that it is an advantage to have seen it before.
    #[cfg(feature = "program")]
    pub fn is_dealt(self) -> bool {
        matches!(self, Self::Shuffle | Self::Par(_) | Self::Level(_))
    }
}

/// How far from their goal the boards are dealt, in a player's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
    /// Any board.
    Shuffle,
}

impl Level {
    #[cfg(feature = "program")]
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Shuffle];
}

/// Help that keeps a game from setting a record.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Aid {
    Hint,
    Explain,
    Distance,
    Undo,
    Solver,
    /// The clock of a timed solve was stopped.
    Pause,
    /// The player has played this very board before.
    Retry,
    /// The moves came from a file or a program.
    Script,
}

/// The length of the best known solution of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Par {
    pub length: u32,
    pub proven: bool,
}
