//! Unfinished games. Each has a file of its own, so that no game ever overwrites another.

use std::cmp::Reverse;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use super::files::{Location, Problem, read_if_present};
use super::transcript::Transcript;
use super::version::{self, Flaw};
use crate::core::game::Game;

const DRAFT: &str = ".draft";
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

pub struct Saves {
    folder: Location,
    /// Those that could not be written, the latest first. They last until the program ends.
    unsaved: Vec<Save>,
    pub(super) problems: Vec<Problem>,
}

impl Saves {
    pub(super) fn new(folder: Location) -> Self {
        Self { folder, unsaved: Vec::new(), problems: Vec::new() }
    }

    /// Says whether the game was written.
    pub fn keep(&mut self, save: Save) -> bool {
        self.unsaved.retain(|it| it.id != save.id);
        let Err(cause) = self.write(&save) else { return true };
        self.problems.push(Problem::NotSaved(cause));
        self.unsaved.insert(0, save);
        self.unsaved.truncate(KEPT);
        false
    }

    /// Replaces the file in one step, so a reader finds the old game or the new one.
    fn write(&self, Save { id, transcript, .. }: &Save) -> io::Result<()> {
        let folder = self.folder.path()?;
        fs::create_dir_all(folder)?;
        // Only this game writes under this name, and one that is killed leaves only this draft.
        let mut draft = tempfile::Builder::new()
            .prefix(&id.0)
            .rand_bytes(0)
            .suffix(DRAFT)
            .tempfile_in(folder)?;
        draft.as_file_mut().write_all(version::encode(transcript).as_bytes())?;
        draft.persist(folder.join(&id.0))?;
        Ok(())
    }

    pub fn discard(&mut self, id: &SaveId) {
        self.unsaved.retain(|it| it.id != *id);
        if let Ok(folder) = self.folder.path() {
            // A save that cannot be deleted is merely offered once more.
            let _ = fs::remove_file(folder.join(format!("{}{DRAFT}", id.0)));
            let _ = fs::remove_file(folder.join(&id.0));
        }
    }

    /// The unfinished games of these kinds, the latest first. Boards that were dealt but not begun
    /// come last, so that a stray shuffle never hides a game.
    pub fn of(&mut self, games: &[Game]) -> Vec<Save> {
        let mut all = self.unsaved.clone();
        all.retain(|save| games.contains(&save.transcript.game));
        all.extend(self.read(games));
        all.sort_by_key(|save| save.transcript.is_untouched());
        all
    }

    /// A file that cannot be opened is left as it is.
    fn read(&mut self, games: &[Game]) -> Vec<Save> {
        let entries = self.folder.path().and_then(fs::read_dir).into_iter().flatten().flatten();
        let mut files: Vec<_> = entries
            .map(|it| (it.metadata().and_then(|it| it.modified()).ok(), it.path()))
            .collect();
        files.retain(|(_, path)| path.extension().is_some_and(|it| it == "json"));
        files.sort_by_cached_key(|file| Reverse(file.clone()));

        let mut saves = Vec::<Save>::new();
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
                Err(flaw) => self.problems.push(Problem::BadSave { path, flaw }),
            }
        }
        saves
    }
}

/// Finds nothing if another process has just finished that game.
fn open(path: &Path, id: SaveId) -> Result<Option<Save>, Flaw> {
    let Some(bytes) = read_if_present(path).map_err(Flaw::damaged)? else {
        return Ok(None);
    };
    let transcript: Transcript = version::decode(&bytes)?;
    Ok(Some(Save { id, steps: transcript.steps()?, transcript }))
}
