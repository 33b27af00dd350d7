//! When a search is to give up.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

#[derive(Clone, Copy)]
pub struct Deadline<'a> {
    pub(super) at: Option<Instant>,
    pub(super) stop: &'a AtomicBool,
}

impl Deadline<'_> {
    #[cfg(test)]
    pub fn never() -> Self {
        static STOP: AtomicBool = AtomicBool::new(false);
        Self { at: None, stop: &STOP }
    }

    pub fn has_passed(&self) -> bool {
        self.stop.load(Relaxed) || self.at.is_some_and(|at| Instant::now() >= at)
    }
}
