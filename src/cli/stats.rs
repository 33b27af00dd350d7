//! `puzzles stats`

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::num::NonZeroUsize;

use jiff::Timestamp;

use super::help::examples;
use super::outcome::{Outcome, complain};
use super::output::Output;
use super::replay::counted_back;
use super::solves_csv;
use crate::coach::results::costs::costliest;
use crate::coach::results::stats::{Summary, summaries};
use crate::coach::results::tables::{self, ALL_COLUMNS};
use crate::coach::train::Ledger;
use crate::core::game::Game;
use crate::core::text::{Numerals, count};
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
    /// Print one JSON object, with the categories and the ratings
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
        store.records.strike(index, args.strike.is_some())?;
    }
    let ledger = Ledger::of(&mut store);
    let records = &store.records.all().to_vec();
    for problem in store.take_problems() {
        complain(problem);
    }
    if args.csv {
        solves_csv::write(records, out)?;
    } else if args.json {
        let object = serde_json::json!({ "games": records.len(), "categories": summaries(records), "ratings": ratings_as_json(&ledger, records), "best_runs": best_runs(&ledger) });
        writeln!(out, "{object}")?;
    } else {
        write_tables(out, records, &ledger)?;
    }
    Ok(Outcome::Success)
}

fn ratings_as_json(ledger: &Ledger, records: &[Record]) -> Vec<serde_json::Value> {
    let mut ratings = Vec::new();
    for (game, rating) in ledger.ratings() {
        ratings.push(serde_json::json!({
            "game": game,
            "rating": rating.points(),
            "deviation": rating.deviation(),
            "tasks": rating.curve.len(),
            "solved": rating.solved,
            "due": ledger.count_due(&[game], Timestamp::now(), records),
        }));
    }
    ratings
}

fn best_runs(ledger: &Ledger) -> BTreeMap<&'static str, u32> {
    let mut runs = BTreeMap::new();
    for game in Game::ALL.iter().copied().map(Some).chain([None]) {
        if let Some(best) = ledger.best_run(game) {
            runs.insert(game.map_or("mixed", Game::name), best);
        }
    }
    runs
}

fn write_tables(out: &mut impl Write, records: &[Record], ledger: &Ledger) -> io::Result<()> {
    for summary in summaries(records) {
        write_summary(out, &summary, records)?;
    }
    for (game, rating) in ledger.ratings() {
        writeln!(out, "{}", tables::rating(game, rating))?;
    }
    if records.is_empty() {
        return writeln!(out, "{}", tables::NO_GAMES_YET);
    }
    write_latest_games(out, records)
}

fn write_summary(out: &mut impl Write, summary: &Summary, records: &[Record]) -> io::Result<()> {
    writeln!(out, "{}", tables::summary_heading(summary))?;
    let steps = &summary.steps.trend;
    if !steps.is_empty() {
        for line in tables::summary_table(summary, ALL_COLUMNS) {
            writeln!(out, "  {line}")?;
        }
        let games = count(steps.len(), "game");
        writeln!(out, "  trend    {} (steps, last {games})", sparkline(steps))?;
    }
    if let Some(averages) = tables::best_averages(summary) {
        writeln!(out, "  {averages}")?;
    }
    if let Some(cost) = costliest(summary.latest_games(records), Numerals::Decimal) {
        writeln!(out, "  {}", tables::costliest_stage(&cost))?;
    }
    writeln!(out)
}

fn write_latest_games(out: &mut impl Write, records: &[Record]) -> io::Result<()> {
    writeln!(out, "The latest games, for `puzzles replay N`:")?;
    writeln!(out, "   N  game     {}", tables::record_heading(ALL_COLUMNS))?;
    for (number, record) in (1..=LATEST_GAMES).zip(records.iter().rev()) {
        writeln!(
            out,
            "{number:>4}  {:<9}{}",
            record.transcript.game,
            tables::record(record, ALL_COLUMNS)
        )?;
    }
    Ok(())
}

fn sparkline(values: &[f64]) -> String {
    let bars = if symbols() >= Symbols::Unicode { "▁▂▃▄▅▆▇█" } else { "_.-=+*#@" };
    let bars: Vec<char> = bars.chars().collect();
    let highest = (bars.len() - 1) as f64;
    let most = values.iter().copied().fold(1.0, f64::max);
    values.iter().map(|value| bars[(value / most * highest).round() as usize]).collect()
}
