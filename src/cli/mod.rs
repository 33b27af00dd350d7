//! The command line: one file for each command, and the way from an outcome to an exit code.

mod answer;
mod args;
mod batch;
mod check;
mod explain;
mod flags;
mod help;
mod manual;
mod meter;
mod outcome;
mod play;
mod printer;
mod replay;
mod saves;
mod scramble;
mod solve;
mod source;
mod stats;
mod tables;

use std::ffi::OsString;
use std::io;
use std::process::ExitCode;

use crate::core::game::with_board_type;
use crate::ui::{Options, Route};
use args::{Cli, Command};
use outcome::{Outcome, complain};

/// Runs the `puzzles` program. It is public only for that binary's sake.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let cli = Cli::parse_with_boards(arguments.into_iter().collect());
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
        Command::Play(command) => play::run(&command),
        Command::Learn { game } => play::show(Route::Lessons(game), Options::default()),
        Command::Ladder { game } => play::show(Route::Ladder(game), Options::default()),
        Command::Saves(args) => saves::run(&args),
        Command::Stats(args) => stats::run(&args),
        Command::Replay(args) => replay::run(&args),
        Command::Solve(args) => with_board_type!(args.source.game, P => solve::run::<P>(args)),
        Command::Explain(args) => with_board_type!(args.source.game, P => explain::run::<P>(args)),
        Command::Scramble(args) => with_board_type!(args.game, P => scramble::run::<P>(&args)),
        Command::Check(args) => with_board_type!(args.game, P => check::run::<P>(&args)),
        Command::Tables(args) => tables::run(args.action),
        Command::Completions { shell } => manual::completions(shell),
        Command::Man => manual::man_page(),
    }
}
