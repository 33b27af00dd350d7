//! What is known of a table once its start has been found, and how a row is fitted to that.

use std::sync::Arc;

use super::splitter::Splitter;
use crate::core::form::Form;
use crate::import::fault::Fault;
use crate::import::names::{Meaning, speaks_of_moves};
use crate::import::records::columns::{Column, Columns};
use crate::import::text::Glance;

pub struct Table {
    pub(super) splitter: Splitter,
    pub(super) columns: Arc<Columns>,
    /// The index of the column that `--column` names.
    pub(super) wanted: Option<usize>,
    /// How many lines its header has, which is none if it has no header.
    pub(super) header_height: usize,
    pub(super) doubt: Option<Doubt>,
}

/// Why a header may not be one.
pub enum Doubt {
    /// It would be a board too, though an unlikely one.
    Slight,
    /// This text of it is as likely a board.
    Open(String),
}

impl Table {
    pub(super) fn new(splitter: Splitter, columns: Columns, wanted: Option<&str>) -> Self {
        let wanted = wanted.and_then(|name| columns.find(name));
        Self { splitter, columns: Arc::new(columns), wanted, header_height: 0, doubt: None }
    }

    pub(super) fn set_names(&mut self, names: Vec<String>, wanted: Option<&str>) {
        self.columns = Arc::new(Columns::named(names));
        self.wanted = wanted.and_then(|name| self.columns.find(name));
    }

    /// How many fields a row should have.
    pub(super) fn width(&self) -> usize {
        self.columns.names().len()
    }

    /// Whether only spaces part its fields.
    pub(super) fn is_spaced(&self) -> bool {
        self.splitter.delimiter() == ' '
    }

    /// The columns that have one field each.
    fn singles(&self) -> &[Column] {
        &self.columns.all()[..self.width()]
    }

    /// The place of the field that the names alone give to the board.
    pub(super) fn named_place(&self) -> Option<usize> {
        let firm = self.singles().iter().position(|column| column.is_firm);
        let named = self.singles().iter().position(|column| column.meaning.is_start());
        self.wanted.or(firm).or(named).filter(|&place| place < self.width())
    }

    /// Makes sense of a row that has more `fields` than the header. `text` is its line.
    pub(super) fn fit(
        &self,
        form: Form,
        mut fields: Vec<String>,
        text: &str,
    ) -> Result<Vec<String>, Fault> {
        while fields.len() > self.width() && fields.last().is_some_and(String::is_empty) {
            fields.pop();
        }
        if fields.len() <= self.width() || !self.columns.has_names() {
            return Ok(fields);
        }
        if self.is_spaced() {
            let wide = text.split("  ").map(str::trim).filter(|field| !field.is_empty());
            if wide.clone().count() == self.width() {
                return Ok(wide.map(str::to_owned).collect());
            }
        }
        let ragged = Fault::RaggedRow { fields: fields.len(), columns: self.width() };
        let cells_at = |place: usize| Glance::at(form, &fields[place]).cells;
        // A list does not show where it ends, but a grid does.
        match self.named_place() {
            Some(place) if cells_at(place) <= 1 => {
                self.with_cells_joined(&fields, place).ok_or(ragged)
            }
            Some(place) if form.is_list() && cells_at(place + 1) > 0 => Err(ragged),
            None if form.is_list() => Err(ragged),
            _ => Ok(self.with_moves_joined(fields)),
        }
    }

    /// Gives the fields that are too many to moves in the last column, which were not put in quotes.
    fn with_moves_joined(&self, mut fields: Vec<String>) -> Vec<String> {
        if self.columns.names().last().is_some_and(|name| speaks_of_moves(name)) {
            let moves = fields.split_off(self.width() - 1).join(",");
            fields.push(moves);
        }
        fields
    }

    /// Gives the fields that are too many to the board at `place`, which was not put in quotes, or
    /// shares them between it and its goal.
    fn with_cells_joined(&self, mut fields: &[String], place: usize) -> Option<Vec<String>> {
        let is_goal = |column: &Column| matches!(column.meaning, Meaning::Goal | Meaning::End);
        let goal = self.singles().iter().position(is_goal).filter(|&goal| goal != place);
        let boards = 1 + usize::from(goal.is_some());
        let spare = fields.len() - self.width();
        if !spare.is_multiple_of(boards) {
            return None;
        }
        let mut joined = Vec::new();
        for column in 0..self.width() {
            let is_board = column == place || Some(column) == goal;
            let count = if is_board { 1 + spare / boards } else { 1 };
            joined.push(fields.split_off(..count)?.join(","));
        }
        Some(joined)
    }
}
