//! A bar chart.

use crate::ui::paint::{Canvas, Colour, Rect, Theme, text_width};

const WIDEST_PITCH: i32 = 6;

/// Spreads bars over the width of `area`. Where there are more bars than columns, some share one.
pub struct Chart {
    pub area: Rect,
    bars: usize,
}

impl Chart {
    /// In the middle of `area`, which a few bars do not fill, and with room for a scale up to
    /// `top`.
    pub fn scaled(area: Rect, bars: usize, top: u32) -> Self {
        let (_, area) = area.split_columns(text_width(&top.to_string()) + 1);
        let width = Self { area, bars }.width();
        Self { area: area.middle(width, area.height), bars }
    }

    pub fn draw_scale(&self, canvas: &mut Canvas, top: u32, theme: &Theme) {
        let (Rect { x, y, height, .. }, last) = (self.area, self.area.height - 1);
        (y..y + height).for_each(|y| canvas.ornament(x - 1, y, "│", theme.rule.plain()));
        for (row, value) in [(last, 0), (0, top)] {
            let label = value.to_string();
            canvas.text(x - 1 - text_width(&label), y + row, &label, theme.faint.plain());
        }
    }

    fn width(&self) -> i32 {
        let bars = self.bars.max(1) as i32;
        if bars > self.area.width {
            self.area.width
        } else {
            (self.area.width / bars).min(WIDEST_PITCH) * bars
        }
    }

    fn column(&self, bar: usize) -> i32 {
        self.area.x + (bar as i64 * i64::from(self.width()) / self.bars.max(1) as i64) as i32
    }

    /// The columns of a bar, over the whole height.
    pub fn place(&self, bar: usize) -> Rect {
        let pitch = self.column(bar + 1) - self.column(bar);
        Rect {
            x: self.column(bar),
            width: if pitch >= 3 { pitch - 1 } else { pitch.max(1) },
            ..self.area
        }
    }

    pub fn bar_at(&self, column: i32) -> usize {
        (0..self.bars).rfind(|&bar| self.column(bar) <= column).unwrap_or(0)
    }

    /// `share` of the full height, and never less than a pixel.
    pub fn draw_bar(&self, canvas: &mut Canvas, bar: usize, share: f64, colour: Colour) {
        let pixels = self.place(bar).in_pixels();
        let height = 1 + (share.clamp(0.0, 1.0) * f64::from(pixels.height - 1)).round() as i32;
        let height = if canvas.has_half_blocks() { height } else { (height + 1) / 2 * 2 };
        canvas.fill_pixels(pixels.split_rows(pixels.height - height).1, colour);
    }
}
