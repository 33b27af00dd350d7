//! All the best moves of the one board that is being looked at.

use super::solutions::Effort;
use super::workers::Machine;
use crate::engine::{AnyBoard, MoveId};
use crate::solver::Job;

#[derive(Default)]
pub struct BestMoves {
    board: Option<AnyBoard>,
    job: Option<Job<Option<Vec<MoveId>>>>,
    found: Option<Vec<MoveId>>,
}

impl BestMoves {
    /// Turns to `board` if that is another, and takes in what has been found.
    pub fn follow(&mut self, board: &AnyBoard, machine: &Machine) {
        if self.board.as_ref() != Some(board) {
            let searched = board.clone();
            let job = machine
                .start(Effort::Quick.limit(board), move |request| searched.best_moves(request));
            *self = Self { board: Some(board.clone()), job: Some(job), found: None };
        }
        if let Some(found) = self.job.as_mut().and_then(Job::take) {
            self.found = found;
            self.job = None;
        }
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub fn of(&self, board: &AnyBoard) -> Option<&[MoveId]> {
        if self.board.as_ref() == Some(board) { self.found.as_deref() } else { None }
    }
}
