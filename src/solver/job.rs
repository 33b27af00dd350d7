//! Work on a background thread, for a caller that must not wait.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;

use super::{Cores, Limit, Progress, Request, Stopped, Tables, lock};

/// A search in the background. Dropping it stops it, so an answer can never reach a board that has
/// since changed.
pub struct Job<T> {
    signals: Arc<Signals>,
    thread: Option<JoinHandle<Result<T, Stopped>>>,
}

/// What a job and its thread tell each other.
#[derive(Default)]
struct Signals {
    stop: AtomicBool,
    progress: Mutex<Option<Progress>>,
}

impl<T: Send + 'static> Job<T> {
    /// Runs `work` on a new thread. All jobs that are given the same `cores` share them.
    pub fn start(
        tables: &Arc<Tables>,
        cores: &Arc<Cores>,
        limit: Limit,
        work: impl FnOnce(&Request) -> Result<T, Stopped> + Send + 'static,
    ) -> Self {
        let signals = Arc::new(Signals::default());
        let thread = std::thread::spawn({
            let tables = Arc::clone(tables);
            let cores = Arc::clone(cores);
            let signals = Arc::clone(&signals);
            move || {
                work(&Request {
                    tables: &tables,
                    cores: &cores,
                    limit,
                    stop: &signals.stop,
                    progress: &|progress| *lock(&signals.progress) = Some(progress),
                })
            }
        });
        Self { signals, thread: Some(thread) }
    }

    /// The search's latest report, if it has made one.
    pub fn progress(&self) -> Option<Progress> {
        *lock(&self.signals.progress)
    }

    /// Returns the result, once, as soon as there is one.
    pub fn take(&mut self) -> Option<T> {
        let finished = self.thread.take_if(|thread| thread.is_finished())?;
        match finished.join() {
            Ok(result) => result.ok(),
            Err(panic) => std::panic::resume_unwind(panic),
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.signals.stop.store(true, Relaxed);
    }
}
