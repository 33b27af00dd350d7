//! The signals that end a search early, so that the best found can still be printed.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use libc::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

use crate::ui::Interrupt;

/// After a request to end, the answers get this long to be written. Nobody may be reading them.
const GRACE: Duration = Duration::from_secs(10);

/// Whether the program has been told to stop, and by what.
pub struct Stop {
    flag: Arc<AtomicBool>,
    /// The signal that has raised the flag, unless that was Ctrl-C.
    request: Arc<OnceLock<Interrupt>>,
}

impl Stop {
    /// A second Ctrl-C ends the process at once. A second SIGTERM or SIGHUP does not, since
    /// `timeout` and a closing terminal each send two.
    pub fn on_signals() -> io::Result<Self> {
        let stop = Self { flag: Interrupt::flag_for(SIGINT)?, request: Arc::default() };
        let requests = [SIGTERM, SIGHUP].into_iter();
        let mut signals = Signals::new(requests.filter(|&signal| !Interrupt(signal).is_ignored()))?;
        let flag = Arc::clone(&stop.flag);
        let request = Arc::clone(&stop.request);
        std::thread::Builder::new().spawn(move || {
            if let Some(signal) = signals.forever().next() {
                let interrupt = *request.get_or_init(|| Interrupt(signal));
                flag.store(true, Ordering::Release);
                std::thread::sleep(GRACE);
                interrupt.end_process();
            }
        })?;
        Ok(stop)
    }

    /// The flag that searches watch.
    pub fn flag(&self) -> &AtomicBool {
        &self.flag
    }

    /// The signal that has come, if one has.
    pub fn interrupt(&self) -> Option<Interrupt> {
        let is_raised = self.flag.load(Ordering::Acquire);
        is_raised.then(|| self.request.get().copied().unwrap_or(Interrupt(SIGINT)))
    }
}
