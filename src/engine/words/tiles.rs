//! The words of the tile and disc games.

use super::Described;
use super::sliding::{goal_with_hole_of, way_in_words};
use crate::core::game::Game;
use crate::core::grid::Shape;
use crate::core::puzzle::Puzzle;
use crate::core::text::Numerals;
use crate::core::tiles::{MoveSet, Tiles};
use crate::engine::listing::{GLASS_BEADS, Listing};
use crate::engine::moves::Packed;

const AIM: &str = "Slide the pieces until the board looks like the goal beside it. On the \
                   opening board, that means that red and blue trade places.";
const TILE_RULES: &[&str] = &[
    AIM,
    "An arrow key moves a tile that way into the hole. A click on a tile in line with the hole \
     slides all the tiles between.",
];
const DISC_RULES: &[&str] = &[
    AIM,
    "A bead may also move diagonally. A keypad digit gives its way into the hole, with NumLock on \
     or off: 9 is up and right, 1 is down and left. The arrows and clicks work too.",
];

impl<W: MoveSet> Tiles<W> {
    pub const IS_DISC: bool = matches!(W::GAME, Game::Disc);
}

impl<W: MoveSet + Packed> Described for Tiles<W> {
    const LISTING: Listing = if Self::IS_DISC {
        Listing {
            summary: "tile, with diagonals",
            about: "The same as `beads disc`",
            examples: &[],
            family: Some((&GLASS_BEADS, 'b')),
        }
    } else {
        Listing {
            summary: "red and blue trade",
            about: "The same as `beads tile`",
            examples: &[],
            family: Some((&GLASS_BEADS, 't')),
        }
    };
    const RULES: &[&str] = if Self::IS_DISC { DISC_RULES } else { TILE_RULES };
    const IN_LINES: &str = if Self::IS_DISC {
        "Slide the red, blue and white beads until they match the goal. A dot is the hole. A move is \
         the keypad digit of the way in which a bead moves into the hole: 8 is up, and 9 up and right."
    } else {
        "Slide the red, blue and white tiles until they match the goal. A dot is the hole. A move is \
         U, D, L or R: the way in which a tile moves into the hole."
    };

    fn task(&self) -> &'static str {
        if Self::IS_DISC {
            "Match the goal. Beads move straight or diagonally: use the keypad, or click."
        } else {
            "Match the goal, with the arrows or a click."
        }
    }

    fn moves(_: &Self::Params) -> Vec<W> {
        W::ALL.to_vec()
    }

    /// The cells that differ from the goal's.
    fn disorder(&self) -> usize {
        let goal = Self::goal(&self.params());
        self.pieces().iter().zip(goal.pieces()).filter(|(piece, wanted)| piece != wanted).count()
    }

    fn describe(&self, way: W, _: Numerals) -> String {
        let piece = if Self::IS_DISC { "bead" } else { "tile" };
        format!("slide a {piece} {}", way_in_words(way))
    }

    fn shows_goal(&self) -> bool {
        true
    }

    fn masked(&self) -> Self {
        goal_with_hole_of(self, Shape::CLASSIC)
    }
}
