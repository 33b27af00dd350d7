//! The slider on screen.

use super::grid_colours;
use super::playable::Playable;
use super::sliding::{Slides, Sliding};
use crate::core::form::Piece;
use crate::core::grid::Shape;
use crate::core::halving::Placing;
use crate::core::puzzle::Puzzle;
use crate::core::slide::Slide;
use crate::core::text::Numerals;
use crate::store::Colouring;
use crate::ui::paint::card::Card;
use crate::ui::paint::{Canvas, Colour, Hue, Rect, Theme};
use crate::ui::widgets::Button;

impl Playable for Slide {
    type View = Sliding;

    fn buttons(&self) -> Vec<Button> {
        vec![Button::legend("←↑↓→", "slide")]
    }
}

impl Slides for Slide {
    type Look = CardLook;

    fn shape(&self) -> Shape {
        self.params().shape
    }

    fn label(&self, cell: usize, numerals: Numerals) -> String {
        numerals.card(self.pieces()[cell], self.shape().cells())
    }

    fn looks(&self, theme: &Theme) -> Vec<CardLook> {
        let shape = self.shape();
        let placing = Placing::of(self);
        let hues = match theme.colours {
            Colouring::Grids => grid_colours::hues(shape, &placing, theme),
            Colouring::Rows | Colouring::Fringe => {
                (0..shape.cells()).map(|home| theme.card_hue(shape, home)).collect()
            }
        };
        let longest_label = theme.numerals.card(shape.cells() as Piece - 1, shape.cells());
        let mut looks = Vec::new();
        for cell in 0..shape.cells() {
            let home = placing.home(cell);
            looks.push(CardLook {
                label: self.label(cell, theme.numerals),
                longest_label: longest_label.clone(),
                hue: hues[home],
                at_home: home == cell,
            });
        }
        looks
    }

    fn draw_piece(
        look: &CardLook,
        canvas: &mut Canvas,
        pixels: Rect,
        mark: Option<Colour>,
        theme: &Theme,
    ) {
        let card = Card {
            label: &look.label,
            longest_label: Some(&look.longest_label),
            hue: look.hue,
            at_home: look.at_home,
            mark,
        };
        card.draw(canvas, pixels, theme);
    }
}

pub struct CardLook {
    label: String,
    longest_label: String,
    hue: Hue,
    at_home: bool,
}
