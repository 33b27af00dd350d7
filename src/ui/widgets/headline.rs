//! A word in large letters, each in a colour of its own.

use super::page::Page;
use crate::ui::paint::Rect;
use crate::ui::paint::font::Lettering;

pub fn draw_headline(page: &mut Page, area: Rect, text: &str) {
    let (theme, pixels) = (page.theme, area.in_pixels());
    let Some(lettering) = Lettering::to_fit(text, pixels, &page.canvas) else {
        return page.canvas.text_centred(area.row(area.height / 2), text, theme.accent.bold());
    };
    // A rim in the background colour sets the letters off from the beads behind them.
    if !page.canvas.has_half_blocks() {
        page.canvas.fill_pixels(lettering.place(text, pixels).inset(-2, 0), theme.paper);
    } else {
        for (right, down) in (-1..=1).flat_map(|right| (-1..=1).map(move |down| (right, down))) {
            let shifted = Rect { x: pixels.x + right, y: pixels.y + down, ..pixels };
            lettering.write(&mut page.canvas, shifted, text, |_| theme.paper);
        }
    }
    lettering.write(&mut page.canvas, pixels, text, |index| theme.row_hue(index).bright);
}
