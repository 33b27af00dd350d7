//! Finished games: one line of JSON each, in a file that only ever grows.

use std::fs::File;
use std::io::{self, Write};
use std::os::unix::fs::FileExt;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::files::{Location, Problem, make_way_to, read_if_present};
use super::transcript::{Occasion, Transcript};
use super::version;
use crate::core::params::Params;
use crate::core::puzzle::Puzzle;
use crate::core::session::{Actor, Session};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    #[serde(flatten)]
    pub transcript: Transcript,
    pub finished: Timestamp,
    pub size: String,
    /// The cost of the player's own moves.
    pub steps: u32,
    pub par: Option<Par>,
    /// Whether Rotate's swap was used.
    pub shortcut: bool,
}

/// The length of the best known solution of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Par {
    pub length: u32,
    pub proven: bool,
}

impl Record {
    pub fn of<P: Puzzle>(session: &Session<P>, mode: Option<Occasion>, par: Option<Par>) -> Self {
        Self {
            transcript: Transcript::of(session, mode),
            finished: Timestamp::from_second(Timestamp::now().as_second()).unwrap_or_default(),
            size: session.start().params().size(),
            steps: session.steps_by(Actor::Player),
            par,
            shortcut: session.board().took_shortcut(),
        }
    }
}

pub struct Records {
    file: Location,
    pub(super) problems: Vec<Problem>,
}

impl Records {
    pub(super) fn new(file: Location) -> Self {
        Self { file, problems: Vec::new() }
    }

    /// Says whether the record was written.
    pub fn add(&mut self, record: &Record) -> bool {
        let written = self.append(&version::encode(record));
        written.map_err(|cause| self.problems.push(Problem::NotRecorded(cause))).is_ok()
    }

    /// Under a lock, so that games which end together all get their line.
    fn append(&self, line: &str) -> io::Result<()> {
        let path = self.file.path()?;
        make_way_to(path)?;
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        // Where locks do not work, a single appending write still keeps lines apart.
        let locked = file.lock().is_ok();
        let (length, mut last) = (file.metadata()?.len(), *b"\n");
        if length > 0 {
            file.read_exact_at(&mut last, length - 1)?;
        }
        // A line that was cut off must not swallow this one.
        let fresh_line = if last == *b"\n" { "" } else { "\n" };
        let written = file.write_all(format!("{fresh_line}{line}").as_bytes());
        if written.is_err() && locked {
            file.set_len(length)?;
        }
        written
    }

    /// Oldest first. Lines that cannot be read are left as they are.
    pub fn all(&mut self) -> Vec<Record> {
        let Some(path) = self.file.0.clone() else { return Vec::new() };
        let bytes = match read_if_present(&path) {
            Ok(bytes) => bytes.unwrap_or_default(),
            Err(cause) => {
                self.problems.push(Problem::Unreadable { path, cause });
                return Vec::new();
            }
        };
        let (mut records, mut flaws) = (Vec::new(), Vec::new());
        for (number, line) in (1..).zip(bytes.split(|&byte| byte == b'\n')) {
            match version::decode(line) {
                Ok(record) => records.push(record),
                Err(_) if line.trim_ascii().is_empty() => {}
                Err(flaw) => flaws.push((number, flaw)),
            }
        }
        let lines = flaws.len();
        if let Some((line, flaw)) = flaws.into_iter().next() {
            self.problems.push(Problem::BadRecords { path, lines, line, flaw });
        }
        records
    }
}
