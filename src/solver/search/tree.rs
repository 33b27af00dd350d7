//! A game as the searches see it.
//!
//! Both searches work on many boards at once. A game first lists the moves from all of them as
//! [`Steps`], then weeds that list in passes. So the table look-ups of a pass wait for memory
//! together, and only the steps that survive are ever made into boards.

pub trait Tree: Sync {
    /// A board, packed for speed.
    type Node: Copy + Send + Sync;
    /// What a game learns about a step while judging it.
    type Detail: Copy + Default + Sync;

    fn child(&self, parent: &Self::Node, step: &Step<Self::Detail>) -> Self::Node;
}

/// A move from one of a batch of boards.
#[derive(Clone, Copy, Default)]
pub struct Step<D> {
    pub parent: u32,
    pub mv: u8,
    pub detail: D,
}

/// A list that is filled and weeded without branches, which here the processor could not predict.
#[derive(Default)]
pub struct Steps<D> {
    slots: Vec<Step<D>>,
    len: usize,
}

impl<D: Copy + Default> Steps<D> {
    /// Empties the list, and makes room for `most` calls of [`Self::push_if`].
    #[inline]
    pub fn reset(&mut self, most: usize) {
        self.len = 0;
        if self.slots.len() < most {
            self.slots.resize(most, Step::default());
        }
    }

    #[inline(always)]
    pub fn push_if(&mut self, wanted: bool, parent: usize, mv: usize, detail: D) {
        self.slots[self.len] = Step { parent: parent as u32, mv: mv as u8, detail };
        self.len += usize::from(wanted);
    }

    #[inline(always)]
    pub fn retain(&mut self, mut keep: impl FnMut(&mut Step<D>) -> bool) {
        let slots = &mut self.slots[..self.len];
        let mut kept = 0;
        for index in 0..slots.len() {
            let mut step = slots[index];
            let wanted = keep(&mut step);
            slots[kept] = step;
            kept += usize::from(wanted);
        }
        self.len = kept;
    }
}

impl<D> std::ops::Deref for Steps<D> {
    type Target = [Step<D>];

    #[inline(always)]
    fn deref(&self) -> &[Step<D>] {
        &self.slots[..self.len]
    }
}

impl<D> std::ops::DerefMut for Steps<D> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [Step<D>] {
        &mut self.slots[..self.len]
    }
}

/// How a node was reached: the index of its parent in the level above, and the move.
#[derive(Clone, Copy)]
pub(super) struct Link(u32);

impl Link {
    #[inline(always)]
    pub fn new(parent: usize, mv: u8) -> Self {
        debug_assert!(parent < 1 << 24);
        Self((parent as u32) << 8 | u32::from(mv))
    }

    /// Follows node `index` of the last level up. Returns its root, and the moves from there.
    pub fn trace<'a>(
        levels: impl DoubleEndedIterator<Item = &'a [Self]>,
        mut index: usize,
    ) -> (usize, Vec<u8>) {
        let mut moves = Vec::new();
        for links in levels.rev() {
            let Self(link) = links[index];
            moves.push(link as u8);
            index = (link >> 8) as usize;
        }
        moves.reverse();
        (index, moves)
    }
}
