//! The processor's cores, as the searches of one process share them.
//!
//! Each search has a thread of its own, and so never waits for another. A hard board borrows the
//! idle cores for further threads, which give them back when a new search begins.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Counts the cores that are in use.
#[derive(Debug)]
pub struct Cores {
    total: NonZeroUsize,
    busy: AtomicUsize,
}

/// A core that is in use until this is dropped.
pub struct BusyCore<'a>(&'a Cores);

impl Cores {
    pub fn new(total: NonZeroUsize) -> Self {
        Self { total, busy: AtomicUsize::new(0) }
    }

    /// As many as the process may run on.
    pub fn all() -> Self {
        Self::new(std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN))
    }

    pub fn total(&self) -> usize {
        self.total.get()
    }

    /// Counts the calling thread as busy, even if that is one more than there are cores.
    pub(super) fn occupy(&self) -> BusyCore<'_> {
        self.busy.fetch_add(1, Relaxed);
        BusyCore(self)
    }

    /// Takes a core for a further thread, if one is idle.
    pub(super) fn borrow(&self) -> Option<BusyCore<'_>> {
        let one_more = |busy| (busy < self.total()).then_some(busy + 1);
        self.busy.fetch_update(Relaxed, Relaxed, one_more).ok()?;
        Some(BusyCore(self))
    }
}

impl BusyCore<'_> {
    /// Whether more threads are busy than there are cores, so that a borrower should give this up.
    pub(super) fn is_wanted_back(&self) -> bool {
        let Self(cores) = self;
        cores.busy.load(Relaxed) > cores.total()
    }
}

impl Drop for BusyCore<'_> {
    fn drop(&mut self) {
        let Self(cores) = self;
        cores.busy.fetch_sub(1, Relaxed);
    }
}
