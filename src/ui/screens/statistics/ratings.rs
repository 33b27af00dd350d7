//! The curve of each game's rating in the trainer.

use crate::coach::Tone;
use crate::coach::results::tables;
use crate::coach::train::{Ledger, Rating};
use crate::core::game::Game;
use crate::ui::context::Context;
use crate::ui::input::{Event, Key};
use crate::ui::paint::Size;
use crate::ui::screen::{Flow, Screen};
use crate::ui::widgets::{Button, Page, Sheet, Turn, draw_curve};

pub struct RatingsPage {
    ratings: Vec<(Game, Rating)>,
    shown: usize,
}

impl RatingsPage {
    /// There is none until a task has been rated.
    pub fn of(ledger: &Ledger) -> Option<Self> {
        let ratings: Vec<_> =
            ledger.ratings().map(|(game, rating)| (game, rating.clone())).collect();
        (!ratings.is_empty()).then_some(Self { ratings, shown: 0 })
    }
}

impl Screen for RatingsPage {
    fn needs(&self) -> Size {
        Sheet::NEEDS
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Flow {
        let Some(turn) = Turn::of(context.command(event)) else { return Flow::Ignored };
        self.shown = turn.among(&Vec::from_iter(0..self.ratings.len()), &self.shown);
        Flow::Stay
    }

    fn draw(&self, page: &mut Page, context: &Context) {
        let sheet = Sheet::new(context.size);
        let (game, rating) = &self.ratings[self.shown];
        let caption = format!("{}: the rating after each task", game.title());
        draw_curve(&mut page.canvas, sheet.body, &caption, &rating.curve, page.theme);
        let place = format!("{} of {}", self.shown + 1, self.ratings.len());
        let message = Tone::Plain.line(tables::rating(*game, rating));
        let keys = [Button::legend("←→", "game"), Button::key(Key::Esc, "back")];
        sheet.draw(page, ("Ratings", &place), &message, &keys);
    }
}
