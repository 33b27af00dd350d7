//! `puzzles train`

use super::flags::game_parser;
use super::help::examples;
use super::outcome::Outcome;
use super::play::{self, FrontEnd};
use crate::coach::play::{GamePlan, Seed};
use crate::coach::train::Trainer;
use crate::core::game::Game;
use crate::plain::Console;
use crate::ui::{Options, Route};

/// Train with short tasks at your level, and with your own mistakes
///
/// Each game has a rating, and about three tasks in four are solved. Those that you miss come back,
/// as do the places in your games where you lost moves.
#[derive(clap::Args)]
#[command(after_help = examples(&[
    ("puzzles train", "tasks of all the games"),
    ("puzzles train rotate --run", "ever harder tasks, until the third miss"),
]))]
pub struct Args {
    /// The game [default: all of them, mixed]
    #[arg(value_parser = game_parser(Game::ALL))]
    game: Option<Game>,
    /// Play ever harder tasks until the third miss, for a personal best
    #[arg(long)]
    run: bool,
    /// Deal the tasks that this number always deals at your rating
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    front_end: FrontEnd,
}

pub fn run(args: &Args, before_command: &FrontEnd) -> anyhow::Result<Outcome> {
    let trainer = if args.run { Trainer::for_runs(args.game) } else { Trainer::new(args.game) };
    let mut plan = GamePlan::training(trainer);
    if let Some(number) = args.seed {
        plan.seed = Seed::Chosen(number);
    }
    if before_command.is_plain() || args.front_end.is_plain() {
        return play::play_in_lines(plan, &mut Console::new());
    }
    play::show(Route::Play(plan), Options::default())
}
