//! Tells a comment from a `#` that numbers a board or marks a spreadsheet's error.

use itertools::Itertools;

use super::tokens::{Kind, Tally, is_language, tokens, words};
use crate::core::form::Form;
use crate::core::grid::Shape;

const SPREADSHEET_ERRORS: [&str; 7] =
    ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];

/// The spreadsheet's error that stands where a comment would start.
pub fn spreadsheet_error(line: &str) -> Option<&'static str> {
    let comment = &line[line.find('#')?..];
    SPREADSHEET_ERRORS.into_iter().find(|error| comment.starts_with(error))
}

/// The line up to its `#` or `//`. The first `#` is passed over if it is part of a label.
pub fn without_comment(form: Form, line: &str) -> &str {
    let end = start_of_comment(line);
    let Some(after) = line[end..].strip_prefix('#') else { return &line[..end] };
    let after = &after[..start_of_comment(after)];
    if is_number_sign(form, &line[..end], after) {
        &line[..end + 1 + after.len()]
    } else {
        &line[..end]
    }
}

fn start_of_comment(line: &str) -> usize {
    let starts = |&at: &usize| line[at..].starts_with('#') || line[at..].starts_with("//");
    memchr::memchr2_iter(b'#', b'/', line.as_bytes()).find(starts).unwrap_or(line.len())
}

/// Whether the `#` between these texts is that of `Puzzle #1` or of `#1: 3 1 2`.
fn is_number_sign(form: Form, before: &str, after: &str) -> bool {
    let number = after.trim_start();
    let rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() == number.len() {
        return false;
    }
    let before = tokens(form, before);
    if let Some(word) = words(&before).next_back() {
        return is_language(form, word.text) && !Tally::of(form, &before).could_be_board(form);
    }
    if number.len() < after.len() {
        return false;
    }
    // What is left of a board that is commented out, `#1 2 3 ...`, is one cell short.
    let rest = tokens(form, rest);
    let tally = Tally::of(form, &rest);
    let is_set_apart = rest
        .first()
        .is_some_and(|next| matches!(next.kind, Kind::Colon | Kind::Open | Kind::Quote));
    let is_whole = match form {
        Form::Cards | Form::Letters(_) => {
            let rows = rest.split(|token| token.kind == Kind::Separator('/'));
            let widths: Vec<usize> = rows.map(|row| Tally::of(form, row).cells).collect();
            let is_drawn = widths.len() > 1 && widths.iter().all_equal();
            let cells = tally.cells + tally.names;
            is_drawn || (cells > 4 && Shape::square(cells).is_some())
        }
        Form::Word(_) => true,
        Form::List | Form::SignedList => false,
    };
    tally.could_be_board(form) && (is_set_apart || (is_whole && tally.names <= 1))
}
