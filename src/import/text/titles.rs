//! Tells a title from a board with a slip in it. What could be a board or moves is never a title.

use itertools::Itertools;

use super::statement::Strip;
use super::symbols::Symbol;
use super::tokens::{Kind, Tally, Token, is_spelled_with_slip, tokens, words};
use crate::core::form::Form;
use crate::import::names::Meaning;

/// Words with as many pieces among them as the smallest usual board has are no title.
const MANY_PIECES: usize = 9;
/// So many cards in a row are no title, however many words stand around them.
const MANY_IN_A_ROW: usize = 6;

/// Prose is a title, unless it has the form of the line of the `last` board or of the `next` line.
pub fn is_title(form: Form, text: &str, last: Option<&str>, next: Option<&Strip>) -> bool {
    let is_lettered = matches!(form, Form::Letters(_) | Form::Word(_));
    // A board with wrong letters looks like prose too, but is in capitals.
    let next =
        next.filter(|next| !next.is_prose || (form != Form::Cards && !has_lower_case(&next.text)));
    let next = next.filter(|next| next.count() > 1).map(|next| next.text.as_str());
    let is_above_capitals = has_lower_case(text) && next.is_some_and(|next| !has_lower_case(next));

    let line = tokens(form, text);
    let all = words(&line).count();
    let names = words(&line).filter(|word| word.kind == Kind::Name).count();
    let pieces = words(&line).filter(|word| Symbol::parse(word.text).piece(form).is_some()).count();
    let has_language = names > 0 || (is_lettered && is_above_capitals);
    let has_few_pieces = pieces < MANY_PIECES && (!form.is_list() || 2 * names == all);
    let tally = Tally::of(form, &line);
    let holds_board = match form {
        Form::Cards => {
            let has_many_digits = |word: &Token| {
                word.text.chars().filter(char::is_ascii_digit).unique().count() > MANY_IN_A_ROW
            };
            let has_one_slip = tally.names == 1 && tally.cells + 1 >= MANY_IN_A_ROW;
            tally.longest_run >= MANY_IN_A_ROW || has_one_slip || words(&line).any(has_many_digits)
        }
        Form::List | Form::SignedList => tally.could_be_board(form),
        Form::Letters(_) | Form::Word(_) => {
            let is_board = |word: &Token| {
                let stands_out = !has_lower_case(word.text) && has_lower_case(text);
                (stands_out && Tally::of(form, &[*word]).could_be_board(form))
                    || is_spelled_with_slip(form, word.text)
            };
            (pieces >= 4 && names <= 2) || words(&line).any(is_board)
        }
    };
    let resembles = |other: &str| {
        let is_as_long = words(&tokens(form, other)).count() == all;
        is_as_long
            && if is_lettered { has_letters_like(form, text, other) } else { 3 * names <= all }
    };
    has_language
        && (2 * names > all || has_few_pieces)
        && !holds_board
        && !is_moves(form, text)
        && !next.into_iter().chain(last).any(resembles)
}

/// Whether a line is such as `board` or `Puzzle 2`.
pub fn names_board(text: &str) -> bool {
    Meaning::of(text) == Meaning::Board
}

/// Whether a line is such as `board` or `Level 2`, and so can be a title straight after a board.
pub fn announces(text: &str) -> bool {
    let is_number = |word: &str| word.trim_start_matches('#').parse::<u64>().is_ok();
    names_board(text)
        || text.split_whitespace().collect_tuple().is_some_and(|(_, number)| is_number(number))
}

/// Whether a text is one word that is too short for a grid, and so may head a column of them.
pub fn may_name_column(form: Form, text: &str) -> bool {
    const SHORTEST_GRID: usize = 8;
    let is_word = text.len() < SHORTEST_GRID && text.chars().all(char::is_lowercase);
    form.is_grid() && is_word && !is_moves(form, text)
}

/// Whether a text is slides, such as `D2RUL` or `up, left`.
pub fn is_moves(form: Form, text: &str) -> bool {
    let is_run = |word: &str| {
        let is_made_of = |ways: &str| word.chars().all(|c| ways.contains(c) || c.is_ascii_digit());
        word.contains(char::is_alphabetic) && (is_made_of("UDLR") || is_made_of("udlr"))
    };
    let is_way = |word: &str| {
        ["up", "down", "left", "right"].iter().any(|way| word.eq_ignore_ascii_case(way))
    };
    let line = tokens(form, text);
    form.has_hole()
        && text.contains(['U', 'L', 'u', 'l', 'R', 'r', 'w'])
        && (form == Form::Cards || text.contains(['U', 'L', 'D', 'u', 'l', 'd']))
        && words(&line).all(|word| is_run(word.text) || is_way(word.text))
}

/// Whether `text` has about the length and the case of `board`, or most of its number of pieces.
fn has_letters_like(form: Form, text: &str, board: &str) -> bool {
    let is_piece =
        |c: char| !c.is_lowercase() && Symbol::parse(&c.to_string()).piece(form).is_some();
    let has_most_pieces =
        !has_lower_case(board) && 3 * text.matches(is_piece).count() >= 2 * board.len();
    let has_same_case = has_lower_case(board) == has_lower_case(text);
    has_most_pieces || (has_same_case && board.len().abs_diff(text.len()) <= 1)
}

fn has_lower_case(text: &str) -> bool {
    text.contains(char::is_lowercase)
}
