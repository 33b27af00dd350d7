//! The moves from a batch of boards, as a list that is filled and pruned without branches, which
//! here the processor could not predict.

use super::set_bits;

/// So many slots share a word of the list's bits.
const WORD: usize = u64::BITS as usize;

/// A board that is not made yet: a move from one of a batch of boards.
#[derive(Clone, Copy, Default)]
pub struct Successor<D> {
    /// The index of that board in its batch.
    pub parent: u32,
    pub mv: u8,
    pub detail: D,
}

/// Pruning this list only clears bits, so no store has to wait for a look-up to learn its address.
#[derive(Default)]
pub struct Successors<D> {
    slots: Vec<Successor<D>>,
    /// One bit for each slot that is in the list.
    alive: Vec<u64>,
}

/// Fills [`Successors`]. What it was given is in the list once it has finished.
#[must_use]
pub struct Filler<'a, D> {
    slots: &'a mut [Successor<D>],
    alive: &'a mut Vec<u64>,
    len: usize,
}

impl<D: Copy + Default> Successors<D> {
    /// Starts the list anew, with room for `most` pushes.
    #[inline(always)]
    pub fn refill(&mut self, most: usize) -> Filler<'_, D> {
        if self.slots.len() < most {
            self.slots.resize(most.next_multiple_of(WORD), Successor::default());
        }
        Filler { slots: &mut self.slots, alive: &mut self.alive, len: 0 }
    }

    /// Shows `look` each successor, in order. A nested loop is faster here than an iterator.
    #[inline(always)]
    pub fn visit(&self, mut look: impl FnMut(&Successor<D>)) {
        let (groups, _) = self.slots.as_chunks::<WORD>();
        for (&word, slots) in self.alive.iter().zip(groups) {
            for bit in set_bits(word) {
                look(&slots[bit % WORD]);
            }
        }
    }

    #[inline(always)]
    pub fn update(&mut self, mut change: impl FnMut(&mut Successor<D>)) {
        let (groups, _) = self.slots.as_chunks_mut::<WORD>();
        for (&word, slots) in self.alive.iter().zip(groups) {
            for bit in set_bits(word) {
                change(&mut slots[bit % WORD]);
            }
        }
    }

    #[inline(always)]
    pub fn retain(&mut self, mut keep: impl FnMut(&mut Successor<D>) -> bool) {
        let (groups, _) = self.slots.as_chunks_mut::<WORD>();
        for (word, slots) in self.alive.iter_mut().zip(groups) {
            let mut kept = 0;
            for bit in set_bits(*word) {
                let is_kept = keep(&mut slots[bit % WORD]);
                kept |= u64::from(is_kept) << bit;
            }
            *word = kept;
        }
    }
}

impl<D> Filler<'_, D> {
    /// Writes a successor to the next slot, and returns its detail, which holds leftovers until the
    /// caller fills it in. One that is not wanted is overwritten by the next.
    #[inline(always)]
    pub fn push_if(&mut self, is_wanted: bool, parent: usize, mv: usize) -> &mut D {
        let slot = &mut self.slots[self.len];
        self.len += usize::from(is_wanted);
        slot.parent = parent as u32;
        slot.mv = mv as u8;
        &mut slot.detail
    }

    /// The number of successors so far.
    #[inline(always)]
    pub fn pushed(&self) -> usize {
        self.len
    }

    /// Puts the successors into the list, and returns their number.
    #[inline(always)]
    pub fn finish(self) -> usize {
        self.alive.clear();
        self.alive.resize(self.len / WORD, u64::MAX);
        self.alive.push((1 << (self.len % WORD)) - 1);
        self.len
    }
}
