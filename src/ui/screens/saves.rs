//! The unfinished games, to continue or to delete.

use std::collections::BTreeMap;

use crate::coach::results::tables;
use crate::coach::unfinished::Unfinished;
use crate::coach::{Tone, wording};
use crate::core::game::Game;
use crate::core::text::count;
use crate::store::{SaveFile, SaveId, Store};
use crate::ui::context::Context;
use crate::ui::input::{Event, Key};
use crate::ui::paint::{Rect, Size};
use crate::ui::screen::{Flow, Route, Screen};
use crate::ui::views::Picture;
use crate::ui::widgets::{Button, Line, List, Page, Pick, Sheet};

const TITLE: &str = "Saved games";
const LIST_COLUMNS: i32 = 47;
const DELETE: Key = Key::Char('d');
const DELETE_ALL: Key = Key::Char('a');

pub struct SavedGames {
    files: Vec<SaveFile>,
    /// Those that have been on the screen. None stands for a file that cannot be opened.
    opened: BTreeMap<SaveId, Option<Unfinished>>,
    list: List,
    /// What the player is being asked whether to delete.
    question: Option<DeleteTarget>,
}

#[derive(Clone, Copy)]
enum DeleteTarget {
    Chosen,
    All,
}

struct Layout {
    heading: Rect,
    list: Rect,
    picture: Rect,
}

impl Layout {
    fn new(window: Size) -> Self {
        let (left, picture) = Sheet::new(window).beside(LIST_COLUMNS);
        let (heading, list) = left.split_rows(1);
        Self { heading, list, picture }
    }
}

impl SavedGames {
    pub fn new(context: &Context) -> Self {
        let files = context.store.save_files(Game::ALL);
        Self { list: List::of(files.len()), files, opened: BTreeMap::new(), question: None }
    }

    fn save(&self, index: usize) -> Option<&Unfinished> {
        let file = self.files.get(index)?;
        self.opened.get(&file.id)?.as_ref()
    }

    fn continue_chosen(&self, store: &mut Store) -> Flow {
        // Another process may have played on since the list was made.
        match Unfinished::open(store, &self.files[self.list.chosen].id) {
            Some(save) => Flow::Push(Route::Continue(Box::new(save))),
            None => Flow::Stay,
        }
    }

    /// A file that cannot be opened may be a later release's, and goes only when it is singled out.
    fn delete(&mut self, target: DeleteTarget, store: &mut Store) {
        match target {
            DeleteTarget::Chosen => store.saves.discard(&self.files[self.list.chosen].id),
            DeleteTarget::All => {
                for file in &self.files {
                    if Unfinished::open(store, &file.id).is_some() {
                        store.saves.discard(&file.id);
                    }
                }
            }
        }
        self.files = store.save_files(Game::ALL);
        self.list.resize(self.files.len());
    }

    fn message(&self, context: &Context) -> Line {
        if let Some(target) = self.question {
            let what = match target {
                DeleteTarget::Chosen => "this game".to_owned(),
                DeleteTarget::All => format!("all {}", count(self.files.len(), "game")),
            };
            return Tone::Strong
                .line(format!("Delete {what} for good?"))
                .with(Button::yes_and_no());
        }
        if let Some(warning) = context.warning() {
            return Tone::Bad.line(warning);
        }
        let Some(save) = self.save(self.list.chosen) else { return Line::default() };
        let variant = save.session.rules().variant().brief();
        let origin = wording::origin(save.session.origin());
        Tone::Plain.line(format!("{}{variant}, {origin}", save.game().title()))
    }
}

impl Screen for SavedGames {
    fn needs(&self) -> Size {
        Sheet::NEEDS
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Flow {
        if let Some(target) = self.question {
            if let Event::Key(key) = event {
                self.question = None;
                if key.lower_case() == Key::Char('y') {
                    self.delete(target, &mut context.store);
                }
            }
            return Flow::Stay;
        }
        match self.list.steer(event, context.command(event), Layout::new(context.size).list) {
            Pick::Entered => return self.continue_chosen(&mut context.store),
            Pick::Moved => return Flow::Stay,
            Pick::Ignored => {}
        }
        self.question = match event {
            _ if self.files.is_empty() => return Flow::Ignored,
            Event::Key(DELETE | Key::Delete) => Some(DeleteTarget::Chosen),
            Event::Key(DELETE_ALL) => Some(DeleteTarget::All),
            _ => return Flow::Ignored,
        };
        Flow::Stay
    }

    /// Only the files that are on the screen are opened.
    fn advance(&mut self, context: &mut Context) {
        for (_, index) in self.list.rows(Layout::new(context.size).list) {
            let id = &self.files[index].id;
            if !self.opened.contains_key(id) {
                self.opened.insert(id.clone(), Unfinished::open(&mut context.store, id));
            }
        }
    }

    fn draw(&self, page: &mut Page, context: &Context) {
        let sheet = Sheet::new(context.size);
        let back = Button::key(Key::Esc, "back");
        if self.files.is_empty() {
            sheet.draw_notice(page, "No game is unfinished. One that you leave is kept here.");
            sheet.draw(page, (TITLE, ""), &Line::default(), &[back]);
            return;
        }
        let layout = Layout::new(context.size);
        let room = List::text_columns(layout.list);
        page.line(layout.heading.inset(1, 0), &Tone::Faint.line(tables::save_heading(room)));
        self.list.draw(page, layout.list, |index| match self.save(index) {
            Some(save) => tables::save(&save.session, self.files[index].written, room),
            None => "a file that cannot be opened".to_owned(),
        });
        if let Some(save) = self.save(self.list.chosen) {
            let picture = Picture::of(save.session.board().clone());
            picture.draw(&mut page.canvas, layout.picture, page.theme);
        }
        let keys = [
            Button::key(Key::Enter, "continue"),
            Button::key(DELETE, "delete"),
            Button::key(DELETE_ALL, "delete all"),
            Button::key(Key::PageDown, "more"),
            back,
        ];
        sheet.draw(page, (TITLE, &self.list.place()), &self.message(context), &keys);
    }

    fn resume(&mut self, context: &mut Context) {
        *self = Self::new(context);
    }
}
