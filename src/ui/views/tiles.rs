//! The tile and disc games on screen.

use super::listing::{GLASS_BEADS, Listing};
use super::playable::Playable;
use super::sliding::{Slides, Sliding, way_in_words};
use crate::core::game::Game;
use crate::core::grid::{Keypad, Shape};
use crate::core::puzzle::Puzzle;
use crate::core::text::Numerals;
use crate::core::tiles::{BLUE, MoveSet, RED, Tiles, WHITE, piece_letter};
use crate::ui::paint::bead::Circle;
use crate::ui::paint::card::Card;
use crate::ui::paint::{Canvas, Colour, Hue, Rect, Theme};
use crate::ui::widgets::Button;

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
    const IS_DISC: bool = matches!(W::GAME, Game::Disc);
}

impl<W: MoveSet> Playable for Tiles<W> {
    type View = Sliding;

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
    const TASK: &str = if Self::IS_DISC {
        "Match the goal. Beads move straight or diagonally: use the keypad, or click."
    } else {
        "Match the goal, with the arrows or a click."
    };

    fn buttons(&self) -> Vec<Button> {
        let diagonals = Self::IS_DISC.then(|| Button::legend("7913", "diagonally"));
        [Button::legend("←↑↓→", "slide")].into_iter().chain(diagonals).collect()
    }

    fn describe(&self, way: W, _: Numerals) -> String {
        let piece = if Self::IS_DISC { "bead" } else { "tile" };
        format!("slide a {piece} {}", way_in_words(way))
    }
}

impl<W: MoveSet> Slides for Tiles<W> {
    fn label(&self, cell: usize, _: Numerals) -> String {
        piece_letter(self.pieces()[cell]).into()
    }

    fn shows_goal(&self) -> bool {
        true
    }

    fn shape(&self) -> Shape {
        Shape::CLASSIC
    }

    fn draw_piece(
        &self,
        canvas: &mut Canvas,
        cell: usize,
        pixels: Rect,
        mark: Option<Colour>,
        theme: &Theme,
    ) {
        let piece = if theme.is_blind { WHITE } else { self.pieces()[cell] };
        let (hue, letter) =
            (hue(piece, theme), if theme.is_blind { '?' } else { piece_letter(piece) });
        // Without colours, the blue pieces are the hollow ones.
        let is_hollow = piece == BLUE && !theme.has_colours();
        if !Self::IS_DISC {
            let card = Card {
                label: &letter.to_string(),
                longest_label: None,
                hue,
                at_home: !is_hollow,
                mark,
            };
            return card.draw(canvas, pixels, theme);
        }
        let bead = Circle::inside(pixels).snapped();
        if let Some(colour) = mark {
            bead.draw_halo(canvas, colour, theme);
        }
        if is_hollow {
            bead.fill(canvas, theme.text);
            bead.grown(-1.5).fill(canvas, theme.paper);
            canvas.text(bead.cell().x, bead.cell().y, &letter.to_string(), theme.text.bold());
        } else {
            bead.draw_labelled_bead(canvas, hue, letter);
        }
    }

    fn on_keypad(digit: Keypad) -> Option<W> {
        digit.to_string().parse().ok()
    }
}

fn hue(piece: u8, theme: &Theme) -> Hue {
    theme.bead_hue(match piece {
        RED => Theme::RED,
        BLUE => Theme::BLUE,
        _ => Theme::WHITE,
    })
}
