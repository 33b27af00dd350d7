//! Tells a row of a table that has no header from a line of plain text.

use super::splitter::{Row, open_brackets};
use crate::import::dialect::Dialect;
use crate::import::names::Meaning;
use crate::import::records::content::{Likeness, board_in};
use crate::import::text::{Glance, has_role_label, only_board, without_comment};

/// Whether a line starts with an id such as `#1`, and not with a comment.
pub fn is_numbered(line: &str) -> bool {
    line.strip_prefix('#').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
}

/// Whether one field of `row` is a board, and its line `text` has no better reading.
pub fn is_first_row(dialect: &Dialect, has_wanted_column: bool, row: &Row, text: &str) -> bool {
    let filled: Vec<&str> =
        row.fields.iter().map(String::as_str).filter(|field| !field.is_empty()).collect();
    let boards = filled.iter().filter(|field| holds_board(dialect, field)).count();
    if boards == 0 || splits_a_list(&filled, text) {
        return false;
    }
    if row.height > 1 {
        return true;
    }
    let are_boards_in_turn =
        boards == filled.len() && boards > 2 && !has_wanted_column && !text.contains('"');
    filled.len() > 1
        && !are_boards_in_turn
        && !filled.iter().any(|field| is_assignment(field))
        && !is_board_and_comment(dialect, filled[0], text)
        && !are_rows_of_one_grid(dialect, &filled, text)
        && !has_role_label(dialect, text)
}

/// The likeness of the field that is most like a board.
pub fn best_likeness(dialect: &Dialect, row: &Row) -> Likeness {
    let closed = row.fields.iter().filter(|field| is_self_contained(field));
    closed.map(|field| Likeness::of(dialect, field)).max().unwrap_or(Likeness::Unlike)
}

/// Whether a field has no part of a label or of a list that goes on in the next, as the first of
/// `1: 3, 1, 2` and `1) (3, 1, 2)` have.
fn is_self_contained(field: &str) -> bool {
    let has_label = field.contains([':', '=']) || field.contains("->");
    let is_left_open = field.rfind(['(', '[', '{']) > field.rfind([')', ']', '}']);
    open_brackets(field) == 0 && !is_left_open && !has_label
}

fn holds_board(dialect: &Dialect, field: &str) -> bool {
    let is_short_list = || dialect.form.is_list() && board_in(dialect, field).is_some();
    is_self_contained(field) && (Likeness::of(dialect, field).is_meant() || is_short_list())
}

/// Whether the delimiters are inside a bracket that opens the line and is not closed on it.
fn splits_a_list(fields: &[&str], text: &str) -> bool {
    open_brackets(fields[0]) > 0 && open_brackets(text) != 0 && !text.contains('"')
}

/// Whether a field is such as `id=7`.
fn is_assignment(field: &str) -> bool {
    field.split_once('=').is_some_and(|(name, _)| Meaning::of(name) != Meaning::Unknown)
}

/// Whether the delimiters are only those of a comment after the first field.
fn is_board_and_comment(dialect: &Dialect, first: &str, text: &str) -> bool {
    let before = without_comment(dialect, text);
    let has_comment = before.len() < text.len() && !before.ends_with(':');
    has_comment && !before.trim().is_empty() && first.starts_with(before.trim())
}

/// In `1 2 3,4 5 6,7 8 0`, the fields are the rows of one board.
fn are_rows_of_one_grid(dialect: &Dialect, fields: &[&str], text: &str) -> bool {
    let widest = fields.iter().map(|field| Glance::at(dialect.form, field).cells).max();
    dialect.form.is_grid()
        && only_board(dialect, text)
            .is_some_and(|board| board.cells.pieces.len() > widest.unwrap_or(0) + 1)
}
