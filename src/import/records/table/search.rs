//! The search for the first line of a table.

use std::cmp::Reverse;

use super::header::HeaderTrial;
use super::headless;
use super::layout::Table;
use super::splitter::Splitter;
use crate::import::dialect::Dialect;
use crate::import::lines::{Lines, starts_comment};
use crate::import::records::columns::{Columns, MOST_FIELDS};
use crate::import::records::content::{Likeness, is_list_of_digits};

/// The strongest first. A space parts fields only under a header.
const DELIMITERS: [u8; 5] = [b'\t', b';', b',', b'|', b' '];

/// An index is that of a line which is only looked at.
pub struct Search<'s, 'a> {
    pub dialect: &'s Dialect,
    /// The name that `--column` gives.
    pub wanted: Option<&'s str>,
    pub lines: &'s mut Lines<'a>,
}

impl Search<'_, '_> {
    /// The table whose header is at `index`.
    pub fn with_header(&mut self, index: usize) -> Option<Table> {
        let text = self.lines.text(index)?.to_owned();
        let counts_from_0 =
            text.trim_start_matches(['"', ',', ';', '\t', '|', ' ']).starts_with('0');
        if !text.contains(char::is_alphabetic) && !counts_from_0 {
            return None;
        }
        let mut delimiters = delimiters_of(&text);
        // The table may have only one column.
        if delimiters.is_empty() {
            delimiters.push(b',');
        }
        let mut trial = HeaderTrial {
            dialect: self.dialect,
            wanted: self.wanted,
            lines: self.lines,
            index,
            text: &text,
        };
        delimiters.into_iter().find_map(|delimiter| trial.table(Splitter::new(delimiter)))
    }

    /// The table without a header that has a sound row at `index`, and the index of its first row.
    pub fn without_header(&mut self, index: usize) -> Option<(Table, usize)> {
        let text = self.lines.text(index)?.to_owned();
        if starts_comment(&text) && !headless::is_numbered(&text) {
            return None;
        }
        if self.is_column_of_digits(index) {
            return Some((
                Table::new(Splitter::new(b','), Columns::numbered(1), self.wanted),
                index,
            ));
        }
        let mut best: Option<(Likeness, Table)> = None;
        for delimiter in delimiters_of(&text) {
            let mut splitter = Splitter::new(delimiter);
            if delimiter != b' '
                && let Ok(row) = splitter.row(self.lines, index)
                && row.fields.len() <= MOST_FIELDS
                && headless::is_first_row(self.dialect, self.wanted.is_some(), &row, &text)
                && let likeness = headless::best_likeness(self.dialect, &row)
                && best.as_ref().is_none_or(|(best, _)| likeness > *best)
            {
                let columns = Columns::numbered(row.fields.len());
                best = Some((likeness, Table::new(splitter, columns, self.wanted)));
            }
        }
        let (_, mut table) = best?;
        let mut start = index;
        while start > 0 && self.is_faulty_row(&mut table, start - 1) {
            start -= 1;
        }
        Some((table, start))
    }

    /// Whether two lines such as `3142` and `2413` start at `index`. They are hardly two numbers.
    fn is_column_of_digits(&mut self, index: usize) -> bool {
        const SHORTEST: usize = 4;
        let mut length_at = |index: usize| {
            let digits = self.lines.text(index)?.trim().trim_matches('"');
            (digits.len() >= SHORTEST && is_list_of_digits(digits)).then_some(digits.len())
        };
        self.dialect.form.is_list()
            && length_at(index).is_some_and(|length| length_at(index + 1) == Some(length))
    }

    /// Whether the line at `index` is a row of `table` too, though it holds no board.
    fn is_faulty_row(&mut self, table: &mut Table, index: usize) -> bool {
        let is_comment = |text: &str| starts_comment(text) && !headless::is_numbered(text);
        if self.lines.text(index).is_none_or(is_comment) {
            return false;
        }
        let Ok(row) = table.splitter.row(self.lines, index) else {
            return false;
        };
        row.fields.len() == table.width() && row.fields[1..].iter().any(|field| !field.is_empty())
    }
}

/// The delimiters that a line may have, the likeliest first. One that touches quotes is likelier
/// than a stronger one, and a line whose quotes are open may have any further down.
fn delimiters_of(line: &str) -> Vec<u8> {
    let is_open = line.matches('"').count() % 2 == 1;
    let has = |delimiter: &u8| line.as_bytes().contains(delimiter);
    let touches_quote = |delimiter: u8| {
        let mut outside_quotes = line.split('"').step_by(2).map(str::as_bytes);
        let touches = |part: &[u8]| part.starts_with(&[delimiter]) || part.ends_with(&[delimiter]);
        delimiter != b' ' && line.contains('"') && outside_quotes.any(touches)
    };
    let mut delimiters = DELIMITERS.to_vec();
    delimiters.retain(|delimiter| is_open || has(delimiter));
    delimiters.sort_by_key(|delimiter| Reverse((has(delimiter), touches_quote(*delimiter))));
    delimiters
}
