//! All that stands around a board: the title, the counters, the keys and the messages. In a roomy
//! window most of it is a panel on the right, and otherwise it lies above and below the board.

use super::page::{Button, Line, Page, width_of_buttons};
use crate::coach::Tone;
use crate::core::text::join;
use crate::ui::paint::{Rect, Size, text_width};

/// The columns that the title, the board and the messages need at least.
const NARROWEST: i32 = 44;
const NARROWEST_PANEL: i32 = 25;
const WIDEST_PANEL: i32 = 32;
const PANEL_LEAST_ROWS: i32 = 20;
/// A panel of so many rows has wider margins, and a blank row between its entries.
const ROOMY_PANEL_ROWS: i32 = 40;
/// In a panel, the columns for the name of a gauge and for the key of a button.
const GAUGE_NAME_COLUMNS: i32 = 4;
const KEY_COLUMNS: i32 = 7;
const FOOTER_ROWS: i32 = 2;
/// Without a panel, the counters and the status get so many rows above the board, and the keys below.
const STRIP_ROWS: i32 = 2;
/// So many of the last buttons, which lead to help and out, are kept when not all fit.
const VITAL_BUTTONS: usize = 2;

/// What a frame shows.
#[derive(Default)]
pub struct Dashboard {
    pub title: String,
    pub subtitle: String,
    pub tabs: Vec<Button>,
    /// It stands at the right end of the title, if there is room.
    pub note: String,
    /// It takes the place of the note, and comes before all but the title.
    pub board_text: Option<String>,
    pub counters: Vec<(String, String)>,
    /// Amounts to compare at a glance, each with its name.
    pub gauges: Vec<(&'static str, u32)>,
    pub status: Vec<Line>,
    /// A panel shows as many of these as there is room for.
    pub log: Vec<Line>,
    pub buttons: Vec<Button>,
    /// The most pressing line comes first.
    pub footer: Vec<Line>,
    /// It goes above the footer's lines, if they leave room for all of it.
    pub task: Option<Line>,
}

/// Where the parts of a window lie.
pub struct Frame {
    pub board: Rect,
    title: Rect,
    controls: Controls,
    footer: Rect,
}

/// Where the counters, the status and the keys are.
enum Controls {
    Panel(Rect),
    Strips { above: Rect, below: Rect },
}

impl Frame {
    /// The smallest window for a board that needs this much, with the layout that suits `window`.
    pub fn needs(window: Size, board: Size) -> Size {
        let columns = board.columns.max(NARROWEST);
        let rows = 1 + board.rows + FOOTER_ROWS;
        if has_panel(window, board) {
            Size { columns: columns + panel_width(window), rows: rows.max(PANEL_LEAST_ROWS) }
        } else {
            Size { columns, rows: rows + 2 * STRIP_ROWS }
        }
    }

    pub fn new(window: Size, board_needs: Size) -> Self {
        let (title, rest) = Rect::from(window).split_rows(1);
        let (body, footer) = rest.split_rows(rest.height - FOOTER_ROWS);
        if has_panel(window, board_needs) {
            let (board, panel) = body.split_columns(body.width - panel_width(window));
            return Self { board, title, controls: Controls::Panel(panel), footer };
        }
        let (above, rest) = body.split_rows(STRIP_ROWS);
        let (board, below) = rest.split_rows(rest.height - STRIP_ROWS);
        Self { board, title, controls: Controls::Strips { above, below }, footer }
    }

    /// Without a panel, this takes up to so many rows from the board for a long status.
    pub fn with_status_rows(mut self, rows: i32, board_needs: Size) -> Self {
        if let Controls::Strips { .. } = self.controls {
            let spare = self.board.height - board_needs.rows;
            self.board = self.board.without_top(rows.min(spare));
        }
        self
    }

    pub fn draw(&self, page: &mut Page, dashboard: &Dashboard) {
        self.draw_title(page, dashboard);
        match self.controls {
            Controls::Panel(panel) => draw_panel(page, panel, dashboard),
            Controls::Strips { above, below } => draw_strips(page, above, below, dashboard),
        }
        self.draw_footer(page, dashboard);
    }

    fn draw_footer(&self, page: &mut Page, dashboard: &Dashboard) {
        page.canvas.fill(self.footer, page.theme.panel);
        let mut free = self.footer.inset(1, 0);
        let rows_of = |line: &Line| line.wrapped(free.width).len() as i32;
        let spare = FOOTER_ROWS - dashboard.footer.iter().map(rows_of).sum::<i32>();
        let task = dashboard.task.as_ref().filter(|task| rows_of(task) <= spare);
        for line in task.into_iter().chain(&dashboard.footer) {
            let used = page.paragraph(free, line);
            free = free.without_top(used);
        }
    }

    /// From the most to the least needed, each part is shown if there is still room for it.
    fn draw_title(&self, page: &mut Page, dashboard: &Dashboard) {
        let theme = page.theme;
        page.canvas.fill(self.title, theme.panel);
        let mut free = self.title.inset(1, 0);
        if let Some(text) = &dashboard.board_text
            && text_width(text) + Page::SPACING + text_width(&dashboard.title) <= free.width
        {
            page.canvas.text_right(free, text, theme.faint.plain());
            free.width -= text_width(text) + Page::SPACING;
        }
        let tabs_width = width_of_buttons(&dashboard.tabs);
        if let Some(place) = claim(&mut free, text_width(&dashboard.title)) {
            page.canvas.text_left(place, &dashboard.title, theme.text.bold());
        }
        if self.title.width >= 2 * tabs_width
            && let Some(place) = claim(&mut free, text_width(&dashboard.subtitle))
        {
            page.canvas.text_left(place, &dashboard.subtitle, theme.faint.plain());
        }
        if let Some(place) = claim(&mut free, tabs_width - Page::SPACING) {
            page.buttons(place, &dashboard.tabs);
        }
        if dashboard.board_text.is_none() && text_width(&dashboard.note) <= free.width {
            page.canvas.text_right(free, &dashboard.note, theme.faint.plain());
        }
    }
}

/// Takes so many columns and a gap from the left of `free`, if it has them.
fn claim(free: &mut Rect, width: i32) -> Option<Rect> {
    if width > free.width {
        return None;
    }
    let (place, rest) = free.split_columns(width);
    *free = rest.without_left(Page::SPACING);
    Some(place)
}

fn panel_width(window: Size) -> i32 {
    (window.columns / 5).clamp(NARROWEST_PANEL, WIDEST_PANEL)
}

/// Whether the window has room for a panel beside the board.
fn has_panel(window: Size, board: Size) -> bool {
    window.columns - panel_width(window) >= board.columns.max(NARROWEST)
        && window.rows >= PANEL_LEAST_ROWS
}

fn draw_panel(page: &mut Page, area: Rect, dashboard: &Dashboard) {
    page.canvas.fill(area, page.theme.panel);
    let mut panel = Panel::new(area);
    panel.draw_counters(page, &dashboard.counters);
    panel.draw_gauges(page, &dashboard.gauges);
    panel.draw_status(page, &dashboard.status);
    panel.draw_log(page, &dashboard.log, dashboard.buttons.len());
    let has_text = !dashboard.status.is_empty() || !dashboard.log.is_empty();
    panel.draw_buttons(page, &dashboard.buttons, has_text);
}

/// The inside of a panel, which is filled from the top.
struct Panel {
    /// The rows that nothing has been drawn in yet.
    free: Rect,
    is_roomy: bool,
}

impl Panel {
    fn new(area: Rect) -> Self {
        let is_roomy = area.height >= ROOMY_PANEL_ROWS;
        let inside = if is_roomy { area.inset(3, 1) } else { area.inset(2, 0) };
        Self { free: inside.without_top(1), is_roomy }
    }

    /// The rows from one counter or button to the next.
    fn pitch(&self) -> i32 {
        if self.is_roomy { 2 } else { 1 }
    }

    /// Uses up so many rows, and returns the first of them.
    fn take(&mut self, rows: i32) -> Rect {
        let first = self.free.row(0);
        self.free = self.free.without_top(rows);
        first
    }

    fn draw_counters(&mut self, page: &mut Page, counters: &[(String, String)]) {
        let theme = page.theme;
        for (index, (name, value)) in counters.iter().enumerate() {
            let row = self.take(self.pitch());
            let ink = if index == 0 { theme.accent } else { theme.text };
            page.canvas.text_left(row, name, theme.faint.bold());
            page.canvas.text_right(row, value, ink.bold());
        }
        draw_rule(page, self.take(self.pitch()));
    }

    fn draw_gauges(&mut self, page: &mut Page, gauges: &[(&str, u32)]) {
        let theme = page.theme;
        let most = gauges.iter().map(|&(_, amount)| amount).max().unwrap_or(0).max(1);
        let figure_columns = 1 + text_width(&most.to_string());
        for (index, &(name, amount)) in gauges.iter().enumerate() {
            let (label, rest) = self.take(1).split_columns(GAUGE_NAME_COLUMNS);
            let (bar, figure) = rest.split_columns(rest.width - figure_columns);
            let filled = (bar.width as u32 * amount).div_ceil(most) as usize;
            let colour = if index == 0 { theme.accent } else { theme.chart() };
            page.canvas.text_left(label, name, theme.faint.plain());
            page.canvas.ornament(bar.x, bar.y, &"■".repeat(filled), colour.plain());
            page.canvas.text_right(figure, &amount.to_string(), theme.text.plain());
        }
    }

    fn draw_status(&mut self, page: &mut Page, status: &[Line]) {
        for line in status {
            let used = page.paragraph(self.free, line);
            self.take(used);
        }
    }

    /// Draws as many lines as leave room for a rule and so many buttons.
    fn draw_log(&mut self, page: &mut Page, log: &[Line], buttons: usize) {
        let reserved = self.pitch() * (1 + buttons as i32);
        let room = (self.free.height - reserved).max(0) as usize;
        for line in log.iter().take(room) {
            page.line(self.take(1), line);
        }
    }

    /// Draws the buttons that fit at the bottom. A rule sets them off if they `follow_text`.
    fn draw_buttons(&mut self, page: &mut Page, buttons: &[Button], follow_text: bool) {
        let pitch = self.pitch();
        let room = ((self.free.height - 1) / pitch).max(0) as usize;
        let shown = the_most_needed(buttons, room);
        let margin = if !self.is_roomy && shown.len() < room { 1 } else { 0 };
        let top = self.free.height - margin - shown.len() as i32 * pitch;
        if follow_text && !shown.is_empty() {
            draw_rule(page, self.free.row(top - pitch));
        }
        for (index, button) in (0..).zip(&shown) {
            page.button(self.free.row(top + index * pitch), button, KEY_COLUMNS);
        }
    }
}

fn draw_rule(page: &mut Page, row: Rect) {
    let line = "─".repeat(row.width as usize);
    page.canvas.ornament(row.x, row.y, &line, page.theme.rule.plain());
}

/// Draws the counters and the status `above` the board, and the keys `below` it.
fn draw_strips(page: &mut Page, above: Rect, below: Rect, dashboard: &Dashboard) {
    let theme = page.theme;
    page.canvas.fill(above, theme.panel);
    page.canvas.fill(below, theme.panel);
    let inside = above.inset(1, 0);
    let mut column = inside.x;
    for (name, value) in &dashboard.counters {
        if column + text_width(name) + text_width(value) >= inside.right() {
            break;
        }
        column = 1 + page.canvas.text(column, above.y, name, theme.faint.bold());
        column = Page::SPACING + page.canvas.text(column, above.y, value, theme.accent.bold());
    }
    let status = join(dashboard.status.iter().map(|line| &line.text), " · ");
    // A long status takes more rows, from the margin of the board.
    for (row, line) in (1..).zip(Tone::Plain.line(status).wrapped(inside.width)) {
        page.canvas.fill(above.row(row), theme.panel);
        page.line(inside.row(row), &line);
    }

    // The vital buttons come first here, since it is the last ones that may not fit.
    let mut buttons = dashboard.buttons.clone();
    buttons.rotate_right(VITAL_BUTTONS.min(dashboard.buttons.len()));
    page.buttons(below.inset(1, 0), &buttons);
}

/// The buttons to show where there is room for only so many: the first ones, and the vital ones.
fn the_most_needed(buttons: &[Button], room: usize) -> Vec<Button> {
    let vital_count = VITAL_BUTTONS.min(room).min(buttons.len());
    let (usual, vital) = buttons.split_at(buttons.len() - vital_count);
    usual.iter().take(room - vital_count).chain(vital).cloned().collect()
}
