//! The background searches of one round. The screen says which boards it wants to know about, and
//! the adviser starts and stops searches to match.

use std::sync::Arc;
use std::time::Duration;

use super::solutions::{Advice, Effort, SolutionCache, is_provable, quick_limit};
use crate::solver::{Job, Limit, Progress, Solution, Solvable, Tables};
use crate::store::Par;

/// A par that a quick search could not prove gets this long, where a proof is within reach.
const SECOND_TRY: Duration = Duration::from_secs(20);

pub struct Adviser<P: Solvable> {
    start: P,
    tables: Arc<Tables>,
    solutions: SolutionCache<P>,
    /// Kept apart, since the cache may be forgotten.
    par: Option<Advice<P::Move>>,
    searches: Vec<Search<P>>,
}

struct Search<P: Solvable> {
    board: P,
    effort: Effort,
    job: Job<Solution<P::Move>>,
}

impl<P: Solvable> Adviser<P> {
    /// With a `par` that is known, none is sought.
    pub fn new(start: &P, par: Option<u32>, tables: &Arc<Tables>) -> Self {
        let (start, tables) = (start.clone(), Arc::clone(tables));
        let distance = par.map(|length| Par { length, proven: true });
        let par =
            distance.map(|distance| Advice { distance, next: None, effort: Effort::Thorough });
        Self { start, tables, solutions: SolutionCache::new(), par, searches: Vec::new() }
    }

    pub fn par(&self) -> Option<Par> {
        self.par.map(|advice| advice.distance)
    }

    pub fn advice(&self, board: &P) -> Option<Advice<P::Move>> {
        self.solutions.advice(board)
    }

    /// The moves to play, and whether they are proven shortest, once waiting would do no good.
    pub fn solution(&self, board: &P) -> Option<(Vec<P::Move>, bool)> {
        let advice =
            self.advice(board).filter(|&it| next_effort(Some(it), Effort::Quick).is_none())?;
        Some((self.solutions.way_from(board), advice.distance.proven))
    }

    pub fn is_searching(&self) -> bool {
        !self.searches.is_empty()
    }

    pub fn progress(&self, board: &P) -> Option<Progress> {
        self.searches.iter().find(|search| search.board == *board)?.job.progress()
    }

    /// Takes in the answers that are ready. Par is always sought, and `present` as well if given.
    pub fn update(&mut self, present: Option<&P>) {
        self.searches.retain_mut(|search| {
            let found = search.job.take();
            found.inspect(|it| self.solutions.learn(&search.board, it, search.effort)).is_none()
        });
        self.par =
            self.par.filter(|it| it.distance.proven).or(self.advice(&self.start)).or(self.par);

        let most = if is_provable(&self.start) { Effort::Thorough } else { Effort::Quick };
        let for_par = next_effort(self.par, most).map(|effort| (self.start.clone(), effort));
        let for_present = present.and_then(|board| {
            next_effort(self.advice(board), Effort::Quick).map(|effort| (board.clone(), effort))
        });
        let wanted = [for_par, for_present];
        let is = |search: &Search<P>, (board, effort): &(P, Effort)| {
            search.board == *board && search.effort == *effort
        };
        self.searches.retain(|search| wanted.iter().flatten().any(|wish| is(search, wish)));
        for wish in wanted.into_iter().flatten() {
            if !self.searches.iter().any(|search| is(search, &wish)) {
                self.searches.push(Search::start(wish, &self.tables));
            }
        }
    }
}

/// The search that a board is due, if it is to get no more than `most`.
fn next_effort<M>(known: Option<Advice<M>>, most: Effort) -> Option<Effort> {
    match known {
        Some(advice) if advice.distance.proven || advice.effort >= most => None,
        Some(advice) if advice.effort == Effort::Quick => Some(Effort::Thorough),
        _ => Some(Effort::Quick),
    }
}

impl<P: Solvable> Search<P> {
    fn start((board, effort): (P, Effort), tables: &Arc<Tables>) -> Self {
        let limit =
            if effort == Effort::Thorough { Limit::Time(SECOND_TRY) } else { quick_limit(&board) };
        let copy = board.clone();
        Self { board, effort, job: Job::start(tables, limit, move |request| copy.solve(request)) }
    }
}
