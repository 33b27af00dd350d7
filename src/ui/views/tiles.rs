//! The tile and disc games on screen.

use super::playable::Playable;
use super::sliding::{Slides, Sliding};
use crate::core::form::Piece;
use crate::core::grid::{Keypad, Shape};
use crate::core::puzzle::Puzzle;
use crate::core::text::Numerals;
use crate::core::tiles::{BLUE, MoveSet, RED, Tiles, WHITE, piece_letter};
use crate::engine::Packed;
use crate::ui::paint::bead::Circle;
use crate::ui::paint::card::Card;
use crate::ui::paint::{Canvas, Colour, Hue, Rect, Theme};
use crate::ui::widgets::Button;

impl<W: MoveSet + Packed> Playable for Tiles<W> {
    type View = Sliding;

    fn buttons(&self) -> Vec<Button> {
        let mut buttons = vec![Button::legend("←↑↓→", "slide")];
        if Self::IS_DISC {
            buttons.push(Button::legend("7913", "diagonally"));
        }
        buttons
    }
}

impl<W: MoveSet + Packed> Slides for Tiles<W> {
    type Look = Piece;

    fn label(&self, cell: usize, _: Numerals) -> String {
        piece_letter(self.pieces()[cell]).into()
    }

    fn shape(&self) -> Shape {
        Shape::CLASSIC
    }

    fn looks(&self, _: &Theme) -> Vec<Piece> {
        self.pieces().to_vec()
    }

    fn draw_piece(
        &piece: &Piece,
        canvas: &mut Canvas,
        pixels: Rect,
        mark: Option<Colour>,
        theme: &Theme,
    ) {
        let piece = if theme.is_blind { WHITE } else { piece };
        let hue = hue(piece, theme);
        let letter = if theme.is_blind { '?' } else { piece_letter(piece) };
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
            card.draw(canvas, pixels, theme);
            return;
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

fn hue(piece: Piece, theme: &Theme) -> Hue {
    theme.bead_hue(match piece {
        RED => Theme::RED,
        BLUE => Theme::BLUE,
        _ => Theme::WHITE,
    })
}
