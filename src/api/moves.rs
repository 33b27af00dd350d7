//! Moves that know their game.

use std::fmt;
use std::str::FromStr;

use super::error::Error;
use super::games::Kind;
use crate::core::params::Params;
use crate::core::puzzle::Puzzle;

type InnerParams<G> = <<G as super::games::sealed::Sealed>::Inner as Puzzle>::Params;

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
    pub(super) inner: <G::Inner as Puzzle>::Move,
    /// Rotate names its turns in one way at the classic size, and in another at all others.
    is_of_classic_size: bool,
}

impl<G: Kind> Move<G> {
    pub(super) fn all(
        params: &InnerParams<G>,
        moves: impl IntoIterator<Item = <G::Inner as Puzzle>::Move>,
    ) -> Vec<Self> {
        let is_of_classic_size = params.size() == InnerParams::<G>::default().size();
        moves.into_iter().map(|inner| Self { inner, is_of_classic_size }).collect()
    }
}

impl<G: Kind> FromStr for Move<G> {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self, Error> {
        let read =
            |params| G::Inner::parse_move(&params, word).map(|mv| Self::all(&params, [mv])[0]);
        let at_other_sizes =
            |cause| InnerParams::<G>::presets().find_map(|(_, it)| read(it).ok()).ok_or(cause);
        read(Default::default()).or_else(at_other_sizes).map_err(Error::Invalid)
    }
}

impl<G: Kind> fmt::Display for Move<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let smallest =
            (!self.is_of_classic_size).then(|| InnerParams::<G>::presets().next()).flatten();
        f.pad(&G::Inner::write_move(&smallest.unwrap_or_default().1, self.inner))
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
