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
    pub stop: &'a AtomicBool,
    pub progress: &'a (dyn Fn(Progress) + Sync),
}

impl Request<'_> {
    pub fn check_stop(&self) -> Result<(), Stopped> {
        if self.stop.load(Relaxed) { Err(Stopped) } else { Ok(()) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Time(Duration),
    /// No clock. Boards too large for a proof get the widest beam, and so still come to an end.
    None,
    /// Nothing but a proven shortest solution will do.
    Proof,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The threshold of IDA*: no solution is shorter, and those of this length are being tried.
    Threshold(u32),
    /// The proof has been given up, and a solution of this length is being shortened.
    Shortening(u32),
}

/// The stop flag was raised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was stopped")]
pub struct Stopped;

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
