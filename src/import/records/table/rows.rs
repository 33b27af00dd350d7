//! The records of a table, row by row.

use std::sync::Arc;

use super::header::is_data;
use super::headless::is_numbered;
use super::layout::{Doubt, Table};
use super::splitter::Row;
use crate::import::dialect::Dialect;
use crate::import::fault::Fault;
use crate::import::found::{Format, Id, Note};
use crate::import::lines::{Lines, is_blank, is_decoration, starts_comment};
use crate::import::names::{Meaning, is_known, names_total};
use crate::import::records::claim::likeliest;
use crate::import::records::columns::MOST_FIELDS;
use crate::import::records::content::{board_in, whole_number};
use crate::import::records::record::{BadRecord, Record, Records, Remarks};
use crate::import::text::{are_only_remarks, is_phrase, is_remark, spreadsheet_error};

pub struct TableRecords<'a> {
    dialect: Dialect,
    /// The name that `--column` gives.
    wanted: Option<String>,
    table: Table,
    lines: Lines<'a>,
    /// What is wrong with the header, until that has been said.
    fault: Option<BadRecord>,
    /// The note for the first row.
    note: Option<Note>,
    /// Whether there has been a record.
    has_begun: bool,
}

impl<'a> TableRecords<'a> {
    /// `lines` start with the table's header, if it has one.
    pub fn new(
        dialect: Dialect,
        wanted: Option<String>,
        table: Table,
        mut lines: Lines<'a>,
    ) -> Self {
        let line = lines.peek(0).map_or(1, |line| line.number);
        lines.discard(table.header_height);
        let mut records =
            Self { dialect, wanted, table, lines, fault: None, note: None, has_begun: false };
        match records.table.doubt.take() {
            Some(Doubt::Slight) => records.note = Some(Note::CountingHeader { line }),
            Some(Doubt::Open(text)) => {
                records.fault = Some(BadRecord { line, fault: Fault::HeaderOrBoard(text) });
            }
            None => {}
        }
        records.check_wanted_column(line);
        records
    }

    /// Without the column that the user has named, the table ends with one refusal.
    fn check_wanted_column(&mut self, line: usize) {
        if let Some(name) = &self.wanted
            && self.table.wanted.is_none()
        {
            self.fault = Some(BadRecord { line, fault: Fault::NoColumn(name.clone()) });
            self.lines = Lines::of_text("");
        }
    }

    /// Passes over blank lines and rules, and returns whether there were any.
    fn skip_blanks(&mut self) -> bool {
        let mut has_skipped = false;
        while self.lines.text(0).is_some_and(|text| is_blank(text) || is_decoration(text)) {
            self.lines.discard(1);
            has_skipped = true;
        }
        has_skipped
    }

    /// Whether a line is a comment, and not a row such as `#1,3 1 2`.
    fn is_comment(&self, row: Option<&Row>, text: &str) -> bool {
        if !starts_comment(text) || spreadsheet_error(text).is_some() {
            return false;
        }
        let Table { columns, wanted, .. } = &self.table;
        let is_full = |row: &&Row| row.fields.len() == self.table.width() && row.fields.len() > 1;
        let Some(row) = row.filter(is_full) else {
            return true;
        };
        // Where the board comes first, the `#` comments it out.
        let board = likeliest(&self.dialect, columns, *wanted, &row.fields);
        let is_first = |index: usize| columns.all()[index].places.contains(&0);
        match board {
            Some(board) if is_first(board.index) => true,
            Some(board) if board.best.is_meant() => false,
            _ => !is_numbered(text),
        }
    }

    /// Whether a row is the header again.
    fn is_same_header(&self, row: &Row) -> bool {
        row.fields == self.table.columns.names()
            && !row.fields.iter().all(|field| whole_number(field).is_some())
    }

    /// Whether a row is the header of another table.
    fn is_new_header(&self, Row { fields, .. }: &Row) -> bool {
        fields.len() <= MOST_FIELDS
            && !fields.iter().any(|field| field.contains(|c: char| c.is_ascii_digit()))
            && fields.iter().filter(|field| is_known(field)).count() > 1
            && fields.iter().any(|field| Meaning::of(field).is_start())
            && !fields.iter().any(|field| is_data(&self.dialect, field))
    }

    /// Whether a row that has just been taken is about the table, and is no record with a fault.
    fn is_aside(&mut self, row: &Row, text: &str, follows_blank: bool) -> bool {
        let form = self.dialect.form;
        let mut filled = row.fields.iter().filter(|field| !field.is_empty());
        let Some(first) = filled.next() else { return true };
        let has_board = || row.fields.iter().any(|field| is_data(&self.dialect, field));
        if names_total(first)
            || (!self.has_begun && is_unit(first) && filled.clone().all(|field| is_unit(field)))
        {
            return !has_board();
        }
        // A record with a short name may lack its board, but it does not lack its delimiters.
        let is_cut_short = row.fields.len() == 1 && self.table.width() > 1;
        let is_sentence = |text: &str| text.contains(": ") || text.split_whitespace().count() > 2;
        let is_prose = if self.table.is_spaced() {
            is_sentence(text) && !text.contains("  ") && !text.starts_with(char::is_numeric)
        } else {
            is_sentence(first) && (filled.next().is_none() || text.contains(&format!("{first}, ")))
        };
        if !(is_cut_short || is_prose) || !is_remark(form, text) {
            return false;
        }
        (is_cut_short && follows_blank)
            || (is_phrase(text) && are_only_remarks(form, &mut self.lines, 0))
    }

    fn record(&mut self, line: usize, mut row: Row, text: String) -> Result<Record, Fault> {
        let mut remarks = Remarks { note: self.note.take(), ..Remarks::default() };
        let Table { columns, wanted, .. } = &self.table;
        // Among rows without a header, a line may be a board and nothing else.
        if !columns.has_names() && row.fields.len() != self.table.width() {
            if row.fields.len() == 1 {
                return Ok(Record::lone(line, row.fields.remove(0), remarks));
            }
            if self.dialect.form.is_grid() && board_in(&self.dialect, &text).is_some() {
                return Ok(Record::lone(line, text, remarks));
            }
        }
        let values = self.table.fit(self.dialect.form, row.fields, &text)?;
        let id = columns.id_place().and_then(|place| values.get(place));
        remarks.id = id.filter(|id| !id.is_empty()).cloned().map(Id::Text);
        Ok(Record { line, columns: Arc::clone(columns), values, wanted: *wanted, remarks })
    }
}

/// Whether a field is such as `(ms)`, or the dash that stands for no unit.
fn is_unit(field: &str) -> bool {
    let is_enclosed = field.starts_with(['(', '[']) && field.ends_with([')', ']']);
    let is_word = || field[1..field.len() - 1].chars().all(|c| c.is_alphabetic() || c == '%');
    field == "-" || (is_enclosed && field.len() > 2 && is_word())
}

impl Iterator for TableRecords<'_> {
    type Item = Result<Record, BadRecord>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(fault) = self.fault.take() {
                return Some(Err(fault));
            }
            let follows_blank = self.skip_blanks();
            let line = self.lines.peek(0)?.number;
            let text = self.lines.text(0).unwrap_or_default().to_owned();
            let row = self.table.splitter.row(&mut self.lines, 0);
            if self.is_comment(row.as_ref().ok(), &text) {
                self.lines.discard(1);
                continue;
            }
            self.lines.discard(row.as_ref().map_or(1, |row| row.height));
            match row {
                Ok(row)
                    if self.is_same_header(&row) || self.is_aside(&row, &text, follows_blank) => {}
                Ok(row) if self.is_new_header(&row) => {
                    self.table.set_names(row.fields, self.wanted.as_deref());
                    self.check_wanted_column(line);
                }
                row => {
                    self.has_begun = true;
                    let record = row.and_then(|row| self.record(line, row, text));
                    return Some(record.map_err(|fault| BadRecord { line, fault }));
                }
            }
        }
    }
}

impl Records for TableRecords<'_> {
    fn format(&self) -> Format {
        Format::Table
    }

    fn is_ready(&self) -> bool {
        self.lines.is_ready(0)
    }
}
