//! A list of things to do, each with its picture. It serves the lessons, the ladder and today's
//! boards.

use std::time::Duration;

use jiff::civil::Date;

use crate::coach::Tone;
use crate::coach::modes::daily;
use crate::core::game::Game;
use crate::ui::context::Context;
use crate::ui::input::{Command, Event, Key};
use crate::ui::paint::{Rect, Size, text_width};
use crate::ui::screen::{Flow, Route, Screen};
use crate::ui::views::Picture;
use crate::ui::widgets::{Button, List, Page, Pick, Sheet};

const LIST_COLUMNS: i32 = 42;

pub struct Kind {
    pub title: &'static str,
    /// Whether each game has a list of its own.
    pub is_by_game: bool,
    pub load: fn(Game, &mut Context) -> Contents,
}

pub struct Contents {
    pub tasks: Vec<Task>,
    /// At the right end of the title.
    pub tally: String,
}

pub struct Task {
    pub name: String,
    /// At the right end of its row.
    pub state: String,
    pub is_done: bool,
    /// Below the list, while it is chosen.
    pub note: String,
    pub picture: Picture,
    pub enter: Box<dyn Fn() -> Route>,
}

pub struct Course {
    kind: &'static Kind,
    game: Game,
    contents: Contents,
    loaded_on: Date,
    list: List,
}

impl Course {
    /// It opens on the first task that is not done.
    pub fn new(kind: &'static Kind, game: Option<Game>, context: &mut Context) -> Self {
        let game = game.or_else(|| context.store.progress().last_game).unwrap_or(Game::ALL[0]);
        let contents = (kind.load)(game, context);
        let chosen = contents.tasks.iter().position(|task| !task.is_done).unwrap_or(0);
        let list = List { chosen, len: contents.tasks.len() };
        Self { kind, game, contents, loaded_on: daily::today(), list }
    }

    /// The row of games, the list and the picture.
    fn areas(&self, window: Size) -> (Rect, Rect, Rect) {
        let sheet = Sheet::new(window);
        let (list, picture) = sheet.beside(LIST_COLUMNS);
        let rows = if self.kind.is_by_game { 2 } else { 0 };
        (sheet.body.row(0), list.split_rows(rows).1, picture.split_rows(rows).1)
    }

    fn tabs(row: Rect) -> impl Iterator<Item = (Rect, Game)> {
        Game::ALL.iter().scan(row.x, move |x, &game| {
            let tab = Rect { x: *x, width: text_width(game.name()) + 2, ..row };
            *x = tab.right() + 1;
            Some((tab, game))
        })
    }
}

impl Screen for Course {
    fn needs(&self, _: Size) -> Size {
        Sheet::NEEDS
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Flow {
        let ((tabs, list, _), command) = (self.areas(context.size), context.command(event));
        let (games, here) = (Game::ALL.len(), self.game as usize);
        let clicked =
            event.click().and_then(|at| Self::tabs(tabs).find(|(tab, _)| tab.contains(at)));
        let other = match (self.list.steer(event, command, list), command) {
            (Pick::Entered, _) => {
                return Flow::Push((self.contents.tasks[self.list.chosen].enter)());
            }
            (_, Some(Command::Left)) => Some(Game::ALL[(here + games - 1) % games]),
            (_, Some(Command::Right)) => Some(Game::ALL[(here + 1) % games]),
            _ => clicked.map(|(_, game)| game),
        };
        if other.is_some() && self.kind.is_by_game {
            *self = Self::new(self.kind, other, context);
            return Flow::Stay;
        }
        Flow::Ignored
    }

    fn advance(&mut self, context: &mut Context) {
        if self.loaded_on != daily::today() {
            self.resume(context);
        }
    }

    fn next_change(&self, context: &Context) -> Option<Duration> {
        Some(context.now + daily::until_end_of(self.loaded_on))
    }

    fn draw(&self, page: &mut Page, context: &Context) {
        let ((tabs, list, aside), tasks) = (self.areas(context.size), &self.contents.tasks);
        let mut keys = vec![Button::key(Key::Enter, "start"), Button::legend("↑↓", "choose")];
        if self.kind.is_by_game {
            keys.push(Button::legend("←→", "game"));
            for (tab, game) in Self::tabs(tabs) {
                let ink = page.highlight(tab, game == self.game);
                page.canvas.text_centred(tab, &game.title(), ink.bold());
            }
        }
        self.list.draw(page, list, |index| {
            let Task { name, state, .. } = &tasks[index];
            format!("{name}{state:>0$}", (list.width - 2 - text_width(name)).max(0) as usize)
        });
        let chosen = &tasks[self.list.chosen];
        chosen.picture.draw(&mut page.canvas, aside, page.theme);
        keys.push(Button::key(Key::Esc, "back"));
        let message =
            context.warning().map_or(Tone::Plain.line(&chosen.note), |it| Tone::Bad.line(it));
        Sheet::new(context.size).draw(
            page,
            (self.kind.title, &self.contents.tally),
            &message,
            &keys,
        );
    }

    /// From a task that is now done, it goes on to the next that is not.
    fn resume(&mut self, context: &mut Context) {
        let (here, was_done) = (self.list.chosen, self.contents.tasks[self.list.chosen].is_done);
        *self = Self::new(self.kind, Some(self.game), context);
        let next = (here..self.list.len).find(|&it| was_done || !self.contents.tasks[it].is_done);
        self.list.chosen = next.unwrap_or(here);
    }
}
