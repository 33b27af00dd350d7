//! The solver, and its answers.

use std::fmt;
use std::num::NonZeroUsize;
use std::panic::AssertUnwindSafe;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::board::Board;
use super::error::Error;
use super::games::Kind;
use super::moves::Move;
use crate::core::game::{Game, with_board_type};
use crate::core::puzzle::Puzzle;
use crate::import::Reader;
use crate::solver::tables::Cache;
use crate::solver::{Cores, Limit, Progress, Request, Solvable, Tables};

/// Solves boards of any game. It keeps the tables that it has loaded, so make one and share it.
///
/// Tables are built when they are first needed, and cached in `$XDG_CACHE_HOME/puzzles`.
///
/// ```
/// # use term_puzzles::{*, games::*};
/// let solver = Solver::new();
/// std::thread::scope(|scope| {
///     for list in ["3 1 2", "2 3 1"] {
///         scope.spawn(|| assert!(solver.solve(Game::Reverse, list).is_ok()));
///     }
/// });
/// ```
///
/// A clone is cheap, and shares the tables and the threads. So one call can have a time limit, a
/// flag or a callback of its own:
///
/// ```
/// # use term_puzzles::{*, games::*};
/// use std::time::Duration;
///
/// let solver = Solver::new().until_proven();
/// let board = Rules::<Slide>::default().with("size", "8x8")?.shuffle(1);
/// let hasty = solver.clone().time_limit(Some(Duration::from_millis(20)));
/// assert!(!hasty.solve_board(&board)?.is_optimal());
/// # Ok::<(), term_puzzles::Error>(())
/// ```
#[derive(Clone)]
pub struct Solver {
    tables: Arc<Tables>,
    cores: Arc<Cores>,
    /// Without one, each board has the usual limit for its size.
    limit: Option<Limit>,
    cancel: Arc<AtomicBool>,
    progress: Arc<Callback>,
}

/// A panic in the callback leaves nothing of the solver's half done.
type Callback = AssertUnwindSafe<Box<dyn Fn(Progress) + Send + Sync>>;

/// The moves that solve a board: as text, or as a list of [`Move`]s.
///
/// ```
/// # use term_puzzles::{*, games::*};
/// let Solution { moves, length, lower_bound, .. } = Solver::new().solve(Game::Reverse, "3 1 2")?;
/// assert_eq!((moves.as_str(), length, lower_bound), ("3 2", 2, 2));
/// # Ok::<(), term_puzzles::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution<M = String> {
    /// The moves. As text, they are as `puzzles solve` prints them.
    pub moves: M,
    /// The number of moves, or with the metric `multi` that of their runs.
    pub length: u32,
    /// It is proven that no solution is shorter than this.
    pub lower_bound: u32,
}

impl Solver {
    /// A solver that uses all cores, and the time limits of `puzzles solve`.
    ///
    /// ```
    /// # use term_puzzles::{*, games::*};
    /// assert_eq!(Solver::new().solve(Game::Ring, "RGRGBB")?.length, 1);
    /// # Ok::<(), term_puzzles::Error>(())
    /// ```
    pub fn new() -> Self {
        Self {
            tables: Arc::new(Tables::new(Cache::of_user())),
            cores: Arc::new(Cores::all()),
            limit: None,
            cancel: Arc::default(),
            progress: Arc::new(AssertUnwindSafe(Box::new(|_| ()))),
        }
    }

    /// Sets the time for each board, after which the best solution found is returned. Without one,
    /// a board that is too large for a proof still comes to an end.
    ///
    /// ```
    /// # use term_puzzles::{*, games::*};
    /// let solver = Solver::new().time_limit(Some(std::time::Duration::from_millis(20)));
    /// let board = Rules::<Slide>::default().with("size", "8x8")?.shuffle(1);
    /// assert!(!solver.solve_board(&board)?.is_optimal());
    /// # Ok::<(), term_puzzles::Error>(())
    /// ```
    #[must_use]
    pub fn time_limit(self, limit: Option<Duration>) -> Self {
        Self { limit: Some(limit.map_or(Limit::None, Limit::Time)), ..self }
    }

    /// In place of a time limit: goes on until it has a proof or is cancelled.
    ///
    /// ```
    /// # use term_puzzles::{*, games::*};
    /// assert!(Solver::new().until_proven().solve(Game::Reverse, "4 2 5 1 3")?.is_optimal());
    /// # Ok::<(), term_puzzles::Error>(())
    /// ```
    #[must_use]
    pub fn until_proven(self) -> Self {
        Self { limit: Some(Limit::Proof), ..self }
    }

    /// Sets the number of threads that a search may use.
    ///
    /// ```
    /// # use term_puzzles::{*, games::*};
    /// let solver = Solver::new().threads(std::num::NonZeroUsize::MIN);
    /// assert_eq!(solver.solve(Game::Reverse, "2 1")?.moves, "2");
    /// # Ok::<(), term_puzzles::Error>(())
    /// ```
    #[must_use]
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { cores: Arc::new(Cores::new(threads)), ..self }
    }

    /// Sets the folder in which tables are kept. With none, no file is read or written.
    ///
    /// A table is checked against its checksum once, and is then mapped into memory. So a file that
    /// is overwritten in place while it is in use is not caught, and can make answers wrong or end
    /// the process. To delete a table, or to rename another file over it, is safe.
    ///
    /// ```
    /// # use term_puzzles::{*, games::*};
    /// let solver = Solver::new().cache(None);
    /// assert_eq!(solver.solve(Game::Slide, "1 2 3/4 5 6/0 7 8")?.moves, "LL");
    /// # Ok::<(), term_puzzles::Error>(())
    /// ```
    #[must_use]
    pub fn cache(self, folder: Option<PathBuf>) -> Self {
        Self { tables: Arc::new(Tables::new(folder.map(Cache::new))), ..self }
    }

    /// While any thread holds `flag` raised, searches end at once with the best that they have. One
    /// that was still building its tables gives [`Error::Cancelled`].
    ///
    /// ```
    /// # use term_puzzles::{*, games::*};
    /// use std::sync::Arc;
    /// use std::sync::atomic::{AtomicBool, Ordering};
    ///
    /// let flag = Arc::new(AtomicBool::new(false));
    /// let solver = Solver::new().until_proven().cancel_on(Arc::clone(&flag));
    /// let hopeless = Rules::<Slide>::default().with("size", "7x7")?.shuffle(1);
    /// let search = std::thread::spawn(move || solver.solve_board(&hopeless));
    /// flag.store(true, Ordering::Relaxed);
    /// assert!(!search.join().unwrap()?.is_optimal());
    /// # Ok::<(), term_puzzles::Error>(())
    /// ```
    #[must_use]
    pub fn cancel_on(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancel: flag, ..self }
    }

    /// Has `callback` told of each new bound and each shorter solution, on the thread that solves.
    ///
    /// ```
    /// # use term_puzzles::{*, games::*};
    /// let (sender, reports) = std::sync::mpsc::channel();
    /// let solver = Solver::new().on_progress(move |now| sender.send(now.lower_bound).unwrap());
    /// let solution = solver.solve(Game::Reverse, "2 1 4 3")?;
    /// assert_eq!(reports.try_iter().last(), Some(solution.length));
    /// # Ok::<(), term_puzzles::Error>(())
    /// ```
    #[must_use]
    pub fn on_progress(self, callback: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { progress: Arc::new(AssertUnwindSafe(Box::new(callback))), ..self }
    }

    /// Solves one board, written in any form that `puzzles solve` reads.
    ///
    /// ```
    /// # use term_puzzles::{*, games::*};
    /// assert_eq!(Solver::new().solve(Game::Reverse, "[10, 30, 20]")?.moves, "2 3 2");
    /// # Ok::<(), term_puzzles::Error>(())
    /// ```
    pub fn solve(&self, game: Game, board: &str) -> Result<Solution, Error> {
        with_board_type!(game, P => {
            let board = Reader::<P>::default().board(board).map_err(Error::of)?;
            self.search(&board, P::write_moves)
        })
    }

    /// Solves a board under the rules of its variant.
    ///
    /// ```
    /// # use term_puzzles::{*, games::*};
    /// let mut board = Rules::<Reverse>::default().with("burnt", "yes")?.shuffle(1);
    /// for mv in Solver::new().solve_board(&board)?.moves {
    ///     board.apply(mv)?;
    /// }
    /// assert!(board.is_solved());
    /// # Ok::<(), term_puzzles::Error>(())
    /// ```
    pub fn solve_board<G: Kind>(&self, board: &Board<G>) -> Result<Solution<Vec<Move<G>>>, Error> {
        self.search(&board.0, Move::all)
    }

    pub(super) fn request_for(&self, board: &impl Solvable) -> Request<'_> {
        let Self { tables, cores, limit, cancel: stop, progress } = self;
        let limit = limit.unwrap_or(Limit::Time(board.usual_time_limit()));
        Request { tables, cores, limit, stop, progress: &progress.0 }
    }

    /// Solves `board`, and has `write` put the moves into the form that the caller wants.
    fn search<P: Solvable, M>(
        &self,
        board: &P,
        write: fn(&P::Params, Vec<P::Move>) -> M,
    ) -> Result<Solution<M>, Error> {
        let found = board.solve(&self.request_for(board)).map_err(|_| Error::Cancelled)?;
        Ok(Solution {
            length: found.length,
            lower_bound: found.lower_bound,
            moves: write(&board.params(), found.moves),
        })
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("threads", &self.cores.total())
            .field("limit", &self.limit)
            .finish_non_exhaustive()
    }
}

impl<M> Solution<M> {
    /// Whether it is proven that there is no shorter solution.
    ///
    /// ```
    /// # use term_puzzles::{*, games::*};
    /// assert!(Solver::new().solve(Game::Reverse, "3 1 2")?.is_optimal());
    /// # Ok::<(), term_puzzles::Error>(())
    /// ```
    pub fn is_optimal(&self) -> bool {
        self.length == self.lower_bound
    }
}
