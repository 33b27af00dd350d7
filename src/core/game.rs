//! The names of the games, and the step from a name to its board type.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One of the kinds of board that can be played and solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Game {
    /// The 15-slider, and its relatives from 2x2 to 10x10.
    Slide,
    /// Sixteen letters, put in order by turning four at a time.
    Rotate,
    /// A list, sorted by reversing its front.
    Reverse,
    /// Beads on a circle, to be grouped by colour.
    Ring,
    /// Red and blue tiles that are to trade places.
    Tile,
    /// The tile game with diagonal moves.
    Disc,
}

impl Game {
    pub(crate) const ALL: &[Self] =
        &[Self::Slide, Self::Rotate, Self::Reverse, Self::Ring, Self::Tile, Self::Disc];

    /// The games of Glass Beads, between which one key switches.
    pub(crate) const BEADS: &[Self] = &[Self::Ring, Self::Tile, Self::Disc];

    pub(crate) fn is_beads(self) -> bool {
        Self::BEADS.contains(&self)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Slide => "slide",
            Self::Rotate => "rotate",
            Self::Reverse => "reverse",
            Self::Ring => "ring",
            Self::Tile => "tile",
            Self::Disc => "disc",
        }
    }

    /// The name as it stands in a sentence.
    pub(crate) fn title(self) -> String {
        let (initial, rest) = self.name().split_at(1);
        initial.to_uppercase() + rest
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Evaluates `$body` with `$board` naming the board type of a [`Game`] known only at run time.
macro_rules! with_board_type {
    ($game:expr, $board:ident => $body:expr) => {
        $crate::core::game::with_board_type!(@each $game, $board, $body;
            slide::Slide rotate::Rotate reverse::Reverse ring::Ring tiles::Tile tiles::Disc)
    };
    (@each $game:expr, $board:ident, $body:expr; $($module:ident::$name:ident)*) => {
        match $game {
            $($crate::core::game::Game::$name => {
                type $board = $crate::core::$module::$name;
                $body
            })*
        }
    };
}
pub(crate) use with_board_type;
