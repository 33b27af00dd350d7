//! The screens of results. This one has a row for each category, and leads to the games of each.

mod category;
mod ratings;

use crate::coach::Tone;
use crate::coach::results::stats::{Summary, summaries};
use crate::coach::results::tables;
use crate::coach::train::Ledger;
use crate::core::text::count;
use crate::ui::context::Context;
use crate::ui::input::{Event, Key};
use crate::ui::paint::{Rect, Size};
use crate::ui::screen::{Flow, Route, Screen};
use crate::ui::widgets::{Button, Line, List, Page, Pick, Sheet};
use category::CategoryPage;
use ratings::RatingsPage;

const TITLE: &str = "Statistics";
const RATINGS: Key = Key::Char('r');
const WIDEST: i32 = 110;

pub struct Statistics {
    summaries: Vec<Summary>,
    list: List,
    ledger: Ledger,
}

impl Statistics {
    /// It opens on the category that was played last.
    pub fn new(context: &mut Context) -> Self {
        let summaries = summaries(context.store.records.all());
        let latest = (0..summaries.len()).max_by_key(|&index| summaries[index].indices.last());
        let list = List { chosen: latest.unwrap_or(0), len: summaries.len() };
        Self { summaries, list, ledger: Ledger::of(&mut context.store) }
    }

    /// The heading and the list.
    fn areas(window: Size) -> (Rect, Rect) {
        let body = Sheet::new(window).body;
        body.middle(body.width.min(WIDEST), body.height).split_rows(1)
    }
}

impl Screen for Statistics {
    fn needs(&self) -> Size {
        Sheet::NEEDS
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Flow {
        let (_, list) = Self::areas(context.size);
        match self.list.steer(event, context.command(event), list) {
            Pick::Entered => {
                let category = self.summaries[self.list.chosen].category.clone();
                Flow::Push(Route::to(move |context| CategoryPage::new(category, context)))
            }
            Pick::Moved => Flow::Stay,
            Pick::Ignored
                if event == Event::Key(RATINGS)
                    && let Some(page) = RatingsPage::of(&self.ledger) =>
            {
                Flow::Push(Route::to(|_| page))
            }
            Pick::Ignored => Flow::Ignored,
        }
    }

    fn draw(&self, page: &mut Page, context: &Context) {
        let sheet = Sheet::new(context.size);
        let mut ways_on = vec![Button::key(Key::Esc, "back")];
        if self.ledger.ratings().next().is_some() {
            ways_on.insert(0, Button::key(RATINGS, "ratings"));
        }
        let Some(chosen) = self.summaries.get(self.list.chosen) else {
            sheet.draw_notice(page, tables::NO_GAMES_YET);
            sheet.draw(page, (TITLE, ""), &context.warning_or(Line::default()), &ways_on);
            return;
        };
        let (heading, list) = Self::areas(context.size);
        let room = List::text_columns(list);
        page.line(heading.inset(1, 0), &Tone::Faint.line(tables::overview_heading(room)));
        self.list.draw(page, list, |index| tables::overview(&self.summaries[index], room));

        let games: usize = self.summaries.iter().map(|summary| summary.games).sum();
        let message = context.warning_or(Tone::Plain.line(tables::summary_heading(chosen)));
        let keys =
            [vec![Button::key(Key::Enter, "its games"), Button::legend("↑↓", "choose")], ways_on]
                .concat();
        sheet.draw(page, (TITLE, &count(games, "game")), &message, &keys);
    }

    /// A game may have been struck out.
    fn resume(&mut self, context: &mut Context) {
        self.summaries = summaries(context.store.records.all());
        self.list.resize(self.summaries.len());
    }
}
