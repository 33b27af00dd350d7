//! A list of things to do in each game, each with its picture. It serves the lessons and the
//! ladder.

use crate::coach::Tone;
use crate::core::game::Game;
use crate::ui::context::Context;
use crate::ui::input::{Command, Event, Key};
use crate::ui::paint::{Rect, Size, text_width};
use crate::ui::screen::{Flow, Route, Screen};
use crate::ui::views::Picture;
use crate::ui::widgets::{Button, List, Page, Pick, Sheet, Turn};

const LIST_COLUMNS: i32 = 42;

pub struct CourseKind {
    pub title: &'static str,
    pub load: fn(Game, &mut Context) -> Contents,
}

pub struct Contents {
    pub tasks: Vec<Task>,
    /// It stands at the right end of the title.
    pub tally: String,
}

pub struct Task {
    pub name: String,
    /// It stands at the right end of the row.
    pub state: String,
    pub is_done: bool,
    /// It stands below the list, while the task is chosen.
    pub note: String,
    pub picture: Picture,
    pub enter: Box<dyn Fn() -> Route>,
}

pub struct Course {
    kind: &'static CourseKind,
    game: Game,
    contents: Contents,
    list: List,
}

struct Layout {
    games: Rect,
    list: Rect,
    picture: Rect,
}

impl Layout {
    fn new(window: Size) -> Self {
        let sheet = Sheet::new(window);
        let (list, picture) = sheet.beside(LIST_COLUMNS);
        Self {
            games: sheet.body.row(0),
            list: list.without_top(2),
            picture: picture.without_top(2),
        }
    }

    /// A tab for each game. A narrow window has them without their padding.
    fn tabs(&self) -> Vec<(Rect, Game)> {
        let names: i32 = Game::ALL.iter().map(|game| text_width(game.name())).sum();
        let has_room = names + 3 * Game::ALL.len() as i32 <= self.games.width;
        let padding = if has_room { 2 } else { 0 };
        let mut tabs = Vec::new();
        let mut x = self.games.x;
        for &game in Game::ALL {
            let tab = Rect { x, width: text_width(game.name()) + padding, ..self.games };
            tabs.push((tab, game));
            x = tab.right() + 1;
        }
        tabs
    }
}

impl Course {
    /// It opens on the first task that is not done.
    pub fn new(kind: &'static CourseKind, game: Option<Game>, context: &mut Context) -> Self {
        let game = game.or_else(|| context.store.progress().last_game).unwrap_or(Game::ALL[0]);
        let contents = (kind.load)(game, context);
        let chosen = contents.tasks.iter().position(|task| !task.is_done).unwrap_or(0);
        let list = List { chosen, len: contents.tasks.len() };
        Self { kind, game, contents, list }
    }

    fn chosen(&self) -> &Task {
        &self.contents.tasks[self.list.chosen]
    }

    /// The game to which an arrow or a click on its tab leads.
    fn other_game(&self, event: Event, command: Option<Command>, layout: &Layout) -> Option<Game> {
        if let Some(turn) = Turn::of(command) {
            return Some(turn.among(Game::ALL, &self.game));
        }
        let at = event.click()?;
        let (_, game) = layout.tabs().into_iter().find(|(tab, _)| tab.contains(at))?;
        Some(game)
    }
}

impl Screen for Course {
    fn needs(&self) -> Size {
        Sheet::NEEDS
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Flow {
        let layout = Layout::new(context.size);
        let command = context.command(event);
        if let Some(game) = self.other_game(event, command, &layout) {
            *self = Self::new(self.kind, Some(game), context);
            return Flow::Stay;
        }
        match self.list.steer(event, command, layout.list) {
            Pick::Entered => Flow::Push((self.chosen().enter)()),
            Pick::Moved => Flow::Stay,
            Pick::Ignored => Flow::Ignored,
        }
    }

    fn draw(&self, page: &mut Page, context: &Context) {
        let layout = Layout::new(context.size);
        for (tab, game) in layout.tabs() {
            let ink = page.highlight(tab, game == self.game);
            page.canvas.text_centred(tab, &game.title(), ink.bold());
        }
        self.list.draw(page, layout.list, |index| {
            let Task { name, state, .. } = &self.contents.tasks[index];
            let name_columns =
                List::text_columns(layout.list).saturating_sub(state.chars().count());
            format!("{name:name_columns$.name_columns$}{state}")
        });
        self.chosen().picture.draw(&mut page.canvas, layout.picture, page.theme);
        let keys = [
            Button::key(Key::Enter, "start"),
            Button::legend("↑↓", "choose"),
            Button::legend("←→", "game"),
            Button::key(Key::Esc, "back"),
        ];
        let message = context.warning_or(Tone::Plain.line(&self.chosen().note));
        Sheet::new(context.size).draw(
            page,
            (self.kind.title, &self.contents.tally),
            &message,
            &keys,
        );
    }

    /// From a task that is newly done, it goes on to the next that is not.
    fn resume(&mut self, context: &mut Context) {
        let was_done = self.chosen().is_done;
        self.contents = (self.kind.load)(self.game, context);
        let mut onwards = self.list.chosen..self.list.len;
        if !was_done && let Some(next) = onwards.find(|&index| !self.contents.tasks[index].is_done)
        {
            self.list.chosen = next;
        }
    }
}
