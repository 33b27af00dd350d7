//! What the searches have shown so far. One solution answers for every board along its way, so a
//! player who follows the hints never waits for another search.

use std::collections::HashMap;
use std::time::Duration;

use crate::core::puzzle::Puzzle;
use crate::solver::{Limit, ProofTime, Solution, Solvable};
use crate::store::Par;

/// How long a player is kept waiting for a proof.
const PATIENCE: Duration = Duration::from_secs(2);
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

pub fn quick_limit<P: Solvable>(board: &P) -> Limit {
    if board.proof_time() == ProofTime::Moments { Limit::None } else { Limit::Time(PATIENCE) }
}

/// Whether boards of this size are worth more time than a player will wait.
pub fn is_provable<P: Solvable>(board: &P) -> bool {
    board.proof_time() <= ProofTime::Minutes
}

#[derive(Clone, Copy, Debug)]
pub struct Advice<M> {
    pub distance: Par,
    /// The first move of the best known solution; none on a solved board.
    pub next: Option<M>,
    pub effort: Effort,
}

pub struct SolutionCache<P: Puzzle>(HashMap<P, Advice<P::Move>>);

impl<P: Puzzle> SolutionCache<P> {
    pub fn new() -> Self {
        Self(HashMap::new())
    }

    pub fn advice(&self, board: &P) -> Option<Advice<P::Move>> {
        self.0.get(board).copied()
    }

    /// A distance only ever falls, so following the advice always leads to the goal.
    pub fn learn(&mut self, start: &P, solution: &Solution<P::Move>, effort: Effort) {
        if self.0.len() > MOST_BOARDS {
            self.0.clear();
        }
        let (mut board, mut effort, mut length) = (start.clone(), effort, solution.length);
        let (params, moves) = (start.params(), &solution.moves);
        let continues_step = |made: usize| {
            (1..moves.len()).contains(&made)
                && P::continues_step(&params, moves[made - 1], moves[made])
        };
        for made in 0..=moves.len() {
            length -= u32::from(made > 0 && !continues_step(made));
            // Within a step the way on is free, and so best, but a fresh start might be as good.
            if continues_step(made) {
                effort = Effort::Thorough;
            }
            let distance = Par {
                length,
                proven: (solution.is_optimal() && !continues_step(made)) || length <= 1,
            };
            let next = moves.get(made).copied();
            let known = self.0.entry(board.clone()).or_insert(Advice { distance, next, effort });
            if length < known.distance.length || distance.proven {
                (known.distance, known.next) = (distance, next);
            }
            known.effort = known.effort.max(std::mem::replace(&mut effort, Effort::None));
            if let Some(mv) = next {
                board.apply(mv).expect("a solution has only legal moves");
            }
        }
    }

    /// The best known solution.
    pub fn way_from(&self, board: &P) -> Vec<P::Move> {
        let mut board = board.clone();
        let step = || self.advice(&board)?.next.filter(|&mv| board.apply(mv).is_ok());
        std::iter::from_fn(step).collect()
    }
}
