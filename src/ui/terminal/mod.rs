//! The terminal: taking it over, waiting for what happens to it, and giving it back intact.

mod curses;
mod decoder;
mod font;
mod rescue;
mod signals;

pub use font::symbols;
pub use signals::Interrupt;

use std::io::{self, IsTerminal, Write};
use std::os::fd::AsFd;
use std::panic::PanicHookInfo;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::ensure;
use libc::{SIGHUP, SIGINT, SIGTSTP};
use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::input::{Event, Input};
use super::paint::{Abilities, Canvas, Size};
use crate::ui::input::Key;
use curses::Curses;
use decoder::Decoder;
use signals::{Signals, Wish};

/// Mouse presses, drags and motion, in the format without a column limit; and marked pastes.
const MODES_ON: &str = "\x1b[?1000h\x1b[?1002h\x1b[?1003h\x1b[?1006h\x1b[?2004h";
const MODES_OFF: &str = "\x1b[?2004l\x1b[?1006l\x1b[?1003l\x1b[?1002l\x1b[?1000l";

/// Synchronised output: a terminal that knows it never shows half a picture, and others ignore it.
const PICTURE_BEGINS: &str = "\x1b[?2026h";
const PICTURE_ENDS: &str = "\x1b[?2026l";

/// Panic messages, held back until the terminal can show them.
static PANICS: Mutex<Vec<String>> = Mutex::new(Vec::new());

type PanicHook = Box<dyn Fn(&PanicHookInfo) + Send + Sync>;

/// Dropping it, also in a panic, gives the terminal back.
pub struct Terminal {
    curses: Curses,
    signals: Signals,
    decoder: Decoder,
    last_input: Instant,
    opened: Instant,
    /// The time that the program has spent stopped.
    suspended: Duration,
    /// Whether the terminal is in the game's modes.
    is_held: bool,
    outer_panic_hook: Option<PanicHook>,
}

impl Terminal {
    pub fn open() -> anyhow::Result<Self> {
        ensure!(
            io::stdin().is_terminal() && io::stdout().is_terminal(),
            "the games need a terminal; `puzzles solve` works without one"
        );
        // A job that starts in the background stops here, while it can still simply be killed.
        let _ = rustix::termios::tcdrain(io::stdin());
        let modes = rustix::termios::tcgetattr(io::stdin())?;
        // With these in place first, ncurses does not install handlers of its own.
        let signals = Signals::watch()?;
        let curses = Curses::start()?;
        rescue::prepare(
            modes,
            [PICTURE_ENDS.as_bytes(), MODES_OFF.as_bytes(), &curses.undoing()].concat(),
        );
        let outer_panic_hook = Some(std::panic::take_hook());
        std::panic::set_hook(Box::new(|panic| {
            PANICS.lock().unwrap_or_else(PoisonError::into_inner).push(panic.to_string());
        }));
        send(MODES_ON);
        Ok(Self {
            curses,
            signals,
            decoder: Decoder::new(),
            last_input: Instant::now(),
            opened: Instant::now(),
            suspended: Duration::ZERO,
            is_held: true,
            outer_panic_hook,
        })
    }

    pub fn abilities(&self) -> Abilities {
        self.curses.abilities()
    }

    /// Since the terminal was taken. It stands still during Ctrl-Z, and every clock with it.
    pub fn time(&self) -> Duration {
        self.opened.elapsed().saturating_sub(self.suspended)
    }

    pub fn size(&self) -> Size {
        self.curses.size()
    }

    pub fn show(&mut self, canvas: &Canvas) {
        if !self.curses.is_showing(canvas) {
            send(PICTURE_BEGINS);
            self.curses.show(canvas);
            send(PICTURE_ENDS);
        }
    }

    /// Sleeps until something happens, or for `patience`. A new size or a spoilt screen comes
    /// back as [`Event::Redraw`].
    pub fn wait(&mut self, patience: Option<Duration>) -> Result<Vec<Input>, Interrupt> {
        let overdue_in =
            self.decoder.patience().map(|it| it.saturating_sub(self.last_input.elapsed()));
        let timeout =
            patience.into_iter().chain(overdue_in).min().and_then(|it| Timespec::try_from(it).ok());
        let (stdin, signals) = (io::stdin(), self.signals.as_fd());
        let mut watched =
            [PollFd::new(&stdin, PollFlags::IN), PollFd::new(&signals, PollFlags::IN)];
        let has_input =
            poll(&mut watched, timeout.as_ref()).is_ok() && !watched[0].revents().is_empty();

        // After a signal the input may have gone to the shell, and reading would block.
        let mut inputs = match self.signals.take()? {
            Some(wish) => return Ok(vec![self.grant(wish)?]),
            None if has_input => self.read()?,
            None if overdue_in.is_some()
                && self.decoder.patience() <= Some(self.last_input.elapsed()) =>
            {
                self.decoder.time_out()
            }
            None => Vec::new(),
        };
        for input in &mut inputs {
            match input {
                Input::Event(Event::Key(Key::Ctrl('z'))) => *input = self.grant(Wish::Suspend)?,
                Input::Event(Event::Key(Key::Ctrl('l'))) => *input = self.grant(Wish::Redraw)?,
                _ => {}
            }
        }
        Ok(inputs)
    }

    fn read(&mut self) -> Result<Vec<Input>, Interrupt> {
        let mut bytes = [0; 4096];
        let count = match rustix::io::read(io::stdin(), &mut bytes) {
            Err(rustix::io::Errno::INTR | rustix::io::Errno::AGAIN) => 0,
            Ok(0) | Err(_) => return Err(Interrupt(SIGHUP)),
            Ok(count) => count,
        };
        self.last_input = Instant::now();
        let events = self.decoder.feed(&bytes[..count]);
        if events.contains(&Event::Key(Key::Ctrl('c')).into()) {
            Err(Interrupt(SIGINT))
        } else {
            Ok(events)
        }
    }

    fn grant(&mut self, wish: Wish) -> Result<Input, Interrupt> {
        match wish {
            Wish::Redraw => {}
            Wish::Resume => {
                self.signals.await_foreground()?;
                self.hand_back();
            }
            Wish::Suspend => {
                self.hand_back();
                let stopped = Instant::now();
                signals::stop_until_continued(SIGTSTP);
                self.signals.await_foreground()?;
                self.suspended += stopped.elapsed();
            }
        }
        self.curses.start_afresh();
        if !std::mem::replace(&mut self.is_held, true) {
            send(MODES_ON);
        }
        Ok(if wish == Wish::Suspend { Input::Suspended } else { Event::Redraw.into() })
    }

    fn hand_back(&mut self) {
        match std::mem::take(&mut self.is_held) {
            true if signals::is_in_background() => rescue::give_back(),
            true => {
                send(MODES_OFF);
                self.curses.leave();
            }
            false => {}
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.hand_back();
        // Mouse reports that are still on their way would land on the shell's command line.
        if !signals::is_in_background() {
            let _ = rustix::termios::tcflush(io::stdin(), rustix::termios::QueueSelector::IFlush);
        }
        for message in PANICS.lock().unwrap_or_else(PoisonError::into_inner).drain(..) {
            let _ = writeln!(io::stderr(), "puzzles {message}");
        }
        if let Some(hook) = self.outer_panic_hook.take().filter(|_| !std::thread::panicking()) {
            std::panic::set_hook(hook);
        }
    }
}

/// A terminal that cannot be written to is gone, which the next read finds out.
fn send(sequence: &str) {
    let mut out = io::stdout();
    let _ = out.write_all(sequence.as_bytes()).and_then(|()| out.flush());
}

/// A NUL stands for a long silence.
#[cfg(fuzzing)]
pub fn fuzz_keys(bytes: &[u8]) {
    let mut decoder = Decoder::new();
    for burst in bytes.split(|&byte| byte == 0) {
        drop((decoder.feed(burst), decoder.time_out()));
    }
}
