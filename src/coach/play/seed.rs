//! The chain of seeds from which boards are dealt.

use jiff::civil::Date;

use crate::coach::modes::daily;
use crate::core::rng::SeededRng;

/// The seed of the next board. That board is the first which `puzzles scramble` deals for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seed {
    /// Nobody chose it, so nobody can have prepared for its board.
    Chance(u64),
    /// The player chose it, or the seed that it follows from.
    Chosen(u64),
    /// The seed that everyone has on this date.
    Day(Date),
}

impl Seed {
    pub fn by_chance() -> Self {
        Self::Chance(rand::random())
    }

    pub fn number(self) -> u64 {
        match self {
            Self::Chance(number) | Self::Chosen(number) => number,
            Self::Day(date) => daily::seed_of(date),
        }
    }

    pub fn is_chance(self) -> bool {
        matches!(self, Self::Chance(_))
    }

    pub(super) fn rng(self) -> SeededRng {
        SeededRng::seeded(self.number())
    }

    /// Returns this seed, and leaves the next of its chain in its place.
    pub(super) fn take(&mut self) -> Self {
        let number = self.rng().draw_seed();
        let next = if self.is_chance() { Self::Chance(number) } else { Self::Chosen(number) };
        std::mem::replace(self, next)
    }
}
