//! The terminal: taking it over, waiting for what happens to it, and giving it back intact.

mod curses;
mod decoder;
mod font;
mod signals;

pub use font::symbols;

use std::io::{self, IsTerminal, Write};
use std::os::fd::AsFd;
use std::panic::PanicHookInfo;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::ensure;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGTSTP, SIGWINCH};

use super::input::{Event, Input};
use super::paint::{Abilities, Canvas, Size};
use crate::ui::input::Key;
use curses::Curses;
use decoder::Decoder;
use signals::Signals;

/// Mouse presses, drags and motion, in the format without a column limit; and marked pastes.
const MODES_ON: &str = "\x1b[?1000h\x1b[?1002h\x1b[?1003h\x1b[?1006h\x1b[?2004h";
const MODES_OFF: &str = "\x1b[?2004l\x1b[?1006l\x1b[?1003l\x1b[?1002l\x1b[?1000l";

/// Synchronised output: a terminal that knows it never shows half a picture, and others ignore it.
const PICTURE_BEGINS: &str = "\x1b[?2026h";
const PICTURE_ENDS: &str = "\x1b[?2026l";

/// Panic messages, held back until the terminal can show them.
static PANICS: Mutex<Vec<String>> = Mutex::new(Vec::new());

type PanicHook = Box<dyn Fn(&PanicHookInfo) + Send + Sync>;

/// The program is to end, for this signal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interrupt(i32);

impl Interrupt {
    /// Ends the process as the signal would have, so that the shell sees why.
    pub fn obey(self) -> ! {
        let _ = signal_hook::low_level::emulate_default_handler(self.0);
        std::process::exit(128 + self.0)
    }
}

/// Dropping it, also in a panic, gives the terminal back.
pub struct Terminal {
    curses: Curses,
    signals: Signals,
    decoder: Decoder,
    last_input: Instant,
    opened: Instant,
    /// The time that the program has spent stopped.
    suspended: Duration,
    outer_panic_hook: Option<PanicHook>,
}

impl Terminal {
    pub fn open() -> anyhow::Result<Self> {
        ensure!(
            io::stdin().is_terminal() && io::stdout().is_terminal(),
            "the games need a terminal; `puzzles solve` works without one"
        );
        // With these in place first, ncurses does not install handlers of its own.
        let signals = Signals::watch()?;
        let curses = Curses::start()?;
        let outer_panic_hook = Some(std::panic::take_hook());
        std::panic::set_hook(Box::new(|panic| {
            PANICS.lock().unwrap_or_else(PoisonError::into_inner).push(panic.to_string());
        }));
        send(MODES_ON);
        Ok(Self {
            curses,
            signals,
            decoder: Decoder::default(),
            last_input: Instant::now(),
            opened: Instant::now(),
            suspended: Duration::ZERO,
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

        let mut events = Vec::new();
        for signal in self.signals.take() {
            match signal {
                SIGTSTP => self.suspend(),
                SIGWINCH | SIGCONT => self.curses.start_afresh(),
                fatal => return Err(Interrupt(fatal)),
            }
            events = vec![Event::Redraw.into()];
        }
        // After a signal the input may have gone to the shell, and reading would block.
        if has_input && events.is_empty() {
            events = self.read()?;
        } else if !has_input
            && self.decoder.patience().is_some_and(|it| self.last_input.elapsed() >= it)
        {
            events.extend(self.decoder.give_up());
        }
        for event in &mut events {
            match event {
                Input::Event(Event::Key(Key::Ctrl('z'))) => self.suspend(),
                Input::Event(Event::Key(Key::Ctrl('l'))) => self.curses.start_afresh(),
                _ => continue,
            }
            *event = Event::Redraw.into();
        }
        Ok(events)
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

    fn suspend(&mut self) {
        self.hand_back();
        let stopped = Instant::now();
        signals::stop_until_continued();
        self.suspended += stopped.elapsed();
        self.curses.start_afresh();
        send(MODES_ON);
    }

    fn hand_back(&mut self) {
        send(MODES_OFF);
        self.curses.leave();
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.hand_back();
        // Mouse reports that are still on their way would land on the shell's command line.
        let _ = rustix::termios::tcflush(io::stdin(), rustix::termios::QueueSelector::IFlush);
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
    let mut decoder = Decoder::default();
    for burst in bytes.split(|&byte| byte == 0) {
        drop((decoder.feed(burst), decoder.give_up()));
    }
}
