//! Finished games: one line of JSON each, in a file that only ever grows. So what has been read
//! stays true, and only the new lines are read again.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Seek, SeekFrom};
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::files::{Location, Problem, append, is_present, sync};
use super::record::Record;
use super::transcript::Transcript;
use super::version;

pub struct Records {
    file: Location,
    read: Read,
    /// The lines that could not be written yet.
    unsaved: String,
    pub(super) problems: Vec<Problem>,
}

#[derive(Default)]
struct Read {
    records: Vec<Record>,
    /// None if the last line had no end, and so may yet grow.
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
        Self { file, read: Read::default(), unsaved: String::new(), problems: Vec::new() }
    }

    /// Says whether the record is on the disk.
    pub fn add(&mut self, record: &Record) -> bool {
        self.unsaved += &version::encode(record);
        self.write_unsaved()
    }

    /// `index` is one into [`Self::all`]. Says whether the change is on the disk.
    pub fn strike(&mut self, index: usize, struck: bool) -> bool {
        let of = self.read.records[index].finished;
        let after = self.read.records[..index].iter().filter(|it| it.finished == of).count();
        self.unsaved += &version::encode(&Strike { of, after, struck });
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
        let is_alike = |it: &Transcript| {
            (&it.start, it.game, &it.variant) == (&game.start, game.game, &game.variant)
        };
        self.all().iter().any(|record| is_alike(&record.transcript))
    }

    /// Oldest first. Lines that cannot be read are left as they are.
    pub fn all(&mut self) -> &[Record] {
        if let Some(path) = self.file.0.clone()
            && let Err(cause) = self.catch_up(&path)
        {
            self.problems.push(Problem::Unreadable { path, cause });
        }
        &self.read.records
    }

    fn catch_up(&mut self, path: &Path) -> io::Result<()> {
        if !is_present(path)? {
            self.read = Read::default();
            return Ok(());
        }
        let (mut file, found) = (File::open(path)?, fs::metadata(path)?);
        if self.read.inode != Some(found.ino()) || self.read.bytes > found.len() {
            self.read = Read { inode: Some(found.ino()), ..Read::default() };
        }
        file.seek(SeekFrom::Start(self.read.bytes))?;
        let (mut file, mut line, mut flaws) = (BufReader::new(file), Vec::new(), Vec::new());
        while file.read_until(b'\n', &mut line)? > 0 {
            flaws.extend(self.read.take(&line).err().map(|flaw| (self.read.lines, flaw)));
            line.clear();
        }
        let lines = flaws.len();
        if let Some((line, flaw)) = flaws.into_iter().next() {
            self.problems.push(Problem::BadRecords { path: path.to_owned(), lines, line, flaw });
        }
        Ok(())
    }
}

impl Read {
    fn take(&mut self, line: &[u8]) -> Result<(), version::Flaw> {
        (self.bytes, self.lines) = (self.bytes + line.len() as u64, self.lines + 1);
        self.inode.take_if(|_| !line.ends_with(b"\n"));
        match version::decode(line) {
            Ok(record) => self.records.push(record),
            Err(_) if line.trim_ascii().is_empty() => {}
            Err(flaw) => {
                let Strike { of, after, struck } = version::decode(line).or(Err(flaw))?;
                let meant = self.records.iter_mut().filter(|it| it.finished == of).nth(after);
                meant.into_iter().for_each(|record| record.is_struck = struck);
            }
        }
        Ok(())
    }
}
