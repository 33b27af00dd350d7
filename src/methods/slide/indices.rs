//! The places in the slider's course of the lessons that a stage can name.

pub const ONE_CARD: usize = 0;
pub const ROW_END: usize = 1;
pub const COLUMN: usize = 2;
pub const ENDING: usize = 3;
pub const FRINGE: usize = 7;
