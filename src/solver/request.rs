//! What a caller gives a solver besides the board: time, cores, a stop flag and an ear.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, AtomicIsize, Ordering::Relaxed};
use std::time::Duration;

use super::Tables;

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub tables: &'a Tables,
    pub cores: &'a Cores,
    pub limit: Limit,
    /// Ends a search as its time limit would, and gives up the building of tables.
    pub stop: &'a AtomicBool,
    pub progress: &'a (dyn Fn(Progress) + Sync),
}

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
    /// That of the shortest solution found so far.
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
    pub fn check(stop: &AtomicBool) -> Result<(), Self> {
        if stop.load(Relaxed) { Err(Self) } else { Ok(()) }
    }
}

/// The cores that all searches share. A hard board borrows those that no other board is using.
#[derive(Debug)]
pub struct Cores {
    total: NonZeroUsize,
    idle: AtomicIsize,
}

/// A core in use, until this is dropped.
pub struct Busy<'a>(&'a Cores);

impl Cores {
    pub fn new(total: NonZeroUsize) -> Self {
        Self { total, idle: AtomicIsize::new(total.get() as isize) }
    }

    pub fn all() -> Self {
        Self::new(std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN))
    }

    /// For work that must leave a core to the player.
    pub fn all_but_one() -> Self {
        Self::new(NonZeroUsize::new(Self::all().total() - 1).unwrap_or(NonZeroUsize::MIN))
    }

    pub fn total(&self) -> usize {
        self.total.get()
    }

    /// Counts the calling thread as busy, even if that is one more than there are cores.
    pub(super) fn occupy(&self) -> Busy<'_> {
        self.idle.fetch_sub(1, Relaxed);
        Busy(self)
    }

    pub(super) fn borrow(&self) -> Option<Busy<'_>> {
        let taken = self.idle.fetch_update(Relaxed, Relaxed, |idle| (idle > 0).then(|| idle - 1));
        taken.ok().map(|_| Busy(self))
    }
}

impl Drop for Busy<'_> {
    fn drop(&mut self) {
        self.0.idle.fetch_add(1, Relaxed);
    }
}
