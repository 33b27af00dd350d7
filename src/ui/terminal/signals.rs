//! Signals, turned into something that the event loop can wait for, and job control.

use std::io;
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use libc::{
    SIGALRM, SIGCONT, SIGHUP, SIGINT, SIGIO, SIGPROF, SIGQUIT, SIGTERM, SIGTSTP, SIGTTOU, SIGUSR1,
    SIGUSR2, SIGVTALRM, SIGWINCH, SIGXCPU,
};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;

/// A shell that kills a stopped job also continues it. The first of those two signals gets this
/// long to be noticed, since another thread may have taken it.
const GRACE: Timespec = Timespec { tv_sec: 0, tv_nsec: 200_000_000 };

/// The program is to end, for this signal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interrupt(pub i32);

impl Interrupt {
    /// A flag that the first such signal raises, unless it is ignored. A second ends the process.
    pub fn flag_for(signal: i32) -> io::Result<Arc<AtomicBool>> {
        let flag = Arc::default();
        if !is_ignored(signal) {
            signal_hook::flag::register_conditional_default(signal, Arc::clone(&flag))?;
            signal_hook::flag::register(signal, Arc::clone(&flag))?;
        }
        Ok(flag)
    }

    /// Whether the process was started with this signal ignored, as under `nohup`.
    pub fn is_ignored(self) -> bool {
        is_ignored(self.0)
    }

    /// Ends the process as the signal would have, so that the shell sees why.
    pub fn end_process(self) -> ! {
        // SAFETY: neither call takes a pointer, and both are safe in a signal handler too.
        unsafe {
            libc::signal(self.0, libc::SIG_DFL);
            libc::raise(self.0);
            libc::_exit(128 + self.0)
        }
    }
}

/// What a signal or a key asks of the terminal. Of several, the last in this order counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum TerminalRequest {
    Redraw,
    /// The program was stopped, and a shell may have had the terminal meanwhile.
    Resume,
    Suspend,
}

/// The signals that the game heeds. Its descriptor can be read when one has come.
pub struct Signals(SignalDelivery<UnixStream, SignalOnly>);

impl Signals {
    /// A signal that is ignored, as under `nohup`, stays so.
    pub fn watch() -> io::Result<Self> {
        let (read, write) = UnixStream::pair()?;
        let mut heeded = vec![SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGUSR1, SIGUSR2];
        heeded.extend([SIGALRM, SIGXCPU, SIGVTALRM, SIGPROF, SIGIO]);
        #[cfg(target_os = "linux")]
        {
            heeded.extend([libc::SIGPWR, libc::SIGSTKFLT]);
            heeded.extend(libc::SIGRTMIN()..=libc::SIGRTMAX());
        }
        heeded.retain(|&signal| !is_ignored(signal));
        heeded.extend([SIGCONT, SIGWINCH]);
        let delivery = SignalDelivery::with_pipe(read, write, SignalOnly, heeded)?;
        Ok(Self(delivery))
    }

    /// What the signals since the last call ask for. Any that ends the program is the error.
    pub fn take(&mut self) -> Result<Option<TerminalRequest>, Interrupt> {
        let mut weightiest = None;
        for signal in self.0.pending() {
            let request = match signal {
                SIGWINCH => TerminalRequest::Redraw,
                SIGCONT => TerminalRequest::Resume,
                SIGTSTP => TerminalRequest::Suspend,
                fatal => return Err(Interrupt(fatal)),
            };
            weightiest = weightiest.max(Some(request));
        }
        Ok(weightiest)
    }

    /// Waits a moment, and returns whether a signal has come.
    fn comes_within_grace(&self) -> bool {
        poll(&mut [PollFd::new(self, PollFlags::IN)], Some(&GRACE)) != Ok(0)
    }

    /// Stops for as long as the job is in the background, unless it is told to end.
    pub fn await_foreground(&mut self) -> Result<(), Interrupt> {
        self.take()?;
        while is_in_background() {
            while self.comes_within_grace() {
                self.take()?;
            }
            if is_in_background() {
                stop_until_continued(SIGTTOU);
            }
        }
        Ok(())
    }
}

impl AsFd for Signals {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.get_read().as_fd()
    }
}

/// Whether another job has the terminal.
pub fn is_in_background() -> bool {
    rustix::termios::tcgetpgrp(rustix::stdio::stdin())
        .is_ok_and(|owner| owner != rustix::process::getpgrp())
}

fn is_ignored(signal: i32) -> bool {
    // SAFETY: all zeros is a valid `sigaction`. With no new action, the call only writes to it.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

/// Stops the whole job, as Ctrl-Z does outside raw mode. Where no shell could continue it, the
/// kernel ignores that, and this returns at once.
pub fn stop_until_continued(signal: i32) {
    // SAFETY: all zeros is a valid `sigaction`, and means the default action. The pointers are to
    // live values, and the handler that is taken out is put back unchanged.
    unsafe {
        let default = std::mem::zeroed();
        let mut ours = std::mem::zeroed();
        libc::sigaction(signal, &raw const default, &raw mut ours);
        libc::kill(0, signal);
        libc::sigaction(signal, &raw const ours, std::ptr::null_mut());
    }
}
