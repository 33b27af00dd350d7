//! Finished games: one line of JSON each, in a file that only ever grows. So what has been read
//! stays true, and only the new lines are read again.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek, SeekFrom};
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::files::{self, Location, Problem, is_present};
use super::record::Record;
use super::version::{self, Flaw};

pub struct Records {
    file: Location,
    known: Known,
    pub(super) problems: Vec<Problem>,
}

/// As much of the file as has been read.
#[derive(Default)]
struct Known {
    records: Vec<Record>,
    /// Which file that was. It is forgotten if the last line had no end, and so may yet grow.
    inode: Option<u64>,
    bytes: u64,
    lines: usize,
}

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
        Self { file, known: Known::default(), problems: Vec::new() }
    }

    pub(super) fn append(&self, record: &Record) -> io::Result<()> {
        files::append(self.file.path()?, &version::encode(record))
    }

    pub(super) fn sync(&self) -> io::Result<()> {
        files::sync(self.file.path()?)
    }

    /// Strikes out or restores the record that has this index in [`Self::all`].
    pub fn strike(&mut self, index: usize, struck: bool) -> Result<(), Problem> {
        let of = self.known.records[index].finished;
        let earlier = &self.known.records[..index];
        let after = earlier.iter().filter(|record| record.finished == of).count();
        let line = version::encode(&Strike { of, after, struck });
        let path = self.file.path().map_err(Problem::NotStruck)?;
        files::append(path, &line).map_err(Problem::NotStruck)?;
        self.sync().map_err(Problem::NotStruck)
    }

    /// The records, the oldest first. Lines that cannot be read are left as they are.
    pub fn all(&mut self) -> &[Record] {
        if let Some(path) = self.file.0.clone()
            && let Err(cause) = self.catch_up(&path)
        {
            self.problems.push(Problem::Unreadable { path, cause });
        }
        self.as_last_read()
    }

    /// What [`Self::all`] last returned.
    pub fn as_last_read(&self) -> &[Record] {
        &self.known.records
    }

    fn catch_up(&mut self, path: &Path) -> io::Result<()> {
        if !is_present(path)? {
            self.known = Known::default();
            return Ok(());
        }
        let mut file = File::open(path)?;
        let metadata = file.metadata()?;
        if self.known.inode != Some(metadata.ino()) || self.known.bytes > metadata.len() {
            self.known = Known { inode: Some(metadata.ino()), ..Known::default() };
        }
        file.seek(SeekFrom::Start(self.known.bytes))?;

        let mut reader = BufReader::new(file);
        let mut line = Vec::new();
        let mut flaws = Vec::new();
        while reader.read_until(b'\n', &mut line)? > 0 {
            if let Err(flaw) = self.known.take(&line) {
                flaws.push((self.known.lines, flaw));
            }
            line.clear();
        }
        let lines = flaws.len();
        if let Some((line, flaw)) = flaws.into_iter().next() {
            self.problems.push(Problem::BadRecords { path: path.to_owned(), lines, line, flaw });
        }
        Ok(())
    }
}

impl Known {
    /// Takes in the next line of the file.
    fn take(&mut self, line: &[u8]) -> Result<(), Flaw> {
        self.bytes += line.len() as u64;
        self.lines += 1;
        if !line.ends_with(b"\n") {
            self.inode = None;
        }
        if line.trim_ascii().is_empty() {
            return Ok(());
        }
        match version::decode(line) {
            Ok(record) => self.records.push(record),
            Err(flaw) => {
                // A line that is neither is reported as the record that it most likely was.
                let strike: Strike = version::decode(line).or(Err(flaw))?;
                self.apply(&strike);
            }
        }
        Ok(())
    }

    fn apply(&mut self, strike: &Strike) {
        let mut of_that_second =
            self.records.iter_mut().filter(|record| record.finished == strike.of);
        if let Some(record) = of_that_second.nth(strike.after) {
            record.is_struck = strike.struck;
        }
    }
}
