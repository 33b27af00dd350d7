//! The distance to the goal after every move of a finished game, worked out in the background.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use super::solutions::{Advice, Effort, SolutionCache, is_provable, quick_limit};
use crate::core::session::{Actor, Played, Session};
use crate::solver::{Job, Limit, Solvable, Tables};

/// The time for each board of a size at which few can be proven.
const GLANCE: Duration = Duration::from_millis(100);

pub struct Analysis<P: Solvable> {
    moves: Vec<Played<P::Move>>,
    /// For the start board and the board after each move, as far as the work has got.
    advice: Vec<Advice<P::Move>>,
    answers: Receiver<Advice<P::Move>>,
    _work: Job<()>,
}

impl<P: Solvable> Analysis<P> {
    pub fn start(session: &Session<P>, tables: &Arc<Tables>) -> Self {
        let (boards, (sender, answers)) = (session.boards(), channel());
        let limit = if is_provable(session.start()) {
            quick_limit(session.start())
        } else {
            Limit::Time(GLANCE)
        };
        let _work = Job::start(tables, limit, move |request| {
            let mut solutions = SolutionCache::new();
            for board in &boards {
                if !solutions.advice(board).is_some_and(|advice| advice.distance.proven) {
                    solutions.learn(board, &board.solve(request)?, Effort::Quick);
                }
                // Nobody listens any more only when the job is being stopped.
                let _ = sender.send(solutions.advice(board).expect("the board has been solved"));
            }
            Ok(())
        });
        Self { moves: session.moves().to_vec(), advice: Vec::new(), answers, _work }
    }

    pub fn update(&mut self) {
        self.advice.extend(self.answers.try_iter());
    }

    pub fn is_complete(&self) -> bool {
        self.advice.len() > self.moves.len()
    }

    /// For the boards that are done, from the start on.
    pub fn advice(&self) -> &[Advice<P::Move>] {
        &self.advice
    }

    /// The steps that the move with this index threw away, where that is proven.
    pub fn loss(&self, index: usize) -> Option<i64> {
        let (before, after) =
            (self.advice.get(index)?.distance, self.advice.get(index + 1)?.distance);
        let spent = after.length + P::cost(self.moves[index].mv);
        (before.proven && after.proven).then(|| i64::from(spent) - i64::from(before.length))
    }

    pub fn is_wasted(&self, index: usize) -> bool {
        self.loss(index).is_some_and(|loss| loss > 0) && self.moves[index].by != Actor::Game
    }

    pub fn wasted_moves(&self) -> impl Iterator<Item = usize> {
        (0..self.moves.len()).filter(|&index| self.is_wasted(index))
    }
}
