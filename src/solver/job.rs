//! Work on a background thread, for a caller that must not wait.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;

use super::{Cores, Limit, Progress, Request, Stopped, Tables};

/// Dropping a job stops it, so an answer can never reach a board that has since changed.
pub struct Job<T> {
    shared: Arc<Shared>,
    thread: Option<JoinHandle<Result<T, Stopped>>>,
}

#[derive(Default)]
struct Shared {
    stop: AtomicBool,
    progress: Mutex<Option<Progress>>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(
        tables: &Arc<Tables>,
        (limit, cores): (Limit, Cores),
        work: impl FnOnce(&Request) -> Result<T, Stopped> + Send + 'static,
    ) -> Self {
        let shared = Arc::new(Shared::default());
        let (tables, theirs) = (Arc::clone(tables), Arc::clone(&shared));
        let thread = std::thread::spawn(move || {
            let report = |progress| {
                *theirs.progress.lock().unwrap_or_else(PoisonError::into_inner) = Some(progress);
            };
            let cores = &cores;
            work(&Request { tables: &tables, cores, limit, stop: &theirs.stop, progress: &report })
        });
        Self { shared, thread: Some(thread) }
    }

    pub fn progress(&self) -> Option<Progress> {
        *self.shared.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The result, once, as soon as there is one.
    pub fn take(&mut self) -> Option<T> {
        match self.thread.take_if(|thread| thread.is_finished())?.join() {
            Ok(result) => result.ok(),
            Err(panic) => std::panic::resume_unwind(panic),
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.shared.stop.store(true, Relaxed);
    }
}
