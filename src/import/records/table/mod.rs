//! Tables. A [`Search`] finds where one starts, with a [`header`] or [`headless`]. From there on,
//! the [`splitter`] alone makes its [`rows`].

mod header;
mod headless;
mod layout;
mod rows;
mod ruler;
mod search;
mod splitter;

pub use layout::Table;
pub use rows::TableRecords;
pub use search::Search;
