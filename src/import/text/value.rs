//! What follows a label, and the things that it may be.

use itertools::Itertools;

use super::tokens::{Kind, Tally, Token, text_of_words, words};
use crate::core::form::Form;

/// The tokens after a label.
pub struct Value<'a> {
    pub tokens: &'a [Token<'a>],
    /// It goes from the first word to the last.
    pub text: &'a str,
    pub tally: Tally,
    pub could_be_board: bool,
}

impl<'a> Value<'a> {
    pub fn new(form: Form, line: &'a str, tokens: &'a [Token<'a>]) -> Self {
        let tally = Tally::of(form, tokens);
        let could_be_board = tally.could_be_board(form);
        Self { tokens, text: text_of_words(line, tokens), tally, could_be_board }
    }

    pub fn is_number(&self) -> bool {
        words(self.tokens).exactly_one().is_ok_and(|word| word.kind == Kind::Number)
    }

    /// Whether it is one number that cannot be cells run together, perhaps with its unit.
    pub fn is_measure(&self) -> bool {
        let is_figure = |word: &Token| {
            // `1234.5678` is a board with a dot for its hole.
            let is_fraction =
                word.text.contains('.') && (word.text.len() < 9 || word.text.contains('0'));
            word.kind == Kind::Number && (word.text.len() < 6 || is_fraction)
        };
        let is_unit = |word: &Token| word.kind == Kind::Name || word.text == "s";
        let mut words = words(self.tokens);
        words.next().is_some_and(is_figure)
            && words.next().is_none_or(is_unit)
            && words.next().is_none()
    }

    /// The whole number that it is, if it is such a measure.
    pub fn count(&self) -> Option<u32> {
        let number = words(self.tokens).next()?.whole()?;
        self.is_measure().then_some(number as u32)
    }
}

/// Whether some tokens could be a board, or would be one but for a slip.
pub fn resembles_board(form: Form, tokens: &[Token]) -> bool {
    let has_many_digits = |word: &Token| {
        let digits = word.text.chars().filter(char::is_ascii_digit).unique().count();
        digits >= 3 && word.kind != Kind::Number && !word.is_date()
    };
    let tally = Tally::of(form, tokens);
    tally.could_be_board(form)
        || tally.cells > tally.names.max(1)
        || words(tokens).exactly_one().is_ok_and(has_many_digits)
}
