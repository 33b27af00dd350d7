//! Rotate's additive pattern databases (Korf and Felner 2002), by cost splitting.
//!
//! A turn takes four letters one cell each, so each letter is charged a quarter of it, and the
//! costs of separate groups of letters add up. An entry is four bits: half of what its group costs
//! beyond its Manhattan distance. Its index is the cell of each letter, four bits apiece.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use rayon::prelude::*;

use super::{CELLS_OF_TURN, TURNS, nibble};
use crate::core::grid::Shape;
use crate::solver::tables::TableBuilder;

pub const GROUPS: [Group; 3] = [Group("ABCEFG"), Group("IJKMNO"), Group("DHLP")];
/// An index is moved in two halves, each by a small table.
const HALF_BITS: usize = 12;
const UNREACHED: u8 = u8::MAX;
/// Roughly the highest cost in a table, to measure progress by.
const HIGHEST_COST: f64 = 48.0;

/// The letters of one table.
#[derive(Clone, Copy)]
pub struct Group(&'static str);

impl Group {
    /// The cell in which each letter belongs.
    pub fn homes(self) -> impl Iterator<Item = usize> {
        self.0.bytes().map(|letter| usize::from(letter - b'A'))
    }

    fn entries(self) -> usize {
        1 << (4 * self.0.len())
    }

    /// The cost in quarter turns of every placing, by Dijkstra's method, backwards from the goal.
    fn costs(self, report: &(dyn Fn(f64) + Sync)) -> Vec<AtomicU8> {
        let halves = Self::turn_back_halves(self.0.len());
        let costs: Vec<AtomicU8> = (0..self.entries()).map(|_| AtomicU8::new(UNREACHED)).collect();
        costs[self.homes().enumerate().map(|(slot, home)| home << (4 * slot)).sum::<usize>()]
            .store(0, Relaxed);
        let (mut cost, mut highest) = (0, 0);
        while cost <= highest {
            report((f64::from(cost) / HIGHEST_COST).min(1.0));
            let relax_from = |(high, costs_here): (usize, &[AtomicU8])| {
                let mut highest = 0;
                for (low, _) in
                    costs_here.iter().enumerate().filter(|(_, it)| it.load(Relaxed) == cost)
                {
                    for (low, high) in halves[0][low].iter().zip(&halves[1][high]) {
                        let (entry, new) =
                            (&costs[(high.0 << HALF_BITS | low.0) as usize], cost + low.1 + high.1);
                        if new < entry.load(Relaxed) {
                            entry.fetch_min(new, Relaxed);
                            highest = highest.max(new);
                        }
                    }
                }
                highest
            };
            highest = costs
                .par_chunks(1 << HALF_BITS)
                .enumerate()
                .map(relax_from)
                .reduce(|| highest, u8::max);
            cost += 1;
        }
        costs
    }

    /// For the low and the high half of an index: what each turn, taken back, makes of it, and
    /// how many of its letters move.
    fn turn_back_halves(letters: usize) -> [Vec<[(u32, u8); TURNS]>; 2] {
        let turn_back = |half: u64, letters: usize, cells: [usize; 4]| {
            (0..letters).fold((0, 0), |(index, moved), slot| {
                let cell = nibble(half, slot);
                let corner = cells.iter().position(|&it| it == cell);
                let before = corner.map_or(cell, |corner| cells[(corner + 3) % 4]);
                (index | (before as u32) << (4 * slot), moved + u8::from(corner.is_some()))
            })
        };
        [HALF_BITS / 4, letters - HALF_BITS / 4].map(|letters| {
            let halves = 0..1 << (4 * letters);
            halves.map(|half| CELLS_OF_TURN.map(|cells| turn_back(half, letters, cells))).collect()
        })
    }
}

impl TableBuilder for Group {
    fn name(&self) -> String {
        format!("rotate-{}", self.0)
    }

    fn bytes(&self) -> usize {
        self.entries() / 2
    }

    fn build(&self, table: &mut [u8], report: &(dyn Fn(f64) + Sync)) {
        let costs = self.costs(report);
        let steps: Vec<[u8; 16]> = self
            .homes()
            .map(|home| std::array::from_fn(|cell| Shape::CLASSIC.distance(cell, home) as u8))
            .collect();
        let entry = |index: usize| match costs[index].load(Relaxed) {
            UNREACHED => 0,
            cost => {
                let manhattan: u8 =
                    (0..).zip(&steps).map(|(slot, steps)| steps[nibble(index as u64, slot)]).sum();
                ((cost - manhattan) / 2).min(15)
            }
        };
        let pairs = table.par_iter_mut().enumerate();
        pairs.for_each(|(pair, byte)| *byte = entry(2 * pair) | entry(2 * pair + 1) << 4);
    }
}
