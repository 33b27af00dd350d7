//! Gives the terminal back where ncurses cannot be called: in the handler of a fault, after which
//! the program cannot go on.

use std::os::fd::OwnedFd;
use std::sync::OnceLock;

use libc::{SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGSYS, SIGTRAP};
use rustix::fs::{Mode, OFlags, open};
use rustix::stdio::{dup2_stdout, stderr, stdin, stdout};
use rustix::termios::{OptionalActions, Termios, tcsetattr};

use super::signals::{Interrupt, is_in_background};

/// All that it takes to give the terminal back, made ready while allocating is still safe.
struct WayBack {
    /// The modes in which the shell left the terminal.
    modes: Termios,
    /// It undoes all that the game has told the terminal.
    reset_sequence: Vec<u8>,
    /// It still leads to the terminal once standard output does not.
    screen: OwnedFd,
}

static WAY_BACK: OnceLock<WayBack> = OnceLock::new();

/// From now on, a fault gives the terminal back before it ends the process.
pub fn prepare(modes: Termios, reset_sequence: Vec<u8>) {
    if let Ok(screen) = stdout().try_clone_to_owned() {
        WAY_BACK.get_or_init(|| WayBack { modes, reset_sequence, screen });
    }
    for signal in [SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGSYS, SIGTRAP] {
        // SAFETY: all zeros is a valid `sigaction`, and the handler makes only system calls that
        // are safe in one.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            action.sa_sigaction = on_fault as extern "C" fn(i32) as libc::sighandler_t;
            // The usual stack may be what has run out.
            action.sa_flags = libc::SA_ONSTACK | libc::SA_NODEFER;
            libc::sigaction(signal, &raw const action, std::ptr::null_mut());
        }
    }
}

/// Resets the terminal with system calls alone.
pub fn give_back() {
    let Some(WayBack { modes, reset_sequence, screen }) = WAY_BACK.get() else { return };
    let _ = rustix::io::write(screen, reset_sequence);
    // From the background, the modes are the shell's business, and setting them would stop the job.
    if !is_in_background() {
        let _ = tcsetattr(stdin(), OptionalActions::Flush, modes);
    }
}

extern "C" fn on_fault(signal: i32) {
    // The fault may be in a search, while the screen's thread goes on drawing.
    let _ = open(c"/dev/null", OFlags::WRONLY, Mode::empty()).and_then(dup2_stdout);
    give_back();
    if signal == SIGBUS {
        let cause =
            b"puzzles: a file was cut short while in use; if a table, it will be built again\n";
        let _ = rustix::io::write(stderr(), cause);
    }
    Interrupt(signal).end_process()
}
