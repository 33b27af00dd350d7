//! The help that the player has asked for on one board, and those who give it.

use std::time::Duration;

use super::round::Round;
use crate::coach::advice::{Adviser, Effort, Guidance, Tutor};
use crate::core::text::Numerals;
use crate::engine::{AnyBoard, MoveId};
use crate::solver::Solution;

pub struct Assistant {
    pub adviser: Adviser,
    pub tutor: Tutor,
    pub asked: Asked,
    pub shows_distance: bool,
}

/// Which move the player wants to be shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Asked {
    Nothing,
    /// The next of a shortest solution, until a move is made.
    Hint,
    /// The next of the method, until the player says stop.
    Explanation,
}

impl Assistant {
    pub fn new(round: &Round, numerals: Numerals) -> Self {
        let lesson = round.rules().purpose.lesson().map(|lesson| lesson.index);
        Self {
            adviser: Adviser::new(round.session().start(), round.rules().purpose.par()),
            tutor: Tutor::new(lesson, numerals),
            asked: Asked::Nothing,
            shows_distance: false,
        }
    }

    /// Takes a shortest way through a task as all there is to know about its boards.
    pub fn trust(&mut self, board: &AnyBoard, way: &[MoveId]) {
        let length = way.len() as u32;
        let solution = Solution {
            moves: way.to_vec(),
            length,
            lower_bound: length,
            nodes: 0,
            time: Duration::ZERO,
        };
        self.adviser.learn(board, &solution, Effort::Thorough);
    }

    pub fn drop_hint(&mut self) {
        if self.asked == Asked::Hint {
            self.asked = Asked::Nothing;
        }
    }

    pub fn hint(&self, round: &Round) -> Option<MoveId> {
        if self.asked != Asked::Hint {
            return None;
        }
        self.adviser.advice(round.board())?.next
    }

    pub fn awaits_hint(&self, round: &Round) -> bool {
        self.asked == Asked::Hint && self.hint(round).is_none()
    }

    /// Practice always says what its stage is about, and names the move only when it is asked.
    pub fn is_tutoring(&self, round: &Round) -> bool {
        self.asked == Asked::Explanation || round.rules().is_taught()
    }

    pub fn guidance(&self, round: &Round) -> Option<&Guidance> {
        if !self.is_tutoring(round) || round.is_won() {
            return None;
        }
        self.tutor.guidance(round.board())
    }

    pub fn explained_move(&self, round: &Round) -> Option<MoveId> {
        if self.asked != Asked::Explanation {
            return None;
        }
        self.guidance(round).map(|guidance| guidance.mv)
    }

    /// The moves that the solver is to play, and whether they are proven shortest, once they are
    /// known.
    pub fn solution(&self, round: &Round) -> Option<(Vec<MoveId>, bool)> {
        if !round.rules().is_taught() {
            self.adviser.solution(round.board())
        } else {
            Some((self.tutor.way_from(round.board()), false))
        }
    }
}
