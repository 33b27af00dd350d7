//! The screens from which a game is chosen.

mod family;
mod footer;
mod title;
mod title_items;
mod title_layout;
mod today;

pub use family::FamilyMenu;
pub use title::Title;
pub use today::Today;
