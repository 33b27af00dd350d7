//! The work on one board: its clock, the bound proven so far and the best solution in hand.
//!
//! A proof needs a solution and a bound that meet. If a beam has found that solution, the last and
//! largest iteration of IDA* need not run. So that the moves are still the same in every run, only
//! counts of nodes decide which beams come before which iterations.

use std::time::{Duration, Instant};

use super::beam::Beam;
use super::ida::{Iteration, LONG_ITERATION};
use super::walker::Outcome;
use super::{Deadline, ProofTree};
use crate::core::rng::SeededRng;
use crate::solver::cores::BusyCore;
use crate::solver::{Limit, Progress, Request, Solution, Stopped};

/// The share of a time limit that all searches get. The rest is for winding up.
pub const WHOLE_SHARE: f64 = 0.98;
/// The share that goes to a proof that can be expected. If it fails, beams get the rest.
pub const PROOF_SHARE: f64 = 0.85;
/// The most that a first try at a proof may take. In some games one iteration can be a thousand
/// times the one before.
const FIRST_TRY_SHARE: f64 = 0.25;
/// A first try at a proof ends with an iteration of so many nodes for each second of the limit.
const FIRST_TRY_NODES: usize = 75_000;
const LONGEST_FIRST_TRY: usize = 300_000;
/// Without a time limit, a board that is too large for a proof is tried for this long all the same.
const HOPEFUL_PROOF: Duration = Duration::from_secs(2);
/// So much of an iteration must be done before its pace says anything.
const LEAST_FOR_A_FORECAST: f64 = 0.005;

const NARROWEST_BEAM: usize = 64;
/// Each scouting beam is this much wider than the last.
const SCOUT_WIDENING: usize = 4;
/// The same for the others, until the time left calls for one final beam.
const WIDENING: f64 = 6.0;
/// The part of the time left that the final beam aims at. One that overruns is lost.
const FINAL_BEAM_SHARE: f64 = 0.8;
/// A beam that would have to shrink by more than this is not worth running.
const LEAST_GROWTH: f64 = 0.25;
const NARROWEST_POLISH: usize = 1 << 11;
/// After so many rounds of polishing that gain nothing, its beams get wider.
const MOST_FRUITLESS_ROUNDS: u32 = 24;

/// The beam searches of one board. A second side leads a beam another way to the same solutions, as
/// the inverse board does.
#[derive(Clone, Copy)]
pub struct Beams<'a> {
    pub sides: usize,
    /// Runs a beam on the side that has this number.
    pub search: &'a (dyn Fn(&mut Beam, usize) -> Option<Vec<u8>> + Sync),
}

/// Searches a random part of a solution, and returns the whole with what it found: no longer.
pub type Rework<'a> = &'a (dyn Fn(&mut Beam, &[u8], &mut SeededRng) -> Option<Vec<u8>> + Sync);

/// When the second side of some [`Beams`] is searched.
#[derive(Clone, Copy, PartialEq)]
enum SecondSide {
    /// The result then does not depend on the number of threads.
    Always,
    OnAnIdleCore,
}

pub struct Attempt<'a> {
    request: &'a Request<'a>,
    started: Instant,
    lower_bound: u32,
    /// No iteration looks for a solution that is longer than this.
    highest_threshold: u32,
    best: Option<Vec<u8>>,
    nodes: u64,
    /// The nodes of the last iteration that was exhausted, and of the one before it.
    previous_nodes: u64,
    earlier_nodes: u64,
    /// The width of the next beam.
    width: usize,
    _core: BusyCore<'a>,
}

impl<'a> Attempt<'a> {
    /// Starts the clock, so the tables should be ready by now.
    pub fn start(request: &'a Request<'a>) -> Self {
        Self::up_to(u32::MAX, request)
    }

    /// Starts an attempt that only asks whether `length` moves are enough. It ends in
    /// [`Self::verdict`].
    pub fn up_to(length: u32, request: &'a Request<'a>) -> Self {
        Self {
            request,
            started: Instant::now(),
            lower_bound: 0,
            highest_threshold: length,
            best: None,
            nodes: 0,
            previous_nodes: 0,
            earlier_nodes: 0,
            width: NARROWEST_BEAM,
            _core: request.cores.occupy(),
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

    /// The deadline for a proof that cannot be expected to succeed.
    pub fn last_deadline(&self) -> Deadline<'a> {
        if self.request.limit == Limit::None {
            return Deadline { at: Some(Instant::now() + HOPEFUL_PROOF), stop: self.request.stop };
        }
        self.deadline(WHOLE_SHARE)
    }

    /// So much for each second of the time limit. Unlike the clock, it is the same in every run.
    pub fn in_proportion(&self, a_second: usize) -> usize {
        match self.request.limit {
            Limit::Time(limit) => (limit.as_secs_f64() * a_second as f64) as usize,
            Limit::None | Limit::Proof => usize::MAX,
        }
    }

    pub fn is_proven(&self) -> bool {
        self.gap() == 0
    }

    /// By how many moves the best solution might be too long.
    pub fn gap(&self) -> u32 {
        match self.best_length() {
            Some(length) => length.saturating_sub(self.lower_bound),
            None => u32::MAX,
        }
    }

    pub fn lower_bound(&self) -> u32 {
        self.lower_bound
    }

    /// The nodes of the last iteration, by which the size of the next can be judged.
    pub fn previous_nodes(&self) -> u64 {
        self.previous_nodes
    }

    /// Has the first iteration use all cores, although none before it shows that it is worth them.
    pub fn expect_long_iteration(&mut self) {
        self.previous_nodes = LONG_ITERATION;
        self.earlier_nodes = LONG_ITERATION;
    }

    /// Runs IDA* for most of the time, on a board that it can be expected to solve.
    pub fn prove(&mut self, tree: &dyn ProofTree) {
        while self.iterate(tree, self.deadline(PROOF_SHARE)) {}
    }

    /// Runs IDA* briefly, on a board that it will solve only if that happens to be an easy one.
    pub fn try_to_prove(&mut self, tree: &dyn ProofTree) {
        let most_nodes = self.in_proportion(FIRST_TRY_NODES).min(LONGEST_FIRST_TRY) as u64;
        let deadline = match self.request.limit {
            Limit::None => self.last_deadline(),
            Limit::Time(_) | Limit::Proof => self.deadline(FIRST_TRY_SHARE),
        };
        while self.iterate(tree, deadline) && self.previous_nodes < most_nodes {}
    }

    /// Runs IDA* for the time that the beams have left.
    pub fn prove_in_spare_time(&mut self, tree: &dyn ProofTree) {
        let deadline = self.last_deadline();
        while self.iterate(tree, deadline) {}
    }

    /// Runs one iteration of IDA*: a threshold that is exhausted raises the proven lower bound.
    /// Returns whether there is both need and time for another.
    pub fn iterate(&mut self, tree: &dyn ProofTree, deadline: Deadline) -> bool {
        self.lower_bound = self.lower_bound.max(tree.lower_bound());
        if self.is_settled() {
            return false;
        }
        self.report(None);
        let began = Instant::now();
        let iteration = Iteration {
            tree,
            threshold: self.lower_bound as usize,
            previous_nodes: self.previous_nodes,
            deadline,
            cores: self.request.cores,
            report: &|done| self.report(self.time_left(began.elapsed(), done, tree.stride())),
        };
        let (outcome, nodes) = iteration.run();
        self.nodes += nodes;
        match outcome {
            Outcome::Found(path) => self.best = Some(path.moves),
            Outcome::Exhausted => {
                self.lower_bound += tree.stride();
                self.earlier_nodes = self.previous_nodes;
                self.previous_nodes = nodes;
            }
            Outcome::Interrupted => return false,
        }
        !self.is_settled()
    }

    /// Keeps `moves` if they are the shortest solution so far.
    pub fn offer(&mut self, moves: Vec<u8>) {
        if self.best.as_ref().is_none_or(|best| moves.len() < best.len()) {
            self.best = Some(moves);
            self.report(None);
        }
    }

    /// Goes on with a fixed series of beams, up to `widest`.
    pub fn scout(&mut self, widest: usize, beams: Beams) {
        while !self.is_proven() && self.width <= widest.max(NARROWEST_BEAM) {
            self.run_beams(beams, SecondSide::Always);
            self.width *= SCOUT_WIDENING;
            if self.deadline(WHOLE_SHARE).has_passed() {
                break;
            }
        }
    }

    /// Widens the beam while there is time, and past that until there is a solution. Beams past
    /// `widest` would need too much memory.
    pub fn widen(&mut self, widest: usize, beams: Beams) {
        let deadline = self.deadline(WHOLE_SHARE);
        let second_side =
            if deadline.at.is_none() { SecondSide::Always } else { SecondSide::OnAnIdleCore };
        // Where only a proof will do, a shorter solution is of use once that is given up.
        let wants_shorter = self.request.limit != Limit::Proof || deadline.has_passed();
        // Scouts may have left a width that there is no memory for.
        self.width = self.width.min(widest);
        while !self.is_proven() && (wants_shorter || self.best.is_none()) {
            let began = Instant::now();
            self.run_beams(beams, second_side);
            let affordable = FINAL_BEAM_SHARE * deadline.left().div_duration_f64(began.elapsed());
            let growth = if self.best.is_none() {
                2.0
            } else if self.width >= widest || affordable < LEAST_GROWTH {
                break;
            } else if affordable > 3.0 * WIDENING {
                // Wide beams are slower for each board, so a long jump would be misjudged.
                WIDENING
            } else {
                affordable
            };
            self.width = ((self.width as f64 * growth) as usize).clamp(1, widest);
        }
    }

    /// Spends what is left of a time limit on solving parts of the best solution again. One that is
    /// only as short is taken too, since it has other parts.
    pub fn polish(&mut self, rework: Rework) {
        let deadline = self.deadline(WHOLE_SHARE);
        let widest = self.width.max(NARROWEST_POLISH);
        self.width = NARROWEST_POLISH;
        let mut round = 0;
        let mut fruitless_rounds = 0;
        while deadline.at.is_some()
            && !deadline.has_passed()
            && let Some(best) = self.best.clone()
        {
            let search = &|beam: &mut Beam, side| {
                rework(beam, &best, &mut SeededRng::seeded(2 * round + side as u64))
            };
            let found = self.search_sides(Beams { sides: 2, search }, SecondSide::OnAnIdleCore);
            round += 1;
            fruitless_rounds += 1;
            match found.into_iter().min_by_key(Vec::len) {
                Some(moves) if moves.len() < best.len() => {
                    self.offer(moves);
                    fruitless_rounds = 0;
                }
                Some(moves) => self.best = Some(moves),
                None => {}
            }
            if fruitless_rounds == MOST_FRUITLESS_ROUNDS {
                self.width = widest.min(2 * self.width);
                fruitless_rounds = 0;
            }
        }
    }

    /// Returns the best solution.
    pub fn finish(self) -> Result<Solution<u8>, Stopped> {
        let moves = self.best.ok_or(Stopped)?;
        Ok(Solution {
            length: moves.len() as u32,
            moves,
            lower_bound: self.lower_bound,
            nodes: self.nodes,
            time: self.started.elapsed(),
        })
    }

    /// Returns whether the length given to [`Self::up_to`] is enough, if the search has found out.
    pub fn verdict(self) -> Result<bool, Stopped> {
        if !self.is_settled() {
            return Err(Stopped);
        }
        Ok(self.lower_bound <= self.highest_threshold)
    }

    fn is_settled(&self) -> bool {
        self.is_proven() || self.lower_bound > self.highest_threshold
    }

    fn best_length(&self) -> Option<u32> {
        self.best.as_ref().map(|moves| moves.len() as u32)
    }

    /// Forecasts the rest of this iteration, of which the part `done` took `spent`, and all the
    /// others below the best length. Each is taken to grow as the last did.
    fn time_left(&self, spent: Duration, done: f64, stride: u32) -> Option<Duration> {
        if done <= LEAST_FOR_A_FORECAST {
            return None;
        }
        let iterations = (self.best_length()? - self.lower_bound) / stride;
        let growth = self.previous_nodes as f64 / self.earlier_nodes as f64;
        let work: f64 = (0..iterations).map(|later| growth.powi(later as i32)).sum();
        Duration::try_from_secs_f64(spent.as_secs_f64() * (work / done - 1.0)).ok()
    }

    fn report(&self, time_left: Option<Duration>) {
        let best_length = self.best_length();
        (self.request.progress)(Progress { lower_bound: self.lower_bound, best_length, time_left });
    }

    fn run_beams(&mut self, beams: Beams, second_side: SecondSide) {
        for moves in self.search_sides(beams, second_side) {
            self.offer(moves);
        }
    }

    /// Runs a beam on the first side, and perhaps on the second. Returns the solutions found.
    fn search_sides(&mut self, beams: Beams, second_side: SecondSide) -> Vec<Vec<u8>> {
        let mut first = self.next_beam();
        let mut second = self.next_beam();
        let has_second = beams.sides > 1;
        let found = if has_second && let Some(_core) = self.request.cores.borrow() {
            std::thread::scope(|scope| {
                let helper = scope.spawn(|| (beams.search)(&mut second, 1));
                [(beams.search)(&mut first, 0), helper.join().expect("no search panics")]
            })
        } else if has_second && second_side == SecondSide::Always {
            [(beams.search)(&mut first, 0), (beams.search)(&mut second, 1)]
        } else {
            [(beams.search)(&mut first, 0), None]
        };
        self.nodes += first.nodes + second.nodes;
        found.into_iter().flatten().collect()
    }

    /// The narrowest beam, and any before the first solution, ignore the clock.
    fn next_beam(&self) -> Beam<'a> {
        let must_finish = self.best.is_none() || self.width == NARROWEST_BEAM;
        let deadline = if must_finish { Deadline::never() } else { self.deadline(WHOLE_SHARE) };
        let longest = match &self.best {
            Some(best) => best.len() - 1,
            None => self.width,
        };
        Beam { width: self.width, longest, deadline, nodes: 0 }
    }
}
