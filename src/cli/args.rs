//! The commands, and the options that several of them share.

use std::ffi::OsString;
use std::str::FromStr;

use anyhow::anyhow;
use clap::builder::PossibleValue;
use clap::{Parser, Subcommand, ValueEnum};
use clap_complete::Shell;

use super::{check, play, replay, scramble, solve, stats, tables};
use crate::core::game::Game;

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
}

#[derive(Subcommand)]
pub enum Command {
    /// Play the 15-slider, or a slider of another size
    #[command(after_help = examples(&[
        ("puzzles slide", "the classic game; F12 shuffles"),
        ("puzzles slide --size 3x3 --par 12", "eight cards, exactly 12 moves from their goal"),
        ("puzzles slide --board 5173/92B4/D6F8/0AEC", "a board from somewhere else"),
    ]))]
    Slide(play::SlideArgs),
    /// Play Rotate: put 16 letters in order by turning four at a time
    #[command(after_help = examples(&[
        ("puzzles rotate", "a random board"),
        ("puzzles rotate --par 4", "boards that four turns solve"),
    ]))]
    Rotate(play::Args),
    /// Play Reverse: sort a list by reversing its front
    #[command(after_help = examples(&[
        ("puzzles reverse --daily", "today's list of ten numbers"),
        ("puzzles reverse --size 20", "a longer list; 3 to 40 numbers fit the screen"),
    ]))]
    Reverse(play::Args),
    /// Play Glass Beads: the ring, tile and disc games
    #[command(after_help = examples(&[
        ("puzzles beads", "bouncing beads; r, t and b lead to the games"),
        ("puzzles beads ring --size 5x3 --calm", "five colours of three beads, without free will"),
    ]))]
    Beads(play::BeadsArgs),
    /// The same as `beads ring`
    #[command(hide = true)]
    Ring(play::BeadOptions),
    /// The same as `beads tile`
    #[command(hide = true)]
    Tile(play::BeadOptions),
    /// The same as `beads disc`
    #[command(hide = true)]
    Disc(play::BeadOptions),
    Solve(solve::Args),
    Scramble(scramble::Args),
    Check(check::Args),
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

impl ValueEnum for Game {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

/// The end of a command's help: pairs of a command line and what it does.
pub fn examples(examples: &[(&str, &str)]) -> String {
    let lines = examples.iter().map(|(command, effect)| format!("\n  {command}\n      {effect}"));
    lines.fold("Examples:".to_owned(), |text, line| text + &line)
}

/// What `--size` means depends on the game, so it is read once that is known.
pub fn parse_size<S: FromStr<Err = String>>(text: Option<&str>) -> anyhow::Result<Option<S>> {
    text.map(str::parse).transpose().map_err(|cause| anyhow!("--size: {cause}"))
}

/// A board may start with a minus sign, or with `-` for its hole. A leading space keeps it from
/// being taken for an option, and the reader ignores that.
pub fn shield_board(argument: OsString) -> OsString {
    let is_board = |text: &&str| {
        let after_dash = text.strip_prefix('-').filter(|rest| !rest.starts_with('-'));
        after_dash
            .is_some_and(|rest| rest.len() >= 9 || rest.contains([' ', ',', ';', '/', '\t', '\n']))
    };
    argument.to_str().filter(is_board).map(|text| format!(" {text}").into()).unwrap_or(argument)
}
