//! `puzzles saves`

use std::io::Write;

use jiff::Timestamp;
use serde_json::json;

use super::help::examples;
use super::outcome::{Outcome, complain};
use super::output::Output;
use crate::coach::wording;
use crate::core::game::Game;
use crate::store::{Save, SaveFile, Store};

/// List your unfinished games, the latest first
///
/// To continue or delete one, choose Saved games on the title screen.
#[derive(clap::Args)]
#[command(after_help = examples(&[
    ("puzzles saves", "a line for each game, with its board"),
    ("puzzles saves --json", "the same for a script"),
]))]
pub struct Args {
    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut Output) -> anyhow::Result<Outcome> {
    let mut store = Store::of_user();
    let files = store.saves.list(Game::ALL);
    match (args.json, files.is_empty()) {
        (true, _) => {}
        (false, true) => writeln!(out, "No game is unfinished.")?,
        (false, false) => writeln!(out, "{}  board", wording::save_heading())?,
    }
    for file in &files {
        match store.saves.open(&file.id) {
            Some(save) if args.json => writeln!(out, "{}", as_json(&save, file))?,
            Some(save) => writeln!(out, "{}  {}", wording::save(&save, file.written), save.board)?,
            None => {}
        }
    }
    out.flush()?;
    store.take_problems().into_iter().for_each(complain);
    Ok(Outcome::Success)
}

fn as_json(
    Save { transcript, size, board, steps, .. }: &Save,
    file: &SaveFile,
) -> serde_json::Value {
    json!({
        "game": transcript.game,
        "size": size,
        "variant": transcript.variant,
        "origin": transcript.origin,
        "start": transcript.start,
        "board": board,
        "steps": steps,
        "seconds": transcript.milliseconds as f64 / 1000.0,
        "saved": Timestamp::try_from(file.written).ok(),
    })
}
