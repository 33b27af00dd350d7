//! The results of one category: its figures, its trend and its games.

use crate::coach::results::averages::Score;
use crate::coach::results::costs::{Cost, costliest};
use crate::coach::results::stats::Summary;
use crate::coach::results::{Category, tables};
use crate::coach::{Tone, transcripts};
use crate::core::text::count;
use crate::store::Record;
use crate::ui::context::Context;
use crate::ui::input::{Command, Event, Key};
use crate::ui::paint::{Rect, Size};
use crate::ui::screen::{Flow, Screen};
use crate::ui::screens::review::{Tempo, replay};
use crate::ui::views::Picture;
use crate::ui::widgets::{Button, Chart, Line, List, Page, Pick, Sheet};

const TABLE_COLUMNS: i32 = 44;
/// The heading of two rows, the table, and the long averages.
const FIGURE_ROWS: i32 = 8;
const GAMES_COLUMNS: i32 = 56;
const NARROWEST_TREND: i32 = 28;

pub struct CategoryPage {
    summary: Summary,
    /// Its games, the latest first, each with its index among all records.
    games: Vec<(usize, Record)>,
    costliest: Option<Cost>,
    list: List,
}

/// The figures beside their trend, and below them the games beside the board of the chosen one.
struct Layout {
    figures: Rect,
    trend: Rect,
    heading: Rect,
    list: Rect,
    picture: Rect,
}

impl Layout {
    fn new(window: Size) -> Self {
        let body = Sheet::new(window).body;
        let (above, below) =
            body.split_rows((body.height * 2 / 5).max(FIGURE_ROWS + 1).min(body.height - 4));
        let (figures, trend) = above.split_columns(TABLE_COLUMNS.min(above.width));
        let games_columns = GAMES_COLUMNS.max(below.width * 3 / 5).min(below.width);
        let (games, picture) = below.split_columns(games_columns);
        let (heading, list) = games.split_rows(1);
        Self { figures: figures.inset(1, 0), trend, heading, list, picture: picture.inset(1, 0) }
    }
}

impl CategoryPage {
    pub fn new(category: Category, context: &mut Context) -> Self {
        let records = context.store.records.all();
        let summary = Summary::of_category(category, records);
        let latest_first = summary.indices.iter().rev();
        let games: Vec<_> = latest_first.map(|&index| (index, records[index].clone())).collect();
        let costliest = costliest(summary.latest_games(records), context.theme.numerals);
        Self { list: List::of(games.len()), summary, games, costliest }
    }

    fn chosen(&self) -> Option<&Record> {
        self.games.get(self.list.chosen).map(|(_, record)| record)
    }

    /// Strikes the chosen game out, or restores it.
    fn strike(&mut self, context: &mut Context) {
        let Some((index, record)) = self.games.get(self.list.chosen) else { return };
        if let Err(problem) = context.store.records.strike(*index, !record.is_struck) {
            context.warn(problem.to_string());
        }
        let list = self.list;
        *self = Self { list, ..Self::new(self.summary.category.clone(), context) };
        self.list.resize(self.games.len());
    }

    fn replay(&self, context: &mut Context) -> Flow {
        let Some(record) = self.chosen() else { return Flow::Stay };
        match replay(record, Tempo::Steady) {
            Ok(route) => Flow::Push(route),
            Err(cause) => {
                context.warn(format!("Cannot replay: {cause}"));
                Flow::Stay
            }
        }
    }

    fn draw_figures(&self, page: &mut Page, area: Rect) {
        let [heading, rows @ ..] = tables::summary_table(&self.summary, area.width.max(0) as usize);
        let mut lines =
            Tone::Strong.line(tables::summary_heading(&self.summary)).wrapped(area.width);
        lines.push(Tone::Faint.line(heading));
        lines.extend(rows.map(|row| Tone::Plain.line(row)));
        if let Some(averages) = tables::best_averages(&self.summary) {
            lines.extend(Tone::Plain.line(averages).wrapped(area.width));
        }
        for (row, line) in (0..area.height).zip(&lines) {
            page.line(area.row(row), line);
        }
    }

    fn draw_trend(&self, page: &mut Page, area: Rect) {
        let theme = page.theme;
        let figures = &self.summary.steps;
        let Some(most) = figures.trend.iter().copied().reduce(f64::max) else {
            page.paragraph(area, &Tone::Faint.line("Finish a game without help to start a trend."));
            return;
        };
        let caption = format!("Steps in the last {}", count(figures.trend.len(), "game"));
        page.canvas.text_centred(area, &caption, theme.faint.plain());
        let chart = Chart::scaled(
            Rect { height: area.height - 3, ..area.without_top(1) },
            figures.trend.len(),
            most as u32,
        );
        chart.draw_scale(&mut page.canvas, most as u32, theme);
        let best = figures.best.and_then(Score::value);
        for (bar, &steps) in figures.trend.iter().enumerate() {
            let colour = if Some(steps) == best { theme.good } else { theme.chart() };
            chart.draw_bar(&mut page.canvas, bar, steps / most, colour);
        }
        page.canvas.text_centred(
            area.row(area.height - 2),
            "oldest to latest",
            theme.faint.plain(),
        );
    }
}

impl Screen for CategoryPage {
    fn needs(&self) -> Size {
        Sheet::NEEDS
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Flow {
        let command = context.command(event);
        match self.list.steer(event, command, Layout::new(context.size).list) {
            Pick::Entered => return self.replay(context),
            Pick::Moved => {}
            Pick::Ignored if command == Some(Command::Strike) => self.strike(context),
            Pick::Ignored => return Flow::Ignored,
        }
        Flow::Stay
    }

    fn draw(&self, page: &mut Page, context: &Context) {
        let layout = Layout::new(context.size);
        self.draw_figures(page, layout.figures);
        if layout.trend.width >= NARROWEST_TREND && layout.trend.height > FIGURE_ROWS {
            self.draw_trend(page, layout.trend);
        }
        let room = List::text_columns(layout.list);
        page.line(layout.heading.inset(1, 0), &Tone::Faint.line(tables::record_heading(room)));
        self.list.draw(page, layout.list, |index| tables::record(&self.games[index].1, room));
        if let Some(Ok(session)) =
            self.chosen().map(|record| transcripts::read(record.first_board()))
        {
            let picture = Picture::of(session.start().clone());
            picture.draw_with_caption(
                &mut page.canvas,
                layout.picture,
                "Its start board",
                page.theme,
            );
        }

        let is_struck = self.chosen().is_some_and(|record| record.is_struck);
        let keys = [
            Button::key(Key::Enter, "replay"),
            Button::legend("↑↓", "choose"),
            Button::command(
                &context.keys,
                Command::Strike,
                if is_struck { "restore" } else { "strike out" },
            ),
            Button::key(Key::Esc, "back"),
        ];
        let cost = self.costliest.as_ref().map(tables::costliest_stage);
        let message =
            context.warning_or(cost.map_or_else(Line::default, |text| Tone::Plain.line(text)));
        Sheet::new(context.size).draw(page, ("Statistics", &self.list.place()), &message, &keys);
    }
}
