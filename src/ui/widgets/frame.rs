//! All that stands around a board: the title, the counters, the keys and the messages. In a roomy
//! window most of it is a panel on the right, and otherwise it lies above and below the board. A
//! low window has only the counters above, and two rows below.

use super::page::{Button, Line, Page, width_of_buttons};
use crate::coach::Tone;
use crate::core::text::join;
use crate::ui::paint::{Rect, Size, Symbols, text_width};

/// The columns that the title, the board and the messages need at least.
const NARROWEST: i32 = 40;
/// A panel leaves so many columns to the board.
const NARROWEST_BESIDE_PANEL: i32 = 44;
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
/// The characters of a long status, beyond its first row.
const LONG_STATUS: i32 = 160;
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
    /// A line to be copied, which gets the whole width above the footer.
    pub banner: Option<String>,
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
    Strips {
        above: Rect,
        below: Rect,
    },
    /// The counters take the place of the title, and the keys what the footer leaves.
    Squeezed,
}

impl Frame {
    /// The smallest window for a board that needs this much.
    pub fn needs(board: Size) -> Size {
        Size { columns: board.columns.max(NARROWEST), rows: 1 + board.rows + FOOTER_ROWS }
    }

    pub fn new(window: Size, board_needs: Size) -> Self {
        let (title, rest) = Rect::from(window).split_rows(1);
        let (body, footer) = rest.split_rows(rest.height - FOOTER_ROWS);
        if has_panel(window, board_needs) {
            let (board, panel) = body.split_columns(body.width - panel_width(window));
            return Self { board, title, controls: Controls::Panel(panel), footer };
        }
        if body.height < board_needs.rows + 2 * STRIP_ROWS {
            return Self { board: body, title, controls: Controls::Squeezed, footer };
        }
        let (above, rest) = body.split_rows(STRIP_ROWS);
        let (board, below) = rest.split_rows(rest.height - STRIP_ROWS);
        Self { board, title, controls: Controls::Strips { above, below }, footer }
    }

    /// Without a panel, this takes rows from the board for a status of a whole sentence.
    pub fn with_long_status(mut self, board_needs: Size) -> Self {
        if let Controls::Strips { .. } = self.controls {
            let wanted = LONG_STATUS / self.board.width;
            let spare = self.board.height - board_needs.rows;
            self.board = self.board.without_top(wanted.min(spare));
        }
        self
    }

    pub fn draw(&self, page: &mut Page, dashboard: &Dashboard) {
        match self.controls {
            Controls::Panel(panel) => {
                self.draw_title(page, dashboard);
                draw_panel(page, panel, dashboard);
            }
            Controls::Strips { above, below } => {
                self.draw_title(page, dashboard);
                draw_strips(page, above, below, dashboard);
            }
            Controls::Squeezed => draw_counters_in_row(page, self.title, &dashboard.counters),
        }
        self.draw_footer(page, dashboard);
        if let Some(banner) = &dashboard.banner {
            self.draw_banner(page, banner);
        }
    }

    fn draw_footer(&self, page: &mut Page, dashboard: &Dashboard) {
        page.canvas.fill(self.footer, page.theme.panel);
        let mut free = self.footer.inset(1, 0);
        let is_squeezed = matches!(self.controls, Controls::Squeezed);
        let rows_of = |line: &Line| line.wrapped(free.width).len() as i32;
        let taken: i32 = dashboard.footer.iter().map(rows_of).sum();
        let spare = FOOTER_ROWS - taken - i32::from(is_squeezed);
        let task = dashboard.task.as_ref().filter(|task| rows_of(task) <= spare);
        let lines: Vec<&Line> = task.into_iter().chain(&dashboard.footer).collect();
        for (index, line) in lines.iter().enumerate() {
            // A line that asks something must not be pushed out by the one before it.
            let is_before_keys = lines[index + 1..].iter().any(|later| later.asks());
            let room = if is_before_keys { free.row(0) } else { free };
            free = free.without_top(page.paragraph(room, line));
        }
        if is_squeezed {
            page.buttons(free, &vital_first(&dashboard.buttons));
        }
    }

    fn draw_banner(&self, page: &mut Page, banner: &str) {
        if matches!(self.controls, Controls::Squeezed) {
            return;
        }
        let lines = Tone::Plain.line(banner).wrapped(self.footer.width - 2);
        for (row, line) in (-(lines.len() as i32)..).zip(&lines) {
            page.canvas.fill(self.footer.row(row), page.theme.panel);
            page.line(self.footer.row(row).inset(1, 0), line);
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
    window.columns - panel_width(window) >= board.columns.max(NARROWEST_BESIDE_PANEL)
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
            let stroke = gauge_stroke(page);
            page.canvas.ornament(bar.x, bar.y, &stroke.repeat(filled), colour.plain());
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
        let rows_above = if follow_text { pitch } else { 1 };
        let room = ((self.free.height - rows_above) / pitch).max(0) as usize;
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

/// In ASCII the square stands for a bead's colour, and would read as a letter.
fn gauge_stroke(page: &Page) -> &'static str {
    if page.theme.abilities.symbols == Symbols::Ascii { "#" } else { "■" }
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
    draw_counters_in_row(page, above.row(0), &dashboard.counters);
    let status = join(dashboard.status.iter().map(|line| &line.text), " · ");
    // A long status takes more rows, from the margin of the board.
    for (row, line) in (1..).zip(Tone::Plain.line(status).wrapped(inside.width)) {
        page.canvas.fill(above.row(row), theme.panel);
        page.line(inside.row(row), &line);
    }

    page.buttons(below.inset(1, 0), &vital_first(&dashboard.buttons));
}

/// Draws as many counters as fit.
fn draw_counters_in_row(page: &mut Page, row: Rect, counters: &[(String, String)]) {
    let theme = page.theme;
    page.canvas.fill(row, theme.panel);
    let mut column = row.x + 1;
    for (name, value) in counters {
        if column + text_width(name) + text_width(value) >= row.right() - 1 {
            break;
        }
        column = 1 + page.canvas.text(column, row.y, name, theme.faint.bold());
        column = Page::SPACING + page.canvas.text(column, row.y, value, theme.accent.bold());
    }
}

/// The order for buttons that stand in rows, where it is the last ones that may not fit.
fn vital_first(buttons: &[Button]) -> Vec<Button> {
    let mut buttons = buttons.to_vec();
    let vital = VITAL_BUTTONS.min(buttons.len());
    buttons.rotate_right(vital);
    buttons
}

/// The buttons to show where there is room for only so many: the first ones, and the vital ones.
fn the_most_needed(buttons: &[Button], room: usize) -> Vec<Button> {
    let vital_count = VITAL_BUTTONS.min(room).min(buttons.len());
    let (usual, vital) = buttons.split_at(buttons.len() - vital_count);
    usual.iter().take(room - vital_count).chain(vital).cloned().collect()
}
