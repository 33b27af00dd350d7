//! Moves that know their game.

use std::fmt;
use std::str::FromStr;

use super::error::Error;
use super::games::Kind;
use super::games::sealed::Sealed;
use crate::core::params::Params;
use crate::core::puzzle::Puzzle;

type InnerParams<G> = <<G as Sealed>::Inner as Puzzle>::Params;
type InnerMove<G> = <<G as Sealed>::Inner as Puzzle>::Move;

/// One move of the game `G`, written as `puzzles solve` prints it.
///
/// ```
/// use term_puzzles::Move;
/// use term_puzzles::games::{Rotate, Slide};
///
/// let left: Move<Slide> = "L".parse()?;
/// assert_eq!(left.to_string(), "L");
/// assert_eq!("7'".parse::<Move<Rotate>>()?.to_string(), "7'");
/// assert!("7".parse::<Move<Slide>>().is_err());
/// # Ok::<(), term_puzzles::Error>(())
/// ```
pub struct Move<G: Kind> {
    pub(super) inner: InnerMove<G>,
    /// Rotate names its turns in one way at the classic size, and in another at all others.
    is_of_classic_size: bool,
}

impl<G: Kind> Move<G> {
    /// Wraps moves that are made under `params`.
    pub(super) fn all(
        params: &InnerParams<G>,
        moves: impl IntoIterator<Item = InnerMove<G>>,
    ) -> Vec<Self> {
        let is_of_classic_size = Self::is_classic_size(params);
        moves.into_iter().map(|inner| Self { inner, is_of_classic_size }).collect()
    }

    /// Reads a move as it is written under `params`.
    fn read(params: &InnerParams<G>, word: &str) -> Result<Self, String> {
        let inner = G::Inner::parse_move(params, word)?;
        Ok(Self { inner, is_of_classic_size: Self::is_classic_size(params) })
    }

    fn is_classic_size(params: &InnerParams<G>) -> bool {
        params.size() == InnerParams::<G>::default().size()
    }

    /// Parameters under which the move is written as it is on its own board.
    fn params_for_writing(self) -> InnerParams<G> {
        if !self.is_of_classic_size
            && let Some((_, smallest)) = InnerParams::<G>::presets().next()
        {
            return smallest;
        }
        InnerParams::<G>::default()
    }
}

impl<G: Kind> FromStr for Move<G> {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self, Error> {
        let cause = match Self::read(&InnerParams::<G>::default(), word) {
            Ok(mv) => return Ok(mv),
            Err(cause) => cause,
        };
        // The word may still be a move at another size.
        for (_, params) in InnerParams::<G>::presets() {
            if let Ok(mv) = Self::read(&params, word) {
                return Ok(mv);
            }
        }
        Err(Error::Invalid(cause))
    }
}

impl<G: Kind> fmt::Display for Move<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&G::Inner::write_move(&self.params_for_writing(), self.inner))
    }
}

impl<G: Kind> fmt::Debug for Move<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Move({self})")
    }
}

// Deriving these would ask the same of the game's board.
impl<G: Kind> Copy for Move<G> {}

impl<G: Kind> Clone for Move<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Kind> PartialEq for Move<G> {
    fn eq(&self, other: &Self) -> bool {
        self.inner == other.inner
    }
}

impl<G: Kind> Eq for Move<G> {}
