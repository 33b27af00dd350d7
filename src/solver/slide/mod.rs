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

use super::tables::{Kind, Listed, Tables};
use super::{LowerBound, ProofTime, Request, Solution, Solvable, Stopped};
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

    fn proof_time(&self) -> ProofTime {
        let cells = self.shape().cells();
        if cells <= PROVABLE_CELLS {
            ProofTime::Minutes
        } else if cells <= PDB_CELLS && self.params().metric == Metric::Single {
            ProofTime::Days
        } else {
            ProofTime::OutOfReach
        }
    }

    fn lower_bound(&SlideParams { shape, metric, .. }: &SlideParams) -> Option<LowerBound<Self>> {
        (shape.cells() > PROVABLE_CELLS).then_some(match metric {
            Metric::Single => LowerBound {
                measure: |board| manhattan::distance(&Upright::of(board)),
                of_a_shuffle: shape.shuffled_distance(),
            },
            Metric::Multi => LowerBound {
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
