//! Decides where one board ends and the next begins, and what a header means.

use std::collections::{HashSet, VecDeque};

use super::cell::{Alphabet, Value};
use super::row::{Item, Items, Row};
use super::sheet::{Layout, Sheet};
use super::{Entry, Lines, Titles};
use crate::core::grid::Shape;
use crate::core::text::count;

const LONGEST_SIDE: usize = *Shape::SIDES.end();

/// The rectangular boards of a text. `size` outranks whatever the text says.
pub fn grids(
    lines: impl Lines,
    alphabet: Alphabet,
    size: Option<Shape>,
) -> impl Iterator<Item = Entry<Sheet>> + Send {
    Grids {
        items: Items::new(lines, alphabet),
        ahead: VecDeque::new(),
        alphabet,
        size,
        header: None,
        unexplained: None,
        boards: 0,
        last_shape: None,
        titles: Titles::default(),
    }
}

/// The boards of a text in which each is one string of letters.
pub fn strings(
    lines: impl Lines,
    alphabet: Alphabet,
) -> impl Iterator<Item = Entry<Vec<Value>>> + Send {
    let mut items = Items::new(lines, alphabet);
    let mut titles = Titles::default();
    std::iter::from_fn(move || {
        for (line, item) in items.by_ref() {
            let rows = match item {
                Item::Blank => {
                    titles.blank_line();
                    continue;
                }
                Item::Prose(text) => match titles.prose(line, text) {
                    None => continue,
                    error => return error,
                },
                Item::Size(_) | Item::Row(Row { lone_number: Some(_), .. }) => continue,
                Item::Row(row) => Ok(vec![row]),
                Item::Board(rows, _) => Ok(rows),
                Item::Bad(cause) => Err(cause),
            };
            titles.board();
            let without_index = |rows: Vec<Row>| {
                let mut values = rows.iter().flat_map(Row::values).cloned().peekable();
                values.next_if(|value| matches!(value, Value::Number(_)));
                values.collect()
            };
            return Some(Entry::new(line, rows.map(without_index)));
        }
        titles.end()
    })
}

#[derive(Clone, Copy)]
enum Header {
    /// `4x3`: width and height.
    Shape(Shape),
    /// `3 4`: the two sides, in either order.
    Sides(Shape),
    /// `4`: the side of a square, the number of boards, or the index of the next one.
    Number(usize),
}

/// An item that has been looked at but not used yet.
struct Ahead {
    line: usize,
    item: Item,
    after_blank: bool,
}

struct Grids<L> {
    items: Items<L>,
    ahead: VecDeque<Ahead>,
    alphabet: Alphabet,
    size: Option<Shape>,
    header: Option<Header>,
    /// The line and value of an opening number that has not been the size of any board.
    unexplained: Option<(usize, usize)>,
    boards: usize,
    last_shape: Option<Shape>,
    titles: Titles,
}

impl<L: Lines> Grids<L> {
    /// Reads no further than it must, so that a board typed at a terminal is answered at once.
    fn peek(&mut self, index: usize) -> Option<&Ahead> {
        let mut after_blank = false;
        while self.ahead.len() <= index {
            match self.items.next()? {
                (_, Item::Blank) => after_blank = true,
                (line, item) => self.ahead.push_back(Ahead {
                    line,
                    item,
                    after_blank: std::mem::take(&mut after_blank),
                }),
            }
        }
        self.ahead.get(index)
    }

    fn row(&mut self, index: usize) -> Option<&Row> {
        match &self.peek(index)?.item {
            Item::Row(row) => Some(row),
            _ => None,
        }
    }

    fn width(&mut self, index: usize) -> Option<usize> {
        self.row(index).map(|row| row.cells.len())
    }

    fn follows_blank(&mut self, index: usize) -> bool {
        self.peek(index).is_some_and(|ahead| ahead.after_blank)
    }

    /// How many rows there are from `start` to the next blank line, counting no further than `most`.
    fn paragraph(&mut self, start: usize, most: usize) -> usize {
        let ends =
            |&rows: &usize| self.row(start + rows).is_none() || self.follows_blank(start + rows);
        (1..most).find(ends).unwrap_or(most)
    }

    fn expected_cells(&self) -> Option<usize> {
        match (self.size, self.header) {
            (Some(shape), _) | (_, Some(Header::Shape(shape) | Header::Sides(shape))) => {
                Some(shape.cells())
            }
            _ => None,
        }
    }

    /// The header that the next row is, unless it is the start of a board.
    fn header_row(&mut self) -> Option<Header> {
        let row = self.row(0)?;
        let (width, lone_number) = (row.cells.len(), row.lone_number);
        let header = match (lone_number, &row.values().collect::<Vec<_>>()[..]) {
            (Some(number), _) => Header::Number(number),
            (_, &[&Value::Number(a), &Value::Number(b)]) => {
                Header::Sides(Shape::new(a as usize, b as usize).ok()?)
            }
            _ => return None,
        };
        self.peek(1)?;
        let next_is_alike = self.row(1).is_some_and(|next| match width {
            ..=2 => next.cells.len() <= width,
            // `5173` is a row of cards if the next row is written in the same way.
            _ => {
                next.cells.len() == width
                    && next.cells.iter().all(|cell| cell.span.0 == cell.span.1)
                    && next.cells[width - 1].span.0 - next.cells[0].span.0 < width
            }
        });
        let is_header = !next_is_alike
            || (self.rows_of_valid_board(0).is_none() && self.rows_of_valid_board(1).is_some());
        is_header.then_some(header)
    }

    /// How many rows, from `start`, hold each card of some board exactly once.
    ///
    /// The top of a large board can look like a whole small one, so it goes on until a card repeats.
    fn rows_of_valid_board(&mut self, start: usize) -> Option<usize> {
        let mut seen = HashSet::new();
        let mut rows = 0;
        let mut stray = None;
        while let Some(row) = self.row(start + rows) {
            let cards: Vec<u32> =
                row.values().map(|value| value.card().unwrap_or(u32::MAX)).collect();
            let distinct: HashSet<u32> = cards.iter().copied().collect();
            if distinct.len() < cards.len()
                || !seen.is_disjoint(&distinct)
                || seen.len() > Shape::MOST_CELLS
            {
                stray = Some(cards);
                break;
            }
            seen.extend(distinct);
            rows += 1;
        }
        let highest = (seen.len() - usize::from(seen.contains(&0))) as u32;
        let complete = highest >= 3 && seen.iter().all(|&card| card <= highest);
        // A row like the others, with cards that they lack, is more of the same board, with a slip.
        let goes_on = stray.is_some_and(|cards| {
            let alike = self.width(start).is_some_and(|width| width.abs_diff(cards.len()) <= 1);
            alike
                && !self.follows_blank(start + rows)
                && cards.iter().filter(|&&card| card > highest + 1).count() * 2 >= cards.len()
        });
        (complete && !goes_on).then_some(rows)
    }

    /// How many rows it takes to fill `cells` cells, without stealing from the board after.
    fn rows_to_fill(&mut self, cells: usize) -> usize {
        let mut filled = self.width(0).unwrap_or(cells);
        let mut rows = 1;
        while filled < cells && self.row(rows).is_some() {
            let together = if self.follows_blank(rows) { self.paragraph(rows, cells) } else { 1 };
            let more: usize = (rows..rows + together).filter_map(|row| self.width(row)).sum();
            // A lone number after the last row of a grid is the next index, not the last card.
            if filled + more > cells
                || (more == 1 && self.width(0) > Some(1) && filled + 1 == cells)
            {
                break;
            }
            filled += more;
            rows += together;
        }
        rows
    }

    /// The likeliest extent of a board with a mistake in it, so that it is reported only once.
    fn rows_of_faulty_board(&mut self) -> usize {
        let paragraph = self.paragraph(0, Shape::MOST_CELLS + 1);
        let width = (0..paragraph.min(2)).filter_map(|row| self.width(row)).max().unwrap_or(0);
        let mut cards_above = |rows: usize, limit: usize| -> usize {
            let is_above = |value: &&Value| value.card().is_some_and(|card| card as usize > limit);
            (0..rows.min(paragraph))
                .filter_map(|row| Some(self.row(row)?.values().filter(is_above).count()))
                .sum()
        };
        let one_a_line = width > LONGEST_SIDE
            || (width >= 4 && cards_above(2, width) <= 1 + width / LONGEST_SIDE);
        let one_grid =
            paragraph <= LONGEST_SIDE && cards_above(paragraph, width * (paragraph - 1)) > 0;
        match self.last_shape {
            _ if one_a_line => 1,
            _ if width == 1 || one_grid => paragraph,
            Some(shape) if shape.width() == width => shape.height().min(paragraph),
            _ => width.clamp(1, paragraph),
        }
    }

    fn rows_of_next_board(&mut self) -> usize {
        match self.expected_cells() {
            Some(cells) => self.rows_to_fill(cells),
            None if self.row(0).is_some_and(Row::is_whole_board) => 1,
            None => self.rows_of_valid_board(0).unwrap_or_else(|| self.rows_of_faulty_board()),
        }
    }

    fn sheet(&mut self, rows: Vec<Row>, own_shape: Option<Shape>) -> Result<Sheet, String> {
        if rows.is_empty() {
            return Err("the board has no cells".to_owned());
        }
        let stated = self.size.or(own_shape);
        let layout =
            Layout::of(rows, self.alphabet, stated.map(Shape::cells).or(self.expected_cells()))?;
        let drawn = layout.grid.and_then(|(width, height)| Shape::new(width, height).ok());
        let shape = match self.header {
            _ if stated.is_some() => stated,
            Some(Header::Shape(shape)) => Some(shape),
            Some(Header::Sides(sides))
                if drawn == Some(sides) || drawn == Some(sides.transposed()) =>
            {
                drawn
            }
            Some(Header::Sides(sides))
                if sides != sides.transposed() && sides.cells() == layout.values.len() =>
            {
                let turned = sides.transposed();
                return Err(format!(
                    "the header may mean {sides} or {turned}; give the width first in --size"
                ));
            }
            Some(Header::Sides(sides)) => Some(sides),
            Some(Header::Number(side)) => match (Shape::square(layout.values.len()), drawn) {
                (Some(square), Some(drawn))
                    if square.width() == side && drawn != square && self.row(0).is_some() =>
                {
                    return Err(format!(
                        "the header {side} may count {drawn} boards or mean {square}; give --size"
                    ));
                }
                (square, _) => square.filter(|square| square.width() == side),
            },
            None => None,
        };
        layout.into_sheet(shape)
    }

    fn set_header(&mut self, line: usize, header: Header) {
        self.unexplained = match header {
            Header::Number(number) if self.boards == 0 && self.header.is_none() => {
                Some((line, number))
            }
            _ => None,
        };
        // A count or an index leaves a stated size in force.
        if !matches!(
            (header, self.header),
            (Header::Number(_), Some(Header::Shape(_) | Header::Sides(_)))
        ) {
            self.header = Some(header);
        }
    }

    fn note_board(&mut self, shape: Option<Shape>) {
        self.titles.board();
        self.boards += 1;
        self.last_shape = shape.or(self.last_shape);
        // A board that could not be read may have had the size that the header gave.
        self.unexplained.take_if(|(_, number)| {
            shape.is_none_or(|it| {
                [it.width(), it.height(), it.cells(), it.cells() - 1].contains(number)
            })
        });
    }

    /// What is left to complain of at the end of the text.
    fn last_error(&mut self) -> Option<Entry<Sheet>> {
        let boards = self.boards;
        let miscount = self.unexplained.take().filter(|&(_, number)| number != boards).map(
            |(line, number)| {
                let cause = format!(
                    "{number} is neither a size nor a count: the text has {}",
                    count(boards, "board")
                );
                Entry::new(line, Err(cause))
            },
        );
        miscount.or_else(|| self.titles.end())
    }
}

impl<L: Lines> Iterator for Grids<L> {
    type Item = Entry<Sheet>;

    fn next(&mut self) -> Option<Entry<Sheet>> {
        while self.peek(0).is_some() {
            let header = self.header_row();
            let more_rows = if header.is_none() && self.row(0).is_some() {
                self.rows_of_next_board() - 1
            } else {
                0
            };
            let Ahead { line, item, after_blank } = self.ahead.pop_front()?;
            if after_blank {
                self.titles.blank_line();
            }
            let sheet = match (header, item) {
                (Some(header), _) => {
                    self.set_header(line, header);
                    continue;
                }
                (_, Item::Size(shape)) => {
                    self.set_header(line, Header::Shape(shape));
                    continue;
                }
                (_, Item::Blank) => continue,
                (_, Item::Prose(text)) => match self.titles.prose(line, text) {
                    None => continue,
                    error => return error,
                },
                (_, Item::Bad(cause)) => Err(cause),
                (_, Item::Board(rows, shape)) => self.sheet(rows, shape),
                (_, Item::Row(first)) => {
                    let rest = self.ahead.drain(..more_rows).filter_map(|ahead| match ahead.item {
                        Item::Row(row) => Some(row),
                        _ => None,
                    });
                    let rows = std::iter::once(first).chain(rest).collect();
                    self.sheet(rows, None)
                }
            };
            self.note_board(sheet.as_ref().ok().map(|sheet| sheet.shape));
            return Some(Entry::new(line, sheet));
        }
        self.last_error()
    }
}
