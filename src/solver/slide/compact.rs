//! The usual layout of a pattern database, with no bit to spare. An entry is found by the block
//! of the cards' cells and the hole's region, and then by the order of the cards.

use std::array::from_fn;
use std::sync::Arc;

use super::blocks::{Blocks, Cells, ROOM};
use super::orders::{BITS, Order, Orders, ranks};
use super::pdb::{Mover, Pdb, Seen, Slide};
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
    /// First of the site, and then of the entry.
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
    fn entry(&self, block: usize, order: Order) -> usize {
        block * self.orders.words() * BITS + order.offset()
    }
}

pub struct Compact {
    homes: Cells,
    goal_block: usize,
    numbering: Arc<Numbering>,
    bits: Table,
}

#[inline(always)]
fn bit(bits: &[u8], entry: usize) -> u8 {
    bits[entry / 8] >> (entry % 8) & 1
}

impl Compact {
    pub fn new(homes: Cells, goal_block: usize, numbering: Arc<Numbering>, bits: Table) -> Self {
        Self { homes, goal_block, numbering, bits }
    }

    /// The entry for the cards in these `cells` and this `order`.
    #[inline(always)]
    pub fn bit(&self, cells: Cells, order: Order, hole: usize) -> u8 {
        bit(&self.bits, self.numbering.entry(self.numbering.blocks.number(cells, hole), order))
    }

    /// Counts the moves on a way down to the goal. The block's colour and the entry together give
    /// the distance modulo 4, which is enough to tell down from up.
    fn walk_home(&self, cells: Cells, order: Order, mut hole: usize) -> u8 {
        let (blocks, mover) = (&self.numbering.blocks, self.mover(0, &from_fn(|it| it as u8)));
        let is_even = |block| block < blocks.even();
        let odd = is_even(blocks.number(cells, hole)) != is_even(self.goal_block);
        let distance = 0x80 + 2 * self.bit(cells, order, hole) + u8::from(odd);
        let (mut placing, mut moves) = (Placing { cells, order, distance }, 0);
        while placing.order != Order::default()
            || blocks.number(placing.cells, hole) != self.goal_block
        {
            let down = |(from, to)| {
                let mut next = mover.slide(placing, from, to);
                mover.locate(&mut next, from);
                mover.finish(&mut next, from).then_some((next.placing, from))
            };
            let mut all = blocks.moves(placing.cells, hole);
            (placing, hole) = all.find_map(down).expect("a solvable board has a way down");
            moves += 1;
        }
        moves
    }
}

impl Pdb for Compact {
    type Placing = Placing;
    type Lookup = Lookup;
    type Mover<'a> = AnyCard<'a>;
    const IS_INDIRECT: bool = true;

    fn homes(&self) -> Cells {
        self.homes
    }

    fn look_up(&self, home_at: &[usize], hole: usize) -> (Placing, u8) {
        let own = || home_at.iter().enumerate().filter(|&(_, home)| self.homes >> home & 1 == 1);
        let cards: Vec<u8> =
            own().map(|(_, home)| (self.homes & ((1 << home) - 1)).count_ones() as u8).collect();
        let (cells, order) = (own().map(|(cell, _)| 1 << cell).sum(), Order::of(&cards));
        let distance = self.walk_home(cells, order, hole);
        (Placing { cells, order, distance }, distance)
    }

    fn mover(&self, _: usize, &seen: &Seen) -> AnyCard<'_> {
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
        let [from, to] = [from, to].map(|cell| usize::from(self.seen[cell % ROOM]));
        let order = self.numbering.orders.after(placing.order, ranks(placing.cells, from, to));
        let cells = placing.cells ^ (1 << from | 1 << to);
        let index = self.numbering.blocks.site(cells) as u32;
        Lookup { placing: Placing { cells, order, ..placing }, index }
    }
}

impl Mover<Compact> for AnyCard<'_> {
    #[inline(always)]
    fn begin(&self, placing: Placing, Slide { from, to, .. }: Slide) -> Lookup {
        self.slide(placing, from, to)
    }

    #[inline(always)]
    fn locate(&self, Lookup { placing, index }: &mut Lookup, hole: usize) {
        let block = self.numbering.blocks.number_at(*index as usize, self.seen[hole % ROOM].into());
        let entry = self.numbering.entry(block, placing.order);
        cpu::prefetch(self.bits, entry / 8);
        *index = entry as u32;
    }

    #[inline(always)]
    fn finish(&self, Lookup { placing, index }: &mut Lookup, _: usize) -> bool {
        let risen = placing.distance + 1;
        let fell = (risen >> 1 ^ bit(self.bits, *index as usize)) & 1;
        placing.distance = risen - 2 * fell;
        fell == 1
    }
}
