//! Rotate as the searches see it.
//!
//! Eight boards are equally far from the goal: the board turned four ways, and the four mirror
//! images of its inverse. Each is a *symmetry*, with its own indices into the same tables, and the
//! worst of them bounds the distance.

use std::array::from_fn;

use super::pdb::GROUPS;
use super::{CELLS_OF_TURN, TURNS, nibble};
use crate::core::grid::Shape;
use crate::core::puzzle::is_odd;
use crate::solver::search::beam::{self, Rank, Ranked};
use crate::solver::search::ida::Heuristic;
use crate::solver::search::{DuplicatePruning, Step, Steps, Tree, cpu};
use crate::solver::tables::Table;

const SYMMETRIES: usize = 8;
/// Redundant sequences are pruned up to this length.
const PRUNED_LENGTH: usize = 4;

/// The table indices of every symmetry: 24, 24 and 16 bits each.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Indices([u64; SYMMETRIES]);

#[derive(Clone, Copy)]
pub struct Board {
    indices: [u64; SYMMETRIES],
    /// The letter in each cell.
    letters: u64,
    /// The symmetries, four bits each, worst first: that one is the likeliest to rule a child out.
    symmetry_order: u32,
    manhattan: u8,
    /// The table entries of the worst symmetry, added up.
    excess: u8,
    pruning_state: u16,
}

#[derive(Clone, Copy, Default)]
pub struct Detail {
    /// Of the symmetry that is being looked up.
    index: u64,
    excess: [u8; SYMMETRIES],
    manhattan: u8,
    symmetry: u8,
}

pub struct Turns {
    tables: [Table; 3],
    pruning: DuplicatePruning<TURNS>,
    /// By turn, corner and letter: what the move of that letter adds to the indices.
    index_change: Box<[[[Indices; 16]; 4]; TURNS]>,
    /// The same for the Manhattan distance.
    manhattan_change: [[[i8; 16]; 4]; TURNS],
}

/// What `letter`, lying in `cell`, adds to the indices of each symmetry.
fn index_share(letter: usize, cell: usize) -> [u64; SYMMETRIES] {
    let homes: Vec<usize> = GROUPS.into_iter().flat_map(|it| it.homes()).collect();
    let shift = |letter| {
        4 * homes.iter().position(|&home| home == letter).expect("the groups hold every letter")
    };
    let turned = |cell: usize, times| (0..times).fold(cell, |cell, _| cell % 4 * 4 + 3 - cell / 4);
    from_fn(|symmetry| {
        let mirror = |cell| Shape::CLASSIC.mirror(cell);
        let (letter, cell) =
            if symmetry < 4 { (letter, cell) } else { (mirror(cell), mirror(letter)) };
        (turned(cell, symmetry % 4) as u64) << shift(turned(letter, symmetry % 4))
    })
}

fn pack(letters: &[u8]) -> u64 {
    letters.iter().rev().fold(0, |packed, &letter| packed << 4 | u64::from(letter))
}

/// The letters that `turn` moves, clockwise from the top left.
#[inline(always)]
fn turning(letters: u64, turn: usize) -> [usize; 4] {
    let from_corner = letters >> (4 * CELLS_OF_TURN[turn][0]);
    [0, 1, 5, 4].map(|cell| nibble(from_corner, cell))
}

#[inline(always)]
fn turned(letters: u64, turn: usize) -> u64 {
    let corner = 4 * CELLS_OF_TURN[turn][0];
    let old = letters >> corner;
    let new =
        (old & 0xf) << 4 | (old & 0xf0) << 16 | (old & 0xf0_0000) >> 4 | (old & 0xf_0000) >> 16;
    letters & !(0xff_00ff << corner) | new << corner
}

impl Turns {
    pub fn new(tables: Vec<Table>) -> Self {
        let shares: [[_; 16]; 16] = from_fn(|letter| from_fn(|cell| index_share(letter, cell)));
        let path = |turn: usize, corner: usize| {
            (CELLS_OF_TURN[turn][corner], CELLS_OF_TURN[turn][(corner + 1) % 4])
        };
        let index_change = |(from, to): (usize, usize), letter: usize| {
            Indices(from_fn(|symmetry| {
                shares[letter][to][symmetry].wrapping_sub(shares[letter][from][symmetry])
            }))
        };
        let manhattan_change = |(from, to), letter| {
            Shape::CLASSIC.distance(to, letter) as i8 - Shape::CLASSIC.distance(from, letter) as i8
        };
        let goal = pack(&from_fn::<_, 16, _>(|cell| cell as u8));
        Self {
            tables: tables.try_into().ok().expect("there is a table for each group"),
            pruning: DuplicatePruning::learn(
                &[goal],
                PRUNED_LENGTH,
                |letters, turn| Some(turned(letters, turn)),
                |_| 0,
            ),
            index_change: Box::new(from_fn(|turn| {
                from_fn(|corner| from_fn(|it| index_change(path(turn, corner), it)))
            })),
            manhattan_change: from_fn(|turn| {
                from_fn(|corner| from_fn(|it| manhattan_change(path(turn, corner), it)))
            }),
        }
    }

    pub fn root(&self, letters: &[u8]) -> Board {
        let placed = || letters.iter().map(|&letter| usize::from(letter)).zip(0..);
        let shares: Vec<_> = placed().map(|(letter, cell)| index_share(letter, cell)).collect();
        let indices = from_fn(|symmetry| shares.iter().map(|share| share[symmetry]).sum());
        let tables = self.slices();
        let (symmetry_order, excess) = worst_first(indices.map(|index| excess(tables, index)));
        let manhattan =
            placed().map(|(letter, cell)| Shape::CLASSIC.distance(letter, cell) as u8).sum();
        Board {
            indices,
            letters: pack(letters),
            symmetry_order,
            manhattan,
            excess,
            pruning_state: 0,
        }
    }

    #[inline(always)]
    fn slices(&self) -> Slices<'_> {
        fn sized<const BYTES: usize>(table: &Table) -> &[u8; BYTES] {
            table.first_chunk().expect("the table has the size of its group")
        }
        (sized(&self.tables[0]), sized(&self.tables[1]), sized(&self.tables[2]))
    }
}

/// With the sizes in the types, look-ups need no bounds checks.
type Slices<'a> = (&'a [u8; 1 << 23], &'a [u8; 1 << 23], &'a [u8; 1 << 15]);

#[inline(always)]
fn split(index: u64) -> [usize; 3] {
    [index & 0xff_ffff, index >> 24 & 0xff_ffff, index >> 48].map(|part| part as usize)
}

#[inline(always)]
fn excess(tables: Slices, index: u64) -> u8 {
    let entry = |table: &[u8], index: usize| table[index / 2] >> (index % 2 * 4) & 15;
    let [first, second, third] = split(index);
    entry(tables.0, first) + entry(tables.1, second) + entry(tables.2, third)
}

/// The symmetries from the highest excess down, and that highest excess.
#[inline(always)]
fn worst_first(excess: [u8; SYMMETRIES]) -> (u32, u8) {
    // Counting the worse symmetries gives each its place without a branch.
    let keys: [u16; SYMMETRIES] =
        from_fn(|symmetry| u16::from(excess[symmetry]) << 3 | symmetry as u16);
    let mut places = [0_u16; SYMMETRIES];
    for other in keys {
        for symmetry in 0..SYMMETRIES {
            places[symmetry] += u16::from(other > keys[symmetry]);
        }
    }
    let order = (0..SYMMETRIES)
        .fold(0, |order, symmetry| order | (symmetry as u32) << (4 * places[symmetry]));
    (order, excess[order as usize % SYMMETRIES])
}

impl Tree for Turns {
    type Node = Board;
    type Detail = Detail;

    #[inline(always)]
    fn make_step(&self, parent: &Board, step: &Step<Detail>, child: &mut Board) {
        let Detail { excess, manhattan, .. } = step.detail;
        let moved = turning(parent.letters, step.mv.into());
        let pruning_state = self.pruning.after(parent.pruning_state)[usize::from(step.mv)];
        let mut indices = parent.indices;
        for (changes, letter) in self.index_change[usize::from(step.mv)].iter().zip(moved) {
            let Indices(change) = &changes[letter];
            indices = from_fn(|symmetry| indices[symmetry].wrapping_add(change[symmetry]));
        }
        let (symmetry_order, excess) = worst_first(excess);
        let letters = turned(parent.letters, step.mv.into());
        *child = Board { indices, letters, symmetry_order, manhattan, excess, pruning_state };
    }
}

impl Heuristic for Turns {
    const STRIDE: u32 = 2;
    const FULL_BATCH: usize = 64;

    /// A turn is an odd permutation, so the board's parity is that of every solution.
    fn heuristic(&self, board: &Board) -> u32 {
        let turns = u32::from(board.manhattan + 2 * board.excess).div_ceil(4);
        let letters: [u8; 16] = from_fn(|cell| nibble(board.letters, cell) as u8);
        turns + u32::from(is_odd(&letters) != (turns % 2 == 1))
    }

    #[inline(always)]
    fn steps_within(&self, parents: &[Board], budget: u32, steps: &mut Steps<Detail>) -> usize {
        let quarters = budget.saturating_mul(4);
        let mut filler = steps.refill(parents.len() * TURNS);
        for (parent, board) in parents.iter().enumerate() {
            for (turn, state) in self.pruning.after(board.pruning_state).into_iter().enumerate() {
                filler.push_if(state != DuplicatePruning::<TURNS>::PRUNED, parent, turn);
            }
        }
        let looked_at = filler.pushed();
        drop(filler);
        let tables = self.slices();
        let begin = |Step { parent, mv, detail }: &mut Step<Detail>, pass: usize| {
            let (board, turn) = (&parents[*parent as usize], usize::from(*mv));
            let moved = turning(board.letters, turn);
            if pass == 0 {
                let changes = self.manhattan_change[turn].iter().zip(moved);
                let change: i8 = changes.map(|(change, letter)| change[letter]).sum();
                detail.manhattan = board.manhattan.wrapping_add_signed(change);
            }
            let symmetry = nibble(board.symmetry_order.into(), pass) % SYMMETRIES;
            let changes = self.index_change[turn].iter().zip(moved);
            let index = changes.fold(board.indices[symmetry], |index, (change, letter)| {
                index.wrapping_add(change[letter].0[symmetry])
            });
            (detail.symmetry, detail.index) = (symmetry as u8, index);
            let [first, second, _] = split(index);
            cpu::prefetch(tables.0, first / 2);
            cpu::prefetch(tables.1, second / 2);
        };
        let end = |Step { detail, .. }: &mut Step<Detail>| {
            let excess = excess(tables, detail.index);
            detail.excess[usize::from(detail.symmetry) % SYMMETRIES] = excess;
            u32::from(detail.manhattan + 2 * excess) <= quarters
        };
        steps.update(
            #[inline(always)]
            |step| begin(step, 0),
        );
        steps.retain(end);
        for pass in 1..SYMMETRIES {
            steps.update(
                #[inline(always)]
                |step| begin(step, pass),
            );
            steps.retain(end);
        }
        looked_at
    }
}

impl Ranked for Turns {
    fn steps(&self, parents: &[Board], steps: &mut Steps<Detail>) {
        self.steps_within(parents, u32::MAX, steps);
    }

    fn rank(&self, parent: &Board, step: &Step<Detail>) -> Rank {
        let Detail { manhattan, excess, .. } = step.detail;
        let score = excess.iter().map(|&excess| u32::from(manhattan + 2 * excess)).sum();
        let hash = beam::mix(turned(parent.letters, step.mv.into()).into());
        Rank { score, is_goal: manhattan == 0, lane: 0, hash }
    }
}
