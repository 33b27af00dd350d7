//! The set-up of a game. Its rows come from the game's [`Params`], so it knows no variant.

use super::play::play;
use crate::coach::modes::{self, FreePlay};
use crate::coach::{Tone, wording};
use crate::core::game::{Game, with_board_type};
use crate::core::params::{About, Params, SIZE, Variant};
use crate::core::puzzle::Puzzle;
use crate::core::session::Level;
use crate::core::text::{capitalised, quote};
use crate::import::Reader;
use crate::store::{Choice, Race};
use crate::ui::context::Context;
use crate::ui::input::{Command, Event, Key};
use crate::ui::paint::{Rect, Size};
use crate::ui::screen::{Flow, Route, Screen};
use crate::ui::views::{Picture, Playable};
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
const OWN_PRESET: &str = "Your own";

pub struct Setup {
    game: Game,
    form: Form,
    /// What the form now comes to, or what is wrong with it.
    plan: Result<Plan, String>,
    enter: fn(Route) -> Flow,
}

struct Plan {
    picture: Picture,
    summary: String,
    seed: Option<u64>,
    /// A typed board is played once, and so is not remembered.
    choice: Option<Choice>,
    route: Route,
}

fn fields<P: Puzzle>() -> impl Iterator<Item = (About, fn(&P::Params) -> String)> {
    P::Params::FIELDS.iter().map(|it| (it.about, it.get)).filter(|(about, _)| !about.is_notation)
}

fn race_name(race: Option<Race>) -> String {
    race.map_or("At leisure".to_owned(), |it| capitalised(&wording::race(it)))
}

fn form_for<P: Playable>(choice: &Choice) -> Form {
    let params: P::Params = choice.params();
    let games = Game::ALL.iter().map(|game| game.title());
    let mut rows = vec![
        Row::new("Game", P::GAME.title(), capitalised(P::LISTING.summary) + ".").among(games),
        Row::new("Preset", "", "Variants worth trying.").among(P::Params::presets().map(|it| it.0)),
    ];
    for (about, get) in fields::<P>() {
        let label = capitalised(&about.name.replace('-', " "));
        let row = Row::new(&label, get(&params), format!("{label}: {}.", about.help));
        let mut values: Vec<String> =
            P::Params::presets().map(|(_, preset)| get(&preset)).collect();
        values.dedup();
        rows.push(match about.choices {
            [] => row.among(values).typed(""),
            choices => row.among(choices.iter().map(|&(name, _)| name)),
        });
    }
    rows.extend([
        Row::new("Level", wording::level(choice.level), "How far from the goal the boards are.")
            .among(Level::ALL.map(wording::level)),
        Row::new("Play", race_name(choice.race), "Against the clock. A marathon is so many boards, a relay goes down the sizes, and a blindfold hides the labels.").among(RACES.map(race_name)),
        Row::new("Seed", "", "Type a number. It deals the same boards for everyone.")
            .typed("by chance"),
        Row::new("Board", "", "Type or paste a board, in almost any notation.")
            .typed("dealt for you"),
    ]);
    let mut form = Form::new(rows);
    form.list.chosen = PRESET;
    form
}

/// Brings the preset and the fields into step, after a change to either.
fn align<P: Playable>(form: &mut Form, preset_has_changed: bool) {
    let values = |params: &P::Params| fields::<P>().map(|(_, get)| get(params)).collect::<Vec<_>>();
    let (head, rows) = form.rows.split_at_mut(FIRST_FIELD);
    let preset = &mut head[PRESET].value;
    if let Some((_, params)) =
        P::Params::presets().find(|(name, _)| preset_has_changed && name == preset)
    {
        rows.iter_mut().zip(values(&params)).for_each(|(row, value)| row.value = value);
    }
    let matches =
        |params: &P::Params| rows.iter().zip(values(params)).all(|(row, it)| row.value == it);
    *preset = P::Params::presets()
        .find(|(_, params)| matches(params))
        .map_or(OWN_PRESET, |it| it.0)
        .to_owned();
}

fn plan<P: Playable>(form: &Form) -> Result<Plan, String> {
    let [.., level, race, seed, board] = &form.rows[..] else {
        unreachable!("the form has these rows")
    };
    let race = RACES[race.index().unwrap_or(1)];
    let check_race =
        |params| modes::check_race::<P>(race, &params).map_err(|cause| format!("Play: {cause}"));
    let values = || {
        fields::<P>()
            .zip(&form.rows[FIRST_FIELD..])
            .map(|((it, _), row)| (it.name, row.value.trim()))
    };
    let reader = |variant: Variant| {
        Reader::<P>::new(&variant)
            .map_err(|bad| format!("{}: {}", capitalised(&bad.field), bad.cause))
    };
    let seed = match seed.value.trim() {
        "" => None,
        text => {
            Some(text.parse().map_err(|_| format!("Seed: {} is not a whole number", quote(text)))?)
        }
    };
    if !board.value.trim().is_empty() {
        // The size counts only where the text leaves it open.
        let read =
            reader(values().filter(|&(name, _)| name != SIZE).collect())?.board(&board.value);
        let read = read.or_else(|bad| {
            reader(values().collect()).ok().and_then(|it| it.board(&board.value).ok()).ok_or(bad)
        });
        let board = read.map_err(|bad| bad.to_string()).and_then(P::for_screen);
        let board = board.map_err(|cause| format!("Board: {cause}"))?;
        check_race(board.params())?;
        return Ok(Plan {
            picture: Picture::of(board.clone()),
            summary: format!("{}, your board", wording::game_title::<P>(&board.params())),
            seed,
            choice: None,
            route: play(board.params(), modes::raced(race, Box::new(FreePlay::from_board(board)))),
        });
    }
    let goal = P::goal(reader(values().collect())?.rules()).for_screen();
    let goal = goal.map_err(|cause| format!("Size: {cause}"))?;
    let (params, level) = (goal.params(), Level::ALL[level.index().unwrap_or(0)]);
    check_race(params.clone())?;
    let distance = level.distance::<P>(&params);
    Ok(Plan {
        picture: Picture::of(goal),
        summary: format!("{}, {distance}", wording::game_title::<P>(&params)),
        seed,
        choice: Some(Choice { variant: params.to_variant(), level, race }),
        route: play(params.clone(), modes::raced(race, modes::at_level::<P>(params, level))),
    })
}

impl Setup {
    pub fn new(game: Game, choice: &Choice, enter: fn(Route) -> Flow) -> Self {
        let form = with_board_type!(game, P => form_for::<P>(choice));
        let mut setup = Self { game, form, plan: Err(String::new()), enter };
        setup.work_out(false);
        setup
    }

    fn work_out(&mut self, preset_has_changed: bool) {
        with_board_type!(self.game, P => {
            align::<P>(&mut self.form, preset_has_changed);
            self.plan = plan::<P>(&self.form);
        });
    }

    fn start(&mut self, context: &mut Context) -> Flow {
        let Ok(plan) = with_board_type!(self.game, P => plan::<P>(&self.form)) else {
            return Flow::Stay;
        };
        plan.seed.into_iter().for_each(|seed| context.dealer.reseed(seed));
        plan.choice.into_iter().for_each(|choice| choice.remember(self.game, &mut context.store));
        (self.enter)(plan.route)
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
                *self = Self::new(game, &context.choice(game), self.enter);
                self.form.list.chosen = GAME;
            }
            (Edit::Changed, row) => self.work_out(row == PRESET),
            (Edit::Ignored, _) if event == Event::Key(Key::Esc) => return Flow::Back,
            (Edit::Ignored, _) if command == Some(Command::Quit) => return Flow::Quit,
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
                plan.picture.draw(&mut page.canvas, aside, page.theme);
                Tone::Strong.line(&plan.summary)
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
