//! Builds a pattern database, by breadth-first search on bit sets.
//!
//! Each *sweep* finds the placings of one distance. It reads the blocks of one colour and writes
//! those of the other, so the cores need no locks.

use rayon::prelude::*;

use super::blocks::{Block, Blocks, moved};
use super::compact::Numbering;
use super::one_bit;
use super::orders::{BITS, BYTE_SHUFFLES, Orders, Passing};
use crate::solver::Stopped;
use crate::solver::search::cpu;
use crate::solver::tables::{self, Report};

pub const BYTES_A_WORD: usize = BITS / 8;
const BLOCKS_A_TASK: usize = 64;

/// Fills the `table` of a group of so many `cards`, whose goal is the first order of a block.
pub fn fill(
    table: &mut [u8],
    Numbering { blocks, orders }: &Numbering,
    cards: usize,
    goal_block: usize,
    report: Report,
) -> Result<(), Stopped> {
    let words = orders.words();
    let orders_a_block: u32 = (1..=cards as u32).product();
    let moves_into = |block| IncomingMove::all_into(block, blocks);
    let incoming: Vec<_> = blocks.all(cards).into_par_iter().map(moves_into).collect();
    let mut memory = tables::zeroed(blocks.count() * words * size_of::<u32>());
    let reached: &mut [u32] = bytemuck::cast_slice_mut(&mut memory);
    let mut tallies = vec![Tally::default(); blocks.count()];
    reached[goal_block * words] = 1;
    tallies[goal_block] = Tally { reached: 1, grew: true };

    for distance in 1_u32.. {
        let writes_even = (goal_block < blocks.even()) == (distance % 2 == 0);
        let first_written = if writes_even { 0 } else { blocks.even() };
        let (written, read) = halves(reached, blocks.even() * words, writes_even);
        let (written_tallies, read_tallies) = halves(&mut tallies, blocks.even(), writes_even);
        let sweep = Sweep {
            orders,
            orders_a_block,
            read,
            read_tallies,
            first_read: if writes_even { blocks.even() } else { 0 },
            sets_entries: one_bit::is_set_for(distance),
        };
        let entries = &mut table[first_written * words * BYTES_A_WORD..];
        sweep.run(&incoming[first_written..], written, entries, written_tallies);
        if !written_tallies.iter().any(|tally| tally.grew) {
            break;
        }
        let done: f64 = tallies.iter().map(|tally| f64::from(tally.reached)).sum();
        report(done / (blocks.count() as f64 * f64::from(orders_a_block)))?;
    }
    Ok(())
}

/// The half to write and the half to read.
fn halves<T>(items: &mut [T], middle: usize, writes_first: bool) -> (&mut [T], &[T]) {
    let (first, second) = items.split_at_mut(middle);
    if writes_first { (first, second) } else { (second, first) }
}

/// How far the search has come in one block.
#[derive(Clone, Copy, Default)]
struct Tally {
    reached: u32,
    /// Whether the block gained any order in its last sweep.
    grew: bool,
}

/// A move that leads into a block. There are millions, so its numbers are narrow.
struct IncomingMove {
    from_block: u32,
    from_rank: u8,
    to_rank: u8,
}

impl IncomingMove {
    /// Each move into a block takes back one that leads out of it.
    fn all_into(Block { set, hole }: Block, blocks: &Blocks) -> Vec<Self> {
        let way_back = |(from, to)| {
            let way_out = Passing::new(set, from, to);
            let from_block = blocks.number(moved(set, from, to), from) as u32;
            Self { from_block, from_rank: way_out.to as u8, to_rank: way_out.from as u8 }
        };
        blocks.moves(set, hole).map(way_back).collect()
    }
}

struct Sweep<'a> {
    orders: &'a Orders,
    orders_a_block: u32,
    /// The orders reached in the blocks of the other colour, which begin at block `first_read`.
    read: &'a [u32],
    read_tallies: &'a [Tally],
    first_read: usize,
    /// Whether the entries of this distance are ones.
    sets_entries: bool,
}

impl Sweep<'_> {
    /// Grows all blocks of one colour. Each slice begins at the first of them.
    fn run(
        &self,
        incoming: &[Vec<IncomingMove>],
        reached: &mut [u32],
        entries: &mut [u8],
        tallies: &mut [Tally],
    ) {
        let words = self.orders.words();
        let reached = reached.par_chunks_mut(words);
        let entries = entries.par_chunks_mut(words * BYTES_A_WORD);
        let blocks = (incoming, reached, entries, tallies).into_par_iter();
        blocks.with_min_len(BLOCKS_A_TASK).for_each_init(
            || vec![0; words],
            |arriving, (incoming, reached, entries, tally)| {
                let mut new = 0;
                if tally.reached < self.orders_a_block {
                    new = cpu::with_best_instructions(
                        #[inline(always)]
                        || self.grow(incoming, arriving, reached, entries),
                    );
                }
                *tally = Tally { reached: tally.reached + new, grew: new > 0 };
            },
        );
    }

    /// Adds to one block the orders that are one move from a reached one. Returns how many are new.
    /// `arriving` is room to work in, and holds zeros before and after.
    #[inline(always)]
    fn grow(
        &self,
        incoming: &[IncomingMove],
        arriving: &mut [u32],
        reached: &mut [u32],
        entries: &mut [u8],
    ) -> u32 {
        let mut has_arrivals = false;
        for mv in incoming {
            let block = mv.from_block as usize - self.first_read;
            if self.read_tallies[block].grew {
                let source = &self.read[block * arriving.len()..][..arriving.len()];
                self.carry_over(mv, source, arriving);
                has_arrivals = true;
            }
        }
        if !has_arrivals {
            return 0;
        }
        let mut count = 0;
        for (new, reached) in arriving.iter_mut().zip(reached) {
            *new &= !*reached;
            *reached |= *new;
            count += new.count_ones();
        }
        if self.sets_entries && count > 0 {
            let (words, _) = entries.as_chunks_mut::<BYTES_A_WORD>();
            for (word, new) in words.iter_mut().zip(&*arriving) {
                for (byte, new) in word.iter_mut().zip(new.to_le_bytes()) {
                    *byte |= new;
                }
            }
        }
        arriving.fill(0);
        count
    }

    /// Adds to `arriving` what a move makes of the orders in `source`.
    #[inline(always)]
    fn carry_over(&self, mv: &IncomingMove, source: &[u32], arriving: &mut [u32]) {
        if mv.from_rank == mv.to_rank {
            for (word, source) in arriving.iter_mut().zip(source) {
                *word |= source;
            }
            return;
        }
        let shuffles = &*BYTE_SHUFFLES;
        let passing = Passing { from: mv.from_rank.into(), to: mv.to_rank.into() };
        for (word_move, word) in self.orders.word_moves(passing).iter().zip(source) {
            let [of_low, of_middle, of_high] = &shuffles[word_move.shuffle()];
            let [low, middle, high, _] = word.to_le_bytes().map(usize::from);
            arriving[word_move.word()] |= of_low[low] | of_middle[middle] | of_high[high];
        }
    }
}
