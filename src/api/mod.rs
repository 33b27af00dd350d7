//! The library's public face. It wraps the types behind it, so that those are free to change.

mod analysis;
mod board;
mod error;
pub mod games;
mod moves;
mod rules;
mod shortest;
mod solver;

pub use analysis::{Analysis, Waste};
pub use board::{Board, Stage};
pub use error::Error;
pub use moves::Move;
pub use rules::Rules;
pub use shortest::{ShortestCount, ShortestList};
pub use solver::{Solution, Solver};
