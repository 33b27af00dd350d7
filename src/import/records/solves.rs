//! Chooses the column of the moves, for a reader that wants solves and not only boards.

use super::claim::Sample;
use super::columns::{Column, Columns};
use super::content::{is_empty, whole_number};
use crate::import::dialect::MovesHint;
use crate::import::fault::Fault;
use crate::import::link;
use crate::import::names::{Meaning, speaks_of_moves};
use crate::import::text::is_moves;

/// The index of the column of the moves, beside the board's column `start`. It is None if moves
/// are not wanted, or if the boards are links, which bring their own.
pub fn moves_column(
    hint: &MovesHint,
    columns: &Columns,
    start: usize,
    samples: &[Sample],
) -> Result<Option<usize>, Fault> {
    match hint {
        MovesHint::Unwanted => Ok(None),
        MovesHint::Column(name) => match columns.find(name) {
            Some(index) => Ok(Some(index)),
            None => Err(Fault::NoColumn(name.clone())),
        },
        MovesHint::Anywhere => Search { columns, start, samples }.choose(),
    }
}

struct Search<'a> {
    columns: &'a Columns,
    start: usize,
    samples: &'a [Sample<'a>],
}

impl Search<'_> {
    /// The first of these that fits any column decides: a name of moves, a link, letters that can
    /// only be moves, and being all that follows the board. A count yields to all but the last.
    fn choose(&self) -> Result<Option<usize>, Fault> {
        let form = self.samples[0].dialect.form;
        let has_link = |column: &Column| self.has(column, |text| link::find(text).is_some());
        let is_count = |column: &Column| !self.has(column, |text| whole_number(text).is_none());
        let is_named = |column: &Column| speaks_of_moves(&column.name);
        let is_open = |column: &Column| column.meaning == Meaning::Unknown;
        let own = &self.columns.all()[self.start];
        let follows_board = |column: &Column| column.places.first() > own.places.last();

        let mut fitting = self.others(|column| is_named(column) && !is_count(column));
        if fitting.is_empty() && has_link(own) {
            return Ok(None);
        }
        let weaker: [&dyn Fn(&Column) -> bool; 5] = [
            &has_link,
            &|column| is_open(column) && self.has(column, |text| is_moves(form, text)),
            &is_named,
            &|column| !self.columns.has_names() && follows_board(column) && !is_count(column),
            &|column| !self.columns.has_names() && follows_board(column),
        ];
        for fits in weaker {
            if fitting.is_empty() {
                fitting = self.others(fits);
            }
        }
        match fitting[..] {
            [] => Err(Fault::NoMovesField),
            [index] => Ok(Some(index)),
            _ => {
                let names = fitting.iter().map(|&index| self.columns.all()[index].name.clone());
                Err(Fault::SeveralSolves(names.collect()))
            }
        }
    }

    /// The single fields besides the board's that fit.
    fn others(&self, fits: impl Fn(&Column) -> bool) -> Vec<usize> {
        let own = &self.columns.all()[self.start];
        let mut indices = Vec::new();
        for (index, column) in self.columns.all().iter().enumerate() {
            if !column.is_run() && !column.overlaps(own) && fits(column) {
                indices.push(index);
            }
        }
        indices
    }

    /// Whether any sample has a text in `column` that fits.
    fn has(&self, column: &Column, fits: impl Fn(&str) -> bool) -> bool {
        let mut texts = self.samples.iter().map(|sample| column.text(sample.values));
        texts.any(|text| !is_empty(&text) && fits(&text))
    }
}
