//! The solvers of the `puzzles` terminal games: the 15-slider and its relatives, Rotate, Reverse
//! and the three games of Glass Beads.
//!
//! Boards go in and moves come out as text, in the forms that `puzzles solve` reads and prints.
//!
//! ```
//! use term_puzzles::{Game, Solver};
//!
//! let solution = Solver::new().solve(Game::Reverse, "1 2 3 4 5 10 9 8 7 6")?;
//! assert_eq!(solution.moves, "10 5 10");
//! assert!(solution.is_optimal());
//! # Ok::<(), term_puzzles::Error>(())
//! ```

mod api;
mod cli;
mod coach;
mod core;
#[cfg(fuzzing)]
#[doc(hidden)]
pub mod fuzzing;
mod import;
mod solver;
mod store;
mod ui;

pub use crate::api::{Error, Solution, Solver};
#[doc(hidden)]
pub use crate::cli::run;
pub use crate::core::game::Game;
