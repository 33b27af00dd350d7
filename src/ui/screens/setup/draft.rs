//! What has been chosen and typed in the set-up so far, and the plan that it comes to.

use crate::coach::play::{GamePlan, Seed, Source};
use crate::core::game::Game;
use crate::core::params::{About, BadField, SIZE, Variant};
use crate::core::play::Level;
use crate::core::text::quote;
use crate::engine::{self, AnyRules, BadEntry};
use crate::store::Race;
use crate::ui::widgets::Turn;

const RACES: [Option<Race>; 8] = [
    None,
    Some(Race::Timed),
    Some(Race::Marathon(5)),
    Some(Race::Marathon(10)),
    Some(Race::Marathon(42)),
    Some(Race::Relay),
    Some(Race::Blindfold),
    Some(Race::Fewest),
];

/// A field of the game's rules with its value, which may be half typed.
type Field = (About, String);

pub struct Draft {
    pub game: Game,
    pub fields: Vec<Field>,
    pub level: Level,
    pub race: Option<Race>,
    /// The usual races, and the one that the set-up was opened on.
    races: Vec<Option<Race>>,
    pub seed: String,
    pub board: String,
}

/// The fields that mean something on screen.
fn fields_of(rules: &AnyRules) -> Vec<Field> {
    let mut fields = rules.fields();
    fields.retain(|(about, _)| !about.is_notation);
    fields
}

impl Draft {
    pub fn of(plan: &GamePlan) -> Self {
        let mut races = RACES.to_vec();
        if !races.contains(&plan.race) {
            races.push(plan.race);
            races.sort();
        }
        Self {
            game: plan.rules.game(),
            fields: fields_of(&plan.rules),
            level: plan.choice().level,
            race: plan.race,
            races,
            seed: String::new(),
            board: String::new(),
        }
    }

    fn presets(&self) -> Vec<(&'static str, AnyRules)> {
        AnyRules::classic(self.game).presets()
    }

    /// The name of the preset that has these very fields.
    pub fn preset(&self) -> Option<&'static str> {
        let values =
            |fields: &[Field]| fields.iter().map(|(_, value)| value.clone()).collect::<Vec<_>>();
        let is_same = |rules: &AnyRules| values(&fields_of(rules)) == values(&self.fields);
        let (name, _) = self.presets().into_iter().find(|(_, rules)| is_same(rules))?;
        Some(name)
    }

    pub fn turn_preset(&mut self, turn: Turn) {
        let presets = self.presets();
        let names: Vec<&str> = presets.iter().map(|&(name, _)| name).collect();
        let wanted = turn.among(&names, &self.preset().unwrap_or_default());
        if let Some((_, rules)) = presets.iter().find(|&&(name, _)| name == wanted) {
            self.fields = fields_of(rules);
        }
    }

    /// A field goes through its choices, or else through the values that the presets have.
    pub fn turn_field(&mut self, index: usize, turn: Turn) {
        let (about, value) = &self.fields[index];
        let mut options: Vec<String> =
            about.choices.iter().map(|&(name, _)| name.to_owned()).collect();
        for (_, preset) in self.presets() {
            let (_, of_preset) = fields_of(&preset).swap_remove(index);
            if !options.contains(&of_preset) {
                options.push(of_preset);
            }
        }
        self.fields[index].1 = turn.among(&options, value);
    }

    pub fn turn_race(&mut self, turn: Turn) {
        self.race = turn.among(&self.races, &self.race);
    }

    /// The error names the row that is wrong.
    pub fn plan(&self) -> Result<GamePlan, String> {
        let variant: Variant =
            self.fields.iter().map(|(about, value)| (about.name, value.trim())).collect();
        let mut plan = if self.board.trim().is_empty() {
            let rules = engine::read_rules(self.game, &variant).map_err(|bad| self.blame(&bad))?;
            GamePlan::new(rules, Source::Level(self.level))
        } else {
            match engine::read_board(self.game, &self.variant_for_board(variant), &self.board) {
                Ok(board) => GamePlan::new(board.rules(), Source::Given(board)),
                Err(BadEntry::Field(bad)) => return Err(self.blame(&bad)),
                Err(BadEntry::Board(bad)) => return Err(format!("Board: {bad}")),
            }
        };
        plan.race = self.race;
        plan.seed = read_seed(self.seed.trim())?;
        plan.check().map_err(|bad| format!("Play: {bad}"))?;
        Ok(plan)
    }

    /// A board tells its own size, so a size that is half typed does not matter to it.
    fn variant_for_board(&self, variant: Variant) -> Variant {
        if engine::read_rules(self.game, &variant).is_err_and(|bad| bad.field == SIZE) {
            return variant.fields().filter(|&(name, _)| name != SIZE).collect();
        }
        variant
    }

    fn blame(&self, bad: &BadField) -> String {
        let field = self.fields.iter().find(|(about, _)| about.name == bad.field);
        let label = field.map_or(&*bad.field, |(about, _)| about.label);
        format!("{label}: {}", bad.cause)
    }
}

fn read_seed(text: &str) -> Result<Seed, String> {
    if text.is_empty() {
        return Ok(Seed::by_chance());
    }
    match text.parse() {
        Ok(number) => Ok(Seed::Chosen(number)),
        Err(_) => Err(format!("Seed: {} is not a whole number", quote(text))),
    }
}
