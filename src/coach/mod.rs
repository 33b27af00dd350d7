//! The rules of play, and what the solvers' answers mean to a player. It knows no single game,
//! draws nothing, and never keeps its caller waiting for a search.

pub mod advice;
mod fewest;
pub mod modes;
pub mod play;
mod remark;
pub mod results;
pub mod train;
pub mod transcripts;
pub mod unfinished;
pub mod wording;

pub use remark::{Remark, Tone};
