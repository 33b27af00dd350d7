//! The command line: one file for each command, and the way from an outcome to an exit code.

mod answer;
mod args;
mod batch;
mod check;
mod input;
mod manual;
mod meter;
mod notation;
mod play;
mod replay;
mod scramble;
mod solve;
mod stats;
mod tables;

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

use crate::core::game::{Game, with_board_type};
use args::{Cli, Command};

/// The exit codes. Of several outcomes, the last in this order counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Success = 0,
    /// The question was understood, and the answer is no.
    Negative = 1,
    BadInput = 2,
}

/// Runs the `puzzles` program. It is public only for that binary's sake.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let cli = Cli::parse_from(arguments.into_iter().map(args::shield_board));
    let outcome = dispatch(cli.command).unwrap_or_else(|error| {
        if error
            .downcast_ref::<io::Error>()
            .is_some_and(|it| it.kind() == io::ErrorKind::BrokenPipe)
        {
            return Outcome::Success;
        }
        complain(format_args!("{error:#}"));
        Outcome::BadInput
    });
    ExitCode::from(outcome as u8)
}

fn dispatch(command: Option<Command>) -> anyhow::Result<Outcome> {
    let Some(command) = command else { return play::title() };
    match command {
        Command::Slide(args) => play::slide(&args),
        Command::Rotate(args) => play::game(Game::Rotate, &args),
        Command::Reverse(args) => play::game(Game::Reverse, &args),
        Command::Beads(args) => play::beads(&args),
        Command::Ring(args) => play::bead_game(Game::Ring, &args),
        Command::Tile(args) => play::bead_game(Game::Tile, &args),
        Command::Disc(args) => play::bead_game(Game::Disc, &args),
        Command::Stats(args) => stats::run(&args),
        Command::Replay(args) => replay::run(&args),
        Command::Solve(args) => with_board_type!(args.game, P => solve::run::<P>(args)),
        Command::Scramble(args) => with_board_type!(args.game, P => scramble::run::<P>(&args)),
        Command::Check(args) => with_board_type!(args.game, P => check::run::<P>(&args)),
        Command::Tables(args) => tables::run(args.action),
        Command::Completions { shell } => manual::completions(shell),
        Command::Man => manual::man_page(),
    }
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "puzzles: {message}");
}
