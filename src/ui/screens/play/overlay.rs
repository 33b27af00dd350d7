//! The boxes that open over a game.

use crate::coach::{Tone, wording};
use crate::core::play::Level;
use crate::engine::AnyRules;
use crate::ui::context::Context;
use crate::ui::input::{Command, Event, Key};
use crate::ui::paint::Size;
use crate::ui::widgets::{Button, Dialog, Line, List, Page, Pick, TextBox};

const NARROW_COLUMNS: i32 = 30;

pub enum Overlay {
    Help(TextBox),
    BoardAsText(TextBox),
    Levels(LevelBox),
    Paused,
}

pub enum Answer {
    Open,
    Closed,
    Level(Level),
}

impl Overlay {
    pub fn stops_clock(&self) -> bool {
        matches!(self, Self::Help(_) | Self::Paused)
    }

    pub fn handle(&mut self, event: Event, context: &Context) -> Answer {
        let command = context.command(event);
        match self {
            Self::Help(text) | Self::BoardAsText(text) => {
                if text.steer(event, command, context.size) {
                    return Answer::Open;
                }
            }
            Self::Levels(levels) => {
                if let Some(answer) = levels.handle(event, command, context.size) {
                    return answer;
                }
            }
            Self::Paused => {}
        }
        if closes(event, command) { Answer::Closed } else { Answer::Open }
    }

    pub fn draw(&self, page: &mut Page, context: &Context) {
        match self {
            Self::Help(text) | Self::BoardAsText(text) => text.draw(page, context.size),
            Self::Levels(levels) => levels.draw(page, context.size),
            Self::Paused => {
                let dialog = Dialog::new(context.size, NARROW_COLUMNS, 1);
                dialog.draw(page, "Paused", &[Button::key(Key::Esc, "close")]);
                let go_on =
                    Button::command(&context.keys, Command::PauseGame, "goes on with the game");
                page.buttons(dialog.inside, &[go_on]);
            }
        }
    }
}

/// A box closes by any key that opens one, and by those that a player would try.
fn closes(event: Event, command: Option<Command>) -> bool {
    event.click().is_some()
        || matches!(event, Event::Key(Key::Esc | Key::Enter | Key::Char(' ')))
        || matches!(
            command,
            Some(Command::Help | Command::Text | Command::Level | Command::PauseGame)
        )
}

pub struct LevelBox {
    rules: AnyRules,
    list: List,
}

impl LevelBox {
    pub fn new(rules: &AnyRules, present: Option<Level>) -> Self {
        let chosen = Level::ALL.iter().position(|&level| Some(level) == present).unwrap_or(0);
        Self { rules: rules.clone(), list: List { chosen, len: Level::ALL.len() } }
    }

    fn dialog(window: Size) -> Dialog {
        Dialog::new(window, NARROW_COLUMNS, Level::ALL.len())
    }

    /// Returns None for an event that is not for the list.
    fn handle(&mut self, event: Event, command: Option<Command>, window: Size) -> Option<Answer> {
        if let Event::Key(Key::Char(typed)) = event {
            for (digit, level) in ('1'..).zip(Level::ALL) {
                if digit == typed || wording::level(level).starts_with(typed.to_ascii_uppercase()) {
                    return Some(Answer::Level(level));
                }
            }
        }
        match self.list.steer(event, command, Self::dialog(window).inside) {
            Pick::Entered => Some(Answer::Level(Level::ALL[self.list.chosen])),
            Pick::Moved => Some(Answer::Open),
            Pick::Ignored => None,
        }
    }

    fn draw(&self, page: &mut Page, window: Size) {
        let dialog = Self::dialog(window);
        dialog.draw(page, "Level", &[Button::key(Key::Esc, "close")]);
        page.line(dialog.inside.row(self.list.chosen as i32), &Tone::Strong.line("▶"));
        for (row, (digit, level)) in (0..).zip(('1'..).zip(Level::ALL)) {
            let distance = level.distance(&self.rules).to_string();
            let label = format!("{:<12}{distance:>10}", wording::level(level));
            let line = Line::default().with(vec![Button::key(Key::Char(digit), &label)]);
            page.line(dialog.inside.row(row).without_left(3), &line);
        }
    }
}
