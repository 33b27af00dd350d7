//! The plan for a board with a side that is too long for the other solvers. The cards are brought
//! near their homes, lines are taken off by hand until the learned beam can do the rest, and the
//! time that is left goes to shortening that solution.

mod board;
mod gather;
mod lines;
mod proof;

use std::time::{Duration, Instant};

use super::single::solve_without_tables;
use super::upright::{LONGEST_SIDE, backwards};
use super::windows;
use crate::core::grid::Shape;
use crate::core::puzzle::Puzzle;
use crate::core::slide::{Metric, Slide};
use crate::solver::search::{Attempt, WHOLE_SHARE};
use crate::solver::{Limit, Request, Solution, Stopped};
use board::Board;

/// The time for a board that has no limit.
const AMPLE_TIME: Duration = Duration::from_secs(20);
/// The share of the time after which the cards are gathered no further.
const GATHERING_SHARE: f64 = 0.6;
/// The width of the beam that gathers them, for each second of the time limit.
const GATHERING_A_SECOND: usize = 200;
const WIDEST_GATHERING: usize = 4096;
/// The share of the time that is left then for the last corner.
const CORNER_SHARE: f64 = 0.3;
/// A corner is solved whatever the clock says. With less time left, it has only the shorter side.
const TIME_FOR_FULL_CORNER: Duration = Duration::from_millis(600);
const QUICK_CORNER: usize = 4;

pub fn is_large(shape: Shape) -> bool {
    shape.width().max(shape.height()) > LONGEST_SIDE
}

pub fn lower_bound(slide: &Slide) -> u32 {
    proof::tree(&Board::of(slide), slide.params().metric).lower_bound()
}

/// See [`Solvable::is_within`](crate::solver::Solvable::is_within).
pub fn is_within(slide: &Slide, steps: u32, request: &Request) -> Result<bool, Stopped> {
    let mut attempt = Attempt::up_to(steps, request);
    attempt.prove(&*proof::tree(&Board::of(slide), slide.params().metric));
    attempt.verdict()
}

pub fn solve(slide: &Slide, request: &Request) -> Result<Solution<u8>, Stopped> {
    let started = Instant::now();
    let metric = slide.params().metric;
    let board = Board::of(slide);
    let limit = if request.limit == Limit::None { Limit::Time(AMPLE_TIME) } else { request.limit };
    let request = Request { limit, ..*request };

    let mut attempt = Attempt::start(&request);
    let tree = proof::tree(&board, metric);
    if limit == Limit::Proof {
        attempt.prove(&*tree);
    } else {
        attempt.try_to_prove(&*tree);
    }
    if attempt.is_proven() {
        let found = attempt.finish()?;
        return Ok(found.with_moves(proof::single_moves(&found.moves)));
    }

    let lower_bound = attempt.lower_bound();
    let deadline = attempt.deadline(WHOLE_SHARE);
    let (mut work, way_to_corner) = board.toward_hole_last();
    // Near their homes, cards no longer travel in lines.
    if metric == Metric::Single {
        let width = attempt.in_proportion(GATHERING_A_SECOND).clamp(1, WIDEST_GATHERING);
        gather::near_homes(&mut work, width, attempt.deadline(GATHERING_SHARE));
    }
    drop(attempt);

    let side = if deadline.left() < TIME_FOR_FULL_CORNER { QUICK_CORNER } else { LONGEST_SIDE };
    let corner = lines::reduce_to_corner(&mut work, side);
    let limit = Limit::Time(deadline.left().mul_f64(CORNER_SHARE));
    let ending = solve_without_tables(&corner, &Request { limit, progress: &|_| (), ..request })?;
    let moves = [work.moves, ending.moves, backwards(way_to_corner)].concat();
    let moves = windows::shorten(board.shape, metric, board.hole, moves, deadline);
    let length = windows::steps(metric, &moves) as u32;
    Ok(Solution { moves, length, lower_bound, nodes: ending.nodes, time: started.elapsed() })
}
