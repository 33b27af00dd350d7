//! The offer of an unfinished game, and the footer in which the menus make it.

use crate::coach::Tone;
use crate::store::Save;
use crate::ui::context::Context;
use crate::ui::input::{Bindings, Command};
use crate::ui::widgets::{Button, Line, Page};

pub const MENU_FOOTER_ROWS: i32 = 2;

pub fn offer_line(save: &Save, keys: &Bindings) -> Line {
    let progress = match save.steps {
        0 => String::new(),
        steps => format!(", at step {steps}"),
    };
    let label =
        format!("continues your unfinished game of {}{progress}", save.transcript.game.title());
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
    let lines = offer.into_iter().chain(warning).chain([Line::default().with(keys)]);
    for (row, line) in (0..MENU_FOOTER_ROWS).zip(lines) {
        page.line(footer.inset(1, 0).row(row), &line);
    }
}
