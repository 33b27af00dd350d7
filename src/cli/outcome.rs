//! How a command ends.

use std::fmt::Display;
use std::io::{self, Write};

/// The exit codes. Of several outcomes, the last in this order counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Success = 0,
    /// The question was understood, and the answer is no.
    Negative = 1,
    BadInput = 2,
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
pub fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "puzzles: {message}");
}
