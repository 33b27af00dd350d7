//! The flags that choose a variant, made from the fields that the games list.

use std::ffi::OsStr;

use anyhow::ensure;
use clap::builder::{PossibleValue, PossibleValuesParser, StringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, FromArgMatches};

use crate::core::game::{Game, with_board_type};
use crate::core::params::{About, ON, Params, Variant};
use crate::core::puzzle::Puzzle;
use crate::core::text::list;

/// Takes the name of one of `games`, and offers their names to the help and the completions.
pub fn game_parser(games: &[Game]) -> impl TypedValueParser<Value = Game> + use<> {
    let names = PossibleValuesParser::new(games.iter().map(|game| game.name()));
    names.try_map(|name| name.parse::<Game>())
}

fn fields(game: Game) -> Vec<About> {
    with_board_type!(game, P => {
        <P as Puzzle>::Params::FIELDS.iter().map(|field| field.about).collect()
    })
}

/// Those of `games` that have a field of this name, each with its own description of that.
fn owners(games: &[Game], name: &str) -> Vec<(Game, About)> {
    let mut owners = Vec::new();
    for &game in games {
        if let Some(about) = fields(game).into_iter().find(|about| about.name == name) {
            owners.push((game, about));
        }
    }
    owners
}

/// One flag for each field that any of `games` has.
pub fn flags(games: &[Game], with_notation: bool) -> Vec<Arg> {
    let mut flags: Vec<Arg> = Vec::new();
    for about in games.iter().copied().flat_map(fields) {
        let is_new = flags.iter().all(|flag| flag.get_id() != about.name);
        if is_new && (with_notation || !about.is_notation) {
            flags.push(flag(about, &owners(games, about.name)));
        }
    }
    flags
}

fn flag(about: About, owners: &[(Game, About)]) -> Arg {
    let flag = Arg::new(about.name).long(about.name).help(help(owners));
    if about.is_switch() {
        return flag.action(ArgAction::Set).num_args(0).default_missing_value(ON);
    }
    let flag = flag.value_name(about.placeholder).default_value(usual_value(about));
    match (about.choices, about.named_boards) {
        ([], []) => flag,
        ([], _) => flag.value_parser(NameOrBoard(about)).allow_hyphen_values(true),
        _ => flag.value_parser(PossibleValuesParser::new(named_values(about))),
    }
}

/// What a field means in each game that has it.
fn help(owners: &[(Game, About)]) -> String {
    if let [(_, about)] = owners {
        return about.help.to_owned();
    }
    let mut parts = Vec::new();
    for alike in owners.chunk_by(|(_, a), (_, b)| a.help == b.help) {
        let games = list(alike.iter().map(|(game, _)| game), "and");
        let (_, about) = alike[0];
        parts.push(format!("For {games}: {}", about.help));
    }
    parts.join(". ")
}

fn usual_value(about: About) -> Option<&'static str> {
    about.names().first().map(|&(name, _)| name)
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
    /// The values, unless one is for another game than this.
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
        let mut variant = Variant::default();
        for about in Game::ALL.iter().copied().flat_map(fields) {
            let Ok(Some(value)) = matches.try_get_one::<String>(about.name) else {
                continue;
            };
            // The usual choice says nothing, and so suits a game that has no choice.
            let is_usual = usual_value(about) == Some(value);
            if !is_usual && (NOTATION || !about.is_notation) {
                variant.insert(about.name, value);
            }
        }
        Ok(Self(variant))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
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
