//! What a method is: from any board, the next stage of a way to the goal.

use super::lesson::{Guide, Lesson};
use super::short_way;
use super::stage::{Planner, Stage};
use super::staging::{Fewest, Staging};
use crate::core::text::Numerals;
use crate::solver::Solvable;

/// A way to solve a game that a person can learn.
pub trait Method: Solvable {
    /// The lessons, in the order in which to take them. A stage names its lesson by the index.
    const LESSONS: &[Lesson<Self>];

    /// The fixed boards of the ladder, from easy to hard: on each line a par, a tab and a board.
    const LADDER: &str;

    /// The tutor's next stage, unless the board is solved. Near the goal that is the short way,
    /// and elsewhere it is the method's.
    fn stage(&self, numerals: Numerals) -> Option<Stage<Self>> {
        short_way::or_else(self, self.short_way(), Self::by_method, numerals)
    }

    /// The next stage as the first course teaches it, unless the board is solved. It starts from
    /// whatever is finished, and leaves that finished.
    fn by_method(&self, numerals: Numerals) -> Option<Stage<Self>>;

    /// A shortest way to the goal, if it has so few steps that a person can take it in.
    fn short_way(&self) -> Option<Vec<Self::Move>>;

    /// How much is finished. Every stage raises it.
    fn finished(&self) -> usize;

    /// The fewest single moves in which the next stage can be done within the method, which leaves
    /// finished pieces alone.
    fn fewest(&self) -> u32;

    /// The stages into which a game that went through these `boards` is cut.
    fn staging(_boards: &[Self]) -> Box<dyn Staging<Self>> {
        Box::new(ByMethod { fewest: Self::fewest })
    }

    /// What is spoilt on this board, if more was finished before, as in "broke the top row".
    fn damage(&self) -> String;
}

impl<P: Method> Guide<P> {
    /// The guide outside the lessons.
    pub const USUAL: Self = Self::by(P::stage);
    /// This one takes no short way, which would pass by what is to be learnt.
    pub(super) const BY_METHOD: Self = Self::by(P::by_method);

    /// The guide for a planner that keeps to the order of the method.
    pub(super) const fn by(planner: Planner<P>) -> Self {
        Self { planner, finished: P::finished, damage: P::damage }
    }
}

/// The order of a game's only method.
pub(super) struct ByMethod<P> {
    pub fewest: fn(&P) -> u32,
}

impl<P: Method> Staging<P> for ByMethod<P> {
    fn finished(&self, board: &P) -> usize {
        board.finished()
    }

    fn next(&self, board: &P, numerals: Numerals) -> Option<(String, usize)> {
        let stage = board.by_method(numerals)?;
        Some((stage.name, stage.lesson))
    }

    fn fewest(&self, board: &P) -> Fewest {
        Fewest::Found((self.fewest)(board))
    }
}
