//! The terminal: taking it over, waiting for what happens to it, and giving it back intact.

mod curses;
mod decoder;
mod font;
mod rescue;
mod sequences;
mod signals;

pub use font::symbols;
pub use signals::Interrupt;

use std::io::{self, IsTerminal, Write};
use std::panic::PanicHookInfo;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::ensure;
use libc::{SIGHUP, SIGINT, SIGTSTP};
use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::input::{Event, Input, Key};
use super::paint::{Abilities, Canvas, Size};
use curses::Curses;
use decoder::Decoder;
use signals::{Signals, TerminalRequest};

/// Mouse presses, drags and motion, in the format without a column limit.
const MOUSE_ON: &str = "\x1b[?1000h\x1b[?1002h\x1b[?1003h\x1b[?1006h";
const MOUSE_OFF: &str = "\x1b[?1006l\x1b[?1003l\x1b[?1002l\x1b[?1000l";
/// Marks around a paste.
const PASTES_ON: &str = "\x1b[?2004h";
const PASTES_OFF: &str = "\x1b[?2004l";

/// Synchronised output: a terminal that knows it never shows half a picture, and others ignore it.
const PICTURE_BEGINS: &str = "\x1b[?2026h";
const PICTURE_ENDS: &str = "\x1b[?2026l";

/// Panic messages, held back until the terminal can show them.
static PANICS: Mutex<Vec<String>> = Mutex::new(Vec::new());

type PanicHook = Box<dyn Fn(&PanicHookInfo) + Send + Sync>;

/// The terminal, in the game's modes. Dropping it, also in a panic, gives the terminal back.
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
    /// Whether the terminal reports the mouse.
    has_mouse: bool,
    outer_panic_hook: Option<PanicHook>,
}

impl Terminal {
    pub fn open() -> anyhow::Result<Self> {
        ensure!(
            io::stdin().is_terminal() && io::stdout().is_terminal(),
            "the games need a terminal, or else --plain; `puzzles solve` works without one"
        );
        // A job that starts in the background stops here, while it can still simply be killed.
        let _ = rustix::termios::tcdrain(io::stdin());
        let modes = rustix::termios::tcgetattr(io::stdin())?;
        // With these in place first, ncurses does not install handlers of its own.
        let signals = Signals::watch()?;
        let curses = Curses::start()?;
        let reset_sequence = [
            PICTURE_ENDS.as_bytes(),
            PASTES_OFF.as_bytes(),
            MOUSE_OFF.as_bytes(),
            &curses.reset_sequence(),
        ]
        .concat();
        rescue::prepare(modes, reset_sequence);
        let outer_panic_hook = Some(std::panic::take_hook());
        std::panic::set_hook(Box::new(|panic| {
            PANICS.lock().unwrap_or_else(PoisonError::into_inner).push(panic.to_string());
        }));
        send(PASTES_ON);
        Ok(Self {
            curses,
            signals,
            decoder: Decoder::new(),
            last_input: Instant::now(),
            opened: Instant::now(),
            suspended: Duration::ZERO,
            is_held: true,
            has_mouse: false,
            outer_panic_hook,
        })
    }

    pub fn abilities(&self) -> Abilities {
        self.curses.abilities()
    }

    /// The time since the terminal was taken. It stands still during Ctrl-Z, and every clock with it.
    pub fn time(&self) -> Duration {
        self.opened.elapsed().saturating_sub(self.suspended)
    }

    pub fn size(&self) -> Size {
        self.curses.size()
    }

    /// Takes the mouse, or leaves it to the terminal for selecting text.
    pub fn set_mouse(&mut self, is_wanted: bool) {
        if self.has_mouse != is_wanted {
            self.has_mouse = is_wanted;
            send(if is_wanted { MOUSE_ON } else { MOUSE_OFF });
        }
    }

    pub fn show(&mut self, canvas: &Canvas) {
        if !self.curses.is_showing(canvas) {
            send(PICTURE_BEGINS);
            self.curses.show(canvas);
            send(PICTURE_ENDS);
        }
    }

    /// Sleeps until something happens, or for `timeout`. A new size or a spoilt screen comes
    /// back as [`Event::Redraw`].
    pub fn wait(&mut self, timeout: Option<Duration>) -> Result<Vec<Input>, Interrupt> {
        let shortest_timeout = [timeout, self.decoder_time_left()].into_iter().flatten().min();
        let has_input = self.sleep(shortest_timeout);

        // After a signal the input may have gone to the shell, and reading would block.
        if let Some(request) = self.signals.take()? {
            return Ok(vec![self.grant(request)?]);
        }
        let mut inputs = if has_input {
            self.read()?
        } else if self.decoder_time_left() == Some(Duration::ZERO) {
            self.decoder.time_out()
        } else {
            Vec::new()
        };
        for input in &mut inputs {
            if let Some(request) = request_of(input) {
                *input = self.grant(request)?;
            }
        }
        Ok(inputs)
    }

    /// How much longer a silence must last to mean something to the decoder, if it can.
    fn decoder_time_left(&self) -> Option<Duration> {
        let timeout = self.decoder.timeout()?;
        Some(timeout.saturating_sub(self.last_input.elapsed()))
    }

    /// Sleeps until there is input or a signal, and returns whether there is input.
    fn sleep(&self, timeout: Option<Duration>) -> bool {
        // A timeout that is too long for the kernel is as good as none.
        let timeout = timeout.and_then(|timeout| Timespec::try_from(timeout).ok());
        let stdin = io::stdin();
        let mut watched =
            [PollFd::new(&stdin, PollFlags::IN), PollFd::new(&self.signals, PollFlags::IN)];
        poll(&mut watched, timeout.as_ref()).is_ok() && !watched[0].revents().is_empty()
    }

    /// Decodes the bytes that are waiting. Ctrl-C and a closed terminal end the program.
    fn read(&mut self) -> Result<Vec<Input>, Interrupt> {
        let mut bytes = [0; 4096];
        let count = match rustix::io::read(io::stdin(), &mut bytes) {
            Err(rustix::io::Errno::INTR | rustix::io::Errno::AGAIN) => 0,
            Ok(0) | Err(_) => return Err(Interrupt(SIGHUP)),
            Ok(count) => count,
        };
        self.last_input = Instant::now();
        let inputs = self.decoder.feed(&bytes[..count]);
        if inputs.contains(&Event::Key(Key::Ctrl('c')).into()) {
            return Err(Interrupt(SIGINT));
        }
        Ok(inputs)
    }

    /// Does what is asked, and returns the input that tells the screens of it.
    fn grant(&mut self, request: TerminalRequest) -> Result<Input, Interrupt> {
        let input = match request {
            TerminalRequest::Redraw => Event::Redraw.into(),
            TerminalRequest::Resume => {
                self.signals.await_foreground()?;
                self.hand_back();
                Event::Redraw.into()
            }
            TerminalRequest::Suspend => {
                self.suspend()?;
                Input::Suspended
            }
        };
        self.curses.start_afresh();
        if !self.is_held {
            self.is_held = true;
            send(PASTES_ON);
        }
        Ok(input)
    }

    /// Leaves the terminal to the shell, and stops until the job is in the foreground again.
    fn suspend(&mut self) -> Result<(), Interrupt> {
        self.hand_back();
        let stopped = Instant::now();
        signals::stop_until_continued(SIGTSTP);
        self.signals.await_foreground()?;
        self.suspended += stopped.elapsed();
        Ok(())
    }

    fn hand_back(&mut self) {
        if !self.is_held {
            return;
        }
        self.is_held = false;
        if signals::is_in_background() {
            rescue::give_back();
        } else {
            send(PASTES_OFF);
            self.set_mouse(false);
            self.curses.leave();
        }
    }
}

/// What a key asks for that is meant for the terminal, and not for a screen.
fn request_of(input: &Input) -> Option<TerminalRequest> {
    match input {
        Input::Event(Event::Key(Key::Ctrl('z'))) => Some(TerminalRequest::Suspend),
        Input::Event(Event::Key(Key::Ctrl('l'))) => Some(TerminalRequest::Redraw),
        _ => None,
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
        // A thread that is panicking may not set the hook.
        if !std::thread::panicking()
            && let Some(hook) = self.outer_panic_hook.take()
        {
            std::panic::set_hook(hook);
        }
    }
}

/// Errors are ignored: a terminal that cannot be written to is gone, which the next read finds out.
fn send(sequence: &str) {
    let mut out = io::stdout();
    let _ = out.write_all(sequence.as_bytes());
    let _ = out.flush();
}

/// A NUL stands for a long silence.
#[cfg(fuzzing)]
pub fn fuzz_keys(bytes: &[u8]) {
    let mut decoder = Decoder::new();
    for burst in bytes.split(|&byte| byte == 0) {
        decoder.feed(burst);
        decoder.time_out();
    }
}
