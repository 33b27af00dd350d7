//! The frame of a screen that shows a list or a form: a title, a message and the keys.

use super::page::{Button, Line, Page};
use crate::ui::paint::{Rect, Size, text_width};

const WIDEST: i32 = 150;
/// A window of fewer columns has two rows for the keys.
const NARROW: i32 = 70;
/// A body of fewer rows has no margin.
const LOW: i32 = 10;
/// Less than so many columns are of no use to a picture.
const NARROWEST_PICTURE: i32 = 13;

pub struct Sheet {
    title: Rect,
    pub body: Rect,
    message: Rect,
    keys: Rect,
}

impl Sheet {
    /// The smallest window that will do.
    pub const NEEDS: Size = Size { columns: 40, rows: 12 };

    pub fn new(window: Size) -> Self {
        let is_narrow = window.columns < NARROW;
        let key_rows = if is_narrow { 2 } else { 1 };
        let message_rows = if is_narrow && window.rows >= 20 { 3 } else { 2 };
        let (title, rest) = Rect::from(window).split_rows(1);
        let (body, footer) = rest.split_rows(rest.height - message_rows - key_rows);
        let (message, keys) = footer.split_rows(message_rows);
        let mut body = body.middle((body.width - 2).min(WIDEST), body.height);
        if body.height >= LOW {
            // The margin below is a row smaller than the one above.
            body = body.inset(0, (body.height / 12).max(1));
            body.height += 1;
        }
        Self { title, body, message, keys }
    }

    /// So many columns of the body, and the rest for a picture, if that is enough for one.
    pub fn beside(&self, columns: i32) -> (Rect, Rect) {
        if self.body.width - columns < NARROWEST_PICTURE {
            return (self.body, Rect::default());
        }
        let (left, rest) = self.body.split_columns(columns);
        (left, rest.without_left(1))
    }

    /// A sentence in the middle of a body that has nothing else to show.
    pub fn draw_notice(&self, page: &mut Page, sentence: &str) {
        let lines = textwrap::wrap(sentence, self.body.width.max(1) as usize);
        for (row, line) in (self.body.height / 2..).zip(lines) {
            page.canvas.text_centred(self.body.row(row), &line, page.theme.text.plain());
        }
    }

    /// Draws all but the body. The note goes at the right end of the title, if it fits.
    pub fn draw(
        &self,
        page: &mut Page,
        (title, note): (&str, &str),
        message: &Line,
        keys: &[Button],
    ) {
        let theme = page.theme;
        for area in [self.title, self.message, self.keys] {
            page.canvas.fill(area, theme.panel);
        }
        let inside = self.title.inset(1, 0);
        page.canvas.text_left(inside, title, theme.text.bold());
        if text_width(title) + Page::SPACING + text_width(note) <= inside.width {
            page.canvas.text_right(inside, note, theme.faint.plain());
        }
        page.paragraph(self.message.inset(1, 0), message);
        page.buttons(self.keys.inset(1, 0), keys);
    }
}
