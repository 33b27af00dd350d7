//! The multi-tile metric, in which a slide of several cards in a line counts 1. One slide moves
//! cards of several groups, so additive databases do not add up here.

mod lines;
mod painted;
mod painting;
mod plain;

use std::time::{Duration, Instant};

use super::upright::{Frame, Upright};
use super::{PROVABLE_CELLS, single};
use crate::solver::search::Attempt;
use crate::solver::search::ida::Heuristic;
use crate::solver::{Limit, Request, Solution, Stopped};
use painted::Painted;
use painting::Painting;
use plain::Plain;

/// For the other metric's solver, where there is no time limit to share.
const TIME_FOR_FALLBACK: Duration = Duration::from_secs(2);

pub fn paintings(frame: Frame) -> Vec<Painting> {
    let orientations = [frame, frame.transposed()].into_iter();
    orientations.filter(|it| it.shape.cells() <= PROVABLE_CELLS).flat_map(Painting::all).collect()
}

pub fn lower_bound(board: &Upright) -> u32 {
    let plain = Plain(board.frame.shape);
    plain.heuristic(&plain.root(board))
}

pub fn solve(board: &Upright, request: &Request) -> Result<Solution<u8>, Stopped> {
    let is_small = board.frame.shape.cells() <= PROVABLE_CELLS && lower_bound(board) > 0;
    let painted = is_small.then(|| Painted::load(board, request)).transpose()?;
    let (started, mut attempt, plain) =
        (Instant::now(), Attempt::start(request), Plain(board.frame.shape));
    match &painted {
        Some(painted) => attempt.prove(painted, painted.root()),
        None if request.limit == Limit::Proof => attempt.prove(&plain, plain.root(board)),
        None => attempt.try_to_prove(&plain, plain.root(board)),
    }
    if attempt.is_proven() {
        let stops = |steps: Vec<u8>| match painted {
            Some(_) => Painted::stops(board, &steps),
            None => steps.into_iter().map(usize::from).collect(),
        };
        return Ok(attempt.finish()?.map_all(|steps| moves_through(board, &stops(steps))));
    }
    // A solution that moves few cards has few slides too.
    let (lower_bound, left) = (attempt.lower_bound(), attempt.deadline(0.98).left());
    drop(attempt);
    let limit = Limit::Time(if left == Duration::MAX { TIME_FOR_FALLBACK } else { left });
    let found = single::solve(board, &Request { limit, progress: &|_| (), ..*request })?;
    let length = found.moves.chunk_by(u8::eq).count() as u32;
    Ok(Solution { length, lower_bound, time: started.elapsed(), ..found })
}

/// The moves of single cards that take the hole to each of these cells in turn.
fn moves_through(board: &Upright, stops: &[usize]) -> Vec<u8> {
    let (shape, sources, mut hole) = (board.frame.shape, board.frame.sources(), board.hole());
    let mut moves = Vec::new();
    for &stop in stops {
        while hole != stop {
            let ways =
                (0..).zip(sources[hole].map(usize::from)).filter(|&(_, from)| from < shape.cells());
            let (mv, from) = ways
                .min_by_key(|&(_, from)| shape.distance(from, stop))
                .expect("a cell has neighbours");
            moves.push(mv);
            hole = from;
        }
    }
    moves
}
