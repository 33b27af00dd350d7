//! The work on one board: its clock, the bound proven so far and the best solution in hand.

use std::time::{Duration, Instant};

use super::Deadline;
use super::beam::Beam;
use super::ida::{Heuristic, Iteration, Outcome};
use crate::solver::request::Busy;
use crate::solver::{Limit, Progress, Request, Solution, Stopped};

const NARROWEST_BEAM: usize = 64;
/// Each beam is this much wider than the last, until the time left calls for one final beam.
const WIDENING: f64 = 6.0;
/// The part of the time left that the final beam aims at. One that overruns is lost.
const FINAL_BEAM_SHARE: f64 = 0.8;
/// Without a time limit, a board that is too large for a proof is tried for this long all the same.
const HOPEFUL_PROOF: Duration = Duration::from_secs(2);

pub struct Attempt<'a> {
    request: &'a Request<'a>,
    started: Instant,
    lower_bound: u32,
    best: Option<Vec<u8>>,
    nodes: u64,
    _core: Busy<'a>,
}

impl<'a> Attempt<'a> {
    /// Starts the clock, so the tables should be ready by now.
    pub fn start(request: &'a Request<'a>) -> Self {
        let _core = request.cores.occupy();
        Self { request, started: Instant::now(), lower_bound: 0, best: None, nodes: 0, _core }
    }

    /// The moment at which `share` of the time limit is used up.
    fn deadline(&self, share: f64) -> Deadline<'a> {
        let at = match self.request.limit {
            Limit::Time(limit) => self.started.checked_add(limit.mul_f64(share)),
            Limit::None | Limit::Proof => None,
        };
        Deadline { at, stop: self.request.stop }
    }

    /// Whether nothing is left to do.
    pub fn is_over(&self) -> bool {
        let proven = self.best.as_ref().is_some_and(|best| best.len() as u32 <= self.lower_bound);
        proven || self.request.check_stop().is_err()
    }

    pub fn has_solution(&self) -> bool {
        self.best.is_some()
    }

    /// Runs IDA* for most of the time, on a board that it can be expected to solve.
    pub fn prove<T: Heuristic>(&mut self, tree: &T, root: T::Node) {
        self.deepen(tree, root, self.deadline(0.85));
    }

    /// Runs IDA* briefly, on a board that it will solve only if that happens to be an easy one.
    pub fn try_to_prove<T: Heuristic>(&mut self, tree: &T, root: T::Node) {
        let mut deadline = self.deadline(0.05);
        if self.request.limit == Limit::None {
            deadline.at = Some(self.started + HOPEFUL_PROOF);
        }
        self.deepen(tree, root, deadline);
    }

    /// Gives IDA* what is left of a time limit.
    pub fn prove_in_spare_time<T: Heuristic>(&mut self, tree: &T, root: T::Node) {
        if let Limit::Time(_) = self.request.limit {
            self.deepen(tree, root, self.deadline(0.98));
        }
    }

    /// Iterative deepening: each threshold that is exhausted raises the proven lower bound.
    fn deepen<T: Heuristic>(&mut self, tree: &T, root: T::Node, deadline: Deadline) {
        self.lower_bound = self.lower_bound.max(tree.heuristic(&root));
        let mut previous_nodes = self.nodes;
        while !self.is_over() {
            let (threshold, cores) = (self.lower_bound, self.request.cores);
            (self.request.progress)(Progress::Threshold(threshold));
            let (outcome, nodes) =
                Iteration { tree, threshold, previous_nodes, deadline, cores }.run(root);
            self.nodes += nodes;
            previous_nodes = nodes;
            match outcome {
                Outcome::Found(moves) => self.best = Some(moves),
                Outcome::Exhausted => self.lower_bound += T::STRIDE,
                Outcome::Interrupted => break,
            }
        }
    }

    /// Keeps `moves` if they are the shortest solution so far.
    pub fn offer(&mut self, moves: Vec<u8>) {
        if self.best.as_ref().is_none_or(|best| moves.len() < best.len()) {
            (self.request.progress)(Progress::Shortening(moves.len() as u32));
            self.best = Some(moves);
        }
    }

    /// Calls `search` with wider and wider beams while there is time, and past that until there
    /// is a solution. Beams past `widest` would need too much memory.
    pub fn widen(&mut self, widest: usize, mut search: impl FnMut(&mut Beam) -> Option<Vec<u8>>) {
        let mut width = NARROWEST_BEAM;
        while !self.is_over() {
            let mut deadline = self.deadline(0.98);
            let end = deadline.at;
            let longest = match &self.best {
                Some(best) => best.len() - 1,
                None => {
                    deadline.at = None;
                    width
                }
            };
            let began = Instant::now();
            let mut beam = Beam { width, longest, deadline, nodes: 0 };
            let found = search(&mut beam);
            self.nodes += beam.nodes;
            found.into_iter().for_each(|moves| self.offer(moves));

            let left =
                end.map_or(Duration::MAX, |end| end.saturating_duration_since(Instant::now()));
            let affordable = FINAL_BEAM_SHARE * left.div_duration_f64(began.elapsed());
            let growth = match affordable {
                _ if !self.has_solution() => 2.0,
                _ if width >= widest => break,
                // Wide beams are slower for each board, so a long jump would be misjudged.
                ample if ample > 3.0 * WIDENING => WIDENING,
                scant if scant < 0.25 => break,
                rest => rest,
            };
            width = ((width as f64 * growth) as usize).clamp(1, widest);
        }
    }

    pub fn finish(self) -> Result<Solution<u8>, Stopped> {
        self.request.check_stop()?;
        let Self { lower_bound, nodes, .. } = self;
        Ok(Solution {
            moves: self.best.ok_or(Stopped)?,
            lower_bound,
            nodes,
            time: self.started.elapsed(),
        })
    }
}
