//! Long proofs on a square board, which use both of its ends: the start and the goal.
//!
//! The trees of the two ends can differ greatly, and together they need far fewer nodes than either
//! alone. So each iteration begins with a forecast of both, by which its plan is chosen.

mod cut;
mod forecast;
mod pair;
mod plan;
mod proof;
mod sides;
#[cfg(test)]
mod tests;
mod tree;

use std::time::Duration;

pub use pair::{groups, spreads};

use super::databases::Databases;
use super::upright::Upright;
use super::{PDB_CELLS, PROVABLE_CELLS};
use crate::core::grid::Shape;
use crate::solver::search::{Attempt, Deadline};
use crate::solver::{Limit, Request};
use pair::Loaded;
use sides::Ends;

/// A shorter time limit could be broken by building a table of the other end.
const LEAST_TIME: Duration = Duration::from_secs(60);
/// After an iteration of so many nodes, the next is worth the tables of the other end.
const WORTH_OTHER_END: u64 = 4_000_000;

/// Whether the start of a board of this shape can have tables, as its goal has.
pub fn has_tables(shape: Shape) -> bool {
    shape == shape.transposed() && (PROVABLE_CELLS + 1..=PDB_CELLS).contains(&shape.cells())
}

/// Whether it is time to turn from plain IDA* to [`prove`].
pub fn is_worthwhile(attempt: &Attempt, board: &Upright, limit: Limit) -> bool {
    let has_time = match limit {
        Limit::Time(time) => time >= LEAST_TIME,
        Limit::Proof => true,
        Limit::None => false,
    };
    has_time && has_tables(board.tray.shape) && attempt.previous_nodes() >= WORTH_OTHER_END
}

/// Goes on with `attempt` until it is a proof, or until the `deadline`.
pub fn prove(
    attempt: &mut Attempt,
    board: &Upright,
    databases: &Databases,
    request: &Request,
    deadline: Deadline,
) {
    match Loaded::load(board, databases, request) {
        Ok(Loaded::Compact(pair)) => Ends::new(board, &pair, databases).prove(attempt, deadline),
        Ok(Loaded::Direct(pair)) => Ends::new(board, &pair, databases).prove(attempt, deadline),
        Err(_stopped) => {}
    }
}
