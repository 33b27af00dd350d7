//! One iteration of IDA* (Korf 1985): is there a solution as long as the threshold?
//!
//! Boards are taken in batches, but always in the order of their moves. So the solution found is
//! the first in that order, whatever the batch size, the tables or the number of threads.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::tree::Link;
use super::{Deadline, Steps, Tree, cpu};
use crate::solver::Cores;

/// An iteration is shared out once the one before it has looked at this many boards.
const WORTH_SHARING: u64 = 20_000;
/// For sharing, the tree is cut at the first depth with this many boards for each core.
const BOARDS_A_CORE: usize = 1024;
/// After an iteration of this many nodes, the tree is cut finer, and even for one core: its shares
/// then tell how much is done.
pub const LONG_ITERATION: u64 = 2_000_000;
const FINER: usize = 16;
const BOARDS_A_SHARE: usize = 8;
const SMALLEST_BATCH: usize = 16;
const BATCHES_BETWEEN_CLOCK_READINGS: u32 = 64;

/// A game with an admissible heuristic: one that never exceeds the true distance. It must also be
/// 0 only at the goal.
pub trait Heuristic: Tree {
    /// The difference between possible lengths of a solution: 2 where parity fixes them.
    const STRIDE: u32;
    /// The batch size from which a larger one hides no more of the wait for memory.
    const FULL_BATCH: usize;

    fn heuristic(&self, node: &Self::Node) -> u32;

    /// Lists, in order, the steps to boards whose heuristic is at most `budget`, which is the
    /// threshold less their depth. Returns the number of nodes that it generated.
    fn steps_within(
        &self,
        parents: &[Self::Node],
        budget: u32,
        steps: &mut Steps<Self::Detail>,
    ) -> usize;
}

pub enum Outcome {
    Found(Vec<u8>),
    Exhausted,
    Interrupted,
}

pub struct Iteration<'a, T> {
    pub tree: &'a T,
    pub threshold: u32,
    /// How many boards the previous iteration looked at.
    pub previous_nodes: u64,
    pub deadline: Deadline<'a>,
    pub cores: &'a Cores,
    /// In a long iteration, is told the share that is done.
    pub report: &'a (dyn Fn(f64) + Sync),
}

impl<T: Heuristic> Iteration<'_, T> {
    /// Returns the outcome, and the number of boards looked at.
    pub fn run(&self, root: T::Node) -> (Outcome, u64) {
        let mut walker = self.walker();
        let is_long = self.previous_nodes >= LONG_ITERATION;
        if (self.cores.total() == 1 && !is_long) || self.previous_nodes < WORTH_SHARING {
            let outcome = walker.walk(&[root], self.threshold, || self.deadline.has_passed());
            return (outcome, walker.nodes);
        }
        let wanted = BOARDS_A_CORE * self.cores.total() * if is_long { FINER } else { 1 };
        let depth = walker.spread(root, self.threshold, wanted);
        let (outcome, nodes) = self.share(&walker, depth);
        (outcome, nodes + walker.nodes)
    }

    fn walker(&self) -> Walker<'_, T> {
        // A batch overshoots the solution by up to its size at each depth, so small trees get
        // small batches.
        let batch = (self.previous_nodes as usize / 32).clamp(SMALLEST_BATCH, T::FULL_BATCH);
        Walker { tree: self.tree, batch, layers: Vec::new(), steps: Steps::default(), nodes: 0 }
    }

    /// Parallel tree splitting: searches below the boards that `top` has at `depth`, on every core
    /// that is or falls idle.
    fn share(&self, top: &Walker<T>, depth: usize) -> (Outcome, u64) {
        let frontier = &top.layers[depth].nodes;
        let next = AtomicUsize::new(0);
        let (first_solved, solution) = (AtomicUsize::new(usize::MAX), Mutex::new(None));
        let (nodes, exhausted) = (AtomicU64::new(0), AtomicUsize::new(0));
        let work = |may_go_on: &dyn Fn() -> bool| {
            let mut walker = self.walker();
            while may_go_on() {
                let start = next.fetch_add(BOARDS_A_SHARE, Relaxed);
                let give_up = || first_solved.load(Relaxed) < start || self.deadline.has_passed();
                if start >= frontier.len() || give_up() {
                    break;
                }
                let roots = &frontier[start..frontier.len().min(start + BOARDS_A_SHARE)];
                match walker.walk(roots, self.threshold - depth as u32, give_up) {
                    Outcome::Found(rest) => {
                        let mut solution = solution.lock().expect("no search panics");
                        if first_solved.fetch_min(start, Relaxed) > start {
                            let root = walker.trace(rest.len(), 0).0;
                            *solution = Some([top.trace(depth, start + root).1, rest].concat());
                        }
                    }
                    Outcome::Exhausted => _ = exhausted.fetch_add(roots.len(), Relaxed),
                    Outcome::Interrupted => break,
                }
            }
            nodes.fetch_add(walker.nodes, Relaxed);
        };
        std::thread::scope(|scope| {
            work(&|| {
                if self.previous_nodes >= LONG_ITERATION {
                    (self.report)(exhausted.load(Relaxed) as f64 / frontier.len() as f64);
                }
                while next.load(Relaxed) < frontier.len()
                    && first_solved.load(Relaxed) == usize::MAX
                    && !self.deadline.has_passed()
                    && let Some(core) = self.cores.borrow()
                {
                    scope.spawn(move || work(&|| !core.is_wanted_back()));
                }
                true
            });
        });
        let outcome = match solution.into_inner().expect("no search panics") {
            Some(moves) => Outcome::Found(moves),
            None if exhausted.into_inner() == frontier.len() => Outcome::Exhausted,
            None => Outcome::Interrupted,
        };
        (outcome, nodes.into_inner())
    }
}

/// The children of the batch that is being searched one layer up.
struct Layer<N> {
    nodes: Vec<N>,
    links: Vec<Link>,
    expanded: usize,
}

struct Walker<'a, T: Tree> {
    tree: &'a T,
    batch: usize,
    layers: Vec<Layer<T::Node>>,
    steps: Steps<T::Detail>,
    nodes: u64,
}

impl<T: Heuristic> Walker<'_, T> {
    fn plant(&mut self, roots: &[T::Node], threshold: u32) {
        let layer = || Layer { nodes: Vec::new(), links: Vec::new(), expanded: 0 };
        self.layers.resize_with(threshold as usize + 1, layer);
        self.layers[0] = Layer { nodes: roots.to_vec(), ..layer() };
    }

    /// Depth first, a batch at a time.
    fn walk(&mut self, roots: &[T::Node], threshold: u32, give_up: impl Fn() -> bool) -> Outcome {
        self.plant(roots, threshold);
        let (mut depth, mut batches) = (0, 0_u32);
        loop {
            let layer = &self.layers[depth];
            if layer.expanded == layer.nodes.len() {
                match depth.checked_sub(1) {
                    Some(above) => depth = above,
                    None => return Outcome::Exhausted,
                }
            } else if depth == threshold as usize {
                // It was kept on a budget of 0, so it is the goal.
                return Outcome::Found(self.trace(depth, 0).1);
            } else {
                batches = batches.wrapping_add(1);
                if batches % BATCHES_BETWEEN_CLOCK_READINGS == 0 && give_up() {
                    return Outcome::Interrupted;
                }
                self.expand(depth, self.batch, threshold);
                depth += 1;
            }
        }
    }

    /// Breadth first, down to a layer with `wanted` boards or with none. Returns its depth.
    fn spread(&mut self, root: T::Node, threshold: u32, wanted: usize) -> usize {
        self.plant(&[root], threshold);
        let mut depth = 0;
        while depth < threshold as usize && (1..wanted).contains(&self.layers[depth].nodes.len()) {
            self.expand(depth, wanted, threshold);
            // A narrow tree has hundreds of such layers, and their links are enough to trace moves.
            self.layers[depth].nodes = Vec::new();
            depth += 1;
        }
        depth
    }

    /// Fills the layer below `depth` with the children of the next `batch` boards.
    fn expand(&mut self, depth: usize, batch: usize, threshold: u32) {
        let [layer, below, ..] = &mut self.layers[depth..] else {
            unreachable!("the deepest layer is never expanded");
        };
        let first = layer.expanded;
        layer.expanded = layer.nodes.len().min(first + batch);
        let parents = &layer.nodes[first..layer.expanded];
        let (tree, steps) = (self.tree, &mut self.steps);
        below.nodes.clear();
        below.links.clear();
        below.expanded = 0;
        self.nodes += cpu::with_best_instructions(
            #[inline(always)]
            || {
                let looked_at = tree.steps_within(parents, threshold - depth as u32 - 1, steps);
                steps.for_each(
                    #[inline(always)]
                    |step| {
                        let parent = &parents[step.parent as usize];
                        tree.push_child(parent, step, &mut below.nodes);
                        below.links.push(Link::new(first + step.parent as usize, step.mv));
                    },
                );
                looked_at as u64
            },
        );
    }

    fn trace(&self, depth: usize, index: usize) -> (usize, Vec<u8>) {
        Link::trace(self.layers[1..=depth].iter().map(|layer| &layer.links[..]), index)
    }
}
