//! The work on one board: its clock, the bound proven so far and the best solution in hand.
//!
//! A proof needs a solution and a bound that meet. If a beam has found that solution, the last and
//! largest iteration of IDA* need not run. So that the moves are still the same in every run, only
//! counts of nodes decide which beams come before which iterations.

use std::time::{Duration, Instant};

use super::Deadline;
use super::beam::Beam;
use super::ida::{Heuristic, Iteration, LONG_ITERATION, Outcome};
use crate::core::rng::SeededRng;
use crate::solver::cores::BusyCore;
use crate::solver::{Limit, Progress, Request, Solution, Stopped};

const NARROWEST_BEAM: usize = 64;
/// Each scouting beam is this much wider than the last.
const SCOUT_WIDENING: usize = 4;
/// The same for the others, until the time left calls for one final beam.
const WIDENING: f64 = 6.0;
/// The part of the time left that the final beam aims at. One that overruns is lost.
const FINAL_BEAM_SHARE: f64 = 0.8;
const NARROWEST_POLISH: usize = 1 << 11;
/// After so many rounds of polishing that gain nothing, its beams get wider.
const PATIENCE: u32 = 24;
/// A first try at a proof ends with an iteration of so many nodes for each second of the limit.
const FIRST_TRY_NODES: usize = 75_000;
const LONGEST_FIRST_TRY: usize = 300_000;
/// Without a time limit, a board that is too large for a proof is tried for this long all the same.
const HOPEFUL_PROOF: Duration = Duration::from_secs(2);

/// The beam searches of one board. A second side leads a beam another way to the same solutions, as
/// the inverse board does.
#[derive(Clone, Copy)]
pub struct Beams<'a> {
    pub sides: usize,
    pub search: &'a (dyn Fn(&mut Beam, usize) -> Option<Vec<u8>> + Sync),
}

/// Searches a random part of a solution, and returns the whole with what it found: no longer.
pub type Rework<'a> = &'a (dyn Fn(&mut Beam, &[u8], &mut SeededRng) -> Option<Vec<u8>> + Sync);

pub struct Attempt<'a> {
    request: &'a Request<'a>,
    started: Instant,
    lower_bound: u32,
    best: Option<Vec<u8>>,
    nodes: u64,
    /// The nodes of the last two iterations that were exhausted, the later last.
    iterations: [u64; 2],
    /// The width of the next beam.
    width: usize,
    _core: BusyCore<'a>,
}

impl<'a> Attempt<'a> {
    /// Starts the clock, so the tables should be ready by now.
    pub fn start(request: &'a Request<'a>) -> Self {
        let (_core, started) = (request.cores.occupy(), Instant::now());
        Self {
            request,
            started,
            lower_bound: 0,
            best: None,
            nodes: 0,
            iterations: [0; 2],
            width: NARROWEST_BEAM,
            _core,
        }
    }

    /// The moment at which `share` of the time limit is used up.
    pub fn deadline(&self, share: f64) -> Deadline<'a> {
        let at = match self.request.limit {
            Limit::Time(limit) => self.started.checked_add(limit.mul_f64(share)),
            Limit::None | Limit::Proof => None,
        };
        Deadline { at, stop: self.request.stop }
    }

    /// For a proof that cannot be expected to succeed.
    pub fn last_deadline(&self) -> Deadline<'a> {
        let hopeful = (self.request.limit == Limit::None).then(|| Instant::now() + HOPEFUL_PROOF);
        Deadline { at: hopeful.or(self.deadline(0.98).at), stop: self.request.stop }
    }

    /// So much for each second of the time limit. Unlike the clock, it is the same in every run.
    pub fn in_proportion(&self, a_second: usize) -> usize {
        match self.request.limit {
            Limit::Time(limit) => (limit.as_secs_f64() * a_second as f64) as usize,
            Limit::None | Limit::Proof => usize::MAX,
        }
    }

    pub fn is_proven(&self) -> bool {
        self.doubt() == 0
    }

    /// By how many moves the best solution might be too long.
    pub fn doubt(&self) -> u32 {
        self.best
            .as_ref()
            .map_or(u32::MAX, |best| (best.len() as u32).saturating_sub(self.lower_bound))
    }

    pub fn lower_bound(&self) -> u32 {
        self.lower_bound
    }

    /// Those of the last iteration, by which the size of the next can be judged.
    pub fn previous_nodes(&self) -> u64 {
        self.iterations[1]
    }

    /// For a first iteration that is worth all cores, although none before it shows that.
    pub fn expect_long_iteration(&mut self) {
        self.iterations = [LONG_ITERATION; 2];
    }

    /// Runs IDA* for most of the time, on a board that it can be expected to solve.
    pub fn prove<T: Heuristic>(&mut self, tree: &T, root: T::Node) {
        while self.iterate(tree, root, self.deadline(0.85)) {}
    }

    /// Runs IDA* briefly, on a board that it will solve only if that happens to be an easy one.
    pub fn try_to_prove<T: Heuristic>(&mut self, tree: &T, root: T::Node) {
        let most = self.in_proportion(FIRST_TRY_NODES).min(LONGEST_FIRST_TRY) as u64;
        // In some games one iteration can be a thousand times the one before.
        let deadline = if self.request.limit == Limit::None {
            self.last_deadline()
        } else {
            self.deadline(0.25)
        };
        while self.iterate(tree, root, deadline) && self.previous_nodes() < most {}
    }

    pub fn prove_in_spare_time<T: Heuristic>(&mut self, tree: &T, root: T::Node) {
        let deadline = self.last_deadline();
        while self.iterate(tree, root, deadline) {}
    }

    /// One step of iterative deepening: a threshold that is exhausted raises the proven lower
    /// bound. Says whether there is more to do.
    pub fn iterate<T: Heuristic>(&mut self, tree: &T, root: T::Node, deadline: Deadline) -> bool {
        self.lower_bound = self.lower_bound.max(tree.heuristic(&root));
        if self.is_proven() {
            return false;
        }
        self.report(None);
        let (threshold, cores, began) = (self.lower_bound, self.request.cores, Instant::now());
        let report = &|done| self.report(self.time_left(began.elapsed(), done, T::STRIDE));
        let (outcome, nodes) = Iteration {
            tree,
            threshold,
            previous_nodes: self.previous_nodes(),
            deadline,
            cores,
            report,
        }
        .run(root);
        self.nodes += nodes;
        match outcome {
            Outcome::Found(moves) => self.best = Some(moves),
            Outcome::Exhausted => {
                (self.lower_bound, self.iterations) =
                    (threshold + T::STRIDE, [self.previous_nodes(), nodes]);
            }
            Outcome::Interrupted => return false,
        }
        !self.is_proven()
    }

    /// The rest of this iteration, and all the others below the best length. Each grows as the last
    /// did.
    fn time_left(&self, spent: Duration, done: f64, stride: u32) -> Option<Duration> {
        let later = (self.best.as_ref()?.len() as u32 - self.lower_bound) / stride;
        let growth = self.iterations[1] as f64 / self.iterations[0] as f64;
        let iterations: f64 = (0..later).map(|it| growth.powi(it as i32)).sum();
        Duration::try_from_secs_f64(spent.as_secs_f64() * (iterations / done - 1.0))
            .ok()
            .filter(|_| done > 0.005)
    }

    fn report(&self, time_left: Option<Duration>) {
        let best_length = self.best.as_ref().map(|best| best.len() as u32);
        (self.request.progress)(Progress { lower_bound: self.lower_bound, best_length, time_left });
    }

    /// Keeps `moves` if they are the shortest solution so far.
    pub fn offer(&mut self, moves: Vec<u8>) {
        if self.best.as_ref().is_none_or(|best| moves.len() < best.len()) {
            self.best = Some(moves);
            self.report(None);
        }
    }

    /// Searches the first side, and with it the second: on a core of its own if one is idle, and
    /// else only if `is_exhaustive`. The narrowest beam, and any before the first solution, ignore
    /// the clock.
    fn search_sides(&mut self, beams: Beams, is_exhaustive: bool) -> Vec<Vec<u8>> {
        let is_due = self.best.is_none() || self.width == NARROWEST_BEAM;
        let deadline = if is_due { Deadline::never() } else { self.deadline(0.98) };
        let (width, longest) =
            (self.width, self.best.as_ref().map_or(self.width, |it| it.len() - 1));
        let side = |side| {
            let mut beam = Beam { width, longest, deadline, nodes: 0 };
            ((beams.search)(&mut beam, side), beam.nodes)
        };
        let results = match (beams.sides > 1).then(|| self.request.cores.borrow()) {
            Some(Some(_core)) => std::thread::scope(|scope| {
                let second = scope.spawn(|| side(1));
                vec![side(0), second.join().expect("no search panics")]
            }),
            Some(None) if is_exhaustive => vec![side(0), side(1)],
            _ => vec![side(0)],
        };
        self.nodes += results.iter().map(|(_, nodes)| nodes).sum::<u64>();
        results.into_iter().filter_map(|(found, _)| found).collect()
    }

    fn run_beams(&mut self, beams: Beams, is_exhaustive: bool) {
        self.search_sides(beams, is_exhaustive).into_iter().for_each(|moves| self.offer(moves));
    }

    /// Goes on with a fixed series of beams, up to `widest`.
    pub fn scout(&mut self, widest: usize, beams: Beams) {
        while !self.is_proven() && self.width <= widest.max(NARROWEST_BEAM) {
            self.run_beams(beams, true);
            self.width *= SCOUT_WIDENING;
            if self.deadline(0.98).has_passed() {
                break;
            }
        }
    }

    /// Widens the beam while there is time, and past that until there is a solution. Beams past
    /// `widest` would need too much memory.
    pub fn widen(&mut self, widest: usize, beams: Beams) {
        let deadline = self.deadline(0.98);
        // Where only a proof will do, a shorter solution is of use once that is given up.
        let is_wanted = self.request.limit != Limit::Proof || deadline.has_passed();
        // Scouts may have left a width that there is no memory for.
        self.width = self.width.min(widest);
        while !self.is_proven() && (is_wanted || self.best.is_none()) {
            let began = Instant::now();
            self.run_beams(beams, deadline.at.is_none());
            let affordable = FINAL_BEAM_SHARE * deadline.left().div_duration_f64(began.elapsed());
            let growth = match affordable {
                _ if self.best.is_none() => 2.0,
                _ if self.width >= widest => break,
                // Wide beams are slower for each board, so a long jump would be misjudged.
                ample if ample > 3.0 * WIDENING => WIDENING,
                scant if scant < 0.25 => break,
                rest => rest,
            };
            self.width = ((self.width as f64 * growth) as usize).clamp(1, widest);
        }
    }

    /// Spends what is left of a time limit on solving parts of the best solution again. One that is
    /// only as short is taken too, since it has other parts.
    pub fn polish(&mut self, rework: Rework) {
        let (deadline, mut fruitless) = (self.deadline(0.98), 0);
        let widest = std::mem::replace(&mut self.width, NARROWEST_POLISH).max(NARROWEST_POLISH);
        for round in (0..).take_while(|_| deadline.at.is_some() && !deadline.has_passed()) {
            let Some(best) = self.best.clone() else { return };
            let search = &|beam: &mut Beam, side| {
                rework(beam, &best, &mut SeededRng::seeded(2 * round + side as u64))
            };
            let found = self.search_sides(Beams { sides: 2, search }, false);
            fruitless += 1;
            match found.into_iter().min_by_key(Vec::len) {
                Some(moves) if moves.len() < best.len() => {
                    self.offer(moves);
                    fruitless = 0;
                }
                Some(moves) => self.best = Some(moves),
                None => {}
            }
            if fruitless == PATIENCE {
                (self.width, fruitless) = (widest.min(2 * self.width), 0);
            }
        }
    }

    pub fn finish(self) -> Result<Solution<u8>, Stopped> {
        let Self { lower_bound, nodes, .. } = self;
        let moves = self.best.ok_or(Stopped)?;
        Ok(Solution {
            length: moves.len() as u32,
            moves,
            lower_bound,
            nodes,
            time: self.started.elapsed(),
        })
    }
}
