//! The settings, with a board that shows what they do. Each change is written at once.

mod catalogue;
mod keys;

use std::time::Duration;

use crate::coach::Tone;
use crate::core::game::Game;
use crate::engine::{AnyBoard, AnyRules, MoveId};
use crate::store::{Change, Settings};
use crate::ui::context::Context;
use crate::ui::input::{Event, Key};
use crate::ui::paint::{Rect, Size};
use crate::ui::screen::{FRAME, Flow, Route, Screen};
use crate::ui::views::{AnyScene, BoardView, Picture, view_of};
use crate::ui::widgets::{Button, Edit, Form, Page, Row, Section, Sheet, Turn};
use catalogue::{CALM, SECTIONS};
use keys::{KeysForm, command_in_settings};

const FORM_COLUMNS: i32 = 38;
const SAMPLE: &str = "1 2 3/4 11 5/7 0 6/10 9 8";

pub struct SettingsForm {
    form: Form<Entry>,
    sample: Sample,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    /// By its name in the file.
    Setting(&'static str),
    Keys,
}

/// A board on which a card slides to and fro with each change.
struct Sample {
    board: AnyBoard,
    view: Box<dyn BoardView>,
    /// The next move, and the one that takes it back.
    moves: Vec<MoveId>,
}

impl Sample {
    fn new() -> Self {
        let board = AnyRules::classic(Game::Slide).parse_board(SAMPLE).expect("it can be solved");
        let moves = board.rules().parse_moves("LR").expect("these are moves");
        Self { view: view_of(&board), board, moves }
    }

    fn slide(&mut self, context: &Context) {
        let (board, effect) = self.board.play(self.moves[0]).expect("the card is beside the hole");
        self.board = board;
        self.view.moved(effect, context.pace());
        self.moves.reverse();
    }
}

fn sections(settings: &Settings) -> Vec<Section<Entry>> {
    let mut sections = Vec::new();
    for (heading, of_section) in SECTIONS {
        let mut rows = Vec::new();
        for setting in of_section {
            let id = Entry::Setting(setting.name);
            rows.push(Row::new(id, setting.label, setting.shown(settings), setting.help).turning());
        }
        sections.push(Section { heading, rows });
    }
    if let Some(last) = sections.last_mut() {
        last.rows.push(Row::new(
            Entry::Keys,
            "Keys",
            "change them",
            "Give any command another key.",
        ));
    }
    sections
}

impl SettingsForm {
    pub fn new(context: &Context) -> Self {
        Self { form: Form::new(sections(&context.settings)), sample: Sample::new() }
    }

    fn turn(&mut self, name: &str, turn: Turn, context: &mut Context) {
        let mut all = SECTIONS.iter().flat_map(|(_, settings)| *settings);
        let Some(setting) = all.find(|setting| setting.name == name) else { return };
        let values: Vec<&str> = setting.values.iter().map(|&(in_file, _)| in_file).collect();
        let value = turn.among(&values, &(setting.get)(&context.settings));
        context.change_settings(&[Change::Set(setting.name, value)]);
        self.form.refill(sections(&context.settings));
        self.sample.slide(context);
    }

    /// The form and the picture.
    fn areas(window: Size) -> (Rect, Rect) {
        Sheet::new(window).beside(FORM_COLUMNS)
    }

    fn draw_sample(&self, page: &mut Page, area: Rect, now: Duration) {
        if self.form.chosen().id == Entry::Setting(CALM) {
            Picture::sample(Game::Ring).draw(&mut page.canvas, area, page.theme);
        } else if Picture::fits(area) {
            let theme = page.theme.for_preview();
            let scene = AnyScene::still(&self.sample.board, area, &theme, now);
            page.canvas.within(area, |canvas| self.sample.view.draw(canvas, &scene));
        }
    }
}

impl Screen for SettingsForm {
    fn needs(&self) -> Size {
        Sheet::NEEDS
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Flow {
        let (area, _) = Self::areas(context.size);
        let edit = self.form.handle(event, command_in_settings(event, context), area);
        match (edit, self.form.chosen().id) {
            (Edit::Entered, Entry::Keys) => {
                return Flow::Push(Route::to(|context| KeysForm::new(context)));
            }
            (Edit::Entered, Entry::Setting(name)) => self.turn(name, Turn::Forward, context),
            (Edit::Turned(turn), Entry::Setting(name)) => self.turn(name, turn, context),
            (Edit::Ignored, _) => return Flow::Ignored,
            _ => {}
        }
        Flow::Stay
    }

    fn next_change(&self, context: &Context) -> Option<Duration> {
        self.sample.view.is_moving(context.now).then_some(context.now + FRAME)
    }

    fn draw(&self, page: &mut Page, context: &Context) {
        let (form, picture) = Self::areas(context.size);
        self.form.draw(page, form);
        self.draw_sample(page, picture, context.now);
        let chosen = self.form.chosen();
        let action = if chosen.turns {
            Button::legend("←→", "change")
        } else {
            Button::key(Key::Enter, "open")
        };
        let keys = [Button::legend("↑↓", "choose"), action, Button::key(Key::Esc, "back")];
        let message = context.warning_or(Tone::Plain.line(&chosen.help));
        Sheet::new(context.size).draw(page, ("Settings", &self.form.place(form)), &message, &keys);
    }
}
