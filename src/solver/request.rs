//! What a caller gives a solver besides the board: time, cores, a stop flag and a progress
//! callback.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::{Cores, Tables};

/// What a search may use, and how its caller stays in touch with it.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub tables: &'a Tables,
    pub cores: &'a Cores,
    pub limit: Limit,
    /// Ends a search as its time limit would, and gives up the building of tables.
    pub stop: &'a AtomicBool,
    pub progress: &'a (dyn Fn(Progress) + Sync),
}

/// When a search settles for a solution that is not proven shortest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Time(Duration),
    /// No clock. Boards too large for a proof get the widest beam, and so still come to an end.
    None,
    /// Nothing but a proven shortest solution will do.
    Proof,
}

/// How far the search of a board has come.
///
/// ```
/// # use term_puzzles::{Progress, Solver};
/// let solver = Solver::new().on_progress(|progress: Progress| {
///     assert!(progress.best_length.is_none_or(|best| best >= progress.lower_bound));
/// });
/// solver.solve(term_puzzles::Game::Reverse, "3 5 1 4 2")?;
/// # Ok::<(), term_puzzles::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// It is proven that no solution is shorter. This is the threshold of IDA*.
    pub lower_bound: u32,
    /// The length of the shortest solution found so far.
    pub best_length: Option<u32>,
    /// An estimate, in a long proof, of the time that it still takes if there is no shorter
    /// solution.
    pub time_left: Option<Duration>,
}

/// The stop flag was raised before there was any answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was stopped")]
pub struct Stopped;

impl Stopped {
    /// Fails if `stop` is raised.
    pub fn check(stop: &AtomicBool) -> Result<(), Self> {
        if stop.load(Relaxed) { Err(Self) } else { Ok(()) }
    }
}
