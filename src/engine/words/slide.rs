//! The words of the slider.

use super::Described;
use super::sliding::{goal_with_hole_of, way_in_words};
use crate::core::goal::Goal;
use crate::core::grid::{Direction, Way};
use crate::core::puzzle::Puzzle;
use crate::core::slide::Slide;
use crate::core::text::Numerals;
use crate::engine::listing::Listing;

impl Described for Slide {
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
         beside the board shows. A card has the colour of its row, and lights up at home.",
        "An arrow key, or h, j, k or l, moves a card that way into the hole. With Shift it moves \
         the whole line, and a click moves the line up to that card, one step a card.",
    ];
    const IN_LINES: &str = "Slide the cards into reading order with the hole last, or as the goal has them. \
        0 is the hole. A move is U, D, \
        L or R: the way in which a card moves into the hole.";

    fn task(&self) -> &'static str {
        "Slide the cards into order, with the arrows or a click."
    }

    fn moves(_: &Self::Params) -> Vec<Direction> {
        Direction::ALL.to_vec()
    }

    /// The Manhattan distance.
    fn disorder(&self) -> usize {
        let homes = self.homes().into_iter().enumerate().filter(|&(cell, _)| cell != self.hole());
        homes.map(|(cell, home)| self.shape().distance(cell, home.into())).sum()
    }

    fn describe(&self, way: Direction, numerals: Numerals) -> String {
        let card = match way.source(self.shape(), self.hole()) {
            Some(cell) => numerals.card(self.pieces()[cell], self.shape().cells()),
            None => "nothing".to_owned(),
        };
        format!("slide {card} {}", way_in_words(way))
    }

    fn shows_goal(&self) -> bool {
        self.params().goal != Goal::HoleLast
    }

    fn masked(&self) -> Self {
        goal_with_hole_of(self, self.shape())
    }

    /// A board from a research paper is played as the usual puzzle that it is.
    fn for_play(self) -> Result<Self, String> {
        Ok(self.without_hole_first())
    }
}
