//! Finished games: one line of JSON each, in a file that only ever grows.

use std::path::Path;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::files::{Location, Problem, append, read_if_present, sync};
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
    /// The lines that could not be written yet.
    unsaved: String,
    pub(super) problems: Vec<Problem>,
}

impl Records {
    pub(super) fn new(file: Location) -> Self {
        Self { file, unsaved: String::new(), problems: Vec::new() }
    }

    /// Says whether the record is on the disk.
    pub fn add(&mut self, record: &Record) -> bool {
        self.unsaved += &version::encode(record);
        self.write_unsaved()
    }

    pub(super) fn write_unsaved(&mut self) -> bool {
        let write = |path: &Path| append(path, &self.unsaved).map(|()| sync(path));
        if self.unsaved.is_empty() {
            return true;
        }
        // A line that is written but not synced must not be written again.
        let synced = self.file.path().and_then(write).inspect(|_| self.unsaved.clear()).flatten();
        synced.map_err(|cause| self.problems.push(Problem::NotRecorded(cause))).is_ok()
    }

    /// Games of the first release left no other trace of their boards.
    pub fn has_board_of(&mut self, game: &Transcript) -> bool {
        self.all()
            .iter()
            .map(|it| &it.transcript)
            .any(|it| (it.game, &it.start, &it.variant) == (game.game, &game.start, &game.variant))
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
