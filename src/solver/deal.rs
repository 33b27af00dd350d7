//! Deals a board whose shortest solution has a given length.

use super::{Limit, Request, Solvable, Stopped};
use crate::core::dice::Dice;

/// A step that brings the walk nearer to the goal is taken one time in this many, so that the
/// walk can leave a dead end.
const RETREAT_ODDS: usize = 4;

/// Refuses a par that cannot be dealt within seconds.
pub fn check_par<P: Solvable>(size: P::Size, par: u32) -> Result<(), String> {
    match P::longest_par(size) {
        longest if (1..=longest).contains(&par) => Ok(()),
        longest => Err(format!("par goes from 1 to {longest} for {} {size}, not {par}", P::GAME)),
    }
}

/// Walks away from the goal until it is `par` moves off, which no single step can overshoot.
///
/// The walk depends on nothing but the dice and true distances, so a better solver deals the
/// same board from the same seed.
pub fn deal<P: Solvable>(
    size: P::Size,
    par: u32,
    dice: &mut Dice,
    request: &Request,
) -> Result<P, Stopped> {
    let request = Request { limit: Limit::Proof, ..*request };
    let mut known = std::collections::HashMap::new();
    let (mut board, mut distance) = (P::goal(size), 0);
    while distance < par {
        request.check_stop()?;
        let next = board.step_back(dice);
        let next_distance = match known.get(&next) {
            Some(&distance) => distance,
            None => next.solve(&request)?.length(),
        };
        known.insert(next.clone(), next_distance);
        if next_distance >= distance || dice.one_in(RETREAT_ODDS) {
            (board, distance) = (next, next_distance);
        }
    }
    Ok(board)
}
