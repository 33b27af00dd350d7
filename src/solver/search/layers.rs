//! The part of IDA* that is compiled for each game: the boards that it holds, and how a batch of
//! them is expanded. All else knows boards only by their depth and index.

use std::ops::Range;

use super::{Heuristic, Link, Rooted, Successors, cpu};

/// A board and its [`Heuristic`], with their types hidden.
pub trait ProofTree: Sync {
    /// The heuristic value of the board.
    fn lower_bound(&self) -> u32;

    /// See [`Heuristic::STRIDE`].
    fn stride(&self) -> u32;

    /// See [`Heuristic::FULL_BATCH`].
    fn full_batch(&self) -> usize;

    /// Empty layers, whose one root is the board.
    fn layers(&self) -> Box<dyn Layers + '_>;
}

/// The boards that one thread holds at each depth.
pub trait Layers: Sync {
    /// Makes some of the roots the top layer, with room for `depth` layers below it.
    fn plant(&mut self, roots: Range<usize>, depth: usize);

    /// Replaces the layer below `depth` with those children of `parents` that are within `budget`,
    /// and adds how each was reached to `links`. Returns the number of nodes that it generated.
    fn expand(
        &mut self,
        depth: usize,
        parents: Range<usize>,
        budget: u32,
        links: &mut Vec<Link>,
    ) -> usize;

    /// Frees the boards at `depth`.
    fn release(&mut self, depth: usize);

    /// Empty layers, whose roots are the boards that these have at `depth`.
    fn below(&self, depth: usize) -> Box<dyn Layers + '_>;
}

impl<T: Heuristic> ProofTree for Rooted<T> {
    fn lower_bound(&self) -> u32 {
        self.tree.heuristic(&self.root)
    }

    fn stride(&self) -> u32 {
        T::STRIDE
    }

    fn full_batch(&self) -> usize {
        T::FULL_BATCH
    }

    fn layers(&self) -> Box<dyn Layers + '_> {
        TypedLayers::boxed(&*self.tree, std::slice::from_ref(&self.root))
    }
}

struct TypedLayers<'a, T: Heuristic> {
    tree: &'a T,
    roots: &'a [T::Node],
    layers: Vec<Vec<T::Node>>,
    successors: Successors<T::Detail>,
}

impl<'a, T: Heuristic> TypedLayers<'a, T> {
    fn boxed(tree: &'a T, roots: &'a [T::Node]) -> Box<dyn Layers + 'a> {
        Box::new(Self { tree, roots, layers: Vec::new(), successors: Successors::default() })
    }
}

impl<T: Heuristic> Layers for TypedLayers<'_, T> {
    fn plant(&mut self, roots: Range<usize>, depth: usize) {
        self.layers.resize_with(depth + 1, Vec::new);
        self.layers[0] = self.roots[roots].to_vec();
    }

    fn expand(
        &mut self,
        depth: usize,
        parents: Range<usize>,
        budget: u32,
        links: &mut Vec<Link>,
    ) -> usize {
        let [layer, children, ..] = &mut self.layers[depth..] else {
            unreachable!("the deepest layer is never expanded");
        };
        let first = parents.start;
        let parents = &layer[parents];
        let tree = self.tree;
        let successors = &mut self.successors;
        children.clear();
        cpu::with_best_instructions(
            #[inline(always)]
            || {
                let generated = tree.successors_within(parents, budget, successors);
                successors.visit(
                    #[inline(always)]
                    |successor| {
                        let parent = successor.parent as usize;
                        tree.push_child(&parents[parent], successor, children);
                        links.push(Link::new(first + parent, successor.mv));
                    },
                );
                generated
            },
        )
    }

    fn release(&mut self, depth: usize) {
        self.layers[depth] = Vec::new();
    }

    fn below(&self, depth: usize) -> Box<dyn Layers + '_> {
        TypedLayers::boxed(self.tree, &self.layers[depth])
    }
}
