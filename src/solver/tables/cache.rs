//! Tables on disk. A file is the table followed by a seal, and is trusted only once every byte
//! of it has been checked against that seal.

use std::cmp::Ordering;
use std::fs::{self, File};
use std::io::{self, Write};
use std::os::unix::fs::{DirBuilderExt, FileExt};
use std::path::{Path, PathBuf};

use memmap2::MmapOptions;
use tempfile::NamedTempFile;
use twox_hash::XxHash3_64;

use super::table::{Table, TableBuilder, ask_for_huge_pages};

const MAGIC: &[u8; 12] = b"puzzle table";
/// Rises whenever any table changes its layout or meaning.
const VERSION: u32 = 1;
/// The magic, the version and the checksum.
pub(super) const SEAL_BYTES: usize = 24;
/// A larger file is a table, which is built again sooner than it is forced to disk.
const WORTH_SYNCING: usize = 1 << 16;
const EXTENSION: &str = "table";
const PARTIAL_EXTENSION: &str = "partial";

/// Why a file cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("not built")]
    Missing,
    #[error("unreadable ({0})")]
    Unreadable(#[from] io::Error),
    #[error("cut off")]
    CutOff,
    #[error("from another version")]
    Stale,
    #[error("damaged")]
    Damaged,
    #[error("of another board")]
    Foreign,
}

#[derive(Debug, thiserror::Error)]
#[error("cannot write to {}: {cause}", .folder.display())]
pub struct CannotWrite {
    folder: PathBuf,
    cause: io::Error,
}

/// The folder in which tables are kept.
#[derive(Clone, Debug)]
pub struct Cache {
    folder: PathBuf,
}

impl Cache {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// The cache under `$XDG_CACHE_HOME`, unless the user has no home at all.
    pub fn of_user() -> Option<Self> {
        dirs::cache_dir().map(|folder| Self::new(folder.join("puzzles")))
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn path(&self, builder: &dyn TableBuilder) -> PathBuf {
        self.folder.join(format!("{}.{EXTENSION}", builder.name()))
    }

    /// Maps the table of `builder` into memory, and checks every byte of it.
    pub fn load(&self, builder: &dyn TableBuilder) -> Result<Table, Fault> {
        let path = self.path(builder);
        // Opening a pipe of that name would wait for ever.
        if !fs::metadata(&path).map_err(|_| Fault::Missing)?.is_file() {
            return Err(Fault::Damaged);
        }
        let file = File::open(path)?;
        let bytes = file.metadata()?.len().checked_sub(SEAL_BYTES as u64).ok_or(Fault::CutOff)?;
        let mut found = [0; SEAL_BYTES];
        file.read_exact_at(&mut found, bytes)?;
        if let Some(after_magic) = found.strip_prefix(MAGIC)
            && !after_magic.starts_with(&VERSION.to_le_bytes())
        {
            return Err(Fault::Stale);
        }
        match bytes.cmp(&(builder.bytes() as u64)) {
            Ordering::Less => return Err(Fault::CutOff),
            Ordering::Greater => return Err(Fault::Damaged),
            Ordering::Equal => {}
        }
        // SAFETY: a mapped file must not change. This program never writes into a table: it
        // renames a new file over it, which leaves the mapped one as it is. If somebody else
        // overwrites the file in place, the checksum below has been passed and does not catch that.
        let map = unsafe { MmapOptions::new().len(builder.bytes()).map(&file)? };
        ask_for_huge_pages(|advice| map.advise(advice));
        if found[..] != seal(&builder.name(), &map) {
            return Err(Fault::Damaged);
        }
        Ok(Table(map))
    }

    pub fn store(&self, builder: &dyn TableBuilder, table: &[u8]) -> Result<(), CannotWrite> {
        self.store_sealed(&self.path(builder), &builder.name(), table)
    }

    /// Writes a file. Other processes see the old one or the whole new one, never a part.
    pub(super) fn store_sealed(
        &self,
        path: &Path,
        name: &str,
        contents: &[u8],
    ) -> Result<(), CannotWrite> {
        self.write(path, contents, &seal(name, contents)).map_err(|cause| self.cannot_write(cause))
    }

    pub fn check_writable(&self) -> Result<(), CannotWrite> {
        self.create_partial_file().map_err(|cause| self.cannot_write(cause))?;
        Ok(())
    }

    fn cannot_write(&self, cause: io::Error) -> CannotWrite {
        CannotWrite { folder: self.folder.clone(), cause }
    }

    fn write(&self, path: &Path, contents: &[u8], seal: &[u8]) -> io::Result<()> {
        let partial = self.create_partial_file()?;
        partial.as_file().write_all(contents)?;
        partial.as_file().write_all(seal)?;
        // Without this, a crash of the machine could leave an empty file in place of a sound one.
        if contents.len() <= WORTH_SYNCING {
            partial.as_file().sync_data()?;
        }
        partial.persist(path)?;
        Ok(())
    }

    /// A new, locked file in the folder, which is deleted when it is dropped.
    fn create_partial_file(&self) -> io::Result<NamedTempFile> {
        fs::DirBuilder::new().recursive(true).mode(0o700).create(&self.folder)?;
        self.sweep();
        let partial = NamedTempFile::with_suffix_in(format!(".{PARTIAL_EXTENSION}"), &self.folder)?;
        // Where locks do not work, the worst is that a sweep takes this file away.
        let _ = partial.as_file().lock();
        Ok(partial)
    }

    /// Every table in the folder, of this version or another.
    pub fn files(&self) -> Vec<PathBuf> {
        self.with_extension(EXTENSION)
    }

    /// Deletes what a writer that was killed has left. A live writer holds a lock on its file.
    pub fn sweep(&self) {
        for path in self.with_extension(PARTIAL_EXTENSION) {
            // An empty file may be one whose writer is just about to lock it.
            let has_bytes = fs::metadata(&path).is_ok_and(|file| file.is_file() && file.len() > 0);
            if has_bytes && File::open(&path).is_ok_and(|file| file.try_lock_shared().is_ok()) {
                let _ = fs::remove_file(path);
            }
        }
    }

    pub(super) fn with_extension(&self, extension: &str) -> Vec<PathBuf> {
        let Ok(entries) = fs::read_dir(&self.folder) else {
            return Vec::new();
        };
        let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
        paths.retain(|path| path.extension() == Some(extension.as_ref()));
        paths.sort();
        paths
    }
}

/// The name seeds the checksum, so that a sound table cannot pass for another of the same size.
pub(super) fn seal(name: &str, contents: &[u8]) -> Vec<u8> {
    let seed = XxHash3_64::oneshot(name.as_bytes());
    let checksum = XxHash3_64::oneshot_with_seed(seed, contents);
    [&MAGIC[..], &VERSION.to_le_bytes(), &checksum.to_le_bytes()].concat()
}
