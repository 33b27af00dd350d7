//! The library's public face: text in, text out, so that the types behind it are free to change.

use std::num::NonZeroUsize;
use std::time::Duration;

use crate::core::form::BadBoard;
use crate::core::game::{Game, with_board_type};
use crate::import::Reader;
use crate::solver::tables::Cache;
use crate::solver::{Cores, Limit, Solvable, Tables, solve_to_the_end};

/// Solves boards of any game. It keeps the tables that it has loaded, so make one and share it.
///
/// Tables are built when they are first needed, and cached in `$XDG_CACHE_HOME/puzzles`.
pub struct Solver {
    tables: Tables,
    cores: Cores,
    limit: Option<Limit>,
}

/// The moves that solve a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The moves, as `puzzles solve` prints them.
    pub moves: String,
    /// The number of moves.
    pub length: u32,
    /// It is proven that no solution is shorter than this.
    pub lower_bound: u32,
}

/// Why a board has no solution.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not one board of the game.
    #[error("{0}")]
    Invalid(String),
    /// No moves lead from the board to the goal.
    #[error("the board is unsolvable: {0}")]
    Unsolvable(String),
}

impl Solver {
    /// A solver that uses all cores, and the time limits of `puzzles solve`.
    pub fn new() -> Self {
        Self { tables: Tables::new(Cache::of_user()), cores: Cores::all(), limit: None }
    }

    /// Sets the time for each board, after which the best solution found is returned.
    #[must_use]
    pub fn time_limit(self, limit: Option<Duration>) -> Self {
        Self { limit: Some(limit.map_or(Limit::None, Limit::Time)), ..self }
    }

    /// Sets the number of threads that a search may use.
    #[must_use]
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { cores: Cores::new(threads), ..self }
    }

    /// Solves one board, written in any form that `puzzles solve` reads.
    pub fn solve(&self, game: Game, board: &str) -> Result<Solution, Error> {
        with_board_type!(game, P => self.solve_as::<P>(board))
    }

    fn solve_as<P: Solvable>(&self, text: &str) -> Result<Solution, Error> {
        let board = Reader::<P>::default().board(text).map_err(|bad| match bad {
            BadBoard::Invalid(cause) => Error::Invalid(cause),
            BadBoard::Unsolvable { cause, .. } => Error::Unsolvable(cause),
        })?;
        let found = solve_to_the_end(&board, &self.tables, &self.cores, self.limit, &|_| ());
        let (length, lower_bound) = (found.length(), found.lower_bound);
        Ok(Solution { moves: P::write_moves(&board.params(), found.moves), length, lower_bound })
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solution {
    /// Whether it is proven that there is no shorter solution.
    pub fn is_optimal(&self) -> bool {
        self.length == self.lower_bound
    }
}
