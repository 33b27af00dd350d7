//! A line of values over time, with a scale that need not start at zero.

use crate::ui::paint::{Canvas, Rect, Theme, text_width};

/// The scale begins and ends on a multiple of this.
const ROUND: f64 = 50.0;

/// Draws `values` from left to right, under a caption. Too small an area stays empty.
pub fn draw_curve(canvas: &mut Canvas, area: Rect, caption: &str, values: &[f64], theme: &Theme) {
    if area.width < 20 || area.height < 5 || values.is_empty() {
        return;
    }
    let least = (values.iter().copied().fold(f64::INFINITY, f64::min) / ROUND).floor() * ROUND;
    let most = (values.iter().copied().fold(least, f64::max) / ROUND).floor() * ROUND + ROUND;
    canvas.text_centred(area, caption, theme.faint.plain());
    let (scale, plot) = area.without_top(1).split_columns(text_width(&most.to_string()) + 1);
    let labels = Rect { width: scale.width - 1, ..scale };
    canvas.text_right(labels.row(0), &most.to_string(), theme.faint.plain());
    canvas.text_right(labels.row(labels.height - 1), &least.to_string(), theme.faint.plain());
    for y in plot.y..plot.bottom() {
        canvas.ornament(plot.x - 1, y, "│", theme.rule.plain());
    }

    let pixels = plot.in_pixels();
    let mut last_y = None;
    for column in 0..plot.width {
        let value = values[column as usize * values.len() / plot.width as usize];
        let height = (value - least) / (most - least) * f64::from(pixels.height - 1);
        let y = pixels.bottom() - 1 - height.round() as i32;
        // Each column reaches back to the height of the last, so that the line has no gaps.
        let from = last_y.unwrap_or(y);
        let stroke = Rect::new(plot.x + column, y.min(from), 1, (y - from).abs() + 1);
        canvas.fill_pixels(stroke, theme.chart());
        last_y = Some(y);
    }
}
