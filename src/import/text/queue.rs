//! The statements of a text, read no further ahead than they are looked at.

use std::collections::VecDeque;

use super::comments::without_comment;
use super::grammar::statements;
use super::links::solves_in;
use super::statement::{Statement, Strip};
use super::tokens::{Tally, tokens};
use crate::core::form::Form;
use crate::core::grid::Shape;
use crate::core::reverse::LONGEST_LIST;
use crate::import::dialect::Dialect;
use crate::import::fault::Fault;
use crate::import::lines::{Line, Lines};

const OPENERS: [char; 3] = ['(', '[', '{'];
const CLOSERS: [char; 3] = [')', ']', '}'];
/// A list that has not been closed within so many bytes is taken never to be.
const LONGEST_JOIN: usize = 1 << 16;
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
}

impl<'a> Queue<'a> {
    pub fn new(dialect: Dialect, lines: Lines<'a>) -> Self {
        Self { dialect, lines, ahead: VecDeque::new(), last_row: None }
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
        let mut statements = match text.and_then(|text| self.with_rest_of_list(text)) {
            _ if !solves.is_empty() => {
                solves.into_iter().map(Box::new).map(Statement::Link).collect()
            }
            Ok(text) => statements(&self.dialect, &text),
            Err(fault) => vec![Statement::Fault(fault)],
        };
        self.keep_rows_together(&mut statements);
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

    /// Joins a line that ends in an open list with the lines up to its closing bracket.
    fn with_rest_of_list(&mut self, line: String) -> Result<String, Fault> {
        if memchr::memchr3(b'(', b'[', b'{', line.as_bytes()).is_none() {
            return Ok(line);
        }
        let form = self.dialect.form;
        let text = without_comment(form, &line);
        let Some(open) = text.rfind(OPENERS).filter(|&open| !text[open..].contains(CLOSERS)) else {
            return Ok(line);
        };
        let mut joined = text.to_owned();
        for index in 0..=LONGEST_LIST.max(Shape::MOST_CELLS) + 1 {
            let Some(next) = self.lines.text(index) else { break };
            let next = without_comment(form, next);
            if next.contains(OPENERS) || joined.len() > LONGEST_JOIN {
                break;
            }
            joined.push('\n');
            joined.push_str(next);
            if next.contains(CLOSERS) {
                self.lines.discard(index + 1);
                return Ok(joined);
            }
        }
        // The end of a grid shows by its cells, but that of a list does not.
        let has_begun = Tally::of(form, &tokens(form, &text[open..])).cells > 0;
        if form.is_list() && has_begun { Err(Fault::OpenList) } else { Ok(line) }
    }
}

/// How many numbers a line has, if most of them are too high for a board of so many cells.
fn row_of_larger_board(line: &str) -> Option<usize> {
    let numbers = line.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok());
    let count = numbers.clone().count();
    let high = numbers.filter(|&number: &usize| number > count).count();
    (2 * high > count).then_some(count)
}
