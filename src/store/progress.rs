//! What the player has chosen and achieved, in one small file that games running together share.

use std::collections::BTreeMap;
use std::fs::File;
use std::io;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::files::{Location, Problem, lock_if_free, make_way_to, read_if_present, replace};
use super::transcript::Race;
use super::version::{self, Flaw};
use crate::core::game::Game;
use crate::core::params::Variant;
use crate::core::session::Level;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The game that was last entered from a menu.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_game: Option<Game>,
    pub choices: BTreeMap<Game, Choice>,
    /// By the key of a lesson, the practice boards that were done.
    pub lessons: BTreeMap<Game, BTreeMap<String, u8>>,
    /// By the text of a board of the ladder.
    pub stars: BTreeMap<Game, BTreeMap<String, u8>>,
    /// The daily boards that were begun, each with the result of that first try once it is won.
    pub daily: BTreeMap<Date, BTreeMap<Game, Option<DailyResult>>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyResult {
    pub steps: u32,
    pub milliseconds: u64,
    pub aided: bool,
}

/// How a game was last set up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub variant: Variant,
    pub level: Level,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub race: Option<Race>,
}

pub struct ProgressFile {
    file: Location,
    /// With the changes that could not be written, which last until the program ends.
    unsaved: Option<Progress>,
    pub(super) problems: Vec<Problem>,
}

impl ProgressFile {
    pub(super) fn new(file: Location) -> Self {
        Self { file, unsaved: None, problems: Vec::new() }
    }

    pub fn read(&mut self) -> Progress {
        self.unsaved.clone().or_else(|| self.load()).unwrap_or_default()
    }

    /// None for a file that is faulty.
    fn load(&mut self) -> Option<Progress> {
        let Some(path) = self.file.0.clone() else { return Some(Progress::default()) };
        let decode = |bytes: Option<Vec<u8>>| bytes.map(|it| version::decode(&it)).transpose();
        match read_if_present(&path).map_err(Flaw::damaged).and_then(decode) {
            Ok(progress) => Some(progress.unwrap_or_default()),
            Err(flaw) => {
                self.problems.push(Problem::BadProgress { path, flaw });
                None
            }
        }
    }

    /// Reads, changes and replaces the file under a lock, so that no other game's change is lost.
    /// A file that is faulty is never replaced.
    pub fn update(&mut self, change: impl FnOnce(&mut Progress)) {
        let lock = self.lock();
        let stored = self.unsaved.is_none().then(|| self.load()).flatten();
        let mut progress = stored.clone().or(self.unsaved.take()).unwrap_or_default();
        change(&mut progress);
        let write = |_held| {
            replace(self.file.path()?, &version::encode_readably(&progress), File::sync_data)
        };
        match stored {
            Some(stored) if stored == progress => return,
            Some(_) => match lock.and_then(write) {
                Ok(()) => return,
                Err(cause) => self.problems.push(Problem::ProgressNotSaved(cause)),
            },
            None => {}
        }
        self.unsaved = Some(progress);
    }

    /// The file itself is replaced, so the lock is on its folder.
    fn lock(&self) -> io::Result<File> {
        let folder = File::open(make_way_to(self.file.path()?)?)?;
        // Where locks do not work, the worst is that one of two changes is lost.
        lock_if_free(&folder);
        Ok(folder)
    }
}
