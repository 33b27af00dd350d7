//! `puzzles scramble`

use std::io::Write;
use std::ops::RangeInclusive;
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
use crate::solver::{Cores, Limit, Request, Solvable, Tables, check_par, deal, deal_evenly};

/// Print random boards, one a line
///
/// Every board can be solved, and none is solved already. The same seed gives the same boards on
/// every machine and in every release.
#[derive(clap::Args)]
#[command(after_help = examples(&[
    ("puzzles scramble slide --size 5x5 --count 3", "three boards with 24 cards"),
    ("puzzles scramble rotate --par 8 --seed 1", "always the same board, exactly 8 turns from its goal"),
    ("puzzles scramble slide --size 3x3 --par 18-22 --uniform --count 100", "an even sample for a data set"),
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
    /// The exact length of each board's shortest solution, or a range such as 18-22
    #[arg(long, value_name = "N", value_parser = parse_pars)]
    par: Option<RangeInclusive<u32>>,
    /// Draw evenly from all boards of that par, and none twice
    #[arg(long, requires = "par")]
    uniform: bool,
    #[command(flatten)]
    variant: VariantFlags,
}

fn parse_pars(text: &str) -> Result<RangeInclusive<u32>, String> {
    let (lowest, highest) = text.split_once('-').unwrap_or((text, text));
    match (lowest.parse(), highest.parse()) {
        (Ok(lowest), Ok(highest)) if lowest <= highest => Ok(lowest..=highest),
        _ => Err("give a number, or a range from the lower to the higher, as in 18-22".to_owned()),
    }
}

/// One of `pars`, each as likely as the next. A single one leaves the generator as it is.
fn pick_par(pars: &RangeInclusive<u32>, rng: &mut SeededRng) -> u32 {
    let choices = pars.end() - pars.start() + 1;
    if choices == 1 {
        return *pars.start();
    }
    pars.start() + rng.below(choices as usize) as u32
}

pub fn run<P: Solvable>(args: &Args, out: &mut Output) -> anyhow::Result<Outcome> {
    let reader = Reader::<P>::new(args.variant.for_game(P::GAME)?)?;
    let params = reader.rules();
    if let Some(pars) = &args.par {
        for &par in [pars.start(), pars.end()] {
            check_par::<P>(params, par).map_err(|cause| anyhow!("--par: {cause}"))?;
        }
    }
    let request = Request {
        tables: &Tables::new(Cache::of_user()),
        cores: &Cores::all(),
        limit: Limit::Proof,
        stop: &AtomicBool::new(false),
        progress: &|_| (),
    };
    let mut rng = SeededRng::seeded(args.seed.unwrap_or_else(rand::random));
    let pass_on_notices = || {
        for notice in request.tables.take_notices() {
            complain(notice);
        }
    };
    if let Some(pars) = &args.par
        && args.uniform
    {
        let count = usize::try_from(args.count)?;
        let boards = deal_evenly::<P>(params, pars, count, &mut rng, &request);
        pass_on_notices();
        for board in boards.map_err(|cause| anyhow!("--uniform: {cause}"))? {
            writeln!(out, "{board}")?;
        }
        return Ok(Outcome::Success);
    }
    for _ in 0..args.count {
        if out.is_unread() {
            break;
        }
        match &args.par {
            None => writeln!(out, "{}", P::shuffled(params, &mut rng))?,
            Some(pars) => {
                let par = pick_par(pars, &mut rng);
                writeln!(out, "{}", deal::<P>(params, par, &mut rng, &request)?)?;
                out.flush()?;
                pass_on_notices();
            }
        }
    }
    Ok(Outcome::Success)
}
