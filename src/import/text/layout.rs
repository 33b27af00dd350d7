//! Reads some rows as one board: sets its margins aside, and settles its shape.

use std::borrow::Cow;

use super::holes::{fill_empty_field, fill_gap_in_grid};
use super::pieces;
use super::rows::Row;
use super::symbols::{Sign, Symbol};
use crate::core::form::Form;
use crate::core::grid::Shape;
use crate::core::reverse::LONGEST_LIST;
use crate::import::dialect::Dialect;
use crate::import::fault::Fault;
use crate::import::found::Arrangement;
use crate::import::names::goal_named;

/// The most cells that may stand on one side of a board: one whole number, and some remarks.
pub const WIDEST_MARGIN: usize = 4;

/// What a line above the board has said.
#[derive(Clone, Copy)]
pub enum Header {
    /// `4x3`: width and height.
    Shape(Shape),
    /// `3 4`: the two sides, in either order.
    Sides(Shape),
    /// `4`: the side of a square, the number of boards, or the index of the next one.
    Number(usize),
}

/// How many cells stand before a board, as its index does, and after it, as its length does.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Margins {
    pub before: usize,
    pub after: usize,
}

impl Margins {
    pub const NONE: Self = Self { before: 0, after: 0 };
    pub const INDEX: Self = Self { before: 1, after: 0 };
    pub const LENGTH: Self = Self { before: 0, after: 1 };
}

/// One way to read some rows.
pub struct Reading {
    pub board: Arrangement,
    pub margins: Margins,
}

/// Why a try at reading has failed.
enum Failure {
    Shape(Fault),
    Pieces(Fault),
}

/// All that is known about the size of the next board.
#[derive(Clone, Copy)]
pub struct Layout {
    pub dialect: Dialect,
    pub header: Option<Header>,
}

impl Layout {
    pub fn expected_cells(&self) -> Option<usize> {
        let of_header = match self.header {
            Some(Header::Shape(shape) | Header::Sides(shape)) => Some(shape),
            _ => None,
        };
        self.dialect.shape.or(of_header).map(Shape::cells).or(self.dialect.length)
    }

    /// Tries the rows as they are, and then with ever wider margins. The fault is that of the
    /// first try whose shape is sound.
    pub fn read(&self, rows: &[Row]) -> Result<Reading, Fault> {
        let cells: usize = rows.iter().map(|row| row.cells.len()).sum();
        let room_for_margin = usize::from(self.expected_cells().is_some());
        if cells > LONGEST_LIST.max(Shape::MOST_CELLS) + room_for_margin {
            return Err(Fault::TooManyCells(cells));
        }
        let mut failure = match self.arrange(Cow::Borrowed(rows), Margins::NONE) {
            Ok(board) => return Ok(Reading { board, margins: Margins::NONE }),
            Err(failure) => failure,
        };
        for margins in self.possible_margins(rows, cells) {
            match self.arrange(Cow::Owned(trimmed(rows, margins)), margins) {
                Ok(board) => return Ok(Reading { board, margins }),
                Err(Failure::Pieces(fault))
                    if matches!(failure, Failure::Shape(_))
                        && margins.before + margins.after == 1 =>
                {
                    failure = Failure::Pieces(fault);
                }
                Err(_) => {}
            }
        }
        let (Failure::Shape(fault) | Failure::Pieces(fault)) = failure;
        let is_undecodable =
            |symbol: &Symbol| matches!(symbol, Symbol::Word(word) if word.contains('\u{fffd}'));
        Err(if rows.iter().flat_map(Row::symbols).any(is_undecodable) {
            Fault::Undecodable
        } else {
            fault
        })
    }

    /// The board that the rows are if their last cell is its length.
    pub fn read_before_length(&self, rows: &[Row]) -> Option<Reading> {
        let margins = Margins::LENGTH;
        rows.last()?.cells.last()?.symbol.whole()?;
        let board = self.arrange(Cow::Owned(trimmed(rows, margins)), margins).ok()?;
        Some(Reading { board, margins })
    }

    /// The margins that the rows may have, the narrowest first. Where an index or a length would
    /// fit alike, the index comes first.
    fn possible_margins(&self, rows: &[Row], cells: usize) -> Vec<Margins> {
        let form = self.dialect.form;
        let Some((first, last)) =
            rows.first().zip(rows.last()).filter(|_| self.dialect.has_margins)
        else {
            return Vec::new();
        };
        if form.is_list() {
            let has_index = self.dialect.length.is_some() && margin_width(first.symbols()) > 0;
            let has_count = starts_with_count_of_signed(first);
            return if has_index || has_count { vec![Margins::INDEX] } else { Vec::new() };
        }
        // On the smallest boards an index must stick out, or a header would pass for one.
        let sticks_out = rows.get(1).is_some_and(|second| {
            second.is_beside_another || second.cells.len() + 1 == first.cells.len()
        });
        let may_trim =
            self.expected_cells().is_some() || matches!(form, Form::Word(_)) || cells > 6;
        // A number on a line of its own is a header, and no index.
        let most_before = if may_trim || sticks_out {
            margin_width(first.symbols()).min(first.cells.len() - 1)
        } else {
            0
        };
        let most_after = if !may_trim || last.cells.len() == 1 {
            0
        } else if rows.len() == 1 && last.fields.is_some() {
            margin_width(last.cells.iter().rev().map(|cell| &cell.symbol))
        } else {
            usize::from(last.cells.last().is_some_and(|cell| cell.symbol.is_number()))
        };
        let mut all = Vec::new();
        for after in 0..=most_after {
            for before in 0..=most_before {
                if (1..cells).contains(&(before + after)) {
                    all.push(Margins { before, after });
                }
            }
        }
        all.sort_by_key(|margins| margins.before + margins.after);
        all
    }

    fn arrange(&self, mut rows: Cow<[Row]>, margins: Margins) -> Result<Arrangement, Failure> {
        let form = self.dialect.form;
        // A cell that is set aside as a margin leaves no gap, or a wrong cell would pass for the
        // hole.
        let may_have_gap = form.has_hole() && margins == Margins::NONE;
        if may_have_gap && !rows.iter().flat_map(Row::symbols).any(Symbol::is_hole) {
            match &mut rows.to_mut()[..] {
                [row] if self.is_full(row.cells.len() + 1) => {
                    fill_empty_field(row).map_err(Failure::Shape)?;
                }
                rows => fill_gap_in_grid(rows),
            }
        }
        let mut symbols = Vec::with_capacity(rows.iter().map(|row| row.cells.len()).sum());
        symbols.extend(rows.iter().flat_map(Row::symbols));
        if let Some(length) = self.dialect.length
            && length != symbols.len()
        {
            let fault =
                Fault::WrongSize { has: symbols.len().to_string(), wanted: length.to_string() };
            return Err(Failure::Shape(fault));
        }
        let board = match form {
            Form::List | Form::SignedList => pieces::ranks(&symbols, form == Form::SignedList),
            Form::Word(alphabet) => {
                pieces::letters(&self.dialect, alphabet, &symbols, symbols.len())
            }
            Form::Letters(alphabet) => {
                let shape = self.put_in_shape(&rows, &mut symbols)?;
                pieces::letters(&self.dialect, alphabet, &symbols, shape.width())
            }
            Form::Cards => {
                let shape = self.put_in_shape(&rows, &mut symbols)?;
                pieces::cards(&symbols, shape)
            }
        };
        board.map_err(Failure::Pieces)
    }

    /// Whether a flat board may have so many cells.
    fn is_full(&self, cells: usize) -> bool {
        self.expected_cells().map_or(self.flat_shape(cells).is_some(), |expected| expected == cells)
    }

    fn flat_shape(&self, cells: usize) -> Option<Shape> {
        self.dialect.flat_shape.filter(|shape| shape.cells() == cells).or(Shape::square(cells))
    }

    /// Settles the shape of a grid, and puts its symbols in reading order.
    fn put_in_shape(&self, rows: &[Row], symbols: &mut Vec<&Symbol>) -> Result<Shape, Failure> {
        let shape = self.shape(rows, symbols.len()).map_err(|fault| {
            // A stray word is the likelier cause of a wrong shape.
            match symbols.iter().find(|symbol| symbol.piece(self.dialect.form).is_none()) {
                Some(stray) => Fault::NotAPiece {
                    word: stray.to_string(),
                    wanted: "a piece of this game".to_owned(),
                },
                None => fault,
            }
        });
        let shape = shape.map_err(Failure::Shape)?;
        if self.dialect.by_columns {
            *symbols = (0..shape.cells()).map(|cell| symbols[shape.mirror(cell)]).collect();
        }
        Ok(shape)
    }

    /// `--size` outranks a header, that the way the rows are drawn, and that a square.
    fn shape(&self, rows: &[Row], cells: usize) -> Result<Shape, Fault> {
        let drawn = self.drawn_sides(rows, cells)?.map(|[width, height]| Shape::new(width, height));
        let shape = match (self.dialect.shape, self.header, drawn) {
            (Some(shape), ..) => shape,
            // Rotate has no other shape with sixteen letters.
            _ if cells == Shape::CLASSIC.cells() && self.dialect.form != Form::Cards => {
                Shape::CLASSIC
            }
            (_, Some(Header::Shape(shape)), _) => shape,
            (_, Some(Header::Sides(sides)), Some(Ok(drawn)))
                if drawn == sides || drawn.transposed() == sides =>
            {
                drawn
            }
            (_, Some(Header::Sides(sides)), _)
                if sides != sides.transposed() && sides.cells() == cells =>
            {
                return Err(Fault::EitherShape(sides));
            }
            (_, Some(Header::Sides(sides)), _) => sides,
            (_, Some(Header::Number(side)), _) if side.checked_mul(side) == Some(cells) => {
                Shape::new(side, side).map_err(Fault::Rule)?
            }
            (.., Some(drawn)) => drawn.map_err(Fault::Rule)?,
            _ => self.flat_shape(cells).ok_or(Fault::NotSquare(cells))?,
        };
        if shape.cells() == cells { Ok(shape) } else { Err(Fault::WrongCellCount { shape, cells }) }
    }

    /// The width and the height that the rows show, unless they are one row or one column.
    fn drawn_sides(&self, rows: &[Row], cells: usize) -> Result<Option<[usize; 2]>, Fault> {
        let width = rows.first().map_or(0, |row| row.cells.len());
        match rows.iter().position(|row| row.cells.len() != width) {
            // One long row may be wrapped over several lines, of which the first is then no stub.
            Some(odd)
                if self.is_full(cells)
                    && !rows[odd].is_beside_another
                    && 2 * width > rows[odd].cells.len() =>
            {
                Ok(None)
            }
            Some(odd) => {
                Err(Fault::UnevenRows { row: odd + 1, cells: rows[odd].cells.len(), width })
            }
            None if width <= 1 || rows.len() <= 1 => Ok(None),
            None if self.dialect.by_columns => Ok(Some([rows.len(), width])),
            None => Ok(Some([width, rows.len()])),
        }
    }
}

/// How many of these symbols may be a margin: words, fractions, and at most one whole number.
fn margin_width<'a>(symbols: impl Iterator<Item = &'a Symbol>) -> usize {
    let mut has_whole_number = false;
    let mut width = 0;
    for symbol in symbols.take(WIDEST_MARGIN) {
        match symbol {
            Symbol::Number(number) if number.whole().is_none() => {}
            Symbol::Number(_) if !has_whole_number => has_whole_number = true,
            Symbol::Word(word) if is_remark(word) => {}
            _ => break,
        }
        width += 1;
    }
    width
}

/// Whether a word beside a board can be neither a goal nor a sign that failed to decode.
fn is_remark(word: &str) -> bool {
    word.starts_with(|c: char| c.is_alphanumeric() || c == '#') && goal_named(word).is_none()
}

/// Whether a row is such as `3 +2 -1 -3`, where only the count has no sign.
fn starts_with_count_of_signed(row: &Row) -> bool {
    let Some((count, rest)) = row.cells.split_first() else { return false };
    count.symbol.sign() == Sign::Unwritten
        && count.symbol.whole() == Some(rest.len())
        && rest.iter().all(|cell| cell.symbol.sign() != Sign::Unwritten)
}

fn trimmed(rows: &[Row], margins: Margins) -> Vec<Row> {
    let mut rows = rows.to_vec();
    rows[0].cells.drain(..margins.before);
    if let Some(last) = rows.last_mut() {
        last.cells.truncate(last.cells.len().saturating_sub(margins.after));
    }
    rows.retain(|row| !row.cells.is_empty());
    rows
}
