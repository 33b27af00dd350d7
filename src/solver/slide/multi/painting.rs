//! A pattern database for the multi-tile metric. The cards are painted in four colours, and it
//! holds the distance of every painted class from the goal's class of rows.
//!
//! Each step changes the axis, and so that distance by exactly 1. An entry is therefore one bit,
//! the distance's second lowest, as in the other databases.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use itertools::Itertools;
use rayon::prelude::*;

use super::lines::{Axis, Turner};
use crate::core::grid::Shape;
use crate::core::text::join;
use crate::solver::Stopped;
use crate::solver::search::{cpu, set_bits};
use crate::solver::slide::upright::Frame;
use crate::solver::tables::{Report, TableBuilder};

pub type Colours = Turner<2, 4>;
const COLOURS: usize = 4;
/// An order's rank is the sum of a term for so many of its first cards, and one for the others.
const LOW_CARDS: usize = 7;
const WORDS_A_TASK: usize = 64;

#[derive(Clone)]
pub struct Painting {
    pub frame: Frame,
    /// By home.
    pub colours: Vec<u8>,
}

impl Painting {
    /// By rows, by columns and by quarters: each colour is a run of cards in one of those orders.
    pub fn all(frame: Frame) -> [Self; 3] {
        let shape = frame.shape;
        let keys: [fn(Shape, usize) -> usize; 3] = [
            |_, home| home,
            Shape::mirror,
            |shape, home| {
                2 * shape.row(home) / shape.height() * 2 + 2 * shape.column(home) / shape.width()
            },
        ];
        keys.map(|key| {
            let mut colours = vec![0; shape.cells()];
            for (rank, home) in (0..shape.cells()).sorted_by_key(|&it| key(shape, it)).enumerate() {
                colours[home] = (rank * COLOURS / shape.cells()) as u8;
            }
            Self { frame, colours }
        })
    }

    fn goal(&self) -> impl Iterator<Item = u8> {
        (0..self.colours.len()).filter(|&it| it != self.frame.hole_home).map(|it| self.colours[it])
    }

    fn counts(&self) -> [usize; COLOURS] {
        std::array::from_fn(|colour| self.goal().filter(|&it| usize::from(it) == colour).count())
    }

    /// The entries of one line of one axis, up to a whole word.
    fn stride(&self) -> usize {
        // The factorial of 15 takes 41 bits, although the number of orders takes only 24.
        let factorial = |count: usize| (1..=count as u64).product::<u64>();
        let alike: u64 = self.counts().map(factorial).iter().product();
        let orders = factorial(self.colours.len() - 1) / alike;
        (orders as usize).next_multiple_of(64)
    }

    pub fn goal_class(&self) -> (u64, usize) {
        (Colours::pack(self.goal()), self.frame.shape.row(self.frame.hole_home))
    }
}

/// Numbers the classes: those of rows first, and each axis line by line.
pub struct Numbering {
    low: Vec<u16>,
    high: Vec<u32>,
    stride: usize,
    rows: usize,
}

impl Numbering {
    pub fn new(painting: &Painting) -> Self {
        let cards = painting.colours.len() - 1;
        let low_cards = cards.min(LOW_CARDS);
        let tally = |bits: usize, cards: usize| {
            (0..cards).map(|it| 1_u32 << (8 * (bits >> (2 * it) & 3))).sum::<u32>()
        };
        let all = u32::from_le_bytes(painting.counts().map(|it| it as u8));
        let mut lows_by_tally = rustc_hash::FxHashMap::<u32, u16>::default();
        let rank_of_low = |bits| {
            let known = lows_by_tally.entry(tally(bits, low_cards)).or_default();
            std::mem::replace(known, *known + 1)
        };
        let low = (0..1 << (2 * low_cards)).map(rank_of_low).collect();
        let high = (0..1 << (2 * (cards - low_cards))).scan(0, |next, bits| {
            let lows = lows_by_tally.get(&all.wrapping_sub(tally(bits, cards - low_cards)));
            Some(std::mem::replace(next, *next + u32::from(*lows.unwrap_or(&0))))
        });
        Self {
            low,
            high: high.collect(),
            stride: painting.stride(),
            rows: painting.frame.shape.height(),
        }
    }

    #[inline(always)]
    fn rank(&self, order: u64) -> usize {
        let order = order as usize;
        self.high[order >> (2 * LOW_CARDS)] as usize
            + usize::from(self.low[order % (1 << (2 * LOW_CARDS))])
    }

    #[inline(always)]
    pub fn entry(&self, order: u64, axis: Axis, line: usize) -> usize {
        (axis * self.rows + line) * self.stride + self.rank(order)
    }

    /// Each order, by its rank.
    fn orders(&self, counts: [usize; COLOURS]) -> Vec<u32> {
        fn extend(order: u32, left: [usize; COLOURS], visit: &mut impl FnMut(u32)) {
            if left == [0; COLOURS] {
                visit(order);
            }
            for colour in (0..COLOURS).filter(|&it| left[it] > 0) {
                let mut left = left;
                left[colour] -= 1;
                extend(order << 2 | colour as u32, left, visit);
            }
        }
        let mut orders = vec![0; self.stride];
        extend(0, counts, &mut |order| orders[self.rank(order.into())] = order);
        orders
    }
}

impl TableBuilder for Painting {
    fn name(&self) -> String {
        format!("multi-{}-{}-{}", self.frame.shape, join(self.goal(), ""), self.goal_class().1)
    }

    fn bytes(&self) -> usize {
        (self.frame.shape.width() + self.frame.shape.height()) * self.stride() / 8
    }

    /// Breadth-first search on bit sets. A sweep marks the neighbours of the newest classes, and
    /// only then sorts out which of those are new.
    fn build(&self, table: &mut [u8], report: Report) -> Result<(), Stopped> {
        let (numbering, turner) = (Numbering::new(self), Colours::new(self.frame.shape));
        let (orders, words) = (numbering.orders(self.counts()), table.len() / 8);
        let marks: Vec<AtomicU64> = (0..words).map(|_| AtomicU64::new(0)).collect();
        let (mut reached, mut newest) = (vec![0_u64; words], vec![0_u64; words]);
        let (order, line) = self.goal_class();
        let goal = numbering.entry(order, 0, line);
        marks[goal / 64].store(1 << (goal % 64), Relaxed);

        let expand = |neighbours: &mut Vec<usize>, (task, newest): (usize, &[u64])| {
            for (word, &bits) in (task * WORDS_A_TASK..).zip(newest).filter(|&(_, &bits)| bits != 0)
            {
                let (block, first) = (64 * word / numbering.stride, 64 * word % numbering.stride);
                let (axis, line) =
                    block.checked_sub(numbering.rows).map_or((0, block), |line| (1, line));
                for order in set_bits(bits).map(|bit| orders[first + bit].into()) {
                    let places = 0..turner.lengths[axis];
                    neighbours.extend(places.map(|it| {
                        numbering.entry(turner.turn(order, axis, line, it), 1 - axis, it)
                    }));
                }
            }
            for (index, &entry) in neighbours.iter().enumerate() {
                neighbours
                    .get(index + 16)
                    .into_iter()
                    .for_each(|ahead| cpu::prefetch(&marks, ahead / 64));
                let (word, bit) = (&marks[entry / 64], 1 << (entry % 64));
                if word.load(Relaxed) & bit == 0 {
                    word.fetch_or(bit, Relaxed);
                }
            }
            neighbours.clear();
        };
        let mut done = 0;
        for distance in 0_u32.. {
            let before = done;
            for (((mark, reached), newest), entries) in
                marks.iter().zip(&mut reached).zip(&mut newest).zip(table.as_chunks_mut().0)
            {
                *newest = mark.load(Relaxed) & !*reached;
                *reached |= *newest;
                *entries = (u64::from_le_bytes(*entries)
                    | if distance & 2 != 0 { *newest } else { 0 })
                .to_le_bytes();
                done += newest.count_ones() as usize;
            }
            if done == before {
                break;
            }
            report(before as f64 / (64 * words) as f64)?;
            newest.par_chunks(WORDS_A_TASK).enumerate().for_each_init(Vec::new, expand);
        }
        Ok(())
    }
}
