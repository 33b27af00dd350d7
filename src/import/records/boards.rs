//! The boards of a table or of JSON, record by record.

use std::collections::VecDeque;
use std::sync::Arc;

use super::choice::Choice;
use super::claim::{SAMPLE_SIZE, Sample};
use super::columns::Columns;
use super::content::{boards_in, is_empty, lacks_leading_zero, spaced};
use super::record::{BadRecord, Record, Records};
use crate::core::form::Form;
use crate::import::dialect::Dialect;
use crate::import::fault::Fault;
use crate::import::found::{Arrangement, Format, Found, Item, Origin};
use crate::import::text::read_goal;

pub struct RecordBoards<'a> {
    dialect: Dialect,
    /// The rest of the input, until it has ended or has been refused as a whole.
    records: Option<Box<dyn Records + 'a>>,
    format: Format,
    /// The records that have been looked at, and not yet read.
    ahead: VecDeque<Result<Record, BadRecord>>,
    /// The columns of the last record, and the choice among them, if that is settled.
    settled: Option<(Arc<Columns>, Choice)>,
    has_begun: bool,
    ready: VecDeque<Item>,
}

impl<'a> RecordBoards<'a> {
    pub fn new(dialect: Dialect, records: Box<dyn Records + 'a>) -> Self {
        Self {
            dialect,
            format: records.format(),
            records: Some(records),
            ahead: VecDeque::new(),
            settled: None,
            has_begun: false,
            ready: VecDeque::new(),
        }
    }

    /// Reads the next record. Returns `None` at the end.
    fn advance(&mut self) -> Option<()> {
        let next = match self.ahead.pop_front() {
            Some(record) => record,
            None => self.records.as_mut()?.next()?,
        };
        match next {
            Ok(record) => self.choose_and_read(record),
            Err(BadRecord { line, fault }) => self.ready.push_back(Item::fault(line, fault)),
        }
        self.has_begun = true;
        Some(())
    }

    fn choose_and_read(&mut self, record: Record) {
        let choice = match self.settled.take() {
            Some((columns, choice)) if Arc::ptr_eq(&columns, &record.columns) => Ok(choice),
            _ => self.choose(&record),
        };
        match choice {
            Ok(choice) => {
                self.read(&record, &choice);
                self.settled = choice.is_settled.then_some((record.columns, choice));
            }
            Err(fault) => {
                // Under a header, this would be said of every row.
                let has_header = self.format == Format::Table && record.columns.has_names();
                if has_header && !self.has_begun && matches!(fault, Fault::SeveralColumns(_)) {
                    self.records = None;
                    self.ahead.clear();
                }
                self.ready.push_back(Item::fault(record.line, fault));
            }
        }
    }

    /// The choice for `first`, and for the records after it that have the same columns.
    fn choose(&mut self, first: &Record) -> Result<Choice, Fault> {
        while self.ahead.len() + 1 < SAMPLE_SIZE
            && let Some(records) = self.records.as_mut().filter(|records| records.is_ready())
            && let Some(record) = records.next()
        {
            self.ahead.push_back(record);
        }
        let is_alike = |record: &&Record| Arc::ptr_eq(&record.columns, &first.columns);
        let alike = self.ahead.iter().flatten().take_while(is_alike);
        let mut samples = Vec::new();
        for record in std::iter::once(first).chain(alike) {
            samples.push(sample_of(&self.dialect, record));
        }
        Choice::new(&first.columns, first.wanted, &samples)
    }

    fn read(&mut self, record: &Record, choice: &Choice) {
        let Record { line, columns, values, remarks, .. } = record;
        let sample = sample_of(&self.dialect, record);
        let column = &columns.all()[choice.start];
        let boards = boards_of_field(&column.dialect(&sample.dialect), *line, &column.text(values));
        let start = boards[0].board.as_ref().ok();

        // A goal that is written flat has the shape of its start.
        let of_goal = sample.dialect.in_field().with_flat_shape(start.and_then(Arrangement::shape));
        let read = |text: &str| read_goal(&of_goal, &spaced(of_goal.form, text));
        let goal = match choice.goal(columns, &sample, start) {
            Ok(Some(column)) => Some(read(&column.text(values))),
            Ok(None) => remarks.goal.as_deref().map(read),
            Err(fault) => return self.ready.push_back(Item::fault(*line, fault)),
        };
        let is_id_the_board = columns.id_place().is_some_and(|id| column.places.contains(&id));

        for mut found in boards {
            found.line = *line;
            found.id = if is_id_the_board { None } else { remarks.id.clone() };
            found.length = choice.length(columns, values).or(remarks.length).or(found.length);
            found.note = remarks.note.or(found.note);
            found.origin = Origin { format: self.format, column: column.name.clone() };
            if let Some(goal) = &goal {
                found.set_goal(goal.clone());
                self.ready.push_back(Item::Complete(found));
            } else {
                self.ready.push_back(Item::unlabelled(found));
            }
        }
    }
}

fn sample_of<'r>(dialect: &Dialect, record: &'r Record) -> Sample<'r> {
    Sample::new(&dialect.with_flat_shape(record.remarks.shape), &record.columns, &record.values)
}

/// The boards in the chosen field, of which there is at least one. If any is faulty, the field is
/// one fault.
fn boards_of_field(dialect: &Dialect, line: usize, text: &str) -> Vec<Found> {
    let boards = boards_in(dialect, text);
    let fault = match boards.iter().find_map(|found| found.board.as_ref().err()) {
        _ if is_empty(text) => Fault::EmptyField,
        Some(_) if dialect.form == Form::Cards && lacks_leading_zero(text) => {
            Fault::LostZero(text.to_owned())
        }
        Some(fault) => fault.clone(),
        None if boards.is_empty() => Fault::NotABoard(text.to_owned()),
        None => return boards,
    };
    vec![Found::new(line, Err(fault))]
}

impl Iterator for RecordBoards<'_> {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        while self.ready.is_empty() {
            self.advance()?;
        }
        self.ready.pop_front()
    }
}
