//! What a lesson is.

use super::stage::{Case, Planner};
use crate::core::puzzle::Puzzle;
use crate::core::rng::SeededRng;

/// A few paragraphs on one part of a method.
pub struct Lesson<P: Puzzle> {
    /// Progress is kept under it, so it never changes.
    pub key: &'static str,
    pub name: &'static str,
    /// The paragraphs, which a [`Wording`](super::Wording) fills in. One that starts with a space
    /// is a diagram.
    pub text: &'static [&'static str],
    pub guide: Guide<P>,
    pub(super) boards: Boards<P>,
}

/// What a tutor needs to lead through a board. The fields are like the methods of [`Method`](super::Method).
pub struct Guide<P: Puzzle> {
    pub planner: Planner<P>,
    pub finished: fn(&P) -> usize,
    pub damage: fn(&P) -> String,
}

/// What a lesson is shown and practised on.
pub enum Boards<P> {
    /// Single stages that name the lesson. These are the cases of the practice boards, in their
    /// order, and the first example shows the last.
    Stages(&'static [Case]),
    /// Boards that this function deals, to be solved to the end.
    Whole(fn(&mut SeededRng) -> P),
}

impl<P: Puzzle> Boards<P> {
    pub const SHUFFLED: Self = Self::Whole(|rng| P::shuffled(&Default::default(), rng));
}

impl<P: Puzzle> Lesson<P> {
    /// Whether its boards are solved to the end, and not for one stage.
    pub fn is_whole(&self) -> bool {
        matches!(self.boards, Boards::Whole(_))
    }
}
