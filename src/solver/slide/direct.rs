//! The large layout of a pattern database, which spends memory to save work. The cells of the
//! cards are the digits of the index, so a move is one addition.
//!
//! Each index has 16 entries, one for each of the [`dominoes`] that the hole can be in.

use std::array::from_fn;
use std::sync::Arc;

use super::blocks::{CAPACITY, Cells, dominoes};
use super::compact::Compact;
use super::pdb::{CardMove, Pdb, Seen, Tracker};
use super::upright::MOVES;
use crate::core::grid::{Direction, Shape, Way};
use crate::solver::search::{cpu, set_bits};
use crate::solver::tables::Table;

/// Six cards on 25 cells take 28 of these bits.
const INDEX_BITS: u32 = 30;
/// What a placing gains when its distance rises by 1.
const RISE: u32 = 1 << INDEX_BITS;
const BIT_1_OF_DISTANCE: u32 = INDEX_BITS + 1;

/// The index, and above it the distance modulo 4.
#[derive(Clone, Copy, Default)]
pub struct Placing(u32);

impl Placing {
    #[inline(always)]
    fn index(self) -> usize {
        (self.0 % (1 << INDEX_BITS)) as usize
    }
}

pub struct Direct {
    shape: Shape,
    /// The same distances. Only it can tell a whole one.
    compact: Arc<Compact>,
    /// By home: what a cell counts for in the card's digit.
    place_values: [u32; CAPACITY],
    dominoes: [u8; CAPACITY],
    entries: Table,
}

impl Direct {
    pub fn new(shape: Shape, compact: Arc<Compact>, entries: Table) -> Self {
        let mut place_values = [0; CAPACITY];
        for (digit, home) in (0..).zip(set_bits(compact.homes())) {
            place_values[home] = (shape.cells() as u32).pow(digit);
        }
        Self { shape, compact, place_values, dominoes: dominoes(shape), entries }
    }
}

impl Pdb for Direct {
    type Placing = Placing;
    type Lookup = Placing;
    type Tracker<'a> = Card<'a>;
    const IS_INDIRECT: bool = false;

    fn homes(&self) -> Cells {
        self.compact.homes()
    }

    fn look_up(&self, home_at: &[usize], hole: usize) -> (Placing, u8) {
        let mut index = 0;
        for (cell, &home) in (0..).zip(home_at) {
            index += cell * self.place_values[home];
        }
        let (_, distance) = self.compact.look_up(home_at, hole);
        (Placing((u32::from(distance) << INDEX_BITS) | index), distance)
    }

    fn tracker(&self, home: usize, seen: &Seen) -> Card<'_> {
        // From any cell, a move is the same step in the table. This cell has all four moves.
        let hole = self.shape.width() + 1;
        let stride = |way: Direction| {
            let from = way.source(self.shape, hole).unwrap_or(hole);
            let cells = u32::from(seen[hole]).wrapping_sub(seen[from].into());
            cells.wrapping_mul(self.place_values[home]).wrapping_add(RISE)
        };
        Card {
            entries: self.entries.as_chunks().0,
            strides: from_fn(|mv| stride(Direction::ALL[mv])),
            dominoes: seen.map(|cell| self.dominoes[usize::from(cell)]),
        }
    }
}

pub struct Card<'a> {
    entries: &'a [[u8; 2]],
    /// What each move adds to a placing if the distance rises.
    strides: [u32; MOVES],
    dominoes: [u8; CAPACITY],
}

impl Tracker<Direct> for Card<'_> {
    #[inline(always)]
    fn begin(&self, placing: Placing, CardMove { mv, .. }: CardMove) -> Placing {
        let moved = Placing(placing.0.wrapping_add(self.strides[mv % MOVES]));
        cpu::prefetch(self.entries, moved.index());
        moved
    }

    /// `begin` assumed that the distance rose by 1. The table holds bit 1 of the true distance.
    /// If the two differ, the distance fell by 1, and flipping that bit corrects the placing.
    #[inline(always)]
    fn finish(&self, placing: &mut Placing, hole: usize) -> bool {
        let entries = u32::from(u16::from_le_bytes(self.entries[placing.index()]));
        let stored = (entries >> self.dominoes[hole % CAPACITY]) << BIT_1_OF_DISTANCE;
        let correction = (stored ^ placing.0) & (1 << BIT_1_OF_DISTANCE);
        placing.0 ^= correction;
        correction != 0
    }
}
