//! The slider on screen.

use super::listing::Listing;
use super::playable::Playable;
use super::sliding::{Slides, Sliding, way_in_words};
use crate::core::goal::Goal;
use crate::core::grid::{Direction, Shape};
use crate::core::puzzle::Puzzle;
use crate::core::slide::Slide;
use crate::core::text::Numerals;
use crate::ui::paint::card::Card;
use crate::ui::paint::{Canvas, Colour, Rect, Theme};
use crate::ui::widgets::Button;

impl Playable for Slide {
    type View = Sliding;

    const LISTING: Listing = Listing {
        summary: "the 15-slider",
        about: "Play the 15-slider, or a slider of another size",
        examples: &[
            ("puzzles slide", "the classic game; F12 shuffles"),
            ("puzzles slide --size 3x3 --par 12", "eight cards, exactly 12 moves from their goal"),
            ("puzzles slide --timed", "board after board against the clock"),
            ("puzzles slide --goal snail --seed 1", "toward a spiral"),
            ("puzzles slide --board 5173/92B4/D6F8/0AEC", "a board from somewhere else"),
        ],
        family: None,
    };
    const RULES: &[&str] = &[
        "Slide the cards into reading order, with the hole at the bottom right, or as the goal \
         beside the board shows. The colour of a \
         card shows the row where it belongs, and it lights up when it is home.",
        "An arrow key, or h, j, k or l, moves a card that way into the hole. With Shift it moves the whole \
         line, and a click moves the line up to that card, one step a card.",
    ];
    const TASK: &str = "Slide the cards into order, with the arrows or a click.";

    fn buttons(&self) -> Vec<Button> {
        vec![Button::legend("←↑↓→", "slide")]
    }

    fn describe(&self, way: Direction, numerals: Numerals) -> String {
        let card = self.mover(way).map(|cell| self.label(cell, numerals)).unwrap_or_default();
        format!("slide {card} {}", way_in_words(way))
    }

    /// A board from a research paper is played as the usual puzzle that it is.
    fn for_screen(self) -> Result<Self, String> {
        Ok(self.without_hole_first())
    }
}

impl Slides for Slide {
    fn shape(&self) -> Shape {
        self.params().shape
    }

    fn label(&self, cell: usize, numerals: Numerals) -> String {
        numerals.card(self.pieces()[cell], self.shape().cells())
    }

    fn shows_goal(&self) -> bool {
        self.params().goal != Goal::HoleLast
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
        let name = |card: u8| theme.numerals.card(card, shape.cells());
        let card = Card {
            label: &name(self.pieces()[cell]),
            longest_label: Some(&name(shape.cells() as u8 - 1)),
            hue: theme.card_hue(shape, home),
            at_home: home == cell,
            mark,
        };
        card.draw(canvas, pixels, theme);
    }
}
