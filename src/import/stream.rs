//! Turns the items of a text into its boards, one at a time.

use super::ahead::{Ahead, Seen};
use super::cell::{Alphabet, Value};
use super::entry::{Entry, Lines};
use super::extent;
use super::header::{Header, Headers};
use super::row::{Item, Items, Row};
use super::sheet::{Layout, Sheet};
use super::titles::Titles;
use crate::core::grid::Shape;

/// The rectangular boards of a text. `size` outranks whatever the text says.
pub fn grids(
    lines: impl Lines,
    alphabet: Alphabet,
    size: Option<Shape>,
) -> impl Iterator<Item = Entry<Sheet>> + Send {
    Grids {
        ahead: Ahead::new(Items::new(lines, alphabet)),
        alphabet,
        size,
        last_shape: None,
        headers: Headers::default(),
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

struct Grids<L> {
    ahead: Ahead<L>,
    alphabet: Alphabet,
    size: Option<Shape>,
    last_shape: Option<Shape>,
    headers: Headers,
    titles: Titles,
}

impl<L: Lines> Grids<L> {
    /// The next item. Rows come together, as the board that they make.
    fn take_item(&mut self) -> Option<Item> {
        if self.ahead.row(0).is_none() {
            return self.ahead.take_item();
        }
        let rows = match self.size.map(Shape::cells).or(self.headers.cells()) {
            Some(cells) => extent::to_fill(&mut self.ahead, cells),
            None => extent::of_unknown_size(&mut self.ahead, self.last_shape),
        };
        Some(Item::Board(self.ahead.take_rows(rows), None))
    }

    fn sheet(&mut self, rows: Vec<Row>, own_shape: Option<Shape>) -> Result<Sheet, String> {
        if rows.is_empty() {
            return Err("the board has no cells".to_owned());
        }
        let stated = self.size.or(own_shape);
        let cells = stated.map(Shape::cells).or(self.headers.cells());
        let layout = Layout::of(rows, self.alphabet, cells)?;
        let shape = match stated {
            None => self.headers.shape(&layout, || self.ahead.row(0).is_some())?,
            stated => stated,
        };
        layout.into_sheet(shape)
    }
}

impl<L: Lines> Iterator for Grids<L> {
    type Item = Entry<Sheet>;

    fn next(&mut self) -> Option<Entry<Sheet>> {
        while let Some(&Seen { line, after_blank, .. }) = self.ahead.peek(0) {
            if after_blank {
                self.titles.blank_line();
            }
            if let Some(header) = Header::next(&mut self.ahead) {
                self.ahead.take_item();
                self.headers.note_header(line, header);
                continue;
            }
            let sheet = match self.take_item()? {
                Item::Board(rows, shape) => self.sheet(rows, shape),
                Item::Bad(cause) => Err(cause),
                Item::Prose(text) => match self.titles.prose(line, text) {
                    None => continue,
                    error => return error,
                },
                // Each of these has been dealt with above.
                Item::Blank | Item::Size(_) | Item::Row(_) => continue,
            };
            let shape = sheet.as_ref().ok().map(|sheet| sheet.shape);
            self.last_shape = shape.or(self.last_shape);
            self.headers.note_board(shape);
            self.titles.board();
            return Some(Entry::new(line, sheet));
        }
        self.headers.end().or_else(|| self.titles.end())
    }
}
