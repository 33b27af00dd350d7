//! Gives the terminal back where ncurses cannot be called: in the handler of a fault, after which
//! the program cannot go on.

use std::sync::OnceLock;

use libc::{SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGSYS, SIGTRAP};
use rustix::stdio::{stderr, stdin, stdout};
use rustix::termios::{OptionalActions, Termios, tcsetattr};

use super::signals::{Interrupt, is_in_background};

/// The modes of the shell, and what undoes all that the game has told the terminal.
static WAY_BACK: OnceLock<(Termios, Vec<u8>)> = OnceLock::new();

pub fn prepare(modes: Termios, undoing: Vec<u8>) {
    WAY_BACK.get_or_init(|| (modes, undoing));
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

/// From the background, the modes are the shell's business, and setting them would stop the job.
pub fn give_back() {
    let Some((modes, undoing)) = WAY_BACK.get() else { return };
    let _ = rustix::io::write(stdout(), undoing);
    if !is_in_background() {
        let _ = tcsetattr(stdin(), OptionalActions::Flush, modes);
    }
}

extern "C" fn on_fault(signal: i32) {
    give_back();
    if signal == SIGBUS {
        let cause =
            b"puzzles: a file was cut short while in use; if a table, it will be built again\n";
        let _ = rustix::io::write(stderr(), cause);
    }
    Interrupt(signal).obey()
}
