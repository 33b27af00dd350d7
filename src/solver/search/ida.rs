//! One iteration of IDA* (Korf 1985): is there a solution as long as the threshold?
//!
//! A large tree is cut at one depth, and threads take shares of the boards there. The solution of
//! the earliest share wins, so the number of threads does not change the moves.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::tree::Path;
use super::walker::{Outcome, Walker};
use super::{Deadline, ProofTree};
use crate::solver::cores::BusyCore;
use crate::solver::{Cores, lock};

/// An iteration is shared out once the one before it has generated this many nodes.
const WORTH_SHARING: u64 = 20_000;
/// For sharing, the tree is cut at the first depth with this many boards for each core.
const BOARDS_A_CORE: usize = 1024;
/// After an iteration of this many nodes, the tree is cut finer, and even for one core: its shares
/// then tell how much is done.
pub const LONG_ITERATION: u64 = 2_000_000;
const FINER: usize = 16;
const BOARDS_A_SHARE: usize = 8;
const SMALLEST_BATCH: usize = 16;
/// A batch has one board for so many nodes of the previous iteration.
const NODES_A_BATCHED_BOARD: usize = 32;

pub struct Iteration<'a> {
    pub tree: &'a dyn ProofTree,
    pub threshold: usize,
    /// How many nodes the previous iteration generated.
    pub previous_nodes: u64,
    /// Moves that are known to begin no solution, and need not be searched again.
    pub finished: &'a [Vec<u8>],
    pub deadline: Deadline<'a>,
    pub cores: &'a Cores,
    /// A long iteration calls this between its shares.
    pub report: &'a (dyn Fn(&Frontier) + Sync),
}

/// What came of an iteration.
pub struct Ended {
    pub outcome: Outcome,
    /// The nodes that it generated.
    pub nodes: u64,
    /// The same, with an estimate for the part that was finished before.
    pub whole_nodes: u64,
    /// If it was interrupted, the moves that it has shown to begin no solution.
    pub finished: Vec<Vec<u8>>,
}

impl Iteration<'_> {
    pub fn run(&self) -> Ended {
        let mut walker = Walker::new(self.tree.layers(), self.batch());
        if !self.is_worth_cutting() {
            let outcome = walker.walk(0..1, self.threshold, &|| self.deadline.has_passed());
            let nodes = walker.nodes;
            return Ended { outcome, nodes, whole_nodes: nodes, finished: Vec::new() };
        }
        let fineness = if self.is_long() { FINER } else { 1 };
        let depth = walker.spread(self.threshold, BOARDS_A_CORE * self.cores.total() * fineness);
        let frontier = Frontier::new(self, &walker, depth);
        frontier.search();
        frontier.finish()
    }

    fn is_long(&self) -> bool {
        self.previous_nodes >= LONG_ITERATION
    }

    fn is_worth_cutting(&self) -> bool {
        self.is_long() || (self.cores.total() > 1 && self.previous_nodes >= WORTH_SHARING)
    }

    /// A batch overshoots the solution by up to its size at each depth, so small trees get small
    /// batches.
    fn batch(&self) -> usize {
        let in_proportion = self.previous_nodes as usize / NODES_A_BATCHED_BOARD;
        in_proportion.clamp(SMALLEST_BATCH, self.tree.full_batch())
    }
}

/// The boards at which a tree is cut, as the threads work through them.
pub struct Frontier<'a> {
    iteration: &'a Iteration<'a>,
    /// The walker that holds these boards, at `depth`.
    top: &'a Walker<'a>,
    depth: usize,
    len: usize,
    /// The first board that no thread has taken.
    next: AtomicUsize,
    /// The number of boards that are known to lead to no solution.
    exhausted: AtomicUsize,
    /// How many of those were known from the start.
    skipped: usize,
    /// By share, whether it is known to lead to no solution.
    is_exhausted: Vec<AtomicBool>,
    /// The first board that is known to lead to a solution, or `usize::MAX`.
    first_solved: AtomicUsize,
    /// The solution through that board.
    solution: Mutex<Option<Path>>,
    nodes: AtomicU64,
}

impl<'a> Frontier<'a> {
    fn new(iteration: &'a Iteration<'a>, top: &'a Walker<'a>, depth: usize) -> Self {
        let len = top.waiting(depth);
        let is_finished = |board| {
            let moves = top.trace(depth, board).moves;
            iteration.finished.iter().any(|prefix| moves.starts_with(prefix))
        };
        let mut skipped = 0;
        let mut is_exhausted = Vec::new();
        for start in (0..len).step_by(BOARDS_A_SHARE) {
            let share = start..len.min(start + BOARDS_A_SHARE);
            let is_skipped = !iteration.finished.is_empty() && share.clone().all(is_finished);
            if is_skipped {
                skipped += share.len();
            }
            is_exhausted.push(AtomicBool::new(is_skipped));
        }
        Self {
            iteration,
            top,
            depth,
            len,
            next: AtomicUsize::new(0),
            exhausted: AtomicUsize::new(skipped),
            skipped,
            is_exhausted,
            first_solved: AtomicUsize::new(usize::MAX),
            solution: Mutex::new(None),
            nodes: AtomicU64::new(top.nodes),
        }
    }

    /// The part of the boards that is known to lead to no solution.
    pub fn done(&self) -> f64 {
        self.exhausted.load(Relaxed) as f64 / self.len as f64
    }

    /// The same without those that were known from the start.
    pub fn searched(&self) -> f64 {
        (self.exhausted.load(Relaxed) - self.skipped) as f64 / self.len as f64
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// The moves that begin all boards before the first that may still lead to a solution. Unlike
    /// the number of a share, they mean the same wherever the tree is cut.
    pub fn finished(&self) -> Vec<Vec<u8>> {
        match self.is_exhausted.iter().position(|share| !share.load(Relaxed)) {
            Some(share) => self.top.prefixes_before(self.depth, share * BOARDS_A_SHARE),
            None => Vec::new(),
        }
    }

    /// Searches below all boards, on this thread and on every core that is or falls idle.
    fn search(&self) {
        std::thread::scope(|scope| {
            let mut walker = self.top.below(self.depth);
            loop {
                if self.iteration.is_long() {
                    (self.iteration.report)(self);
                }
                while self.needs_help()
                    && let Some(core) = self.iteration.cores.borrow()
                {
                    scope.spawn(move || self.help(&core));
                }
                if self.search_next_share(&mut walker).is_break() {
                    break;
                }
            }
        });
    }

    fn needs_help(&self) -> bool {
        self.next.load(Relaxed) < self.len
            && self.first_solved.load(Relaxed) == usize::MAX
            && !self.iteration.deadline.has_passed()
    }

    /// Searches on a borrowed core, until the work is done or another search wants the core.
    fn help(&self, core: &BusyCore) {
        let mut walker = self.top.below(self.depth);
        while !core.is_wanted_back() {
            if self.search_next_share(&mut walker).is_break() {
                break;
            }
        }
    }

    /// Breaks when no further share is worth taking.
    fn search_next_share(&self, walker: &mut Walker) -> ControlFlow<()> {
        let start = self.next.fetch_add(BOARDS_A_SHARE, Relaxed);
        let should_give_up =
            || self.first_solved.load(Relaxed) < start || self.iteration.deadline.has_passed();
        if start >= self.len || should_give_up() {
            return ControlFlow::Break(());
        }
        let is_exhausted = &self.is_exhausted[start / BOARDS_A_SHARE];
        if is_exhausted.load(Relaxed) {
            return ControlFlow::Continue(());
        }
        let end = self.len.min(start + BOARDS_A_SHARE);
        let outcome =
            walker.walk(start..end, self.iteration.threshold - self.depth, &should_give_up);
        self.nodes.fetch_add(std::mem::take(&mut walker.nodes), Relaxed);
        match outcome {
            Outcome::Found(rest) => self.keep_if_first(start + rest.root, &rest.moves),
            Outcome::Exhausted => {
                is_exhausted.store(true, Relaxed);
                self.exhausted.fetch_add(end - start, Relaxed);
            }
            Outcome::Interrupted => return ControlFlow::Break(()),
        }
        ControlFlow::Continue(())
    }

    /// Keeps the solution that goes on from `board` with `rest`, unless an earlier board has one.
    fn keep_if_first(&self, board: usize, rest: &[u8]) {
        let mut solution = lock(&self.solution);
        let first_so_far = self.first_solved.fetch_min(board, Relaxed);
        if board < first_so_far {
            let mut path = self.top.trace(self.depth, board);
            path.moves.extend(rest);
            *solution = Some(path);
        }
    }

    fn finish(self) -> Ended {
        let outcome = match lock(&self.solution).take() {
            Some(path) => Outcome::Found(path),
            None if self.exhausted.load(Relaxed) == self.len => Outcome::Exhausted,
            None => Outcome::Interrupted,
        };
        let nodes = self.nodes();
        let searched = (self.len - self.skipped).max(1);
        let skipped_nodes = nodes / searched as u64 * self.skipped as u64;
        let finished = match outcome {
            Outcome::Interrupted => self.finished(),
            Outcome::Found(_) | Outcome::Exhausted => Vec::new(),
        };
        Ended { outcome, nodes, whole_nodes: nodes + skipped_nodes, finished }
    }
}
