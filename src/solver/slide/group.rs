//! A group of cards, and how its pattern database is built.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError, Weak};

use rayon::prelude::*;

use super::blocks::{Blocks, Cells, divides};
use super::compact::{Compact, Numbering};
use super::orders::{BITS, BYTE_SHUFFLES, Orders, ranks};
use super::upright::{Frame, Mirrors};
use crate::core::grid::Shape;
use crate::core::text::join;
use crate::solver::Stopped;
use crate::solver::search::{cpu, set_bits};
use crate::solver::tables::{self, Report, Table, TableBuilder};

const BYTES_A_WORD: usize = BITS / 8;

/// The cards of one table.
pub struct Group {
    pub shape: Shape,
    hole_home: usize,
    pub homes: Cells,
    numbering: OnceLock<Arc<Numbering>>,
}

impl Group {
    pub fn new(Frame { shape, hole_home }: Frame, homes: Cells) -> Self {
        Self { shape, hole_home, homes, numbering: OnceLock::new() }
    }

    pub fn cards(&self) -> usize {
        self.homes.count_ones() as usize
    }

    /// The mirrors under which the table of `other` serves this group too.
    pub fn mirrors_onto(&self, other: &Self) -> Option<Mirrors> {
        Mirrors::that_keep(self.shape).find(|mirrors| {
            let cell = |cell| mirrors.cell(self.shape, cell);
            set_bits(self.homes).map(|home| 1 << cell(home)).sum::<Cells>() == other.homes
                && (cell(self.hole_home) == other.hole_home || !divides(self.shape, self.homes))
        })
    }

    /// Groups of one size share theirs, which then takes less of the processor's cache.
    fn numbering(&self) -> &Arc<Numbering> {
        type InUse = HashMap<(Shape, usize), Weak<Numbering>>;
        static IN_USE: LazyLock<Mutex<InUse>> = LazyLock::new(Mutex::default);
        self.numbering.get_or_init(|| {
            let (shape, cards) = (self.shape, self.cards());
            let mut in_use = IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
            let known = in_use.entry((shape, cards)).or_default();
            let new = || {
                Arc::new(Numbering {
                    blocks: Blocks::new(shape, cards),
                    orders: Orders::new(cards, shape.width()),
                })
            };
            let numbering = known.upgrade().unwrap_or_else(new);
            *known = Arc::downgrade(&numbering);
            numbering
        })
    }

    fn blocks(&self) -> &Blocks {
        &self.numbering().blocks
    }

    pub fn with_table(&self, bits: Table) -> Compact {
        Compact::new(self.homes, self.goal_block(), Arc::clone(self.numbering()), bits)
    }

    fn goal_block(&self) -> usize {
        self.blocks().number(self.homes, self.hole_home)
    }
}

impl TableBuilder for Group {
    /// The hole's home matters only if it can be in more than one region.
    fn name(&self) -> String {
        let is_told = self.hole_home + 1 < self.shape.cells() && divides(self.shape, self.homes);
        let hole = if is_told { format!("-hole-{}", self.hole_home + 1) } else { String::new() };
        format!(
            "slide-{}-{}{hole}",
            self.shape,
            join(set_bits(self.homes).map(|home| home + 1), "_")
        )
    }

    fn bytes(&self) -> usize {
        self.blocks().count() * Orders::words_for(self.cards()) * BYTES_A_WORD
    }

    /// Breadth-first search on bit sets. Each sweep reads the blocks of one colour and writes
    /// those of the other, so the cores need no locks.
    fn build(&self, table: &mut [u8], report: Report) -> Result<(), Stopped> {
        let Numbering { blocks, orders } = &**self.numbering();
        let words = orders.words();
        let incoming: Vec<Vec<IncomingMove>> = blocks
            .all(self.cards())
            .into_par_iter()
            .map(|block| IncomingMove::all_into(block, blocks))
            .collect();
        let mut memory = tables::zeroed(blocks.count() * words * size_of::<u32>());
        let reached: &mut [u32] = bytemuck::cast_slice_mut(&mut memory);
        let mut tallies = vec![Tally::default(); blocks.count()];
        let goal = self.goal_block();
        reached[goal * words] = 1;
        tallies[goal] = Tally { reached: 1, grew: true };

        let orders_a_block: usize = (1..=self.cards()).product();
        for distance in 1_u32.. {
            let write_even = (goal < blocks.even()) == (distance % 2 == 0);
            let (first_written, first_read) =
                if write_even { (0, blocks.even()) } else { (blocks.even(), 0) };
            let (written, read) = halves(reached, blocks.even() * words, write_even);
            let (written_tallies, read_tallies) = halves(&mut tallies, blocks.even(), write_even);
            let sweep = Sweep { orders, read, read_tallies, first_read, marks: distance & 2 != 0 };
            let entries =
                table[first_written * words * BYTES_A_WORD..].par_chunks_mut(words * BYTES_A_WORD);
            (
                written.par_chunks_mut(words),
                entries,
                &mut *written_tallies,
                &incoming[first_written..],
            )
                .into_par_iter()
                .with_min_len(64)
                .for_each_init(
                    || vec![0; words],
                    |arriving, (reached, entries, tally, incoming)| {
                        let new = match tally.reached < orders_a_block as u32 {
                            true => cpu::with_best_instructions(
                                #[inline(always)]
                                || sweep.grow(incoming, arriving, reached, entries),
                            ),
                            false => 0,
                        };
                        *tally = Tally { reached: tally.reached + new, grew: new > 0 };
                    },
                );
            if !written_tallies.iter().any(|tally| tally.grew) {
                break;
            }
            let done: f64 = tallies.iter().map(|tally| f64::from(tally.reached)).sum();
            report(done / (blocks.count() * orders_a_block) as f64)?;
        }
        Ok(())
    }
}

/// The half to write and the half to read.
fn halves<T>(items: &mut [T], middle: usize, write_first: bool) -> (&mut [T], &[T]) {
    let (first, second) = items.split_at_mut(middle);
    if write_first { (first, second) } else { (second, first) }
}

#[derive(Clone, Copy, Default)]
struct Tally {
    reached: u32,
    /// Whether the block gained any order in its last sweep.
    grew: bool,
}

/// A move that leads into a block.
struct IncomingMove {
    from_block: u32,
    ranks: (u8, u8),
}

impl IncomingMove {
    fn all_into((set, hole): (Cells, usize), blocks: &Blocks) -> Vec<Self> {
        let way_back = |(from, to)| {
            let (here, there) = ranks(set, from, to);
            let from_block = blocks.number(set ^ (1 << from | 1 << to), from) as u32;
            Self { from_block, ranks: (there as u8, here as u8) }
        };
        blocks.moves(set, hole).map(way_back).collect()
    }
}

struct Sweep<'a> {
    orders: &'a Orders,
    read: &'a [u32],
    read_tallies: &'a [Tally],
    first_read: usize,
    /// Whether the entries of this distance are ones.
    marks: bool,
}

impl Sweep<'_> {
    /// Adds to one block the orders that are one move from a reached one. Returns how many are new.
    #[inline(always)]
    fn grow(
        &self,
        incoming: &[IncomingMove],
        arriving: &mut [u32],
        reached: &mut [u32],
        entries: &mut [u8],
    ) -> u32 {
        let shuffles = &*BYTE_SHUFFLES;
        let mut any_open = false;
        for arrival in incoming {
            let block = arrival.from_block as usize - self.first_read;
            if !self.read_tallies[block].grew {
                continue;
            }
            any_open = true;
            let source = &self.read[block * arriving.len()..][..arriving.len()];
            if arrival.ranks.0 == arrival.ranks.1 {
                arriving.iter_mut().zip(source).for_each(|(word, source)| *word |= source);
                continue;
            }
            let word_moves =
                self.orders.word_moves((arrival.ranks.0.into(), arrival.ranks.1.into()));
            for (word_move, word) in word_moves.iter().zip(source) {
                let [low, middle, high] = &shuffles[word_move.shuffle()];
                let [a, b, c, _] = word.to_le_bytes().map(usize::from);
                arriving[word_move.word()] |= low[a] | middle[b] | high[c];
            }
        }
        if !any_open {
            return 0;
        }
        let mut count = 0;
        for (new, reached) in arriving.iter_mut().zip(reached) {
            *new &= !*reached;
            *reached |= *new;
            count += new.count_ones();
        }
        if self.marks && count > 0 {
            for (entries, new) in
                entries.as_chunks_mut::<BYTES_A_WORD>().0.iter_mut().zip(&*arriving)
            {
                entries.iter_mut().zip(new.to_le_bytes()).for_each(|(byte, new)| *byte |= new);
            }
        }
        arriving.fill(0);
        count
    }
}
