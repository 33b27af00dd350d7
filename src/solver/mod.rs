//! Shortest solutions. Each game implements [`Solvable`] with the methods in [`search`] and the
//! tables that [`Tables`] keeps.

mod cores;
mod deal;
#[cfg(feature = "program")]
mod job;
mod request;
mod reverse;
mod ring;
mod rotate;
mod search;
mod shortest;
mod slide;
mod solvable;
mod stretches;
pub mod tables;
mod tiles;
#[cfg(feature = "program")]
mod uniform;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use cores::Cores;
pub use deal::{check_par, deal, deal_roughly};
#[cfg(feature = "program")]
pub use job::Job;
pub use request::{Limit, Progress, Request, Stopped};
#[cfg(feature = "program")]
pub use shortest::LeftOut;
pub use shortest::{CutShort, Shortest};
pub use solvable::{LowerBound, ProofTime, Solution, Solvable};
pub use tables::Tables;
#[cfg(feature = "program")]
pub use uniform::deal_evenly;

use crate::core::form::Piece;

/// The pieces of a board that has fewer than 256, as the searches pack them.
fn bytes(pieces: &[Piece]) -> Vec<u8> {
    pieces.iter().map(|&piece| u8::try_from(piece).expect("the board is small")).collect()
}

/// Locks `mutex`, even after a panic in another thread: none here is ever left half changed.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
