//! What is kept for the player, as data: unfinished games, the record of finished ones, and
//! settings. `docs/stored-files.md` describes the formats, which every later release must read.

mod files;
mod records;
mod saves;
mod settings;
mod transcript;
mod version;

pub use files::Problem;
pub use records::{Par, Record, Records};
pub use saves::{Save, SaveId, Saves};
pub use settings::{Animation, Arrows, BadSettings, Settings, ThemeName};
pub use transcript::Transcript;

use std::path::PathBuf;

use files::Location;

/// The player's folder of data.
pub struct Store {
    pub saves: Saves,
    pub records: Records,
}

impl Store {
    /// With no folder, nothing is found and every write fails.
    pub fn new(folder: Option<PathBuf>) -> Self {
        let folder = Location(folder);
        Self {
            saves: Saves::new(folder.join("saves")),
            records: Records::new(folder.join("records.jsonl")),
        }
    }

    pub fn of_user() -> Self {
        Self::new(dirs::data_dir().map(|folder| folder.join("puzzles")))
    }

    /// What has gone wrong since the last call.
    pub fn take_problems(&mut self) -> Vec<Problem> {
        self.saves.problems.drain(..).chain(self.records.problems.drain(..)).collect()
    }
}
