//! `puzzles`, and a command for each game and each family of games.

use std::io::{self, Write};

use anyhow::{anyhow, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Args as _, FromArgMatches};

use super::flags::{VariantFlags, flags};
use super::help::examples;
use super::outcome::{Outcome, complain};
use crate::coach::modes::daily::{self, Daily};
use crate::coach::modes::{self, FreePlay, Mode};
use crate::core::form::BadBoard;
use crate::core::game::{Game, with_board_type};
use crate::core::params::Variant;
use crate::core::session::Level;
use crate::import::Reader;
use crate::solver::check_par;
use crate::store::Race;
use crate::ui::{self, MenuEntry, Options, Playable, Route, Speed, moves_by_itself};

#[derive(clap::Args)]
struct Args {
    /// Open on this board
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, conflicts_with_all = ["seed", "daily", "par"])]
    board: Option<String>,
    /// Open on the board that this number always deals
    #[arg(long, value_name = "N", conflicts_with = "daily")]
    seed: Option<u64>,
    /// Open on today's board, which is the same for everyone
    #[arg(long)]
    daily: bool,
    /// Deal boards whose shortest solution has exactly this length
    #[arg(long, value_name = "N")]
    par: Option<u32>,
    #[command(flatten)]
    race: RaceFlags,
    /// How fast the solver plays
    #[arg(long, value_name = "MOVES_PER_SECOND", default_value_t)]
    speed: Speed,
}

#[derive(clap::Args)]
struct RaceFlags {
    /// Solve board after board against the clock, with averages
    #[arg(long)]
    timed: bool,
    /// Timed, with so many boards on one clock
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(2..=1000), conflicts_with_all = ["relay", "blindfold"])]
    marathon: Option<u16>,
    /// Timed, with each size down to the smallest on one clock
    #[arg(long, conflicts_with = "blindfold")]
    relay: bool,
    /// Timed, and the labels go at the first move
    #[arg(long)]
    blindfold: bool,
}

impl RaceFlags {
    fn race(&self) -> Option<Race> {
        let switches = [
            (self.relay, Race::Relay),
            (self.blindfold, Race::Blindfold),
            (self.timed, Race::Timed),
        ];
        self.marathon
            .map(Race::Marathon)
            .or(switches.into_iter().find_map(|(is_on, race)| is_on.then_some(race)))
    }
}

pub struct Command {
    entrance: MenuEntry,
    args: Args,
    variant: VariantFlags,
    calm: bool,
}

/// The entrances, and then the games of the families, which have a hidden command each.
fn commands() -> impl Iterator<Item = (MenuEntry, bool)> {
    let members = Game::ALL.iter().filter(|&&game| MenuEntry::of(game) != MenuEntry::Game(game));
    let shown = MenuEntry::all().into_iter().map(|entrance| (entrance, false));
    shown.chain(members.map(|&game| (MenuEntry::Game(game), true)))
}

fn describe((entrance, is_hidden): (MenuEntry, bool)) -> clap::Command {
    let (listing, games) = (entrance.listing(), entrance.games());
    let mut command = Args::augment_args(clap::Command::new(entrance.command()))
        .args(flags(&games, false))
        .about(listing.about)
        .hide(is_hidden)
        .after_help(if is_hidden { String::new() } else { examples(listing.examples) });
    if MenuEntry::of(games[0]).games().into_iter().any(moves_by_itself) {
        let help = "Keep the pieces from moving by themselves";
        command = command.arg(Arg::new("calm").long("calm").action(ArgAction::SetTrue).help(help));
    }
    if let MenuEntry::Family(_) = entrance {
        let names = PossibleValuesParser::new(games.iter().map(|game| game.name()));
        let game = Arg::new("GAME").value_parser(names.try_map(|it| it.parse::<Game>()));
        command = command.arg(game.help("The game [default: a menu that leads to them all]"));
    }
    command
}

impl clap::Subcommand for Command {
    fn augment_subcommands(command: clap::Command) -> clap::Command {
        command.subcommands(commands().map(describe))
    }

    fn augment_subcommands_for_update(command: clap::Command) -> clap::Command {
        Self::augment_subcommands(command)
    }

    fn has_subcommand(name: &str) -> bool {
        commands().any(|(entrance, _)| entrance.command() == name)
    }
}

impl FromArgMatches for Command {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let unknown = || clap::Error::new(clap::error::ErrorKind::InvalidSubcommand);
        let (name, matches) = matches.subcommand().ok_or_else(unknown)?;
        let (named, _) = commands().find(|(it, _)| it.command() == name).ok_or_else(unknown)?;
        let member = matches.try_get_one::<Game>("GAME").ok().flatten();
        Ok(Self {
            entrance: member.map_or(named, |&game| MenuEntry::Game(game)),
            args: Args::from_arg_matches(matches)?,
            variant: VariantFlags::from_arg_matches(matches)?,
            calm: matches.try_get_one::<bool>("calm").ok().flatten() == Some(&true),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|command| *self = command)
    }
}

pub fn title() -> anyhow::Result<Outcome> {
    show(Route::Title, Options::default())
}

pub fn run(Command { entrance, args, variant, calm }: &Command) -> anyhow::Result<Outcome> {
    let mut options =
        Options { seed: args.seed, speed: args.speed, calm: *calm, ..Options::default() };
    // A variant without a game is meant for the first of the family.
    let game = entrance.games()[0];
    let variant = variant.for_game(game)?;
    let route = match with_board_type!(game, P => route::<P>(args, variant)?) {
        _ if let MenuEntry::Family(family) = entrance => {
            ensure!(
                args.board.is_none() && args.par.is_none() && args.race.race().is_none(),
                "--board, --par and timed play need a game, as in `puzzles {} {game}`",
                family.command
            );
            options.variants.insert(game, variant.clone());
            options.seed = args.seed.or(args.daily.then(|| daily::seed_of(daily::today())));
            Route::Enter(*entrance)
        }
        Ok(route) => route,
        Err(unsolvable) => {
            complain(format_args!("--board: {unsolvable}"));
            return Ok(Outcome::Negative);
        }
    };
    show(route, options)
}

/// The inner error says why a board that is well written cannot be solved.
fn route<P: Playable>(args: &Args, variant: &Variant) -> anyhow::Result<Result<Route, BadBoard>> {
    let reader = Reader::<P>::new(variant)?;
    let goal = P::goal(reader.rules()).for_screen();
    let params = goal.map_err(|cause| anyhow!("--size: {cause}"))?.params();
    let given = match args.board.as_deref().map(|text| reader.board(text)).transpose() {
        Ok(board) => {
            board.map(P::for_screen).transpose().map_err(|cause| anyhow!("--board: {cause}"))?
        }
        Err(BadBoard::Invalid(cause)) => bail!("--board: {cause}"),
        Err(unsolvable) => return Ok(Err(unsolvable)),
    };
    let (params, race) = (given.as_ref().map_or(params, P::params), args.race.race());
    modes::check_race::<P>(race, &params).map_err(|cause| anyhow!("--relay: {cause}"))?;
    let mut mode: Box<dyn Mode<P>> = match (given, args.par) {
        (Some(board), _) => Box::new(FreePlay::from_board(board)),
        (None, None) if args.seed.is_none() && !args.daily && race.is_none() => {
            Box::new(FreePlay::from_opening(params.clone()))
        }
        (None, None) => modes::at_level(params.clone(), Level::Shuffle),
        (None, Some(par)) => {
            check_par::<P>(&params, par).map_err(|cause| anyhow!("--par: {cause}"))?;
            modes::at_par(params.clone(), par)
        }
    };
    if args.daily {
        mode = Box::new(Daily::new(mode, params == P::Params::default() && args.par.is_none()));
    }
    Ok(Ok(ui::play(params, modes::raced(race, mode))))
}

/// Runs the screens, and then says in the shell what is worth keeping.
pub fn show(route: Route, options: Options) -> anyhow::Result<Outcome> {
    let (parting, interrupt) = ui::run(route, options)?;
    parting.warnings.into_iter().for_each(complain);
    let again = parting.command.map(|command| format!("To play this board again: {command}"));
    for line in parting.to_share.into_iter().chain(again) {
        // The terminal may be gone, which is no error of ours.
        let _ = writeln!(io::stdout(), "{line}");
    }
    interrupt.map_or(Ok(Outcome::Success), |it| it.end_process())
}
