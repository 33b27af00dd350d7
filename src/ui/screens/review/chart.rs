//! The chart of a review: a bar for each board, as high as that is far from the goal.

use crate::coach::advice::Analysis;
use crate::ui::paint::Style;
use crate::ui::widgets::{Chart, Page};

/// The distance that the highest bar stands for.
pub fn farthest(analysis: &Analysis) -> u32 {
    let distances = analysis.advice().iter().map(|advice| advice.distance.length);
    distances.max().unwrap_or(0).max(1)
}

/// Draws the bars, and marks the wasted moves and the `position` that is shown.
pub fn draw(page: &mut Page, chart: &Chart, analysis: &Analysis, position: usize) {
    let theme = page.theme;
    let farthest = farthest(analysis);
    chart.draw_scale(&mut page.canvas, farthest, theme);
    let share_of =
        |bar: usize| f64::from(analysis.advice()[bar].distance.length) / f64::from(farthest);
    for bar in 0..analysis.advice().len() {
        chart.draw_bar(&mut page.canvas, bar, share_of(bar), theme.chart());
    }
    // Where several bars share a column, a wasted move is to show.
    for bar in analysis.wasted_moves() {
        chart.draw_bar(&mut page.canvas, bar, share_of(bar), theme.bad);
        draw_mark(page, chart, bar, "x", theme.bad.plain());
    }
    draw_mark(page, chart, position, "↑", theme.accent.bold());
}

fn draw_mark(page: &mut Page, chart: &Chart, bar: usize, symbol: &str, style: Style) {
    let below = chart.place(bar).row(chart.area.height);
    page.canvas.text_centred(below, symbol, style);
}
