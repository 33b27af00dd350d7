//! `puzzles stats`

use std::io::{self, Write};
use std::num::NonZeroUsize;

use anyhow::bail;

use super::help::examples;
use super::outcome::{Outcome, complain};
use super::output::Output;
use super::replay::counted_back;
use super::solves_csv;
use crate::coach::splits::costliest;
use crate::coach::stats::{Summary, summaries};
use crate::coach::wording;
use crate::core::text::{Numerals, count, join};
use crate::store::{Record, Store};
use crate::ui::{Symbols, symbols};

const LATEST_GAMES: usize = 10;

/// Show your records, averages and trends
///
/// Games are compared within their kind, size and level. Those that had a hint, the distance
/// read-out, undo or the solver are counted, but not ranked. An average of 5 or 12 leaves out the
/// best and the worst of those games.
#[derive(clap::Args)]
#[command(after_help = examples(&[
    ("puzzles stats", "tables and trends, and the latest games"),
    ("puzzles stats --json", "the same figures for a script"),
("puzzles stats --csv", "every game, for a spreadsheet"),
]))]
pub struct Args {
    /// Print one JSON object, with a list of the categories
    #[arg(long)]
    json: bool,
    /// Print a row for each game, the oldest first
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// First strike game N out of all figures, counted back from the latest
    #[arg(long, value_name = "N", conflicts_with = "restore")]
    strike: Option<NonZeroUsize>,
    /// First restore game N, which was struck out
    #[arg(long, value_name = "N")]
    restore: Option<NonZeroUsize>,
}

pub fn run(args: &Args, out: &mut Output) -> anyhow::Result<Outcome> {
    let mut store = Store::of_user();
    if let Some(number) = args.strike.or(args.restore) {
        let index = counted_back(number, store.records.all().len())?;
        if !store.records.strike(index, args.strike.is_some()) {
            bail!(join(store.take_problems(), "; "));
        }
    }
    let records = &store.records.all().to_vec();
    store.take_problems().into_iter().for_each(complain);
    if args.csv {
        return solves_csv::write(records, out).map(|()| Outcome::Success);
    }
    let summaries = summaries(records);
    if args.json {
        writeln!(
            out,
            "{}",
            serde_json::json!({ "games": records.len(), "categories": summaries })
        )?;
    } else if summaries.is_empty() {
        writeln!(out, "{}", wording::NO_GAMES_YET)?;
    } else {
        summaries.iter().try_for_each(|summary| write_summary(out, summary, records))?;
        writeln!(
            out,
            "The latest games, for `puzzles replay N`:\n   N  game     {}",
            wording::record_heading()
        )?;
        for (number, record) in (1..=LATEST_GAMES).zip(records.iter().rev()) {
            writeln!(out, "{number:>4}  {:<9}{}", record.transcript.game, wording::record(record))?;
        }
    }
    Ok(Outcome::Success)
}

fn write_summary(out: &mut impl Write, summary: &Summary, records: &[Record]) -> io::Result<()> {
    writeln!(out, "{}", wording::summary_heading(summary))?;
    let steps = &summary.steps.trend;
    if !steps.is_empty() {
        wording::summary_table(summary).iter().try_for_each(|line| writeln!(out, "  {line}"))?;
        writeln!(
            out,
            "  trend    {} (steps, last {})",
            sparkline(steps),
            count(steps.len(), "game")
        )?;
    }
    let games = records.iter().rev().filter(|it| summary.category.holds(it));
    let cost = costliest(games, Numerals::Decimal).as_ref().map(wording::costliest_stage);
    for line in wording::best_averages(summary).into_iter().chain(cost) {
        writeln!(out, "  {line}")?;
    }
    writeln!(out)
}

fn sparkline(values: &[f64]) -> String {
    let levels: Vec<char> =
        if symbols() >= Symbols::Unicode { "▁▂▃▄▅▆▇█" } else { "_.-=+*#@" }.chars().collect();
    let most = values.iter().copied().fold(1.0, f64::max);
    values
        .iter()
        .map(|value| levels[(value / most * (levels.len() - 1) as f64).round() as usize])
        .collect()
}
