//! Finds the boards, or the parts of one, in the tokens after a label.

use super::rows::{Row, rows};
use super::statement::Strip;
use super::tokens::{Kind, Tally, Token, text_of_words, words};
use crate::core::form::Form;
use crate::core::grid::Shape;
use crate::import::dialect::Dialect;
use crate::import::fault::Fault;
use crate::import::names::{Meaning, goal_named};

/// Of a longer line, titles and messages get only so many bytes.
const LONGEST_TEXT: usize = 500;

/// The tokens between two brackets.
struct Run<'a, 'b> {
    tokens: &'b [Token<'a>],
    /// The column after the bracket before it.
    indent: usize,
    /// Whether a bracket opens before it and another closes after it.
    is_enclosed: bool,
    /// Whether a second bracket closes after it, as at the end of a grid.
    ends_board: bool,
}

/// One line can hold several boards: each in two pairs of brackets, or each as one row.
pub fn strips(dialect: &Dialect, line: &str, tokens: &[Token]) -> Result<Vec<Strip>, Fault> {
    let form = dialect.form;
    let tokens = &*with_quotes_as_brackets(tokens);
    let tally = Tally::of(form, tokens);
    let mut runs = runs(tokens);
    if form.is_list() {
        check_list(line, tokens)?;
    }
    let text = text_of_words(line, tokens);
    let mut model = Strip {
        text: text[..text.floor_char_boundary(LONGEST_TEXT)].to_owned(),
        ..Strip::default()
    };
    if dialect.has_margins {
        take_margins(form, line, &mut runs, &mut model);
    }
    let has_language = runs.iter().any(|run| Tally::of(form, run.tokens).names > 0);
    model.is_prose = has_language && 2 * tally.names >= tally.words;
    if form.is_list()
        && !has_language
        && runs.iter().any(|run| run.is_enclosed != runs[0].is_enclosed)
    {
        return Err(Fault::OutsideBrackets);
    }
    let count = |kind| tokens.iter().filter(|token| token.kind == kind).count();
    let is_closed = count(Kind::Open) == count(Kind::Close);

    let mut strips = Vec::new();
    for group in runs.split_inclusive(|run| run.ends_board && !model.is_prose) {
        let mut rows: Vec<Row> =
            group.iter().flat_map(|run| rows(form, run.tokens, run.indent)).collect();
        if let [index, first, _, ..] = &rows[..]
            && index.cells.len() == 1
            && first.cells.len() > 1
            && dialect.has_margins
            && let Some(index) = index.cells[0].symbol.whole()
        {
            model.id = Some(index.to_string());
            rows.remove(0);
        }
        let ends_board = group.last().is_some_and(|run| run.ends_board);
        let flat_boards = rows.iter().filter(|row| row.is_flat_board(form)).count();
        if let [row] = &rows[..]
            && dialect.pairs
            && let Some(halves) = halves(dialect, row)
        {
            strips.extend(halves.map(|half| alone(half, &model)));
        } else if rows.len() > 1
            && !model.is_prose
            && 2 * flat_boards > rows.len()
            && !is_one_grid(form, &rows)
        {
            strips.extend(rows.into_iter().map(|row| alone(row, &model)));
        } else if !rows.is_empty() {
            for row in &mut rows[1..] {
                row.is_beside_another = true;
            }
            let is_alone = matches!(form, Form::Word(_))
                || flat_boards == rows.len()
                || (rows.len() > 1 && is_closed);
            strips.push(Strip { rows, is_alone, ends_board, ..model.clone() });
        }
    }
    Ok(strips)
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

/// Quotes around several words group them, as brackets do. All other quotes are dropped.
fn with_quotes_as_brackets<'a, 'b>(tokens: &'b [Token<'a>]) -> std::borrow::Cow<'b, [Token<'a>]> {
    let quotes: Vec<usize> =
        (0..tokens.len()).filter(|&index| tokens[index].kind == Kind::Quote).collect();
    if quotes.is_empty() {
        return tokens.into();
    }
    let mut tokens = tokens.to_vec();
    for pair in quotes.chunks_exact(2) {
        let inside = &tokens[pair[0]..pair[1]];
        if words(inside).count() > 1 && !inside.iter().any(Token::is_bracket) {
            tokens[pair[0]].kind = Kind::Open;
            tokens[pair[1]].kind = Kind::Close;
        }
    }
    tokens.retain(|token| token.kind != Kind::Quote);
    tokens.into()
}

/// The runs that have words, but for the name of a function, as in `array([`, and a bullet.
fn runs<'a, 'b>(tokens: &'b [Token<'a>]) -> Vec<Run<'a, 'b>> {
    let mut runs: Vec<Run> = Vec::new();
    let mut before: Option<Token> = None;
    for piece in tokens.split_inclusive(Token::is_bracket) {
        let after = piece.last().copied().filter(Token::is_bracket);
        let inside = &piece[..piece.len() - usize::from(after.is_some())];
        let opens = after.is_some_and(|bracket| bracket.kind == Kind::Open);
        let closes = after.is_some_and(|bracket| bracket.kind == Kind::Close);
        let is_prefix = match (words(inside).next(), words(inside).nth(1)) {
            (Some(word), None) if opens => {
                let is_function = word.text.starts_with(char::is_lowercase)
                    && word.text.len() > 1
                    && after.is_some_and(|bracket| bracket.start == word.end());
                is_function || (before.is_none() && matches!(word.text, "-" | "*"))
            }
            _ => false,
        };
        if words(inside).next().is_some() && !is_prefix {
            let is_enclosed = closes && before.is_some_and(|bracket| bracket.kind == Kind::Open);
            let indent = before.map_or(0, |bracket| bracket.end());
            runs.push(Run { tokens: inside, indent, is_enclosed, ends_board: false });
        } else if closes && let Some(last) = runs.last_mut() {
            last.ends_board = true;
        }
        before = after;
    }
    runs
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

/// Takes an id from before the brackets and a length from after them, or from `... 5 moves`.
fn take_margins(form: Form, line: &str, runs: &mut Vec<Run>, strip: &mut Strip) {
    let is_row = |run: &Run| {
        let tally = Tally::of(form, run.tokens);
        tally.cells > 1 && tally.cells > tally.names
    };
    if let [first, second, ..] = &runs[..]
        && is_id(form, first.tokens)
        && is_row(second)
    {
        strip.id = Some(text_of_words(line, first.tokens).to_owned());
        runs.remove(0);
    }
    let Some(last) = runs.last() else { return };
    let mut end = last.tokens.len();
    let mut word_before = |tokens: &[Token]| {
        end = tokens[..end].iter().rposition(Token::is_word)?;
        Some(end)
    };
    let Some(mut number) = word_before(last.tokens) else { return };
    let unit = &last.tokens[number];
    let has_unit = unit.kind == Kind::Name && Meaning::of(unit.text) == Meaning::Moves;
    if has_unit && let Some(index) = word_before(last.tokens) {
        number = index;
    }
    let Some(length) = last.tokens[number].whole() else { return };
    let rest = &last.tokens[..number];
    if words(rest).next().is_none()
        && runs.len() > 1
        && is_row(&runs[runs.len() - 2])
        && last.tokens[number].text.len() < 4
    {
        strip.length = Some(length as u32);
        runs.pop();
    } else if has_unit
        && Tally::of(form, rest).could_be_board(form)
        && let Some(last) = runs.last_mut()
    {
        strip.length = Some(length as u32);
        last.tokens = rest;
    }
}

/// Whether the words before a bracket can only be what the board is called.
fn is_id(form: Form, tokens: &[Token]) -> bool {
    let is_harmless = |word: &Token| match word.kind {
        Kind::Number => true,
        _ => {
            word.text.starts_with(|c: char| c.is_alphanumeric() || c == '#')
                && goal_named(word.text).is_none()
        }
    };
    Tally::of(form, tokens).cells <= 1 && words(tokens).all(is_harmless)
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
