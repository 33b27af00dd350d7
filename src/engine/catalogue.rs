//! The games as the menus and the command line offer them, all worked out from the table of games.

use super::interface::{AnyBoard, AnyRules};
use super::listing::{Family, Listing};
use crate::core::game::Game;

fn listing_of(game: Game) -> &'static Listing {
    &AnyRules::classic(game).info().listing
}

impl Family {
    /// The games of the family, each with the key that leads to it.
    pub fn members(&self) -> Vec<(Game, char)> {
        let mut members = Vec::new();
        for &game in Game::ALL {
            if let Some((family, key)) = listing_of(game).family
                && family == self
            {
                members.push((game, key));
            }
        }
        members
    }
}

/// What has a command, and a place in the title's menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuEntry {
    Game(Game),
    Family(&'static Family),
}

impl MenuEntry {
    /// The entries in the order of their first games.
    pub fn all() -> Vec<Self> {
        let mut entries = Vec::new();
        for &game in Game::ALL {
            let entry = Self::of(game);
            if !entries.contains(&entry) {
                entries.push(entry);
            }
        }
        entries
    }

    /// The entry under which a game is found: its family, if it has one.
    pub fn of(game: Game) -> Self {
        match listing_of(game).family {
            Some((family, _)) => Self::Family(family),
            None => Self::Game(game),
        }
    }

    pub fn games(self) -> Vec<Game> {
        match self {
            Self::Game(game) => vec![game],
            Self::Family(family) => family.members().into_iter().map(|(game, _)| game).collect(),
        }
    }

    pub fn command(self) -> &'static str {
        match self {
            Self::Game(game) => game.name(),
            Self::Family(family) => family.command,
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Game(game) => game.title(),
            Self::Family(family) => family.title.to_owned(),
        }
    }

    pub fn listing(self) -> &'static Listing {
        match self {
            Self::Game(game) => listing_of(game),
            Self::Family(family) => &family.listing,
        }
    }
}

/// The command that opens a game on `board`.
pub fn command_for(board: &AnyBoard) -> String {
    let rules = board.rules();
    let game = rules.game();
    let words = match MenuEntry::of(game) {
        MenuEntry::Family(family) => format!("{} {game}", family.command),
        MenuEntry::Game(_) => game.to_string(),
    };
    format!("puzzles {words}{} --board '{board}'", rules.variant().flags())
}
