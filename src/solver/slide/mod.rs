//! The slider's solvers. Up to 16 cells, IDA* on pattern databases proves a shortest solution. Up
//! to 25, a beam runs on such tables. Larger boards get a beam with a learned ranking, and beyond
//! 10x10 that does only a part of the work.

mod additive;
mod blocks;
mod by_hand;
mod compact;
mod databases;
mod direct;
mod ends;
mod group;
mod groupings;
mod guided;
mod large;
mod learned;
mod manhattan;
mod multi;
mod one_bit;
mod orders;
mod partition;
mod pdb;
mod single;
mod small;
mod spread;
mod stretch;
mod sweeps;
mod upright;
mod windows;

use super::search::{Attempt, WHOLE_SHARE};
use super::tables::{Listed, Tables, Tier};
use super::{LowerBound, ProofTime, Request, Solution, Solvable, Stopped};
use crate::core::grid::{Direction, Way};
use crate::core::puzzle::Puzzle;
use crate::core::slide::{Metric, Slide, SlideParams};
use groupings::Large;
use upright::{Tray, Upright};

/// The most cells for which a proof can be expected.
const PROVABLE_CELLS: usize = 16;
/// The most cells for which there are pattern databases.
const PDB_CELLS: usize = 25;

impl Solvable for Slide {
    fn solve(&self, request: &Request) -> Result<Solution<Direction>, Stopped> {
        if large::is_large(self.shape()) {
            return Ok(large::solve(self, request)?.map(|&mv| Direction::ALL[usize::from(mv)]));
        }
        let board = Upright::of(self);
        let solve = match self.params().metric {
            Metric::Single => single::solve,
            Metric::Multi => multi::solve,
        };
        Ok(solve(&board, request)?.map(|&mv| board.original(mv)))
    }

    fn is_within(&self, steps: u32, request: &Request) -> Result<bool, Stopped> {
        if large::is_large(self.shape()) {
            return large::is_within(self, steps, request);
        }
        let board = Upright::of(self);
        match self.params().metric {
            Metric::Single => single::is_within(&board, steps, request),
            Metric::Multi => multi::is_within(&board, steps, request),
        }
    }

    fn shorten(&self, moves: Vec<Direction>, request: &Request) -> Vec<Direction> {
        let deadline = Attempt::start(request).deadline(WHOLE_SHARE);
        let moves = moves.into_iter().map(|way| way as u8).collect();
        let metric = self.params().metric;
        let shorter = windows::shorten(self.shape(), metric, self.hole(), moves, deadline);
        shorter.into_iter().map(|mv| Direction::ALL[usize::from(mv)]).collect()
    }

    fn candidate_moves(&self) -> Vec<Direction> {
        Direction::ALL.to_vec()
    }

    fn proof_time(&self) -> ProofTime {
        let cells = self.shape().cells();
        if large::is_large(self.shape()) {
            ProofTime::OutOfReach
        } else if cells <= PROVABLE_CELLS {
            ProofTime::Minutes
        } else if cells <= PDB_CELLS && self.params().metric == Metric::Single {
            ProofTime::Days
        } else {
            ProofTime::OutOfReach
        }
    }

    fn lower_bound(&SlideParams { shape, metric, .. }: &SlideParams) -> Option<LowerBound<Self>> {
        if shape.cells() <= PROVABLE_CELLS {
            return None;
        }
        let longest_slide = shape.width().max(shape.height()) as u32 - 1;
        let mut bound = match metric {
            Metric::Single => LowerBound {
                measure: |board| manhattan::distance(&Upright::of(board)),
                of_a_shuffle: shape.shuffled_distance(),
            },
            Metric::Multi => LowerBound {
                measure: |board| multi::lower_bound(&Upright::of(board)),
                of_a_shuffle: shape.shuffled_distance() / longest_slide,
            },
        };
        if large::is_large(shape) {
            bound.measure = large::lower_bound;
        }
        Some(bound)
    }

    fn catalogue() -> Vec<Listed> {
        let with_tables = Tray::all().into_iter().filter(|tray| tray.shape.cells() <= PDB_CELLS);
        with_tables.flat_map(tables_of).collect()
    }

    fn tip(&self, tables: &Tables) -> Option<&'static str> {
        if self.params().metric != Metric::Single || large::is_large(self.shape()) {
            return None;
        }
        match groupings::large(Upright::of(self).tray)? {
            Large::Groups(groups) if !tables.has_files(&groups) => {
                Some("`puzzles tables build --large` makes hard boards much faster.")
            }
            Large::Direct(_) if !tables.has_files(&ends::spreads(self.shape())) => {
                Some("`puzzles tables build --large --size 5x5` makes proofs faster.")
            }
            Large::Groups(_) | Large::Direct(_) => None,
        }
    }
}

fn tables_of(tray: Tray) -> Vec<Listed> {
    let shape = tray.shape;
    let goals = if tray == Tray::with_hole_last(shape) { "" } else { ", other goals" };
    let purpose = format!("slide {shape}{goals}");
    let mut tables = if tray == groupings::CLASSIC {
        Listed::all(Tier::Usual, &purpose, groupings::usual(tray))
    } else if ends::has_tables(shape) && tray == Tray::with_hole_last(shape) {
        let groups = groupings::usual(tray).into_iter().chain(ends::groups(shape));
        Listed::all(Tier::Proofs(shape), &purpose, groups.collect())
    } else {
        Listed::all(Tier::Variant, &purpose, groupings::usual(tray))
    };
    if let Some(large) = groupings::large(tray) {
        let purpose = format!("{purpose}, hard boards");
        tables.extend(match large {
            Large::Groups(groups) => Listed::all(Tier::Large(shape), &purpose, groups),
            Large::Direct(_) => Listed::all(Tier::Large(shape), &purpose, ends::spreads(shape)),
        });
    }
    let purpose = format!("{purpose}, metric multi");
    tables.extend(Listed::all(Tier::Variant, &purpose, multi::paintings(tray)));
    tables
}
