//! Unfinished games. Each has a file of its own, so that no game ever overwrites another, and
//! nothing here deletes one unasked.

use std::collections::{BTreeMap, BTreeSet};
use std::time::SystemTime;
use std::{fs, io};

use super::extension::{self, Extension};
use super::files::{self, Location, Problem, read_if_present, replace};
use super::transcript::Transcript;
use super::version::{self, Flaw};
use crate::core::game::Game;

/// The name of a save's file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SaveId(String);

impl SaveId {
    pub fn new(game: Game) -> Self {
        let now = jiff::Timestamp::now().strftime("%Y%m%d-%H%M%S%.3f").to_string().replace('.', "");
        Self(format!("{game}-{now}-{:08x}.json", rand::random::<u32>()))
    }

    /// The name for a board that was dealt but not begun. The next such board takes its place.
    pub fn dealt(game: Game) -> Self {
        Self(format!("{game}-dealt.json"))
    }

    pub fn is_dealt(&self) -> bool {
        self.game().is_some_and(|game| *self == Self::dealt(game))
    }

    /// The game that the name begins with. A file that someone has renamed has none.
    fn game(&self) -> Option<Game> {
        let (name, _) = self.0.split_once('-')?;
        Game::ALL.iter().copied().find(|game| game.name() == name)
    }
}

/// A save that has not been opened yet.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SaveFile {
    pub written: SystemTime,
    pub id: SaveId,
}

/// A save that could not be written. It can be continued until the program ends.
struct Unsaved {
    since: SystemTime,
    transcript: Transcript,
    replaces: Option<SaveId>,
}

pub struct Saves {
    folder: Location,
    unsaved: BTreeMap<SaveId, Unsaved>,
    /// The files that may not have reached the disk yet.
    unsynced: BTreeSet<SaveId>,
    pub(super) problems: Vec<Problem>,
}

impl Saves {
    pub(super) fn new(folder: Location) -> Self {
        Self { folder, unsaved: BTreeMap::new(), unsynced: BTreeSet::new(), problems: Vec::new() }
    }

    /// Writes a game, and then removes the file that it `replaces`. Returns whether it was written.
    pub fn keep(&mut self, id: &SaveId, transcript: Transcript, replaces: Option<&SaveId>) -> bool {
        self.unsaved.remove(id);
        let Err(cause) = self.write(id, &transcript, replaces) else { return true };
        self.problems.push(Problem::NotSaved(cause));
        let unsaved = Unsaved { since: SystemTime::now(), transcript, replaces: replaces.cloned() };
        self.unsaved.insert(id.clone(), unsaved);
        false
    }

    /// Adds moves to a save that is up to date but for them. Returns whether that could be done.
    pub fn extend(&mut self, id: &SaveId, extension: &Extension) -> bool {
        let Some(path) = self.folder.join(&id.0).0 else { return false };
        let is_whole = !self.unsaved.contains_key(id) && path.is_file();
        self.unsynced.insert(id.clone());
        is_whole && files::append(&path, &version::encode(extension)).is_ok()
    }

    fn write(
        &mut self,
        id: &SaveId,
        transcript: &Transcript,
        replaces: Option<&SaveId>,
    ) -> io::Result<()> {
        let file = self.folder.join(&id.0);
        replace(file.path()?, &version::encode(transcript), |_| Ok(()))?;
        if let Some(old) = replaces {
            // A power cut must not take both files. Otherwise a move does not wait for the disk.
            if !old.is_dealt() {
                files::sync(file.path()?)?;
            }
            self.discard(old);
        }
        self.unsynced.insert(id.clone());
        Ok(())
    }

    pub(super) fn is_behind(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Tries again the saves that failed.
    pub(super) fn write_unsaved(&mut self) -> io::Result<()> {
        // A save that takes the place of another must come after it.
        while let Some(id) = self.oldest_unsaved() {
            let unsaved = self.unsaved.remove(&id).expect("the name is that of an unsaved game");
            if let Err(cause) = self.write(&id, &unsaved.transcript, unsaved.replaces.as_ref()) {
                self.unsaved.insert(id, unsaved);
                return Err(cause);
            }
        }
        Ok(())
    }

    fn oldest_unsaved(&self) -> Option<SaveId> {
        let (id, _) = self.unsaved.iter().min_by_key(|(_, unsaved)| unsaved.since)?;
        Some(id.clone())
    }

    /// Waits until all that was written is on the disk.
    pub(super) fn sync(&mut self) -> io::Result<()> {
        while let Some(id) = self.unsynced.pop_first() {
            match files::sync(self.folder.join(&id.0).path()?) {
                // Another process may have finished that game.
                Err(cause) if cause.kind() == io::ErrorKind::NotFound => {}
                synced => synced?,
            }
        }
        Ok(())
    }

    /// Removes a save, and the one that it was to take the place of.
    pub fn discard(&mut self, id: &SaveId) {
        self.unsynced.remove(id);
        if let Some(Unsaved { replaces: Some(old), .. }) = self.unsaved.remove(id) {
            self.discard(&old);
        }
        // A save that cannot be deleted is merely offered once more.
        let _ = self.folder.join(&id.0).path().and_then(fs::remove_file);
    }

    /// The files that may hold these games, the latest first.
    pub(super) fn list(&self, games: &[Game]) -> Vec<SaveFile> {
        let mut files = self.on_disk();
        files.retain(|file| !self.unsaved.contains_key(&file.id));
        for (id, unsaved) in &self.unsaved {
            files.push(SaveFile { written: unsaved.since, id: id.clone() });
        }
        for old in self.unsaved.values().filter_map(|unsaved| unsaved.replaces.as_ref()) {
            files.retain(|file| file.id != *old);
        }
        files.retain(|file| file.id.game().is_none_or(|game| games.contains(&game)));
        files.sort_unstable();
        files.reverse();
        files
    }

    fn on_disk(&self) -> Vec<SaveFile> {
        let Ok(entries) = self.folder.path().and_then(fs::read_dir) else { return Vec::new() };
        let mut files = Vec::new();
        for entry in entries.flatten() {
            if let Ok(name) = entry.file_name().into_string()
                && name.ends_with(".json")
                && let Ok(written) = entry.metadata().and_then(|metadata| metadata.modified())
            {
                files.push(SaveFile { written, id: SaveId(name) });
            }
        }
        files
    }

    /// Reads a save. It finds nothing if another process has just finished that game.
    pub fn read(&self, id: &SaveId) -> Result<Option<Transcript>, Flaw> {
        if let Some(unsaved) = self.unsaved.get(id) {
            return Ok(Some(unsaved.transcript.clone()));
        }
        let Some(path) = self.folder.join(&id.0).0 else { return Ok(None) };
        match read_if_present(&path).map_err(Flaw::damaged)? {
            Some(bytes) => extension::decode(&bytes).map(Some),
            None => Ok(None),
        }
    }

    /// Takes note that a save cannot be opened, so that the player is told.
    pub fn report(&mut self, id: &SaveId, flaw: Flaw) {
        let path = self.folder.join(&id.0).0.unwrap_or_default();
        self.problems.push(Problem::BadSave { path, flaw });
    }
}
