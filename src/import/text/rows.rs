//! Arranges the tokens of a line in rows of cells.
//!
//! Brackets, and quotes around several words, end a row. So does the strongest separator that
//! makes even rows. A word is a cell, unless it is too long for that: then each character is one.

use itertools::Itertools;

use super::symbols::Symbol;
use super::tokens::{Kind, Token, spells_list, words};
use crate::core::form::Form;
use crate::core::grid::Shape;

/// The signs that may part rows, the strongest first.
const BETWEEN_ROWS: [char; 7] = ['\n', '/', '|', ';', '\t', ',', '-'];
/// The signs that may part fields, of which one may be empty.
const BETWEEN_FIELDS: [char; 5] = [',', ';', '|', '/', '\t'];
/// A word of so many characters is a board of cards by itself.
const SHORTEST_SPELLED_BOARD: usize = 9;
/// A higher number is a card only among many others. Elsewhere it is cards that are run together.
const HIGHEST_LONE_CARD: usize = 100;

#[derive(Clone)]
pub struct Cell {
    pub symbol: Symbol,
    /// Its first column: in fields if its row has them, and else in characters.
    pub first: usize,
    /// Its last column, counted in the same way.
    pub last: usize,
}

#[derive(Clone, Default)]
pub struct Row {
    /// Empty fields are left out.
    pub cells: Vec<Cell>,
    /// How many fields there are, if something other than spaces separates them.
    pub fields: Option<usize>,
    /// The column at which it starts, after a bracket or the row before it.
    pub indent: usize,
    /// Whether it follows another row on its line.
    pub is_beside_another: bool,
}

impl Row {
    pub fn symbols(&self) -> impl Iterator<Item = &Symbol> + Clone {
        self.cells.iter().map(|cell| &cell.symbol)
    }

    /// Whether it has the length of a board, with or without an index and a length.
    pub fn is_flat_board(&self, form: Form) -> bool {
        let cells = self.cells.len();
        if form.is_list() {
            return cells > 1;
        }
        let mut lengths = (0..=2).filter_map(|margins| cells.checked_sub(margins));
        let Some(length) = lengths.find(|&length| length > 4 && Shape::square(length).is_some())
        else {
            return false;
        };
        // A short one may also be a row of a large board, whose cards are higher.
        let may_be_row = form == Form::Cards && Shape::SIDES.contains(&cells);
        let cards = self.symbols().skip(cells - length).filter_map(|symbol| symbol.piece(form));
        // In a longer one, a length, a hole that is the highest number and a slip may be high too.
        let most_high_cards = if cells > 10 { 3 } else { 0 };
        !may_be_row || cards.filter(|&card| card >= length).count() <= most_high_cards
    }
}

/// The rows in some tokens that have no brackets among them, and that start at column `indent`.
pub fn rows(form: Form, tokens: &[Token], indent: usize) -> Vec<Row> {
    let is_spelled = are_spelled(form, tokens);
    if !form.is_list()
        && let Some(rows) = even_rows(form, tokens, indent, is_spelled)
    {
        return rows;
    }
    let row = Row { indent, ..row(form, tokens, is_spelled) };
    if row.cells.is_empty() { Vec::new() } else { vec![row] }
}

/// Whether the words are rows that are run together, as in `123/456/780`.
fn are_spelled(form: Form, tokens: &[Token]) -> bool {
    let lengths = words(tokens).map(|word| word.text.len());
    if lengths.clone().any(|length| length < 3) || !lengths.clone().all_equal() {
        return false;
    }
    // `120 345` is a small board, since a board with such cards has longer rows.
    let may_be_large = lengths.count() * Shape::SIDES.end() > HIGHEST_LONE_CARD;
    let highest = if may_be_large { Shape::MOST_CELLS } else { HIGHEST_LONE_CARD };
    let is_card =
        |word: &Token| Symbol::parse(word.text).piece(form).is_some_and(|card| card <= highest);
    let is_lone_row = words(tokens).exactly_one().is_ok_and(|word| word.text.starts_with('0'));
    is_lone_row || !words(tokens).all(is_card)
}

fn even_rows(form: Form, tokens: &[Token], indent: usize, is_spelled: bool) -> Option<Vec<Row>> {
    for sign in BETWEEN_ROWS {
        let is_sign = |token: &Token| token.kind == Kind::Separator(sign);
        if !tokens.iter().any(is_sign) {
            continue;
        }
        let indents = [indent]
            .into_iter()
            .chain(tokens.iter().filter(|&token| is_sign(token)).map(Token::end));
        let mut rows = Vec::new();
        for (part, indent) in tokens.split(is_sign).zip(indents) {
            if words(part).next().is_some() {
                rows.push(Row { indent, ..row(form, part, is_spelled) });
            }
        }
        // A flat list that is wrapped has a shorter last line.
        let is_wrapped = sign == '\n'
            && matches!(&rows[..], [first, last] if first.cells.len() > last.cells.len() + 1);
        if !is_wrapped && let Some(rows) = if_even(rows, sign == '/') {
            return Some(rows);
        }
    }
    let is_one_cell = |word: &Token| word.text.len() == 1;
    if words(tokens).all(is_one_cell) || (form == Form::Cards && !is_spelled) {
        return None;
    }
    let rows = words(tokens).map(|word| row(form, std::slice::from_ref(word), is_spelled));
    if_even(rows.collect(), false)
}

/// The rows, if those after the first are about equally long, or if their separator `is_certain`.
/// The first may be an index, but an index and one row are left as one.
fn if_even(rows: Vec<Row>, is_certain: bool) -> Option<Vec<Row>> {
    let widths = rows.iter().skip(1).map(|row| row.cells.len());
    let (narrowest, widest) = widths.minmax().into_option()?;
    if widest <= 1 || (!is_certain && (narrowest <= 1 || widest - narrowest > 1)) {
        return None;
    }
    let has_index = matches!(&rows[0].cells[..], [index] if index.symbol.whole().is_some());
    if has_index && rows.len() == 2 { None } else { Some(rows) }
}

fn row(form: Form, tokens: &[Token], is_spelled: bool) -> Row {
    let is_bar = |token: &Token| token.kind == Kind::Separator('|');
    let tokens = match tokens {
        [left, inside @ .., right] if is_bar(left) && is_bar(right) => inside,
        _ => tokens,
    };
    let delimiter = BETWEEN_FIELDS.into_iter().map(Kind::Separator).find(|&delimiter| {
        let is_delimiter = |token: &Token| token.kind == delimiter;
        tokens.iter().any(is_delimiter)
            && tokens.split(is_delimiter).all(|field| words(field).count() <= 1)
    });
    let has_cells = words(tokens).any(|word| word.kind != Kind::Name);

    let mut cells = Vec::with_capacity(tokens.len());
    let mut field = 0;
    for token in tokens {
        if Some(token.kind) == delimiter {
            field += 1;
        }
        if !token.is_word() {
            continue;
        }
        let mut push = |word: &str, offset: usize| {
            let start = token.start + offset;
            let first = if delimiter.is_some() { field } else { start };
            let last = if delimiter.is_some() { field } else { start + word.len() - 1 };
            cells.push(Cell { symbol: Symbol::parse(word), first, last });
        };
        if is_one_cell(form, token, is_spelled, has_cells) {
            push(token.text, 0);
        } else {
            let characters = without_wrapping(token.text);
            for (offset, c) in characters.char_indices() {
                push(&characters[offset..offset + c.len_utf8()], offset);
            }
        }
    }
    Row {
        cells,
        fields: delimiter.is_some().then_some(field + 1),
        indent: 0,
        is_beside_another: false,
    }
}

fn is_one_cell(form: Form, word: &Token, is_spelled: bool, is_beside_cells: bool) -> bool {
    let text = word.text;
    if text.len() == 1 {
        return true;
    }
    match form {
        Form::Cards if word.kind == Kind::Name || text.contains('+') => true,
        Form::Cards if text.len() < SHORTEST_SPELLED_BOARD => !is_spelled,
        Form::Cards => {
            let is_card = word.whole().is_some_and(|card| card <= HIGHEST_LONE_CARD);
            // `1234.5678` is a board with a dot for its hole, but a measurement has a 0 or repeats.
            let is_measurement = word.kind == Kind::Number
                && without_wrapping(text).contains('.')
                && (text.contains('0') || !text.bytes().all_unique());
            (is_card && !is_spelled) || is_measurement
        }
        Form::List | Form::SignedList => !spells_list(text),
        Form::Letters(_) | Form::Word(_) => {
            let is_label = word.kind == Kind::Name
                && is_beside_cells
                && !text.chars().all(char::is_uppercase)
                && !text.chars().all(char::is_lowercase);
            word.kind == Kind::Number || is_label || Symbol::parse(text).piece(form).is_some()
        }
    }
}

/// The cells of a board that a program has printed as a number: `0x1234...` or `123456078.0`.
fn without_wrapping(word: &str) -> &str {
    let hexadecimal = word.strip_prefix("0x").or(word.strip_prefix("0X"));
    match (hexadecimal, word.strip_suffix(".0")) {
        (Some(digits), _) if digits.len() == 16 => digits,
        (_, Some(digits)) if digits.len() == SHORTEST_SPELLED_BOARD => digits,
        _ => word,
    }
}
