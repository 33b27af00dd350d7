//! Duplicate pruning (Taylor and Korf 1993): a finite automaton drops the sequences of moves that
//! have the same effect as a shorter or an earlier one.
//!
//! The first shortest solution contains no such sequence, so it always survives.

use std::hash::Hash;

use rustc_hash::FxHashSet;

/// A finite automaton over `MOVES` moves. Its first states are the starts that it learned from.
pub struct DuplicatePruning<const MOVES: usize> {
    next: Vec<[u32; MOVES]>,
}

/// A sequence of moves with no redundant part.
struct Path<B, const MOVES: usize> {
    start: usize,
    board: B,
    length: usize,
    parent: usize,
    /// The same path without its first move.
    tail: usize,
    longer: [Option<u32>; MOVES],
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
        let path = |start, board, length, parent, tail| Path {
            start,
            board,
            length,
            parent,
            tail,
            longer: [None; MOVES],
            matters: length == 0,
        };
        let mut paths: Vec<_> =
            (0..).zip(starts).map(|(it, &board)| path(it, board, 0, it, it)).collect();
        let mut seen: FxHashSet<(usize, B)> = starts.iter().copied().enumerate().collect();
        let mut index = 0;
        while paths.get(index).is_some_and(|path| path.length < longest) {
            let Path { start, board, length, tail, .. } = paths[index];
            for (mv, board) in (0..MOVES).filter_map(|mv| Some((mv, apply(board, mv)?))) {
                let new_tail = match paths[tail].longer[mv] {
                    _ if length == 0 => situation(board),
                    Some(new_tail) => new_tail as usize,
                    None => continue,
                };
                if seen.insert((start, board)) {
                    paths[index].longer[mv] = Some(paths.len() as u32);
                    paths.push(path(start, board, length + 1, index, new_tail));
                } else {
                    let mut beginning = index;
                    while !std::mem::replace(&mut paths[beginning].matters, true) {
                        beginning = paths[beginning].parent;
                    }
                }
            }
            index += 1;
        }
        Self::from_paths(&paths)
    }

    /// A path that does not matter shares the state of its tail.
    fn from_paths<B>(paths: &[Path<B, MOVES>]) -> Self {
        let mut state_of: Vec<u32> = Vec::with_capacity(paths.len());
        let mut states = 0..Self::PRUNED;
        for path in paths {
            let own = path.matters.then(|| states.next().expect("the sequences are short"));
            state_of.push(own.unwrap_or_else(|| state_of[path.tail]));
        }
        let row = |path: &Path<B, MOVES>| {
            path.longer.map(|it| it.map_or(Self::PRUNED, |it| state_of[it as usize]))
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
