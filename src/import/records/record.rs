//! What tables and JSON have in common.

use std::sync::Arc;

use super::columns::Columns;
use crate::core::grid::Shape;
use crate::import::fault::Fault;
use crate::import::found::{Format, Id, Note};

/// One row of a table, or one object of JSON.
pub struct Record {
    pub line: usize,
    pub columns: Arc<Columns>,
    /// The text of each field. Those at the end may be missing.
    pub values: Vec<String>,
    /// The index of the column that `--column` names.
    pub wanted: Option<usize>,
    pub remarks: Remarks,
}

/// What is said about a record, in it or around it.
#[derive(Clone, Default)]
pub struct Remarks {
    pub id: Option<Id>,
    /// The shape of a board that is written flat.
    pub shape: Option<Shape>,
    /// The text of the goal, unless the record has its own.
    pub goal: Option<Arc<str>>,
    /// The stated length, unless the record has its own.
    pub length: Option<u32>,
    pub note: Option<Note>,
}

impl Record {
    /// A record that is only a board.
    pub fn lone(line: usize, text: String, remarks: Remarks) -> Self {
        Self { line, columns: Columns::lone(), values: vec![text], wanted: None, remarks }
    }
}

/// What stands in the place of a record that cannot be made out.
pub struct BadRecord {
    pub line: usize,
    pub fault: Fault,
}

/// The records of an input.
pub trait Records: Iterator<Item = Result<Record, BadRecord>> + Send {
    fn format(&self) -> Format;

    /// Whether asking for the next record is sure not to wait for a writer.
    fn is_ready(&self) -> bool;
}
