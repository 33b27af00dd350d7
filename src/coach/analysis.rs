//! A finished game against the shortest solution and against the method, worked out in the
//! background.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use super::solutions::{Advice, Effort, SolutionCache, is_provable, quick_limit};
use super::splits::{Split, splits};
use super::tutor::Tutor;
use crate::core::session::{Actor, Played, Session};
use crate::core::text::Numerals;
use crate::methods::Method;
use crate::solver::{Cores, Job, Limit, Request, Stopped, Tables};
use crate::store::Par;

/// The time for each board of a size at which few can be proven.
const GLANCE: Duration = Duration::from_millis(100);

pub struct Analysis<P: Method> {
    params: P::Params,
    moves: Vec<Played<P::Move>>,
    splits: Vec<Split>,
    /// For the start board and the board after each move, as far as the work has got.
    advice: Vec<Advice<P::Move>>,
    /// For the same boards, whether the move that led there keeps to a method.
    by_method: Vec<bool>,
    findings: Receiver<Finding<P::Move>>,
    _work: Job<()>,
}

enum Finding<M> {
    Split(Split),
    Board { advice: Advice<M>, by_method: bool },
}

/// Nobody listens any more only when the job is being stopped.
fn work<P: Method>(
    session: &Session<P>,
    par: Option<Par>,
    numerals: Numerals,
    sender: &Sender<Finding<P::Move>>,
    request: &Request,
) -> Result<(), Stopped> {
    for split in splits(session, numerals) {
        sender.send(Finding::Split(split)).map_err(|_| Stopped)?;
    }
    let planners = P::LESSONS.iter().filter_map(|lesson| lesson.whole);
    let mut tutors: Vec<Tutor<P>> = planners.map(|it| Tutor::new(it, numerals)).collect();
    let (boards, mut solutions) = (session.boards(), SolutionCache::new());
    for (index, board) in boards.iter().enumerate() {
        if !solutions.advice(board).is_some_and(|advice| advice.distance.proven) {
            solutions.learn(board, &board.solve(request)?, Effort::Quick);
        }
        let mut advice = solutions.advice(board).expect("the board has been solved");
        // One game has one par, which only a proof replaces.
        if let Some(par) = par.filter(|_| index == 0 && !advice.distance.proven) {
            advice.distance = par;
        }
        let by_method = index.checked_sub(1).is_some_and(|last| {
            let (before, mv) = (&boards[last], session.moves()[last].mv);
            // Every tutor has to see every move, to keep its place in a sequence.
            let approvals =
                tutors.iter_mut().filter_map(|it| it.approves(before, mv, board).then_some(()));
            approvals.count() > 0 || (advice.distance.proven && gets_on(before, board))
        });
        sender.send(Finding::Board { advice, by_method }).map_err(|_| Stopped)?;
    }
    Ok(())
}

/// Whether a move finishes a stage, or is on a shortest way through one.
fn gets_on<P: Method>(before: &P, after: &P) -> bool {
    match after.finished().cmp(&before.finished()) {
        std::cmp::Ordering::Equal => after.fewest() < before.fewest(),
        other => other.is_gt(),
    }
}

impl<P: Method> Analysis<P> {
    pub fn start(
        session: &Session<P>,
        par: Option<Par>,
        numerals: Numerals,
        tables: &Arc<Tables>,
    ) -> Self {
        let (start, copy, (sender, findings)) = (session.start(), session.clone(), channel());
        let limit = if is_provable(start) { quick_limit(start) } else { Limit::Time(GLANCE) };
        Self {
            params: start.params(),
            moves: session.moves().to_vec(),
            splits: Vec::new(),
            advice: Vec::new(),
            by_method: Vec::new(),
            findings,
            _work: Job::start(tables, &Arc::new(Cores::all()), limit, move |request| {
                work(&copy, par, numerals, &sender, request)
            }),
        }
    }

    pub fn update(&mut self) {
        for finding in self.findings.try_iter() {
            match finding {
                Finding::Split(split) => self.splits.push(split),
                Finding::Board { advice, by_method } => {
                    self.advice.push(advice);
                    self.by_method.push(by_method);
                }
            }
        }
    }

    pub fn splits(&self) -> &[Split] {
        &self.splits
    }

    pub fn is_complete(&self) -> bool {
        self.advice.len() > self.moves.len()
    }

    /// For the boards that are done, from the start on.
    pub fn advice(&self) -> &[Advice<P::Move>] {
        &self.advice
    }

    /// The steps that the move with this index threw away, where that is proven. Moves that count
    /// as one step are judged together, at the first.
    pub fn loss(&self, index: usize) -> Option<i64> {
        let continues_step = |index: usize| {
            index > 0
                && P::continues_step(&self.params, self.moves[index - 1].mv, self.moves[index].mv)
        };
        let end = (index + 1..self.moves.len()).find(|&it| !continues_step(it));
        let (before, after) = (
            self.advice.get(index)?.distance,
            self.advice.get(end.unwrap_or(self.moves.len()).max(index + 1))?.distance,
        );
        if continues_step(index) {
            return after.proven.then_some(0);
        }
        let spent = after.length + P::cost(self.moves[index].mv);
        (before.proven && after.proven).then(|| i64::from(spent) - i64::from(before.length))
    }

    /// Whether the move with this index keeps to a method that the lessons teach.
    pub fn is_by_method(&self, index: usize) -> bool {
        self.by_method.get(index + 1) == Some(&true)
    }

    pub fn is_wasted(&self, index: usize) -> bool {
        self.loss(index).is_some_and(|loss| loss > 0)
            && self.moves[index].by != Actor::Game
            && !self.is_by_method(index)
    }

    pub fn wasted_moves(&self) -> impl Iterator<Item = usize> {
        (0..self.moves.len()).filter(|&index| self.is_wasted(index))
    }
}
