//! Signals, turned into something that the event loop can wait for.

use std::io;
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixStream;

use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;

pub struct Signals(SignalDelivery<UnixStream, SignalOnly>);

impl Signals {
    pub fn watch() -> io::Result<Self> {
        let (read, write) = UnixStream::pair()?;
        let watched = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH];
        SignalDelivery::with_pipe(read, write, SignalOnly, watched).map(Self)
    }

    pub fn take(&mut self) -> Vec<i32> {
        self.0.pending().collect()
    }
}

impl AsFd for Signals {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.get_read().as_fd()
    }
}

/// Stops the whole job, as Ctrl-Z does outside raw mode. Where no shell could continue it, the
/// kernel ignores that, and this returns at once.
pub fn stop_until_continued() {
    // SAFETY: all zeros is a valid `sigaction`, and means the default action. The pointers are to
    // live values, and the handler that is taken out is put back unchanged.
    unsafe {
        let (default, mut ours) = (std::mem::zeroed(), std::mem::zeroed());
        libc::sigaction(SIGTSTP, &raw const default, &raw mut ours);
        libc::kill(0, SIGTSTP);
        libc::sigaction(SIGTSTP, &raw const ours, std::ptr::null_mut());
    }
}
