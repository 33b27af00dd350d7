//! Unfinished games. Each has a file of its own, so that no game ever overwrites another.

use std::cmp::Reverse;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::transcript::{self, Flaw, Transcript};
use super::{Store, read_if_present, shown};
use crate::core::game::Game;

const FOLDER: &str = "saves";
/// For each game, so many unfinished ones are kept, and one more that was dealt but not begun.
const KEPT: usize = 20;

/// The name of a save's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveId(String);

impl SaveId {
    pub fn new(game: Game) -> Self {
        let now = jiff::Timestamp::now().strftime("%Y%m%d-%H%M%S%.3f").to_string().replace('.', "");
        Self(format!("{game}-{now}-{:08x}.json", rand::random::<u32>()))
    }
}

/// An unfinished game that has been checked in full.
#[derive(Clone, Debug)]
pub struct Save {
    pub id: SaveId,
    pub transcript: Transcript,
    pub steps: i64,
}

impl Store {
    /// Replaces the file in one step, so a reader finds the old game or the new one.
    pub fn save(&self, id: &SaveId, transcript: &Transcript) -> io::Result<()> {
        let folder = self.path(FOLDER)?;
        let path = folder.join(&id.0);
        fs::create_dir_all(folder)?;
        // Only this game writes under this name, and one that is killed leaves only this file.
        let draft = draft_of(&path);
        let written = fs::write(&draft, transcript::encode(transcript))
            .and_then(|()| fs::rename(&draft, path));
        written.inspect_err(|_| drop(fs::remove_file(draft)))
    }

    pub fn discard(&self, id: &SaveId) {
        if let Ok(path) = self.path(FOLDER).map(|folder| folder.join(&id.0)) {
            // A save that cannot be deleted is merely offered once more.
            let _ = fs::remove_file(draft_of(&path));
            let _ = fs::remove_file(path);
        }
    }

    /// The saves of `games`, the latest first, and a complaint for each file that cannot be opened.
    /// Such files are left as they are.
    pub fn saves(&self, games: &[Game]) -> (Vec<Save>, Vec<String>) {
        let entries = self.path(FOLDER).and_then(fs::read_dir).into_iter().flatten().flatten();
        let mut files: Vec<_> = entries
            .map(|it| (it.metadata().and_then(|it| it.modified()).ok(), it.path()))
            .collect();
        files.retain(|(_, path)| path.extension().is_some_and(|it| it == "json"));
        files.sort_by_cached_key(|file| Reverse(file.clone()));

        let (mut saves, mut complaints) = (Vec::<Save>::new(), Vec::new());
        for (_, path) in files {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let is_of = |game: &Game| name.starts_with(&format!("{game}-"));
            if Game::ALL.iter().any(is_of) && !games.iter().any(is_of) {
                continue;
            }
            match open(&path, SaveId(name.into_owned())) {
                Ok(Some(save)) if games.contains(&save.transcript.game) => {
                    let kind = |it: &Save| (it.transcript.game, it.transcript.is_untouched());
                    let later = saves.iter().filter(|it| kind(it) == kind(&save)).count();
                    let room = if save.transcript.is_untouched() { 1 } else { KEPT };
                    if later < room { saves.push(save) } else { self.discard(&save.id) }
                }
                Ok(_) => {}
                Err(flaw) => {
                    complaints.push(format!("A save {flaw}, and is kept as {}", shown(&path)))
                }
            }
        }
        (saves, complaints)
    }
}

fn draft_of(path: &Path) -> PathBuf {
    path.with_extension("draft")
}

/// Finds nothing if another process has just finished that game.
fn open(path: &Path, id: SaveId) -> Result<Option<Save>, Flaw> {
    let Some(bytes) = read_if_present(path).map_err(|error| Flaw::Damaged(error.to_string()))?
    else {
        return Ok(None);
    };
    let transcript: Transcript = transcript::decode(&bytes)?;
    Ok(Some(Save { id, steps: transcript.steps()?, transcript }))
}
