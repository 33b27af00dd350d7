//! Levels: boards that are all about as far from the goal.

use crate::core::play::{Level, Origin};
use crate::engine::{AnyRules, Distance};

impl Level {
    /// How far from the goal the boards of this level are.
    pub fn distance(self, rules: &AnyRules) -> Distance {
        let (of_longest_par, of_a_shuffle) = match self {
            Self::Easy => (0.2, 0.3),
            Self::Medium => (0.45, 0.6),
            Self::Hard => (0.7, 0.9),
            Self::Shuffle => return Distance::Any,
        };
        match rules.bound_of_a_shuffle() {
            Some(bound) => Distance::AtLeast(share(bound, of_a_shuffle)),
            None => Distance::Par(share(rules.longest_par(), of_longest_par)),
        }
    }

    /// The origin of the boards that this level deals.
    pub fn origin(self, rules: &AnyRules) -> Origin {
        match self.distance(rules) {
            Distance::Par(par) => Origin::Par(par),
            Distance::AtLeast(_) => Origin::Level(self),
            Distance::Any => Origin::Shuffle,
        }
    }

    /// The level that deals boards of this origin, if any does.
    pub fn of(origin: Origin, rules: &AnyRules) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.origin(rules) == origin)
    }
}

/// A fraction of some moves, and at least one.
fn share(moves: u32, fraction: f32) -> u32 {
    let rounded = (moves as f32 * fraction).round() as u32;
    rounded.max(1)
}
