//! `puzzles check`

use std::io::Write;

use super::answer::Style;
use super::batch::Batch;
use super::help::examples;
use super::outcome::Outcome;
use super::output::Output;
use super::printer::{Reply, Unwatched, print_all};
use super::submissions::{Given, Submissions, Verdict};
use crate::core::puzzle::Puzzle;
use crate::import::Entry;

/// Say whether some moves solve a board, or grade a file of answers
///
/// The exit code is 0 if they do, 1 if they do not, and 2 if the board or the moves cannot be read.
/// A file gets a line for each solve, and in it moves that cannot be read are only a wrong answer.
#[derive(clap::Args)]
#[command(after_help = examples(&[
    ("puzzles check slide '1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15' LL", "two cards move left"),
    ("puzzles check slide '1 2 3/4 5 6/0 7 8' R2 --moves hole", "the hole moves right twice"),
    ("puzzles check slide '1 2 3/4 5 6/0 7 8' 7 8", "the cards 7 and 8 move"),
    ("puzzles check reverse '1 2 3 4 5 10 9 8 7 6' '10 5 10'", "three reversals"),
    ("puzzles scramble reverse --count 3 | puzzles solve reverse --json | puzzles check reverse", "a stream of answers"),
]))]
pub struct Args {
    #[command(flatten)]
    pub solves: Submissions,
    /// Print one JSON object for each solve
    #[arg(long)]
    json: bool,
}

pub fn run<P: Puzzle>(args: &Args, out: &mut Output) -> anyhow::Result<Outcome> {
    let style = Style::of_flag(args.json);
    match args.solves.read::<P>()? {
        Given::One(entry) => {
            let (verdict, _) = Verdict::of(&entry);
            match style {
                Style::Json => writeln!(out, "{}", json(&verdict))?,
                Style::Plain => writeln!(out, "{}", verdict.in_words())?,
            }
            Ok(verdict.outcome)
        }
        Given::Many(entries) => {
            let prefix = entries.prefix.clone();
            // Reading is most of the work, and only one thread can do that.
            let batch = Batch::start(entries, 1, move |entry| Some(reply(&entry, style)))?;
            print_all(batch, &Unwatched, &prefix, out)
        }
    }
}

fn reply<P: Puzzle>(entry: &Entry<P>, style: Style) -> Reply {
    let (verdict, _) = Verdict::of(entry);
    let text = match style {
        Style::Json => json(&verdict),
        Style::Plain => format!("{}\t{}", verdict.name(), verdict.in_words()),
    };
    Reply { text, outcome: verdict.outcome, complaints: verdict.complaints(&entry.details) }
}

fn json(verdict: &Verdict) -> String {
    serde_json::to_string(verdict).expect("a verdict is plain data")
}
