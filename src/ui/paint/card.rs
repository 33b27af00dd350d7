//! A card with a label, at any size. It is dark while astray, and lights up at home.

use super::font::Lettering;
use super::{Canvas, Colour, Hue, Point, Rect, Theme, text_width};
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
        if theme.is_blind {
            let blank = Card { label: "", longest_label: None, at_home: false, ..*self };
            blank.draw_as_it_is(canvas, pixels, theme);
        } else {
            self.draw_as_it_is(canvas, pixels, theme);
        }
    }

    fn draw_as_it_is(&self, canvas: &mut Canvas, pixels: Rect, theme: &Theme) {
        if !theme.has_colours() {
            let rounded_up = Rect { height: pixels.height + 1, ..pixels };
            self.draw_outlined(canvas, rounded_up.in_cells());
        } else if canvas.has_half_blocks() {
            self.draw_filled(canvas, pixels, theme);
        } else {
            let whole_cells = pixels.in_cells().in_pixels();
            self.draw_filled(canvas, whole_cells, theme);
        }
    }

    /// Draws the card in colour, with a shadow along its lower edge.
    fn draw_filled(&self, canvas: &mut Canvas, pixels: Rect, theme: &Theme) {
        // This is the height of the thinnest line that can be drawn, in pixels.
        let grain = if canvas.has_half_blocks() { 1 } else { 2 };
        if let Some(colour) = self.mark {
            canvas.fill_pixels(pixels.inset(-1, -grain), colour);
        }
        let shadow = if self.at_home { self.hue.mid } else { self.hue.deep };
        let front = Rect { height: pixels.height - shadow_height(pixels.height, grain), ..pixels };
        canvas.fill_pixels(pixels, shadow);
        canvas.fill_pixels(front, self.face());

        let ink = self.ink(theme);
        // Without a lighter shade, a frame tells that the card is home.
        if self.at_home && !theme.has_shades() && self.longest_label.is_some() {
            frame(canvas, pixels.in_cells(), ink);
        }
        let room = pixels.inset((pixels.width / 6).clamp(1, 4), grain.max(pixels.height / 6));
        if theme.labels == Labels::Large
            && let Some(longest) = self.longest_label
            && let Some(lettering) = Lettering::to_fit(longest, room, canvas)
        {
            let large_ink = if self.at_home { ink } else { self.face().large_ink() };
            lettering.write(canvas, pixels, self.label, |_| large_ink);
            // The label is also in the corner, where a screen reader or a text search finds it.
            if theme.has_corner_labels
                && let Some(corner) =
                    free_corner(front, text_width(longest), lettering.size(longest))
            {
                canvas.text(corner.x, corner.y, self.label, ink.plain());
            }
        } else {
            let middle_pixel = front.y + (front.height - 1) / 2;
            let middle_row = Rect { y: middle_pixel.div_euclid(2), ..front.in_cells() };
            canvas.text_centred(middle_row, self.label, ink.bold());
        }
    }

    /// The colour of the card's front.
    fn face(&self) -> Colour {
        if self.at_home { self.hue.bright } else { self.hue.mid }
    }

    /// The colour of small text on the card.
    fn ink(&self, theme: &Theme) -> Colour {
        if self.at_home && theme.has_shades() {
            self.hue.deep.readable_on(self.face())
        } else {
            self.face().ink()
        }
    }

    /// Draws the card filled at home and as an outline elsewhere, so that it needs no colour.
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

/// The height of the shadow of a card, in whole lines of `grain` pixels. A low card has none.
fn shadow_height(card_height: i32, grain: i32) -> i32 {
    if card_height < 8 {
        return 0;
    }
    let lines = (1 + card_height / 20) / grain;
    grain * lines.max(1)
}

/// The place for a small label at the top left of a card, unless it would touch a `large` one in
/// the middle. It goes by sizes alone, so that all the cards of a board have one or none.
fn free_corner(front: Rect, label_width: i32, large: Point) -> Option<Point> {
    // On a large card the margin keeps the label clear of a knob between the cards.
    let margin = ((front.width - 8) / 2).clamp(0, 3);
    let is_beside = margin + label_width < (front.width - large.x) / 2;
    // A row of text is two pixels high, and a large label may move up by one to fill whole cells.
    let is_above = 3 < (front.height - large.y) / 2;
    let cells = front.in_cells();
    (is_beside || is_above).then_some(Point { x: cells.x + margin, y: cells.y })
}

/// Draws a line round `area`, or brackets where that is too low.
fn frame(canvas: &mut Canvas, area: Rect, ink: Colour) {
    if area.height >= 3 {
        canvas.outline(area, false, ink.plain());
    } else if area.width >= 4 {
        canvas.ornament(area.x, area.y, "[", ink.plain());
        canvas.ornament(area.right() - 1, area.y, "]", ink.plain());
    }
}

/// Draws a note on the lower edge of the place to which the piece called `label` is to go.
pub fn draw_destination(canvas: &mut Canvas, pixels: Rect, label: &str, theme: &Theme) {
    let area = pixels.in_cells();
    let forms = [format!(" {label} here "), format!("{label} here"), format!("▶{label}")];
    let fitting = forms.iter().find(|form| text_width(form) <= area.width);
    let text = fitting.map_or(label, String::as_str);
    let tag = area.row(area.height - 1).middle(text_width(text), 1);
    canvas.fill(tag, theme.watch());
    canvas.text(tag.x, tag.y, text, theme.watch().ink().bold());
}
