//! The grammar of cells and rows, for every line that no format claims.
//!
//! - `#` and `//` begin a comment. Quotes are spaces. A rule such as `+--+` is nothing.
//! - A *label* ends in `:` or `=`, or is `3.`, `3)` or the name of a function. It is dropped,
//!   unless it says start or goal.
//! - Brackets and `/` end a row. So does the strongest other separator, if it makes even rows.
//! - A *word* is a cell. One that is too long for that is spelled: each character is a cell.
//! - A word is *language* if it is capitalised, or has two letters that the game does not use.

use itertools::Itertools;

use super::item::{Cell, Dialect, Item, Role, Row, Rows};
use super::lines::Lines;
use super::pieces::{letter, piece, whole};
use crate::core::form::Form;
use crate::core::grid::Shape;
use crate::core::reverse::LONGEST_LIST;
use crate::core::text::{quote, size_pair};

const OPENERS: [char; 3] = ['(', '[', '{'];
const CLOSERS: [char; 3] = [')', ']', '}'];
/// The strongest first.
const SEPARATORS: [char; 6] = ['/', '|', ';', '\t', ',', ' '];
/// They would pass for comments.
const SPREADSHEET_ERRORS: [&str; 7] =
    ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];
/// What a line may have besides "start" or "goal", and still be only a label.
const FILLERS: [&str; 10] = [
    "the",
    "is",
    "state",
    "board",
    "position",
    "configuration",
    "config",
    "puzzle",
    "node",
    "grid",
];
pub const CONTROL: &str = "the line has a control character";

pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c| SEPARATORS.contains(&c) || is_bracket(c)).filter(|word| !word.is_empty())
}

fn is_bracket(c: char) -> bool {
    OPENERS.contains(&c) || CLOSERS.contains(&c)
}

pub fn without_comment(line: &str) -> &str {
    line.split('#').next().and_then(|it| it.split("//").next()).unwrap_or_default()
}

pub fn is_language(form: Form, word: &str) -> bool {
    let signs = match form {
        Form::Cards => "ABCDEFX",
        // With all of the largest board's letters, hardly any word would be language.
        Form::Letters(signs) | Form::Word(signs) => &signs[..signs.len().min(16)],
        Form::List | Form::SignedList => "",
    };
    let foreign =
        word.chars().filter(|c| c.is_alphabetic() && !signs.contains(c.to_ascii_uppercase()));
    let is_capitalised =
        word.chars().tuple_windows().any(|(a, b)| a.is_uppercase() && b.is_lowercase());
    let is_no_pancake = form.is_list() && word.len() > 1 && foreign.clone().count() > 0;
    (is_capitalised || is_no_pancake || !foreign.clone().all_equal()) && piece(form, word).is_none()
}

/// Adds the items of `line`. It takes more `lines` only for a list that goes on.
pub fn read(dialect: &Dialect, line: &str, lines: &mut Lines, items: &mut Vec<Item>) {
    let mut text = without_comment(line).replace(['"', '\'', '`'], " ");
    let comment = line.find('#').map_or("", |start| &line[start..]);
    if let Some(error) = SPREADSHEET_ERRORS.iter().find(|&it| comment.starts_with(it)) {
        return items.push(Item::Board(Err(format!("a cell holds the spreadsheet error {error}"))));
    } else if text.contains(|c: char| c.is_control() && c != '\t') {
        return items.push(Item::Board(Err(format!("{CONTROL}: {}", quote(text.trim())))));
    } else if line.chars().all(|c| " \t,;\"".contains(c)) {
        return items.push(Item::Blank);
    } else if text.trim().len() >= 3 && text.chars().all(|c| "+-=_~|: \t".contains(c))
        || text.starts_with("sep=")
    {
        return;
    } else if !close_list(dialect, &mut text, lines) {
        return items.push(Item::Board(Err("the list is not closed".to_owned())));
    }
    for part in labelled_parts(&text) {
        let (role, body) = without_label(dialect, part);
        if dialect.form.is_list() && closes_too_soon(body) {
            return items.push(Item::Board(Err("a bracket ends that has not begun".to_owned())));
        }
        items.extend(role.map(Item::Label));
        match size(body).filter(|_| !dialect.form.is_list()) {
            Some(shape) => {
                items.push(shape.map_or_else(|cause| Item::Board(Err(cause)), Item::Size))
            }
            None => items.extend(boards(dialect, body).into_iter().map(Item::Rows)),
        }
    }
}

/// Joins an open list with the lines up to its closing bracket. The rows of a grid stay apart.
fn close_list(dialect: &Dialect, text: &mut String, lines: &mut Lines) -> bool {
    let Some(open) = text.rfind(is_bracket).filter(|&at| text[at..].starts_with(OPENERS)) else {
        return true;
    };
    let (is_list, mut rest) = (dialect.form.is_list(), String::new());
    let begun = words(&text[open..]).filter(|word| piece(dialect.form, word).is_some()).count();
    for index in (0..=LONGEST_LIST + 1).take_while(|_| is_list || begun <= 1) {
        let Some((_, Ok(line))) = lines.peek_nth(index) else { break };
        let line = without_comment(line).replace(['"', '\'', '`'], " ");
        if line.contains(OPENERS) || (!is_list && words(&line).count() > 1) {
            break;
        }
        rest = rest + " " + &line;
        if line.contains(CLOSERS) {
            lines.nth(index);
            *text += &rest;
            return true;
        }
    }
    !is_list || begun == 0
}

/// In `3 1] 2`, the bracket would make two lists of one.
fn closes_too_soon(text: &str) -> bool {
    text.split_once(CLOSERS).is_some_and(|(before, after)| {
        !before.contains(OPENERS) && words(before).next().and(words(after).next()).is_some()
    })
}

/// Parts a line that has both a start and a goal.
fn labelled_parts(text: &str) -> Vec<&str> {
    let lower = text.to_ascii_lowercase();
    let find = |names: [&str; 2]| names.into_iter().find_map(|name| lower.find(name));
    match find(["start", "initial"])
        .zip(find(["goal", "target"]))
        .map(|(a, b)| text.split_at(a.max(b)))
    {
        Some((a, b)) if [a, b].iter().all(|it| it.contains(|c: char| c.is_ascii_digit())) => {
            vec![a, b]
        }
        _ => vec![text],
    }
}

fn without_label<'a>(dialect: &Dialect, text: &'a str) -> (Option<Role>, &'a str) {
    let is_digit = |c: char| c.is_ascii_digit();
    let (name, rest) = text.split_at(
        text.find(|c: char| is_digit(c) || ":=".contains(c) || OPENERS.contains(&c))
            .unwrap_or(text.len()),
    );
    let mut parts = name.split(|c: char| !c.is_alphabetic()).filter(|it| !it.is_empty());
    let role = Role::of(name).filter(|_| {
        parts.all(|it| Role::of(it).is_some() || FILLERS.contains(&&*it.to_lowercase()))
    });
    let mut body = if role.is_some() { rest } else { text };
    if let Some((label, after)) = body.rsplit_once([':', '=']) {
        let is_time =
            label.ends_with(is_digit) && after.starts_with(is_digit) && label.trim().contains(' ');
        if !is_time && (role.is_some() || words(after).next().is_some() || after.contains(OPENERS))
        {
            body = after;
        }
    }
    let after_number = body.trim_start().trim_start_matches(is_digit);
    let after_dot = after_number.strip_prefix(". ").filter(|_| !dialect.form.is_list());
    if after_number.len() < body.trim_start().len()
        && let Some(after) = after_dot.or(after_number.strip_prefix(')'))
        // In `1. 2. 3.` the dots are decimal points.
        && !after.trim_start().trim_start_matches(is_digit).starts_with(". ")
        && words(after).next().is_some()
    {
        body = after;
    }
    let (function, list) = body.split_at(body.find(OPENERS).unwrap_or(0));
    let is_name = function.trim_start().starts_with(char::is_lowercase)
        && function.trim_start().chars().all(|c| c.is_alphanumeric() || "._!".contains(c));
    (role, if is_name { list } else { body })
}

/// Reads a line that is only a size, such as `4x3`.
fn size(text: &str) -> Option<Result<Shape, String>> {
    let text = text.trim_matches(SEPARATORS);
    let (width, height) = size_pair(text).filter(|_| text.contains(['x', 'X', '×']))?;
    // `1x2` and `4 x 5` may as well be rows with the hole in the middle.
    let (is_spaced, shape) =
        (text.contains([' ', '\t']) && !text.contains('×'), Shape::new(width, height));
    (width == height || (!is_spaced && shape.is_ok())).then_some(shape)
}

/// One line can hold several boards: each in two pairs of brackets, or each as one row.
fn boards(dialect: &Dialect, text: &str) -> Vec<Rows> {
    let form = dialect.form;
    let is_prose = words(text).any(|word| is_language(form, word));
    let is_closed = text.matches(OPENERS).count() == text.matches(CLOSERS).count();
    let mut groups = vec![Vec::new()];
    for part in text.split_inclusive(is_bracket) {
        let found = rows(form, part.trim_end_matches(is_bracket));
        let ends_board = found.is_empty() && part.ends_with(CLOSERS) && !is_prose;
        groups.last_mut().into_iter().for_each(|group| group.extend(found.clone()));
        groups.extend(ends_board.then(Vec::new));
    }
    let is_whole = |row: &Row| {
        let (cells, pieces) =
            (row.cells.len(), row.cells.iter().filter_map(|it| piece(form, &it.word)));
        let is_square = (0..=2).any(|extra| Shape::square(cells.saturating_sub(extra)).is_some());
        match (form, cells) {
            (Form::List | Form::SignedList, _) => cells > 1,
            // Nine or ten cells may also be the top of a large board.
            (Form::Cards, 9 | 10) => pieces.skip(cells - 9).all(|card| card < 9),
            _ => cells >= 9 && is_square,
        }
    };
    let line = |mut rows: Vec<Row>| {
        rows[1..].iter_mut().for_each(|row| row.is_beside_another = true);
        let is_alone =
            matches!(form, Form::Word(_)) || is_whole(&rows[0]) || (rows.len() > 1 && is_closed);
        Rows {
            rows,
            text: text.trim_matches(SEPARATORS).chars().take(500).collect(),
            is_prose,
            is_alone,
        }
    };
    let split = |rows: Vec<Row>| match &rows[..] {
        [] => Vec::new(),
        [row]
            if dialect.hints.pairs
                && let Some(halves) = halves(dialect, row) =>
        {
            halves.map(|it| Rows { is_alone: true, ..line(vec![it]) }).into()
        }
        _ if !is_prose && rows.iter().all(is_whole) => {
            rows.into_iter().map(|row| line(vec![row])).collect()
        }
        _ => vec![line(rows)],
    };
    groups.into_iter().flat_map(split).collect()
}

/// The start and the goal of a row that has both, perhaps after their size.
fn halves(dialect: &Dialect, row: &Row) -> Option<[Row; 2]> {
    let half = row.cells.len() / 2;
    let fits = dialect
        .shape
        .map_or(Shape::square(half).is_some_and(|_| half > 4), |it| it.cells() == half);
    let (start, goal) = row.cells[row.cells.len() % 2..].split_at(half);
    fits.then(|| [start, goal].map(|cells| Row { cells: cells.into(), ..Row::default() }))
}

fn rows(form: Form, text: &str) -> Vec<Row> {
    let is_card = |word| piece(form, word).is_some_and(|card| card <= Shape::MOST_CELLS);
    let width = words(text).map(str::len).all_equal_value().unwrap_or(0);
    let is_spelled = width >= 3
        && (!words(text).all(is_card)
            || (words(text).count() == 1 && text.trim().starts_with('0')));
    for separator in SEPARATORS.into_iter().filter(|&it| text.contains(it) && !form.is_list()) {
        let parts = text.split(separator).filter(|part| words(part).next().is_some());
        let mut rows: Vec<Row> = parts.map(|part| row(form, part, is_spelled)).collect();
        let Some((narrowest, widest)) =
            rows.iter().skip(1).map(|row| row.cells.len()).minmax().into_option()
        else {
            continue;
        };
        if widest > 1 && (separator == '/' || (narrowest > 1 && widest - narrowest <= 1)) {
            let has_index = matches!(&rows[0].cells[..], [cell] if whole(&cell.word).is_some());
            if !has_index || rows.len() > 2 {
                return rows.split_off(has_index.into());
            }
        }
    }
    Vec::from_iter(Some(row(form, text, is_spelled)).filter(|row| !row.cells.is_empty()))
}

fn row(form: Form, text: &str, is_spelled: bool) -> Row {
    let text = text
        .trim_matches(' ')
        .strip_prefix('|')
        .and_then(|it| it.strip_suffix('|'))
        .unwrap_or(text);
    let separates_cells =
        |&it: &char| text.contains(it) && text.split(it).all(|field| words(field).count() <= 1);
    let delimiter = [',', ';', '|', '/', '\t'].into_iter().find(separates_cells);
    let (mut cells, mut field, mut column) = (Vec::new(), 0, 0);
    for part in text.split_inclusive(SEPARATORS) {
        for (offset, word) in
            spell(form, part.trim_end_matches(SEPARATORS), is_spelled).into_iter().enumerate()
        {
            let span = if delimiter.is_some() {
                (field, field)
            } else {
                (column + offset, column + offset + word.len() - 1)
            };
            cells.push(Cell { word, span });
        }
        column += part.chars().count();
        field += usize::from(delimiter.is_some_and(|it| part.ends_with(it)));
    }
    Row { cells, fields: delimiter.map(|_| field + 1), is_beside_another: false }
}

fn spell(form: Form, word: &str, is_spelled: bool) -> Vec<String> {
    let is_one_cell = match form {
        Form::Cards => {
            is_language(form, word)
                || word.contains('+')
                || (!is_spelled
                    && (word.len() < 9 || piece(form, word).is_some_and(|it| it <= 100)))
        }
        // As pancakes, a word must have each of the first letters once.
        Form::List | Form::SignedList => {
            !word.split_inclusive(|_| true).map(letter).sorted().eq((0..word.len()).map(Some))
        }
        _ => whole(word).is_some() || piece(form, word).is_some(),
    };
    let hexadecimal =
        word.strip_prefix("0x").or(word.strip_prefix("0X")).filter(|it| it.len() == 16);
    match is_one_cell && !word.is_empty() {
        true => vec![word.to_owned()],
        false => hexadecimal.unwrap_or(word).chars().map(String::from).collect(),
    }
}
