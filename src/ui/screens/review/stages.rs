//! The box over a review that lists the stages of the game.

use crate::coach::splits::Split;
use crate::coach::{Tone, wording};
use crate::ui::input::Key;
use crate::ui::paint::{Rect, Size};
use crate::ui::widgets::{Button, List, Page};

const COLUMNS: i32 = 64;

/// The rows of the list.
pub fn area(window: Size, stages: usize) -> Rect {
    Rect::from(window)
        .middle(COLUMNS.min(window.columns - 2), (stages as i32).clamp(1, (window.rows - 7).max(1)))
}

pub fn draw(page: &mut Page, window: Size, splits: &[Split], list: List, practise: Option<Button>) {
    let area = area(window, splits.len());
    page.dialog(
        Rect::new(area.x, area.y - 2, area.width, area.height + 6).inset(-1, 0),
        "By stage",
    );
    // In a narrow window the name gives way.
    let room = (area.width - 2 - 37).max(0) as usize;
    let line = |name: &str, [steps, fewest, time, pause]: [&str; 4]| {
        format!("{name:<room$.room$}{steps:>6}{fewest:>7}{time:>10}{pause:>14}")
    };
    page.line(
        area.row(-1).inset(1, 0),
        &Tone::Faint.line(line("stage", ["moves", "fewest", "time", "longest pause"])),
    );
    list.draw(page, area, |index| {
        let Split { name, steps, fewest, timing, .. } = &splits[index];
        let times = timing.map(|it| [it.time, it.longest_pause].map(wording::stopwatch));
        let [time, pause] = times.unwrap_or(["-", "-"].map(str::to_owned));
        line(name, [&steps.to_string(), &fewest.to_string(), &time, &pause])
    });
    let below = Rect::new(area.x + 1, area.bottom() + 1, area.width - 2, 2);
    page.buttons(below, &Vec::from_iter(practise));
    page.buttons(
        below.row(1),
        &[Button::key(Key::Enter, "go there"), Button::key(Key::Esc, "close")],
    );
}
