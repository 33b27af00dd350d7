//! What the player has chosen and achieved, in one small file that games running together share.

use std::collections::BTreeMap;
use std::fs::File;
use std::io;
use std::path::Path;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::files::{Location, Problem, lock_if_free, make_way_to, read_if_present, replace};
use super::transcript::Race;
use super::version::{self, Flaw};
use crate::core::game::Game;
use crate::core::params::Variant;
use crate::core::play::Level;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The game that was last entered from a menu.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_game: Option<Game>,
    pub choices: BTreeMap<Game, Choice>,
    /// By the key of a lesson, the practice boards that were done.
    pub lessons: BTreeMap<Game, BTreeMap<String, u32>>,
    /// By the text of a board of the ladder, its stars.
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

/// One change to the progress. It is applied to the file as that is when it can be written, so it
/// undoes nothing that another game has done meanwhile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Achievement {
    Chose { game: Game, choice: Choice },
    Practised { game: Game, lesson: String },
    Stars { game: Game, board: String, stars: u8 },
    DailyBegun { game: Game, date: Date },
    DailyWon { game: Game, date: Date, result: DailyResult },
}

impl Progress {
    pub(super) fn add(&mut self, achievement: &Achievement) {
        match achievement.clone() {
            Achievement::Chose { game, choice } => {
                self.last_game = Some(game);
                self.choices.insert(game, choice);
            }
            Achievement::Practised { game, lesson } => {
                let lessons = self.lessons.entry(game).or_default();
                let done = lessons.entry(lesson).or_default();
                *done = done.saturating_add(1);
            }
            Achievement::Stars { game, board, stars } => {
                let kept = self.stars.entry(game).or_default().entry(board).or_default();
                *kept = stars.max(*kept);
            }
            Achievement::DailyBegun { game, date } => {
                self.daily.entry(date).or_default().entry(game).or_default();
            }
            Achievement::DailyWon { game, date, result } => {
                let first_try = self.daily.entry(date).or_default().entry(game).or_default();
                first_try.get_or_insert(result);
            }
        }
    }
}

pub struct ProgressFile {
    file: Location,
    pub(super) problems: Vec<Problem>,
}

impl ProgressFile {
    pub fn new(file: Location) -> Self {
        Self { file, problems: Vec::new() }
    }

    /// A file that is faulty is reported, and reads as empty.
    pub fn read(&mut self) -> Progress {
        let Some(path) = self.file.0.clone() else { return Progress::default() };
        match load(&path) {
            Ok(progress) => progress,
            Err(flaw) => {
                self.problems.push(Problem::BadProgress { path, flaw });
                Progress::default()
            }
        }
    }

    /// Reads, changes and replaces the file under a lock, so that no other game's change is lost.
    /// A file that is faulty is never replaced.
    pub fn add(&self, achievements: &[&Achievement]) -> io::Result<()> {
        let path = self.file.path()?;
        // The file itself is replaced, so the lock is on its folder.
        let folder = File::open(make_way_to(path)?)?;
        // Where locks do not work, the worst is that one of two changes is lost.
        lock_if_free(&folder);

        let stored = load(path).map_err(|flaw| io::Error::other(format!("its file {flaw}")))?;
        let mut progress = stored.clone();
        for achievement in achievements {
            progress.add(achievement);
        }
        if progress == stored {
            return Ok(());
        }
        replace(path, &version::encode_readably(&progress), File::sync_data)
    }
}

fn load(path: &Path) -> Result<Progress, Flaw> {
    match read_if_present(path).map_err(Flaw::damaged)? {
        Some(bytes) => version::decode(&bytes),
        None => Ok(Progress::default()),
    }
}
