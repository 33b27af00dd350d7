//! Chooses the format once, from the start of the input, and reads the input in it.

use itertools::peek_nth;

use super::dialect::{Dialect, Hints};
use super::fault::Fault;
use super::foreign;
use super::found::{Item, Items};
use super::lines::{Lines, is_blank, is_decoration, starts_comment};
use super::records::{JsonRecords, RecordBoards, Search, Table, TableRecords, opens_json};
use super::text::{Boards, Glance, boards_in, without_comment};

/// How many lines with text may stand above a table or JSON.
const LONGEST_PREAMBLE: usize = 32;
/// How many of those may be rows of cells that are no board.
const MOST_LOOSE_ROWS: usize = 8;
/// How many lines of any kind are searched.
const MOST_LINES: usize = 4096;
/// Input that starts with a control character is text only if one of so many items is a board.
const TRIES_FOR_TEXT: usize = 20;

/// What follows the titles and comments at the top of an input.
enum Body {
    Text,
    Table(Table),
    Json,
    /// A format that is known by its name, but not read.
    Foreign(&'static str),
}

/// The body of an input, and the index of the line at which it starts.
struct Opening {
    body: Body,
    start: usize,
}

/// The items of an input.
pub fn items(mut dialect: Dialect, hints: Hints, mut lines: Lines<'_>) -> Items<'_> {
    let Hints { column: wanted, moves, .. } = hints;
    let Opening { body, start } = choose(&dialect, wanted.as_deref(), &mut lines);
    let mut preamble = Boards::of_preamble(dialect, lines.split_off_front(start));
    let above: Vec<Item> = preamble.by_ref().collect();
    dialect.flat_shape = preamble.stated_shape().or(dialect.flat_shape);
    let rest: Items = match body {
        Body::Text => only_text(Boards::new(dialect, lines)),
        Body::Table(table) => {
            let records = TableRecords::new(dialect, wanted, table, lines);
            Box::new(RecordBoards::new(dialect, moves, Box::new(records)))
        }
        Body::Json => {
            let records = JsonRecords::new(dialect, wanted, lines);
            Box::new(RecordBoards::new(dialect, moves, Box::new(records)))
        }
        Body::Foreign(name) => {
            let line = lines.peek(0).map_or(1, |line| line.number);
            Box::new(std::iter::once(Item::fault(line, Fault::ForeignFormat(name))))
        }
    };
    Box::new(above.into_iter().chain(rest))
}

/// The first line that shows a format decides. A whole board by itself shows plain text.
fn choose(dialect: &Dialect, wanted: Option<&str>, lines: &mut Lines) -> Opening {
    let mut lines_with_text = 0;
    let mut loose_rows = 0;
    for index in 0..MOST_LINES {
        let has_looked_enough = lines_with_text > LONGEST_PREAMBLE || loose_rows > MOST_LOOSE_ROWS;
        if has_looked_enough || (loose_rows > 0 && !lines.is_ready(index)) {
            break;
        }
        let text = match lines.peek(index).map(|line| &line.text) {
            Some(Ok(text)) if is_blank(text) || is_decoration(text) => continue,
            Some(Ok(text)) => text.clone(),
            Some(Err(_)) => {
                loose_rows += 1;
                continue;
            }
            None => break,
        };
        if let Some(opening) = opening_at(dialect, wanted, lines, index, loose_rows == 0) {
            return opening;
        }
        if is_plain_board(dialect, &text) {
            break;
        }
        let glance = Glance::at(dialect.form, without_comment(dialect, &text));
        if !starts_comment(&text) {
            lines_with_text += 1;
        }
        if glance.cells > glance.names || text.trim_start().starts_with('[') {
            loose_rows += 1;
        }
    }
    Opening { body: Body::Text, start: 0 }
}

/// The format other than plain text that starts at the line `index`. A foreign one counts only
/// if that line `is_first` that could be a board.
fn opening_at(
    dialect: &Dialect,
    wanted: Option<&str>,
    lines: &mut Lines,
    index: usize,
    is_first: bool,
) -> Option<Opening> {
    if is_first && let Some(name) = foreign::name(lines, index) {
        return Some(Opening { body: Body::Foreign(name), start: index });
    }
    if opens_json(dialect, lines, index, is_first) {
        return Some(Opening { body: Body::Json, start: index });
    }
    let mut search = Search { dialect, wanted, lines };
    if let Some(table) = search.with_header(index) {
        return Some(Opening { body: Body::Table(table), start: index });
    }
    let (table, start) = search.without_header(index)?;
    Some(Opening { body: Body::Table(table), start })
}

/// Whether a line has a whole start, and is not what is left of a line of JSON.
fn is_plain_board(dialect: &Dialect, line: &str) -> bool {
    !line.contains("\":") && boards_in(dialect, line).iter().any(|found| found.board.is_ok())
}

/// Refuses once what would otherwise be refused line by line, such as a workbook.
fn only_text(boards: Boards<'_>) -> Items<'_> {
    let mut boards = peek_nth(boards);
    let line = match boards.peek() {
        Some(first) if matches!(first.cause(), Some(Fault::Control(_))) => first.line(),
        _ => return Box::new(boards),
    };
    for index in 1..TRIES_FOR_TEXT {
        if boards.peek_nth(index).is_some_and(|item| item.cause().is_none()) {
            return Box::new(boards);
        }
    }
    Box::new(std::iter::once(Item::fault(line, Fault::NotText)))
}
