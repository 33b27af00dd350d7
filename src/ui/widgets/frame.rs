//! All that stands around a board: the title, the counters, the keys and the messages. In a roomy
//! window most of it is a panel on the right, and otherwise it lies above and below the board.

use super::page::{Button, Line, Page};
use crate::coach::Tone;
use crate::core::text::join;
use crate::ui::paint::{Rect, Size, text_width};

const NARROWEST: i32 = 44;
const PANEL_WIDTHS: (i32, i32) = (25, 32);
const PANEL_LEAST_ROWS: i32 = 20;
const FOOTER_ROWS: i32 = 2;
/// Without a panel: the counters and the status above the board, and the keys below it.
const STRIP_ROWS: i32 = 2;
/// So many of the last buttons, which lead to help and out, are kept when not all fit.
const VITAL_BUTTONS: usize = 2;

/// What a frame shows.
#[derive(Default)]
pub struct Dashboard {
    pub title: String,
    pub subtitle: String,
    pub tabs: Vec<Button>,
    /// At the right end of the title, if there is room.
    pub note: String,
    /// Takes the place of the note, and comes before all but the title.
    pub board_text: Option<String>,
    pub counters: Vec<(&'static str, String)>,
    /// Amounts to compare at a glance, each with its name.
    pub gauges: Vec<(&'static str, u32)>,
    pub status: Vec<Line>,
    /// In a panel, as many of these as there is room for.
    pub log: Vec<Line>,
    pub buttons: Vec<Button>,
    /// The most pressing line first.
    pub footer: Vec<Line>,
    /// Goes above the footer's lines, if they leave room for all of it.
    pub task: Option<Line>,
}

pub struct Frame {
    pub board: Rect,
    title: Rect,
    controls: Controls,
    footer: Rect,
}

enum Controls {
    Panel(Rect),
    Strips { above: Rect, below: Rect },
}

impl Frame {
    /// The smallest window for a board that needs this much, with the layout that suits `window`.
    pub fn needs(window: Size, board: Size) -> Size {
        let (columns, rows) = (board.columns.max(NARROWEST), board.rows + 1 + FOOTER_ROWS);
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

    /// Without a panel, takes up to so many rows from the board for a long status.
    pub fn with_status_rows(mut self, rows: i32, board_needs: Size) -> Self {
        if let Controls::Strips { .. } = self.controls {
            self.board = self.board.split_rows(rows.min(self.board.height - board_needs.rows)).1;
        }
        self
    }

    pub fn draw(&self, page: &mut Page, dashboard: &Dashboard) {
        self.draw_title(page, dashboard);
        match self.controls {
            Controls::Panel(panel) => draw_panel(page, panel, dashboard),
            Controls::Strips { above, below } => draw_strips(page, above, below, dashboard),
        }
        page.canvas.fill(self.footer, page.theme.panel);
        let mut free = self.footer.inset(1, 0);
        let rows = |line: &Line| line.wrapped(free.width).len() as i32;
        let spare = FOOTER_ROWS - dashboard.footer.iter().map(rows).sum::<i32>();
        for line in dashboard
            .task
            .iter()
            .filter(|task| rows(task) <= spare)
            .chain(&dashboard.footer)
            .collect::<Vec<_>>()
        {
            free = free.split_rows(page.paragraph(free, line)).1;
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
        let mut claim = |width: i32| {
            let (place, rest) = free.split_columns(width);
            (width <= free.width).then(|| {
                free = rest.split_columns(Page::SPACING).1;
                place
            })
        };
        let tabs_width: i32 = dashboard.tabs.iter().map(|tab| tab.width() + Page::SPACING).sum();
        if let Some(place) = claim(text_width(&dashboard.title)) {
            page.canvas.text_left(place, &dashboard.title, theme.text.bold());
        }
        if self.title.width >= 2 * tabs_width
            && let Some(place) = claim(text_width(&dashboard.subtitle))
        {
            page.canvas.text_left(place, &dashboard.subtitle, theme.faint.plain());
        }
        if let Some(place) = claim(tabs_width - Page::SPACING) {
            page.buttons(place, &dashboard.tabs);
        }
        if dashboard.board_text.is_none() && text_width(&dashboard.note) <= free.width {
            page.canvas.text_right(free, &dashboard.note, theme.faint.plain());
        }
    }
}

fn panel_width(window: Size) -> i32 {
    (window.columns / 5).clamp(PANEL_WIDTHS.0, PANEL_WIDTHS.1)
}

fn has_panel(window: Size, board: Size) -> bool {
    window.columns - panel_width(window) >= board.columns.max(NARROWEST)
        && window.rows >= PANEL_LEAST_ROWS
}

fn draw_panel(page: &mut Page, panel: Rect, dashboard: &Dashboard) {
    let theme = page.theme;
    page.canvas.fill(panel, theme.panel);
    let roomy = panel.height >= 40;
    let inner = if roomy { panel.inset(3, 1) } else { panel.inset(2, 0) };
    let spacing = 1 + i32::from(roomy);
    let rule = |page: &mut Page, row: i32| {
        let line = "─".repeat(inner.width as usize);
        page.canvas.ornament(inner.x, inner.y + row, &line, theme.rule.plain());
    };

    let mut row = 1;
    for (index, (name, value)) in dashboard.counters.iter().enumerate() {
        let ink = if index == 0 { theme.accent } else { theme.text };
        page.canvas.text_left(inner.row(row), name, theme.faint.bold());
        page.canvas.text_right(inner.row(row), value, ink.bold());
        row += spacing;
    }
    rule(page, row);
    row += spacing;
    let most = dashboard.gauges.iter().map(|&(_, amount)| amount).max().unwrap_or(0).max(1);
    for (index, &(name, amount)) in dashboard.gauges.iter().enumerate() {
        let (label, rest) = inner.row(row).split_columns(4);
        let (bar, figure) = rest.split_columns(rest.width - 1 - text_width(&most.to_string()));
        let filled = (bar.width as u32 * amount).div_ceil(most) as usize;
        let colour = if index == 0 { theme.accent } else { theme.chart() };
        page.canvas.text_left(label, name, theme.faint.plain());
        page.canvas.ornament(bar.x, bar.y, &"■".repeat(filled), colour.plain());
        page.canvas.text_right(figure, &amount.to_string(), theme.text.plain());
        row += 1;
    }
    for line in &dashboard.status {
        row += page.paragraph(inner.split_rows(row).1, line);
    }

    let for_buttons = 1 + spacing * (1 + dashboard.buttons.len() as i32);
    for line in dashboard.log.iter().take((inner.height - row - for_buttons + 1).max(0) as usize) {
        page.line(inner.row(row), line);
        row += 1;
    }
    let room = ((inner.height - row - 1) / spacing).max(0) as usize;
    let buttons = the_most_needed(&dashboard.buttons, room);
    let margin = i32::from(!roomy && buttons.len() < room);
    let top = inner.height - margin - buttons.len() as i32 * spacing;
    if dashboard.status.len() + dashboard.log.len() > 0 && !buttons.is_empty() {
        rule(page, top - spacing);
    }
    for (index, button) in (0..).zip(&buttons) {
        page.button(inner.row(top + index * spacing), button, 7);
    }
}

fn draw_strips(page: &mut Page, above: Rect, below: Rect, dashboard: &Dashboard) {
    let theme = page.theme;
    page.canvas.fill(above, theme.panel);
    page.canvas.fill(below, theme.panel);
    let (above, below) = (above.inset(1, 0), below.inset(1, 0));
    let mut column = above.x;
    for (name, value) in &dashboard.counters {
        if column + text_width(name) + text_width(value) >= above.right() {
            break;
        }
        column = 1 + page.canvas.text(column, above.y, name, theme.faint.bold());
        column = Page::SPACING + page.canvas.text(column, above.y, value, theme.accent.bold());
    }
    let status = join(dashboard.status.iter().map(|line| &line.text), " · ");
    // A long status takes more rows, from the margin of the board.
    for (row, line) in (1..).zip(Tone::Plain.line(status).wrapped(above.width)) {
        page.canvas.fill(above.inset(-1, 0).row(row), theme.panel);
        page.line(above.row(row), &line);
    }

    let mut buttons = dashboard.buttons.clone();
    buttons.rotate_right(VITAL_BUTTONS.min(dashboard.buttons.len()));
    page.buttons(below, &buttons);
}

fn the_most_needed(buttons: &[Button], room: usize) -> Vec<Button> {
    let (usual, vital) = buttons.split_at(buttons.len().saturating_sub(VITAL_BUTTONS.min(room)));
    usual.iter().take(room - vital.len()).chain(vital).cloned().collect()
}
