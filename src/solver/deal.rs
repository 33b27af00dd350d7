//! Deals a board at a given distance from the goal.

use std::collections::HashMap;
use std::convert::Infallible;

use super::{Limit, LowerBound, Request, Solvable, Stopped};
use crate::core::params::Params;
use crate::core::rng::SeededRng;

/// A step that brings the walk nearer to the goal is taken one time in this many, so that the
/// walk can leave a dead end.
const RETREAT_ODDS: usize = 4;

/// Refuses a par that cannot be dealt within seconds.
pub fn check_par<P: Solvable>(params: &P::Params, par: u32) -> Result<(), String> {
    let longest = P::longest_par(params);
    if !(1..=longest).contains(&par) {
        let size = params.size();
        return Err(format!("par goes from 1 to {longest} for {} {size}, not {par}", P::GAME));
    }
    Ok(())
}

/// Walks away from the goal until it is `par` moves off, which no single step can overshoot.
///
/// The walk depends on nothing but the seed and true distances, so a better solver deals the
/// same board from the same seed.
pub fn deal<P: Solvable>(
    params: &P::Params,
    par: u32,
    rng: &mut SeededRng,
    request: &Request,
) -> Result<P, Stopped> {
    let request = Request { limit: Limit::Proof, ..*request };
    let mut known = HashMap::new();
    walk(params, par, rng, |board: &P| {
        if !known.contains_key(board) {
            known.insert(board.clone(), board.solve(&request)?.length);
        }
        Stopped::check(request.stop)?;
        Ok(known[board])
    })
}

/// Deals at once a board that takes at least `least` moves.
pub fn deal_roughly<P: Solvable>(
    params: &P::Params,
    least: u32,
    lower_bound: &LowerBound<P>,
    rng: &mut SeededRng,
) -> P {
    let measure = |board: &P| Ok::<_, Infallible>((lower_bound.measure)(board));
    let Ok(board) = walk(params, least, rng, measure);
    board
}

/// Walks from the goal to the first board whose distance is at least `wanted`.
fn walk<P: Solvable, E>(
    params: &P::Params,
    wanted: u32,
    rng: &mut SeededRng,
    mut distance_of: impl FnMut(&P) -> Result<u32, E>,
) -> Result<P, E> {
    let mut board = P::goal(params);
    let mut distance = 0;
    while distance < wanted {
        let next = board.step_back(rng);
        let next_distance = distance_of(&next)?;
        if next_distance >= distance || rng.one_in(RETREAT_ODDS) {
            board = next;
            distance = next_distance;
        }
    }
    Ok(board)
}
