//! When a search is to give up.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// A moment, and a flag that brings it forward to now.
#[derive(Clone, Copy)]
pub struct Deadline<'a> {
    pub(super) at: Option<Instant>,
    pub(super) stop: &'a AtomicBool,
}

impl Deadline<'_> {
    pub fn never() -> Self {
        static STOP: AtomicBool = AtomicBool::new(false);
        Self { at: None, stop: &STOP }
    }

    /// The time until then, which is `Duration::MAX` if there is no limit.
    pub fn left(&self) -> Duration {
        if self.has_passed() {
            return Duration::ZERO;
        }
        match self.at {
            Some(at) => at.saturating_duration_since(Instant::now()),
            None => Duration::MAX,
        }
    }

    pub fn has_passed(&self) -> bool {
        self.stop.load(Relaxed) || self.at.is_some_and(|at| Instant::now() >= at)
    }
}
