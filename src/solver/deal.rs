//! Deals a board whose shortest solution has a given length.

use super::{Limit, Request, Solvable, Stopped};
use crate::core::params::Params;
use crate::core::rng::SeededRng;

/// A step that brings the walk nearer to the goal is taken one time in this many, so that the
/// walk can leave a dead end.
const RETREAT_ODDS: usize = 4;

/// Refuses a par that cannot be dealt within seconds.
pub fn check_par<P: Solvable>(params: &P::Params, par: u32) -> Result<(), String> {
    match P::longest_par(params) {
        longest if (1..=longest).contains(&par) => Ok(()),
        longest => {
            let (game, size) = (P::GAME, params.size());
            Err(format!("par goes from 1 to {longest} for {game} {size}, not {par}"))
        }
    }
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
    let mut known = std::collections::HashMap::new();
    let (mut board, mut distance) = (P::goal(params), 0);
    while distance < par {
        request.check_stop()?;
        let next = board.step_back(rng);
        let next_distance = match known.get(&next) {
            Some(&distance) => distance,
            None => next.solve(&request)?.length(),
        };
        known.insert(next.clone(), next_distance);
        if next_distance >= distance || rng.one_in(RETREAT_ODDS) {
            (board, distance) = (next, next_distance);
        }
    }
    Ok(board)
}
