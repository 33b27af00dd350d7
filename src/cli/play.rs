//! `puzzles`, and a command for each game and each family of games.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Args as _, FromArgMatches};

use super::flags::{VariantFlags, flags};
use super::help::examples;
use super::outcome::{Outcome, complain};
use super::shell_line;
use crate::coach::advice::Machine;
use crate::coach::modes::daily;
use crate::coach::play::{BadPlan, GamePlan, Seed, Source};
use crate::core::form::BadBoard;
use crate::core::game::Game;
use crate::core::params::Variant;
use crate::engine::{self, AnyRules, BadEntry, MenuEntry};
use crate::plain::{self, Console};
use crate::store::{Race, Store};
use crate::ui::{self, Options, Route, Speed};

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
    #[command(flatten)]
    front_end: FrontEnd,
}

#[derive(clap::Args)]
pub struct FrontEnd {
    /// Play line by line, for a screen reader, a dumb terminal or a script
    #[arg(long)]
    plain: bool,
}

impl FrontEnd {
    pub fn is_plain(&self) -> bool {
        self.plain || std::env::var_os("TERM").is_some_and(|name| name == "dumb")
    }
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
    /// Search for the fewest moves: undo is free, and par is hidden until you hand in your best
    #[arg(long, conflicts_with_all = ["timed", "marathon", "relay", "blindfold"])]
    fewest: bool,
    /// With --fewest, hand in the best solution after so many minutes
    #[arg(long, value_name = "N", requires = "fewest", value_parser = read_minutes)]
    minutes: Option<Duration>,
}

fn read_minutes(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        Ok(minutes @ 0.01..=10_000.0) => Ok(Duration::from_secs_f64(60.0 * minutes)),
        _ => Err("give 0.01 to 10000 minutes"),
    }
}

impl RaceFlags {
    fn race(&self) -> Option<Race> {
        if let Some(boards) = self.marathon {
            Some(Race::Marathon(boards))
        } else if self.relay {
            Some(Race::Relay)
        } else if self.blindfold {
            Some(Race::Blindfold)
        } else if self.fewest {
            Some(Race::Fewest)
        } else if self.timed {
            Some(Race::Timed)
        } else {
            None
        }
    }
}

impl Args {
    fn seed(&self) -> Seed {
        match self.seed {
            Some(number) => Seed::Chosen(number),
            None if self.daily && self.race.fewest => {
                Seed::Chosen(daily::seed_for_fewest(daily::today()))
            }
            None if self.daily => Seed::Day(daily::today()),
            None => Seed::by_chance(),
        }
    }

    fn plan(&self, game: Game, variant: &Variant) -> Result<GamePlan, BadArgs> {
        let rules = engine::read_rules(game, variant).map_err(BadEntry::Field)?;
        let source = match (&self.board, self.par) {
            (Some(text), _) => Source::Given(engine::read_board(game, variant, text)?),
            (None, Some(par)) => Source::Par(par),
            (None, None) => Source::Opening,
        };
        let plan = GamePlan {
            race: self.race.race(),
            time_limit: self.race.minutes,
            seed: self.seed(),
            ..GamePlan::new(rules, source)
        };
        plan.check()?;
        Ok(plan)
    }
}

/// Why the flags give no game to play.
#[derive(Debug, thiserror::Error)]
enum BadArgs {
    #[error(transparent)]
    Entry(#[from] BadEntry),
    #[error(transparent)]
    Plan(#[from] BadPlan),
}

impl BadArgs {
    /// A board that is well written but cannot be solved is no mistake: the answer is just no.
    fn report(self) -> anyhow::Result<Outcome> {
        match self {
            Self::Entry(BadEntry::Field(bad)) => Err(bad.into()),
            Self::Entry(BadEntry::Board(BadBoard::Invalid(cause))) => bail!("--board: {cause}"),
            Self::Entry(BadEntry::Board(unsolvable)) => {
                complain(format_args!("--board: {unsolvable}"));
                Ok(Outcome::Negative)
            }
            Self::Plan(bad @ BadPlan::NoSmallerSize) => bail!("--relay: {bad}"),
            Self::Plan(bad @ BadPlan::Par(_)) => bail!("--par: {bad}"),
        }
    }
}

pub struct Command {
    entry: MenuEntry,
    args: Args,
    variant: VariantFlags,
    calm: bool,
}

/// The entries of the menu, and then the games of the families.
fn commands() -> Vec<MenuEntry> {
    let mut entries = MenuEntry::all();
    for &game in Game::ALL {
        if !entries.contains(&MenuEntry::Game(game)) {
            entries.push(MenuEntry::Game(game));
        }
    }
    entries
}

fn moves_by_itself(game: Game) -> bool {
    AnyRules::classic(game).info().idle_tick.is_some()
}

fn describe(entry: MenuEntry) -> clap::Command {
    let listing = entry.listing();
    let games = entry.games();
    // A game of a family has a command of its own, but the help shows only the family's.
    let is_hidden = !MenuEntry::all().contains(&entry);
    let mut command = Args::augment_args(clap::Command::new(entry.command()))
        .args(flags(&games, false))
        .about(listing.about)
        .hide(is_hidden)
        .after_help(if is_hidden { String::new() } else { examples(listing.examples) });
    if MenuEntry::of(games[0]).games().into_iter().any(moves_by_itself) {
        let help = "Keep the pieces from moving by themselves";
        command = command.arg(Arg::new("calm").long("calm").action(ArgAction::SetTrue).help(help));
    }
    if let MenuEntry::Family(_) = entry {
        let names = PossibleValuesParser::new(games.iter().map(|game| game.name()));
        let game = Arg::new("GAME").value_parser(names.try_map(|name| name.parse::<Game>()));
        command = command.arg(game.help("The game [default: a menu that leads to them all]"));
    }
    command
}

impl clap::Subcommand for Command {
    fn augment_subcommands(command: clap::Command) -> clap::Command {
        command.subcommands(commands().into_iter().map(describe))
    }

    fn augment_subcommands_for_update(command: clap::Command) -> clap::Command {
        Self::augment_subcommands(command)
    }

    fn has_subcommand(name: &str) -> bool {
        commands().iter().any(|entry| entry.command() == name)
    }
}

impl FromArgMatches for Command {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let unknown = || clap::Error::new(clap::error::ErrorKind::InvalidSubcommand);
        let (name, matches) = matches.subcommand().ok_or_else(unknown)?;
        let named =
            commands().into_iter().find(|entry| entry.command() == name).ok_or_else(unknown)?;
        let member = matches.try_get_one::<Game>("GAME").ok().flatten();
        Ok(Self {
            entry: member.map_or(named, |&game| MenuEntry::Game(game)),
            args: Args::from_arg_matches(matches)?,
            variant: VariantFlags::from_arg_matches(matches)?,
            calm: matches.try_get_one::<bool>("calm").ok().flatten() == Some(&true),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

pub fn title(front_end: &FrontEnd) -> anyhow::Result<Outcome> {
    if front_end.is_plain() {
        return choose_in_lines(Game::ALL, |game| {
            GamePlan::remembered(game, &mut Store::of_user())
        });
    }
    show(Route::Title, Options::default())
}

pub fn run(
    Command { entry, args, variant, calm }: &Command,
    before_command: &FrontEnd,
) -> anyhow::Result<Outcome> {
    let mut options =
        Options { seed: args.seed, speed: args.speed, calm: *calm, ..Options::default() };
    let is_plain = before_command.is_plain() || args.front_end.is_plain();
    // A variant without a game is meant for the first of the family.
    let game = entry.games()[0];
    if let MenuEntry::Family(family) = entry {
        ensure!(
            args.board.is_none() && args.par.is_none() && args.race.race().is_none(),
            "--board, --par, --fewest and timed play need a game, as in `puzzles {} {game}`",
            family.command
        );
    }
    let plan = match args.plan(game, variant.for_game(game)?) {
        Ok(plan) => plan,
        Err(bad) => return bad.report(),
    };
    if let MenuEntry::Game(_) = entry {
        if is_plain {
            return play_in_lines(plan, &mut Console::new());
        }
        return show(Route::Play(plan), options);
    }
    for member in entry.games() {
        let rules = if member == game { plan.rules.clone() } else { AnyRules::classic(member) };
        options.plans.insert(member, GamePlan { rules, ..plan.clone() });
    }
    if is_plain {
        return choose_in_lines(&entry.games(), |game| options.plans[&game].clone());
    }
    show(Route::Enter(*entry), options)
}

fn choose_in_lines(games: &[Game], plan_for: impl Fn(Game) -> GamePlan) -> anyhow::Result<Outcome> {
    let mut console = Console::new();
    match plain::choose(games, &mut console)? {
        Some(game) => play_in_lines(plan_for(game), &mut console),
        None => Ok(Outcome::Success),
    }
}

pub fn play_in_lines(plan: GamePlan, console: &mut Console) -> anyhow::Result<Outcome> {
    for loss in plain::play(plan, console, &Machine::of_user())? {
        complain(loss);
    }
    Ok(Outcome::Success)
}

/// Runs the screens, and then says in the shell what is worth keeping.
pub fn show(route: Route, options: Options) -> anyhow::Result<Outcome> {
    let (messages, interrupt) = ui::run(route, options)?;
    for warning in messages.warnings {
        complain(warning);
    }
    let again = messages
        .command
        .map(|command| shell_line::with_lead("To play this board again:", &command));
    for line in messages.to_share.into_iter().chain(again) {
        // The terminal may be gone, which is no error of ours.
        let _ = writeln!(io::stdout(), "{line}");
    }
    match interrupt {
        Some(signal) => signal.end_process(),
        None => Ok(Outcome::Success),
    }
}
