//! Rotate as the searches see it. Each [`Symmetry`] of a board has its own indices into the same
//! tables, and the worst of them bounds the distance.

use std::array::from_fn;

use super::pdb::Group;
use super::symmetry::{SYMMETRIES, Symmetry};
use crate::core::grid::Shape;
use crate::core::puzzle::is_odd;
use crate::core::rotate::RotateParams;
use crate::solver::search::beam::{self, Rank, Ranked};
use crate::solver::search::{
    DuplicatePruning, Heuristic, Packed, Successor, Successors, Tree, cpu,
};
use crate::solver::tables::Table;

const MOST_GROUPS: usize = 6;
/// Redundant sequences are pruned up to the length at which there are about so many.
const SEQUENCES: usize = 1 << 15;
const LONGEST_SEQUENCE: u32 = 6;
/// Arrays by letter have this size, so that a masked index needs no bounds check.
const CAPACITY: usize = 32;
/// The bits that a symmetry takes in an order of them.
const SYMMETRY_BITS: usize = 4;

/// The indices of all groups in one integer, each with room for the largest group.
pub trait Index: Packed {
    const GROUPS: usize;
    const GROUP_LETTERS: usize;
    /// So many of the first tables are too large to stay in the processor's cache.
    const FAR_TABLES: usize;

    #[inline(always)]
    fn of_group(self, group: usize) -> usize {
        let bits = Self::CARD_BITS * Self::GROUP_LETTERS;
        let from_group_on: u128 = (self >> (group * bits)).into();
        from_group_on as usize % (1 << bits)
    }
}

impl Index for u64 {
    const GROUPS: usize = 3;
    const GROUP_LETTERS: usize = 6;
    const FAR_TABLES: usize = 2;
}

impl Index for u128 {
    const GROUPS: usize = MOST_GROUPS;
    const GROUP_LETTERS: usize = 4;
    const FAR_TABLES: usize = MOST_GROUPS;
}

/// What the move of one letter flips in the indices of each symmetry.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Flips<I>([I; SYMMETRIES]);

#[derive(Clone, Copy)]
pub struct Board<I> {
    indices: [I; SYMMETRIES],
    /// The letter in each cell.
    letters: I,
    /// The symmetries, worst first: that one is the likeliest to rule a child out.
    symmetry_order: u32,
    manhattan: u8,
    /// The table entries of the worst symmetry, added up.
    excess: u8,
    pruning_state: u32,
}

#[derive(Clone, Copy, Default)]
pub struct Detail<I> {
    /// The index of `symmetry`.
    index: I,
    /// By symmetry, its table entries added up.
    excess: [u8; SYMMETRIES],
    /// The letters that the turn moves.
    moved: [u8; 4],
    manhattan: u8,
    /// The symmetry that is being looked up.
    symmetry: u8,
}

/// One turn. Its tables are by corner and letter.
struct Turning<I> {
    flips: [[Flips<I>; CAPACITY]; 4],
    manhattan_change: [[i8; CAPACITY]; 4],
    cells: [u8; 4],
}

/// By letter and cell: its share of the indices of each symmetry.
type Shares<I> = Vec<Vec<[I; SYMMETRIES]>>;

/// The tree of one variant, which has at most `MOST` turns.
pub struct Turns<I, const MOST: usize> {
    shape: Shape,
    tables: Vec<Table>,
    pruning: DuplicatePruning<MOST>,
    turns: Vec<Turning<I>>,
    shares: Shares<I>,
}

impl<I: Index> Turning<I> {
    fn new(cells: [usize; 4], shape: Shape, shares: &Shares<I>) -> Self {
        let mut flips = [[Flips([I::default(); SYMMETRIES]); CAPACITY]; 4];
        let mut manhattan_change = [[0; CAPACITY]; 4];
        for (corner, &from) in cells.iter().enumerate() {
            let to = cells[(corner + 1) % 4];
            for (letter, shares) in shares.iter().enumerate() {
                let flip = |symmetry: usize| shares[from][symmetry] ^ shares[to][symmetry];
                flips[corner][letter] = Flips(from_fn(flip));
                manhattan_change[corner][letter] =
                    shape.distance(to, letter) as i8 - shape.distance(from, letter) as i8;
            }
        }
        Self { flips, manhattan_change, cells: cells.map(|cell| cell as u8) }
    }

    /// The letters in the corners of the block.
    #[inline(always)]
    fn moved(&self, letters: I) -> [u8; 4] {
        self.cells.map(|cell| letters.card(cell.into()))
    }

    /// The letters after the turn, given those that it moves.
    #[inline(always)]
    fn apply(&self, mut letters: I, moved: [u8; 4]) -> I {
        for corner in 0..4 {
            let arriving = moved[(corner + 3) % 4];
            letters = letters ^ I::at(moved[corner] ^ arriving, self.cells[corner].into());
        }
        letters
    }

    #[inline(always)]
    fn manhattan_after(&self, before: u8, moved: [u8; 4]) -> u8 {
        let mut change = 0;
        for (changes, letter) in self.manhattan_change.iter().zip(moved) {
            change += changes[usize::from(letter) % CAPACITY];
        }
        before.wrapping_add_signed(change)
    }

    #[inline(always)]
    fn index_after(&self, mut index: I, symmetry: usize, moved: [u8; 4]) -> I {
        for (flips, letter) in self.flips.iter().zip(moved) {
            let Flips(flips) = &flips[usize::from(letter) % CAPACITY];
            index = index ^ flips[symmetry];
        }
        index
    }
}

fn shares<I: Index>(params: RotateParams, groups: &[Group]) -> Shares<I> {
    let mut slot_of = [None; CAPACITY];
    for (number, group) in groups.iter().enumerate() {
        for (slot, letter) in (number * I::GROUP_LETTERS..).zip(group.homes()) {
            slot_of[letter] = Some(slot);
        }
    }
    let share = |(letter, cell): (usize, usize)| match slot_of[letter] {
        Some(slot) => I::at(cell as u8, slot),
        None => I::default(),
    };
    let symmetries = Symmetry::all(params);
    let cells = params.shape.cells();
    let mut shares = vec![Vec::new(); cells];
    for (letter, by_cell) in shares.iter_mut().enumerate() {
        for cell in 0..cells {
            by_cell.push(symmetries.map(|symmetry| share(symmetry.of(letter, cell))));
        }
    }
    shares
}

impl<I: Index, const MOST: usize> Turns<I, MOST> {
    pub fn new(params: RotateParams, groups: &[Group], tables: Vec<Table>) -> Self {
        let shape = params.shape;
        let shares = shares(params, groups);
        let mut turns = Vec::new();
        for turn in params.turns() {
            turns.push(Turning::new(turn.cells(shape), shape, &shares));
        }
        let apply = |letters: I, mv: usize| {
            let turn = turns.get(mv)?;
            Some(turn.apply(letters, turn.moved(letters)))
        };
        let goal = I::of(0..shape.cells() as u8);
        let longest = SEQUENCES.ilog(turns.len()).min(LONGEST_SEQUENCE);
        let pruning = DuplicatePruning::learn(&[goal], longest as usize, apply, |_| 0);
        Self { shape, tables, pruning, turns, shares }
    }

    pub fn root(&self, letters: &[u8]) -> Board<I> {
        let mut indices = [I::default(); SYMMETRIES];
        let mut manhattan = 0;
        for (cell, &letter) in letters.iter().enumerate() {
            let shares = self.shares[usize::from(letter)][cell];
            indices = from_fn(|symmetry| indices[symmetry] ^ shares[symmetry]);
            manhattan += self.shape.distance(letter.into(), cell) as u8;
        }
        let tables = self.slices();
        let (symmetry_order, excess) = worst_first(indices.map(|index| excess(&tables, index)));
        let letters = I::of(letters.iter().copied());
        Board { indices, letters, symmetry_order, manhattan, excess, pruning_state: 0 }
    }

    /// The tables, where a group that the variant lacks has one with a single 0.
    #[inline(always)]
    fn slices(&self) -> [&[u8]; MOST_GROUPS] {
        from_fn(|group| self.tables.get(group).map_or(&[0][..], |table| table))
    }
}

/// The table entries of one symmetry, added up.
#[inline(always)]
fn excess<I: Index>(tables: &[&[u8]; MOST_GROUPS], index: I) -> u8 {
    let mut sum = 0;
    for (group, table) in tables[..I::GROUPS].iter().enumerate() {
        let entry = index.of_group(group);
        sum += (table[entry / 2] >> (entry % 2 * 4)) & 0xf;
    }
    sum
}

/// The cost in quarter turns.
#[inline(always)]
fn quarters(manhattan: u8, excess: u8) -> u32 {
    u32::from(manhattan) + 2 * u32::from(excess)
}

/// The symmetries from the highest excess down, and that highest excess.
#[inline(always)]
fn worst_first(excess: [u8; SYMMETRIES]) -> (u32, u8) {
    // No two keys are equal, so counting the worse ones gives each its place without a branch.
    let keys: [u16; SYMMETRIES] =
        from_fn(|symmetry| (u16::from(excess[symmetry]) << 3) | (symmetry as u16));
    let mut places = [0_u16; SYMMETRIES];
    for other in keys {
        for symmetry in 0..SYMMETRIES {
            places[symmetry] += u16::from(other > keys[symmetry]);
        }
    }
    let mut order = 0;
    for (symmetry, place) in places.into_iter().enumerate() {
        order |= (symmetry as u32) << (SYMMETRY_BITS as u16 * place);
    }
    (order, excess[symmetry_at(order, 0)])
}

/// The symmetry that has this `place` in an `order` of them.
#[inline(always)]
fn symmetry_at(order: u32, place: usize) -> usize {
    (order >> (SYMMETRY_BITS * place)) as usize % SYMMETRIES
}

impl<I: Index, const MOST: usize> Tree for Turns<I, MOST> {
    type Node = Board<I>;
    type Detail = Detail<I>;

    #[inline(always)]
    fn make_child(
        &self,
        parent: &Board<I>,
        successor: &Successor<Detail<I>>,
        child: &mut Board<I>,
    ) {
        let Detail { excess, manhattan, moved, .. } = successor.detail;
        let mv = usize::from(successor.mv);
        let turn = &self.turns[mv];
        let pruning_state = self.pruning.after(parent.pruning_state)[mv];
        let mut indices = parent.indices;
        for (flips, letter) in turn.flips.iter().zip(moved) {
            let Flips(flips) = &flips[usize::from(letter) % CAPACITY];
            indices = from_fn(|symmetry| indices[symmetry] ^ flips[symmetry]);
        }
        let (symmetry_order, excess) = worst_first(excess);
        let letters = turn.apply(parent.letters, moved);
        *child = Board { indices, letters, symmetry_order, manhattan, excess, pruning_state };
    }
}

impl<I: Index, const MOST: usize> Heuristic for Turns<I, MOST> {
    const STRIDE: u32 = 2;
    const FULL_BATCH: usize = 64;

    /// A turn is an odd permutation, so the board's parity is that of every solution.
    fn heuristic(&self, board: &Board<I>) -> u32 {
        let turns = quarters(board.manhattan, board.excess).div_ceil(4);
        let letters: Vec<u8> =
            (0..self.shape.cells()).map(|cell| board.letters.card(cell)).collect();
        let has_wrong_parity = is_odd(&letters) != (turns % 2 == 1);
        turns + u32::from(has_wrong_parity)
    }

    #[inline(always)]
    fn successors_within(
        &self,
        parents: &[Board<I>],
        budget: u32,
        successors: &mut Successors<Detail<I>>,
    ) -> usize {
        let turns = self.turns.as_slice();
        let mut filler = successors.refill(parents.len() * turns.len());
        for (parent, board) in parents.iter().enumerate() {
            let next_states = &self.pruning.after(board.pruning_state)[..turns.len()];
            for (mv, &state) in next_states.iter().enumerate() {
                filler.push_if(state != DuplicatePruning::<MOST>::PRUNED, parent, mv);
            }
        }
        let generated = filler.finish();

        let most_quarters = budget.saturating_mul(4);
        let batch = Batch { parents, turns, tables: self.slices(), most_quarters };
        // The first pass has more to do, so it stands apart from the loop.
        batch.prune_over_budget(0, successors);
        for pass in 1..SYMMETRIES {
            batch.prune_over_budget(pass, successors);
        }
        generated
    }
}

/// What the passes over the successors of one batch read.
struct Batch<'a, I> {
    parents: &'a [Board<I>],
    turns: &'a [Turning<I>],
    tables: [&'a [u8]; MOST_GROUPS],
    most_quarters: u32,
}

impl<I: Index> Batch<'_, I> {
    /// Looks up one more symmetry of each successor, and drops those that it rules out.
    #[inline(always)]
    fn prune_over_budget(&self, pass: usize, successors: &mut Successors<Detail<I>>) {
        successors.update(
            #[inline(always)]
            |successor| self.begin_lookup(pass, successor),
        );
        successors.retain(
            #[inline(always)]
            |Successor { detail, .. }| {
                let excess = excess(&self.tables, detail.index);
                detail.excess[usize::from(detail.symmetry) % SYMMETRIES] = excess;
                quarters(detail.manhattan, excess) <= self.most_quarters
            },
        );
    }

    /// Works out the index for this `pass`, and starts to fetch its entries.
    #[inline(always)]
    fn begin_lookup(&self, pass: usize, successor: &mut Successor<Detail<I>>) {
        let board = &self.parents[successor.parent as usize];
        let turn = &self.turns[usize::from(successor.mv)];
        let detail = &mut successor.detail;
        let moved = if pass == 0 { turn.moved(board.letters) } else { detail.moved };
        if pass == 0 {
            detail.moved = moved;
            detail.manhattan = turn.manhattan_after(board.manhattan, moved);
        }
        let symmetry = symmetry_at(board.symmetry_order, pass);
        let index = turn.index_after(board.indices[symmetry], symmetry, moved);
        detail.symmetry = symmetry as u8;
        detail.index = index;
        for (group, table) in self.tables[..I::FAR_TABLES].iter().enumerate() {
            cpu::prefetch(table, index.of_group(group) / 2);
        }
    }
}

impl<I: Index, const MOST: usize> Ranked for Turns<I, MOST> {
    #[inline(always)]
    fn successors(
        &self,
        parents: &[Board<I>],
        budget: u32,
        successors: &mut Successors<Detail<I>>,
    ) {
        self.successors_within(parents, budget, successors);
    }

    #[inline(always)]
    fn rank(&self, parent: &Board<I>, successor: &Successor<Detail<I>>) -> Rank {
        let Detail { manhattan, excess, moved, .. } = successor.detail;
        let score = excess.iter().map(|&excess| quarters(manhattan, excess)).sum();
        let letters = self.turns[usize::from(successor.mv)].apply(parent.letters, moved);
        Rank { score, is_goal: manhattan == 0, lane: 0, hash: beam::mix(letters.into()) }
    }
}
