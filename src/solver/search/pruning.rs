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
    next: Vec<[u32; MOVES]>,
}

/// A sequence of moves with no redundant part. There are many thousands, so its numbers are narrow.
struct Path<const MOVES: usize> {
    parent: u32,
    /// The same path without its first move.
    tail: u32,
    /// By move, the path that it leads to. The first path is empty, and so never one of these.
    longer: [Option<NonZeroU32>; MOVES],
    /// Whether it is the beginning of a sequence to prune, and so has to be remembered.
    matters: bool,
}

impl<const MOVES: usize> DuplicatePruning<MOVES> {
    /// Stands in place of a state after a move that is impossible or redundant.
    pub const PRUNED: u32 = u32::MAX;

    /// Tries all sequences of up to `longest` moves.
    ///
    /// `starts` has one board for each situation that offers different moves, such as each cell
    /// of a hole, and `situation` says which of them a board is in.
    pub fn learn<B: Copy + Eq + Hash>(
        starts: &[B],
        longest: usize,
        apply: impl Fn(B, usize) -> Option<B>,
        situation: impl Fn(B) -> usize,
    ) -> Self {
        let path = |parent, tail, matters| Path { parent, tail, longer: [None; MOVES], matters };
        let mut paths: Vec<_> = (0..starts.len() as u32).map(|it| path(it, it, true)).collect();
        let mut seen: Vec<_> = starts.iter().map(|&it| FxHashSet::from_iter([it])).collect();
        // The start and the board of each path that is yet to be extended, in their order.
        let mut open: VecDeque<_> = starts.iter().copied().enumerate().collect();
        let mut extended = 0;
        for length in 0..longest {
            for index in std::mem::replace(&mut extended, paths.len())..paths.len() {
                let (start, board) = open.pop_front().expect("each path has a board");
                for (mv, board) in (0..MOVES).filter_map(|mv| Some((mv, apply(board, mv)?))) {
                    let tail = match paths[paths[index].tail as usize].longer[mv] {
                        _ if length == 0 => situation(board) as u32,
                        Some(tail) => tail.get(),
                        None => continue,
                    };
                    if seen[start].insert(board) {
                        paths[index].longer[mv] = NonZeroU32::new(paths.len() as u32);
                        paths.push(path(index as u32, tail, false));
                        open.extend((length + 1 < longest).then_some((start, board)));
                    } else {
                        let mut beginning = index;
                        while !std::mem::replace(&mut paths[beginning].matters, true) {
                            beginning = paths[beginning].parent as usize;
                        }
                    }
                }
            }
        }
        Self::from_paths(&paths)
    }

    /// A path that does not matter shares the state of its tail.
    fn from_paths(paths: &[Path<MOVES>]) -> Self {
        let mut state_of: Vec<u32> = Vec::with_capacity(paths.len());
        let mut states = 0..Self::PRUNED;
        for path in paths {
            let own = path.matters.then(|| states.next().expect("the sequences are short"));
            state_of.push(own.unwrap_or_else(|| state_of[path.tail as usize]));
        }
        let row = |path: &Path<MOVES>| {
            path.longer.map(|it| it.map_or(Self::PRUNED, |it| state_of[it.get() as usize]))
        };
        Self { next: paths.iter().filter(|path| path.matters).map(row).collect() }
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

    pub fn narrow_start(&self, start: usize) -> u32 {
        (self.next.len() - 1 - start) as u32
    }

    /// One bit for each move that may be made.
    #[inline(always)]
    pub fn moves(&self, state: u32) -> u64 {
        let next = self.after(state);
        (0..MOVES).fold(0, |moves, mv| moves | u64::from(next[mv] != Self::PRUNED) << mv)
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
