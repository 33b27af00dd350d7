//! The screen of results: one category at a time, with its trend and its latest games.

use super::review::{Tempo, replay};
use crate::coach::results::averages::Score;
use crate::coach::results::costs::{Cost, costliest};
use crate::coach::results::stats::{Summary, summaries};
use crate::coach::results::{Category, tables};
use crate::coach::{Tone, transcripts};
use crate::core::text::count;
use crate::store::Record;
use crate::ui::context::Context;
use crate::ui::input::{Command, Event, Key};
use crate::ui::paint::{Rect, Size};
use crate::ui::screen::{Flow, Screen};
use crate::ui::views::Picture;
use crate::ui::widgets::{Button, Chart, List, Page, Pick, Sheet};

const TABLE_COLUMNS: i32 = 42;
const GAMES_COLUMNS: i32 = 56;
const NARROWEST_TREND: i32 = 24;

pub struct Statistics {
    /// Each with the indices of its records, the latest first.
    categories: Vec<(Summary, Vec<usize>)>,
    records: Vec<Record>,
    costliest: Option<Cost>,
    shown: usize,
    games: List,
}

/// The figures beside their trend, and below them the games beside the board of the chosen one.
struct Layout {
    table: Rect,
    trend: Rect,
    games: Rect,
    picture: Rect,
}

impl Layout {
    fn new(window: Size) -> Self {
        let body = Sheet::new(window).body;
        let (above, below) = body.split_rows((body.height * 2 / 5).max(9));
        let (table, trend) = above.split_columns(TABLE_COLUMNS + 2);
        let (games, picture) = below.split_columns(GAMES_COLUMNS.max(below.width * 3 / 5));
        Self { table: table.inset(1, 0), trend, games, picture: picture.inset(1, 0) }
    }

    fn list(&self) -> Rect {
        self.games.split_rows(1).1
    }
}

impl Statistics {
    pub fn new(context: &mut Context) -> Self {
        let records = context.store.records.all().to_vec();
        let mut categories: Vec<_> =
            summaries(&records).into_iter().map(|summary| (summary, Vec::new())).collect();
        let mut latest = None;
        for (number, record) in records.iter().enumerate().rev() {
            let category = Category::of(record);
            if let Ok(index) = categories.binary_search_by(|(it, _)| it.category.cmp(&category)) {
                latest.get_or_insert(index);
                categories[index].1.push(number);
            }
        }
        let mut statistics =
            Self { categories, records, costliest: None, shown: 0, games: List::default() };
        statistics.show(latest.unwrap_or(0), context);
        statistics
    }

    fn show(&mut self, category: usize, context: &Context) {
        let games = self.categories.get(category).map_or(&[][..], |(_, games)| games);
        self.costliest =
            costliest(games.iter().map(|&it| &self.records[it]), context.theme.numerals);
        (self.shown, self.games) = (category, List::of(games.len()));
    }

    /// Strikes the chosen game out, or restores it.
    fn strike(&mut self, context: &mut Context) {
        let Some((summary, games)) = self.categories.get(self.shown) else { return };
        let (category, index, list) =
            (summary.category.clone(), games[self.games.chosen], self.games);
        if let Err(problem) = context.store.records.strike(index, !self.records[index].is_struck) {
            context.warn(problem.to_string());
        }
        *self = Self::new(context);
        self.show(
            self.categories.iter().position(|(it, _)| it.category == category).unwrap_or(0),
            context,
        );
        self.games = List { len: self.games.len, ..list };
        self.games.resize(self.games.len);
    }

    fn replay(&self, context: &mut Context) -> Flow {
        match replay(&self.records[self.categories[self.shown].1[self.games.chosen]], Tempo::Steady)
        {
            Ok(route) => return Flow::Push(route),
            Err(cause) => context.warn(format!("Cannot replay: {cause}")),
        }
        Flow::Stay
    }
}

fn draw_trend(page: &mut Page, area: Rect, summary: &Summary) {
    let (steps, theme) = (&summary.steps.trend, page.theme);
    let Some(most) = steps.iter().copied().reduce(f64::max) else {
        page.paragraph(area, &Tone::Faint.line("Finish a game without help to start a trend."));
        return;
    };
    let caption = format!("Steps in the last {}", count(steps.len(), "game"));
    page.canvas.text_centred(area, &caption, theme.faint.plain());
    let chart = Chart::scaled(area.inset(0, 1), steps.len(), most as u32);
    chart.draw_scale(&mut page.canvas, most as u32, theme);
    for (bar, &value) in steps.iter().enumerate() {
        let colour = if Some(value) == summary.steps.best.and_then(Score::value) {
            theme.good
        } else {
            theme.chart()
        };
        chart.draw_bar(&mut page.canvas, bar, value / most, colour);
    }
}

impl Screen for Statistics {
    fn needs(&self, _: Size) -> Size {
        Sheet::NEEDS
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Flow {
        let (categories, command) = (self.categories.len().max(1), context.command(event));
        match (self.games.steer(event, command, Layout::new(context.size).list()), command) {
            (Pick::Entered, _) => return self.replay(context),
            (_, Some(Command::Left)) => {
                self.show((self.shown + categories - 1) % categories, context)
            }
            (_, Some(Command::Right)) => self.show((self.shown + 1) % categories, context),
            (_, Some(Command::Strike)) => self.strike(context),
            _ => return Flow::Ignored,
        }
        Flow::Stay
    }

    fn draw(&self, page: &mut Page, context: &Context) {
        let (sheet, layout) = (Sheet::new(context.size), Layout::new(context.size));
        let warning = Tone::Bad.line(context.warning().unwrap_or_default());
        let back = Button::key(Key::Esc, "back");
        let Some((summary, games)) = self.categories.get(self.shown) else {
            let middle = sheet.body.row(sheet.body.height / 2);
            page.canvas.text_centred(middle, tables::NO_GAMES_YET, page.theme.text.plain());
            return sheet.draw(page, ("Statistics", ""), &warning, &[back]);
        };

        let top =
            page.paragraph(layout.table, &Tone::Strong.line(tables::summary_heading(summary)));
        for (row, text) in (top..).zip(tables::summary_table(summary)) {
            let tone = if row == top { Tone::Faint } else { Tone::Plain };
            page.line(layout.table.row(row), &tone.line(text));
        }
        let below = layout.table.split_rows(top + 4).1;
        page.paragraph(
            below,
            &Tone::Plain.line(tables::best_averages(summary).unwrap_or_default()),
        );
        if layout.trend.width >= NARROWEST_TREND {
            draw_trend(page, layout.trend, summary);
        }
        page.line(layout.games.inset(1, 0), &Tone::Faint.line(tables::record_heading()));
        self.games.draw(page, layout.list(), |index| tables::record(&self.records[games[index]]));
        let chosen = &self.records[games[self.games.chosen]];
        if let Ok(session) = transcripts::read(chosen.first_board()) {
            let picture = Picture::of(session.start().clone());
            picture.draw(&mut page.canvas, layout.picture, page.theme);
        }
        let keys = [
            Button::command(&context.keys, Command::Left, "previous"),
            Button::command(&context.keys, Command::Right, "next"),
            Button::legend("↑↓", "game"),
            Button::key(Key::Enter, "replay"),
            Button::command(
                &context.keys,
                Command::Strike,
                if chosen.is_struck { "restore" } else { "strike" },
            ),
            back,
        ];
        let place = format!("{} of {}", self.shown + 1, self.categories.len());
        let cost = self.costliest.as_ref().filter(|_| warning.text.is_empty());
        let message = cost.map_or(warning, |it| Tone::Plain.line(tables::costliest_stage(it)));
        sheet.draw(page, ("Statistics", &place), &message, &keys);
    }
}
