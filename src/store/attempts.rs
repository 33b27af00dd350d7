//! Timed solves that are under way. Each has a file with the record that it gets if it is never
//! finished, and its program holds a lock on that file. So a file without a lock is that of a
//! program which was killed.

use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use super::files::{Location, is_present, replace};
use super::record::{AttemptId, Record};
use super::version;

/// The locked file of one timed solve.
pub struct AttemptFile {
    path: PathBuf,
    lock: File,
}

impl AttemptFile {
    /// The solve has its result on the disk.
    pub(super) fn remove(self) {
        // A file that stays is found to have a result, and removed then.
        let _ = fs::remove_file(&self.path);
    }
}

impl Drop for AttemptFile {
    fn drop(&mut self) {
        // Closing would not free the lock while a child process still has a copy of the handle.
        let _ = self.lock.unlock();
    }
}

pub struct Attempts {
    folder: Location,
}

impl Attempts {
    pub(super) fn new(folder: Location) -> Self {
        Self { folder }
    }

    /// Writes the record that a solve gets if its program is killed, in place of any earlier one.
    pub fn write(&self, id: AttemptId, dnf: &Record) -> io::Result<AttemptFile> {
        let path = self.folder.join(&format!("{id}.json")).path()?.to_owned();
        let mut lock = None;
        replace(&path, &version::encode(dnf), |draft| {
            draft.try_lock()?;
            lock = Some(draft.try_clone()?);
            Ok(())
        })?;
        Ok(AttemptFile { path, lock: lock.expect("the draft was locked") })
    }

    /// The solves that no program is playing any more, each with its record.
    pub(super) fn abandoned(&self) -> Vec<(Record, AttemptFile)> {
        let Ok(entries) = self.folder.path().and_then(fs::read_dir) else { return Vec::new() };
        let mut abandoned: Vec<(Record, AttemptFile)> =
            entries.flatten().filter_map(|entry| take_over(&entry.path())).collect();
        abandoned.sort_by_key(|(record, _)| record.finished);
        abandoned
    }
}

/// Locks and reads the file of a solve, unless its program is alive or the file cannot be read.
fn take_over(path: &Path) -> Option<(Record, AttemptFile)> {
    if path.extension()? != "json" || !is_present(path).ok()? {
        return None;
    }
    let mut file = File::options().read(true).write(true).open(path).ok()?;
    file.try_lock().ok()?;
    // Its program may have replaced or removed the file, and only therefore let go of the lock.
    if file.metadata().ok()?.nlink() == 0 {
        return None;
    }
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes).ok()?;
    let record = version::decode(&bytes).ok()?;
    Some((record, AttemptFile { path: path.to_owned(), lock: file }))
}
