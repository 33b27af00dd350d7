//! Boards so small that one pattern database takes all their cards. That holds the distance of
//! every board, so a shortest solution is read from it without a search.

use std::array::from_fn;
use std::time::Instant;

use super::compact::{AnyCard, Compact, Placing};
use super::partition::Partition;
use super::pdb::{CardMove, Pdb, Tracker};
use super::upright::{MOVES, OFF_BOARD, Upright};
use crate::solver::Solution;

/// No board of up to 9 cells takes more moves.
const LONGEST_SOLUTION: usize = 36;

/// Returns the first shortest solution in the order of the moves, which is the one that IDA* would
/// find. The `partition` must have only one group.
pub fn solve(board: &Upright, partition: &Partition<Compact>) -> Solution<u8> {
    let started = Instant::now();
    let table = partition.pdb(0);
    let homes: Vec<usize> = board.homes.iter().map(|&home| home.into()).collect();
    let hole = board.hole();
    let mut descent = Descent {
        tracker: table.tracker(0, &from_fn(|cell| cell as u8)),
        sources: &partition.sources,
        placing: table.place(&homes, hole),
        hole,
        came_from: None,
    };
    let mut moves = Vec::with_capacity(LONGEST_SOLUTION);
    while !table.is_goal(descent.placing, descent.hole) {
        moves.push(descent.step());
    }
    Solution::shortest(moves, started.elapsed())
}

/// A board on its way down to the goal.
struct Descent<'a> {
    tracker: AnyCard<'a>,
    sources: &'a [[u8; MOVES]],
    placing: Placing,
    hole: usize,
    /// The cell that the hole has just left.
    came_from: Option<usize>,
}

impl Descent<'_> {
    /// Makes the first move that lowers the distance, and returns it.
    fn step(&mut self) -> u8 {
        for (mv, source) in self.sources[self.hole].into_iter().enumerate() {
            let from = usize::from(source);
            if source == OFF_BOARD || self.came_from == Some(from) {
                continue;
            }
            let mut next = self.tracker.begin(self.placing, CardMove { mv, from, to: self.hole });
            self.tracker.locate(&mut next, from);
            let fell = self.tracker.finish(&mut next, from);
            if fell {
                self.placing = next.into();
                self.came_from = Some(self.hole);
                self.hole = from;
                return mv as u8;
            }
        }
        unreachable!("a solvable board has a way down");
    }
}
