//! The command line: one file for each command, and the way from an outcome to an exit code.

mod analyse;
mod answer;
mod args;
mod batch;
mod check;
mod draw;
mod explain;
mod findings;
mod flags;
mod help;
mod manual;
mod meter;
mod outcome;
mod output;
mod play;
mod printer;
mod replay;
mod saves;
mod scramble;
mod shell_line;
mod shortest;
mod solve;
mod solves_csv;
mod source;
mod stats;
mod stop;
mod submissions;
mod tables;
mod train;

use std::ffi::OsString;
use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use crate::core::game::with_board_type;
use crate::ui::{Options, Route};
use args::{Cli, Command};
use outcome::{Outcome, complain};
use output::Output;

/// Runs the `puzzles` program. It is public only for that binary's sake.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    // SAFETY: this installs no handler. A write past `ulimit -f` then fails like any other.
    unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
    let out = &mut Output::new();
    let ran = match Cli::parse_with_boards(arguments.into_iter().collect()) {
        Ok(cli) => dispatch(cli, out),
        Err(usage) => show_usage(&usage),
    };
    let flushed = ran.and_then(|outcome| {
        out.flush()?;
        Ok(outcome)
    });
    match flushed {
        Ok(outcome) => outcome.into(),
        Err(error) => {
            complain(format_args!("{error:#}"));
            Outcome::BadInput.into()
        }
    }
}

/// The help, the version, or what is wrong with the command line.
fn show_usage(usage: &clap::Error) -> anyhow::Result<Outcome> {
    let printed = usage.print();
    if usage.use_stderr() {
        return Ok(Outcome::BadInput);
    }
    match printed {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(Outcome::Success),
    }
}

fn dispatch(cli: Cli, out: &mut Output) -> anyhow::Result<Outcome> {
    let Some(command) = cli.command else { return play::title(&cli.front_end) };
    match command {
        Command::Play(command) => play::run(&command, &cli.front_end),
        Command::Learn { game } => play::show(Route::Lessons(game), Options::default()),
        Command::Ladder { game } => play::show(Route::Ladder(game), Options::default()),
        Command::Train(args) => train::run(&args, &cli.front_end),
        Command::Draw(args) => draw::run(&args),
        Command::Saves(args) => saves::run(&args, out),
        Command::Stats(args) => stats::run(&args, out),
        Command::Replay(args) => replay::run(&args),
        Command::Solve(args) => with_board_type!(args.source.game, P => solve::run::<P>(args, out)),
        Command::Explain(args) => {
            with_board_type!(args.source.game, P => explain::run::<P>(args, out))
        }
        Command::Scramble(args) => with_board_type!(args.game, P => scramble::run::<P>(&args, out)),
        Command::Check(args) => {
            with_board_type!(args.solves.game, P => check::run::<P>(&args, out))
        }
        Command::Analyse(args) => {
            with_board_type!(args.solves.game, P => analyse::run::<P>(&args, out))
        }
        Command::Tables(args) => tables::run(args.action, out),
        Command::Completions { shell } => manual::completions(shell, out),
        Command::Man => manual::man_page(out),
    }
}
