//! The flags that choose a variant, made from the fields that the games list.

use std::ffi::OsStr;

use anyhow::ensure;
use clap::builder::{PossibleValue, PossibleValuesParser, StringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, FromArgMatches};

use crate::core::game::{Game, with_board_type};
use crate::core::params::{About, ON, Params, Variant};
use crate::core::puzzle::Puzzle;
use crate::core::text::{join, list};

/// Takes the name of one of `games`, and offers their names to the help and the completions.
pub fn game_parser(games: &[Game]) -> impl TypedValueParser<Value = Game> + use<> {
    let names = PossibleValuesParser::new(games.iter().map(|game| game.name()));
    names.try_map(|name| name.parse::<Game>())
}

fn fields(game: Game) -> Vec<About> {
    with_board_type!(game, P => <P as Puzzle>::Params::FIELDS.iter().map(|it| it.about).collect())
}

/// Those of `games` that have a field of this name, each with its own description of that.
fn owners(games: &[Game], name: &str) -> Vec<(Game, About)> {
    let owner = |&game: &Game| Some((game, fields(game).into_iter().find(|it| it.name == name)?));
    games.iter().filter_map(owner).collect()
}

/// One flag for each field that any of `games` has.
pub fn flags(games: &[Game], with_notation: bool) -> Vec<Arg> {
    let mut flags: Vec<Arg> = Vec::new();
    for about in games.iter().copied().flat_map(fields) {
        if (with_notation || !about.is_notation)
            && !flags.iter().any(|it| it.get_id() == about.name)
        {
            flags.push(flag(about, &owners(games, about.name)));
        }
    }
    flags
}

fn flag(about: About, owners: &[(Game, About)]) -> Arg {
    let alike = owners.chunk_by(|(_, a), (_, b)| a.help == b.help);
    let part = |alike: &[(Game, About)]| {
        format!("For {}: {}", list(alike.iter().map(|(game, _)| game), "and"), alike[0].1.help)
    };
    let help = if owners.len() == 1 { about.help.to_owned() } else { join(alike.map(part), ". ") };
    let flag = Arg::new(about.name).long(about.name).help(help);
    if about.is_switch() {
        return flag.action(ArgAction::Set).num_args(0).default_missing_value(ON);
    }
    let flag =
        flag.value_name(about.placeholder).default_value(about.names().first().map(|it| it.0));
    match (about.choices, about.named_boards) {
        ([], []) => flag,
        ([], _) => flag.value_parser(NameOrBoard(about)).allow_hyphen_values(true),
        _ => flag.value_parser(PossibleValuesParser::new(named_values(about))),
    }
}

fn named_values(about: About) -> impl Iterator<Item = PossibleValue> {
    about.names().iter().map(|&(name, help)| PossibleValue::new(name).help(help))
}

/// Takes any text, and offers the names to the help and the completions.
#[derive(Clone)]
struct NameOrBoard(About);

impl TypedValueParser for NameOrBoard {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(named_values(self.0)))
    }
}

/// The values that were given, for whichever game. The flags of notation come with `NOTATION`.
#[derive(Clone, Default)]
pub struct VariantFlags<const NOTATION: bool = false>(Variant);

impl<const NOTATION: bool> VariantFlags<NOTATION> {
    pub fn for_game(&self, game: Game) -> anyhow::Result<&Variant> {
        for (name, _) in self.0.fields() {
            let owners = owners(Game::ALL, name).into_iter().map(|(owner, _)| owner);
            let is_own = owners.clone().any(|owner| owner == game);
            ensure!(is_own, "--{name} is for {}, and not for {game}", list(owners, "and"));
        }
        Ok(&self.0)
    }
}

impl<const NOTATION: bool> FromArgMatches for VariantFlags<NOTATION> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |about: About| {
            let value = matches.try_get_one::<String>(about.name).ok()??;
            // The usual choice says nothing, and so suits a game that has no choice.
            let is_usual = about.names().first().is_some_and(|(usual, _)| usual == value);
            (!is_usual).then_some((about.name, value))
        };
        let fields = Game::ALL.iter().copied().flat_map(fields);
        Ok(Self(fields.filter(|about| NOTATION || !about.is_notation).filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

impl<const NOTATION: bool> clap::Args for VariantFlags<NOTATION> {
    fn augment_args(command: Command) -> Command {
        command.args(flags(Game::ALL, NOTATION))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}
