//! `puzzles`, `puzzles GAME` and `puzzles beads`

use std::io::{self, Write};

use anyhow::{anyhow, bail, ensure};
use clap::ValueEnum;

use super::args::parse_size;
use super::notation::GoalOption;
use super::{Outcome, complain};
use crate::core::game::{Game, with_board_type};
use crate::core::read::BadBoard;
use crate::solver::check_par;
use crate::ui::{self, Opening, Options, Playable, Setup, Speed};

#[derive(clap::Args)]
pub struct Args {
    /// Open on this board
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["seed", "daily", "par"])]
    board: Option<String>,
    /// Open on the board that this number always deals
    #[arg(long, value_name = "N", conflicts_with = "daily")]
    seed: Option<u64>,
    /// Open on today's board, which is the same for everyone
    #[arg(long)]
    daily: bool,
    /// WxH for slide, a count for reverse, COLOURSxBEADS for ring
    #[arg(long, value_name = "S")]
    size: Option<String>,
    /// Deal boards whose shortest solution has exactly this length
    #[arg(long, value_name = "N")]
    par: Option<u32>,
    /// How fast the solver plays
    #[arg(long, value_name = "MOVES_PER_SECOND", default_value_t)]
    speed: Speed,
}

#[derive(clap::Args)]
pub struct SlideArgs {
    #[command(flatten)]
    play: Args,
    #[command(flatten)]
    goal: GoalOption,
}

#[derive(clap::Args)]
pub struct BeadOptions {
    #[command(flatten)]
    play: Args,
    /// Keep the beads of the ring from moving by themselves
    #[arg(long)]
    calm: bool,
}

#[derive(clap::Args)]
pub struct BeadsArgs {
    /// The game [default: bouncing beads, from which r, t and b lead to the games]
    game: Option<BeadGame>,
    #[command(flatten)]
    options: BeadOptions,
}

#[derive(Clone, Copy, ValueEnum)]
enum BeadGame {
    Ring,
    Tile,
    Disc,
}

impl Args {
    fn options(&self, calm: bool) -> Options {
        Options { seed: self.seed.or(self.daily.then(todays_seed)), speed: self.speed, calm }
    }
}

/// The local date as a number, as in 20261231.
fn todays_seed() -> u64 {
    let today = jiff::ZonedDateTime::now().date();
    (today.year() as u64 * 100 + today.month() as u64) * 100 + today.day() as u64
}

pub fn title() -> anyhow::Result<Outcome> {
    show(Opening::title(), Options::default())
}

pub fn slide(args: &SlideArgs) -> anyhow::Result<Outcome> {
    open(Game::Slide, &args.play, args.goal, false)
}

pub fn game(game: Game, args: &Args) -> anyhow::Result<Outcome> {
    open(game, args, GoalOption::default(), false)
}

pub fn bead_game(game: Game, args: &BeadOptions) -> anyhow::Result<Outcome> {
    open(game, &args.play, GoalOption::default(), args.calm)
}

pub fn beads(BeadsArgs { game, options }: &BeadsArgs) -> anyhow::Result<Outcome> {
    let args = &options.play;
    match game {
        Some(BeadGame::Ring) => bead_game(Game::Ring, options),
        Some(BeadGame::Tile) => bead_game(Game::Tile, options),
        Some(BeadGame::Disc) => bead_game(Game::Disc, options),
        None => {
            ensure!(
                args.board.is_none() && args.par.is_none(),
                "--board and --par need a game, as in `puzzles beads ring`"
            );
            let size = parse_size(args.size.as_deref())?.unwrap_or_default();
            show(Opening::beads(size), args.options(options.calm))
        }
    }
}

fn open(game: Game, args: &Args, goal: GoalOption, calm: bool) -> anyhow::Result<Outcome> {
    match with_board_type!(game, P => setup::<P>(args, goal)?.map(Opening::game)) {
        Ok(opening) => show(opening, args.options(calm)),
        Err(unsolvable) => {
            complain(format_args!("--board: {unsolvable}"));
            Ok(Outcome::Negative)
        }
    }
}

/// The inner error says why a board that is well written cannot be solved.
fn setup<P: Playable>(args: &Args, goal: GoalOption) -> anyhow::Result<Result<Setup<P>, BadBoard>> {
    let wanted = parse_size(args.size.as_deref())?;
    let size = wanted.unwrap_or_default();
    P::check_size(size).map_err(|cause| anyhow!("--size: {cause}"))?;
    Ok(Ok(match (&args.board, args.par) {
        (Some(text), _) => match P::parse(text, wanted, goal.for_game(P::GAME)?) {
            Ok(board) => {
                P::check_size(board.size()).map_err(|cause| anyhow!("--board: {cause}"))?;
                Setup::Given(board)
            }
            Err(BadBoard::Invalid(cause)) => bail!("--board: {cause}"),
            Err(unsolvable) => return Ok(Err(unsolvable)),
        },
        (None, Some(par)) => {
            check_par::<P>(size, par).map_err(|cause| anyhow!("--par: {cause}"))?;
            Setup::Par(size, par)
        }
        (None, None) if args.seed.is_some() || args.daily => Setup::Shuffled(size),
        (None, None) => Setup::Usual(size),
    }))
}

/// Runs the screens, and then says in the shell what is worth keeping.
pub fn show(opening: Opening, options: Options) -> anyhow::Result<Outcome> {
    let (parting, interrupt) = ui::run(opening, options)?;
    parting.warnings.into_iter().for_each(complain);
    if let Some(command) = parting.command {
        // The terminal may be gone, which is no error of ours.
        let _ = writeln!(io::stdout(), "To play this board again: {command}");
    }
    interrupt.map_or(Ok(Outcome::Success), |it| it.obey())
}
