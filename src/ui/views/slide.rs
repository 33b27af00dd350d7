//! The slider on screen.

use super::playable::Playable;
use super::sliding::{Slides, Sliding};
use crate::core::form::Piece;
use crate::core::grid::Shape;
use crate::core::puzzle::Puzzle;
use crate::core::slide::Slide;
use crate::core::text::Numerals;
use crate::ui::paint::card::Card;
use crate::ui::paint::{Canvas, Colour, Rect, Theme};
use crate::ui::widgets::Button;

impl Playable for Slide {
    type View = Sliding;

    fn buttons(&self) -> Vec<Button> {
        vec![Button::legend("←↑↓→", "slide")]
    }
}

impl Slides for Slide {
    fn shape(&self) -> Shape {
        self.params().shape
    }

    fn label(&self, cell: usize, numerals: Numerals) -> String {
        numerals.card(self.pieces()[cell], self.shape().cells())
    }

    fn draw_piece(
        &self,
        canvas: &mut Canvas,
        cell: usize,
        pixels: Rect,
        mark: Option<Colour>,
        theme: &Theme,
    ) {
        let shape = self.shape();
        let home = self.homes()[cell].into();
        let name = |card: Piece| theme.numerals.card(card, shape.cells());
        let card = Card {
            label: &name(self.pieces()[cell]),
            longest_label: Some(&name(shape.cells() as Piece - 1)),
            hue: theme.card_hue(shape, home),
            at_home: home == cell,
            mark,
        };
        card.draw(canvas, pixels, theme);
    }
}
