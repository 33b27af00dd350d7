//! The solvers of the `puzzles` terminal games: the 15-slider and its relatives, Rotate, Reverse
//! and the three games of Glass Beads.
//!
//! [`Rules`] name a variant and give its [`Board`]s, and a [`Solver`] finds their shortest
//! [`Move`]s.
//!
//! ```
//! use term_puzzles::games::Slide;
//! use term_puzzles::{Rules, Solver};
//!
//! let snail = Rules::<Slide>::default().with("goal", "snail")?;
//! let mut board = snail.parse("2 8 3/1 6 4/7 0 5")?;
//! let solution = Solver::new().cache(None).solve_board(&board)?;
//! assert!(solution.length == 5 && solution.is_optimal());
//! for mv in solution.moves {
//!     board.apply(mv)?;
//! }
//! assert!(board.is_solved());
//! # Ok::<(), term_puzzles::Error>(())
//! ```
//!
//! [`Solver::solve`] takes and gives text instead, for a [`Game`] that is known only at run time.
//!
//! [`Solver::count_shortest`] and [`Solver::list_shortest`] give all shortest solutions, and
//! [`Solver::analyse`] measures any solve against them.
//!
//! The library is for Unix. The default feature `program` is the terminal program. With
//! `default-features = false`, the library needs neither ncurses, clap nor a C compiler.

mod api;
#[cfg(feature = "program")]
mod cli;
#[cfg(feature = "program")]
mod coach;
mod core;
// This is the interface of the front ends, of which the library alone uses only the analysis.
#[cfg_attr(not(feature = "program"), expect(dead_code, unused_imports))]
mod engine;
#[cfg(fuzzing)]
#[doc(hidden)]
pub mod fuzzing;
// The library alone reads one board at a time, and no files.
#[cfg_attr(not(feature = "program"), expect(dead_code, unused_imports))]
mod import;
mod methods;
#[cfg(feature = "program")]
mod plain;
mod solver;
#[cfg(feature = "program")]
mod store;
#[cfg(feature = "program")]
mod ui;

pub use crate::api::{
    Analysis, Board, Error, Move, Rules, ShortestCount, ShortestList, Solution, Solver, Stage,
    Waste, games,
};
#[cfg(feature = "program")]
#[doc(hidden)]
pub use crate::cli::run;
pub use crate::core::game::Game;
pub use crate::solver::Progress;
