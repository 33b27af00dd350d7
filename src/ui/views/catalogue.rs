//! The games as the menu and the command line offer them, all worked out from the table of games.

use super::listing::{Family, Listing};
use super::playable::Playable;
use crate::core::game::{Game, with_board_type};
use crate::core::params::Params;

impl Listing {
    pub fn of(game: Game) -> &'static Self {
        with_board_type!(game, P => &P::LISTING)
    }
}

impl Family {
    /// Each with its key.
    pub fn members(&self) -> Vec<(Game, char)> {
        let member = |&game: &Game| {
            Listing::of(game).family.filter(|&(it, _)| it == self).map(|(_, key)| (game, key))
        };
        Game::ALL.iter().filter_map(member).collect()
    }
}

/// What has a command, and a place in the title's menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuEntry {
    Game(Game),
    Family(&'static Family),
}

impl MenuEntry {
    pub fn all() -> Vec<Self> {
        let leads_its_family = |&game: &Game| Self::of(game).games()[0] == game;
        Game::ALL.iter().copied().filter(leads_its_family).map(Self::of).collect()
    }

    pub fn of(game: Game) -> Self {
        Listing::of(game).family.map_or(Self::Game(game), |(family, _)| Self::Family(family))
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
            Self::Game(game) => Listing::of(game),
            Self::Family(family) => &family.listing,
        }
    }
}

pub fn moves_by_itself(game: Game) -> bool {
    with_board_type!(game, P => P::IDLE_TICK.is_some())
}

/// The command that opens a game on `board`.
pub fn command_for<P: Playable>(board: &P) -> String {
    let family = P::LISTING.family.map(|(family, _)| format!("{} ", family.command));
    let flags = board.params().variant().flags();
    format!("puzzles {}{}{flags} --board '{board}'", family.unwrap_or_default(), P::GAME)
}
