//! The large layout of a pattern database, which spends memory to save work. The cells of the
//! cards are the digits of the index, so a move is one addition.
//!
//! Each index has 16 entries, one for each of the [`dominoes`] that the hole can be in.

use std::array::from_fn;
use std::sync::Arc;

use super::blocks::{Cells, ROOM, dominoes};
use super::compact::Compact;
use super::pdb::{Mover, Pdb, Seen, Slide};
use crate::core::grid::{Direction, Shape, Way};
use crate::solver::search::{cpu, set_bits};
use crate::solver::tables::Table;

/// Six cards on 25 cells take 28 of them.
const INDEX_BITS: u32 = 30;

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
    place_values: [u32; ROOM],
    dominoes: [u8; ROOM],
    entries: Table,
}

impl Direct {
    pub fn new(shape: Shape, compact: Arc<Compact>, entries: Table) -> Self {
        let mut place_values = [0; ROOM];
        for (digit, home) in (0..).zip(set_bits(compact.homes())) {
            place_values[home] = (shape.cells() as u32).pow(digit);
        }
        Self { shape, compact, place_values, dominoes: dominoes(shape), entries }
    }
}

impl Pdb for Direct {
    type Placing = Placing;
    type Lookup = Placing;
    type Mover<'a> = Card<'a>;
    const IS_INDIRECT: bool = false;

    fn homes(&self) -> Cells {
        self.compact.homes()
    }

    fn look_up(&self, home_at: &[usize], hole: usize) -> (Placing, u8) {
        let index: u32 = (0..).zip(home_at).map(|(cell, &it)| cell * self.place_values[it]).sum();
        let (_, distance) = self.compact.look_up(home_at, hole);
        (Placing(u32::from(distance) << INDEX_BITS | index), distance)
    }

    fn mover(&self, home: usize, seen: &Seen) -> Card<'_> {
        // From any cell, a move is the same step in the table. This one has all four.
        let hole = self.shape.width() + 1;
        let stride = |way: Direction| {
            let from = way.source(self.shape, hole).unwrap_or(hole);
            let cells = u32::from(seen[hole]).wrapping_sub(seen[from].into());
            cells.wrapping_mul(self.place_values[home]).wrapping_add(1 << INDEX_BITS)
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
    strides: [u32; 4],
    dominoes: [u8; ROOM],
}

impl Mover<Direct> for Card<'_> {
    #[inline(always)]
    fn begin(&self, placing: Placing, Slide { mv, .. }: Slide) -> Placing {
        let moved = Placing(placing.0.wrapping_add(self.strides[mv % 4]));
        cpu::prefetch(self.entries, moved.index());
        moved
    }

    /// The top bit is the entry if the distance has risen, and else it is the opposite.
    #[inline(always)]
    fn finish(&self, placing: &mut Placing, hole: usize) -> bool {
        let entries = u32::from(u16::from_le_bytes(self.entries[placing.index()]));
        let wrong = (entries >> self.dominoes[hole % ROOM] << 31 ^ placing.0) & 1 << 31;
        placing.0 ^= wrong;
        wrong != 0
    }
}
