//! The boards of a table or of JSON, record by record.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::sync::Arc;

use super::choice::Choice;
use super::claim::{SAMPLE_SIZE, Sample};
use super::columns::Columns;
use super::content::{boards_in, is_empty, lacks_leading_zero, spaced};
use super::record::{BadRecord, Record, Records};
use crate::core::form::Form;
use crate::import::dialect::{Dialect, MovesHint};
use crate::import::fault::Fault;
use crate::import::found::{Arrangement, Format, Found, Item, Origin, Solve};
use crate::import::link;
use crate::import::text::read_goal;

pub struct RecordBoards<'a> {
    dialect: Dialect,
    moves: MovesHint,
    /// The rest of the input, until it has ended or has been refused as a whole.
    records: Option<Box<dyn Records + 'a>>,
    format: Format,
    /// The records that have been looked at, and not yet read.
    ahead: VecDeque<Result<Record, BadRecord>>,
    /// The columns of the last record, and the choice among them, if that is settled.
    settled: Option<(Arc<Columns>, Choice)>,
    has_begun: bool,
}

impl<'a> RecordBoards<'a> {
    pub fn new(dialect: Dialect, moves: MovesHint, records: Box<dyn Records + 'a>) -> Self {
        Self {
            dialect,
            moves,
            format: records.format(),
            records: Some(records),
            ahead: VecDeque::new(),
            settled: None,
            has_begun: false,
        }
    }

    fn choose_and_read(&mut self, record: Record) -> Item {
        let choice = match self.settled.take() {
            Some((columns, choice)) if Arc::ptr_eq(&columns, &record.columns) => Ok(choice),
            _ => self.choose(&record),
        };
        match choice {
            Ok(choice) => {
                let item = self.read(&record, &choice);
                self.settled = choice.is_settled.then_some((record.columns, choice));
                item
            }
            Err(fault) => {
                // Under a header, this would be said of every row.
                let has_header = self.format == Format::Table && record.columns.has_names();
                let is_of_columns = matches!(
                    fault,
                    Fault::SeveralColumns(_)
                        | Fault::SeveralSolves(_)
                        | Fault::NoMovesField
                        | Fault::NoColumn(_)
                );
                if has_header && !self.has_begun && is_of_columns {
                    self.records = None;
                    self.ahead.clear();
                }
                Item::Complete(Found {
                    id: record.remarks.id,
                    ..Found::new(record.line, Err(fault))
                })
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
        Choice::new(&first.columns, first.wanted, &self.moves, &samples)
    }

    fn read(&self, record: &Record, choice: &Choice) -> Item {
        let Record { line, columns, values, remarks, .. } = record;
        let sample = sample_of(&self.dialect, record);
        let column = &columns.all()[choice.start];
        let mut found = board_of_field(&column.dialect(&sample.dialect), &column.text(values));
        let is_id_the_board = columns.id_place().is_some_and(|id| column.places.contains(&id));
        found.line = *line;
        found.id = if is_id_the_board { None } else { remarks.id.clone() };
        found.length = choice.length(columns, values).or(remarks.length).or(found.length);
        found.note = remarks.note.or(found.note);
        found.origin = Origin { format: self.format, column: column.name.clone() };
        if let Some(index) = choice.moves {
            add_solve(&self.dialect, &mut found, columns.all()[index].text(values));
        }

        let start = found.board.as_ref().ok();
        let goal = match choice.goal(columns, &sample, start) {
            Ok(Some(column)) => Some(column.text(values)),
            Ok(None) => remarks.goal.as_deref().map(Cow::Borrowed),
            Err(fault) => return Item::Complete(Found { board: Err(fault), ..found }),
        };
        let Some(goal) = goal else {
            return Item::Board { found, role: choice.role(columns, values) };
        };
        // A goal that is written flat has the shape of its start.
        let dialect = sample.dialect.in_field().with_flat_shape(start.and_then(Arrangement::shape));
        found.set_goal(read_goal(&dialect, &spaced(dialect.form, &goal)));
        Item::Complete(found)
    }
}

fn sample_of<'r>(dialect: &Dialect, record: &'r Record) -> Sample<'r> {
    Sample::new(&dialect.with_flat_shape(record.remarks.shape), &record.columns, &record.values)
}

/// Gives a board the moves in a field. A link that cannot be read makes the record faulty.
fn add_solve(dialect: &Dialect, found: &mut Found, text: Cow<str>) {
    if link::find(&text).is_none() {
        found.solve = Some(Solve::Written(text.into_owned()));
        return;
    }
    let of_link = board_of_field(dialect, &text);
    found.solve = of_link.solve;
    if found.board.is_ok() && of_link.board.is_err() {
        found.board = of_link.board;
    }
}

/// The one board in the chosen field, good or bad. Its line is left to the caller.
fn board_of_field(dialect: &Dialect, text: &str) -> Found {
    let mut boards = boards_in(dialect, text);
    let fault = match boards.iter().find_map(|found| found.board.as_ref().err()) {
        _ if is_empty(text) => Fault::EmptyField,
        Some(_) if dialect.form == Form::Cards && lacks_leading_zero(text) => {
            Fault::LostZero(text.to_owned())
        }
        Some(fault) => fault.clone(),
        None if boards.len() == 1 => return boards.remove(0),
        None => Fault::NotOneBoard(text.to_owned()),
    };
    Found::new(0, Err(fault))
}

impl Iterator for RecordBoards<'_> {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        let next = match self.ahead.pop_front() {
            Some(record) => record,
            None => self.records.as_mut()?.next()?,
        };
        let item = match next {
            Ok(record) => self.choose_and_read(record),
            Err(BadRecord { line, fault }) => Item::fault(line, fault),
        };
        self.has_begun = true;
        Some(item)
    }
}
