//! Lines in and lines out. All that goes out is printable ASCII.

use std::fmt::Display;
use std::io::{self, BufRead, BufWriter, ErrorKind, IsTerminal, Read, Stdout, Write};

/// The bytes of the longest line that is read.
const LONGEST_LINE: usize = 1 << 20;

pub struct Console {
    out: BufWriter<Stdout>,
    /// The first write that failed. It ends the game at the next read.
    failure: Option<io::Error>,
}

impl Console {
    pub fn new() -> Self {
        Self { out: BufWriter::new(io::stdout()), failure: None }
    }

    /// Whether the lines come from a file or a program, and not from a person.
    pub(super) fn is_scripted(&self) -> bool {
        !io::stdin().is_terminal()
    }

    pub(super) fn say(&mut self, line: impl Display) {
        let line: String = line.to_string().chars().map(in_ascii).collect();
        if let Err(failure) = writeln!(self.out, "{line}") {
            self.failure.get_or_insert(failure);
        }
    }

    /// Shows all that has been said. Returns whether anybody still reads it.
    pub(super) fn flush(&mut self) -> io::Result<bool> {
        let failure = self.failure.take().or_else(|| self.out.flush().err());
        match failure {
            Some(failure) if failure.kind() == ErrorKind::BrokenPipe => Ok(false),
            Some(failure) => Err(failure),
            None => Ok(true),
        }
    }

    /// The next line. There is none at the end of the input, or once nobody reads the output.
    pub(super) fn read_line(&mut self) -> io::Result<Option<String>> {
        if !self.flush()? {
            return Ok(None);
        }
        let mut line = Vec::new();
        io::stdin().lock().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)?;
        if line.len() > LONGEST_LINE {
            return Err(io::Error::other("a line of the input is longer than 1 MiB"));
        }
        if line.is_empty() {
            return Ok(None);
        }
        Ok(Some(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').to_owned()))
    }
}

fn in_ascii(symbol: char) -> char {
    match symbol {
        ' '..='~' => symbol,
        '★' => '*',
        '☆' => '-',
        _ => '?',
    }
}
