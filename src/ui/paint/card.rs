//! A card with a label, at any size. It is dark while astray, and lights up at home.

use super::font::Lettering;
use super::{Canvas, Colour, Hue, Rect, Theme, text_width};
use crate::store::Labels;

pub struct Card<'a> {
    pub label: &'a str,
    /// The board's longest label. Labels are drawn large only if that one fits too.
    pub longest_label: Option<&'a str>,
    pub hue: Hue,
    pub at_home: bool,
    /// The colour of a frame that picks it out.
    pub mark: Option<Colour>,
}

impl Card<'_> {
    pub fn draw(&self, canvas: &mut Canvas, pixels: Rect, theme: &Theme) {
        let blank = Card { label: "", longest_label: None, at_home: false, ..*self };
        if theme.is_blind { &blank } else { self }.draw_as_it_is(canvas, pixels, theme);
    }

    fn draw_as_it_is(&self, canvas: &mut Canvas, pixels: Rect, theme: &Theme) {
        match (theme.has_colours(), canvas.has_half_blocks()) {
            (true, true) => self.draw_filled(canvas, pixels, 1, theme),
            (true, false) => self.draw_filled(canvas, pixels.in_cells().in_pixels(), 2, theme),
            (false, _) => {
                self.draw_outlined(canvas, Rect { height: pixels.height + 1, ..pixels }.in_cells())
            }
        }
    }

    /// `grain` is the height of the thinnest line that can be drawn, in pixels.
    fn draw_filled(&self, canvas: &mut Canvas, pixels: Rect, grain: i32, theme: &Theme) {
        let Hue { deep, mid, bright, .. } = self.hue;
        let (face, shadow) = if self.at_home { (bright, mid) } else { (mid, deep) };
        if let Some(colour) = self.mark {
            canvas.fill_pixels(pixels.inset(-1, -grain), colour);
        }
        canvas.fill_pixels(pixels, shadow);
        let edge = if pixels.height >= 8 {
            grain.max((1 + pixels.height / 20) / grain * grain)
        } else {
            0
        };
        let front = Rect { height: pixels.height - edge, ..pixels };
        canvas.fill_pixels(front, face);

        let ink =
            if self.at_home && theme.has_shades() { deep.readable_on(face) } else { face.ink() };
        let rows = front.in_cells();
        // Without a lighter shade, a frame tells that the card is home.
        if self.at_home && !theme.has_shades() && self.longest_label.is_some() {
            frame(canvas, pixels.in_cells(), ink);
        }
        let room = pixels.inset((pixels.width / 6).clamp(1, 4), grain.max(pixels.height / 6));
        let longest = self.longest_label.filter(|_| theme.labels == Labels::Large);
        let Some(lettering) = longest.and_then(|it| Lettering::to_fit(it, room, canvas)) else {
            let middle = Rect { y: (front.y + (front.height - 1) / 2).div_euclid(2), ..rows };
            return canvas.text_centred(middle, self.label, ink.bold());
        };
        lettering.write(canvas, pixels, self.label, |_| {
            if self.at_home { ink } else { face.large_ink() }
        });
        // As on a playing card; it is also what a screen reader or a text search finds.
        let (large, corner) = (
            lettering.place(longest.unwrap_or_default(), pixels),
            rows.x + i32::from(rows.width >= 11),
        );
        if corner + longest.map_or(0, str::len) as i32 <= large.x || 2 * rows.y + 2 <= large.y {
            canvas.text(corner, rows.y, self.label, ink.plain());
        }
    }

    /// Filled at home and an outline elsewhere, so that it needs no colour.
    fn draw_outlined(&self, canvas: &mut Canvas, area: Rect) {
        let has_outline = area.height >= 3 && area.width >= 4;
        canvas.fill(area, Colour::Paper);
        if has_outline {
            canvas.outline(area, self.mark.is_some(), Colour::Ink.bold());
        }
        if self.at_home {
            canvas.fill(if has_outline { area.inset(1, 1) } else { area }, Colour::Ink);
        }
        let row = area.row((area.height - 1) / 2);
        canvas.text_centred(row, self.label, Colour::Ink.bold());
        if self.mark.is_some() && !has_outline {
            canvas.text(row.x - 1, row.y, "▶", Colour::Ink.bold());
        }
    }
}

fn frame(canvas: &mut Canvas, area: Rect, ink: Colour) {
    if area.height >= 3 {
        canvas.outline(area, false, ink.plain());
    } else if area.width >= 4 {
        canvas.ornament(area.x, area.y, "[", ink.plain());
        canvas.ornament(area.right() - 1, area.y, "]", ink.plain());
    }
}

/// A note on the lower edge of the place to which the piece called `label` is to go.
pub fn draw_destination(canvas: &mut Canvas, pixels: Rect, label: &str, theme: &Theme) {
    let area = pixels.in_cells();
    let forms = [format!(" {label} here "), format!("{label} here"), format!("▶{label}")];
    let text = forms.iter().find(|it| text_width(it) <= area.width).map_or(label, String::as_str);
    let tag = area.row(area.height - 1).middle(text_width(text), 1);
    canvas.fill(tag, theme.watch());
    canvas.text(tag.x, tag.y, text, theme.watch().ink().bold());
}
