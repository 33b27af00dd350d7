//! The statements of a text, read no further ahead than they are looked at.

use std::collections::VecDeque;

use super::comments::without_comment;
use super::grammar::statements;
use super::joining::with_rest_of_list;
use super::links::solves_in;
use super::remarks::{TALLEST_FOOTER, is_remark};
use super::statement::{Heading, Statement, Strip};
use crate::core::form::Form;
use crate::core::grid::Shape;
use crate::import::dialect::Dialect;
use crate::import::lines::{Line, Lines};

/// The most empty lines that may part the rows of one board, or a board from its header.
const MOST_BLANKS: usize = 4;

/// How many statements after a board are searched for its goal, its length or its margins.
pub const LOOK_AHEAD: usize = 8;

/// A statement, and the number of its line.
pub struct Located {
    pub line: usize,
    pub statement: Statement,
}

/// An index counts the statements from the next one on.
pub struct Queue<'a> {
    dialect: Dialect,
    lines: Lines<'a>,
    ahead: VecDeque<Located>,
    /// The number of cards in the last line, if that can only be a row of a larger board.
    last_row: Option<usize>,
    /// The number of the last board that had one such as `#3`.
    last_number: Option<u64>,
}

impl<'a> Queue<'a> {
    pub fn new(dialect: Dialect, lines: Lines<'a>) -> Self {
        Self { dialect, lines, ahead: VecDeque::new(), last_row: None, last_number: None }
    }

    pub fn peek(&mut self, index: usize) -> Option<&Located> {
        while self.ahead.len() <= index {
            self.read_line()?;
        }
        self.ahead.get(index)
    }

    /// The same, unless that would mean waiting for a writer.
    pub fn peek_if_ready(&mut self, index: usize) -> Option<&Located> {
        while self.ahead.len() <= index && self.lines.is_ready(0) {
            self.read_line()?;
        }
        self.ahead.get(index)
    }

    pub fn strip(&mut self, index: usize) -> Option<&Strip> {
        match &self.peek(index)?.statement {
            Statement::Strip(strip) => Some(strip),
            _ => None,
        }
    }

    /// The index of the first statement from `start` on that is not blank.
    pub fn after_blanks(&mut self, start: usize) -> usize {
        let has_text = |&index: &usize| {
            self.peek(index).is_none_or(|next| !matches!(next.statement, Statement::Blank))
        };
        (start..start + MOST_BLANKS).find(has_text).unwrap_or(start)
    }

    /// Whether nothing but words is left of the text.
    pub fn has_only_remarks(&mut self) -> bool {
        let form = self.dialect.form;
        for index in 0..TALLEST_FOOTER {
            match self.peek(index).map(|next| &next.statement) {
                None => return true,
                Some(Statement::Strip(strip)) if is_remark(form, &strip.text) => {}
                Some(Statement::Blank | Statement::Title(_) | Statement::Label(Heading::End)) => {}
                Some(_) => break,
            }
        }
        false
    }

    pub fn pop(&mut self) -> Option<Located> {
        self.peek(0)?;
        self.ahead.pop_front()
    }

    /// Takes the next `count` statements, which have been looked at, and returns their strips.
    pub fn take_strips(&mut self, count: usize) -> Vec<Strip> {
        let strip = |located: Located| match located.statement {
            Statement::Strip(strip) => Some(strip),
            _ => None,
        };
        self.ahead.drain(..count).filter_map(strip).collect()
    }

    /// Returns `None` at the end of the text.
    fn read_line(&mut self) -> Option<()> {
        let Line { number, text } = self.lines.pop()?;
        let solves = solves_in(self.dialect.form, number, text.as_deref().unwrap_or_default());
        let text = text.and_then(|mut text| {
            self.keep_numbering(&mut text);
            with_rest_of_list(&self.dialect, text, &mut self.lines)
        });
        let mut statements = match text {
            _ if !solves.is_empty() => {
                solves.into_iter().map(Box::new).map(Statement::Link).collect()
            }
            Ok(text) => statements(&self.dialect, &text),
            Err(fault) => vec![Statement::Fault(fault)],
        };
        self.keep_rows_together(&mut statements);
        self.last_number = statements.iter().find_map(number_of).or(self.last_number);
        self.ahead
            .extend(statements.into_iter().map(|statement| Located { line: number, statement }));
        Some(())
    }

    /// The top row of a 16x16 board may be a whole 4x4 board. The line next to it tells.
    fn keep_rows_together(&mut self, statements: &mut [Statement]) {
        let above = self.last_row.take();
        let Some(Statement::Strip(strip)) = statements.last_mut() else { return };
        let cells = strip.count();
        let may_be_row = strip.rows.len() == 1 && Shape::SIDES.contains(&cells);
        if self.dialect.form != Form::Cards || !may_be_row {
            return;
        }
        if !strip.is_alone {
            self.last_row = row_of_larger_board(&strip.text);
            return;
        }
        let below = if self.lines.is_ready(0) { self.lines.text(0) } else { None };
        if above == Some(cells) || below.and_then(row_of_larger_board) == Some(cells) {
            strip.is_alone = false;
        }
    }

    /// Gives a colon to a `#4` that stands under the board `#3` or above the board `#5`, so that a
    /// faulty board after it is no comment.
    fn keep_numbering(&mut self, text: &mut String) {
        let Some(number) = leading_number(text) else { return };
        let dialect = self.dialect;
        let is_next_board = |next: &str| {
            leading_number(next) == Some(number + 1) && !without_comment(&dialect, next).is_empty()
        };
        if self.last_number.is_some_and(|last| last + 1 == number)
            || (self.lines.is_ready(0) && self.lines.text(0).is_some_and(is_next_board))
        {
            *text = text.replacen(' ', ": ", 1);
            self.last_number = Some(number);
        }
    }
}

/// The number of a board whose id is such as `#3`.
fn number_of(statement: &Statement) -> Option<u64> {
    let Statement::Strip(Strip { id: Some(id), .. }) = statement else { return None };
    leading_number(id)
}

/// The number of a text whose first word is such as `#3`.
fn leading_number(text: &str) -> Option<u64> {
    text.strip_prefix('#')?.split(' ').next()?.parse::<u32>().ok().map(u64::from)
}

/// How many numbers a line has, if most of them are too high for a board of so many cells.
fn row_of_larger_board(line: &str) -> Option<usize> {
    let numbers = line.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok());
    let count = numbers.clone().count();
    let high = numbers.filter(|&number: &usize| number > count).count();
    (2 * high > count).then_some(count)
}
