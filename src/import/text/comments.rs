//! Tells a comment from a `#` that numbers a board or marks a spreadsheet's error.

use itertools::Itertools;

use super::only_board;
use super::rows::rows;
use super::tokens::{Kind, Tally, is_language, tokens, words};
use super::value::resembles_board;
use crate::core::form::Form;
use crate::core::grid::Shape;
use crate::import::dialect::Dialect;

const SPREADSHEET_ERRORS: [&str; 7] =
    ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];

/// The spreadsheet's error that stands where a comment would start.
pub fn spreadsheet_error(line: &str) -> Option<&'static str> {
    let comment = &line[line.find('#')?..];
    SPREADSHEET_ERRORS.into_iter().find(|error| comment.starts_with(error))
}

/// The line up to its `#` or `//`. The first `#` is passed over if it is part of a label.
pub fn without_comment<'a>(dialect: &Dialect, line: &'a str) -> &'a str {
    let end = start_of_comment(line);
    let Some(after) = line[end..].strip_prefix('#') else { return &line[..end] };
    let after = &after[..start_of_comment(after)];
    if is_number_sign(dialect, &line[..end], after) {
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
fn is_number_sign(dialect: &Dialect, before: &str, after: &str) -> bool {
    let form = dialect.form;
    let number = after.trim_start();
    let rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() == number.len() {
        return false;
    }
    let before = tokens(form, before);
    if let Some(word) = words(&before).next_back() {
        return is_language(form, word.text) && !Tally::of(form, &before).could_be_board(form);
    }
    number.len() == after.len() && follows_number(dialect, number, rest)
}

/// Whether the `rest` of a line after its first number is a board. If it is not, the `whole` of the
/// line is a board that is commented out, or some other comment.
fn follows_number(dialect: &Dialect, whole: &str, rest: &str) -> bool {
    let form = dialect.form;
    let line = tokens(form, rest);
    let tally = Tally::of(form, &line);
    let is_set_apart = rest.starts_with(". ")
        || line
            .first()
            .is_some_and(|next| matches!(next.kind, Kind::Colon | Kind::Open | Kind::Quote));
    if is_set_apart {
        return resembles_board(form, &line);
    }
    if !tally.could_be_board(form) {
        return false;
    }
    if form.is_list() {
        let is_plain = |text| only_board(dialect, text).is_some_and(|list| list.is_plain_list());
        return rest.starts_with([' ', '\t']) && is_plain(rest) && !is_plain(whole);
    }
    // A faulty board has its shape too. Four cells in a row are rather a row of a larger one.
    let rows = rows(form, &line, 0);
    let is_drawn = rows.len() > 1 && rows.iter().map(|row| row.cells.len()).all_equal();
    let cells = tally.cells + tally.names;
    let is_square = cells > 4 && Shape::square(cells).is_some();
    let has_shape = is_drawn || is_square || matches!(form, Form::Word(_));
    (has_shape && tally.names <= 1) || (cells > 5 && only_board(dialect, rest).is_some())
}
