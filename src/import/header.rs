//! Tells a header from the first row of a board, and says what it means for the boards after it.

use super::ahead::Ahead;
use super::cell::Value;
use super::entry::{Entry, Lines};
use super::extent;
use super::row::{Item, Row};
use super::sheet::Layout;
use crate::core::grid::Shape;
use crate::core::text::count;

#[derive(Clone, Copy)]
pub enum Header {
    /// `4x3`: width and height.
    Shape(Shape),
    /// `3 4`: the two sides, in either order.
    Sides(Shape),
    /// `4`: the side of a square, the number of boards, or the index of the next one.
    Number(usize),
}

impl Header {
    /// The header that the next item is, if it is one.
    pub fn next(ahead: &mut Ahead<impl Lines>) -> Option<Self> {
        let (header, width) = match &ahead.peek(0)?.item {
            Item::Size(shape) => return Some(Self::Shape(*shape)),
            Item::Row(row) => (Self::of_row(row)?, row.cells.len()),
            _ => return None,
        };
        ahead.peek(1)?;
        let stands_out = !ahead.row(1).is_some_and(|next| is_written_alike(width, next));
        let is_header = stands_out
            || (extent::of_valid_board(ahead, 0).is_none()
                && extent::of_valid_board(ahead, 1).is_some());
        is_header.then_some(header)
    }

    fn of_row(row: &Row) -> Option<Self> {
        match (row.lone_number, &row.values().collect::<Vec<_>>()[..]) {
            (Some(number), _) => Some(Self::Number(number)),
            (_, &[&Value::Number(a), &Value::Number(b)]) => {
                Shape::new(a as usize, b as usize).ok().map(Self::Sides)
            }
            _ => None,
        }
    }
}

/// Whether `next` could belong to one grid with a row of `width` cells that looks like a header.
fn is_written_alike(width: usize, next: &Row) -> bool {
    match width {
        ..=2 => next.cells.len() <= width,
        // `5173` is a row of cards if the next row is written in the same way.
        _ => {
            next.cells.len() == width
                && next.cells.iter().all(|cell| cell.span.0 == cell.span.1)
                && next.cells[width - 1].span.0 - next.cells[0].span.0 < width
        }
    }
}

/// What the headers so far have said.
#[derive(Default)]
pub struct Headers {
    in_force: Option<Header>,
    /// The line and value of an opening number that has not been the size of any board.
    unexplained: Option<(usize, usize)>,
    boards: usize,
}

impl Headers {
    pub fn note_header(&mut self, line: usize, header: Header) {
        let opens_text = self.boards == 0 && self.in_force.is_none();
        self.unexplained = match header {
            Header::Number(number) if opens_text => Some((line, number)),
            _ => None,
        };
        // A count or an index leaves a stated size in force.
        if !(matches!(header, Header::Number(_)) && self.cells().is_some()) {
            self.in_force = Some(header);
        }
    }

    /// `shape` is unknown for a board that could not be read, which may have had any size.
    pub fn note_board(&mut self, shape: Option<Shape>) {
        self.boards += 1;
        self.unexplained.take_if(|(_, number)| {
            shape.is_none_or(|it| {
                [it.width(), it.height(), it.cells(), it.cells() - 1].contains(number)
            })
        });
    }

    /// How many cells the next board must have.
    pub fn cells(&self) -> Option<usize> {
        match self.in_force? {
            Header::Shape(shape) | Header::Sides(shape) => Some(shape.cells()),
            Header::Number(_) => None,
        }
    }

    /// The shape that they give to a board. `rows_follow` is asked only in doubt, as it may wait.
    pub fn shape(
        &self,
        layout: &Layout,
        rows_follow: impl FnOnce() -> bool,
    ) -> Result<Option<Shape>, String> {
        let cells = layout.values.len();
        let drawn = layout.grid.and_then(|(width, height)| Shape::new(width, height).ok());
        match self.in_force {
            None => Ok(None),
            Some(Header::Shape(shape)) => Ok(Some(shape)),
            Some(Header::Sides(sides)) => {
                let turned = sides.transposed();
                if drawn == Some(sides) || drawn == Some(turned) {
                    Ok(drawn)
                } else if sides != turned && sides.cells() == cells {
                    Err(format!(
                        "the header may mean {sides} or {turned}; give the width first in --size"
                    ))
                } else {
                    Ok(Some(sides))
                }
            }
            Some(Header::Number(side)) => {
                match (Shape::square(cells).filter(|square| square.width() == side), drawn) {
                    (Some(square), Some(drawn)) if drawn != square && rows_follow() => {
                        Err(format!(
                            "the header {side} may count {drawn} boards or mean {square}; give --size"
                        ))
                    }
                    (square, _) => Ok(square),
                }
            }
        }
    }

    /// Returns an error for an opening number that nothing in the text has explained.
    pub fn end<T>(&mut self) -> Option<Entry<T>> {
        let (line, number) = self.unexplained.take().filter(|&(_, it)| it != self.boards)?;
        let boards = count(self.boards, "board");
        let cause = format!("{number} is neither a size nor a count: the text has {boards}");
        Some(Entry::new(line, Err(cause)))
    }
}
