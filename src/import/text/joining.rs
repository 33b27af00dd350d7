//! Joins the lines of a list that is written on several.

use itertools::Itertools;

use super::comments::without_comment;
use super::tokens::{Tally, tokens};
use crate::core::grid::Shape;
use crate::core::reverse::LONGEST_LIST;
use crate::import::dialect::Dialect;
use crate::import::fault::Fault;
use crate::import::lines::Lines;

const OPENERS: [char; 3] = ['(', '[', '{'];
const CLOSERS: [char; 3] = [')', ']', '}'];
/// A list that has not been closed within so many bytes is taken never to be.
const LONGEST_JOIN: usize = 1 << 16;
/// The most lines of a board that has one cell in each, with some to spare.
pub const LONGEST_COLUMN: usize = Shape::MOST_CELLS + LONGEST_LIST;

/// A line with the rest of any list that it leaves open, which is taken from the next `lines`.
pub fn with_rest_of_list(
    dialect: &Dialect,
    mut line: String,
    lines: &mut Lines,
) -> Result<String, Fault> {
    while line.len() < LONGEST_JOIN
        && line.ends_with(" '")
        && lines.text(0).is_some_and(|next| continue_string(&mut line, next))
    {
        lines.discard(1);
    }
    if let Some(list) = dashed_list(&line, lines) {
        return Ok(list);
    }
    if memchr::memchr3(b'(', b'[', b'{', line.as_bytes()).is_none() {
        return Ok(line);
    }
    let text = without_comment(dialect, &line);
    let Some(open) = open_list(text) else {
        return Ok(line);
    };
    let mut joined = text.to_owned();
    for index in 0..LONGEST_COLUMN {
        let Some(next) = lines.text(index) else { break };
        let next = without_comment(dialect, next);
        let inside = next.split(CLOSERS).next().unwrap_or(next);
        if inside.contains(OPENERS) || joined.len() > LONGEST_JOIN {
            break;
        }
        if !continue_string(&mut joined, next) {
            joined.push('\n');
            joined.push_str(next);
        }
        if next.contains(CLOSERS) && open_list(next).is_none() {
            lines.discard(index + 1);
            return Ok(joined);
        }
    }
    // The end of a grid shows by its cells, but that of a list does not.
    let form = dialect.form;
    let has_begun = !open.contains(':') && Tally::of(form, &tokens(form, open)).cells > 0;
    if form.is_list() && has_begun { Err(Fault::OpenList) } else { Ok(line) }
}

/// Python wraps a long string as several, each of which ends with a space. Adds the `next` line to
/// such a `line`, and returns whether it was one.
fn continue_string(line: &mut String, next: &str) -> bool {
    if !line.ends_with(" '") {
        return false;
    }
    let Some(rest) = next.trim_start().strip_prefix('\'') else {
        return false;
    };
    line.pop();
    line.push_str(rest);
    true
}

/// The end of a line from its last bracket on, if that opens a list.
fn open_list(line: &str) -> Option<&str> {
    Some(&line[line.rfind(OPENERS)?..]).filter(|list| !list.contains(CLOSERS))
}

/// The list that starts on this line, if it has one cell on each line after a dash, as in YAML.
fn dashed_list(line: &str, lines: &mut Lines) -> Option<String> {
    // The dashes before the last open the lists around this one.
    let first = dashed_cell(&line[line.rfind("- ")?..])?;
    if !line.split_whitespace().rev().skip(1).all(|word| word == "-") {
        return None;
    }
    let mut cells = vec![first.to_owned()];
    while cells.len() < LONGEST_COLUMN
        && let Some(cell) = lines.text(cells.len() - 1).and_then(dashed_cell)
    {
        cells.push(cell.to_owned());
    }
    lines.discard(cells.len() - 1);
    (cells.len() > 1).then(|| format!("[{}]", cells.join(", ")))
}

/// The cell of a line such as `- 7`.
fn dashed_cell(line: &str) -> Option<&str> {
    /// A longer word may be a whole board.
    const LONGEST_CELL: usize = 5;
    let (dash, cell) = line.split_whitespace().collect_tuple()?;
    let is_list = cell.contains([',', ';', '/', '|']);
    (dash == "-" && cell.len() <= LONGEST_CELL && !is_list).then_some(cell)
}
