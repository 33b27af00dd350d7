//! The `puzzles` program.

use std::process::ExitCode;

fn main() -> ExitCode {
    term_puzzles::run(std::env::args_os())
}
