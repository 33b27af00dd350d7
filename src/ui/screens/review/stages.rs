//! The box over a review that lists the stages of the game.

use crate::coach::{Tone, wording};
use crate::engine::splits::Split;
use crate::ui::input::Key;
use crate::ui::paint::{Rect, Size};
use crate::ui::widgets::{Button, List, Page};

const COLUMNS: i32 = 64;
/// What the figures of a row take, with the margins of the list.
const FIGURE_COLUMNS: i32 = 39;
/// The frame, the heading and the keys.
const ROWS_AROUND: i32 = 7;

/// The rows of the list.
pub fn area(window: Size, stages: usize) -> Rect {
    let most_rows = (window.rows - ROWS_AROUND).max(1);
    let rows = (stages as i32).clamp(1, most_rows);
    Rect::from(window).middle(COLUMNS.min(window.columns - 2), rows)
}

pub fn draw(page: &mut Page, splits: &[Split], list: List, practise: Option<Button>) {
    let window = page.canvas.area();
    let area = area(Size { columns: window.width, rows: window.height }, splits.len());
    page.dialog(Rect::new(area.x - 1, area.y - 2, area.width + 2, area.height + 6), "By stage");

    // In a narrow window the name gives way.
    let name_columns = (area.width - FIGURE_COLUMNS).max(0) as usize;
    let heading = row("stage", name_columns, ["moves", "fewest", "time", "longest pause"]);
    page.line(area.row(-1).inset(1, 0), &Tone::Faint.line(heading));
    list.draw(page, area, |index| row_of(&splits[index], name_columns));

    let below = Rect::new(area.x + 1, area.bottom() + 1, area.width - 2, 2);
    page.buttons(below, practise.as_slice());
    page.buttons(
        below.row(1),
        &[Button::key(Key::Enter, "go there"), Button::key(Key::Esc, "close")],
    );
}

fn row_of(split: &Split, name_columns: usize) -> String {
    let [time, pause] = match split.timing {
        Some(timing) => [timing.time, timing.longest_pause].map(wording::stopwatch),
        None => ["-", "-"].map(str::to_owned),
    };
    row(
        &split.name,
        name_columns,
        [&split.steps.to_string(), &split.fewest.to_string(), &time, &pause],
    )
}

fn row(name: &str, name_columns: usize, [steps, fewest, time, pause]: [&str; 4]) -> String {
    format!("{name:<name_columns$.name_columns$}{steps:>6}{fewest:>7}{time:>10}{pause:>14}")
}
