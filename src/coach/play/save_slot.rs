//! The place of one round among the saved games.

use crate::coach::transcripts;
use crate::engine::Session;
use crate::store::{SaveId, Store, Transcript};

/// Up to so many moves a save is simply written anew.
const LONG_GAME: usize = 256;

#[derive(Default)]
pub struct SaveSlot {
    /// The game's own file, from the moment at which it is begun.
    own: Option<SaveId>,
    /// The file that holds the game until then: a board that was dealt, or the save that it was
    /// continued from. Another process may be playing from that, so it is never written to.
    inherited: Option<SaveId>,
    /// How many moves its own file has.
    moves_saved: usize,
}

impl SaveSlot {
    pub fn continuing(id: SaveId) -> Self {
        Self { inherited: Some(id), ..Self::default() }
    }

    /// The file in which the game is kept.
    pub fn id(&self) -> Option<&SaveId> {
        self.own.as_ref().or(self.inherited.as_ref())
    }

    pub fn has_own_file(&self) -> bool {
        self.own.is_some()
    }

    /// Whether the game is still in the file that it was found in.
    pub fn is_as_found(&self) -> bool {
        self.own.is_none() && self.inherited.is_some()
    }

    /// Writes a game that has been begun, and has so many `moves`.
    pub fn keep_begun(&mut self, game: Transcript, moves: usize, store: &mut Store) {
        self.moves_saved = moves;
        let id = self.own.get_or_insert_with(|| SaveId::new(game.game));
        let is_written = store.saves.keep(id, game, self.inherited.as_ref());
        if is_written {
            self.inherited = None;
        }
    }

    /// Adds to a long game's own file the moves that the player has made since it was written.
    /// Returns whether it did.
    pub fn extend(&mut self, session: &Session, store: &mut Store) -> bool {
        let Some(id) = self.own.as_ref().filter(|_| self.moves_saved >= LONG_GAME) else {
            return false;
        };
        let is_written = store.saves.extend(id, &transcripts::extension(session, self.moves_saved));
        if is_written {
            self.moves_saved = session.moves().len();
        }
        is_written
    }

    /// Writes a board that was only dealt, in place of the last such board.
    pub fn keep_dealt(&mut self, game: Transcript, store: &mut Store) {
        let id = self.inherited.insert(SaveId::dealt(game.game));
        store.saves.keep(id, game, None);
    }

    /// Gives up the game's files to the caller, who is to remove them.
    pub fn take_files(&mut self) -> Vec<SaveId> {
        let mut files = Vec::new();
        files.extend(self.own.take());
        files.extend(self.inherited.take());
        files
    }

    pub fn discard(&mut self, store: &mut Store) {
        for id in self.take_files() {
            store.saves.discard(&id);
        }
    }
}
