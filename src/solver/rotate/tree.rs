//! Rotate as the searches see it. Each [`Symmetry`] of a board has its own indices into the same
//! tables, and the worst of them bounds the distance.

use std::array::from_fn;

use super::pdb::Group;
use super::symmetry::{SYMMETRIES, Symmetry};
use crate::core::grid::Shape;
use crate::core::puzzle::is_odd;
use crate::core::rotate::RotateParams;
use crate::solver::search::beam::{self, Rank, Ranked};
use crate::solver::search::ida::Heuristic;
use crate::solver::search::{DuplicatePruning, Packed, Step, Steps, Tree, cpu};
use crate::solver::tables::Table;

const MOST_GROUPS: usize = 6;
/// Redundant sequences are pruned up to the length at which there are about so many.
const SEQUENCES: usize = 1 << 15;

/// The indices of all groups in one integer, each with room for the largest group.
pub trait Index: Packed {
    const GROUPS: usize;
    const GROUP_LETTERS: usize;
    /// So many of the first tables are too large to stay in the processor's cache.
    const FAR_TABLES: usize;

    #[inline(always)]
    fn of_group(self, group: usize) -> usize {
        let bits = Self::CARD_BITS * Self::GROUP_LETTERS;
        (self >> (group * bits)).into() as usize % (1 << bits)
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
    /// The symmetries, four bits each, worst first: that one is the likeliest to rule a child out.
    symmetry_order: u32,
    manhattan: u8,
    /// The table entries of the worst symmetry, added up.
    excess: u8,
    pruning_state: u32,
}

#[derive(Clone, Copy, Default)]
pub struct Detail<I> {
    /// Of the symmetry that is being looked up.
    index: I,
    excess: [u8; SYMMETRIES],
    /// The letters that the turn moves.
    moved: [u8; 4],
    manhattan: u8,
    symmetry: u8,
}

/// One turn. Its tables are by corner and letter.
struct Turning<I> {
    flips: [[Flips<I>; 32]; 4],
    manhattan_change: [[i8; 32]; 4],
    cells: [u8; 4],
}

pub struct Turns<I, const MOST: usize> {
    shape: Shape,
    tables: Vec<Table>,
    pruning: DuplicatePruning<MOST>,
    turns: Vec<Turning<I>>,
    /// By letter and cell: its share of the indices of each symmetry.
    shares: Vec<Vec<[I; SYMMETRIES]>>,
}

#[inline(always)]
fn turned<I: Packed>(letters: I, cells: [u8; 4], moved: [u8; 4]) -> I {
    (0..4).fold(letters, |letters, it| {
        letters ^ I::at(moved[it] ^ moved[(it + 3) % 4], cells[it].into())
    })
}

impl<I: Index, const MOST: usize> Turns<I, MOST> {
    pub fn new(params: RotateParams, groups: &[Group], tables: Vec<Table>) -> Self {
        let (shape, symmetries) = (params.shape, Symmetry::all(params));
        let slots: Vec<(usize, usize)> = (0..)
            .step_by(I::GROUP_LETTERS)
            .zip(groups)
            .flat_map(|(first, it)| (first..).zip(it.homes()))
            .collect();
        let share = |(letter, cell): (usize, usize)| {
            let slot = slots.iter().find(|&&(_, home)| home == letter);
            slot.map_or(I::default(), |&(slot, _)| I::at(cell as u8, slot))
        };
        let of_letter = |letter| {
            (0..shape.cells()).map(|cell| symmetries.map(|it| share(it.of(letter, cell)))).collect()
        };
        let shares: Vec<Vec<[I; SYMMETRIES]>> = (0..shape.cells()).map(of_letter).collect();

        let turning = |cells: [usize; 4]| Turning {
            flips: from_fn(|corner| {
                from_fn(|letter| {
                    let [from, to] = [corner, corner + 1]
                        .map(|it| shares[letter % shape.cells()][cells[it % 4]]);
                    Flips(from_fn(|symmetry| from[symmetry] ^ to[symmetry]))
                })
            }),
            manhattan_change: from_fn(|corner| {
                from_fn(|letter| {
                    let [from, to] =
                        [corner, corner + 1].map(|it| shape.distance(cells[it % 4], letter) as i8);
                    to - from
                })
            }),
            cells: cells.map(|cell| cell as u8),
        };
        let turns: Vec<_> = params.turns().map(|turn| turning(turn.cells(shape))).collect();
        let apply = |letters: I, turn: usize| {
            let cells = turns.get(turn)?.cells;
            Some(turned(letters, cells, cells.map(|cell| letters.card(cell.into()))))
        };
        let (goal, longest) = (I::of(0..shape.cells() as u8), SEQUENCES.ilog(turns.len()).min(6));
        let pruning = DuplicatePruning::learn(&[goal], longest as usize, apply, |_| 0);
        Self { shape, tables, pruning, turns, shares }
    }

    pub fn root(&self, letters: &[u8]) -> Board<I> {
        let placed = || letters.iter().map(|&letter| usize::from(letter)).zip(0..);
        let indices = from_fn(|symmetry| {
            placed().fold(I::default(), |index, (letter, cell)| {
                index ^ self.shares[letter][cell][symmetry]
            })
        });
        let (symmetry_order, excess) =
            worst_first(indices.map(|index| excess(&self.slices(), index)));
        let manhattan =
            placed().map(|(letter, cell)| self.shape.distance(letter, cell) as u8).sum();
        let letters = I::of(letters.iter().copied());
        Board { indices, letters, symmetry_order, manhattan, excess, pruning_state: 0 }
    }

    #[inline(always)]
    fn slices(&self) -> [&[u8]; MOST_GROUPS] {
        from_fn(|group| self.tables.get(group).map_or(&[0][..], |table| table))
    }
}

#[inline(always)]
fn excess<I: Index>(tables: &[&[u8]; MOST_GROUPS], index: I) -> u8 {
    let mut sum = 0;
    for (group, table) in tables[..I::GROUPS].iter().enumerate() {
        let entry = index.of_group(group);
        sum += table[entry / 2] >> (entry % 2 * 4) & 15;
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

impl<I: Index, const MOST: usize> Tree for Turns<I, MOST> {
    type Node = Board<I>;
    type Detail = Detail<I>;

    #[inline(always)]
    fn make_step(&self, parent: &Board<I>, step: &Step<Detail<I>>, child: &mut Board<I>) {
        let Detail { excess, manhattan, moved, .. } = step.detail;
        let turn = &self.turns[usize::from(step.mv)];
        let pruning_state = self.pruning.after(parent.pruning_state)[usize::from(step.mv)];
        let mut indices = parent.indices;
        for (flips, letter) in turn.flips.iter().zip(moved) {
            let Flips(flips) = &flips[usize::from(letter) % 32];
            indices = from_fn(|symmetry| indices[symmetry] ^ flips[symmetry]);
        }
        let (symmetry_order, excess) = worst_first(excess);
        let letters = turned(parent.letters, turn.cells, moved);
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
        turns + u32::from(is_odd(&letters) != (turns % 2 == 1))
    }

    #[inline(always)]
    fn steps_within(
        &self,
        parents: &[Board<I>],
        budget: u32,
        steps: &mut Steps<Detail<I>>,
    ) -> usize {
        let (most, turns) = (budget.saturating_mul(4), &self.turns[..]);
        let mut filler = steps.refill(parents.len() * turns.len());
        for (parent, board) in parents.iter().enumerate() {
            for (turn, &state) in
                self.pruning.after(board.pruning_state)[..turns.len()].iter().enumerate()
            {
                filler.push_if(state != DuplicatePruning::<MOST>::PRUNED, parent, turn);
            }
        }
        let looked_at = filler.pushed();
        drop(filler);

        let tables = self.slices();
        let begin = |Step { parent, mv, detail }: &mut Step<Detail<I>>, pass: usize| {
            let (board, turn) = (&parents[*parent as usize], &turns[usize::from(*mv)]);
            let mut moved = detail.moved;
            if pass == 0 {
                moved = turn.cells.map(|cell| board.letters.card(cell.into()));
                let changes = turn.manhattan_change.iter().zip(moved);
                let change: i8 =
                    changes.map(|(change, letter)| change[usize::from(letter) % 32]).sum();
                (detail.moved, detail.manhattan) =
                    (moved, board.manhattan.wrapping_add_signed(change));
            }
            let symmetry = (board.symmetry_order >> (4 * pass)) as usize % SYMMETRIES;
            let index = turn
                .flips
                .iter()
                .zip(moved)
                .fold(board.indices[symmetry], |index, (flips, letter)| {
                    index ^ flips[usize::from(letter) % 32].0[symmetry]
                });
            (detail.symmetry, detail.index) = (symmetry as u8, index);
            for (group, table) in tables[..I::FAR_TABLES].iter().enumerate() {
                cpu::prefetch(table, index.of_group(group) / 2);
            }
        };
        let end = |Step { detail, .. }: &mut Step<Detail<I>>| {
            let excess = excess(&tables, detail.index);
            detail.excess[usize::from(detail.symmetry) % SYMMETRIES] = excess;
            quarters(detail.manhattan, excess) <= most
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

impl<I: Index, const MOST: usize> Ranked for Turns<I, MOST> {
    #[inline(always)]
    fn steps(&self, parents: &[Board<I>], budget: u32, steps: &mut Steps<Detail<I>>) {
        self.steps_within(parents, budget, steps);
    }

    #[inline(always)]
    fn rank(&self, parent: &Board<I>, step: &Step<Detail<I>>) -> Rank {
        let Detail { manhattan, excess, moved, .. } = step.detail;
        let score = excess.iter().map(|&excess| quarters(manhattan, excess)).sum();
        let letters = turned(parent.letters, self.turns[usize::from(step.mv)].cells, moved);
        Rank { score, is_goal: manhattan == 0, lane: 0, hash: beam::mix(letters.into()) }
    }
}
