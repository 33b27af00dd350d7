//! The rows of `puzzles stats --csv`.

use std::io::Write;

use crate::coach::wording;
use crate::core::text::{escape, join};
use crate::store::{ModeTag, Record};

type Column = (&'static str, fn(&Record) -> String);

const COLUMNS: [Column; 14] = [
    ("finished", |it| it.finished.to_string()),
    ("game", |it| it.transcript.game.to_string()),
    ("size", |it| it.size.clone()),
    ("variant", |it| it.transcript.variant.to_string().trim_start_matches(", ").to_owned()),
    ("origin", |it| wording::origin(it.transcript.origin)),
    ("mode", |it| match it.transcript.mode {
        Some(ModeTag::Race(race)) => wording::race(race),
        Some(ModeTag::Daily(_)) => "daily".to_owned(),
        Some(ModeTag::Ladder) => "ladder".to_owned(),
        None => String::new(),
    }),
    ("result", |it| if it.dnf { "DNF" } else { "solved" }.to_owned()),
    ("seconds", |it| format!("{:.3}", it.transcript.milliseconds as f64 / 1000.0)),
    ("steps", |it| it.steps.to_string()),
    ("par", |it| it.par.map(|par| par.length.to_string()).unwrap_or_default()),
    ("aids", |it| join(it.transcript.aids.iter().map(wording::aid), " ")),
    ("ranked", |it| it.is_ranked().to_string()),
    ("struck", |it| it.is_struck.to_string()),
    ("start", |it| it.boards().next().map(|first| first.start.clone()).unwrap_or_default()),
];

pub fn write(records: &[Record], out: impl Write) -> anyhow::Result<()> {
    let mut table = csv::Writer::from_writer(out);
    table.write_record(COLUMNS.map(|(name, _)| name))?;
    for record in records {
        table.write_record(COLUMNS.map(|(_, cell)| as_text(&cell(record))))?;
    }
    Ok(table.flush()?)
}

/// A spreadsheet would take a burnt list such as `-2 1` for a formula.
fn as_text(cell: &str) -> String {
    format!("{}{}", if cell.starts_with(['=', '+', '-', '@']) { "'" } else { "" }, escape(cell))
}
