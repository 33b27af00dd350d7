//! The offer of an unfinished game, and the footer in which the menus make it.

use crate::coach::Tone;
use crate::coach::unfinished::Unfinished;
use crate::ui::context::Context;
use crate::ui::input::{Bindings, Command};
use crate::ui::widgets::{Button, Line, Page};

pub const MENU_FOOTER_ROWS: i32 = 2;

pub fn offer_line(save: &Unfinished, keys: &Bindings) -> Line {
    let mut label = format!("continues your unfinished game of {}", save.game().title());
    if save.session.steps() != 0 {
        label.push_str(&format!(", at step {}", save.session.steps()));
    }
    Line::default().with(vec![Button::command(keys, Command::Continue, &label)])
}

/// The last two rows of a menu: the offer, a warning and the keys, as far as they fit.
pub fn draw_menu_footer(
    page: &mut Page,
    offer: Option<Line>,
    keys: Vec<Button>,
    context: &Context,
) {
    let (_, footer) = page.canvas.area().split_rows(context.size.rows - MENU_FOOTER_ROWS);
    page.canvas.fill(footer, page.theme.panel);
    let warning = context.warning().map(|text| Tone::Bad.line(text));
    let lines = [offer, warning, Some(Line::default().with(keys))].into_iter().flatten();
    for (row, line) in (0..MENU_FOOTER_ROWS).zip(lines) {
        page.line(footer.inset(1, 0).row(row), &line);
    }
}
