//! A file of JSON lines that only ever grows. So what has been read stays true, and only the new
//! lines are read again.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek, SeekFrom};
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use serde::Serialize;

use super::files::{self, Location, Problem, is_present};
use super::version::{self, Flaw};

/// What the lines of a journal add up to.
pub trait Contents: Default {
    /// What one line is called in a message.
    const NOUN: &str;

    fn take(&mut self, line: &[u8]) -> Result<(), Flaw>;
}

pub struct Journal<C> {
    file: Location,
    read: Read<C>,
    pub problems: Vec<Problem>,
}

/// As much of the file as has been read.
#[derive(Default)]
struct Read<C> {
    contents: C,
    /// Which file that was. It is forgotten if the last line had no end, and so may yet grow.
    inode: Option<u64>,
    bytes: u64,
    lines: usize,
}

impl<C: Contents> Journal<C> {
    pub fn new(file: Location) -> Self {
        Self { file, read: Read::default(), problems: Vec::new() }
    }

    pub fn append(&self, entry: &impl Serialize) -> io::Result<()> {
        files::append(self.file.path()?, &version::encode(entry))
    }

    pub fn sync(&self) -> io::Result<()> {
        files::sync(self.file.path()?)
    }

    /// All that the file now holds. Lines that cannot be read are left as they are.
    pub fn contents(&mut self) -> &C {
        if let Some(path) = self.file.0.clone()
            && let Err(cause) = self.catch_up(&path)
        {
            self.problems.push(Problem::Unreadable { path, cause });
        }
        self.as_last_read()
    }

    /// What [`Self::contents`] last returned.
    pub fn as_last_read(&self) -> &C {
        &self.read.contents
    }

    fn catch_up(&mut self, path: &Path) -> io::Result<()> {
        if !is_present(path)? {
            self.read = Read::default();
            return Ok(());
        }
        let mut file = File::open(path)?;
        let metadata = file.metadata()?;
        if self.read.inode != Some(metadata.ino()) || self.read.bytes > metadata.len() {
            self.read = Read { inode: Some(metadata.ino()), ..Read::default() };
        }
        file.seek(SeekFrom::Start(self.read.bytes))?;

        let mut reader = BufReader::new(file);
        let mut line = Vec::new();
        let mut flaws = Vec::new();
        while reader.read_until(b'\n', &mut line)? > 0 {
            if let Err(flaw) = self.read.take(&line) {
                flaws.push((self.read.lines, flaw));
            }
            line.clear();
        }
        let lines = flaws.len();
        if let Some((line, flaw)) = flaws.into_iter().next() {
            let path = path.to_owned();
            self.problems.push(Problem::BadLines { path, noun: C::NOUN, lines, line, flaw });
        }
        Ok(())
    }
}

impl<C: Contents> Read<C> {
    fn take(&mut self, line: &[u8]) -> Result<(), Flaw> {
        self.bytes += line.len() as u64;
        self.lines += 1;
        if !line.ends_with(b"\n") {
            self.inode = None;
        }
        if line.trim_ascii().is_empty() {
            return Ok(());
        }
        self.contents.take(line)
    }
}
