//! The picture of a list of numbers: a bar for each, with the keys below them.

use super::playable::Scene;
use crate::core::form::Piece;
use crate::core::puzzle::Puzzle;
use crate::core::reverse::Reverse;
use crate::store::Labels;
use crate::ui::paint::font::Lettering;
use crate::ui::paint::{Canvas, Colour, Point, Rect, Theme, text_width};

/// The parts of the picture, from top to bottom. All are as wide as the list.
pub struct Bars {
    places: usize,
    /// The columns from one bar to the next.
    pitch: i32,
    values: Values,
    bars: Rect,
    keys: Rect,
    span: Rect,
}

/// Where the numbers of the bars are written.
#[derive(Clone, Copy)]
enum Values {
    OnTop,
    /// Bars that are too thin for them have them above, on two rows in turn.
    Staggered(Rect),
    Nowhere,
}

/// How one bar looks.
struct Bar {
    number: Piece,
    value: String,
    is_flipped: bool,
}

impl Bars {
    pub fn new(area: Rect, list: &Reverse) -> Self {
        let places = list.pieces().len();
        let pitch = (area.width / places as i32).min(area.height / 2 + 1).max(2);
        let margin = area.height / 12;
        let whole = area.middle(pitch * places as i32, area.height - 2 * margin);
        let pitch_for_values = if list.is_burnt() && places > 9 { 4 } else { 3 };
        let is_thin = pitch < pitch_for_values;
        let (above, rest) = whole.split_rows(if is_thin { 2 } else { 1 });
        let values = if is_thin { Values::Staggered(above) } else { Values::OnTop };
        // Thin bars need two rows for keys of two digits.
        let key_rows = if pitch < 3 && places > 10 { 2 } else { 1 };
        let (bars, rest) = rest.split_rows(rest.height - key_rows - 1);
        let (keys, span) = rest.split_rows(key_rows);
        Self { places, pitch, values, bars, keys, span }
    }

    /// Nothing but the bars.
    pub fn thumbnail(area: Rect, list: &Reverse) -> Self {
        let places = list.pieces().len();
        let pitch = (area.width / places as i32).max(1);
        let bars = area.middle(pitch * places as i32, area.height);
        let nothing = Rect::default();
        Self { places, pitch, values: Values::Nowhere, bars, keys: nothing, span: nothing }
    }

    /// The columns of the bar at `place`, in the rows of `part`.
    fn slot(&self, part: Rect, place: f32) -> Rect {
        let gap = i32::from(self.pitch > 1) + self.pitch / 8;
        let x = part.x + (place * self.pitch as f32).round() as i32 + gap / 2;
        Rect { x, width: self.pitch - gap, ..part }
    }

    /// The pixels of the highest bar that `place` could have.
    pub fn room_of(&self, place: usize) -> Rect {
        self.slot(self.bars, place as f32).in_pixels()
    }

    pub fn place_at(&self, point: Point) -> Option<usize> {
        let whole = Rect { height: self.span.bottom() - self.bars.y, ..self.bars };
        whole.contains(point).then(|| ((point.x - whole.x) / self.pitch) as usize)
    }

    /// Lights the ground behind the first `numbers`.
    pub fn draw_glow(&self, canvas: &mut Canvas, numbers: usize, theme: &Theme) {
        canvas.fill(Rect { width: numbers as i32 * self.pitch, ..self.bars }, theme.glow);
    }

    fn bar_in(&self, place: usize, scene: &Scene<Reverse>) -> Bar {
        if scene.theme.is_blind {
            let middling = self.places.div_ceil(2) as Piece;
            return Bar { number: middling, value: "?".to_owned(), is_flipped: false };
        }
        let list = scene.board;
        let value = list.value(place).to_string();
        Bar { number: list.pieces()[place], value, is_flipped: list.is_flipped(place) }
    }

    /// Draws the bar that is bound for `place`, so many places to the right of it.
    pub fn draw_bar(&self, canvas: &mut Canvas, place: usize, offset: f32, scene: &Scene<Reverse>) {
        let theme = scene.theme;
        let is_burnt = scene.board.is_burnt();
        let bar = self.bar_in(place, scene);
        let position = place as f32 + offset;
        let slot = self.slot(self.bars, position);
        let colour = theme.rainbow(usize::from(bar.number) - 1, self.places);

        let room = slot.in_pixels();
        let lowest = if is_burnt { 4 } else { 2 };
        let mut height =
            lowest + (room.height - lowest) * i32::from(bar.number) / self.places as i32;
        if is_burnt || !canvas.has_half_blocks() {
            height = (height + 1) / 2 * 2;
        }
        let mut pixels = room.without_top(room.height - height);
        let row_above = Rect { y: pixels.y.div_euclid(2) - 1, height: 1, ..slot };
        canvas.fill_pixels(pixels, colour);
        if is_burnt {
            pixels = self.draw_crust(canvas, pixels, bar.is_flipped, theme);
        }
        draw_large_value(canvas, pixels, &bar.value, colour, theme);

        match self.values {
            Values::OnTop => {
                if let Some(mark) = scene.mark(place, false) {
                    canvas.fill(row_above, mark);
                }
                canvas.text_centred(row_above, &bar.value, theme.text.bold());
            }
            Values::Staggered(rows) => {
                let y = rows.y + position.round() as i32 % 2;
                canvas.text(slot.x, y, &bar.value, theme.text.bold());
            }
            Values::Nowhere => {}
        }
    }

    /// Draws the burnt end of a bar, and returns the pixels of the rest. It has the colour of
    /// text, which stands out from the ground in every theme.
    fn draw_crust(&self, canvas: &mut Canvas, bar: Rect, is_flipped: bool, theme: &Theme) -> Rect {
        let thickness = 2 * (1 + self.bars.height / 24);
        let (crust, rest) = if is_flipped {
            bar.split_rows(thickness)
        } else {
            let (rest, crust) = bar.split_rows(bar.height - thickness);
            (crust, rest)
        };
        let crust = crust.in_cells();
        // Without colours the bar itself has the colour of text.
        canvas.fill(crust, if theme.has_colours() { theme.text } else { theme.paper });
        let ink = if theme.has_colours() { theme.text.ink() } else { theme.text };
        for y in crust.y..crust.bottom() {
            canvas.ornament(crust.x, y, &"░".repeat(crust.width as usize), ink.plain());
        }
        rest
    }

    /// Draws under each place what is typed to reverse up to it.
    pub fn draw_keys(&self, canvas: &mut Canvas, shortest_move: usize, theme: &Theme) {
        for place in 0..self.places {
            let slot = self.slot(self.keys, place as f32);
            let key = match place + 1 {
                numbers if numbers < shortest_move => {
                    canvas.text_centred(slot, "·", theme.faint.plain());
                    continue;
                }
                10 => "0".to_owned(),
                numbers => numbers.to_string(),
            };
            let key_cap = format!("[{key}]");
            if text_width(&key_cap) <= slot.width {
                canvas.text_centred(slot, &key_cap, theme.accent.plain());
            } else if text_width(&key) <= slot.width {
                canvas.text_centred(slot, &key, theme.accent.plain());
            } else {
                canvas.text(slot.x, slot.y + (place as i32 + 1) % 2, &key, theme.accent.plain());
            }
        }
    }

    /// Underlines the first `numbers`.
    pub fn draw_span(&self, canvas: &mut Canvas, numbers: usize, stroke: &str, ink: Colour) {
        let first = self.middle_of(0);
        let last = self.middle_of(numbers - 1);
        canvas.text(first, self.span.y, &stroke.repeat((last - first) as usize), ink.plain());
        canvas.text(first, self.span.y, "└", ink.plain());
        canvas.text(last, self.span.y, "↑", ink.bold());
    }

    fn middle_of(&self, place: usize) -> i32 {
        let slot = self.slot(self.span, place as f32);
        slot.x + (slot.width - 1) / 2
    }
}

/// Writes the number in blocks at the head of a bar, if there is room.
fn draw_large_value(canvas: &mut Canvas, bar: Rect, value: &str, colour: Colour, theme: &Theme) {
    let (head, _) = bar.split_rows(7);
    if theme.labels == Labels::Large
        && bar.height >= 9
        && let Some(lettering) = Lettering::to_fit("88", head.inset(1, 1), canvas)
    {
        lettering.write(canvas, head, value.trim_start_matches(['-', '?']), |_| colour.ink());
    }
}
