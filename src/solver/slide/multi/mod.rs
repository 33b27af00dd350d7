//! The multi-tile metric, in which a slide of several cards in a line counts 1. One slide moves
//! cards of several groups, so additive databases do not add up here.

mod lines;
mod numbering;
mod painted;
mod painting;
mod plain;

use std::time::{Duration, Instant};

use super::upright::{Tray, Upright};
use super::{PROVABLE_CELLS, single};
use crate::core::grid::Direction;
use crate::solver::search::{Attempt, ProofTree, WHOLE_SHARE};
use crate::solver::{Limit, Request, Solution, Stopped};
use painted::Painted;
use painting::Painting;
use plain::Plain;

/// The time for the other metric's solver, where there is no time limit to share.
const TIME_FOR_FALLBACK: Duration = Duration::from_secs(2);

/// The tables that boards of this tray need.
pub fn paintings(tray: Tray) -> Vec<Painting> {
    if tray.shape.cells() > PROVABLE_CELLS {
        return Vec::new();
    }
    [Painting::all(tray), Painting::all(tray.transposed())].concat()
}

pub fn lower_bound(board: &Upright) -> u32 {
    Plain::rooted(board).lower_bound()
}

pub fn solve(board: &Upright, request: &Request) -> Result<Solution<u8>, Stopped> {
    let tree = load_tree(board, request)?;
    let started = Instant::now();
    let mut attempt = Attempt::resume(request, || board.subject("slide-multi"));
    if uses_tables(board) || request.limit == Limit::Proof {
        attempt.prove(&*tree);
    } else {
        attempt.try_to_prove(&*tree);
    }
    if attempt.is_proven() {
        let found = attempt.finish()?;
        let stops = if uses_tables(board) {
            Painted::stops(board, &found.moves)
        } else {
            found.moves.iter().map(|&cell| usize::from(cell)).collect()
        };
        return Ok(found.with_moves(moves_through(board, &stops)));
    }

    // A solution that moves few cards has few slides too.
    let lower_bound = attempt.lower_bound();
    let time_left = attempt.deadline(WHOLE_SHARE).left();
    drop(attempt);
    let time = if time_left == Duration::MAX { TIME_FOR_FALLBACK } else { time_left };
    let fallback = Request { limit: Limit::Time(time), progress: &|_| (), ..*request };
    let found = single::solve(board, &fallback)?;
    let length = found.moves.chunk_by(u8::eq).count() as u32;
    Ok(Solution { length, lower_bound, time: started.elapsed(), ..found })
}

/// See [`Solvable::is_within`](crate::solver::Solvable::is_within).
pub fn is_within(board: &Upright, steps: u32, request: &Request) -> Result<bool, Stopped> {
    let tree = load_tree(board, request)?;
    let mut attempt = Attempt::up_to(steps, request);
    attempt.prove(&*tree);
    attempt.verdict()
}

/// The search on tables always makes a slide, so it is not for a solved board.
fn uses_tables(board: &Upright) -> bool {
    board.tray.shape.cells() <= PROVABLE_CELLS && !board.is_solved()
}

fn load_tree(board: &Upright, request: &Request) -> Result<Box<dyn ProofTree>, Stopped> {
    if uses_tables(board) {
        Ok(Box::new(Painted::load(board, request)?))
    } else {
        Ok(Box::new(Plain::rooted(board)))
    }
}

/// The moves of single cards that take the hole to each of these cells in turn.
fn moves_through(board: &Upright, stops: &[usize]) -> Vec<u8> {
    let shape = board.tray.shape;
    let mut hole = board.hole();
    let mut moves = Vec::new();
    for &stop in stops {
        // The cards go the opposite way to the hole.
        let way = match (shape.row(stop) == shape.row(hole), stop > hole) {
            (true, true) => Direction::Left,
            (true, false) => Direction::Right,
            (false, true) => Direction::Up,
            (false, false) => Direction::Down,
        };
        moves.extend(std::iter::repeat_n(way as u8, shape.distance(hole, stop)));
        hole = stop;
    }
    moves
}
