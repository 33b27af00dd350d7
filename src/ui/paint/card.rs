//! A card with a label, at any size. It is dark while astray, and lights up at home.

use super::{Canvas, Hue, Rect, Theme, font};

pub struct Card<'a> {
    pub label: &'a str,
    pub hue: Hue,
    pub at_home: bool,
    /// Picked out for a hint or a choice.
    pub marked: bool,
    /// Labels of up to this many characters are drawn large, if all of them fit.
    pub large_label: Option<usize>,
}

impl Card<'_> {
    pub fn draw(&self, canvas: &mut Canvas, pixels: Rect, theme: &Theme) {
        if theme.is_rich() {
            self.draw_shaded(canvas, pixels, theme);
        } else {
            let area =
                Rect { y: (pixels.y + 1).div_euclid(2), height: (pixels.height + 1) / 2, ..pixels };
            self.draw_plain(canvas, area, theme);
        }
    }

    fn draw_shaded(&self, canvas: &mut Canvas, pixels: Rect, theme: &Theme) {
        let Hue { deep, mid, bright, light } = self.hue;
        let (face, shadow, ink) = if self.at_home {
            (bright, mid, theme.ink_on(bright))
        } else {
            (mid, deep, theme.on_mid)
        };
        if self.marked {
            canvas.fill_pixels(pixels.inset(-1, -1), theme.text);
        }
        canvas.fill_pixels(pixels, shadow);
        let edge = if pixels.height >= 5 { 1 + pixels.height / 20 } else { 0 };
        let front = Rect { height: pixels.height - edge, ..pixels };
        canvas.fill_pixels(front, face);

        let margin = (pixels.height / 8).max(1);
        let scale = self.large_label.map_or(0, |characters| {
            font::scale_to_fit(characters, pixels.inset(1 + margin, margin))
        });
        let rows =
            Rect { y: (front.y + 1).div_euclid(2), height: (front.height / 2).max(1), ..front };
        if scale == 0 {
            return canvas.text_centred(rows.row((rows.height - 1) / 2), self.label, ink.bold());
        }
        font::write(canvas, pixels, self.label, scale, |_| if self.at_home { deep } else { ink });
        // As on a playing card; it is also what a screen reader or a text search finds.
        canvas.text(
            rows.x + i32::from(rows.width >= 11),
            rows.y,
            self.label,
            if self.at_home { deep } else { light }.plain(),
        );
    }

    /// Filled at home and an outline elsewhere, so that it needs no colour.
    fn draw_plain(&self, canvas: &mut Canvas, area: Rect, theme: &Theme) {
        let colour = self.hue.bright;
        let has_outline = area.height >= 3 && area.width >= 4;
        canvas.fill(area, theme.tray);
        if has_outline {
            canvas.outline(
                area,
                self.marked,
                if self.marked { theme.text.bold() } else { colour.bold() },
            );
        }
        if self.at_home {
            canvas.fill(if has_outline { area.inset(1, 1) } else { area }, colour);
        }
        let ink = match (self.at_home, has_outline) {
            (true, _) => theme.ink_on(colour).plain(),
            (false, true) => theme.text.bold(),
            (false, false) => colour.bold(),
        };
        let row = area.row((area.height - 1) / 2);
        canvas.text_centred(row, self.label, ink);
        if self.marked && !has_outline {
            canvas.text(row.x - 1, row.y, "►", theme.text.bold());
        }
    }
}
