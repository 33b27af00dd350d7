//! The commands.

use std::ffi::OsString;

use clap::error::ErrorKind;
use clap::{Parser, Subcommand};
use clap_complete::Shell;

use super::flags::game_parser;
use super::help::examples;
use super::{
    analyse, check, draw, explain, play, replay, saves, scramble, solve, stats, tables, train,
};
use crate::core::game::Game;
use crate::core::text::escape;

/// Four colourful terminal puzzles, each with an optimal solver
///
/// With no command, a title screen offers the games. In each of them F12 shuffles, Enter lets the
/// solver play, Tab gives a hint and ? shows the rules.
#[derive(Parser)]
#[command(name = "puzzles", version, max_term_width = 100, after_help = examples(&[
    ("puzzles", "choose a game from the title screen"),
    ("puzzles slide --daily", "play today's slider"),
    ("puzzles solve slide 5173/92B4/D6F8/0AEC", "print a shortest solution"),
]))]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub front_end: play::FrontEnd,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Play(play::Command),
    /// Learn to solve a game by hand, stage by stage
    #[command(after_help = examples(&[("puzzles learn slide", "from one card to a whole board")]))]
    Learn {
        /// The game [default: the one that you played last]
        #[arg(value_parser = game_parser(Game::ALL))]
        game: Option<Game>,
    },
    /// Climb a game's ladder: fixed boards from easy to hard, each worth three stars
    #[command(after_help = examples(&[("puzzles ladder rotate", "from two turns to twenty-two")]))]
    Ladder {
        /// The game [default: the one that you played last]
        #[arg(value_parser = game_parser(Game::ALL))]
        game: Option<Game>,
    },
    Train(train::Args),
    Solve(solve::Args),
    Explain(explain::Args),
    Scramble(scramble::Args),
    Check(check::Args),
    #[command(alias = "analyze")]
    Analyse(analyse::Args),
    Draw(draw::Args),
    Saves(saves::Args),
    Stats(stats::Args),
    Replay(replay::Args),
    Tables(tables::Args),
    /// Print a script that completes these commands in a shell
    #[command(after_help = examples(&[
        ("puzzles completions bash", "save this as ~/.local/share/bash-completion/completions/puzzles"),
        ("puzzles completions fish", "save this as ~/.config/fish/completions/puzzles.fish"),
    ]))]
    Completions {
        /// The shell to write the script for
        shell: Shell,
    },
    /// Print the manual page
    #[command(after_help = examples(&[("puzzles man", "pipe this into `man -l -` to read it")]))]
    Man,
}

impl Cli {
    /// clap takes a board of one word that starts with a minus. But it cannot take such a word in
    /// a list without also taking the flags after it, so a line that it refuses gets a second try.
    pub fn parse_with_boards(mut arguments: Vec<OsString>) -> Result<Self, clap::Error> {
        let mut parsed = Self::try_parse_from(&arguments);
        if parsed.as_ref().is_err_and(|error| error.kind() == ErrorKind::UnknownArgument) {
            arguments = arguments.into_iter().map(shield_cells).collect();
            parsed = Self::try_parse_from(&arguments);
        }
        parsed.map_err(|error| Self::fit_to_print(&error, &arguments))
    }

    /// clap quotes arguments as they are. So the error that is shown is that of the same command
    /// line with its control characters spelled out.
    fn fit_to_print(error: &clap::Error, arguments: &[OsString]) -> clap::Error {
        let escaped = arguments.iter().map(|argument| escape(&argument.to_string_lossy()));
        match Self::try_parse_from(escaped) {
            Err(harmless) if harmless.kind() == error.kind() => harmless,
            _ => clap::Error::new(error.kind()),
        }
    }
}

/// A leading space keeps cells from being taken for a flag, and the reader ignores it.
fn shield_cells(argument: OsString) -> OsString {
    match argument.to_str() {
        Some(text) if is_cells_after_minus(text) => format!(" {text}").into(),
        _ => argument,
    }
}

/// Whether a text starts with one minus, but is too long for a flag or has separators.
fn is_cells_after_minus(text: &str) -> bool {
    let Some(rest) = text.strip_prefix('-') else {
        return false;
    };
    !rest.starts_with('-') && (rest.len() >= 9 || rest.contains([' ', ',', ';', '/', '\t', '\n']))
}
