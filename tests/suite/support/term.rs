//! A program in a pseudo-terminal. Tests never sleep and then look: they wait for what they expect.
//!
//! A wait is shown each whole picture in turn, and the screen stays at the first that satisfies it.
//! So however late a test gets to run, it misses no passing state and sees none half drawn.

use std::fs::File;
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::os::fd::BorrowedFd;
use std::path::Path;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, tcgetattr};

use super::output::{Output, Piece};

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(90);

/// A column and a row, from 0.
pub type Spot = (u16, u16);

pub struct Term {
    /// Gone once the terminal has been closed.
    line: Option<(File, Box<dyn MasterPty + Send>)>,
    child: Box<dyn Child + Send + Sync>,
    output: Output,
    parser: vt100::Parser,
    /// All that was written outside a picture.
    pub loose: Vec<u8>,
    /// The bytes of each picture that has been shown.
    pub pictures: Vec<usize>,
}

fn nonzero(number: u16) -> NonZeroU16 {
    NonZeroU16::new(number).unwrap()
}

impl Term {
    pub fn start(command_line: &str, environment: &[(&str, String)], folder: &Path) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new("bash");
        command.args(["--norc", "-c", command_line]);
        command.cwd(folder);
        command.env_clear();
        for (name, value) in environment {
            command.env(name, value);
        }
        let child = pair.slave.spawn_command(command).unwrap();
        // SAFETY: the master is open, and outlives this borrow.
        let master = unsafe { BorrowedFd::borrow_raw(pair.master.as_raw_fd().unwrap()) };
        let file = File::from(master.try_clone_to_owned().unwrap());
        rustix::fs::fcntl_setfl(&file, rustix::fs::OFlags::NONBLOCK).unwrap();
        let parser = vt100::Parser::new(nonzero(24), nonzero(80), 0);
        let line = Some((file, pair.master));
        Self {
            line,
            child,
            output: Output::default(),
            parser,
            loose: Vec::new(),
            pictures: Vec::new(),
        }
    }

    fn file(&self) -> &File {
        &self.line.as_ref().unwrap().0
    }

    /// Reads all that the program has written, and says whether that was anything.
    fn pump(&mut self, milliseconds: i64) -> bool {
        let Some((file, _)) = &mut self.line else { return false };
        let timeout = Timespec { tv_sec: 0, tv_nsec: milliseconds * 1_000_000 };
        let _ = poll(&mut [PollFd::new(file, PollFlags::IN)], Some(&timeout));
        let mut bytes = Vec::new();
        let _ = file.take(1 << 20).read_to_end(&mut bytes);
        self.output.receive(&bytes);
        !bytes.is_empty()
    }

    /// Puts the next piece of what was read on the screen, and says whether there was one.
    fn advance(&mut self) -> bool {
        match self.output.next_piece() {
            Some(Piece::Picture(bytes)) => {
                self.parser.process(&bytes);
                self.pictures.push(bytes.len());
            }
            Some(Piece::Loose(bytes)) => {
                self.parser.process(&bytes);
                self.loose.extend(bytes);
            }
            None => return false,
        }
        true
    }

    pub fn send(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        let (mut rest, started) = (keys.as_ref(), Instant::now());
        while !rest.is_empty() {
            assert!(started.elapsed() < PATIENCE, "the program reads nothing:\n{}", self.text());
            match self.file().write(rest) {
                Ok(written) => rest = &rest[written..],
                Err(_) => drop(self.pump(1)),
            }
        }
        self
    }

    pub fn press(&mut self, (column, row): Spot) -> &mut Self {
        self.send(format!("\x1b[<0;{};{}M", column + 1, row + 1))
    }

    pub fn drag(&mut self, (column, row): Spot) -> &mut Self {
        self.send(format!("\x1b[<32;{};{}M", column + 1, row + 1))
    }

    pub fn hover(&mut self, (column, row): Spot) -> &mut Self {
        self.send(format!("\x1b[<35;{};{}M", column + 1, row + 1))
    }

    pub fn release(&mut self, (column, row): Spot) -> &mut Self {
        self.send(format!("\x1b[<0;{};{}m", column + 1, row + 1))
    }

    pub fn click(&mut self, spot: Spot) -> &mut Self {
        self.press(spot).release(spot)
    }

    #[track_caller]
    pub fn click_on(&mut self, text: &str) -> &mut Self {
        let spot = self.wait_for(text, |term| term.find(text));
        self.click(spot)
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.pump(0);
        while self.advance() {}
        self.parser.set_size(nonzero(rows), nonzero(cols));
        let size = PtySize { rows, cols, ..PtySize::default() };
        self.line.as_ref().unwrap().1.resize(size).unwrap();
        self
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.pid() as i32).unwrap(), signal).unwrap();
        self
    }

    /// As when its window is closed.
    pub fn hang_up(&mut self) -> &mut Self {
        self.line = None;
        self
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn rows(&self) -> Vec<String> {
        let (rows, columns) = self.screen().size();
        let symbol = |row, column| self.screen().cell(row, column)?.contents().chars().next();
        let line =
            |row| (0..columns.get()).map(|column| symbol(row, column).unwrap_or(' ')).collect();
        (0..rows.get()).map(line).collect()
    }

    pub fn text(&self) -> String {
        self.rows().join("\n")
    }

    pub fn find(&self, text: &str) -> Option<Spot> {
        (0..)
            .zip(self.rows())
            .find_map(|(row, line)| Some((line[..line.find(text)?].chars().count() as u16, row)))
    }

    /// The characters of `wanted` in the area of the board, in reading order.
    pub fn marks(&self, wanted: &str) -> Vec<(char, Spot)> {
        let (rows, edge) = (self.rows(), self.find("STEPS").map_or(0, |(column, _)| column));
        let body = (0..).zip(&rows).take(rows.len().saturating_sub(2)).skip(1);
        let cells = body.flat_map(|(row, line)| {
            (0..edge).zip(line.chars()).map(move |(column, symbol)| (symbol, (column, row)))
        });
        cells.filter(|&(symbol, _)| wanted.contains(symbol)).collect()
    }

    /// Waits until the characters of `wanted` read `order`, and returns where they stand.
    #[track_caller]
    pub fn expect_marks(&mut self, wanted: &str, order: &str) -> Vec<Spot> {
        self.wait_for(order, |term| {
            let (symbols, spots): (String, Vec<Spot>) = term.marks(wanted).into_iter().unzip();
            (symbols == order).then_some(spots)
        })
    }

    /// The word after `name`, as in `STEPS   12`.
    pub fn counter(&self, name: &str) -> Option<String> {
        let text = self.text();
        Some(text.split_once(name)?.1.split_whitespace().next()?.to_owned())
    }

    /// The board's text, at the right end of the title.
    pub fn board(&self) -> String {
        self.rows()[0].trim_end().rsplit("  ").next().unwrap().trim().to_owned()
    }

    #[track_caller]
    pub fn wait_for<T>(&mut self, what: &str, mut probe: impl FnMut(&mut Self) -> Option<T>) -> T {
        let started = Instant::now();
        loop {
            if let Some(found) = probe(self) {
                return found;
            }
            assert!(started.elapsed() < PATIENCE, "waited in vain for {what:?}:\n{}", self.text());
            if !self.advance() && !self.pump(2) {
                // A closed line cannot be waited on.
                std::thread::sleep(Duration::from_millis(1));
            }
        }
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut holds: impl FnMut(&mut Self) -> bool) -> &mut Self {
        self.wait_for(what, |term| holds(term).then_some(()));
        self
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        self.until(text, |term| term.text().contains(text))
    }

    #[track_caller]
    pub fn expect_gone(&mut self, text: &str) -> &mut Self {
        self.until(&format!("no more {text}"), |term| !term.text().contains(text))
    }

    #[track_caller]
    pub fn expect_counter(&mut self, name: &str, value: impl ToString) -> &mut Self {
        let value = value.to_string();
        self.until(&format!("{name} {value}"), |term| term.counter(name).as_ref() == Some(&value))
    }

    #[track_caller]
    pub fn expect_steps(&mut self, steps: i64) -> &mut Self {
        self.expect_counter("STEPS", steps)
    }

    #[track_caller]
    pub fn expect_board(&mut self, board: &str) -> &mut Self {
        self.until(board, |term| term.board() == board)
    }

    #[track_caller]
    pub fn number(&mut self, name: &str) -> i64 {
        self.wait_for(name, |term| term.counter(name)?.parse().ok())
    }

    #[track_caller]
    pub fn exit(&mut self) -> ExitStatus {
        let status = self.wait_for("the end of the program", |term| term.child.try_wait().unwrap());
        while self.pump(5) {}
        while self.advance() {}
        status
    }

    /// Whether the terminal is as a shell needs it.
    pub fn is_intact(&self) -> bool {
        let (screen, modes) = (self.screen(), tcgetattr(self.file()).unwrap().local_modes);
        modes.contains(LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG)
            && !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }

    #[track_caller]
    pub fn expect_clean_exit(&mut self) -> &mut Self {
        assert!(self.exit().success(), "{}", self.text());
        assert!(self.is_intact());
        self
    }
}

impl Drop for Term {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
