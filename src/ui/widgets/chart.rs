//! A bar chart.

use crate::ui::paint::{Canvas, Colour, Rect};

/// Spreads bars over the width of `area`. Where there are more bars than columns, some share one.
pub struct Chart {
    pub area: Rect,
    pub bars: usize,
}

impl Chart {
    /// The same chart in the middle of its area, which a few bars do not fill.
    pub fn centred(self) -> Self {
        let width = self.width();
        let x = self.area.x + (self.area.width - width) / 2;
        Self { area: Rect { x, width, ..self.area }, ..self }
    }

    fn width(&self) -> i32 {
        self.area.width.min(4 * self.bars as i32)
    }

    fn column(&self, bar: usize) -> i32 {
        self.area.x + (bar as i64 * i64::from(self.width()) / self.bars.max(1) as i64) as i32
    }

    /// The columns of a bar, over the whole height.
    pub fn place(&self, bar: usize) -> Rect {
        let pitch = self.column(bar + 1) - self.column(bar);
        Rect { x: self.column(bar), width: if pitch == 4 { 3 } else { pitch.max(1) }, ..self.area }
    }

    pub fn bar_at(&self, column: i32) -> usize {
        (0..self.bars).rfind(|&bar| self.column(bar) <= column).unwrap_or(0)
    }

    /// `share` of the full height, and never less than a pixel.
    pub fn draw_bar(&self, canvas: &mut Canvas, bar: usize, share: f64, colour: Colour) {
        let pixels = self.place(bar).in_pixels();
        let height = 1 + (share.clamp(0.0, 1.0) * f64::from(pixels.height - 1)).round() as i32;
        canvas.fill_pixels(pixels.split_rows(pixels.height - height).1, colour);
    }
}
