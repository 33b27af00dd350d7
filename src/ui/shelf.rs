//! The unfinished games. One that cannot be written stays in memory, so that it can still be
//! continued until the program ends.

use std::io;

use crate::core::game::Game;
use crate::store::{Record, Save, SaveId, Store};

const MOST_UNSAVED: usize = 20;

pub struct Shelf {
    pub store: Store,
    /// The latest first.
    unsaved: Vec<Save>,
    complaints: Vec<String>,
}

impl Shelf {
    pub fn new(store: Store) -> Self {
        Self { store, unsaved: Vec::new(), complaints: Vec::new() }
    }

    pub fn keep(&mut self, save: Save) -> io::Result<()> {
        self.unsaved.retain(|it| it.id != save.id);
        let written = self.store.save(&save.id, &save.transcript);
        if written.is_err() {
            self.unsaved.insert(0, save);
            self.unsaved.truncate(MOST_UNSAVED);
        }
        written
    }

    pub fn discard(&mut self, id: &SaveId) {
        self.unsaved.retain(|it| it.id != *id);
        self.store.discard(id);
    }

    /// The unfinished games of these kinds, the latest first. Boards that were dealt but not begun
    /// come last, so that a stray shuffle never hides a game.
    pub fn unfinished(&mut self, games: &[Game]) -> Vec<Save> {
        let (saved, complaints) = self.store.saves(games);
        self.complaints.extend(complaints);
        let unsaved = self.unsaved.iter().filter(|save| games.contains(&save.transcript.game));
        let mut all: Vec<Save> = unsaved.cloned().chain(saved).collect();
        all.sort_by_key(|save| save.transcript.is_untouched());
        all
    }

    /// The finished games, oldest first.
    pub fn finished(&mut self) -> Vec<Record> {
        let history = self.store.history();
        self.complaints.extend(history.complaint);
        history.records
    }

    /// About the files that could not be read since the last call.
    pub fn take_complaints(&mut self) -> Vec<String> {
        std::mem::take(&mut self.complaints)
    }
}
