//! How a command ends.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

/// The exit codes. Of several outcomes, the last in this order counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Success = 0,
    /// The question was understood, and the answer is no.
    Negative = 1,
    BadInput = 2,
}

impl From<Outcome> for ExitCode {
    fn from(outcome: Outcome) -> Self {
        Self::from(outcome as u8)
    }
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
pub fn complain(message: impl Display) {
    // Standard error has no buffer, so the line is put together first and then written whole.
    let line = format!("puzzles: {message}\n");
    let _ = io::stderr().write_all(line.as_bytes());
}
