//! Finds the boards, or the parts of one, in the tokens after a label.

use itertools::Itertools;

use super::brackets::{runs, with_quotes_as_brackets};
use super::margins::{take_id, take_length};
use super::rows::{Row, rows};
use super::statement::Strip;
use super::tokens::{Kind, Tally, Token, text_of_words, words};
use crate::core::form::Form;
use crate::core::grid::Shape;
use crate::import::dialect::Dialect;
use crate::import::fault::Fault;

/// Of a longer line, titles and messages get only so many bytes.
const LONGEST_TEXT: usize = 500;

/// One line can hold several boards: each in two pairs of brackets, or each as one row.
pub fn strips(dialect: &Dialect, line: &str, tokens: &[Token]) -> Result<Vec<Strip>, Fault> {
    let form = dialect.form;
    let tokens = &*with_quotes_as_brackets(tokens);
    let text = text_of_words(line, tokens);
    let text = text[..text.floor_char_boundary(LONGEST_TEXT)].to_owned();
    let mut model = Strip { text, ..Strip::default() };
    let mut runs = runs(tokens);
    if dialect.has_margins {
        model.id = take_id(form, line, &mut runs);
        model.length = take_length(form, &mut runs);
    }
    let tally = Tally::of(form, tokens);
    let has_language =
        tally.names > 0 && runs.iter().any(|run| Tally::of(form, run.tokens).names > 0);
    model.is_prose = has_language && 2 * tally.names >= tally.words;
    if form.is_list() {
        check_list(line, tokens)?;
        if !has_language && !runs.iter().map(|run| run.is_enclosed).all_equal() {
            return Err(Fault::OutsideBrackets);
        }
    }
    let count = |kind| tokens.iter().filter(|token| token.kind == kind).count();
    let is_closed = count(Kind::Open) == count(Kind::Close);

    let mut strips = Vec::new();
    for group in runs.split_inclusive(|run| run.ends_board && !model.is_prose) {
        let mut rows: Vec<Row> =
            group.iter().flat_map(|run| rows(form, run.tokens, run.indent)).collect();
        if dialect.has_margins
            && let Some(index) = take_index(&mut rows)
        {
            model.id = Some(index.to_string());
        }
        if let Some(boards) = take_flat_boards(dialect, &mut rows, model.is_prose) {
            strips.extend(boards.into_iter().map(|row| alone(row, &model)));
        } else if !rows.is_empty() {
            let ends_board = group.last().is_some_and(|run| run.ends_board);
            strips.push(Strip { ends_board, ..together(form, rows, is_closed, &model) });
        }
    }
    Ok(strips)
}

/// Takes a lone number from before several rows.
fn take_index(rows: &mut Vec<Row>) -> Option<usize> {
    let [index, first, _, ..] = &rows[..] else {
        return None;
    };
    let number = index.symbols().exactly_one().ok()?.whole().filter(|_| first.cells.len() > 1)?;
    rows.remove(0);
    Some(number)
}

/// Takes the boards from some rows, if they are several boards and not the rows of one.
fn take_flat_boards(dialect: &Dialect, rows: &mut Vec<Row>, is_prose: bool) -> Option<Vec<Row>> {
    if let [row] = &rows[..] {
        return if dialect.pairs { halves(dialect, row).map(Vec::from) } else { None };
    }
    let flat_boards = rows.iter().filter(|row| row.is_flat_board(dialect.form)).count();
    let are_boards = !is_prose && 2 * flat_boards > rows.len() && !is_one_grid(dialect.form, rows);
    are_boards.then(|| std::mem::take(rows))
}

/// The strip of some rows of one board. If its line `is_closed`, it has no bracket left open.
fn together(form: Form, mut rows: Vec<Row>, is_closed: bool, model: &Strip) -> Strip {
    for row in &mut rows[1..] {
        row.is_beside_another = true;
    }
    let is_alone = matches!(form, Form::Word(_))
        || rows.iter().all(|row| row.is_flat_board(form))
        || (rows.len() > 1 && is_closed);
    Strip { rows, is_alone, ..model.clone() }
}

fn alone(row: Row, model: &Strip) -> Strip {
    Strip { rows: vec![row], is_alone: true, ..model.clone() }
}

/// Whether rows that are each as long as a flat board are the rows of one very large board.
fn is_one_grid(form: Form, rows: &[Row]) -> bool {
    let cards = rows.iter().flat_map(Row::symbols).filter_map(|symbol| symbol.piece(form));
    let width = rows[0].cells.len();
    form == Form::Cards && 2 * cards.filter(|&card| card > width).count() > width * rows.len()
}

/// Refuses what would be read as a list, but as another than is meant.
fn check_list(line: &str, tokens: &[Token]) -> Result<(), Fault> {
    if closes_too_soon(tokens) {
        return Err(Fault::StrayBracket);
    }
    for [before, comma, after] in tokens.array_windows() {
        let is_padded =
            after.text.len() == 3 && after.text.starts_with('0') && after.whole().is_some();
        let is_short = before.text.len() < 3 && before.kind == Kind::Number;
        if comma.text == "," && comma.end() == after.start && is_padded && is_short {
            return Err(Fault::Thousands(line[before.start..after.end()].to_owned()));
        }
    }
    Ok(())
}

/// In `3 1] 2`, the bracket would make two lists of one.
fn closes_too_soon(tokens: &[Token]) -> bool {
    let Some(first) = tokens.iter().position(Token::is_bracket) else { return false };
    let has_words = |tokens: &[Token]| words(tokens).next().is_some();
    tokens[first].kind == Kind::Close
        && words(&tokens[..first]).count() > 1
        && has_words(&tokens[first..])
}

/// The start and the goal of a row that has both, perhaps after their size.
fn halves(dialect: &Dialect, row: &Row) -> Option<[Row; 2]> {
    let half = row.cells.len() / 2;
    let fits = match dialect.shape {
        Some(shape) => shape.cells() == half,
        None if dialect.form.is_grid() => half > 4 && Shape::square(half).is_some(),
        None => dialect.length == Some(half),
    };
    let (start, goal) = row.cells[row.cells.len() % 2..].split_at(half);
    fits.then(|| [start, goal].map(|cells| Row { cells: cells.into(), ..Row::default() }))
}
