//! The title screen: a tile for each game, and below them the ways to all else.

mod layout;

use std::time::Duration;

use jiff::civil::Date;

use super::offer::{draw_menu_footer, offer_line};
use crate::coach::modes::{daily, ladder};
use crate::coach::play::GamePlan;
use crate::coach::unfinished::{self, Unfinished};
use crate::coach::wording;
use crate::core::game::Game;
use crate::core::play::Level;
use crate::engine::MenuEntry;
use crate::store::{Race, Record};
use crate::ui::context::Context;
use crate::ui::input::{Command, Event, Key, Mouse};
use crate::ui::paint::{Rect, Size, text_width};
use crate::ui::screen::{Flow, Route, Screen};
use crate::ui::views::Picture;
use crate::ui::widgets::{Bounce, Button, Line, Page, draw_headline};
use layout::Layout;

/// Few beads and few frames keep the title light on a slow line.
const BEADS_A_SIDE: usize = 2;
const FRAME: Duration = Duration::from_millis(90);

const TIMED: Key = Key::Char('t');
/// Their index among the places.
const LESSONS: usize = 3;

pub struct Title {
    tiles: Vec<Tile>,
    places: Vec<Place>,
    /// Of the tiles, and then the places.
    chosen: usize,
    last_tile: usize,
    bounce: Bounce,
    offer: Option<Unfinished>,
    /// Whether the player has neither won a game nor practised.
    is_newcomer: bool,
    loaded_on: Date,
}

struct Tile {
    entrance: MenuEntry,
    picture: Picture,
    progress: [String; 2],
}

struct Place {
    name: &'static str,
    summary: String,
    route: fn(Game) -> Route,
}

impl Title {
    pub fn new(context: &mut Context) -> Self {
        context.recalls_choices = true;
        let last = context.store.progress().last_game.map(MenuEntry::of);
        let chosen = MenuEntry::all().into_iter().position(|it| Some(it) == last).unwrap_or(0);
        let mut title = Self {
            tiles: Vec::new(),
            places: Vec::new(),
            chosen,
            last_tile: chosen,
            bounce: Bounce::new(BEADS_A_SIDE, context.now, &mut context.animation_rng),
            offer: None,
            is_newcomer: false,
            loaded_on: daily::today(),
        };
        title.resume(context);
        title
    }

    fn load(&mut self, context: &mut Context) {
        let progress = context.store.progress();
        self.is_newcomer =
            !context.store.records.all().iter().any(Record::counts) && progress.lessons.is_empty();
        self.loaded_on = daily::today();
        let tile = |entrance: MenuEntry| {
            let games = entrance.games();
            let choice = match entrance {
                MenuEntry::Game(game) => plan_in_words(&context.plan_for(game)),
                MenuEntry::Family(_) => String::new(),
            };
            let progress = [
                wording::achievements(
                    &games,
                    context.store.records.all(),
                    ladder::stars_in(&games, &progress),
                ),
                choice,
            ];
            Tile { entrance, picture: Picture::sample(games[0]), progress }
        };
        self.tiles = MenuEntry::all().into_iter().map(tile).collect();
        self.offer = unfinished::latest(&mut context.store, Game::ALL);
        let place = |name, summary: &str, route| Place { name, summary: summary.to_owned(), route };
        let saved = format!("{} to continue", context.store.save_files(Game::ALL).len());
        let stars = match ladder::stars_in(Game::ALL, &progress) {
            0 => "boards for stars".to_owned(),
            stars => format!("★ {stars}"),
        };
        let (won, streak) = (
            daily::boards_won(&progress, self.loaded_on),
            daily::streak(&progress, self.loaded_on),
        );
        let today = format!("{} of {}, streak {streak}", won, Game::ALL.len());
        self.places = vec![
            place("Statistics", "records and replays", |_| Route::Statistics),
            place("Saved games", &saved, |_| Route::Saves),
            place("Settings", "looks and keys", |_| Route::Settings),
            place("Lessons", "learn to solve any", |game| Route::Lessons(Some(game))),
            place("Ladder", &stars, |game| Route::Ladder(Some(game))),
            place("Today", &today, |_| Route::Today),
        ];
    }

    fn layout(&self, window: Size) -> Layout {
        Layout::new(window, self.tiles.len(), self.places.len())
    }

    /// The game of the tile that was chosen last.
    fn game(&self) -> Game {
        self.tiles[self.last_tile].entrance.games()[0]
    }

    fn choose(&mut self, index: usize) {
        self.chosen = index;
        if index < self.tiles.len() {
            self.last_tile = index;
        }
    }

    fn enter(&mut self, index: usize) -> Flow {
        self.choose(index);
        Flow::Push(match self.tiles.get(index) {
            Some(tile) => Route::Enter(tile.entrance),
            None => (self.places[index - self.tiles.len()].route)(self.game()),
        })
    }

    fn draw_tile(&self, page: &mut Page, area: Rect, index: usize) {
        let (Tile { entrance, picture, progress }, theme) = (&self.tiles[index], page.theme);
        page.canvas.fill(area, theme.panel);
        let (above, words) = area.split_rows((area.height - 4).max(0));
        let margin = above.height / 9;
        page.canvas.fill(above, theme.stage());
        picture.draw(&mut page.canvas, above.inset(0, margin), theme);
        let ink = page.highlight(words.row(0), index == self.chosen);
        page.canvas.text_centred(
            words,
            &format!("{} {}", key_of(index), entrance.title()),
            ink.bold(),
        );
        let lines = [entrance.listing().summary, &progress[0], &progress[1]];
        for (row, line) in (1..words.height).zip(lines) {
            let ink = if row == 1 { theme.text } else { theme.faint };
            if text_width(line) <= words.width {
                page.canvas.text_centred(words.row(row), line, ink.plain());
            }
        }
    }

    fn draw_place(&self, page: &mut Page, row: Rect, index: usize) {
        let (place, is_chosen) = (&self.places[index - self.tiles.len()], index == self.chosen);
        let ink = page.highlight(row, is_chosen);
        let [key, faint] = if is_chosen { [ink; 2] } else { [page.theme.accent, page.theme.faint] };
        page.canvas.text(row.x + 1, row.y, &key_of(index).to_string(), key.bold());
        page.canvas.text(row.x + 3, row.y, place.name, ink.bold());
        let (_, rest) = row.split_columns(16);
        if text_width(&place.summary) <= rest.width {
            page.canvas.text_left(rest, &place.summary, faint.plain());
        }
    }
}

/// A plan in a few words, as in `size 4x4, easy`.
fn plan_in_words(plan: &GamePlan) -> String {
    let size = plan.rules.size();
    let variant = plan.rules.variant().brief();
    if let Some(race) = plan.race {
        return format!("{size}, {}", wording::race(race));
    }
    match plan.choice().level {
        _ if !variant.is_empty() => format!("{size}{variant}"),
        Level::Shuffle => format!("size {size}"),
        level => format!("size {size}, {}", wording::level(level).to_lowercase()),
    }
}

/// The digits in the order of the keyboard.
fn key_of(index: usize) -> char {
    "1234567890".chars().nth(index).unwrap_or(' ')
}

impl Screen for Title {
    fn needs(&self, _: Size) -> Size {
        Layout::needs(self.tiles.len(), self.places.len())
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Flow {
        self.bounce.wake(context.now);
        let items = self.layout(context.size).items;
        match (event, context.command(event)) {
            (Event::Key(Key::Enter | Key::Char(' ')), _) => return self.enter(self.chosen),
            (Event::Key(Key::Char(c)), _)
                if let Some(index) = (0..items.len()).find(|&it| key_of(it) == c) =>
            {
                return self.enter(index);
            }
            (_, Some(Command::Continue)) if let Some(save) = self.offer.take() => {
                return Flow::Push(Route::Continue(Box::new(save)));
            }
            (_, Some(Command::Setup)) => {
                return Flow::Push(Route::Setup(context.plan_for(self.game()), Flow::Replace));
            }
            (Event::Key(TIMED), None) => {
                let mut plan = context.plan_for(self.game());
                plan.race.get_or_insert(Race::Timed);
                return Flow::Push(Route::Play(plan));
            }
            (_, Some(command)) if let Some(way) = command.direction() => {
                self.choose(layout::neighbour(&items, self.chosen, way));
            }
            (Event::Mouse(Mouse { at, .. }), _)
                if let Some(index) = items.iter().position(|item| item.contains(at)) =>
            {
                self.choose(index);
                if event.click().is_some() {
                    return self.enter(index);
                }
            }
            _ => return Flow::Ignored,
        }
        Flow::Stay
    }

    fn advance(&mut self, context: &mut Context) {
        if self.loaded_on != daily::today() {
            self.load(context);
        }
    }

    fn next_change(&self, context: &Context) -> Option<Duration> {
        let is_moving = context.is_animated() && !self.bounce.is_resting(context.now);
        Some(context.now + if is_moving { FRAME } else { daily::until_end_of(self.loaded_on) })
    }

    fn draw(&self, page: &mut Page, context: &Context) {
        let (Layout { banner, items }, theme) = (self.layout(context.size), page.theme);
        let time =
            if context.is_animated() { self.bounce.time(context.now) } else { Duration::ZERO };
        let headline = banner.inset(banner.width / 5, banner.height / 8);
        let (left, _) = banner.split_columns(headline.x - banner.x);
        if banner.height >= 4 {
            self.bounce.draw(&mut page.canvas, left, time, 0, theme);
            // The same beads, in other colours and at another time.
            let (right, later) =
                (Rect { x: headline.right(), ..left }, time + Duration::from_secs(7));
            self.bounce.draw(&mut page.canvas, right, later, BEADS_A_SIDE, theme);
        }
        draw_headline(page, headline, "PUZZLES");
        for (index, &area) in items.iter().enumerate() {
            if index < self.tiles.len() {
                self.draw_tile(page, area, index)
            } else {
                self.draw_place(page, area, index)
            }
        }
        let keys = vec![
            Button::legend("←↑↓→", "choose"),
            Button::key(Key::Enter, "play"),
            Button::key(TIMED, "timed play"),
            Button::command(&context.keys, Command::Setup, "set up"),
            Button::key(Key::Esc, "leave"),
            Button::command(&context.keys, Command::Quit, "quit"),
        ];
        let lessons = Key::Char(key_of(self.tiles.len() + LESSONS));
        let invitation = || {
            Line::default().with(vec![Button::key(
                lessons,
                "starts the lessons, if you are new to these games",
            )])
        };
        let offer = self.offer.as_ref().map(|save| offer_line(save, &context.keys));
        draw_menu_footer(page, offer.or(self.is_newcomer.then(invitation)), keys, context);
    }

    fn resume(&mut self, context: &mut Context) {
        self.bounce.wake(context.now);
        self.load(context);
    }
}
