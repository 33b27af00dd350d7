//! What a round can count for besides its record, and what the player gets for it.

mod after_win;
pub mod daily;
pub mod exam;
pub mod ladder;
pub mod lesson;
mod level;
mod purpose;
mod share;

pub use after_win::{AfterWin, Next};
pub use purpose::Purpose;
