//! Chooses the format once, from the start of the input, and reads the input in it.

use itertools::peek_nth;

use super::dialect::{Dialect, Hints};
use super::fault::Fault;
use super::found::{Item, Items};
use super::lines::{Lines, is_blank, is_decoration, starts_comment};
use super::link;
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

enum Format {
    Text,
    Table(Table),
    Json,
    /// A format that is known by its name, but not read.
    Foreign(&'static str),
}

/// The format of an input, and the index of the line at which it starts.
struct Opening {
    format: Format,
    start: usize,
}

/// The items of an input.
pub fn items(mut dialect: Dialect, hints: Hints, mut lines: Lines<'_>) -> Items<'_> {
    let Hints { column: wanted, moves, .. } = hints;
    let Opening { format, start } = choose(&dialect, wanted.as_deref(), &mut lines);
    let mut preamble = Boards::of_preamble(dialect, lines.split_off_front(start));
    let above: Vec<Item> = preamble.by_ref().collect();
    dialect.flat_shape = preamble.stated_shape().or(dialect.flat_shape);
    let rest: Items = match format {
        Format::Text => only_text(Boards::new(dialect, lines)),
        Format::Table(table) => {
            let records = TableRecords::new(dialect, wanted, table, lines);
            Box::new(RecordBoards::new(dialect, moves, Box::new(records)))
        }
        Format::Json => {
            let records = JsonRecords::new(dialect, wanted, lines);
            Box::new(RecordBoards::new(dialect, moves, Box::new(records)))
        }
        Format::Foreign(name) => {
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
        let glance = Glance::at(dialect.form, without_comment(dialect.form, &text));
        lines_with_text += usize::from(!starts_comment(&text));
        loose_rows +=
            usize::from(glance.cells > glance.names || text.trim_start().starts_with('['));
    }
    Opening { format: Format::Text, start: 0 }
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
    if is_first && let Some(name) = foreign_format(lines, index) {
        return Some(Opening { format: Format::Foreign(name), start: index });
    }
    if opens_json(dialect, lines, index, is_first) {
        return Some(Opening { format: Format::Json, start: index });
    }
    let mut search = Search { dialect, wanted, lines };
    if let Some(table) = search.with_header(index) {
        return Some(Opening { format: Format::Table(table), start: index });
    }
    let (table, start) = search.without_header(index)?;
    Some(Opening { format: Format::Table(table), start })
}

/// Whether a line has a whole start, and is not what is left of a line of JSON.
fn is_plain_board(dialect: &Dialect, line: &str) -> bool {
    !line.contains("\":") && boards_in(dialect, line).iter().any(|found| found.board.is_ok())
}

fn foreign_format(lines: &mut Lines, index: usize) -> Option<&'static str> {
    let line = lines.text(index)?.trim();
    let is_link = |line: &str| link::is_address(line) && link::find(line).is_none();
    let is_fact = line.starts_with(char::is_lowercase)
        && line.ends_with(").")
        && line.split('(').next().is_some_and(|name| !name.contains(' '));
    if line
        .strip_prefix('(')
        .is_some_and(|rest| rest.trim_start().to_lowercase().starts_with("define"))
    {
        Some("PDDL")
    } else if is_fact {
        Some("Prolog")
    } else if line.starts_with("SAVEFILE:") {
        Some("a saved game of Simon Tatham's")
    } else if is_link(line) {
        // Above boards, a link only says where they are from.
        let is_alone = (1..=3).all(|below| {
            lines.text(index + below).is_none_or(|line| is_blank(line) || is_link(line))
        });
        is_alone.then_some("a link other than a replay of slidysim")
    } else {
        None
    }
}

/// Refuses once what would otherwise be refused line by line, such as a workbook.
fn only_text(boards: Boards<'_>) -> Items<'_> {
    let fault_of = |item: &Item| match item {
        Item::Board { found, .. } | Item::Complete(found) => found.board.as_ref().err().cloned(),
        Item::GoalName { .. } => None,
    };
    let mut boards = peek_nth(boards);
    let Some(first) =
        boards.peek().filter(|first| matches!(fault_of(first), Some(Fault::Control(_))))
    else {
        return Box::new(boards);
    };
    let refusal = Item::fault(first.line(), Fault::NotText);
    let has_board = (1..TRIES_FOR_TEXT)
        .any(|index| boards.peek_nth(index).is_some_and(|item| fault_of(item).is_none()));
    if has_board { Box::new(boards) } else { Box::new(std::iter::once(refusal)) }
}
