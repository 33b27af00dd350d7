//! The screen of results: one category at a time, with its trend and its latest games.

use super::review::replay;
use crate::coach::Tone;
use crate::coach::stats::{Category, Summary, summaries};
use crate::coach::wording;
use crate::core::text::count;
use crate::store::Record;
use crate::ui::context::Context;
use crate::ui::input::Event;
use crate::ui::input::{Command, Key};
use crate::ui::paint::{Rect, Size};
use crate::ui::screen::{Flow, Screen};
use crate::ui::widgets::Chart;
use crate::ui::widgets::{Button, Page};

pub struct Statistics {
    /// Each with its games, the latest first.
    categories: Vec<(Summary, Vec<Record>)>,
    shown: usize,
    chosen: usize,
}

struct Layout {
    title: Rect,
    table: Rect,
    trend: Rect,
    games: Rect,
    footer: Rect,
}

impl Layout {
    fn new(window: Size) -> Self {
        let (title, rest) = Rect::from(window).split_rows(1);
        let (body, footer) = rest.split_rows(rest.height - 2);
        let (table, rest) = body.middle((body.width - 2).min(110), body.height).split_rows(7);
        let (trend, games) = rest.split_rows(rest.height / 2);
        Self { title, table, trend, games, footer }
    }
}

impl Statistics {
    pub fn new(context: &mut Context) -> Self {
        let records = context.store.records.all();
        let mut categories: Vec<_> =
            summaries(&records).into_iter().map(|summary| (summary, Vec::new())).collect();
        let mut shown = None;
        for record in records.into_iter().rev() {
            let category = Category::of(&record);
            if let Ok(index) = categories.binary_search_by(|(it, _)| it.category.cmp(&category)) {
                shown.get_or_insert(index);
                categories[index].1.push(record);
            }
        }
        Self { categories, shown: shown.unwrap_or(0), chosen: 0 }
    }

    fn games(&self) -> &[Record] {
        self.categories.get(self.shown).map_or(&[], |(_, games)| games)
    }

    /// The rows of the list under its heading, each with the index of its game.
    fn rows(&self, area: Rect) -> impl Iterator<Item = (Rect, usize)> {
        let room = (area.height - 1).max(1) as usize;
        let first = self.chosen / room * room;
        (1..).map(move |row| area.row(row)).zip(first..self.games().len().min(first + room))
    }

    fn replay(&self, context: &mut Context) -> Flow {
        let Some(record) = self.games().get(self.chosen) else { return Flow::Stay };
        match replay(record) {
            Ok(route) => return Flow::Push(route),
            Err(cause) => context.warn(format!("Cannot replay: {cause}")),
        }
        Flow::Stay
    }

    fn draw_games(&self, page: &mut Page, area: Rect) {
        let theme = page.theme;
        page.canvas.text_left(area, &wording::record_heading(), theme.faint.plain());
        for (row, index) in self.rows(area) {
            let is_chosen = index == self.chosen;
            if is_chosen {
                page.canvas.fill(row, theme.accent);
            }
            let ink = if is_chosen { theme.on_accent } else { theme.text };
            page.canvas.text_left(row, &wording::record(&self.games()[index]), ink.plain());
        }
    }
}

fn draw_trend(page: &mut Page, area: Rect, summary: &Summary) {
    let (steps, theme) = (&summary.steps.trend, page.theme);
    let Some(most) = steps.iter().copied().reduce(f64::max) else {
        return page.line(area, &Tone::Faint.line("Finish a game without help to start a trend."));
    };
    let caption = format!("Steps in the last {}, up to {most}", count(steps.len(), "ranked game"));
    page.line(area, &Tone::Faint.line(caption));
    let chart = Chart { area: area.inset(0, 1), bars: steps.len() };
    for (bar, &value) in steps.iter().enumerate() {
        let colour = if Some(value) == summary.steps.best { theme.good } else { theme.chart() };
        chart.draw_bar(&mut page.canvas, bar, value / most, colour);
    }
}

impl Screen for Statistics {
    fn needs(&self, _: Size) -> Size {
        Size { columns: 60, rows: 18 }
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Flow {
        let (categories, last_game) =
            (self.categories.len().max(1), self.games().len().saturating_sub(1));
        let list = Layout::new(context.size).games;
        let clicked =
            event.click().and_then(|at| self.rows(list).find(|(row, _)| row.contains(at)));
        match (event, context.command(event)) {
            (Event::Key(Key::Esc), _) => return Flow::Back,
            (Event::Key(Key::Enter), _) => return self.replay(context),
            (_, Some(Command::Quit)) => return Flow::Quit,
            (_, Some(Command::Up)) => self.chosen = self.chosen.saturating_sub(1),
            (_, Some(Command::Down)) => self.chosen = last_game.min(self.chosen + 1),
            (_, Some(way @ (Command::Left | Command::Right))) => {
                let ahead = if way == Command::Right { 1 } else { categories - 1 };
                (self.shown, self.chosen) = ((self.shown + ahead) % categories, 0);
            }
            _ if let Some((_, index)) = clicked => {
                self.chosen = index;
                return self.replay(context);
            }
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, page: &mut Page, context: &Context) {
        let (layout, theme, keys) = (Layout::new(context.size), page.theme, &context.keys);
        let (title, footer) = (layout.title.inset(1, 0), layout.footer.inset(1, 0));
        page.canvas.fill(layout.title, theme.panel);
        page.canvas.fill(layout.footer, theme.panel);
        page.canvas.text_left(title, "Statistics", theme.text.bold());
        page.line(footer.row(1), &Tone::Bad.line(context.warning().unwrap_or_default()));
        let back = Button::key(Key::Esc, "back");
        let Some((summary, _)) = self.categories.get(self.shown) else {
            page.canvas.text_centred(layout.trend, wording::NO_GAMES_YET, theme.text.plain());
            return page.buttons(footer, &[back]);
        };

        let place = format!("{} of {}", self.shown + 1, self.categories.len());
        page.canvas.text_right(title, &place, theme.faint.plain());
        page.line(layout.table.row(1), &Tone::Strong.line(wording::summary_heading(summary)));
        for (row, text) in (2..).zip(wording::summary_table(summary)) {
            let tone = if row == 2 { Tone::Faint } else { Tone::Plain };
            page.line(layout.table.row(row), &tone.line(text));
        }
        draw_trend(page, layout.trend, summary);
        self.draw_games(page, layout.games);
        let buttons = [
            Button::command(keys, Command::Left, "previous"),
            Button::command(keys, Command::Right, "next"),
            Button::legend("↑↓", "game"),
            Button::key(Key::Enter, "replay"),
            back,
        ];
        page.buttons(footer, &buttons);
    }
}
