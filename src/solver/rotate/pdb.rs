//! Rotate's additive pattern databases (Korf and Felner 2002), by cost splitting.
//!
//! A turn takes four letters one cell each, so each letter is charged a quarter of it, and the
//! costs of separate groups of letters add up. An entry is four bits: half of what its group costs
//! beyond its Manhattan distance. Its index is the cell of each letter, four or five bits apiece.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use rayon::prelude::*;

use super::PROVABLE_CELLS;
use crate::core::rotate::RotateParams;
use crate::solver::Stopped;
use crate::solver::tables::{Report, TableBuilder};

const UNREACHED: u8 = u8::MAX;
const HIGHEST_ENTRY: u8 = 15;
/// Roughly the highest cost of a letter, to measure progress by.
const HIGHEST_COST: f64 = 8.0;

/// The letters of one table.
pub struct Group {
    params: RotateParams,
    letters: &'static str,
}

/// What taking a turn back makes of some letters of an index.
#[derive(Clone, Copy)]
struct TurnedBack {
    index: u32,
    /// How many of the letters move, which is what the turn costs them.
    moved: u8,
}

/// The groups for the shape as it is when it is no wider than high. A letter by itself needs no
/// table.
pub fn groups(mut params: RotateParams) -> Vec<Group> {
    if params.shape.width() > params.shape.height() {
        params.shape = params.shape.transposed();
    }
    let partition = match params.shape.cells() {
        8 => "ABCDE FGH",
        9 => "ABCDE FGHI",
        10 => "ABCDE FGHIJ",
        12 => "ABCDE FHIKL GJ",
        15 => "ABCDEF JKLMNO GHI",
        16 => "ABCEFG IJKMNO DHLP",
        20 => "ABEF CDGH IJMN KLOP QRST",
        _ => "ABFG DEIJ PQUV STXY CHKL NORW",
    };
    partition.split(' ').map(|letters| Group { params, letters }).collect()
}

impl Group {
    /// The cell in which each letter belongs.
    pub fn homes(&self) -> impl Iterator<Item = usize> {
        self.letters.bytes().map(|letter| usize::from(letter - b'A'))
    }

    fn bits_a_letter(&self) -> usize {
        if self.params.shape.cells() <= PROVABLE_CELLS { 4 } else { 5 }
    }

    /// The cell that `index` gives to the letter in `slot`.
    fn cell(&self, index: usize, slot: usize) -> usize {
        (index >> (self.bits_a_letter() * slot)) % (1 << self.bits_a_letter())
    }

    fn goal_index(&self) -> usize {
        self.homes().enumerate().map(|(slot, home)| home << (self.bits_a_letter() * slot)).sum()
    }

    /// The cost in quarter turns of every placing, by Dijkstra's method, backwards from the goal.
    /// An index is moved in two halves, each by a small table.
    fn costs(&self, report: Report) -> Result<Vec<AtomicU8>, Stopped> {
        let letters = self.letters.len();
        let low_letters = letters.div_ceil(2);
        let low_bits = self.bits_a_letter() * low_letters;
        let lows = self.all_turned_back(low_letters);
        let highs = self.all_turned_back(letters - low_letters);
        let costs: Vec<_> = (0..2 * self.bytes()).map(|_| AtomicU8::new(UNREACHED)).collect();
        costs[self.goal_index()].store(0, Relaxed);

        let mut cost = 0;
        let mut highest = 0;
        while cost <= highest {
            report((f64::from(cost) / HIGHEST_COST / letters as f64).min(1.0))?;
            // A row has the placings that share their high half. This returns the highest cost
            // that it gives out.
            let relax_row = |(row, high_turns): (&[AtomicU8], &Vec<TurnedBack>)| {
                let mut highest = 0;
                for (placing, low_turns) in row.iter().zip(&lows) {
                    if placing.load(Relaxed) != cost {
                        continue;
                    }
                    for (low, high) in low_turns.iter().zip(high_turns) {
                        let before = &costs[((high.index << low_bits) | low.index) as usize];
                        let through_here = cost + low.moved + high.moved;
                        if through_here < before.load(Relaxed) {
                            before.fetch_min(through_here, Relaxed);
                            highest = highest.max(through_here);
                        }
                    }
                }
                highest
            };
            let rows = costs.par_chunks(lows.len()).zip(&highs);
            highest = rows.map(relax_row).reduce(|| highest, u8::max);
            cost += 1;
        }
        Ok(costs)
    }

    /// By each index of so many `letters`, and then by turn.
    fn all_turned_back(&self, letters: usize) -> Vec<Vec<TurnedBack>> {
        let blocks: Vec<_> =
            self.params.turns().map(|turn| turn.cells(self.params.shape)).collect();
        let of_index =
            |index| blocks.iter().map(|block| self.turned_back(index, letters, block)).collect();
        (0..1 << (self.bits_a_letter() * letters)).map(of_index).collect()
    }

    fn turned_back(&self, index: usize, letters: usize, block: &[usize; 4]) -> TurnedBack {
        let mut before = TurnedBack { index: 0, moved: 0 };
        for slot in 0..letters {
            let mut cell = self.cell(index, slot);
            if let Some(corner) = block.iter().position(|&in_block| in_block == cell) {
                cell = block[(corner + 3) % 4];
                before.moved += 1;
            }
            before.index |= (cell as u32) << (self.bits_a_letter() * slot);
        }
        before
    }
}

impl TableBuilder for Group {
    fn name(&self) -> String {
        let RotateParams { shape, both_ways } = self.params;
        if self.params == RotateParams::default() {
            format!("rotate-{}", self.letters)
        } else if both_ways {
            format!("rotate-{shape}-both-ways-{}", self.letters)
        } else {
            format!("rotate-{shape}-{}", self.letters)
        }
    }

    fn bytes(&self) -> usize {
        (1 << (self.bits_a_letter() * self.letters.len())) / 2
    }

    fn build(&self, table: &mut [u8], report: Report) -> Result<(), Stopped> {
        let costs = self.costs(report)?;
        let distances_from =
            |home| std::array::from_fn(|cell| self.params.shape.distance(cell, home) as u8);
        let distances_by_slot: Vec<[u8; 32]> = self.homes().map(distances_from).collect();
        let entry = |index: usize| {
            let cost = costs[index].load(Relaxed);
            if cost == UNREACHED {
                return 0;
            }
            let mut manhattan = 0;
            for (slot, distances) in distances_by_slot.iter().enumerate() {
                manhattan += distances[self.cell(index, slot)];
            }
            ((cost - manhattan) / 2).min(HIGHEST_ENTRY)
        };
        table.par_iter_mut().enumerate().for_each(|(pair, byte)| {
            *byte = entry(2 * pair) | (entry(2 * pair + 1) << 4);
        });
        Ok(())
    }
}
