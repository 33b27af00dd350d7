//! Boards and moves as people and other programs write them. All that it knows of a game is the
//! [`Form`](crate::core::form::Form) of its boards and moves.
//!
//! It never holds more than about one board, and works in these steps:
//! 1. [`decode`] turns bytes into lines.
//! 2. [`mod@line`] takes the decoration off a line, and [`row`] finds the cells in what is left.
//! 3. [`stream`] sets the [`header`]s and [`titles`] aside, and has [`extent`] look [`ahead`] for
//!    the rows that belong together.
//! 4. [`sheet`] lays those out as a rectangle, and [`pieces`] reads its cells.
//!
//! A list has no rectangle, and goes from [`mod@line`] to [`list`].

mod ahead;
mod cell;
mod decode;
mod entry;
mod extent;
mod header;
mod line;
mod list;
mod moves;
mod pieces;
mod reader;
mod row;
mod sheet;
mod stream;
#[cfg(test)]
mod tests;
mod titles;

pub use decode::lines;
pub use entry::Entry;
pub use moves::read_moves;
pub use reader::Reader;
