//! `puzzles replay`

use std::num::NonZeroUsize;

use anyhow::{Context, ensure};

use super::help::examples;
use super::outcome::{Outcome, complain};
use super::play;
use crate::core::game::Game;
use crate::core::text::count;
use crate::store::Store;
use crate::ui::{self, Options, Speed, Tempo};

/// Play a finished game back
///
/// A chart shows the distance to the goal, and marks the wasted moves. Space pauses, and the
/// arrows step through the game.
#[derive(clap::Args)]
#[command(after_help = examples(&[
    ("puzzles replay", "the game that was finished last"),
    ("puzzles replay 2 --game slide --speed 3", "the slider game before the last, slowly"),
]))]
pub struct Args {
    /// Which game, counted back from the latest, as `puzzles stats` lists them
    #[arg(value_name = "N", default_value = "1")]
    number: NonZeroUsize,
    /// Count only the games of this kind
    #[arg(long, value_parser = super::flags::game_parser(Game::ALL))]
    game: Option<Game>,
    /// How fast the moves are played
    #[arg(long, value_name = "MOVES_PER_SECOND", default_value_t)]
    speed: Speed,
    /// Play the moves at the times at which they were made
    #[arg(long)]
    real_time: bool,
}

pub fn run(args: &Args) -> anyhow::Result<Outcome> {
    let mut store = Store::of_user();
    let mut records = store.records.all().to_vec();
    for problem in store.take_problems() {
        complain(problem);
    }
    records.retain(|record| args.game.is_none_or(|game| game == record.transcript.game));
    ensure!(!records.is_empty(), "there is no finished game to replay yet");
    let index = counted_back(args.number, records.len())?;
    let tempo = if args.real_time { Tempo::Real } else { Tempo::Steady };
    let route = ui::replay(&records[index], tempo).map_err(anyhow::Error::msg)?;
    play::show(route, Options { speed: args.speed, ..Options::default() })
}

/// The index of the game that has this `number` among so many `games`.
pub fn counted_back(number: NonZeroUsize, games: usize) -> anyhow::Result<usize> {
    let missing = || format!("there is no game {number}; the record has {}", count(games, "game"));
    games.checked_sub(number.get()).with_context(missing)
}
