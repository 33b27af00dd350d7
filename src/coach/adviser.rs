//! The background searches of one round. The screen says which boards it wants to know about, and
//! the adviser starts and stops searches to match.

use std::sync::Arc;
use std::time::Duration;

use super::solutions::{Advice, Effort, SolutionCache, is_provable, quick_limit};
use crate::core::session::{Actor, Session};
use crate::solver::{Cores, Job, Limit, Progress, Solution, Solvable, Tables};
use crate::store::Par;

/// A par that a quick search could not prove gets this long, where a proof is within reach.
const SECOND_TRY: Duration = Duration::from_secs(20);

pub struct Adviser<P: Solvable> {
    start: P,
    tables: Arc<Tables>,
    solutions: SolutionCache<P>,
    /// Kept apart, since the cache may be forgotten.
    par: Option<Advice<P::Move>>,
    /// The game is won, and no other par is to be sought for it.
    is_concluded: bool,
    /// The player has stopped the building of tables, and not asked for anything since.
    is_resting: bool,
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
        Self {
            start,
            tables,
            solutions: SolutionCache::new(),
            par,
            is_concluded: false,
            is_resting: false,
            searches: Vec::new(),
        }
    }

    pub fn par(&self) -> Option<Par> {
        self.par.map(|advice| advice.distance)
    }

    /// A game that was won may itself be the best solution known.
    pub fn conclude(&mut self, session: &Session<P>) {
        let by_the_rules = session.is_won()
            && !session.board().took_shortcut()
            && session.moves().iter().all(|it| it.by != Actor::Game);
        if let Some(Advice { distance, .. }) = self.par.as_mut().filter(|_| by_the_rules) {
            distance.length = distance
                .length
                .min(session.steps_by(Actor::Player) + session.steps_by(Actor::Solver));
            self.is_concluded = !is_provable(&self.start);
        }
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

    /// Stops the building of tables, if that is going on, until advice is next wanted.
    pub fn stop_building(&mut self) {
        self.is_resting |= self.tables.building().is_some();
    }

    pub fn is_resting(&self) -> bool {
        self.is_resting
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
        let is_final = |it: &Advice<P::Move>| it.distance.proven || self.is_concluded;
        if !self.par.as_ref().is_some_and(is_final)
            && let Some(mut found) = self.advice(&self.start)
        {
            // The player may have done better than any search.
            let length = &mut found.distance.length;
            *length = self.par().map_or(*length, |par| par.length.min(*length));
            self.par = Some(found);
        }

        self.is_resting &= present.is_none();
        let most = if self.start.proof_time() != crate::solver::ProofTime::OutOfReach {
            Effort::Thorough
        } else {
            Effort::Quick
        };
        let for_par = next_effort(self.par, most)
            .filter(|_| !self.is_concluded && !self.is_resting)
            .map(|effort| (self.start.clone(), effort));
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
        let (limit, cores) = match effort {
            Effort::Thorough => (Limit::Time(SECOND_TRY), Cores::all_but_one()),
            _ => (quick_limit(&board), Cores::all()),
        };
        let copy = board.clone();
        let job = Job::start(tables, &Arc::new(cores), limit, move |request| copy.solve(request));
        Self { board, effort, job }
    }
}

/// From outside, this takes a player who beats the solver on a board that it cannot prove.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::reverse::Reverse;
    use crate::core::session::Origin;

    #[test]
    fn a_par_that_the_player_has_beaten_stays_beaten() {
        let board: Reverse = "2 1 3".parse().unwrap();
        let mut adviser = Adviser::new(&board, None, &Arc::new(Tables::new(None)));
        let (moves, time) = (vec![3, 2, 3, 2, 3], Duration::ZERO);
        let detour = Solution { length: 5, moves, lower_bound: 1, nodes: 0, time };
        adviser.solutions.learn(&board, &detour, Effort::Thorough);
        adviser.update(None);
        assert_eq!(adviser.par(), Some(Par { length: 5, proven: false }));

        let mut session = Session::new(board, Origin::Given);
        session.play(2, Actor::Player).unwrap();
        adviser.conclude(&session);
        adviser.update(None);
        assert_eq!(adviser.par().map(|it| it.length), Some(1));
    }
}
