//! `puzzles scramble`

use std::io::Write;
use std::sync::atomic::AtomicBool;

use anyhow::anyhow;

use super::flags::{VariantFlags, game_parser};
use super::help::examples;
use super::outcome::{Outcome, complain};
use super::output::Output;
use crate::core::game::Game;
use crate::core::rng::SeededRng;
use crate::import::Reader;
use crate::solver::tables::Cache;
use crate::solver::{Cores, Limit, Request, Solvable, Tables, check_par, deal};

/// Print random boards, one a line
///
/// Every board can be solved, and none is solved already. The same seed gives the same boards on
/// every machine and in every release.
#[derive(clap::Args)]
#[command(after_help = examples(&[
    ("puzzles scramble slide --size 5x5 --count 3", "three boards with 24 cards"),
    ("puzzles scramble rotate --par 8 --seed 1", "always the same board, exactly 8 turns from its goal"),
]))]
pub struct Args {
    /// The game
    #[arg(value_parser = game_parser(Game::ALL))]
    pub game: Game,
    /// How many boards to print
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Fixes the boards [default: a random seed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The exact length of each board's shortest solution
    #[arg(long, value_name = "N")]
    par: Option<u32>,
    #[command(flatten)]
    variant: VariantFlags,
}

pub fn run<P: Solvable>(args: &Args, out: &mut Output) -> anyhow::Result<Outcome> {
    let reader = Reader::<P>::new(args.variant.for_game(P::GAME)?)?;
    let params = reader.rules();
    if let Some(par) = args.par {
        check_par::<P>(params, par).map_err(|cause| anyhow!("--par: {cause}"))?;
    }
    let request = Request {
        tables: &Tables::new(Cache::of_user()),
        cores: &Cores::all(),
        limit: Limit::Proof,
        stop: &AtomicBool::new(false),
        progress: &|_| (),
    };
    let mut rng = SeededRng::seeded(args.seed.unwrap_or_else(rand::random));
    for _ in 0..args.count {
        if out.is_unread() {
            break;
        }
        match args.par {
            None => writeln!(out, "{}", P::shuffled(params, &mut rng))?,
            Some(par) => {
                writeln!(out, "{}", deal::<P>(params, par, &mut rng, &request)?)?;
                out.flush()?;
                for notice in request.tables.take_notices() {
                    complain(notice);
                }
            }
        }
    }
    Ok(Outcome::Success)
}
