//! The last two rows of a menu.

use crate::coach::Tone;
use crate::ui::context::Context;
use crate::ui::widgets::{Button, Line, Page, width_of_buttons};

pub const FOOTER_ROWS: i32 = 2;

/// Draws the keys, and above them a warning or else the `note`. In a narrow window the keys may
/// need that row too.
pub fn draw_footer(page: &mut Page, note: Option<Line>, keys: &[Button], context: &Context) {
    let footer = page.canvas.area().without_top(context.size.rows - FOOTER_ROWS);
    let inside = footer.inset(1, 0);
    let keys_fit_a_row = width_of_buttons(keys) - Page::SPACING <= inside.width;
    let line = context.warning().map(|text| Tone::Bad.line(text)).or(note);
    let is_one_row = keys_fit_a_row && line.is_none();
    page.canvas.fill(footer.without_top(is_one_row.into()), page.theme.panel);
    if let Some(line) = &line {
        page.line(inside.row(0), line);
    }
    let is_first_row_free = line.is_none() && !keys_fit_a_row;
    page.buttons(if is_first_row_free { inside } else { inside.row(1) }, keys);
}
