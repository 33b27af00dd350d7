//! The set-up of a game. Its rows come from the game's fields, so it knows no variant.

use crate::coach::play::{GamePlan, Seed, Source};
use crate::coach::{Tone, wording};
use crate::core::game::Game;
use crate::core::params::{About, BadField, SIZE, Variant};
use crate::core::play::Level;
use crate::core::text::{capitalised, quote};
use crate::engine::{self, AnyRules, BadEntry};
use crate::store::Race;
use crate::ui::context::Context;
use crate::ui::input::{Event, Key};
use crate::ui::paint::{Rect, Size};
use crate::ui::screen::{Flow, Route, Screen};
use crate::ui::views::Picture;
use crate::ui::widgets::{Button, Edit, Form, Page, Row, Sheet};

const FORM_COLUMNS: i32 = 36;
const GAME: usize = 0;
const PRESET: usize = 1;
/// The fields come next, and then the level, the race, the seed and the board.
const FIRST_FIELD: usize = 2;
const RACES: [Option<Race>; 7] = [
    None,
    Some(Race::Timed),
    Some(Race::Marathon(5)),
    Some(Race::Marathon(10)),
    Some(Race::Marathon(42)),
    Some(Race::Relay),
    Some(Race::Blindfold),
];
const RACE_HELP: &str = "Against the clock. A marathon is so many boards, a relay goes down the \
    sizes, and a blindfold hides the labels.";
const OWN_PRESET: &str = "Your own";

pub struct Setup {
    game: Game,
    form: Form,
    /// The races that the form offers, in its order.
    races: Vec<Option<Race>>,
    /// What the form now comes to, or what is wrong with it.
    plan: Result<GamePlan, String>,
    enter: fn(Route) -> Flow,
}

/// The fields that mean something on screen, each with its value.
fn fields(rules: &AnyRules) -> Vec<(About, String)> {
    let mut fields = rules.fields();
    fields.retain(|(about, _)| !about.is_notation);
    fields
}

fn race_name(race: Option<Race>) -> String {
    match race {
        Some(race) => capitalised(&wording::race(race)),
        None => "At leisure".to_owned(),
    }
}

fn row_of_field(index: usize, rules: &AnyRules) -> Row {
    let (about, value) = fields(rules).swap_remove(index);
    let label = capitalised(&about.name.replace('-', " "));
    let row = Row::new(&label, value, format!("{label}: {}.", about.help));
    if !about.choices.is_empty() {
        return row.among(about.choices.iter().map(|&(name, _)| name));
    }
    let mut values = Vec::new();
    for (_, preset) in rules.presets() {
        let (_, value) = fields(&preset).swap_remove(index);
        if !values.contains(&value) {
            values.push(value);
        }
    }
    row.among(values).typed("")
}

fn form_for(plan: &GamePlan, races: &[Option<Race>]) -> Form {
    let rules = &plan.rules;
    let games = Game::ALL.iter().map(|game| game.title());
    let presets = rules.presets().into_iter().map(|(name, _)| name);
    let summary = capitalised(rules.info().listing.summary) + ".";
    let mut rows = vec![
        Row::new("Game", rules.game().title(), summary).among(games),
        Row::new("Preset", "", "Variants worth trying.").among(presets),
    ];
    for index in 0..fields(rules).len() {
        rows.push(row_of_field(index, rules));
    }
    let level = wording::level(plan.choice().level);
    rows.extend([
        Row::new("Level", level, "How far from the goal the boards are.")
            .among(Level::ALL.map(wording::level)),
        Row::new("Play", race_name(plan.race), RACE_HELP)
            .among(races.iter().copied().map(race_name)),
        Row::new("Seed", "", "Type a number. It deals the same boards for everyone.")
            .typed("by chance"),
        Row::new("Board", "", "Type or paste a board, in almost any notation.")
            .typed("dealt for you"),
    ]);
    let mut form = Form::new(rows);
    form.list.chosen = PRESET;
    form
}

fn field_in_words(bad: BadField) -> String {
    format!("{}: {}", capitalised(&bad.field), bad.cause)
}

fn read_seed(text: &str) -> Result<Seed, String> {
    if text.is_empty() {
        return Ok(Seed::by_chance());
    }
    text.parse()
        .map(Seed::Chosen)
        .map_err(|_| format!("Seed: {} is not a whole number", quote(text)))
}

impl Setup {
    pub fn new(plan: &GamePlan, enter: fn(Route) -> Flow) -> Self {
        let mut races = RACES.to_vec();
        if !races.contains(&plan.race) {
            races.push(plan.race);
            races.sort();
        }
        let form = form_for(plan, &races);
        let mut setup =
            Self { game: plan.rules.game(), form, races, plan: Ok(plan.clone()), enter };
        setup.work_out(false);
        setup
    }

    fn work_out(&mut self, preset_has_changed: bool) {
        let presets = AnyRules::classic(self.game).presets();
        if preset_has_changed && let Some(index) = self.form.rows[PRESET].index() {
            let rows = &mut self.form.rows[FIRST_FIELD..];
            for (row, (_, value)) in rows.iter_mut().zip(fields(&presets[index].1)) {
                row.value = value;
            }
        }
        let preset = presets.iter().find(|(_, rules)| self.has_fields_of(rules));
        self.form.rows[PRESET].value = preset.map_or(OWN_PRESET, |&(name, _)| name).to_owned();
        self.plan = self.read_plan();
    }

    fn has_fields_of(&self, rules: &AnyRules) -> bool {
        let rows = self.form.rows[FIRST_FIELD..].iter();
        rows.zip(fields(rules)).all(|(row, (_, value))| row.value == value)
    }

    fn read_plan(&self) -> Result<GamePlan, String> {
        let [.., level, race, seed, board] = &self.form.rows[..] else {
            unreachable!("the form has these rows")
        };
        let mut variant = Variant::default();
        let rows = self.form.rows[FIRST_FIELD..].iter();
        for (row, (about, _)) in rows.zip(fields(&AnyRules::classic(self.game))) {
            variant.insert(about.name, row.value.trim());
        }
        let mut plan = if board.value.trim().is_empty() {
            let rules = engine::read_rules(self.game, &variant).map_err(field_in_words)?;
            GamePlan::new(rules, Source::Level(Level::ALL[level.index().unwrap_or(0)]))
        } else {
            // A board tells its own size, so a size that is half typed does not matter.
            if engine::read_rules(self.game, &variant).is_err_and(|bad| bad.field == SIZE) {
                variant = variant.fields().filter(|&(name, _)| name != SIZE).collect();
            }
            match engine::read_board(self.game, &variant, &board.value) {
                Ok(board) => GamePlan::new(board.rules(), Source::Given(board)),
                Err(BadEntry::Field(bad)) => return Err(field_in_words(bad)),
                Err(BadEntry::Board(bad)) => return Err(format!("Board: {bad}")),
            }
        };
        plan.race = self.races[race.index().unwrap_or(0)];
        plan.seed = read_seed(seed.value.trim())?;
        plan.check().map_err(|bad| format!("Play: {bad}"))?;
        Ok(plan)
    }

    fn start(&mut self, context: &mut Context) -> Flow {
        let Ok(plan) = self.plan.clone() else { return Flow::Stay };
        // A typed board is played once, and so is not remembered.
        if !matches!(plan.source, Source::Given(_)) {
            plan.remember(&mut context.store);
        }
        (self.enter)(Route::Play(plan))
    }

    fn areas(window: Size) -> (Rect, Rect) {
        Sheet::new(window).beside(FORM_COLUMNS)
    }
}

impl Screen for Setup {
    fn needs(&self, _: Size) -> Size {
        Sheet::NEEDS
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Flow {
        let command = context.command(event);
        match (self.form.handle(event, command, Self::areas(context.size).0), self.form.list.chosen)
        {
            (Edit::Entered, _) if event.click().is_none() => return self.start(context),
            (Edit::Changed, GAME) => {
                let game = Game::ALL[self.form.row().index().unwrap_or(0)];
                *self = Self::new(&context.plan_for(game), self.enter);
                self.form.list.chosen = GAME;
            }
            (Edit::Changed, row) => self.work_out(row == PRESET),
            (Edit::Ignored, _) => return Flow::Ignored,
            _ => {}
        }
        Flow::Stay
    }

    /// What is pasted is a board, unless another row is being typed in.
    fn paste(&mut self, text: &str, _: &mut Context) {
        let is_one_word = !text.trim().contains([' ', '\t', '\r', '\n', ',', '/']);
        if !(self.form.row().takes_text && is_one_word) {
            self.form.list.chosen = self.form.rows.len() - 1;
        }
        text.trim_matches(['\r', '\n'])
            .clone_into(&mut self.form.rows[self.form.list.chosen].value);
        self.work_out(false);
    }

    fn draw(&self, page: &mut Page, context: &Context) {
        let (form, aside) = Self::areas(context.size);
        self.form.draw(page, form);
        let (_, below) = form.inset(1, 0).split_rows(self.form.rows.len() as i32 + 1);
        page.paragraph(below, &Tone::Faint.line(&self.form.row().help));
        let message = match &self.plan {
            Ok(plan) => {
                let (board, boards) = match &plan.source {
                    Source::Given(board) => (board.clone(), "your board".to_owned()),
                    _ => (plan.rules.goal(), plan.choice().level.distance(&plan.rules).to_string()),
                };
                Picture::of(board).draw(&mut page.canvas, aside, page.theme);
                Tone::Strong.line(format!("{}, {boards}", plan.rules.title()))
            }
            Err(cause) => Tone::Bad.line(cause),
        };
        let keys = [
            Button::legend("↑↓", "row"),
            Button::legend("←→", "change"),
            Button::key(Key::Enter, "play"),
            Button::key(Key::Esc, "back"),
        ];
        Sheet::new(context.size).draw(page, ("Set up a game", ""), &message, &keys);
    }
}
