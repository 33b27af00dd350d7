//! The orders of stages by which a game that has been played is measured.

use std::fmt;

use crate::core::text::Numerals;

/// One order in which the stages of a game can be done.
pub trait Staging<P> {
    /// The name of the method, in a game that has several.
    fn method(&self) -> Option<&'static str> {
        None
    }

    /// How much is finished in this order.
    fn finished(&self, board: &P) -> usize;

    /// The name and the lesson of the next stage.
    fn next(&self, board: &P, numerals: Numerals) -> Option<(String, usize)>;

    /// The fewest steps after which more is finished, as the variant counts them. Unlike
    /// [`Method::fewest`](super::Method::fewest), it lets finished pieces move and come back, so its search can take a
    /// moment. Where that search is too large, it gives the fewest within the method. It knows
    /// neither Rotate's swap nor the ring's free will.
    fn fewest(&self, board: &P) -> Fewest;
}

/// The fewest steps in which a stage can be done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fewest {
    Found(u32),
    /// The stage moves too many pieces for a search, so only a lower bound is known.
    AtLeast(u32),
}

impl Fewest {
    pub fn steps(self) -> u32 {
        match self {
            Self::Found(steps) | Self::AtLeast(steps) => steps,
        }
    }
}

impl fmt::Display for Fewest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Found(steps) => f.pad(&steps.to_string()),
            Self::AtLeast(steps) => f.pad(&format!("{steps}+")),
        }
    }
}
