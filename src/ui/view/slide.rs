//! The slider on screen.

use super::Playable;
use super::sliding::{Slides, Sliding, way_in_words};
use crate::core::grid::{Direction, Shape};
use crate::core::puzzle::Puzzle;
use crate::core::slide::Slide;
use crate::ui::page::Button;
use crate::ui::paint::card::Card;
use crate::ui::paint::{Canvas, Rect, Theme};

/// Up to here, one character names every card.
const LETTERED_CELLS: usize = 16;

impl Playable for Slide {
    type View = Sliding;

    const RULES: &[&str] = &[
        "Slide the cards into reading order, with the hole at the bottom right. The colour of a \
         card shows the row where it belongs, and it lights up when it is home.",
        "An arrow key, or h, j, k or l, moves a card that way into the hole. A click on a card in \
         the hole's row or column slides all the cards between, one step each.",
    ];
    const TASK: &str = "Slide the cards into order, with the arrows or a click.";

    fn buttons(&self) -> Vec<Button> {
        vec![Button::legend("←↑↓→", "slide")]
    }

    fn describe(&self, way: Direction) -> String {
        let card = self.mover(way).map(|cell| label(self, cell)).unwrap_or_default();
        format!("slide {card} {}", way_in_words(way))
    }
}

impl Slides for Slide {
    fn shape(&self) -> Shape {
        self.size()
    }

    fn draw_piece(
        &self,
        canvas: &mut Canvas,
        cell: usize,
        pixels: Rect,
        marked: bool,
        theme: &Theme,
    ) {
        let shape = self.size();
        let home = Self::home(shape, self.pieces()[cell]);
        let large_label = Some(if shape.cells() <= LETTERED_CELLS { 1 } else { 2 });
        let (label, hue) = (&label(self, cell), theme.row_hue(shape.row(home)));
        Card { label, hue, at_home: home == cell, marked, large_label }.draw(canvas, pixels, theme);
    }
}

fn label(board: &Slide, cell: usize) -> String {
    match board.pieces()[cell] {
        card if board.size().cells() <= LETTERED_CELLS => format!("{card:X}"),
        card => card.to_string(),
    }
}
