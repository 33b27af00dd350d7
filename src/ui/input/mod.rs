//! What the player does, and what that means.

mod command;
mod event;
mod key;

pub use command::{Bindings, Command, Group};
pub use event::{Action, Event, Input, Mouse};
pub use key::Key;
