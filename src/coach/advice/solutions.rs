//! What the searches have shown so far. One solution answers for every board along its way, so a
//! player who follows the hints never waits for another search.

use std::collections::HashMap;
use std::time::Duration;

use crate::core::play::Par;
use crate::engine::{AnyBoard, MoveId};
use crate::solver::{Limit, ProofTime, Solution};

/// How long a player is kept waiting for a proof.
const LONGEST_WAIT: Duration = Duration::from_secs(2);
/// A par that a quick search could not prove gets this long, where a proof is within reach.
const SECOND_TRY: Duration = Duration::from_secs(20);
/// Past this many boards all are forgotten, which bounds the memory of an endless game.
const MOST_BOARDS: usize = 50_000;

/// How hard a board itself has been searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    /// It only lay on the way from another board.
    None,
    Quick,
    Thorough,
}

impl Effort {
    pub fn limit(self, board: &AnyBoard) -> Limit {
        if self == Self::Thorough {
            Limit::Time(SECOND_TRY)
        } else if board.proof_time() == ProofTime::Moments {
            Limit::None
        } else {
            Limit::Time(LONGEST_WAIT)
        }
    }
}

/// What is known of one board.
#[derive(Clone, Copy, Debug)]
pub struct Advice {
    pub distance: Par,
    /// The first move of the best known solution. A solved board has none.
    pub next: Option<MoveId>,
    pub effort: Effort,
}

#[derive(Default)]
pub struct SolutionCache(HashMap<AnyBoard, Advice>);

impl SolutionCache {
    pub fn advice(&self, board: &AnyBoard) -> Option<Advice> {
        self.0.get(board).copied()
    }

    /// Takes in what a solution of `start` says about each board on its way.
    pub fn learn(&mut self, start: &AnyBoard, solution: &Solution<MoveId>, effort: Effort) {
        if self.0.len() > MOST_BOARDS {
            self.0.clear();
        }
        let rules = start.rules();
        let mut board = start.clone();
        let mut length = solution.length;
        let mut previous = None;
        for &mv in &solution.moves {
            let is_within_a_step =
                previous.is_some_and(|previous| rules.continues_step(previous, mv));
            // Within a step the way on is free, and so best, but a fresh start might be as good.
            let effort = match previous {
                None => effort,
                Some(_) if is_within_a_step => Effort::Thorough,
                Some(_) => Effort::None,
            };
            if previous.is_some() && !is_within_a_step {
                length -= 1;
            }
            let proven = (solution.is_optimal() && !is_within_a_step) || length <= 1;
            self.improve(
                &board,
                Advice { distance: Par { length, proven }, next: Some(mv), effort },
            );
            board = board.play(mv).expect("a solution has only legal moves").0;
            previous = Some(mv);
        }
        let at_the_goal = Par { length: 0, proven: true };
        self.improve(&board, Advice { distance: at_the_goal, next: None, effort });
    }

    /// A distance only ever falls, so following the advice always leads to the goal.
    fn improve(&mut self, board: &AnyBoard, new: Advice) {
        let known = self.0.entry(board.clone()).or_insert(new);
        if new.distance.length < known.distance.length || new.distance.proven {
            known.distance = new.distance;
            known.next = new.next;
        }
        known.effort = known.effort.max(new.effort);
    }

    /// The best known solution.
    pub fn way_from(&self, start: &AnyBoard) -> Vec<MoveId> {
        let mut way = Vec::new();
        let mut board = start.clone();
        while let Some(mv) = self.advice(&board).and_then(|advice| advice.next) {
            way.push(mv);
            board = board.play(mv).expect("a solution has only legal moves").0;
        }
        way
    }
}
