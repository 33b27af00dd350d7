//! Fits the words of a lesson to the player's settings.

use crate::core::grid::Shape;
use crate::core::text::Numerals;

/// The settings on which the words of a lesson depend.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wording {
    pub numerals: Numerals,
    /// Whether an arrow key moves the hole, and not the piece beside it.
    pub arrows_move_hole: bool,
}

impl Wording {
    /// Fills in the blanks of a paragraph. `{13}` is the name of that card, and `{this|that}` is
    /// `this` if the arrows move a piece, and `that` if they move the hole.
    pub fn fill(self, paragraph: &str) -> String {
        // The cells of a diagram are wide enough for either name of a card.
        let width = if paragraph.starts_with(' ') { 2 } else { 0 };
        let mut filled = String::new();
        let mut rest = paragraph;
        while let Some((before, opened)) = rest.split_once('{') {
            let (blank, after) = opened.split_once('}').expect("a blank is closed");
            filled += &format!("{before}{:>width$}", self.word_for(blank));
            rest = after;
        }
        filled + rest
    }

    fn word_for(self, blank: &str) -> String {
        match blank.split_once('|') {
            Some((_, of_hole)) if self.arrows_move_hole => of_hole.to_owned(),
            Some((of_piece, _)) => of_piece.to_owned(),
            None => {
                let card = blank.parse().expect("any other blank is a number");
                self.numerals.card(card, Shape::CLASSIC.cells())
            }
        }
    }
}
