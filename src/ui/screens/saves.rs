//! The unfinished games, to continue or to delete.

use std::collections::BTreeMap;

use crate::coach::{Tone, wording};
use crate::core::game::Game;
use crate::core::text::count;
use crate::store::{Save, SaveFile, SaveId};
use crate::ui::context::Context;
use crate::ui::input::{Command, Event, Key};
use crate::ui::paint::{Rect, Size};
use crate::ui::screen::{Flow, Route, Screen};
use crate::ui::views::Picture;
use crate::ui::widgets::{Button, List, Page, Pick, Sheet};

const LIST_COLUMNS: i32 = 47;
const DELETE: Key = Key::Char('d');
const DELETE_ALL: Key = Key::Char('a');

pub struct SavedGames {
    files: Vec<SaveFile>,
    /// Those that have been on the screen. None stands for a file that cannot be opened.
    opened: BTreeMap<SaveId, Option<Save>>,
    list: List,
    question: Option<DeleteTarget>,
}

#[derive(Clone, Copy)]
enum DeleteTarget {
    Chosen,
    All,
}

impl SavedGames {
    pub fn new(context: &mut Context) -> Self {
        let files = context.store.saves.list(Game::ALL);
        Self { list: List::of(files.len()), files, opened: BTreeMap::new(), question: None }
    }

    fn save(&self, index: usize) -> Option<&Save> {
        self.opened.get(&self.files.get(index)?.id)?.as_ref()
    }

    /// The heading, the list and the picture.
    fn areas(window: Size) -> (Rect, Rect, Rect) {
        let (left, aside) = Sheet::new(window).beside(LIST_COLUMNS);
        let (heading, list) = left.split_rows(1);
        (heading, list, aside)
    }

    /// A file that cannot be opened may be a later release's, and goes only when it is singled out.
    fn delete(&mut self, doomed: DeleteTarget, context: &mut Context) {
        let saves = &mut context.store.saves;
        match doomed {
            DeleteTarget::Chosen => saves.discard(&self.files[self.list.chosen].id),
            DeleteTarget::All => {
                for SaveFile { id, .. } in &self.files {
                    if saves.open(id).is_some() {
                        saves.discard(id);
                    }
                }
            }
        }
        self.files = saves.list(Game::ALL);
        self.list.resize(self.files.len());
    }
}

impl Screen for SavedGames {
    fn needs(&self, _: Size) -> Size {
        Sheet::NEEDS
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Flow {
        let command = context.command(event);
        match (event, self.question) {
            (Event::Key(key), Some(doomed)) => {
                self.question = None;
                if key.lower_case() == Key::Char('y') {
                    self.delete(doomed, context);
                }
            }
            (_, Some(_)) => {}
            _ => match (self.list.steer(event, command, Self::areas(context.size).1), event) {
                (Pick::Entered, _) => {
                    // Another process may have played on since the list was made.
                    let save = context.store.saves.open(&self.files[self.list.chosen].id);
                    return save
                        .map_or(Flow::Stay, |save| Flow::Push(Route::Continue(Box::new(save))));
                }
                (Pick::Moved | Pick::Clicked, _) => {}
                (_, Event::Key(Key::Esc)) => return Flow::Back,
                _ if command == Some(Command::Quit) => return Flow::Quit,
                _ if self.files.is_empty() => {}
                (_, Event::Key(DELETE | Key::Delete)) => self.question = Some(DeleteTarget::Chosen),
                (_, Event::Key(DELETE_ALL)) => self.question = Some(DeleteTarget::All),
                _ => {}
            },
        }
        Flow::Stay
    }

    fn advance(&mut self, context: &mut Context) -> Flow {
        for (_, index) in self.list.rows(Self::areas(context.size).1) {
            let id = &self.files[index].id;
            self.opened.entry(id.clone()).or_insert_with(|| context.store.saves.open(id));
        }
        Flow::Stay
    }

    fn draw(&self, page: &mut Page, context: &Context) {
        let (sheet, (heading, list, aside)) = (Sheet::new(context.size), Self::areas(context.size));
        let back = Button::key(Key::Esc, "back");
        if self.files.is_empty() {
            let text = "No game is unfinished. One that you leave is kept here.";
            page.canvas.text_centred(
                sheet.body.row(sheet.body.height / 2),
                text,
                page.theme.text.plain(),
            );
            return sheet.draw(page, ("Saved games", ""), &Tone::Plain.line(""), &[back]);
        }
        page.line(heading.inset(1, 0), &Tone::Faint.line(wording::save_heading()));
        self.list.draw(page, list, |index| match self.save(index) {
            Some(save) => wording::save(save, self.files[index].written),
            None => "a file that cannot be opened".to_owned(),
        });
        let chosen = self.save(self.list.chosen).map(|save| &save.transcript);
        if let Some(picture) = chosen.and_then(Picture::stored) {
            picture.draw(&mut page.canvas, aside, page.theme);
        }
        let ask = |what: String| {
            Tone::Strong.line(format!("Delete {what} for good?")).with(Button::yes_and_no())
        };
        let message = match (self.question, context.warning(), chosen) {
            (Some(DeleteTarget::Chosen), ..) => ask("this game".to_owned()),
            (Some(DeleteTarget::All), ..) => {
                ask(format!("all {}", count(self.files.len(), "game")))
            }
            (_, Some(warning), _) => Tone::Bad.line(warning),
            (.., Some(it)) => Tone::Plain.line(format!(
                "{}{}, {}",
                it.game.title(),
                it.variant.brief(),
                wording::origin(it.origin)
            )),
            _ => Tone::Plain.line(""),
        };
        let keys = [
            Button::key(Key::Enter, "continue"),
            Button::key(DELETE, "delete"),
            Button::key(DELETE_ALL, "delete all"),
            Button::key(Key::PageDown, "more"),
            back,
        ];
        sheet.draw(page, ("Saved games", &self.list.place()), &message, &keys);
    }

    fn resume(&mut self, context: &mut Context) {
        *self = Self::new(context);
    }
}
