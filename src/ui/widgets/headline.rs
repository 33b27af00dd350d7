//! A word in large letters, each in a colour of its own.

use super::page::Page;
use crate::ui::paint::Rect;
use crate::ui::paint::font::Lettering;

/// Draws `text` as large as it fits into `area`, or else as plain text.
pub fn draw_headline(page: &mut Page, area: Rect, text: &str) {
    let theme = page.theme;
    let canvas = &mut page.canvas;
    let pixels = area.in_pixels();
    let Some(lettering) = Lettering::to_fit(text, pixels, canvas) else {
        canvas.text_centred(area.row(area.height / 2), text, theme.accent.bold());
        return;
    };
    // A rim in the background colour sets the letters off from the beads behind them.
    if canvas.has_half_blocks() {
        for right in -1..=1 {
            for down in -1..=1 {
                let shifted = Rect { x: pixels.x + right, y: pixels.y + down, ..pixels };
                lettering.write(canvas, shifted, text, |_| theme.paper);
            }
        }
    } else {
        canvas.fill_pixels(lettering.place(text, pixels).inset(-2, 0), theme.paper);
    }
    lettering.write(canvas, pixels, text, |index| theme.row_hue(index).bright);
}
