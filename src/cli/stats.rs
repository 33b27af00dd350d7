//! `puzzles stats`

use std::io::{self, BufWriter, Write};

use super::args::examples;
use super::{Outcome, complain};
use crate::core::text::count;
use crate::store::stats::{Summary, summaries};
use crate::store::{Record, Store};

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

pub fn run(args: &Args) -> anyhow::Result<Outcome> {
    let history = Store::of_user().history();
    history.complaint.into_iter().for_each(complain);
    let summaries = summaries(&history.records);
    let mut out = BufWriter::new(io::stdout().lock());
    if args.json {
        writeln!(
            out,
            "{}",
            serde_json::json!({ "games": history.records.len(), "categories": summaries })
        )?;
    } else if summaries.is_empty() {
        writeln!(out, "{}", Summary::NONE_YET)?;
    } else {
        summaries.iter().try_for_each(|summary| write_summary(&mut out, summary))?;
        writeln!(
            out,
            "The latest games, for `puzzles replay N`:\n   N  game     {}",
            Record::heading()
        )?;
        for (number, record) in (1..=LATEST_GAMES).zip(history.records.iter().rev()) {
            writeln!(out, "{number:>4}  {:<9}{}", record.transcript.game, record.line())?;
        }
    }
    out.flush()?;
    Ok(Outcome::Success)
}

fn write_summary(out: &mut impl Write, summary: &Summary) -> io::Result<()> {
    writeln!(out, "{}", summary.heading())?;
    let steps = &summary.steps.trend;
    if !steps.is_empty() {
        summary.table().iter().try_for_each(|line| writeln!(out, "  {line}"))?;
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
    let locale =
        ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
    let is_utf8 = locale
        .into_iter()
        .find(|it| !it.is_empty())
        .is_some_and(|it| it.to_uppercase().contains("UTF"));
    let levels: Vec<char> = if is_utf8 { "▁▂▃▄▅▆▇█" } else { "_.-=+*#@" }.chars().collect();
    let most = values.iter().copied().fold(1.0, f64::max);
    values
        .iter()
        .map(|value| levels[(value / most * (levels.len() - 1) as f64).round() as usize])
        .collect()
}
