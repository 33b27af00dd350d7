//! The background searches of one round. The screen says which boards it wants to know about, and
//! the coach starts and stops searches to match.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::solver::{Job, Limit, Progress, Solution, Solvable, Tables};
use crate::store::Par;
use crate::ui::knowledge::{Advice, Effort, Knowledge, is_provable, quick_limit};

/// A par that a quick search could not prove gets this long, where a proof is within reach.
const SECOND_TRY: Duration = Duration::from_secs(20);

pub struct Coach<P: Solvable> {
    start: P,
    tables: Arc<Tables>,
    knowledge: Knowledge<P>,
    /// Kept apart, since the knowledge may be forgotten.
    par: Option<Advice<P::Move>>,
    searches: Vec<Search<P>>,
}

struct Search<P: Solvable> {
    board: P,
    effort: Effort,
    job: Job<Solution<P::Move>>,
}

impl<P: Solvable> Coach<P> {
    pub fn new(start: &P, tables: &Arc<Tables>) -> Self {
        let (start, tables) = (start.clone(), Arc::clone(tables));
        Self { start, tables, knowledge: Knowledge::new(), par: None, searches: Vec::new() }
    }

    pub fn par(&self) -> Option<Par> {
        self.par.map(|advice| advice.distance)
    }

    pub fn advice(&self, board: &P) -> Option<Advice<P::Move>> {
        self.knowledge.advice(board)
    }

    /// The moves to play, and whether they are proven shortest, once waiting would do no good.
    pub fn solution(&self, board: &P) -> Option<(Vec<P::Move>, bool)> {
        let advice =
            self.advice(board).filter(|&it| next_effort(Some(it), Effort::Quick).is_none())?;
        Some((self.knowledge.way_from(board), advice.distance.proven))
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
            found.inspect(|it| self.knowledge.learn(&search.board, it, search.effort)).is_none()
        });
        self.par = self.advice(&self.start).or(self.par);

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

    /// For a game that is over before its par is known.
    pub fn wait_for_par(&mut self, patience: Duration) -> Option<Par> {
        let started = Instant::now();
        self.update(None);
        while self.par.is_none() && started.elapsed() < patience {
            std::thread::sleep(Duration::from_millis(2));
            self.update(None);
        }
        self.par()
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
            if effort == Effort::Thorough { Limit::Time(SECOND_TRY) } else { quick_limit(P::GAME) };
        let copy = board.clone();
        Self { board, effort, job: Job::start(tables, limit, move |request| copy.solve(request)) }
    }
}
