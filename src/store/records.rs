//! Finished games, each on a line of a journal.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::files::{Location, Problem};
use super::journal::{Contents, Journal};
use super::record::Record;
use super::version::{self, Flaw};

pub struct Records {
    pub(super) journal: Journal<RecordList>,
}

#[derive(Default)]
pub(super) struct RecordList(Vec<Record>);

/// A line that strikes an earlier record out, or restores it.
#[derive(Serialize, Deserialize)]
struct Strike {
    /// When that game was finished.
    of: Timestamp,
    /// How many earlier records have that very second.
    after: usize,
    struck: bool,
}

impl Records {
    pub(super) fn new(file: Location) -> Self {
        Self { journal: Journal::new(file) }
    }

    /// The records, the oldest first.
    pub fn all(&mut self) -> &[Record] {
        &self.journal.contents().0
    }

    /// Strikes out or restores the record that has this index in [`Self::all`].
    pub fn strike(&mut self, index: usize, struck: bool) -> Result<(), Problem> {
        let records = &self.journal.as_last_read().0;
        let of = records[index].finished;
        let after = records[..index].iter().filter(|record| record.finished == of).count();
        self.journal.append(&Strike { of, after, struck }).map_err(Problem::NotStruck)?;
        self.journal.sync().map_err(Problem::NotStruck)
    }
}

impl Contents for RecordList {
    const NOUN: &str = "record";

    fn take(&mut self, line: &[u8]) -> Result<(), Flaw> {
        match version::decode(line) {
            Ok(record) => self.0.push(record),
            Err(flaw) => {
                // A line that is neither is reported as the record that it most likely was.
                let strike: Strike = version::decode(line).or(Err(flaw))?;
                self.apply(&strike);
            }
        }
        Ok(())
    }
}

impl RecordList {
    fn apply(&mut self, strike: &Strike) {
        let mut of_that_second = self.0.iter_mut().filter(|record| record.finished == strike.of);
        if let Some(record) = of_that_second.nth(strike.after) {
            record.is_struck = strike.struck;
        }
    }
}
