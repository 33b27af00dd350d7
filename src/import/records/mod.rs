//! Tables and JSON. A [`table`] and [`json`] each give [`record`]s, whose names make [`columns`].
//! For both, the [`choice`] among those is made once, by their names and then by their
//! [`content`], and [`boards`] reads each record by that choice.

mod boards;
mod choice;
mod claim;
mod columns;
mod content;
mod json;
mod record;
mod solves;
mod table;

pub use boards::RecordBoards;
pub use json::{JsonRecords, opens_json};
pub use table::{Search, Table, TableRecords};
