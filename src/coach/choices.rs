//! How each game is played when a menu leads to it.

use super::modes::{self, FreePlay, Mode};
use crate::core::game::Game;
use crate::core::params::{Params, Variant};
use crate::core::session::Level;
use crate::methods::Method;
use crate::store::{Choice, Store};

impl Choice {
    /// What the player chose last. One who is new to the game starts on an easy board.
    pub fn remembered(game: Game, store: &mut Store) -> Self {
        store.progress.read().choices.remove(&game).unwrap_or_else(|| {
            let is_new = store.records.all().iter().all(|record| record.transcript.game != game);
            Self {
                variant: Variant::default(),
                level: if is_new { Level::Easy } else { Level::Shuffle },
                race: None,
            }
        })
    }

    pub fn remember(self, game: Game, store: &mut Store) {
        store.progress.update(|progress| {
            progress.last_game = Some(game);
            progress.choices.insert(game, self);
        });
    }

    /// The classic ones, if the choice is not sound.
    pub fn params<T: Params>(&self) -> T {
        T::default().with(&self.variant).unwrap_or_default()
    }

    /// Without a level, the game opens as it does on the command line.
    pub fn mode<P: Method>(&self, params: P::Params) -> Box<dyn Mode<P>> {
        match self.level {
            Level::Shuffle if self.race.is_none() => Box::new(FreePlay::from_opening(params)),
            level => modes::raced(self.race, modes::at_level(params, level)),
        }
    }
}
