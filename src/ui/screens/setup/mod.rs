//! The set-up of a game. Its rows come from the game's fields, so it knows no variant.

mod draft;

use crate::coach::play::{GamePlan, Source};
use crate::coach::{Tone, wording};
use crate::core::game::Game;
use crate::core::play::Level;
use crate::core::text::capitalised;
use crate::engine::MenuEntry;
use crate::ui::context::Context;
use crate::ui::input::{Event, Key};
use crate::ui::paint::{Rect, Size};
use crate::ui::screen::{Flow, Route, Screen};
use crate::ui::views::Picture;
use crate::ui::widgets::{Button, Edit, Form, Page, Row, Section, Sheet, Turn};
use draft::Draft;

const FORM_COLUMNS: i32 = 36;

pub struct Setup {
    draft: Draft,
    form: Form<Entry>,
    /// What the draft comes to, or what is wrong with it.
    plan: Result<GamePlan, String>,
    enter: fn(Route) -> Flow,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    Game,
    Preset,
    /// By its index among the draft's fields.
    Field(usize),
    Level,
    Seed,
    Board,
    Race,
}

fn rows_of_game(draft: &Draft) -> Vec<Row<Entry>> {
    let summary = capitalised(MenuEntry::Game(draft.game).listing().summary) + ".";
    let preset = draft.preset().unwrap_or("Your own");
    let mut rows = vec![
        Row::new(Entry::Game, "Game", draft.game.title(), summary).turning(),
        Row::new(Entry::Preset, "Preset", preset, "Variants that are worth trying.").turning(),
    ];
    for (index, (about, value)) in draft.fields.iter().enumerate() {
        let help = format!("{}.", capitalised(about.help));
        let row = Row::new(Entry::Field(index), about.label, about.in_words(value), help).turning();
        rows.push(if about.choices.is_empty() { row.typed("") } else { row });
    }
    rows
}

fn sections(draft: &Draft) -> Vec<Section<Entry>> {
    let boards = vec![
        Row::new(
            Entry::Level,
            "Level",
            wording::level(draft.level),
            "How far from the goal the boards are.",
        )
        .turning(),
        Row::new(
            Entry::Seed,
            "Seed",
            &draft.seed,
            "Type a number. It deals the same boards for everyone.",
        )
        .typed("by chance"),
        Row::new(
            Entry::Board,
            "Board",
            &draft.board,
            "Type or paste a board, in almost any notation.",
        )
        .typed("dealt for you"),
    ];
    let race = draft.race.map_or("At leisure".to_owned(), |race| capitalised(&wording::race(race)));
    let clock =
        vec![Row::new(Entry::Race, "Play", race, wording::about_race(draft.race)).turning()];
    vec![
        Section { heading: "The game", rows: rows_of_game(draft) },
        Section { heading: "The boards", rows: boards },
        Section { heading: "The event", rows: clock },
    ]
}

impl Setup {
    pub fn new(plan: &GamePlan, enter: fn(Route) -> Flow) -> Self {
        let draft = Draft::of(plan);
        let mut form = Form::new(sections(&draft));
        form.choose(Entry::Preset);
        Self { plan: draft.plan(), draft, form, enter }
    }

    fn turn(&mut self, turn: Turn, context: &mut Context) {
        let draft = &mut self.draft;
        match self.form.chosen().id {
            Entry::Game => {
                *draft = Draft::of(&context.plan_for(turn.among(Game::ALL, &draft.game)))
            }
            Entry::Preset => draft.turn_preset(turn),
            Entry::Field(index) => draft.turn_field(index, turn),
            Entry::Level => draft.level = turn.among(&Level::ALL, &draft.level),
            Entry::Race => draft.turn_race(turn),
            Entry::Seed | Entry::Board => {}
        }
        self.refresh();
    }

    fn set_text(&mut self, text: String) {
        match self.form.chosen().id {
            Entry::Field(index) => {
                let (about, value) = &mut self.draft.fields[index];
                *value = about.value_of_words(&text).to_owned();
            }
            Entry::Seed => self.draft.seed = text,
            Entry::Board => self.draft.board = text,
            Entry::Game | Entry::Preset | Entry::Level | Entry::Race => {}
        }
        self.refresh();
    }

    fn refresh(&mut self) {
        self.form.refill(sections(&self.draft));
        self.plan = self.draft.plan();
    }

    fn start(&self, context: &mut Context) -> Flow {
        let Ok(plan) = self.plan.clone() else { return Flow::Stay };
        // A typed board is played once, and so is not remembered.
        if !matches!(plan.source, Source::Given(_)) {
            plan.remember(&mut context.store);
        }
        (self.enter)(Route::Play(plan))
    }

    /// The form and the picture.
    fn areas(window: Size) -> (Rect, Rect) {
        Sheet::new(window).beside(FORM_COLUMNS)
    }

    /// Draws the typed board or the goal, and returns what the plan comes to.
    fn draw_preview(&self, page: &mut Page, area: Rect, plan: &GamePlan) -> String {
        let (board, caption, boards) = match &plan.source {
            Source::Given(board) => (board.clone(), "Your board", "your board".to_owned()),
            _ => {
                (plan.rules.goal(), "The goal", self.draft.level.distance(&plan.rules).to_string())
            }
        };
        Picture::of(board).draw_with_caption(&mut page.canvas, area, caption, page.theme);
        format!("{}, {boards}", plan.rules.title())
    }
}

impl Screen for Setup {
    fn needs(&self) -> Size {
        Sheet::NEEDS
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Flow {
        let (area, _) = Self::areas(context.size);
        match self.form.handle(event, context.command(event), area) {
            Edit::Entered if event.click().is_none() => return self.start(context),
            Edit::Turned(turn) => self.turn(turn, context),
            Edit::Typed(text) => self.set_text(text),
            Edit::Entered | Edit::Moved => {}
            Edit::Ignored => return Flow::Ignored,
        }
        Flow::Stay
    }

    /// What is pasted is a board, unless it is one word for another row that takes text.
    fn paste(&mut self, text: &str, _: &mut Context) -> Flow {
        let is_one_word = !text.trim().contains([' ', '\t', '\r', '\n', ',', '/']);
        if !is_one_word || self.form.chosen().placeholder.is_none() {
            self.form.choose(Entry::Board);
        }
        self.set_text(text.trim_matches(['\r', '\n']).to_owned());
        Flow::Stay
    }

    fn draw(&self, page: &mut Page, context: &Context) {
        let (form, picture) = Self::areas(context.size);
        self.form.draw(page, form);
        let (summary, message) = match &self.plan {
            Ok(plan) => {
                (self.draw_preview(page, picture, plan), Tone::Plain.line(&self.form.chosen().help))
            }
            Err(cause) => (String::new(), Tone::Bad.line(cause)),
        };
        let keys = [
            Button::legend("↑↓", "choose"),
            Button::legend("←→", "change"),
            Button::key(Key::Enter, "play"),
            Button::key(Key::Esc, "back"),
        ];
        Sheet::new(context.size).draw(page, ("Set up a game", &summary), &message, &keys);
    }
}
