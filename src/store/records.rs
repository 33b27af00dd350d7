//! Finished games: one line of JSON each, in a file that only ever grows.

use std::fmt;
use std::fs::{self, File};
use std::io::{self, Write};
use std::os::unix::fs::FileExt;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::transcript::{self, Transcript};
use super::{Store, read_if_present, shown};
use crate::core::puzzle::Puzzle;
use crate::core::session::{Actor, Origin, Session};
use crate::core::text::{count, join};

const FILE: &str = "records.jsonl";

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

/// `52`, or `52?` if it is not proven.
impl fmt::Display for Par {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.length, if self.proven { "" } else { "?" })
    }
}

impl Record {
    pub fn of<P: Puzzle>(session: &Session<P>, par: Option<Par>) -> Self {
        Self {
            transcript: Transcript::of(session),
            finished: Timestamp::from_second(Timestamp::now().as_second()).unwrap_or_default(),
            size: session.start().size().to_string(),
            steps: session.steps_by(Actor::Player),
            par,
            shortcut: session.board().took_shortcut(),
        }
    }

    /// Whether the game may set a record.
    pub fn is_ranked(&self) -> bool {
        self.transcript.aids.is_empty() && self.transcript.origin != Origin::Hand
    }

    pub fn seconds(&self) -> f64 {
        self.transcript.milliseconds as f64 / 1000.0
    }

    pub fn over_par(&self) -> Option<i64> {
        self.par.map(|par| i64::from(self.steps) - i64::from(par.length))
    }

    /// The names of the columns of [`Self::line`].
    pub fn heading() -> String {
        format!("{:<16}{:>7}{:>6}{:>9}  help", "finished", "steps", "par", "seconds")
    }

    /// The game in a list.
    pub fn line(&self) -> String {
        let finished =
            self.finished.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M");
        let par = self.par.map_or("-".to_owned(), |par| par.to_string());
        let aids = self.transcript.aids.iter().map(|aid| aid.name());
        let help = join(aids.chain(self.shortcut.then_some("swap")), ", ");
        let line = format!("{finished}{:>7}{par:>6}{:>9.1}  {help}", self.steps, self.seconds());
        line.trim_end().to_owned()
    }
}

/// The records, oldest first.
#[derive(Default)]
pub struct History {
    pub records: Vec<Record>,
    /// About the lines that cannot be read, and are left as they are.
    pub complaint: Option<String>,
}

impl Store {
    /// Appends under a lock, so that games which end together all get their line.
    pub fn add_record(&self, record: &Record) -> io::Result<()> {
        fs::create_dir_all(self.path("")?)?;
        let mut file =
            File::options().read(true).append(true).create(true).open(self.path(FILE)?)?;
        // Where locks do not work, a single appending write still keeps lines apart.
        let locked = file.lock().is_ok();
        let (length, mut last) = (file.metadata()?.len(), *b"\n");
        if length > 0 {
            file.read_exact_at(&mut last, length - 1)?;
        }
        // A line that was cut off must not swallow this one.
        let fresh_line = if last == *b"\n" { "" } else { "\n" };
        let written =
            file.write_all(format!("{fresh_line}{}", transcript::encode(record)).as_bytes());
        if written.is_err() && locked {
            file.set_len(length)?;
        }
        written
    }

    pub fn history(&self) -> History {
        let Ok(path) = self.path(FILE) else { return History::default() };
        let bytes = match read_if_present(&path) {
            Ok(bytes) => bytes.unwrap_or_default(),
            Err(error) => {
                return History {
                    records: Vec::new(),
                    complaint: Some(format!("Cannot read {}: {error}", shown(&path))),
                };
            }
        };
        let (mut records, mut flaws) = (Vec::new(), Vec::new());
        for (number, line) in (1..).zip(bytes.split(|&byte| byte == b'\n')) {
            match transcript::decode(line) {
                Ok(record) => records.push(record),
                Err(_) if line.trim_ascii().is_empty() => {}
                Err(flaw) => flaws.push((number, flaw)),
            }
        }
        let complaint = flaws.first().map(|(number, flaw)| {
            format!(
                "{} left out but kept: line {number} {flaw} in {}",
                count(flaws.len(), "record"),
                shown(&path)
            )
        });
        History { records, complaint }
    }
}
