//! Gathers lines into boards, and sets the headers and titles between them aside. At each line, the
//! first of these that holds decides:
//!
//! 1. A whole board starts here. It goes on for as long as no piece repeats.
//! 2. One or two numbers, above wider rows or a whole board, are a header.
//! 3. Prose is a title, unless it has the form of the line next to it, or comes straight after a
//!    board and announces nothing.
//! 4. Otherwise it is a faulty board, up to a blank line or the next whole one.

use std::collections::HashSet;

use itertools::{Itertools, PeekNth, peek_nth};

use super::grammar::{self, is_language, words};
use super::item::{Dialect, Found, Item, Located, Note, Role, Row, Rows};
use super::layout::{self, Header, expected_cells};
use super::lines::{Lines, lines};
use super::pieces::{letter, number, piece, whole};
use crate::core::form::{Cells, Form};
use crate::core::grid::Shape;
use crate::core::reverse::LONGEST_LIST;
use crate::core::text::{count, quote};

const TALLEST: usize = *Shape::SIDES.end();
const MOST_LINES: usize = 2 * LONGEST_LIST;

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
    items: PeekNth<I>,
    dialect: Dialect,
    header: Option<Header>,
    /// The line and the value of an opening number that has not been the size of any board.
    unexplained: Option<(usize, usize)>,
    boards: usize,
    /// The last line of the last board, and how many lines that board had.
    last: Option<(Rows, usize)>,
    follows_board: bool,
    /// The title just before, or the first one if there has been no board.
    title: Option<(usize, String)>,
    /// The first number of the last list, and for how many lists those have counted up.
    index: (usize, usize),
}

impl<I: Iterator<Item = (usize, Item)>> Stream<I> {
    pub fn new(dialect: Dialect, items: I) -> Self {
        let items = peek_nth(items);
        Self {
            items,
            dialect,
            header: None,
            unexplained: None,
            boards: 0,
            last: None,
            follows_board: false,
            title: None,
            index: (0, 0),
        }
    }

    fn rows(&mut self, index: usize) -> Option<&Rows> {
        if let (_, Item::Rows(rows)) = self.items.peek_nth(index)? { Some(rows) } else { None }
    }

    /// The index of the first item from `start` on that is not blank.
    fn after_blanks(&mut self, start: usize) -> usize {
        (start..start + 4)
            .find(|&it| !matches!(self.items.peek_nth(it), Some((_, Item::Blank))))
            .unwrap_or(start)
    }

    /// The whole board that starts at item `start`, and the item after it.
    fn whole_board(&mut self, start: usize) -> Option<(Cells, usize)> {
        let (form, expected) = (self.dialect.form, expected_cells(&self.dialect, self.header));
        let (mut rows, mut seen, mut found) = (Vec::new(), HashSet::new(), None);
        let (mut index, mut is_spaced) = (start, false);
        while let Some(line) =
            self.rows(index).filter(|it| index == start || !(it.is_alone || it.is_prose))
        {
            let (is_alone, width) = (line.is_alone, line.words().count());
            let cards: Vec<usize> = line
                .words()
                .filter(|&it| letter(it).is_none() || form != Form::Cards)
                .filter_map(|it| piece(form, it))
                .collect();
            let repeats = expected.is_none()
                && !form.is_list()
                && cards.iter().filter(|&it| seen.contains(it)).count() > 0;
            if repeats && found.is_some() {
                // A row with higher cards is more of the same board, with a slip.
                let goes_on = cards.iter().filter(|&&it| it > seen.len() + 1).count() * 2 >= width
                    && index > start
                    && self.rows(index - 1).is_some();
                return found.filter(|_| !goes_on);
            }
            rows.extend(line.rows.clone());
            // The first number may be an index, which a card can repeat.
            seen.extend(cards.into_iter().skip(usize::from(index == start)));
            index += 1;
            let cells: usize = rows.iter().map(|row: &Row| row.cells.len()).sum();
            found =
                layout::board(&self.dialect, self.header, &rows).ok().map(|cells| (cells, index));
            let is_column = form.is_list() && !is_alone;
            if is_alone
                || index > start + MOST_LINES
                || (!is_column
                    && expected.map_or(repeats && cells > seen.len() + 3, |it| {
                        found.is_some() || cells > it
                    }))
            {
                break;
            }
            // Rows may have blank lines between them, and then have them all the way.
            if !is_column && (found.is_none() || is_spaced) {
                let next = self.after_blanks(index);
                (is_spaced, index) = (is_spaced || next > index, next);
            }
        }
        found
    }

    fn header(&mut self) -> Option<Header> {
        let (form, next) = (self.dialect.form, self.after_blanks(1));
        let line = self.rows(0).filter(|it| it.rows.len() == 1)?;
        let numbers: Vec<usize> = words(&line.text).map(whole).collect::<Option<_>>()?;
        let width = line.words().count();
        let header = match numbers[..] {
            [number] if number < 10_000_000 => Header::Number(number),
            [a, b] if !form.is_list() => Header::Sides(Shape::new(a, b).ok()?),
            _ => return None,
        };
        self.items.peek_nth(next)?;
        let below = self.rows(next).filter(|it| !it.is_prose).map(|it| it.words().count());
        let is_header = match form.is_list() {
            true => below == Some(numbers[0]),
            false => {
                below.is_none_or(|below| {
                    below > width || numbers.len() == 1 && below > 1 && width <= 2
                }) || self.whole_board(next).is_some()
            }
        };
        is_header.then_some(header)
    }

    fn is_title(&mut self) -> bool {
        let (form, next) = (self.dialect.form, self.after_blanks(1));
        let Some((text, is_prose)) = self.rows(0).map(|it| (it.text.clone(), it.is_prose)) else {
            return false;
        };
        let next = self
            .rows(next)
            .filter(|it| {
                !it.is_prose || (form != Form::Cards && !it.text.contains(char::is_lowercase))
            })
            .map(|it| it.text.clone());
        let (all, language) =
            (words(&text).count(), words(&text).filter(|it| is_language(form, it)).count());
        let has_lower = |text: &str| text.contains(char::is_lowercase);
        let is_lettered = matches!(form, Form::Letters(_) | Form::Word(_));
        let signs = text
            .matches(|c: char| !c.is_lowercase() && piece(form, &c.to_string()).is_some())
            .count();
        let resembles = |other: &String| match is_lettered {
            _ if words(other).count() != all => false,
            true if !has_lower(other) && 3 * signs >= 2 * other.len() => true,
            true => other.len().abs_diff(text.len()) <= 1 && has_lower(other) == has_lower(&text),
            false => 2 * language < all,
        };
        let is_prose = is_prose
            || (is_lettered && has_lower(&text) && next.as_ref().is_some_and(|it| !has_lower(it)));
        let pieces = words(&text).filter(|it| piece(form, it).is_some()).count();
        let announces =
            text.ends_with(':') || (all == 2 && text.ends_with(|c: char| c.is_ascii_digit()));
        is_prose
            && (pieces < 9 && (!form.is_list() || 2 * language >= all) || 2 * language > all)
            && !next.iter().chain(self.last.as_ref().map(|(it, _)| &it.text)).any(resembles)
            && (announces || !self.follows_board)
    }

    /// How many lines a faulty board has, so that it is reported once and spoils no other.
    fn faulty_lines(&mut self) -> usize {
        let width = self.rows(0).filter(|it| !it.is_alone).map_or(0, |it| it.words().count());
        if width == 0 {
            return 1;
        }
        let most = if width == 1 { MOST_LINES } else { 2 * TALLEST };
        let paragraph =
            (1..most).find(|&it| self.rows(it).is_none_or(|it| it.is_alone)).unwrap_or(most);
        if self.dialect.form.is_list() {
            return paragraph;
        }
        let width = (0..paragraph.min(3))
            .filter_map(|it| Some(self.rows(it)?.words().count()))
            .max()
            .unwrap_or(1);
        let of_size = expected_cells(&self.dialect, self.header).map(|cells| cells.div_ceil(width));
        let usual = of_size
            .or(self.last.as_ref().map(|&(_, lines)| lines))
            .unwrap_or(if width > TALLEST { 1 } else { width.max(2) });
        let next_board = [usual]
            .into_iter()
            .chain(1..)
            .take(paragraph)
            .filter(|&it| it < paragraph)
            .find(|&it| self.whole_board(it).is_some());
        next_board.unwrap_or(if paragraph < 2 * usual || width == 1 { paragraph } else { usual })
    }

    /// Letters are pancakes only in a text without numbers.
    fn letters_among_numbers(&mut self) -> bool {
        let has_numbers = |line: &Rows| line.words().any(|word| number(word).is_some());
        if !self.dialect.form.is_list() || self.rows(0).is_none_or(has_numbers) {
            return false;
        }
        match &self.last {
            Some((last, _)) => has_numbers(last),
            None => {
                let next = self.after_blanks(1);
                self.rows(next).is_some_and(has_numbers)
            }
        }
    }

    /// The board that the next lines are, unless they are a header or a title.
    fn gather(&mut self, line: usize) -> Option<Result<Found, String>> {
        if self.letters_among_numbers()
            && let Some((_, Item::Rows(rows))) = self.items.peek_mut()
        {
            rows.rows = vec![Row {
                cells: vec![super::item::Cell { word: rows.text.clone(), span: (0, 0) }],
                ..Row::default()
            }];
            (rows.is_prose, rows.is_alone) = (true, true);
        }
        let (cells, lines) = match self.whole_board(0) {
            Some((cells, lines)) => (Some(cells), lines),
            None if let Some(header) = self.header() => return self.take_header(line, header),
            None if self.is_title() => {
                let text = self.rows(0)?.text.clone();
                self.title.take_if(|_| self.boards > 0);
                self.title.get_or_insert((line, text));
                return self.items.next().and(None);
            }
            None => (None, self.faulty_lines()),
        };
        let taken = self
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
            _ => layout::board(&self.dialect, self.header, &rows).map(Found::from),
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
        let is_grid = matches!(self.dialect.form, Form::Cards | Form::Letters(_));
        let opens_text = self.boards == 0 && self.header.is_none();
        self.unexplained = if let (Header::Number(it), true) = (header, opens_text && is_grid) {
            Some((line, it))
        } else {
            None
        };
        // A count or an index leaves a stated size in force.
        if is_grid
            && !matches!(
                (header, self.header),
                (Header::Number(_), Some(Header::Shape(_) | Header::Sides(_)))
            )
        {
            self.header = Some(header);
        }
        self.items.next().and(None)
    }

    fn index_note(&mut self, first: &Row) -> Option<Note> {
        let index = whole(&first.cells[0].word)
            .filter(|_| self.dialect.form.is_list() && self.dialect.length.is_none())?;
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
        while let Some((line, item)) = self.items.peek() {
            let line = *line;
            let found = match item {
                Item::Rows(_) => self.gather(line),
                &Item::Size(shape) => self.take_header(line, Header::Shape(shape)),
                _ => match self.items.next()?.1 {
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
