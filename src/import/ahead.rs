//! Looks at the lines that come next, no further than it must, to see where a board ends.

use std::collections::HashSet;

use itertools::PeekNth;

use super::grammar::words;
use super::item::{Dialect, Item, Row, Rows};
use super::layout::{self, Header, expected_cells};
use super::pieces::{letter, piece, whole};
use crate::core::form::{Cells, Form};
use crate::core::grid::Shape;
use crate::core::reverse::LONGEST_LIST;

const TALLEST: usize = *Shape::SIDES.end();
const MOST_LINES: usize = 2 * LONGEST_LIST;
const MOST_BLANKS: usize = 4;
/// A larger number is no count of boards.
const MOST_BOARDS: usize = 10_000_000;

/// An index counts the items from the next one on.
pub struct Ahead<I: Iterator> {
    pub items: PeekNth<I>,
    pub dialect: Dialect,
    /// The one that is in force.
    pub header: Option<Header>,
}

impl<I: Iterator<Item = (usize, Item)>> Ahead<I> {
    pub fn rows(&mut self, index: usize) -> Option<&Rows> {
        if let (_, Item::Rows(rows)) = self.items.peek_nth(index)? { Some(rows) } else { None }
    }

    fn width(&mut self, index: usize) -> Option<usize> {
        Some(self.rows(index)?.words().count())
    }

    /// The index of the first item from `start` on that is not blank.
    pub fn after_blanks(&mut self, start: usize) -> usize {
        let has_text =
            |&index: &usize| !matches!(self.items.peek_nth(index), Some((_, Item::Blank)));
        (start..start + MOST_BLANKS).find(has_text).unwrap_or(start)
    }

    /// The whole board that starts at item `start`, and the item after it. Where its size is not
    /// known, it goes on for as long as no piece repeats.
    pub fn whole_board(&mut self, start: usize) -> Option<(Cells, usize)> {
        let (form, expected) = (self.dialect.form, expected_cells(&self.dialect, self.header));
        let (mut rows, mut seen, mut found) = (Vec::<Row>::new(), HashSet::new(), None);
        let (mut index, mut is_spaced) = (start, false);
        while let Some(line) =
            self.rows(index).filter(|it| index == start || !(it.is_alone || it.is_prose))
        {
            // Among cards, a letter may be the hole.
            let certain = line.words().filter(|&it| form != Form::Cards || letter(it).is_none());
            let pieces: Vec<usize> = certain.filter_map(|it| piece(form, it)).collect();
            let repeats =
                expected.is_none() && !form.is_list() && pieces.iter().any(|it| seen.contains(it));
            if repeats && found.is_some() {
                // A row with higher cards is more of the same board, with a slip.
                let higher = pieces.iter().filter(|&&it| it > seen.len() + 1).count();
                let goes_on = 2 * higher >= line.words().count() && self.rows(index - 1).is_some();
                return found.filter(|_| !goes_on);
            }
            let (is_alone, is_column) = (line.is_alone, form.is_list() && !line.is_alone);
            rows.extend(line.rows.clone());
            // The first number may be an index, which a card can repeat.
            seen.extend(pieces.into_iter().skip(usize::from(index == start)));
            index += 1;
            found = layout::board(&self.dialect, self.header, &rows).ok().map(|it| (it, index));

            let cells: usize = rows.iter().map(|row| row.cells.len()).sum();
            let has_enough = match expected {
                Some(expected) => found.is_some() || cells > expected,
                // The hole, an index and a length may be spare.
                None => repeats && cells > seen.len() + 3,
            };
            if is_alone || index > start + MOST_LINES || (has_enough && !is_column) {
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

    /// The next line, if it is one or two numbers above wider rows or a whole board.
    pub fn header(&mut self) -> Option<Header> {
        let (is_list, next) = (self.dialect.form.is_list(), self.after_blanks(1));
        let line = self.rows(0).filter(|it| it.rows.len() == 1)?;
        let numbers: Vec<usize> = words(&line.text).map(whole).collect::<Option<_>>()?;
        let width = line.words().count();
        let header = match numbers[..] {
            [number] if number < MOST_BOARDS => Header::Number(number),
            [a, b] if !is_list => Header::Sides(Shape::new(a, b).ok()?),
            _ => return None,
        };
        self.items.peek_nth(next)?;
        let below = self.rows(next).filter(|it| !it.is_prose).map(|it| it.words().count());
        let is_wider = |below| below > width || (numbers.len() == 1 && below > 1 && width <= 2);
        let is_header = match is_list {
            true => below == Some(numbers[0]),
            false => below.is_none_or(is_wider) || self.whole_board(next).is_some(),
        };
        is_header.then_some(header)
    }

    /// How many lines a faulty board has, so that it is reported once and spoils no other. The
    /// board before it had `last_lines`.
    pub fn faulty_lines(&mut self, last_lines: Option<usize>) -> usize {
        let Some(width) = self.rows(0).filter(|it| !it.is_alone).map(|it| it.words().count())
        else {
            return 1;
        };
        let most = if width == 1 { MOST_LINES } else { 2 * TALLEST };
        let paragraph =
            (1..most).find(|&it| self.rows(it).is_none_or(|it| it.is_alone)).unwrap_or(most);
        if self.dialect.form.is_list() {
            return paragraph;
        }
        let width = (0..paragraph.min(3)).filter_map(|it| self.width(it)).fold(1, usize::max);
        let of_size = expected_cells(&self.dialect, self.header).map(|it| it.div_ceil(width));
        let of_square = if width > TALLEST { 1 } else { width.max(2) };
        let usual = of_size.or(last_lines).unwrap_or(of_square);
        let mut ends = [usual].into_iter().chain(1..paragraph).filter(|&it| it < paragraph);
        let next_board = ends.find(|&it| self.whole_board(it).is_some());
        next_board.unwrap_or(if paragraph < 2 * usual || width == 1 { paragraph } else { usual })
    }
}
