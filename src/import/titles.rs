//! Tells a title from a board with a slip in it.

use super::grammar::{is_language, words};
use super::item::Rows;
use super::pieces::piece;
use crate::core::form::Form;

/// Words with as many pieces among them as the smallest usual board has are no title.
const MANY_PIECES: usize = 9;

/// Prose is a title, unless it has the form of the `last` board's line or of the `next` line.
pub fn is_title(form: Form, line: &Rows, last: Option<&Rows>, next: Option<&Rows>) -> bool {
    let text = &line.text;
    let is_lettered = matches!(form, Form::Letters(_) | Form::Word(_));
    // A board with wrong letters looks like prose too, but is in capitals.
    let next = next.filter(|it| !it.is_prose || (form != Form::Cards && !has_lower_case(&it.text)));
    let is_above_capitals =
        has_lower_case(text) && next.is_some_and(|it| !has_lower_case(&it.text));

    let all = words(text).count();
    let language = words(text).filter(|it| is_language(form, it)).count();
    let pieces = words(text).filter(|it| piece(form, it).is_some()).count();
    let is_mostly_language = 2 * language > all;
    let has_few_pieces = pieces < MANY_PIECES && (!form.is_list() || 2 * language == all);
    let resembles = |other: &Rows| {
        words(&other.text).count() == all
            && if is_lettered {
                has_letters_like(form, text, &other.text)
            } else {
                2 * language < all
            }
    };
    (line.is_prose || (is_lettered && is_above_capitals))
        && (is_mostly_language || has_few_pieces)
        && !next.into_iter().chain(last).any(resembles)
}

/// Only a line such as `Next:` or `Puzzle 2` can be a title straight after a board.
pub fn announces(line: &Rows) -> bool {
    let is_numbered = line.text.ends_with(|c: char| c.is_ascii_digit());
    line.text.ends_with(':') || (is_numbered && words(&line.text).count() == 2)
}

/// Whether `text` has about the length and the case of `board`, or most of its number of pieces.
fn has_letters_like(form: Form, text: &str, board: &str) -> bool {
    let is_piece = |c: char| !c.is_lowercase() && piece(form, &c.to_string()).is_some();
    let has_most_pieces =
        !has_lower_case(board) && 3 * text.matches(is_piece).count() >= 2 * board.len();
    let has_same_case = has_lower_case(board) == has_lower_case(text);
    has_most_pieces || (has_same_case && board.len().abs_diff(text.len()) <= 1)
}

fn has_lower_case(text: &str) -> bool {
    text.contains(char::is_lowercase)
}
