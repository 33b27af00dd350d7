//! What can go wrong.

use std::str::FromStr;

use crate::core::form::BadBoard;
use crate::core::game::Game;
use crate::core::text::{list, quote};

/// Why there is no board, no move or no solution.
///
/// ```
/// use term_puzzles::games::Slide;
/// use term_puzzles::{Board, Error};
///
/// assert!(matches!("1 1/2 0".parse::<Board<Slide>>(), Err(Error::Invalid(_))));
/// assert!(matches!("2 1/3 0".parse::<Board<Slide>>(), Err(Error::Unsolvable(_))));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not one board, move or option of the game.
    #[error("{0}")]
    Invalid(String),
    /// No moves lead from the board to the goal.
    #[error("the board is unsolvable: {0}")]
    Unsolvable(String),
    /// The move cannot be made on this board.
    #[error("{0}")]
    Refused(String),
    /// The search was cancelled before it had any solution.
    #[error("the search was cancelled")]
    Cancelled,
    /// The search for all shortest solutions ended early, as at the time limit.
    #[error("not all shortest solutions were found: {0}")]
    Unfinished(String),
}

impl Error {
    pub(super) fn of(bad: BadBoard) -> Self {
        match bad {
            BadBoard::Invalid(cause) => Self::Invalid(cause),
            BadBoard::Unsolvable { cause, .. } => Self::Unsolvable(cause),
        }
    }
}

/// Reads the name that `Display` gives, in either case.
impl FromStr for Game {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        for &game in Self::ALL {
            if game.name().eq_ignore_ascii_case(name) {
                return Ok(game);
            }
        }
        Err(Error::Invalid(format!("{} is not {}", quote(name), list(Self::ALL, "or"))))
    }
}
