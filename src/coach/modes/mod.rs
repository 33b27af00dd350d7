//! What a round can count for besides its record, and what the player gets for it.

mod after_win;
pub mod daily;
pub mod ladder;
pub mod lesson;
mod level;
mod purpose;

pub use after_win::AfterWin;
pub use purpose::Purpose;
