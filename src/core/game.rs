//! The one table of games, and the step from a game's name to its board type.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Hands the table to the macro `$then`, after `$arguments`. A line has the game, its name on the
/// command line and in stored files, and its board type. New games go at the end.
macro_rules! games {
    ([$($then:tt)+] $($arguments:tt)*) => {
        $($then)+! { ($($arguments)*)
            Slide   "slide"   slide::Slide     "The 15-slider, and its relatives from 2x2 to 20x20."
            Rotate  "rotate"  rotate::Rotate   "Letters, put in order by turning four at a time."
            Reverse "reverse" reverse::Reverse "A list, sorted by reversing its front."
            Ring    "ring"    ring::Ring       "Beads on a circle, to be grouped by colour."
            Tile    "tile"    tiles::Tile      "Red and blue tiles that are to trade places."
            Disc    "disc"    tiles::Disc      "The tile game with diagonal moves."
        }
    };
}

macro_rules! declare_games {
    (() $($game:ident $name:literal $module:ident::$board:ident $doc:literal)*) => {
        /// One of the kinds of board that can be played and solved.
        ///
        /// ```
        /// # use term_puzzles::Game;
        /// assert_eq!("rotate".parse(), Ok(Game::Rotate));
        /// assert_eq!(Game::Rotate.to_string(), "rotate");
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Game {
            $(#[doc = $doc] #[serde(rename = $name)] $game,)*
        }

        impl Game {
            pub(crate) const ALL: &[Self] = &[$(Self::$game),*];

            pub(crate) fn name(self) -> &'static str {
                match self {
                    $(Self::$game => $name,)*
                }
            }
        }
    };
}

macro_rules! match_game {
    (($chosen:expr, $alias:ident, $body:expr)
     $($game:ident $name:literal $module:ident::$board:ident $doc:literal)*) => {
        match $chosen {
            $($crate::core::game::Game::$game => {
                type $alias = $crate::core::$module::$board;
                $body
            })*
        }
    };
}

/// Evaluates `$body` with `$alias` naming the board type of a [`Game`] known only at run time.
macro_rules! with_board_type {
    ($game:expr, $alias:ident => $body:expr) => {
        $crate::core::game::games!([$crate::core::game::match_game] $game, $alias, $body)
    };
}

pub(crate) use {games, match_game, with_board_type};

games!([declare_games]);

impl Game {
    /// The name as it stands in a sentence.
    pub(crate) fn title(self) -> String {
        super::text::capitalised(self.name())
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
