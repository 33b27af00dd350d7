//! The way into the trainer: each game with its rating, what is due, and its best run.

use jiff::Timestamp;

use crate::coach::Tone;
use crate::coach::play::GamePlan;
use crate::coach::results::columns::{Column, Columns};
use crate::coach::train::{Ledger, Trainer};
use crate::core::game::Game;
use crate::core::text::count;
use crate::ui::context::Context;
use crate::ui::input::{Event, Key};
use crate::ui::paint::{Rect, Size};
use crate::ui::screen::{Flow, Route, Screen};
use crate::ui::views::Picture;
use crate::ui::widgets::{Button, List, Page, Pick, Sheet, draw_curve};

const LIST_COLUMNS: i32 = 38;
const COLUMNS: Columns<4> = Columns([
    Column::text("game", 11),
    Column::figure("rating", 7),
    Column::figure("due", 6),
    Column::figure("best run", 10),
]);
const RUN: Key = Key::Char('r');
const ABOUT: &str = "Short tasks at your level, and your own mistakes again. A run gets harder \
    until the third miss.";

pub struct TrainingMenu {
    ledger: Ledger,
    /// The games mixed, and then each by itself.
    rows: Vec<Row>,
    list: List,
}

struct Row {
    game: Option<Game>,
    due: usize,
}

impl TrainingMenu {
    pub fn new(context: &mut Context) -> Self {
        let ledger = Ledger::of(&mut context.store);
        let records = context.store.records.all();
        let now = Timestamp::now();
        let mut rows = vec![Row { game: None, due: ledger.count_due(Game::ALL, now, records) }];
        for &game in Game::ALL {
            rows.push(Row { game: Some(game), due: ledger.count_due(&[game], now, records) });
        }
        Self { ledger, list: List::of(rows.len()), rows }
    }

    fn game(&self) -> Option<Game> {
        self.rows[self.list.chosen].game
    }

    fn cells(&self, row: &Row) -> [String; 4] {
        let rating = row.game.and_then(|game| self.ledger.rating(game));
        let or_dash = |figure: Option<String>| figure.unwrap_or_else(|| "-".to_owned());
        [
            row.game.map_or("All, mixed".to_owned(), |game| game.title()),
            or_dash(rating.map(|rating| rating.points().to_string())),
            or_dash((row.due > 0).then(|| row.due.to_string())),
            or_dash(self.ledger.best_run(row.game).map(|best| best.to_string())),
        ]
    }

    /// The heading with the list, and the picture.
    fn areas(window: Size) -> (Rect, Rect) {
        Sheet::new(window).beside(LIST_COLUMNS)
    }

    fn draw_aside(&self, page: &mut Page, area: Rect) {
        match self.game().and_then(|game| self.ledger.rating(game)) {
            Some(rating) => {
                let caption = format!("Rating over {}", count(rating.curve.len(), "task"));
                draw_curve(&mut page.canvas, area, &caption, &rating.curve, page.theme);
            }
            None => Picture::sample(self.game().unwrap_or(Game::ALL[0])).draw(
                &mut page.canvas,
                area,
                page.theme,
            ),
        }
    }
}

impl Screen for TrainingMenu {
    fn needs(&self) -> Size {
        Sheet::NEEDS
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Flow {
        let (left, _) = Self::areas(context.size);
        let trainer = match self.list.steer(event, context.command(event), left.without_top(1)) {
            Pick::Entered => Trainer::new(self.game()),
            Pick::Ignored if event == Event::Key(RUN) => Trainer::for_runs(self.game()),
            Pick::Ignored => return Flow::Ignored,
            Pick::Moved => return Flow::Stay,
        };
        Flow::Push(Route::Play(GamePlan::training(trainer)))
    }

    fn draw(&self, page: &mut Page, context: &Context) {
        let (left, aside) = Self::areas(context.size);
        let (heading, list) = left.split_rows(1);
        let room = List::text_columns(list);
        page.line(heading.inset(1, 0), &Tone::Faint.line(COLUMNS.heading(room)));
        self.list.draw(page, list, |index| COLUMNS.row(self.cells(&self.rows[index]), room));
        self.draw_aside(page, aside);
        let keys = [
            Button::key(Key::Enter, "train"),
            Button::key(RUN, "a run"),
            Button::legend("↑↓", "choose"),
            Button::key(Key::Esc, "back"),
        ];
        Sheet::new(context.size).draw(
            page,
            ("Trainer", ""),
            &context.warning_or(Tone::Plain.line(ABOUT)),
            &keys,
        );
    }

    fn resume(&mut self, context: &mut Context) {
        *self = Self { list: self.list, ..Self::new(context) };
    }
}
