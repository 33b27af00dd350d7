//! What all stored files have in common: where they lie, and what can go wrong with them.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::{self, Write};
use std::os::unix::fs::{DirBuilderExt, FileExt};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::version::Flaw;
use crate::core::text::{count, escape};

/// Our own writers hold a lock for a moment. Whoever holds it longer must not hold up the game.
const LONGEST_WAIT_FOR_LOCK: Duration = Duration::from_millis(500);

/// A file or a folder of the player's, who may have no home.
#[derive(Clone, Debug)]
pub struct Location(pub Option<PathBuf>);

impl Location {
    pub fn join(&self, name: &str) -> Self {
        Self(self.0.as_ref().map(|folder| folder.join(name)))
    }

    pub fn path(&self) -> io::Result<&Path> {
        let homeless = || io::Error::other("neither XDG_DATA_HOME nor HOME is set");
        self.0.as_deref().ok_or_else(homeless)
    }
}

/// Something that went wrong with a file. None of these stops a game, and no file is changed for
/// it.
#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error("Cannot save this game: {0}")]
    NotSaved(io::Error),
    #[error("Cannot save the record of this game: {0}")]
    NotRecorded(io::Error),
    #[error("Cannot change the record: {0}")]
    NotStruck(io::Error),
    #[error("Cannot save your progress: {0}")]
    ProgressNotSaved(io::Error),
    #[error("Your progress {flaw}, and is kept as {}", shown(.path))]
    BadProgress { path: PathBuf, flaw: Flaw },
    #[error("Cannot read {}: {cause}", shown(.path))]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("A save {flaw}, and is kept as {}", shown(.path))]
    BadSave { path: PathBuf, flaw: Flaw },
    #[error("{} left out but kept: line {line} {flaw} in {}", count(.lines, .noun), shown(.path))]
    BadLines { path: PathBuf, noun: &'static str, lines: usize, line: usize, flaw: Flaw },
}

impl Problem {
    /// Whether it is a write that failed, and is tried again. It may then no longer be true when
    /// the program ends.
    pub fn is_a_failed_write(&self) -> bool {
        matches!(self, Self::NotSaved(_) | Self::NotRecorded(_) | Self::ProgressNotSaved(_))
    }
}

/// A path as it may appear in a message.
pub fn shown(path: &Path) -> String {
    escape(&path.display().to_string())
}

/// Whether there is a file at `path`. Anything else that is there is an error.
pub fn is_present(path: &Path) -> io::Result<bool> {
    use io::ErrorKind::{NotADirectory, NotFound};
    match fs::metadata(path) {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(false),
        // Reading a pipe would wait for ever.
        Ok(found) if !found.is_file() => Err(io::Error::other("it is not a plain file")),
        Ok(_) => Ok(true),
        Err(error) => Err(error),
    }
}

/// Reads a whole file that need not exist.
pub fn read_if_present(path: &Path) -> io::Result<Option<Vec<u8>>> {
    if !is_present(path)? {
        return Ok(None);
    }
    fs::read(path).map(Some)
}

/// Makes the folders on the way to a file, for the player alone, and returns the last of them.
pub fn make_way_to(path: &Path) -> io::Result<&Path> {
    #[cfg(test)]
    super::test_disk::take_room()?;
    let folder = path.parent().unwrap_or(path);
    DirBuilder::new().recursive(true).mode(0o700).create(folder)?;
    Ok(folder)
}

/// Waits a moment for the lock on a file, and returns whether it got it.
pub fn lock_if_free(file: &File) -> bool {
    let started = Instant::now();
    loop {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) if started.elapsed() < LONGEST_WAIT_FOR_LOCK => {
                std::thread::sleep(Duration::from_millis(1));
            }
            outcome => return outcome.is_ok(),
        }
    }
}

/// Waits until a file is on the disk, and its name too.
pub fn sync(path: &Path) -> io::Result<()> {
    File::open(path)?.sync_data()?;
    // Not every file system can sync a folder.
    let _ = File::open(path.parent().unwrap_or(path)).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Adds a line, in one write, so that even without the lock it stays apart from those of others.
pub fn append(path: &Path, line: &str) -> io::Result<()> {
    make_way_to(path)?;
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    let is_locked = lock_if_free(&file);
    let length = file.metadata()?.len();
    let mut last = *b"\n";
    if length > 0 {
        file.read_exact_at(&mut last, length - 1)?;
    }
    // A line that was cut off must not swallow this one.
    let fresh_line = if last == *b"\n" { "" } else { "\n" };
    let written = file.write_all(format!("{fresh_line}{line}").as_bytes());
    if written.is_err() && is_locked {
        file.set_len(length)?;
    }
    written
}

/// Replaces a file in one step, so that a reader finds the old text or the new. `finish` is given
/// the new file before it takes the old one's place.
pub fn replace(
    path: &Path,
    text: &str,
    finish: impl FnOnce(&File) -> io::Result<()>,
) -> io::Result<()> {
    let mut draft = tempfile::Builder::new().suffix(".draft").tempfile_in(make_way_to(path)?)?;
    draft.as_file_mut().write_all(text.as_bytes())?;
    finish(draft.as_file())?;
    draft.persist(path)?;
    Ok(())
}
