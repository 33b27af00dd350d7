//! Parts a line at its labels: `start: 1 2 3 goal: 3 2 1`, `Puzzle #1: ...` or `3 1 2 -> 2`.
//! Whatever could be a board is never a label.

use std::ops::Range;

use itertools::Itertools;

use super::tokens::{Kind, Tally, Token, text_of_words, words};
use super::value::resembles_board;
use crate::core::form::Form;
use crate::import::names::{Meaning, goal_named, is_known};

#[derive(Clone, Copy)]
pub enum Label<'a> {
    /// Words, and what they mean.
    Words(&'a str, Meaning),
    /// A colon straight after cells.
    Colon,
    /// An arrow straight after cells.
    Arrow,
}

/// A label, and the tokens up to the next one.
pub struct Part<'a, 'b> {
    pub label: Option<Label<'a>>,
    pub value: &'b [Token<'a>],
}

pub fn parts<'a, 'b>(form: Form, line: &'a str, tokens: &'b [Token<'a>]) -> Vec<Part<'a, 'b>> {
    let mut parts = Vec::new();
    let mut label = None;
    let mut follows_start = false;
    let mut rest = Rest::new(tokens);
    while let Some(place) = next_label(form, &rest, follows_start, label.is_some()) {
        let value = &rest.tokens[..place.start];
        if label.is_some() || words(value).next().is_some() {
            parts.push(Part { label, value });
        }
        let text = text_of_words(line, &rest.tokens[place.clone()]);
        let meaning = Meaning::of(text);
        follows_start |= meaning == Meaning::Start;
        label = Some(match text {
            "" if rest.tokens[place.end - 1].kind == Kind::Arrow => Label::Arrow,
            "" => Label::Colon,
            _ => Label::Words(text, meaning),
        });
        rest.skip(place.end);

        // In `id=7 3 1 2`, the label has only the word that touches it.
        let takes_one_word = matches!(meaning, Meaning::Id | Meaning::Length | Meaning::Size);
        if let [value, next, ..] = rest.tokens
            && takes_one_word
            && line[..value.start].ends_with('=')
            && value.is_word()
            && next.start > value.end()
        {
            parts.push(Part { label: label.take(), value: &rest.tokens[..1] });
            rest.skip(1);
        }
    }
    parts.push(Part { label, value: rest.tokens });
    parts
}

/// The tokens that are not yet in a part.
struct Rest<'a, 'b> {
    tokens: &'b [Token<'a>],
    /// The index of the first colon or arrow. It is kept, so that a long line is searched once.
    colon: Option<usize>,
}

impl<'a, 'b> Rest<'a, 'b> {
    fn new(tokens: &'b [Token<'a>]) -> Self {
        let colon = tokens.iter().position(|token| matches!(token.kind, Kind::Colon | Kind::Arrow));
        Self { tokens, colon }
    }

    fn skip(&mut self, count: usize) {
        let tokens = &self.tokens[count..];
        *self = match self.colon {
            Some(colon) if colon < count => Self::new(tokens),
            colon => Self { tokens, colon: colon.map(|colon| colon - count) },
        };
    }
}

/// The tokens of the first label, with its colon.
fn next_label(
    form: Form,
    &Rest { tokens, colon }: &Rest,
    follows_start: bool,
    is_in_value: bool,
) -> Option<Range<usize>> {
    let Some(colon) = colon else {
        return bare_label(form, tokens, follows_start, is_in_value);
    };
    let before = &tokens[..colon];
    let after = &tokens[colon + 1..];
    let is_arrow = tokens[colon].kind == Kind::Arrow;
    // A goal or a length may follow a board without a label, so a word before it may be a slip.
    let is_assignment = tokens[colon].text == "="
        && before.last().is_some_and(|name| name.end() == tokens[colon].start);
    let needs_no_label = is_arrow || (!is_assignment && is_count(after));
    let is_one_name = matches!(before, [word] if word.text.starts_with(char::is_alphabetic));
    let is_faulty_board = needs_no_label
        && if is_one_name {
            Tally::of(form, before).could_be_board(form)
        } else {
            resembles_board(form, before)
        };
    let start = if !is_in_value && !is_faulty_board && is_only_label(form, before, after) {
        0
    } else {
        start_of_label(before, is_arrow || (is_faulty_board && may_end_in_cell(form, before)))
    };
    bare_label(form, &tokens[..start], follows_start, is_in_value).or(Some(start..colon + 1))
}

/// Whether the rest of a line is one whole number.
fn is_count(tokens: &[Token]) -> bool {
    words(tokens).exactly_one().is_ok_and(|word| word.whole().is_some())
}

/// Whether the last of some tokens stands where a cell would. Only a grid shows where it ends, and
/// so in a list a label must be set apart by more than what parts the cells.
fn may_end_in_cell(form: Form, tokens: &[Token]) -> bool {
    let mut gaps = tokens.rsplit(Token::is_word).skip(1);
    match (gaps.next(), gaps.next()) {
        (Some(last), Some(before)) => {
            let signs = |gap: &[Token]| gap.iter().map(|token| token.kind).collect_vec();
            form.is_list() && signs(last) == signs(before)
        }
        _ => true,
    }
}

/// Whether all that stands `before` the first colon of a line is its label.
fn is_only_label(form: Form, before: &[Token], after: &[Token]) -> bool {
    let tally = Tally::of(form, before);
    // A word such as `acme` or `seed38475912` may look like cells, but not before a whole board.
    let is_name = |word: &Token| {
        word.text.contains(char::is_lowercase)
            && (word.kind == Kind::Name || matches!(form, Form::Word(_)))
    };
    let is_word_before_board = words(before).exactly_one().is_ok_and(is_name)
        && Tally::of(form, after).could_be_board(form);
    !tally.could_be_board(form) || is_word_before_board
}

/// Where the label starts that ends these tokens, which have a value before it. If it
/// `must_be_known`, it has only words that the reader knows.
fn start_of_label(tokens: &[Token], must_be_known: bool) -> usize {
    let mut start = tokens.len();
    let mut end = tokens.len();
    if tokens.last().is_some_and(|token| token.kind == Kind::Quote) {
        end -= 1;
    }
    // The number in `goal 2:` belongs to the label.
    if let [.., name, number] = &tokens[..end]
        && number.kind == Kind::Number
        && Meaning::of(name.text) == Meaning::Goal
    {
        end -= 1;
    }
    for (index, token) in tokens[..end].iter().enumerate().rev() {
        let is_known_label = is_plain_word(token) && is_known(token.text);
        let is_name = token.kind == Kind::Name && token.text.starts_with(char::is_alphabetic);
        let touches_colon = index + 1 == end && !must_be_known;
        if !(is_known_label || (is_name && touches_colon)) {
            break;
        }
        start = index;
    }
    start
}

/// Whether a token has only letters and underscores, so that no cell or sign can hide in it.
fn is_plain_word(token: &Token) -> bool {
    token.is_word()
        && token.text.len() > 1
        && token.text.chars().all(|c| c.is_alphabetic() || c == '_')
}

/// The first label that has no colon: known words for a start or a goal, which open the line or
/// follow a board, and which no other language follows.
fn bare_label(
    form: Form,
    tokens: &[Token],
    follows_start: bool,
    is_in_value: bool,
) -> Option<Range<usize>> {
    let is_known_name =
        |token: &Token| token.kind == Kind::Name && is_plain_word(token) && is_known(token.text);
    let start = tokens.iter().position(|token| token.kind == Kind::Name)?;
    let length = tokens[start..].iter().take_while(|token| is_known_name(token)).count();
    let mut end = start + length;
    let name: Vec<&str> = tokens[start..end].iter().map(|token| token.text).collect();
    let is_role = match Meaning::of(&name.join(" ")) {
        Meaning::Start | Meaning::Goal => true,
        Meaning::End => follows_start || words(tokens).nth(length).is_some(),
        _ => false,
    };
    let before = Tally::of(form, &tokens[..start]);
    let is_in_place = before.could_be_board(form) || (before.words == 0 && !is_in_value);
    let next = words(&tokens[end..]).next();
    let is_before_language = next.is_some_and(|word| {
        let is_language = Tally::of(form, std::slice::from_ref(word)).names > 0;
        is_language && goal_named(word.text).is_none()
    });
    if !is_role || !is_in_place || is_before_language {
        return None;
    }
    // The number in a line such as `Start 2` belongs to the label.
    if let [number] = &tokens[end..]
        && number.kind == Kind::Number
        && number.text.len() < 4
    {
        end += 1;
    }
    Some(start..end)
}
