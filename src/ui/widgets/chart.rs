//! A bar chart.

use crate::ui::paint::{Canvas, Colour, Rect, Theme, text_width};

/// A bar and its gap take no more columns than these.
const WIDEST_PITCH: i32 = 6;

/// Spreads bars over the width of `area`. Where there are more bars than columns, some share one.
pub struct Chart {
    pub area: Rect,
    bars: usize,
}

impl Chart {
    /// A chart in the middle of `area`, which a few bars do not fill, with room for a scale up to
    /// `top`.
    pub fn scaled(area: Rect, bars: usize, top: u32) -> Self {
        let scale_width = text_width(&top.to_string()) + 1;
        let area = area.without_left(scale_width);
        let width = Self { area, bars }.width();
        Self { area: area.middle(width, area.height), bars }
    }

    /// Draws an axis left of the bars, from 0 to `top`.
    pub fn draw_scale(&self, canvas: &mut Canvas, top: u32, theme: &Theme) {
        let axis = self.area.x - 1;
        for y in self.area.y..self.area.bottom() {
            canvas.ornament(axis, y, "│", theme.rule.plain());
        }
        let top = top.to_string();
        canvas.text(axis - 1, self.area.bottom() - 1, "0", theme.faint.plain());
        canvas.text(axis - text_width(&top), self.area.y, &top, theme.faint.plain());
    }

    /// The columns that all the bars take together.
    fn width(&self) -> i32 {
        let bars = self.bars.max(1) as i32;
        if bars > self.area.width {
            return self.area.width;
        }
        let pitch = (self.area.width / bars).min(WIDEST_PITCH);
        pitch * bars
    }

    /// The first column of a bar.
    fn column(&self, bar: usize) -> i32 {
        let offset = bar as i64 * i64::from(self.width()) / self.bars.max(1) as i64;
        self.area.x + offset as i32
    }

    /// The columns of a bar, over the whole height.
    pub fn place(&self, bar: usize) -> Rect {
        let pitch = self.column(bar + 1) - self.column(bar);
        let has_gap = pitch >= 3;
        let width = if has_gap { pitch - 1 } else { pitch.max(1) };
        Rect { x: self.column(bar), width, ..self.area }
    }

    /// The last bar that starts at or before `column`, or else the first.
    pub fn bar_at(&self, column: i32) -> usize {
        (0..self.bars).rfind(|&bar| self.column(bar) <= column).unwrap_or(0)
    }

    /// Draws a bar to `share` of the full height, and never lower than a pixel.
    pub fn draw_bar(&self, canvas: &mut Canvas, bar: usize, share: f64, colour: Colour) {
        let pixels = self.place(bar).in_pixels();
        let mut height = 1 + (share.clamp(0.0, 1.0) * f64::from(pixels.height - 1)).round() as i32;
        if !canvas.has_half_blocks() {
            let whole_rows = (height + 1) / 2;
            height = 2 * whole_rows;
        }
        canvas.fill_pixels(pixels.without_top(pixels.height - height), colour);
    }
}
