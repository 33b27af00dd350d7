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
/// Roughly the highest cost of a letter, to measure progress by.
const HIGHEST_COST: f64 = 8.0;

/// The letters of one table.
pub struct Group {
    params: RotateParams,
    letters: &'static str,
}

/// For the shape as it is when it is no wider than high. A letter by itself needs no table.
pub fn groups(mut params: RotateParams) -> Vec<Group> {
    if params.shape.width() > params.shape.height() {
        params.shape = params.shape.transposed();
    }
    let split = match params.shape.cells() {
        8 => "ABCDE FGH",
        9 => "ABCDE FGHI",
        10 => "ABCDE FGHIJ",
        12 => "ABCDE FHIKL GJ",
        15 => "ABCDEF JKLMNO GHI",
        16 => "ABCEFG IJKMNO DHLP",
        20 => "ABEF CDGH IJMN KLOP QRST",
        _ => "ABFG DEIJ PQUV STXY CHKL NORW",
    };
    split.split(' ').map(|letters| Group { params, letters }).collect()
}

impl Group {
    /// The cell in which each letter belongs.
    pub fn homes(&self) -> impl Iterator<Item = usize> {
        self.letters.bytes().map(|letter| usize::from(letter - b'A'))
    }

    fn bits_a_letter(&self) -> usize {
        if self.params.shape.cells() <= PROVABLE_CELLS { 4 } else { 5 }
    }

    fn cell(&self, index: usize, slot: usize) -> usize {
        (index >> (self.bits_a_letter() * slot)) % (1 << self.bits_a_letter())
    }

    /// The cost in quarter turns of every placing, by Dijkstra's method, backwards from the goal.
    /// An index is moved in two halves, each by a small table.
    fn costs(&self, report: Report) -> Result<Vec<AtomicU8>, Stopped> {
        let (letters, bits) = (self.letters.len(), self.bits_a_letter());
        let low_letters = letters.div_ceil(2);
        let [lows, highs] = [low_letters, letters - low_letters].map(|it| self.turned_back(it));
        let costs: Vec<AtomicU8> =
            (0..2 * self.bytes()).map(|_| AtomicU8::new(UNREACHED)).collect();
        costs[self.homes().enumerate().map(|(slot, home)| home << (bits * slot)).sum::<usize>()]
            .store(0, Relaxed);

        let (mut cost, mut highest) = (0, 0);
        while cost <= highest {
            report((f64::from(cost) / HIGHEST_COST / letters as f64).min(1.0))?;
            let relax_from = |(costs_here, high): (&[AtomicU8], &Vec<(u32, u8)>)| {
                let mut highest = 0;
                for (_, low) in
                    costs_here.iter().zip(&lows).filter(|(it, _)| it.load(Relaxed) == cost)
                {
                    for (low, high) in low.iter().zip(high) {
                        let entry = &costs[(high.0 << (bits * low_letters) | low.0) as usize];
                        let new = cost + low.1 + high.1;
                        if new < entry.load(Relaxed) {
                            entry.fetch_min(new, Relaxed);
                            highest = highest.max(new);
                        }
                    }
                }
                highest
            };
            highest = costs
                .par_chunks(lows.len())
                .zip(&highs)
                .map(relax_from)
                .reduce(|| highest, u8::max);
            cost += 1;
        }
        Ok(costs)
    }

    /// For each index of so many letters: what each turn, taken back, makes of it, and how many of
    /// its letters move.
    fn turned_back(&self, letters: usize) -> Vec<Vec<(u32, u8)>> {
        let turn_back = |index: usize, cells: [usize; 4]| {
            (0..letters).fold((0, 0), |(before, moved), slot| {
                let cell = self.cell(index, slot);
                let corner = cells.iter().position(|&it| it == cell);
                let cell = corner.map_or(cell, |corner| cells[(corner + 3) % 4]) as u32;
                (before | cell << (self.bits_a_letter() * slot), moved + u8::from(corner.is_some()))
            })
        };
        let of_index = |index| {
            self.params.turns().map(|it| turn_back(index, it.cells(self.params.shape))).collect()
        };
        (0..1 << (self.bits_a_letter() * letters)).map(of_index).collect()
    }
}

impl TableBuilder for Group {
    fn name(&self) -> String {
        let RotateParams { shape, both_ways } = self.params;
        match (self.params == RotateParams::default(), both_ways) {
            (true, _) => format!("rotate-{}", self.letters),
            (_, false) => format!("rotate-{shape}-{}", self.letters),
            (_, true) => format!("rotate-{shape}-both-ways-{}", self.letters),
        }
    }

    fn bytes(&self) -> usize {
        (1 << (self.bits_a_letter() * self.letters.len())) / 2
    }

    fn build(&self, table: &mut [u8], report: Report) -> Result<(), Stopped> {
        let costs = self.costs(report)?;
        let of_home =
            |home| std::array::from_fn(|cell| self.params.shape.distance(cell, home) as u8);
        let steps: Vec<[u8; 32]> = self.homes().map(of_home).collect();
        let entry = |index: usize| match costs[index].load(Relaxed) {
            UNREACHED => 0,
            cost => {
                let manhattan: u8 =
                    (0..).zip(&steps).map(|(slot, steps)| steps[self.cell(index, slot)]).sum();
                ((cost - manhattan) / 2).min(15)
            }
        };
        let pairs = table.par_iter_mut().enumerate();
        pairs.for_each(|(pair, byte)| *byte = entry(2 * pair) | entry(2 * pair + 1) << 4);
        Ok(())
    }
}
