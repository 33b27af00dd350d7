//! The flags that choose a variant, made from the fields that the games list.

use anyhow::ensure;
use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, ArgMatches, Command, FromArgMatches, ValueEnum};

use crate::core::game::{Game, with_board_type};
use crate::core::params::{About, Params, Variant};
use crate::core::puzzle::Puzzle;
use crate::core::text::{join, list};

impl ValueEnum for Game {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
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
    let flag = Arg::new(about.name).long(about.name).value_name(about.placeholder).help(help);
    let choices = about.choices.iter().map(|&(name, help)| PossibleValue::new(name).help(help));
    match about.choices.first() {
        Some(&(usual, _)) => {
            flag.value_parser(PossibleValuesParser::new(choices)).default_value(usual)
        }
        None => flag,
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
            let is_usual = about.choices.first().is_some_and(|(usual, _)| usual == value);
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
