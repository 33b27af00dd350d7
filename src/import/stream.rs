//! Gathers lines into boards, and sets the headers and titles between them aside. At each line, the
//! first of these that holds decides:
//!
//! 1. A whole board starts here.
//! 2. One or two numbers, above wider rows or a whole board, are a header.
//! 3. Prose is a title, unless it has the form of the line next to it, or comes straight after a
//!    board and announces nothing.
//! 4. Otherwise it is a faulty board, up to a blank line or the next whole one.

use itertools::{Itertools, peek_nth};

use super::ahead::Ahead;
use super::item::{Cell, Dialect, Found, Item, Located, Note, Role, Row, Rows};
use super::layout::{self, Header};
use super::lines::{Lines, lines};
use super::pieces::{number, whole};
use super::{grammar, titles};
use crate::core::form::{Cells, Form};
use crate::core::text::{count, quote};

/// The items that `read` finds in each line, with its number.
pub fn items<'a>(
    mut lines: Lines<'a>,
    mut read: impl FnMut(&str, &mut Lines, &mut Vec<Item>) + Send + 'a,
) -> impl Iterator<Item = (usize, Item)> + Send + 'a {
    let next = move || {
        let ((number, line), mut items) = (lines.next()?, Vec::new());
        match line {
            Ok(line) => read(&line, &mut lines, &mut items),
            Err(cause) => items.push(Item::Board(Err(cause))),
        }
        Some(items.into_iter().map(move |item| (number, item)))
    };
    std::iter::from_fn(next)
        .flatten()
        .take_while_inclusive(|(_, item)| !matches!(item, Item::Refusal(_)))
}

/// The boards in a field of some format.
pub fn boards_in(dialect: &Dialect, text: &str) -> Vec<Result<Found, String>> {
    let items = items(lines(text.as_bytes()), |line, lines, items| {
        grammar::read(dialect, line, lines, items)
    });
    Stream::new(dialect.clone(), items).map(|it| it.found).collect()
}

pub struct Stream<I: Iterator> {
    ahead: Ahead<I>,
    /// The line and the value of an opening number that has not been the size of any board.
    unexplained: Option<(usize, usize)>,
    boards: usize,
    /// The last line of the last board, and how many lines that board had.
    last: Option<(Rows, usize)>,
    follows_board: bool,
    /// The title or the two numbers just before, or the first title if there has been no board.
    title: Option<(usize, String)>,
    /// The first number of the last list, and for how many lists those have counted up.
    index: (usize, usize),
}

impl<I: Iterator<Item = (usize, Item)>> Stream<I> {
    pub fn new(dialect: Dialect, items: I) -> Self {
        Self {
            ahead: Ahead { items: peek_nth(items), dialect, header: None },
            unexplained: None,
            boards: 0,
            last: None,
            follows_board: false,
            title: None,
            index: (0, 0),
        }
    }

    fn is_title(&mut self) -> bool {
        let (form, next) = (self.ahead.dialect.form, self.ahead.after_blanks(1));
        let (next, last) = (self.ahead.rows(next).cloned(), self.last.as_ref().map(|it| &it.0));
        self.ahead.rows(0).is_some_and(|line| {
            titles::is_title(form, line, last, next.as_ref())
                && (!self.follows_board || titles::announces(line))
        })
    }

    /// Letters are pancakes only in a text without numbers.
    fn letters_among_numbers(&mut self) -> bool {
        let has_numbers = |line: &Rows| line.words().any(|word| number(word).is_some());
        if !self.ahead.dialect.form.is_list() || self.ahead.rows(0).is_none_or(has_numbers) {
            return false;
        }
        match &self.last {
            Some((last, _)) => has_numbers(last),
            None => {
                let next = self.ahead.after_blanks(1);
                self.ahead.rows(next).is_some_and(has_numbers)
            }
        }
    }

    /// The board that the next lines are, unless they are a header or a title.
    fn gather(&mut self, line: usize) -> Option<Result<Found, String>> {
        if self.letters_among_numbers()
            && let Some((_, Item::Rows(rows))) = self.ahead.items.peek_mut()
        {
            rows.rows = vec![Row {
                cells: vec![Cell { word: rows.text.clone(), span: (0, 0) }],
                ..Row::default()
            }];
            (rows.is_prose, rows.is_alone) = (true, true);
        }
        let (cells, lines) = match self.ahead.whole_board(0) {
            Some((cells, lines)) => (Some(cells), lines),
            None if let Some(header) = self.ahead.header() => {
                return self.take_header(line, header);
            }
            None if self.is_title() => {
                let text = self.ahead.rows(0)?.text.clone();
                self.title.take_if(|_| self.boards > 0);
                self.title.get_or_insert((line, text));
                return self.ahead.items.next().and(None);
            }
            None => (None, self.ahead.faulty_lines(self.last.as_ref().map(|it| it.1))),
        };
        let taken = self
            .ahead
            .items
            .by_ref()
            .take(lines)
            .filter_map(|(_, item)| if let Item::Rows(it) = item { Some(it) } else { None });
        let mut taken: Vec<Rows> = taken.collect();
        let rows: Vec<Row> = taken.iter().flat_map(|it| it.rows.clone()).collect();
        let found = match (cells, &taken[..]) {
            (Some(cells), _) => Ok(Found { note: self.index_note(&rows[0]), ..cells.into() }),
            (_, [only]) if only.is_prose && !only.words().any(|it| whole(it).is_some()) => {
                Err(not_a_board(&only.text))
            }
            _ => layout::board(&self.ahead.dialect, self.ahead.header, &rows).map(Found::from),
        };
        self.last =
            taken.pop().filter(|_| found.is_ok()).map(|it| (it, lines)).or(self.last.take());
        Some(found.map_err(|cause| {
            match self.title.take().filter(|&(at, _)| at + 1 == line && lines > 1) {
                Some((at, text)) => {
                    format!("either line {at}, {}, is a faulty first row, or {cause}", quote(&text))
                }
                None => cause,
            }
        }))
    }

    fn take_header<T>(&mut self, line: usize, header: Header) -> Option<T> {
        let is_grid = matches!(self.ahead.dialect.form, Form::Cards | Form::Letters(_));
        let opens_text = self.boards == 0 && self.ahead.header.is_none();
        self.unexplained = if let (Header::Number(it), true) = (header, opens_text && is_grid) {
            Some((line, it))
        } else {
            None
        };
        if let (Header::Sides(_), Some(rows)) = (header, self.ahead.rows(0)) {
            self.title = Some((line, rows.text.clone()));
        }
        // A count or an index leaves a stated size in force.
        if is_grid
            && !matches!(
                (header, self.ahead.header),
                (Header::Number(_), Some(Header::Shape(_) | Header::Sides(_)))
            )
        {
            self.ahead.header = Some(header);
        }
        self.ahead.items.next().and(None)
    }

    fn index_note(&mut self, first: &Row) -> Option<Note> {
        let index = whole(&first.cells[0].word)
            .filter(|_| self.ahead.dialect.form.is_list() && self.ahead.dialect.length.is_none())?;
        self.index = (index, if index == self.index.0 + 1 { self.index.1 + 1 } else { 1 });
        // Two lists are enough only if they count from 0 or 1.
        let is_enough = self.boards == 2 || (self.boards == 1 && index <= 2);
        (self.index.1 > self.boards && is_enough && first.cells.len() > 2)
            .then_some(Note::Index(first.cells.len() - 1))
    }

    /// What is wrong with the text as a whole, once it has ended.
    fn last_word(&mut self) -> Option<(usize, String)> {
        let boards = self.boards;
        let count =
            self.unexplained.take().filter(|&(_, it)| it != boards).map(|(line, number)| {
                (
                    line,
                    format!(
                        "{number} is neither a size nor a count: the text has {}",
                        count(boards, "board")
                    ),
                )
            });
        count.or(self
            .title
            .take()
            .filter(|_| boards == 0)
            .map(|(line, text)| (line, not_a_board(&text))))
    }
}

fn not_a_board(text: &str) -> String {
    format!("{} is not a board of this game", quote(text))
}

impl<I: Iterator<Item = (usize, Item)>> Iterator for Stream<I> {
    type Item = Located;

    fn next(&mut self) -> Option<Located> {
        let mut role: Option<Role> = None;
        while let Some((line, item)) = self.ahead.items.peek() {
            let line = *line;
            let found = match item {
                Item::Rows(_) => self.gather(line),
                &Item::Size(shape) => self.take_header(line, Header::Shape(shape)),
                _ => match self.ahead.items.next()?.1 {
                    Item::Board(found) => Some(found),
                    Item::Refusal(cause) => Some(Err(cause)),
                    other => {
                        role = if let Item::Label(label) = other { Some(label) } else { role };
                        self.follows_board = false;
                        None
                    }
                },
            };
            let Some(found) = found else { continue };
            // A board that could not be read may have had any size.
            self.unexplained.take_if(|(_, number)| {
                let sizes =
                    |it: &Cells| [it.width, it.height(), it.pieces.len(), it.pieces.len() - 1];
                found.as_ref().ok().is_none_or(|it| sizes(&it.cells).contains(number))
            });
            (self.boards, self.follows_board, self.title) = (self.boards + 1, true, None);
            return Some(Located { line, role, found });
        }
        self.last_word().map(|(line, cause)| Located { line, role: None, found: Err(cause) })
    }
}
