//! One interface to every game. A game's author writes `Puzzle`, `Solvable`, `Method` and
//! [`Described`] for a board type. That type is erased here, once, so that all above is compiled
//! once and can mix games.

mod adapter;
mod aim;
pub mod analysis;
mod catalogue;
mod grading;
mod interface;
mod listing;
mod moves;
mod session;
mod solves;
pub mod splits;
mod words;

pub use adapter::{BadEntry, read_board, read_rules};
pub use aim::Aim;
pub use catalogue::{MenuEntry, command_for};
pub use grading::{Grade, grade};
pub use interface::{AnyBoard, AnyRules, Distance, LessonText, Stage};
pub use listing::Family;
pub use moves::{MoveId, Packed};
pub use session::{Played, Session};
pub use solves::{link_of, read_link, read_solution, session_of};
pub use words::Described;

pub use crate::methods::{BoardFor, Fewest, Wording};
