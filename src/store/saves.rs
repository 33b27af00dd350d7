//! Unfinished games. Each has a file of its own, so that no game ever overwrites another, and
//! nothing here deletes one unasked.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::time::SystemTime;

use super::files::{Location, Problem, read_if_present, replace, sync};
use super::transcript::Transcript;
use super::version::{self, Flaw};
use crate::core::game::{Game, with_board_type};
use crate::core::params::Params;
use crate::core::puzzle::Puzzle;
use crate::core::session::Session;

/// The name of a save's file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SaveId(String);

impl SaveId {
    pub fn new(game: Game) -> Self {
        let now = jiff::Timestamp::now().strftime("%Y%m%d-%H%M%S%.3f").to_string().replace('.', "");
        Self(format!("{game}-{now}-{:08x}.json", rand::random::<u32>()))
    }

    /// For a board that was dealt but not begun. The next such board takes its place.
    pub fn dealt(game: Game) -> Self {
        Self(format!("{game}-dealt.json"))
    }

    fn is_dealt(&self) -> bool {
        self.game().is_some_and(|game| *self == Self::dealt(game))
    }

    /// None for a file that someone has renamed.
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

/// An unfinished game that has been checked in full.
#[derive(Clone, Debug)]
pub struct Save {
    pub id: SaveId,
    pub transcript: Transcript,
    pub size: String,
    /// After the moves.
    pub board: String,
    pub steps: i64,
    /// The file that held the game before, which goes once this one is safe.
    pub replaces: Option<SaveId>,
}

impl Save {
    pub fn of<P: Puzzle>(id: SaveId, session: &Session<P>, transcript: Transcript) -> Self {
        let (size, board) = (session.start().params().size(), session.board().to_string());
        Self { id, transcript, size, board, steps: session.steps(), replaces: None }
    }
}

pub struct Saves {
    folder: Location,
    /// Those that could not be written. They last until the program ends.
    unsaved: Vec<(SystemTime, Save)>,
    /// Those that may not have reached the disk yet.
    unsynced: BTreeSet<SaveId>,
    pub(super) problems: Vec<Problem>,
}

impl Saves {
    pub(super) fn new(folder: Location) -> Self {
        Self { folder, unsaved: Vec::new(), unsynced: BTreeSet::new(), problems: Vec::new() }
    }

    /// Says whether the game was written.
    pub fn keep(&mut self, save: Save) -> bool {
        self.unsaved.retain(|(_, it)| it.id != save.id);
        let text = version::encode(&save.transcript);
        let write = |path: &Path| {
            replace(path, &text, |_| Ok(()))?;
            // A power cut must not take both files. Otherwise a move does not wait for the disk.
            if save.replaces.as_ref().is_some_and(|it| !it.is_dealt()) {
                sync(path)
            } else {
                Ok(())
            }
        };
        let Err(cause) = self.folder.join(&save.id.0).path().and_then(write) else {
            save.replaces.iter().for_each(|id| self.discard(id));
            self.unsynced.insert(save.id);
            return true;
        };
        self.problems.push(Problem::NotSaved(cause));
        self.unsaved.push((SystemTime::now(), save));
        false
    }

    /// Tries again those that failed, and waits until all are on the disk.
    pub fn settle(&mut self) {
        for (_, save) in std::mem::take(&mut self.unsaved) {
            self.keep(save);
        }
        for id in std::mem::take(&mut self.unsynced) {
            let synced = self.folder.join(&id.0).path().and_then(sync);
            // Another process may have finished that game.
            let cause = synced.err().filter(|it| it.kind() != std::io::ErrorKind::NotFound);
            self.problems.extend(cause.map(Problem::NotSaved));
        }
    }

    pub fn discard(&mut self, id: &SaveId) {
        self.unsynced.remove(id);
        self.unsaved.retain(|(_, it)| it.id != *id);
        // A save that cannot be deleted is merely offered once more.
        let _ = self.folder.join(&id.0).path().and_then(fs::remove_file);
    }

    /// The files that may hold these games, the latest first. None of them is opened.
    pub fn list(&self, games: &[Game]) -> Vec<SaveFile> {
        let is_wanted = |id: &SaveId| id.game().is_none_or(|game| games.contains(&game));
        let is_on_disk = |id: &SaveId| self.unsaved.iter().all(|(_, save)| save.id != *id);
        let listed = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().ok().filter(|it| it.ends_with(".json"))?;
            let id = Some(SaveId(name)).filter(|id| is_wanted(id) && is_on_disk(id))?;
            Some(SaveFile { written: entry.metadata().and_then(|it| it.modified()).ok()?, id })
        };
        let entries = self.folder.path().and_then(fs::read_dir).into_iter().flatten().flatten();
        let unsaved = self.unsaved.iter().filter(|(_, save)| is_wanted(&save.id));
        let unsaved =
            unsaved.map(|(written, save)| SaveFile { written: *written, id: save.id.clone() });
        let mut files: Vec<SaveFile> = entries.filter_map(listed).chain(unsaved).collect();
        files.sort_unstable_by(|a, b| b.cmp(a));
        files
    }

    /// Finds nothing if another process has just finished that game, or if the file is faulty.
    pub fn open(&mut self, id: &SaveId) -> Option<Save> {
        if let Some((_, save)) = self.unsaved.iter().find(|(_, save)| save.id == *id) {
            return Some(save.clone());
        }
        let path = self.folder.join(&id.0).0?;
        let check = |bytes: Vec<u8>| {
            let transcript: Transcript = version::decode(&bytes)?;
            with_board_type!(transcript.game, P => {
                Ok(Save::of(id.clone(), &transcript.session::<P>()?, transcript))
            })
        };
        let read = read_if_present(&path).map_err(Flaw::damaged).transpose()?;
        read.and_then(check)
            .map_err(|flaw| self.problems.push(Problem::BadSave { path, flaw }))
            .ok()
    }
}
