//! A board as rows of text, with its pieces named as in its game's notation.

use crate::core::text::{join, list, quote};
use crate::engine::AnyBoard;

/// The hole among numbers, and among letters.
const HOLES: [&str; 2] = ["0", "."];

/// The pieces, row by row. The text of a board has slashes between its rows, and spaces between its
/// pieces unless each is one letter.
fn pieces(board: &AnyBoard) -> Vec<Vec<String>> {
    let text = board.to_string();
    let has_spaces = text.contains(' ');
    let mut rows = Vec::new();
    for row in text.split('/') {
        if has_spaces {
            rows.push(row.split(' ').map(str::to_owned).collect());
        } else {
            rows.push(row.chars().map(String::from).collect());
        }
    }
    rows
}

/// A line for each row. To one who is blindfolded, only the hole has a name.
pub fn lines(board: &AnyBoard, is_blind: bool) -> Vec<String> {
    let mut rows = pieces(board);
    for piece in rows.iter_mut().flatten() {
        if is_blind && !HOLES.contains(&piece.as_str()) {
            *piece = "?".to_owned();
        }
    }
    rows.iter().map(|row| join(row, " ")).collect()
}

/// A sentence that says where the piece with this name is, or all that are alike.
pub fn locate(board: &AnyBoard, name: &str) -> String {
    let rows = pieces(board);
    let is_hole = name.eq_ignore_ascii_case("hole");
    let mut places = Vec::new();
    for (row, pieces) in (1..).zip(&rows) {
        for (column, piece) in (1..).zip(pieces) {
            let is_wanted =
                if is_hole { HOLES.contains(&piece.as_str()) } else { is_named(piece, name) };
            if is_wanted && rows.len() == 1 {
                places.push(format!("place {column}"));
            } else if is_wanted {
                places.push(format!("row {row} column {column}"));
            }
        }
    }
    if places.is_empty() {
        return format!("This board has no piece {}.", quote(name));
    }
    let subject = if is_hole { "The hole".to_owned() } else { name.to_uppercase() };
    format!("{subject} is in {}.", list(places, "and"))
}

/// A number is the same piece whichever way up it lies.
fn is_named(piece: &str, name: &str) -> bool {
    piece.trim_start_matches('-').eq_ignore_ascii_case(name.trim_start_matches('-'))
}
