//! One pattern database (PDB): how many moves of their own a group of cards needs to get home.
//!
//! It is zero-aware and 1-bit (Clausecker and Reinefeld 2019). With the hole's region in the index,
//! a move changes that distance by exactly 1. So an entry is one bit, the distance's second lowest,
//! and a search carries the rest along.

use std::sync::Arc;

use super::blocks::{Blocks, Cells};
use super::orders::{BITS, Order, Orders, ranks};
use crate::solver::search::cpu;
use crate::solver::tables::Table;

/// Where a group's cards are.
#[derive(Clone, Copy, Default)]
pub struct Placing {
    cells: Cells,
    order: Order,
    pub distance: u8,
}

/// Gives each placing its entry.
pub struct Numbering {
    pub blocks: Blocks,
    pub orders: Orders,
}

/// A table that is ready for use.
pub struct Pdb {
    pub homes: Cells,
    goal_block: usize,
    numbering: Arc<Numbering>,
    bits: Table,
}

impl Pdb {
    pub fn new(homes: Cells, goal_block: usize, numbering: Arc<Numbering>, bits: Table) -> Self {
        Self { homes, goal_block, numbering, bits }
    }

    /// `home_at` gives the home of the card in each cell.
    pub fn placing(&self, home_at: &[usize], hole: usize) -> Placing {
        let own = || home_at.iter().enumerate().filter(|&(_, home)| self.homes >> home & 1 == 1);
        let order: Vec<u8> =
            own().map(|(_, home)| (self.homes & ((1 << home) - 1)).count_ones() as u8).collect();
        let placing = Placing {
            cells: own().map(|(cell, _)| 1 << cell).sum(),
            order: Order::of(&order),
            distance: 0,
        };
        Placing { distance: self.walk_home(placing, hole), ..placing }
    }

    /// Counts the moves on a way down to the goal. The block's colour and the entry together give
    /// the distance modulo 4, which is enough to tell down from up.
    fn walk_home(&self, mut placing: Placing, mut hole: usize) -> u8 {
        let is_even = |block| block < self.numbering.blocks.even();
        let odd =
            is_even(self.numbering.blocks.number(placing.cells, hole)) != is_even(self.goal_block);
        placing.distance = 0x80 + 2 * self.bit(self.entry(placing, hole)) + u8::from(odd);
        let mut moves = 0;
        while self.entry(placing, hole) != self.goal_block * self.numbering.orders.words() * BITS {
            let mut neighbours =
                self.numbering.blocks.moves(placing.cells, hole).map(|(from, to)| {
                    let (mut next, site) = self.begin_move(placing, from, to);
                    let entry = self.find_entry(&next, site, from);
                    self.end_move(&mut next, entry);
                    (next, from)
                });
            (placing, hole) = neighbours
                .find(|(next, _)| next.distance < placing.distance)
                .expect("a solvable board has a way down");
            moves += 1;
        }
        moves
    }

    fn entry(&self, placing: Placing, hole: usize) -> usize {
        self.find_entry(&placing, self.numbering.blocks.site(placing.cells), hole)
    }

    #[inline(always)]
    fn bit(&self, entry: usize) -> u8 {
        self.bits[entry / 8] >> (entry % 8) & 1
    }

    /// Moves a card. Returns the site for [`Self::find_entry`], and starts to fetch it.
    #[inline(always)]
    pub fn begin_move(&self, placing: Placing, from: usize, to: usize) -> (Placing, usize) {
        let order = self.numbering.orders.after(placing.order, ranks(placing.cells, from, to));
        let cells = placing.cells ^ (1 << from | 1 << to);
        (Placing { cells, order, ..placing }, self.numbering.blocks.site(cells))
    }

    /// Returns the entry for [`Self::end_move`], and starts to fetch it.
    #[inline(always)]
    pub fn find_entry(&self, placing: &Placing, site: usize, hole: usize) -> usize {
        let entry =
            self.numbering.blocks.number_at(site, hole) * self.numbering.orders.words() * BITS
                + placing.order.offset();
        cpu::prefetch(&self.bits, entry / 8);
        entry
    }

    /// Brings the distance up to date, and returns its change.
    #[inline(always)]
    pub fn end_move(&self, placing: &mut Placing, entry: usize) -> i8 {
        let fell = ((placing.distance + 1) >> 1 ^ self.bit(entry)) & 1;
        let change = 1 - 2 * fell as i8;
        placing.distance = placing.distance.wrapping_add_signed(change);
        change
    }
}
