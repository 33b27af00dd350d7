//! The usual layout of a pattern database, with no bit to spare. An entry is found by the block
//! of the cards' cells and the hole's region, and then by the order of the cards.

use std::array::from_fn;
use std::sync::Arc;

use super::blocks::{Blocks, CAPACITY, Cells, contains, moved};
use super::one_bit;
use super::orders::{BITS, Order, Orders, Passing};
use super::pdb::{CardMove, Pdb, Seen, Tracker};
use crate::solver::search::cpu;
use crate::solver::tables::Table;

#[derive(Clone, Copy, Default)]
pub struct Placing {
    cells: Cells,
    order: Order,
    distance: u8,
}

#[derive(Clone, Copy, Default)]
pub struct Lookup {
    placing: Placing,
    /// The index of the site, until [`Tracker::locate`] makes it that of the entry.
    index: u32,
}

impl From<Lookup> for Placing {
    #[inline(always)]
    fn from(lookup: Lookup) -> Self {
        lookup.placing
    }
}

/// Gives each placing its entry.
pub struct Numbering {
    pub blocks: Blocks,
    pub orders: Orders,
}

impl Numbering {
    #[inline(always)]
    fn index(&self, block: usize, order: Order) -> usize {
        block * self.orders.words() * BITS + order.offset()
    }
}

pub struct Compact {
    homes: Cells,
    goal_block: usize,
    numbering: Arc<Numbering>,
    bits: Table,
}

impl Compact {
    pub fn new(homes: Cells, goal_block: usize, numbering: Arc<Numbering>, bits: Table) -> Self {
        Self { homes, goal_block, numbering, bits }
    }

    /// The entry for the cards in these `cells` and this `order`.
    #[inline(always)]
    pub fn entry(&self, cells: Cells, order: Order, hole: usize) -> u8 {
        let block = self.numbering.blocks.number(cells, hole);
        one_bit::entry(&self.bits, self.numbering.index(block, order))
    }

    /// The placing of the cards, with only a [stand-in](one_bit::stand_in) for its distance.
    pub fn place(&self, home_at: &[usize], hole: usize) -> Placing {
        let mut cells = 0;
        let mut cards = Vec::with_capacity(home_at.len());
        for (cell, &home) in home_at.iter().enumerate() {
            if contains(self.homes, home) {
                cells |= 1 << cell;
                let lower_homes = self.homes & ((1 << home) - 1);
                cards.push(lower_homes.count_ones() as u8);
            }
        }
        let order = Order::of(&cards);
        let blocks = &self.numbering.blocks;
        let is_even = |block| block < blocks.even();
        let is_odd = is_even(blocks.number(cells, hole)) != is_even(self.goal_block);
        let distance = one_bit::stand_in(self.entry(cells, order, hole), is_odd);
        Placing { cells, order, distance }
    }

    /// Counts the moves on a way down to the goal.
    fn walk_home(&self, mut placing: Placing, mut hole: usize) -> u8 {
        let blocks = &self.numbering.blocks;
        let tracker = self.tracker(0, &from_fn(|cell| cell as u8));
        let stand_in = placing.distance;
        'walk: while !self.is_goal(placing, hole) {
            for (from, to) in blocks.moves(placing.cells, hole) {
                let mut next = tracker.slide(placing, from, to);
                tracker.locate(&mut next, from);
                let fell = tracker.finish(&mut next, from);
                if fell {
                    placing = next.placing;
                    hole = from;
                    continue 'walk;
                }
            }
            unreachable!("a solvable board has a way down");
        }
        stand_in - placing.distance
    }

    pub fn is_goal(&self, placing: Placing, hole: usize) -> bool {
        placing.order == Order::default()
            && self.numbering.blocks.number(placing.cells, hole) == self.goal_block
    }
}

impl Pdb for Compact {
    type Placing = Placing;
    type Lookup = Lookup;
    type Tracker<'a> = AnyCard<'a>;
    const IS_INDIRECT: bool = true;

    fn homes(&self) -> Cells {
        self.homes
    }

    fn look_up(&self, home_at: &[usize], hole: usize) -> (Placing, u8) {
        let placing = self.place(home_at, hole);
        let distance = self.walk_home(placing, hole);
        (Placing { distance, ..placing }, distance)
    }

    fn tracker(&self, _: usize, &seen: &Seen) -> AnyCard<'_> {
        AnyCard { numbering: &self.numbering, bits: &self.bits, seen }
    }
}

/// Here a card is known by its cell, so all of a group move alike.
pub struct AnyCard<'a> {
    numbering: &'a Numbering,
    bits: &'a [u8],
    seen: Seen,
}

impl AnyCard<'_> {
    #[inline(always)]
    fn slide(&self, placing: Placing, from: usize, to: usize) -> Lookup {
        let [from, to] = [from, to].map(|cell| usize::from(self.seen[cell % CAPACITY]));
        let order =
            self.numbering.orders.after(placing.order, Passing::new(placing.cells, from, to));
        let cells = moved(placing.cells, from, to);
        let index = self.numbering.blocks.site(cells) as u32;
        Lookup { placing: Placing { cells, order, ..placing }, index }
    }
}

impl Tracker<Compact> for AnyCard<'_> {
    #[inline(always)]
    fn begin(&self, placing: Placing, CardMove { from, to, .. }: CardMove) -> Lookup {
        self.slide(placing, from, to)
    }

    #[inline(always)]
    fn locate(&self, Lookup { placing, index }: &mut Lookup, hole: usize) {
        let site = *index as usize;
        let block = self.numbering.blocks.number_at(site, self.seen[hole % CAPACITY].into());
        let entry = self.numbering.index(block, placing.order);
        cpu::prefetch(self.bits, entry / 8);
        *index = entry as u32;
    }

    #[inline(always)]
    fn finish(&self, Lookup { placing, index }: &mut Lookup, _: usize) -> bool {
        one_bit::follow(&mut placing.distance, one_bit::entry(self.bits, *index as usize))
    }
}
