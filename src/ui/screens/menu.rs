//! The two screens with bouncing beads: the title screen, and the one that leads to the bead games.

use std::time::Duration;

use super::offer::offer_line;
use crate::coach::Tone;
use crate::core::game::Game;
use crate::store::{Animation, Save};
use crate::ui::context::Context;
use crate::ui::input::{Command, Key};
use crate::ui::input::{Event, Mouse};
use crate::ui::paint::{Rect, Size, font};
use crate::ui::screen::{FRAME, Flow, Route, Screen};
use crate::ui::views::{Entrance, Family, Listing};
use crate::ui::widgets::Bounce;
use crate::ui::widgets::{Button, Page};

const BOX_WIDTH: i32 = 44;
const FOOTER_ROWS: i32 = 2;

struct Item {
    key: char,
    name: String,
    summary: &'static str,
    /// None leads to the statistics.
    entrance: Option<Entrance>,
}

pub struct Menu {
    kind: Kind,
    chosen: usize,
    bounce: Bounce,
    offer: Option<Save>,
}

struct Kind {
    headline: String,
    name: &'static str,
    items: Vec<Item>,
    games: Vec<Game>,
    /// How a game is entered, which decides where leaving it leads.
    enter: fn(Route) -> Flow,
}

impl Menu {
    pub fn title(context: &mut Context) -> Self {
        let games =
            Entrance::all().into_iter().map(|it| (it.title(), it.listing().summary, Some(it)));
        let places = games.chain([("Statistics".to_owned(), "records and replays", None)]);
        let item = |(key, (name, summary, entrance))| Item { key, name, summary, entrance };
        let (items, games) = (('1'..).zip(places).map(item).collect(), Game::ALL.to_vec());
        let headline = "PUZZLES".to_owned();
        Self::new(Kind { headline, name: "puzzles", items, games, enter: Flow::Push }, context)
    }

    pub fn family(family: &'static Family, context: &mut Context) -> Self {
        let item = |(game, key): (Game, char)| Item {
            key,
            name: game.title(),
            summary: Listing::of(game).summary,
            entrance: Some(Entrance::Game(game)),
        };
        let kind = Kind {
            headline: family.command.to_uppercase(),
            name: family.title,
            items: family.members().into_iter().map(item).collect(),
            games: Entrance::Family(family).games(),
            enter: Flow::Replace,
        };
        Self::new(kind, context)
    }

    fn new(kind: Kind, context: &mut Context) -> Self {
        let mut menu =
            Self { kind, chosen: 0, bounce: Bounce::new(&mut context.animation_rng), offer: None };
        menu.resume(context);
        menu
    }

    /// The headline in pixels, and the box.
    fn layout(&self, window: Size) -> (Rect, Rect) {
        let (body, _) = Rect::from(window).split_rows(window.rows - FOOTER_ROWS);
        let spacing = self.spacing(window);
        let box_rows = (self.kind.items.len() as i32 - 1) * spacing + 5;
        let headline_rows = (body.height / 3).min(body.height - box_rows);
        let both = body.middle(body.width, headline_rows + box_rows);
        let (headline, rest) = both.split_rows(headline_rows);
        (headline.in_pixels().inset(body.width / 8, 1), rest.middle(BOX_WIDTH, box_rows))
    }

    fn spacing(&self, window: Size) -> i32 {
        if window.rows >= 36 { 2 } else { 1 }
    }

    fn item_row(&self, window: Size, index: usize) -> Rect {
        self.layout(window).1.inset(2, 2).row(index as i32 * self.spacing(window))
    }

    fn enter(&mut self, index: usize) -> Flow {
        self.chosen = index;
        (self.kind.enter)(self.kind.items[index].entrance.map_or(Route::Statistics, Route::Enter))
    }

    fn draw_headline(&self, page: &mut Page, pixels: Rect) {
        let (text, theme) = (&self.kind.headline, page.theme);
        let scale = font::scale_to_fit(text.len(), pixels);
        if scale == 0 || (scale == 1 && !theme.abilities.unicode) {
            return;
        }
        // A rim in the background colour sets the letters off from the beads behind them.
        for (right, down) in (-1..=1).flat_map(|right| (-1..=1).map(move |down| (right, down))) {
            let shifted = Rect { x: pixels.x + right, y: pixels.y + down, ..pixels };
            font::write(&mut page.canvas, shifted, text, scale, |_| theme.paper);
        }
        font::write(&mut page.canvas, pixels, text, scale, |index| theme.headline(index));
    }

    fn draw_item(&self, page: &mut Page, row: Rect, index: usize) {
        let (item, theme) = (&self.kind.items[index], page.theme);
        let [key, name, summary] = if index == self.chosen {
            page.canvas.fill(row, theme.accent);
            page.canvas.text(row.x + 1, row.y, "►", theme.on_accent.plain());
            [theme.on_accent; 3]
        } else {
            [theme.accent, theme.text, theme.faint]
        };
        page.canvas.text(row.x + 3, row.y, &item.key.to_string(), key.bold());
        page.canvas.text(row.x + 6, row.y, &item.name, name.bold());
        page.canvas.text(row.x + 19, row.y, item.summary, summary.plain());
        page.make_clickable(row, Event::Key(Key::Char(item.key)));
    }
}

impl Screen for Menu {
    fn needs(&self, _: Size) -> Size {
        Size { columns: BOX_WIDTH, rows: self.kind.items.len() as i32 + 4 + FOOTER_ROWS }
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Flow {
        let items = &self.kind.items;
        let is_named = |key: Key, index: usize| {
            key.lower_case() == Key::Char(items[index].key)
                || key == Key::Char((b'1' + index as u8).into())
        };
        match (event, context.command(event)) {
            (Event::Key(key), _)
                if let Some(index) = (0..items.len()).find(|&it| is_named(key, it)) =>
            {
                return self.enter(index);
            }
            (Event::Key(Key::Enter | Key::Char(' ')), _) => {
                return self.enter(self.chosen);
            }
            (Event::Key(Key::Esc), _) => return Flow::Back,
            (_, Some(Command::Quit)) => return Flow::Quit,
            (_, Some(Command::Continue)) if let Some(save) = &self.offer => {
                return (self.kind.enter)(Route::Continue(save.clone()));
            }
            (_, Some(Command::Up | Command::Left)) => {
                self.chosen = (self.chosen + items.len() - 1) % items.len();
            }
            (_, Some(Command::Down | Command::Right)) => {
                self.chosen = (self.chosen + 1) % items.len()
            }
            (Event::Mouse(Mouse { at, .. }), _) => {
                let pointed =
                    (0..items.len()).find(|&it| self.item_row(context.size, it).contains(at));
                self.chosen = pointed.unwrap_or(self.chosen);
            }
            _ => {}
        }
        Flow::Stay
    }

    fn next_change(&self, context: &Context) -> Option<Duration> {
        (context.settings.animation != Animation::None).then_some(context.now + FRAME)
    }

    fn draw(&self, page: &mut Page, context: &Context) {
        let (body, footer) = page.canvas.area().split_rows(context.size.rows - FOOTER_ROWS);
        let time = self.next_change(context).unwrap_or_default();
        self.bounce.draw(&mut page.canvas, body, time, page.theme);
        let (headline, frame) = self.layout(context.size);
        self.draw_headline(page, headline);
        page.dialog(frame, self.kind.name);
        for index in 0..self.kind.items.len() {
            self.draw_item(page, self.item_row(context.size, index), index);
        }

        page.canvas.fill(footer, page.theme.panel);
        let (footer, keys) = (footer.inset(1, 0), &context.keys);
        let buttons = [
            Button::legend("↑↓", "choose"),
            Button::key(Key::Enter, "play"),
            Button::key(Key::Esc, "leave"),
            Button::command(keys, Command::Quit, "quit"),
        ];
        let offer = self.offer.as_ref().map(|save| offer_line(save, keys));
        let warning = context.warning().map(|text| Tone::Bad.line(text));
        let lines =
            offer.into_iter().chain(warning).chain([Tone::Plain.line("").with(buttons.into())]);
        for (row, line) in (0..FOOTER_ROWS).zip(lines) {
            page.line(footer.row(row), &line);
        }
    }

    fn resume(&mut self, context: &mut Context) {
        self.offer = context.store.saves.of(&self.kind.games).into_iter().next();
    }
}
