//! What finished games add up to.

pub mod averages;
pub mod columns;
pub mod costs;
mod ranking;
mod scoreboard;
pub mod stats;
pub mod tables;
pub mod verdict;

pub use ranking::{Category, RecordOutcome, Standing};
pub use scoreboard::{Figure, Scoreboard, Solve};
