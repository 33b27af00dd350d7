//! Lines of words around boards, tables and JSON, which can be no board, goal or moves.

use itertools::Itertools;

use super::Glance;
use super::titles::is_moves;
use crate::core::form::Form;
use crate::import::lines::{Lines, is_blank, is_decoration, starts_comment};
use crate::import::link;
use crate::import::names::{Meaning, goal_named, is_known_word};

/// The most lines that a footer may have.
pub const TALLEST_FOOTER: usize = 32;

/// Whether a line is only words, and can be no board, goal, moves or part of JSON.
pub fn is_remark(form: Form, line: &str) -> bool {
    let glance = Glance::at(form, line);
    let names_goal = line
        .split([' ', ':', '='])
        .any(|word| goal_named(word).is_some() || Meaning::of(word) == Meaning::Goal);
    // A `source` is more often that of the file than a start.
    let labels_board = line.split_once([':', '=']).is_some_and(|(label, _)| {
        let meaning = Meaning::of(label);
        (meaning.is_start() || meaning == Meaning::End) && !label.to_lowercase().contains("source")
    });
    // Cells with one word among them, or with `NaN` for several, are a faulty board.
    let has_other_words = !words(line).all_equal();
    glance.names > 0
        && (glance.cells <= 1 || has_other_words)
        && !glance.could_be_board
        && !line.contains('{')
        && !line.contains("\":")
        && !names_goal
        && !labels_board
        && link::find(line).is_none()
        && !is_moves(form, line)
}

/// Whether a remark is written as a footer is, as `Thanks!` and `(2 rows)` are. Others, such as
/// `oops` or `not found`, stand in the place of a board.
pub fn is_phrase(remark: &str) -> bool {
    let is_count = remark.contains(char::is_numeric) && words(remark).any(is_known_word);
    (remark.contains(char::is_uppercase) || is_count)
        && !remark.trim().chars().all(char::is_alphanumeric)
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1)
}

/// Whether a remark is named as the board above it is, with this `id`, and so stands in the place
/// of the next: `2 oops` under a board `1`, or `hard: oops` under one that is `easy`.
pub fn continues_series(remark: &str, id: &str) -> bool {
    let is_numbered = |name: &str| name.contains(char::is_numeric);
    match remark.split_once([':', '=']) {
        Some((name, _)) if is_numbered(id) => is_numbered(name),
        Some((_, value)) => !is_phrase(value),
        None => remark.starts_with(char::is_numeric) && is_numbered(id),
    }
}

/// Whether the input has nothing but remarks from the line `start` on.
pub fn are_only_remarks(form: Form, lines: &mut Lines, start: usize) -> bool {
    let says_nothing = |text: &String| {
        is_blank(text) || is_decoration(text) || starts_comment(text) || is_remark(form, text)
    };
    for index in start..start + TALLEST_FOOTER {
        let Some(line) = lines.peek(index) else { return true };
        if !line.text.as_ref().is_ok_and(says_nothing) {
            break;
        }
    }
    false
}
