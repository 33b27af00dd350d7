//! Duplicate pruning (Taylor and Korf 1993): a finite automaton drops the sequences of moves that
//! have the same effect as a shorter or an earlier one.
//!
//! The first shortest solution contains no such sequence, so it always survives.

use std::collections::VecDeque;
use std::hash::Hash;
use std::num::NonZeroU32;

use rustc_hash::FxHashSet;

/// A finite automaton over `MOVES` moves. Its first states are the starts that it learned from.
pub struct DuplicatePruning<const MOVES: usize> {
    /// By state and move, the next state.
    next: Vec<[u32; MOVES]>,
}

/// A sequence of moves with no redundant part. There are many thousands, so its numbers are narrow.
struct Sequence<const MOVES: usize> {
    /// The same sequence without its last move.
    parent: u32,
    /// The same sequence without its first move.
    tail: u32,
    /// By move, the sequence that it leads to. The first one is empty, and so never one of these.
    longer: [Option<NonZeroU32>; MOVES],
    /// Whether it is the beginning of a sequence to prune, and so has to be remembered.
    matters: bool,
}

/// A sequence that is yet to be extended.
struct Open<B> {
    index: usize,
    length: usize,
    /// The start from which it leads to `board`.
    start: usize,
    board: B,
}

impl<const MOVES: usize> DuplicatePruning<MOVES> {
    /// Stands in place of a state after a move that is impossible or redundant.
    pub const PRUNED: u32 = u32::MAX;

    /// Tries all sequences of up to `longest` moves, breadth first.
    ///
    /// `starts` has one board for each situation that offers different moves, such as each cell
    /// of a hole, and `situation` says which of them a board is in.
    pub fn learn<B: Copy + Eq + Hash>(
        starts: &[B],
        longest: usize,
        apply: impl Fn(B, usize) -> Option<B>,
        situation: impl Fn(B) -> usize,
    ) -> Self {
        let sequence =
            |parent, tail, matters| Sequence { parent, tail, longer: [None; MOVES], matters };
        let mut sequences = Vec::new();
        let mut reached_from = Vec::new();
        let mut open = VecDeque::new();
        for (start, &board) in starts.iter().enumerate() {
            sequences.push(sequence(start as u32, start as u32, true));
            reached_from.push(FxHashSet::from_iter([board]));
            open.push_back(Open { index: start, length: 0, start, board });
        }
        while let Some(Open { index, length, start, board }) = open.pop_front() {
            for mv in 0..MOVES {
                let Some(board) = apply(board, mv) else {
                    continue;
                };
                let tail = if length == 0 {
                    situation(board) as u32
                } else if let Some(tail) = sequences[sequences[index].tail as usize].longer[mv] {
                    tail.get()
                } else {
                    // The sequence would end in one that is pruned already.
                    continue;
                };
                if !reached_from[start].insert(board) {
                    Self::remember(&mut sequences, index);
                    continue;
                }
                let longer = sequences.len();
                sequences[index].longer[mv] = NonZeroU32::new(longer as u32);
                sequences.push(sequence(index as u32, tail, false));
                if length + 1 < longest {
                    open.push_back(Open { index: longer, length: length + 1, start, board });
                }
            }
        }
        Self::from_sequences(&sequences)
    }

    /// Marks a sequence and all its beginnings as ones that matter.
    fn remember(sequences: &mut [Sequence<MOVES>], mut index: usize) {
        while !sequences[index].matters {
            sequences[index].matters = true;
            index = sequences[index].parent as usize;
        }
    }

    /// A sequence that does not matter shares the state of its tail.
    fn from_sequences(sequences: &[Sequence<MOVES>]) -> Self {
        let mut state_of: Vec<u32> = Vec::with_capacity(sequences.len());
        let mut states = 0;
        for sequence in sequences {
            if sequence.matters {
                state_of.push(states);
                states += 1;
            } else {
                state_of.push(state_of[sequence.tail as usize]);
            }
        }
        let state = |longer: Option<NonZeroU32>| match longer {
            Some(longer) => state_of[longer.get() as usize],
            None => Self::PRUNED,
        };
        let with_state = sequences.iter().filter(|sequence| sequence.matters);
        Self { next: with_state.map(|sequence| sequence.longer.map(state)).collect() }
    }

    /// Adds a twin of each of the `starts` from which only the first so many `moves` are made. That
    /// is for a board on which a symmetry makes the others the same as those.
    pub fn with_narrow_starts(mut self, starts: usize, moves: usize) -> Self {
        for start in (0..starts).rev() {
            let mut row = self.next[start];
            row[moves..].fill(Self::PRUNED);
            self.next.push(row);
        }
        self
    }

    /// The twin that [`Self::with_narrow_starts`] gave to `start`.
    pub fn narrow_start(&self, start: usize) -> u32 {
        (self.next.len() - 1 - start) as u32
    }

    /// One bit for each move that may be made.
    #[inline(always)]
    pub fn moves(&self, state: u32) -> u64 {
        let mut moves = 0;
        for (mv, &next) in self.after(state).iter().enumerate() {
            moves |= u64::from(next != Self::PRUNED) << mv;
        }
        moves
    }

    #[inline(always)]
    pub fn prefetch(&self, state: u32) {
        super::cpu::prefetch(&self.next, state as usize);
    }

    /// The state after each move.
    #[inline(always)]
    pub fn after(&self, state: u32) -> &[u32; MOVES] {
        &self.next[state as usize]
    }
}
