//! `puzzles saves`

use std::io::Write;

use jiff::Timestamp;
use serde_json::json;

use super::help::examples;
use super::outcome::{Outcome, complain};
use super::output::Output;
use crate::coach::results::tables::{self, ALL_COLUMNS};
use crate::coach::unfinished::Unfinished;
use crate::core::game::Game;
use crate::engine::Session;
use crate::store::{SaveFile, Store};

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
    let files = store.save_files(Game::ALL);
    if !args.json && files.is_empty() {
        writeln!(out, "No game is unfinished.")?;
    } else if !args.json {
        writeln!(out, "{}  board", tables::save_heading(ALL_COLUMNS))?;
    }
    for file in &files {
        let Some(Unfinished { session, .. }) = Unfinished::open(&mut store, &file.id) else {
            continue;
        };
        if args.json {
            writeln!(out, "{}", as_json(&session, file))?;
        } else {
            writeln!(
                out,
                "{}  {}",
                tables::save(&session, file.written, ALL_COLUMNS),
                session.board()
            )?;
        }
    }
    out.flush()?;
    for problem in store.take_problems() {
        complain(problem);
    }
    Ok(Outcome::Success)
}

fn as_json(session: &Session, file: &SaveFile) -> serde_json::Value {
    let rules = session.rules();
    json!({
        "game": rules.game(),
        "size": rules.size(),
        "variant": rules.variant(),
        "origin": session.origin(),
        "start": session.start().to_string(),
        "board": session.board().to_string(),
        "steps": session.steps(),
        "seconds": session.elapsed.as_millis() as f64 / 1000.0,
        "saved": Timestamp::try_from(file.written).ok(),
    })
}
