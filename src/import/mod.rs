//! Boards and moves as people and other programs write them. All that it knows of a game is the
//! [`Form`](crate::core::form::Form) of its boards and moves, and whether a board is whole.
//!
//! Every line is a board, or is a comment, a title, a header or a count, or is reported with its
//! number. Little more than one board is held at a time.
//! 1. [`lines`] decodes the bytes.
//! 2. Each line goes to the first of the [`formats`] whose sign it has, or to the [`grammar`].
//! 3. [`stream`] gathers rows into boards by looking [`ahead`], and sets [`titles`] aside.
//! 4. [`layout`] shapes each board, and [`pieces`] reads its words.
//! 5. [`pairs`] gives each start its goal.

mod ahead;
mod formats;
mod game_id;
mod grammar;
mod item;
mod json;
mod layout;
mod lines;
mod moves;
mod pairs;
mod pieces;
mod reader;
mod stream;
mod table;
#[cfg(test)]
mod tests;
mod titles;

pub use item::Hints;
pub use moves::read_moves;
pub use reader::{Entry, Reader};
