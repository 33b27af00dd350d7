//! The id and the length that brackets or a unit set apart from a board: `a (3 1 2) 2 moves`.

use super::brackets::Run;
use super::tokens::{Kind, Tally, Token, text_of_words, words};
use crate::core::form::Form;
use crate::import::names::{Meaning, goal_named};

/// A number with more digits may be a row of cells.
const MOST_DIGITS: usize = 3;

/// Takes an id from before the brackets.
pub fn take_id(form: Form, line: &str, runs: &mut Vec<Run>) -> Option<String> {
    let [first, second, ..] = &runs[..] else {
        return None;
    };
    if !is_id(form, first.tokens) || !is_row(form, second) {
        return None;
    }
    let id = runs.remove(0);
    Some(text_of_words(line, id.tokens).to_owned())
}

/// Takes a length from after the brackets, or from `... 5 moves`.
pub fn take_length(form: Form, runs: &mut Vec<Run>) -> Option<u32> {
    let (last, others) = runs.split_last_mut()?;
    let (word, before_word) = split_last_word(last.tokens)?;
    let has_unit = word.kind == Kind::Name && Meaning::of(word.text) == Meaning::Moves;
    let (number, rest) = if has_unit { split_last_word(before_word)? } else { (word, before_word) };
    let length = number.whole()? as u32;

    let stands_alone = words(rest).next().is_none() && number.text.len() <= MOST_DIGITS;
    if stands_alone && others.last().is_some_and(|run| is_row(form, run)) {
        runs.pop();
    } else if has_unit && Tally::of(form, rest).could_be_board(form) {
        last.tokens = rest;
    } else {
        return None;
    }
    Some(length)
}

/// The last word, and the tokens before it.
fn split_last_word<'a, 'b>(tokens: &'b [Token<'a>]) -> Option<(&'b Token<'a>, &'b [Token<'a>])> {
    let index = tokens.iter().rposition(Token::is_word)?;
    Some((&tokens[index], &tokens[..index]))
}

fn is_row(form: Form, run: &Run) -> bool {
    let tally = Tally::of(form, run.tokens);
    tally.cells > 1 && tally.cells > tally.names
}

/// Whether the words before a bracket can only be what the board is called.
fn is_id(form: Form, tokens: &[Token]) -> bool {
    let is_harmless = |word: &Token| {
        let is_name = word.text.starts_with(|c: char| c.is_alphanumeric() || c == '#');
        word.kind == Kind::Number || (is_name && goal_named(word.text).is_none())
    };
    Tally::of(form, tokens).cells <= 1 && words(tokens).all(is_harmless)
}
