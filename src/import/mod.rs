//! Boards and moves as people and other programs write them. All that it knows of a game is the
//! [`Form`](crate::core::form::Form) of its boards and moves, and whether a board is whole.
//!
//! The rule is to account for everything: what could be a board, a goal, a sign or moves is read,
//! or else it is a [`fault`] of its own record. Little more than one board is held at a time.
//!
//! 1. [`lines`] decodes the bytes.
//! 2. [`format`](mod@format) is chosen once, from the start of the input.
//! 3. Tables and JSON become [`records`] of named fields, among which the board is chosen.
//! 4. All other input, and each chosen field, is [`text`]: typed tokens, in a grammar of cells.
//! 5. [`pairs`] gives each start its goal.
//!
//! A replay [`link`] is a board with its moves, wherever a board may stand.
//!
//! Only [`reader`] and [`moves`] are generic over the game.

mod dialect;
mod fault;
mod foreign;
mod format;
mod found;
mod lines;
mod link;
mod moves;
mod names;
mod pairs;
mod reader;
mod records;
mod renaming;
#[cfg(test)]
mod tests;
mod text;

pub use dialect::{Hints, MovesHint};
pub use found::{Id, Solve};
pub use link::{MOST_MOVES, Replay, is_link};
pub use moves::{Step, board_before, read_moves, read_steps};
pub use reader::{Details, Entries, Entry, Reader};
