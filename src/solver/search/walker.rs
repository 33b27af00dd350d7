//! One thread's walk through a tree, up to a threshold.
//!
//! Boards are taken in batches, but always in the order of their moves. So the solution found is
//! the first in that order, whatever the batch size or the tables.

use std::ops::Range;

use super::layers::Layers;
use super::tree::{Link, Path};

const BATCHES_BETWEEN_CLOCK_READINGS: u32 = 64;

/// How a search up to a threshold ended.
pub enum Outcome {
    Found(Path),
    Exhausted,
    Interrupted,
}

/// What a walker knows of the boards at one depth: the children of a batch one layer up.
#[derive(Default)]
struct Layer {
    links: Vec<Link>,
    /// The boards that have not been expanded yet.
    waiting: Range<usize>,
}

pub struct Walker<'a> {
    boards: Box<dyn Layers + 'a>,
    layers: Vec<Layer>,
    batch: usize,
    /// The number of nodes that it has generated.
    pub nodes: u64,
}

impl<'a> Walker<'a> {
    pub fn new(boards: Box<dyn Layers + 'a>, batch: usize) -> Self {
        Self { boards, layers: Vec::new(), batch, nodes: 0 }
    }

    /// A walker whose roots are the boards that this one has at `depth`.
    pub fn below(&self, depth: usize) -> Walker<'_> {
        Walker::new(self.boards.below(depth), self.batch)
    }

    /// The number of boards at `depth` that have not been expanded.
    pub fn waiting(&self, depth: usize) -> usize {
        self.layers[depth].waiting.len()
    }

    /// Searches depth first, a batch at a time, for `threshold` moves that solve one of `roots`. A
    /// path counts its root from the first of those.
    pub fn walk(
        &mut self,
        roots: Range<usize>,
        threshold: usize,
        should_give_up: &dyn Fn() -> bool,
    ) -> Outcome {
        self.plant(roots, threshold);
        let mut depth = 0;
        let mut batches = 0_u32;
        loop {
            if self.layers[depth].waiting.is_empty() {
                if depth == 0 {
                    return Outcome::Exhausted;
                }
                depth -= 1;
                continue;
            }
            if depth == threshold {
                // This board was kept on a budget of 0, so it is the goal.
                return Outcome::Found(self.trace(depth, 0));
            }
            batches = batches.wrapping_add(1);
            if batches.is_multiple_of(BATCHES_BETWEEN_CLOCK_READINGS) && should_give_up() {
                return Outcome::Interrupted;
            }
            self.expand(depth, self.batch, threshold);
            depth += 1;
        }
    }

    /// Searches breadth first from the first root, down to a layer with `wanted` boards or with
    /// none. Returns its depth.
    pub fn spread(&mut self, threshold: usize, wanted: usize) -> usize {
        self.plant(0..1, threshold);
        let mut depth = 0;
        while depth < threshold && (1..wanted).contains(&self.waiting(depth)) {
            self.expand(depth, wanted, threshold);
            // A narrow tree has hundreds of such layers, and their links are enough to trace moves.
            self.boards.release(depth);
            depth += 1;
        }
        depth
    }

    /// The path to the board that has this `index` at `depth`.
    pub fn trace(&self, depth: usize, index: usize) -> Path {
        let links = self.layers[1..=depth].iter().map(|layer| layer.links.as_slice());
        Link::trace(links, index)
    }

    /// The fewest paths that begin those of all boards before `index` at `depth`: the paths to the
    /// elder siblings of that board, and of each of its ancestors.
    pub fn prefixes_before(&self, depth: usize, mut index: usize) -> Vec<Vec<u8>> {
        let mut prefixes = Vec::new();
        for depth in (1..=depth).rev() {
            let links = &self.layers[depth].links;
            let parent = links[index].parent();
            for sibling in (0..index).rev().take_while(|&other| links[other].parent() == parent) {
                prefixes.push(self.trace(depth, sibling).moves);
            }
            index = parent;
        }
        prefixes
    }

    fn plant(&mut self, roots: Range<usize>, threshold: usize) {
        self.layers.resize_with(threshold + 1, Layer::default);
        self.layers[0].waiting = 0..roots.len();
        self.boards.plant(roots, threshold);
    }

    /// Fills the layer below `depth` with the children of the next `batch` boards.
    fn expand(&mut self, depth: usize, batch: usize, threshold: usize) {
        let waiting = &mut self.layers[depth].waiting;
        let parents = waiting.start..waiting.end.min(waiting.start + batch);
        waiting.start = parents.end;

        let children = &mut self.layers[depth + 1];
        let budget = (threshold - depth - 1) as u32;
        children.links.clear();
        self.nodes += self.boards.expand(depth, parents, budget, &mut children.links) as u64;
        children.waiting = 0..children.links.len();
    }
}
