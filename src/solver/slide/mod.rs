//! The slider's solvers. Up to 16 cells, IDA* on pattern databases proves a shortest solution. Up
//! to 25, a beam runs on such tables. Larger boards get a beam with a learned ranking.

mod additive;
mod blocks;
mod by_hand;
mod compact;
mod databases;
mod direct;
mod group;
mod groupings;
mod guided;
mod learned;
mod manhattan;
mod multi;
mod orders;
mod pdb;
mod single;
mod split;
mod spread;
mod stretch;
mod upright;

use std::time::Duration;

use super::solvable::{LARGE_BOARD_TIME_LIMIT, USUAL_TIME_LIMIT};
use super::tables::{Kind, Listed, Tables};
use super::{Request, Solution, Solvable, Stopped, Yardstick};
use crate::core::grid::Direction;
use crate::core::puzzle::Puzzle;
use crate::core::slide::{Metric, Slide, SlideParams};
use groupings::Large;
use upright::{Frame, Upright};

/// The most cells for which a proof can be expected.
const PROVABLE_CELLS: usize = 16;
/// The most cells for which there are pattern databases.
const PDB_CELLS: usize = 25;

impl Solvable for Slide {
    fn solve(&self, request: &Request) -> Result<Solution<Direction>, Stopped> {
        let board = Upright::of(self);
        let solve = match self.params().metric {
            Metric::Single => single::solve,
            Metric::Multi => multi::solve,
        };
        Ok(solve(&board, request)?.map(|mv| board.original(mv)))
    }

    fn usual_time_limit(&self) -> Duration {
        if self.shape().cells() > PROVABLE_CELLS {
            LARGE_BOARD_TIME_LIMIT
        } else {
            USUAL_TIME_LIMIT
        }
    }

    fn proof_is_in_reach(&self) -> bool {
        self.shape().cells()
            <= if self.params().metric == Metric::Single { PDB_CELLS } else { PROVABLE_CELLS }
    }

    fn yardstick(&SlideParams { shape, metric, .. }: &SlideParams) -> Option<Yardstick<Self>> {
        (shape.cells() > PROVABLE_CELLS).then_some(match metric {
            Metric::Single => Yardstick {
                measure: |board| manhattan::distance(&Upright::of(board)),
                of_a_shuffle: shape.shuffled_distance(),
            },
            Metric::Multi => Yardstick {
                measure: |board| multi::lower_bound(&Upright::of(board)),
                of_a_shuffle: shape.shuffled_distance()
                    / (shape.width().max(shape.height()) as u32 - 1),
            },
        })
    }

    fn catalogue() -> Vec<Listed> {
        let of_frame = |frame: Frame| {
            let shape = frame.shape;
            let kind = if frame == groupings::CLASSIC { Kind::Usual } else { Kind::Variant };
            let goal = if frame == Frame::with_hole_last(shape) { "" } else { ", other goals" };
            let name = format!("slide {shape}{goal}");
            let hard = format!("{name}, hard boards");
            [
                Listed::all(kind, &name, groupings::usual(frame)),
                match groupings::large(frame) {
                    Some(Large::Groups(groups)) => Listed::all(Kind::Large(shape), &hard, groups),
                    Some(Large::Direct(spreads)) => Listed::all(Kind::Large(shape), &hard, spreads),
                    None => Vec::new(),
                },
                Listed::all(
                    Kind::Variant,
                    &format!("{name}, metric multi"),
                    multi::paintings(frame),
                ),
            ]
        };
        Frame::all()
            .filter(|it| it.shape.cells() <= PDB_CELLS)
            .flat_map(of_frame)
            .flatten()
            .collect()
    }

    fn tip(&self, tables: &Tables) -> Option<&'static str> {
        let (frame, metric) = (Upright::of(self).frame, self.params().metric);
        let (is_built, tip) = match groupings::large(frame)? {
            Large::Groups(groups) => (
                tables.has_files(&groups),
                "`puzzles tables build --large` makes hard boards much faster.",
            ),
            Large::Direct(spreads) => (
                tables.has_files(&spreads),
                "`puzzles tables build --large --size 5x5` makes proofs faster.",
            ),
        };
        (metric == Metric::Single && !is_built).then_some(tip)
    }
}
