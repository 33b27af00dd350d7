//! The rows of `puzzles stats --csv`.

use std::io::Write;

use crate::coach::wording;
use crate::core::game::with_board_type;
use crate::core::puzzle::Puzzle;
use crate::core::text::{escape, join};
use crate::store::{ModeTag, Race, Record};

type Column = (&'static str, fn(&Record) -> String);

const COLUMNS: [Column; 16] = [
    ("finished", |record| record.finished.to_string()),
    ("game", |record| record.transcript.game.to_string()),
    ("size", |record| record.size.clone()),
    ("variant", |record| {
        record.first_board().variant.to_string().trim_start_matches(", ").to_owned()
    }),
    ("origin", |record| wording::origin(record.origin())),
    ("mode", |record| match record.transcript.mode {
        Some(ModeTag::Race(Race::Fewest)) => "fewest".to_owned(),
        Some(ModeTag::Race(race)) => wording::race(race),
        Some(ModeTag::Daily(_)) => "daily".to_owned(),
        Some(ModeTag::Test) => "test".to_owned(),
        Some(ModeTag::Ladder) => "ladder".to_owned(),
        None => String::new(),
    }),
    ("result", |record| if record.dnf { "DNF" } else { "solved" }.to_owned()),
    ("seconds", |record| format!("{:.3}", record.transcript.milliseconds as f64 / 1000.0)),
    ("steps", |record| record.steps.to_string()),
    ("par", |record| record.par.map(|par| par.length.to_string()).unwrap_or_default()),
    ("aids", |record| join(&record.transcript.aids, " ")),
    ("ranked", |record| record.is_ranked().to_string()),
    ("struck", |record| record.is_struck.to_string()),
    ("start", |record| record.first_board().start.clone()),
    ("board", |record| record.transcript.start.clone()),
    ("moves", moves),
];

/// The moves on the last board, whoever made them.
fn moves(record: &Record) -> String {
    let transcript = &record.transcript;
    let separator = with_board_type!(transcript.game, P => P::MOVE_FORM.separator());
    join(transcript.moves.iter().map(|run| &run.moves), separator)
}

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
    let guard = if cell.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("{guard}{}", escape(cell))
}
