//! `puzzles check`

use std::io::Write;

use anyhow::Context;

use super::answer::Style;
use super::help::examples;
use super::outcome::{Outcome, complain};
use super::output::Output;
use super::source::Boards;
use super::submissions::{Given, Submissions, Verdict};
use crate::core::puzzle::Puzzle;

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
        Given::Many(entries) => grade_all(entries, style, out),
    }
}

/// A row is graded in less time than it would take to hand it to another thread.
fn grade_all<P: Puzzle>(
    entries: Boards<P>,
    style: Style,
    out: &mut Output,
) -> anyhow::Result<Outcome> {
    let prefix = entries.prefix.clone();
    let is_live = entries.is_live;
    let mut outcome = None;
    for entry in entries {
        let (verdict, _) = Verdict::of(&entry);
        match style {
            Style::Json => writeln!(out, "{}", json(&verdict))?,
            Style::Plain => writeln!(out, "{}\t{}", verdict.name(), verdict.in_words())?,
        }
        let complaints = verdict.complaints(&entry.details);
        if is_live || !complaints.is_empty() {
            out.flush()?;
        }
        for complaint in complaints {
            complain(format_args!("{prefix}{complaint}"));
        }
        outcome = outcome.max(Some(verdict.outcome));
        // A file is graded to its end for the exit code, but a pipe may have none.
        if is_live && out.is_unread() {
            break;
        }
    }
    outcome.with_context(|| format!("{prefix}there is no solve in the input"))
}

fn json(verdict: &Verdict) -> String {
    serde_json::to_string(verdict).expect("a verdict is plain data")
}
