//! The frame of a screen that shows a list or a form: a title, a message and the keys.

use super::page::{Button, Line, Page};
use crate::ui::paint::{Rect, Size};

const WIDEST: i32 = 150;
const MESSAGE_ROWS: i32 = 2;

pub struct Sheet {
    title: Rect,
    pub body: Rect,
    footer: Rect,
}

impl Sheet {
    /// The smallest window that will do.
    pub const NEEDS: Size = Size { columns: 60, rows: 18 };

    pub fn new(window: Size) -> Self {
        let (title, rest) = Rect::from(window).split_rows(1);
        let (body, footer) = rest.split_rows(rest.height - MESSAGE_ROWS - 1);
        let margin = (body.height / 12).max(1);
        let width = (body.width - 2).min(WIDEST);
        let mut body = body.middle(width, body.height).inset(0, margin);
        // The margin below is a row smaller than the one above.
        body.height += 1;
        Self { title, body, footer }
    }

    /// So many columns of the body, and the rest for a picture.
    pub fn beside(&self, columns: i32) -> (Rect, Rect) {
        let (left, rest) = self.body.split_columns(columns.min(self.body.width));
        (left, rest.without_left(1))
    }

    /// A sentence in the middle of a body that has nothing else to show.
    pub fn draw_notice(&self, page: &mut Page, sentence: &str) {
        let middle = self.body.row(self.body.height / 2);
        page.canvas.text_centred(middle, sentence, page.theme.text.plain());
    }

    /// Draws all but the body. The note goes at the right end of the title.
    pub fn draw(
        &self,
        page: &mut Page,
        (title, note): (&str, &str),
        message: &Line,
        keys: &[Button],
    ) {
        let theme = page.theme;
        page.canvas.fill(self.title, theme.panel);
        page.canvas.text_left(self.title.inset(1, 0), title, theme.text.bold());
        page.canvas.text_right(self.title.inset(1, 0), note, theme.faint.plain());
        page.canvas.fill(self.footer, theme.panel);
        let (above, below) = self.footer.inset(1, 0).split_rows(MESSAGE_ROWS);
        page.paragraph(above, message);
        page.buttons(below, keys);
    }
}
