//! A game as the searches see it.
//!
//! Both searches work on many boards at once. A game first lists the moves from all of them as
//! [`Successors`], then prunes that list in passes. So the table look-ups of a pass wait for memory
//! together, and only the successors that survive are ever made into boards.

use std::sync::Arc;

use super::{Successor, Successors};

/// The boards of a game, and how one follows from another.
pub trait Tree: Send + Sync {
    /// A board, packed for speed.
    type Node: Copy + Send + Sync;
    /// What a game learns about a successor while judging it.
    type Detail: Copy + Default + Sync;

    /// Turns `child`, which is a copy of `parent`, into the board of `successor`. Patching a copy
    /// in its final place is much faster than copying a patched one.
    fn make_child(
        &self,
        parent: &Self::Node,
        successor: &Successor<Self::Detail>,
        child: &mut Self::Node,
    );

    /// Adds the board of `successor` to `layer`.
    #[inline(always)]
    fn push_child(
        &self,
        parent: &Self::Node,
        successor: &Successor<Self::Detail>,
        layer: &mut Vec<Self::Node>,
    ) {
        // Unlike `push`, this makes room before it reads the parent, and so copies it only once.
        layer.extend_from_slice(std::slice::from_ref(parent));
        if let Some(child) = layer.last_mut() {
            self.make_child(parent, successor, child);
        }
    }
}

/// A game with an admissible heuristic: one that never exceeds the true distance. It must also be
/// 0 only at the goal.
pub trait Heuristic: Tree {
    /// The difference between possible lengths of a solution: 2 where parity fixes them.
    const STRIDE: u32;
    /// The batch size from which a larger one hides no more of the wait for memory.
    const FULL_BATCH: usize;

    fn heuristic(&self, node: &Self::Node) -> u32;

    /// Lists, in order, the successors whose heuristic is at most `budget`, which is the threshold
    /// less their depth. Returns the number of nodes that it generated.
    fn successors_within(
        &self,
        parents: &[Self::Node],
        budget: u32,
        successors: &mut Successors<Self::Detail>,
    ) -> usize;
}

/// The tree below one board. The searches take it as a `dyn` [`ProofTree`](super::ProofTree) or
/// [`BeamTree`](super::beam::BeamTree), so that only their inner loops are compiled for each game.
pub struct Rooted<T: Tree> {
    pub tree: Arc<T>,
    pub root: T::Node,
}

impl<T: Tree> Rooted<T> {
    pub fn new(tree: T, root: T::Node) -> Self {
        Self { tree: Arc::new(tree), root }
    }
}

/// How a node was reached: the index of its parent in the layer above, and the move.
#[derive(Clone, Copy)]
pub struct Link(u32);

/// The moves to a node from one of the roots.
pub struct Path {
    pub root: usize,
    pub moves: Vec<u8>,
}

impl Link {
    #[inline(always)]
    pub fn new(parent: usize, mv: u8) -> Self {
        debug_assert!(parent < 1 << 24);
        Self(((parent as u32) << u8::BITS) | u32::from(mv))
    }

    pub fn parent(self) -> usize {
        (self.0 >> u8::BITS) as usize
    }

    pub fn mv(self) -> u8 {
        self.0 as u8
    }

    /// Follows node `index` of the last layer up to its root.
    pub fn trace<'a>(
        layers: impl DoubleEndedIterator<Item = &'a [Self]>,
        mut index: usize,
    ) -> Path {
        let mut moves = Vec::new();
        for links in layers.rev() {
            moves.push(links[index].mv());
            index = links[index].parent();
        }
        moves.reverse();
        Path { root: index, moves }
    }
}
