//! The box over a review that lists the stages of the game.

use crate::coach::advice::Analysis;
use crate::coach::results::columns::{Column, Columns};
use crate::coach::{Tone, wording};
use crate::engine::splits::Split;
use crate::ui::input::Key;
use crate::ui::paint::{Rect, Size};
use crate::ui::widgets::{Button, Dialog, List, Page};

const WIDEST: i32 = 64;
/// The heading, and below the list a blank row and the lesson to practise.
const ROWS_AROUND: usize = 3;
const COLUMNS: Columns<5> = Columns([
    Column::text("stage", 18),
    Column::figure("moves", 6),
    Column::figure("fewest", 7),
    Column::figure("time", 10).optional(),
    Column::figure("longest pause", 14).optional(),
]);

fn dialog(window: Size, stages: usize) -> Dialog {
    Dialog::new(window, WIDEST, stages.max(1) + ROWS_AROUND)
}

/// The rows of the list.
pub fn area(window: Size, stages: usize) -> Rect {
    let inside = dialog(window, stages).inside;
    Rect { height: inside.height - ROWS_AROUND as i32, ..inside.without_top(1) }
}

pub fn draw(
    page: &mut Page,
    window: Size,
    analysis: &Analysis,
    list: List,
    practise: Option<Button>,
) {
    let splits = analysis.splits();
    let heading = match analysis.method() {
        Some(method) => format!("By stage: {method}"),
        None => "By stage".to_owned(),
    };
    let buttons = [Button::key(Key::Enter, "go there"), Button::key(Key::Esc, "close")];
    dialog(window, splits.len()).draw(page, &heading, &buttons);
    let area = area(window, splits.len());
    let room = List::text_columns(area);
    page.line(area.row(-1).inset(1, 0), &Tone::Faint.line(COLUMNS.heading(room)));
    list.draw(page, area, |index| COLUMNS.row(cells(&splits[index]), room));
    page.buttons(area.row(area.height + 1).inset(1, 0), practise.as_slice());
}

fn cells(split: &Split) -> [String; 5] {
    let [time, pause] = match split.timing {
        Some(timing) => [timing.time, timing.longest_pause].map(wording::stopwatch),
        None => ["-", "-"].map(str::to_owned),
    };
    [split.name.clone(), split.steps.to_string(), split.fewest.to_string(), time, pause]
}
