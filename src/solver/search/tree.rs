//! A game as the searches see it.
//!
//! Both searches work on many boards at once. A game first lists the moves from all of them as
//! [`Steps`], then weeds that list in passes. So the table look-ups of a pass wait for memory
//! together, and only the steps that survive are ever made into boards.

use super::set_bits;

pub trait Tree: Sync {
    /// A board, packed for speed.
    type Node: Copy + Send + Sync;
    /// What a game learns about a step while judging it.
    type Detail: Copy + Default + Sync;

    /// Turns `child`, which is a copy of `parent`, into the board after `step`. Patching a copy in
    /// its final place is much faster than copying a patched one.
    fn make_step(&self, parent: &Self::Node, step: &Step<Self::Detail>, child: &mut Self::Node);

    /// Adds the board after `step` to `layer`.
    #[inline(always)]
    fn push_child(
        &self,
        parent: &Self::Node,
        step: &Step<Self::Detail>,
        layer: &mut Vec<Self::Node>,
    ) {
        // Unlike `push`, this makes room before it reads the parent, and so copies it only once.
        layer.extend_from_slice(std::slice::from_ref(parent));
        if let Some(child) = layer.last_mut() {
            self.make_step(parent, step, child);
        }
    }
}

/// A move from one of a batch of boards.
#[derive(Clone, Copy, Default)]
pub struct Step<D> {
    pub parent: u32,
    pub mv: u8,
    pub detail: D,
}

/// A list that is filled and weeded without branches, which here the processor could not predict.
/// Weeding only clears bits, so no store has to wait for a look-up to learn its address.
#[derive(Default)]
pub struct Steps<D> {
    slots: Vec<Step<D>>,
    /// One bit for each slot that is in the list.
    alive: Vec<u64>,
}

/// Fills [`Steps`]. The steps are in the list once this is dropped.
pub struct Filler<'a, D> {
    slots: &'a mut [Step<D>],
    alive: &'a mut Vec<u64>,
    len: usize,
}

impl<D: Copy + Default> Steps<D> {
    /// Empties the list, and makes room for `most` pushes.
    #[inline(always)]
    pub fn refill(&mut self, most: usize) -> Filler<'_, D> {
        if self.slots.len() < most {
            self.slots.resize(most.next_multiple_of(64), Step::default());
        }
        Filler { slots: &mut self.slots, alive: &mut self.alive, len: 0 }
    }

    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(&Step<D>)) {
        for (&word, slots) in self.alive.iter().zip(self.slots.as_chunks::<64>().0) {
            for bit in set_bits(word) {
                visit(&slots[bit % 64]);
            }
        }
    }

    #[inline(always)]
    pub fn update(&mut self, mut change: impl FnMut(&mut Step<D>)) {
        for (&word, slots) in self.alive.iter().zip(self.slots.as_chunks_mut::<64>().0) {
            for bit in set_bits(word) {
                change(&mut slots[bit % 64]);
            }
        }
    }

    #[inline(always)]
    pub fn retain(&mut self, mut keep: impl FnMut(&mut Step<D>) -> bool) {
        for (word, slots) in self.alive.iter_mut().zip(self.slots.as_chunks_mut::<64>().0) {
            let mut kept = 0;
            for bit in set_bits(*word) {
                kept |= u64::from(keep(&mut slots[bit % 64])) << bit;
            }
            *word = kept;
        }
    }
}

impl<D> Filler<'_, D> {
    /// Returns the detail, which holds leftovers until it is written.
    #[inline(always)]
    pub fn push_if(&mut self, wanted: bool, parent: usize, mv: usize) -> &mut D {
        let step = &mut self.slots[self.len];
        self.len += usize::from(wanted);
        (step.parent, step.mv) = (parent as u32, mv as u8);
        &mut step.detail
    }

    #[inline(always)]
    pub fn pushed(&self) -> usize {
        self.len
    }
}

impl<D> Drop for Filler<'_, D> {
    #[inline(always)]
    fn drop(&mut self) {
        self.alive.clear();
        self.alive.resize(self.len / 64, u64::MAX);
        self.alive.push((1 << (self.len % 64)) - 1);
    }
}

/// How a node was reached: the index of its parent in the layer above, and the move.
#[derive(Clone, Copy)]
pub struct Link(u32);

impl Link {
    #[inline(always)]
    pub fn new(parent: usize, mv: u8) -> Self {
        debug_assert!(parent < 1 << 24);
        Self((parent as u32) << 8 | u32::from(mv))
    }

    pub fn parent(self) -> usize {
        (self.0 >> 8) as usize
    }

    pub fn mv(self) -> u8 {
        self.0 as u8
    }

    /// Follows node `index` of the last layer up. Returns its root, and the moves from there.
    pub fn trace<'a>(
        layers: impl DoubleEndedIterator<Item = &'a [Self]>,
        mut index: usize,
    ) -> (usize, Vec<u8>) {
        let mut moves = Vec::new();
        for links in layers.rev() {
            moves.push(links[index].mv());
            index = links[index].parent();
        }
        moves.reverse();
        (index, moves)
    }
}
