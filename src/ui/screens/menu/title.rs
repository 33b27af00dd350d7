//! The title screen: the games, then what to do next, and then all else.

use std::time::Duration;

use jiff::civil::Date;

use super::footer::draw_footer;
use super::title_items::{Card, Items, Place};
use super::title_layout::{CARD_WORD_ROWS, Counts, Layout};
use crate::core::game::Game;
use crate::core::text::join;
use crate::engine::MenuEntry;
use crate::store::Race;
use crate::ui::context::Context;
use crate::ui::input::{Command, Event, Key};
use crate::ui::paint::{Rect, Size, text_width};
use crate::ui::screen::{Flow, Route, Screen};
use crate::ui::widgets::{Block, Bounce, Button, Page, TextBox, TextPage, draw_headline};

/// Few beads and few frames keep the title light on a slow line.
const BEADS_A_SIDE: usize = 2;
const FRAME: Duration = Duration::from_millis(90);
/// The columns of a row's key and name, which its progress follows.
const NAME_COLUMNS: i32 = 13;
const LONG_NAME_COLUMNS: i32 = 16;
const TIMED: Key = Key::Char('t');
const FEWEST: Key = Key::Char('f');

const HELP: [&str; 4] = [
    "Each game is a board to put in order. Choose one with the arrows and Enter, by its digit, or \
     with a click. A game that is new to you starts on an easy board.",
    "The lessons teach a way to solve any board. Today has boards that are the same for everyone, \
     and the ladder goes from easy to hard. A letter leads to each of these.",
    "In a game, Tab gives a hint, Enter lets the solver play, and ? has the rules and the keys.",
    "Esc always leads back, and every game is saved with every move.",
];

pub struct Title {
    items: Items,
    /// An index among the cards, and then the places.
    chosen: usize,
    last_card: usize,
    bounce: Bounce,
    help: Option<TextBox>,
    loaded_on: Date,
}

impl Title {
    pub fn new(context: &mut Context) -> Self {
        context.recalls_choices = true;
        let items = Items::load(context);
        let last_played = context.store.progress().last_game.map(MenuEntry::of);
        let chosen =
            items.cards.iter().position(|card| Some(card.entry) == last_played).unwrap_or(0);
        Self {
            items,
            chosen,
            last_card: chosen,
            bounce: Bounce::new(BEADS_A_SIDE, context.now, &mut context.animation_rng),
            help: None,
            loaded_on: context.today(),
        }
    }

    /// The same place stays chosen, though the game to continue may come or go before it.
    fn reload(&mut self, context: &mut Context) {
        let name = self.place(self.chosen).map(|place| place.name);
        self.items = Items::load(context);
        self.loaded_on = context.today();
        let place = self.items.places().position(|place| Some(place.name) == name);
        self.chosen = place.map_or(self.last_card, |index| self.items.cards.len() + index);
    }

    fn place(&self, index: usize) -> Option<&Place> {
        self.items.places().nth(index.checked_sub(self.items.cards.len())?)
    }

    fn counts(&self) -> Counts {
        let Items { cards, next, more, .. } = &self.items;
        Counts { games: cards.len() as i32, next: next.len() as i32, more: more.len() as i32 }
    }

    /// The game of the card that was chosen last.
    fn game(&self) -> Game {
        self.items.cards[self.last_card].entry.games()[0]
    }

    fn choose(&mut self, index: usize) {
        self.chosen = index;
        if index < self.items.cards.len() {
            self.last_card = index;
        }
    }

    fn enter(&mut self, index: usize) -> Flow {
        self.choose(index);
        match self.place(index) {
            Some(place) => Flow::Push((place.route)(self.game())),
            None => Flow::Push(Route::Enter(self.items.cards[index].entry)),
        }
    }

    /// The commands come before the title's own keys, so that the player's bindings win.
    fn carry_out(&mut self, command: Option<Command>, context: &mut Context) -> Flow {
        match command {
            Some(Command::Quit) => return Flow::Quit,
            Some(Command::Help) => {
                let blocks = HELP.map(|text| Block::Paragraph(text.to_owned())).into();
                let page = TextPage { heading: "Welcome".to_owned(), name: "", blocks };
                self.help = Some(TextBox::new(vec![page]));
            }
            Some(Command::Continue) if let Some(index) = self.items.to_continue => {
                return self.enter(self.items.cards.len() + index);
            }
            Some(Command::Setup) => {
                return Flow::Push(Route::Setup(context.plan_for(self.game()), Flow::Replace));
            }
            Some(command) if let Some(way) = command.direction() => {
                self.choose(Layout::new(context.size, self.counts()).neighbour(self.chosen, way));
            }
            _ => return Flow::Ignored,
        }
        Flow::Stay
    }

    fn use_key(&mut self, key: Key, context: &mut Context) -> Flow {
        if matches!(key, Key::Enter | Key::Char(' ')) {
            return self.enter(self.chosen);
        }
        if key == TIMED || key == FEWEST {
            let mut plan = context.plan_for(self.game());
            let timed = plan.race.filter(|race| race.is_timed()).unwrap_or(Race::Timed);
            plan.race = Some(if key == TIMED { timed } else { Race::Fewest });
            return Flow::Push(Route::Play(plan));
        }
        let digits = (0..self.items.cards.len()).map(|index| Some(Key::Char(digit_of(index))));
        let letters = self.items.places().map(|place| place.key);
        let index = digits.chain(letters).position(|own| own == Some(key));
        index.map_or(Flow::Ignored, |index| self.enter(index))
    }

    fn draw_banner(&self, page: &mut Page, banner: Rect, context: &Context) {
        let headline = banner.inset(banner.width / 5, banner.height / 8);
        if banner.height >= 4 && banner.width >= 60 {
            let time =
                if context.is_animated() { self.bounce.time(context.now) } else { Duration::ZERO };
            let left = Rect { width: headline.x - banner.x, ..banner };
            self.bounce.draw(&mut page.canvas, left, time, 0, page.theme);
            // On the right are the same beads, in other colours and at another time.
            let right = Rect { x: headline.right(), ..left };
            let later = time + Duration::from_secs(7);
            self.bounce.draw(&mut page.canvas, right, later, BEADS_A_SIDE, page.theme);
        }
        draw_headline(page, if banner.width >= 60 { headline } else { banner }, "PUZZLES");
    }

    fn draw_card(&self, page: &mut Page, area: Rect, index: usize) {
        let theme = page.theme;
        let card = &self.items.cards[index];
        let (above, words) = area.split_rows(area.height - CARD_WORD_ROWS);
        page.canvas.fill(above, theme.stage());
        card.picture.draw(&mut page.canvas, above.inset(1, above.height / 10), theme);
        page.canvas.fill(words, theme.panel);
        let ink = page.highlight(words.row(0), index == self.chosen);
        let name = format!("{} {}", digit_of(index), card.entry.title());
        page.canvas.text_centred(words, &name, ink.bold());
        page.canvas.text_centred(words.row(1), card.entry.listing().summary, theme.text.plain());
        page.canvas.text_centred(words.row(2), &card.progress(words.width), theme.faint.plain());
    }

    /// Draws a key, a name and what else fits.
    fn draw_row(&self, page: &mut Page, row: Rect, index: usize) {
        let (key, name, progress, name_columns) = match self.place(index) {
            Some(place) => {
                let key = place.key.map(|key| key.to_string()).unwrap_or_default();
                let is_long = index >= self.items.cards.len() + self.items.next.len();
                let columns = if is_long { LONG_NAME_COLUMNS } else { NAME_COLUMNS };
                (key, place.name.to_owned(), place.progress.clone(), columns)
            }
            None => {
                let card = &self.items.cards[index];
                let progress = card.progress(row.width - LONG_NAME_COLUMNS);
                (digit_of(index).to_string(), card.entry.title(), progress, LONG_NAME_COLUMNS)
            }
        };
        let is_chosen = index == self.chosen;
        let ink = page.highlight(row, is_chosen);
        let [accent, faint] =
            if is_chosen { [ink; 2] } else { [page.theme.accent, page.theme.faint] };
        let after_key = page.canvas.text(row.x + 1, row.y, &key, accent.bold());
        let after_name = page.canvas.text(after_key + 1, row.y, &name, ink.bold());
        let rest = row.without_left(name_columns.max(after_name + 1 - row.x));
        if text_width(&progress) <= rest.width {
            page.canvas.text_left(rest, &progress, faint.plain());
        }
    }
}

impl Card {
    /// The plan and the achievements, or only the plan where both do not fit.
    fn progress(&self, columns: i32) -> String {
        let parts = [&self.plan, &self.achievements].into_iter().filter(|part| !part.is_empty());
        let both = join(parts, " · ");
        if text_width(&both) <= columns { both } else { self.plan.clone() }
    }
}

fn digit_of(card: usize) -> char {
    char::from(b'1' + card as u8)
}

impl Screen for Title {
    fn needs(&self) -> Size {
        Layout::needs(self.counts())
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Flow {
        self.bounce.wake(context.now);
        let command = context.command(event);
        if let Some(help) = &mut self.help
            && command != Some(Command::Quit)
        {
            if !help.steer(event, command, context.size) && !event.is_idle_motion() {
                self.help = None;
            }
            return Flow::Stay;
        }
        match event {
            Event::Key(key) => {
                self.carry_out(command, context).or_else(|| self.use_key(key.lower_case(), context))
            }
            Event::Mouse(mouse) => {
                let items = Layout::new(context.size, self.counts()).items;
                match items.iter().position(|item| item.contains(mouse.at)) {
                    Some(index) if event.click().is_some() => return self.enter(index),
                    Some(index) => self.choose(index),
                    None => {}
                }
                Flow::Stay
            }
            Event::Command(_) | Event::Redraw => self.carry_out(command, context),
        }
    }

    fn advance(&mut self, context: &mut Context) {
        if self.loaded_on != context.today() {
            self.reload(context);
        }
    }

    fn next_change(&self, context: &Context) -> Option<Duration> {
        let is_moving = context.is_animated() && !self.bounce.is_resting(context.now);
        Some(if is_moving { context.now + FRAME } else { context.next_look_at_date() })
    }

    fn draw(&self, page: &mut Page, context: &Context) {
        let layout = Layout::new(context.size, self.counts());
        self.draw_banner(page, layout.banner, context);
        for (index, &area) in layout.items.iter().enumerate() {
            if layout.has_cards && index < self.items.cards.len() {
                self.draw_card(page, area, index);
            } else {
                self.draw_row(page, area, index);
            }
        }
        let keys = [
            Button::legend("←↑↓→", "choose"),
            Button::key(
                Key::Enter,
                if self.place(self.chosen).is_some() { "open" } else { "play" },
            ),
            Button::key(TIMED, "timed"),
            Button::key(FEWEST, "fewest"),
            Button::command(&context.keys, Command::Setup, "set up"),
            Button::command(&context.keys, Command::Help, "help"),
            Button::key(Key::Esc, "quit"),
        ];
        draw_footer(page, None, &keys, context);
        if let Some(help) = &self.help {
            help.draw(page, context.size);
        }
    }

    fn resume(&mut self, context: &mut Context) {
        self.bounce.wake(context.now);
        self.reload(context);
    }
}
