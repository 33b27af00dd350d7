//! `puzzles stats`

use std::io::{self, Write};

use super::help::examples;
use super::outcome::{Outcome, complain};
use super::output::Output;
use crate::coach::stats::{Summary, summaries};
use crate::coach::wording;
use crate::core::text::count;
use crate::store::Store;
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
]))]
pub struct Args {
    /// Print one JSON object, with a list of the categories
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut Output) -> anyhow::Result<Outcome> {
    let mut store = Store::of_user();
    let records = store.records.all();
    store.take_problems().into_iter().for_each(complain);
    let summaries = summaries(&records);
    if args.json {
        writeln!(
            out,
            "{}",
            serde_json::json!({ "games": records.len(), "categories": summaries })
        )?;
    } else if summaries.is_empty() {
        writeln!(out, "{}", wording::NO_GAMES_YET)?;
    } else {
        summaries.iter().try_for_each(|summary| write_summary(out, summary))?;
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

fn write_summary(out: &mut impl Write, summary: &Summary) -> io::Result<()> {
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
