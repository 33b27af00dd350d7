//! What is kept for the player, as data: unfinished games, the record of finished ones, progress
//! and settings. `docs/stored-files.md` describes the formats, which every later release must read.

mod files;
mod progress;
mod record;
mod records;
mod saves;
mod settings;
mod settings_file;
mod transcript;
mod tries;
mod version;

pub use files::Problem;
pub use progress::{Choice, DailyResult, Progress, ProgressFile};
pub use record::{Par, Record};
pub use records::Records;
pub use saves::{Save, SaveFile, SaveId, Saves};
pub use settings::{Animation, Arrows, BadSettings, Colouring, Labels, Settings, ThemeName};
pub use settings_file::{Change, SettingsFile};
pub use transcript::{ModeTag, Race, Transcript};

use std::path::PathBuf;

use files::Location;
use tries::Tries;

/// The player's folder of data.
pub struct Store {
    pub saves: Saves,
    pub records: Records,
    pub progress: ProgressFile,
    pub tries: Tries,
}

impl Store {
    /// With no folder, nothing is found and every write fails.
    pub fn new(folder: Option<PathBuf>) -> Self {
        let folder = Location(folder);
        Self {
            saves: Saves::new(folder.join("saves")),
            records: Records::new(folder.join("records.jsonl")),
            progress: ProgressFile::new(folder.join("progress.json")),
            tries: Tries::new(folder.join("tries.txt")),
        }
    }

    pub fn of_user() -> Self {
        Self::new(dirs::data_dir().map(|folder| folder.join("puzzles")))
    }

    /// Tries again what could not be written, and waits until all is on the disk.
    pub fn settle(&mut self) {
        self.records.write_unsaved();
        self.saves.settle();
    }

    /// What has gone wrong since the last call.
    pub fn take_problems(&mut self) -> Vec<Problem> {
        [&mut self.saves.problems, &mut self.records.problems, &mut self.progress.problems]
            .into_iter()
            .flat_map(std::mem::take)
            .collect()
    }
}

/// Reads `bytes` as each kind of file, and returns the records among them.
#[cfg(fuzzing)]
pub fn fuzz(bytes: &[u8]) -> Vec<Record> {
    let _ = (version::decode::<Transcript>(bytes), version::decode::<Progress>(bytes));
    let _ = Settings::parse(&String::from_utf8_lossy(bytes));
    bytes.split(|&byte| byte == b'\n').flat_map(version::decode).collect()
}
