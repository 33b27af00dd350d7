//! What is kept for the player: unfinished games, the record of finished ones, and settings.
//! `docs/stored-files.md` describes the formats, which every later release must still read.

mod keys;
mod records;
mod saves;
mod settings;
pub mod stats;
mod transcript;

pub use keys::{Bindings, Command, Key};
pub use records::{Par, Record};
pub use saves::{Save, SaveId};
pub use settings::{Animation, Arrows, Settings, ThemeName};
pub use transcript::Transcript;

use std::io;
use std::path::{Path, PathBuf};

use crate::core::text::escape;

/// The folder of saves and records.
#[derive(Clone, Debug)]
pub struct Store {
    folder: Option<PathBuf>,
}

impl Store {
    /// With no folder, nothing is found and every write fails.
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder }
    }

    pub fn of_user() -> Self {
        Self::new(dirs::data_dir().map(|folder| folder.join("puzzles")))
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        let homeless = || io::Error::other("neither XDG_DATA_HOME nor HOME is set");
        self.folder.as_ref().map(|folder| folder.join(name)).ok_or_else(homeless)
    }
}

/// A path as it may appear in a message.
fn shown(path: &Path) -> String {
    escape(&path.display().to_string())
}

/// Reads a whole file that need not exist.
fn read_if_present(path: &Path) -> io::Result<Option<Vec<u8>>> {
    use io::ErrorKind::{NotADirectory, NotFound};

    match std::fs::metadata(path) {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
        // Reading a pipe would wait for ever.
        Ok(found) if !found.is_file() => Err(io::Error::other("it is not a plain file")),
        _ => std::fs::read(path).map(Some),
    }
}
