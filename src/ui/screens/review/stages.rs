//! The box over a review that lists the stages of the game.

use crate::coach::Tone;
use crate::coach::splits::Split;
use crate::ui::input::Key;
use crate::ui::paint::{Rect, Size};
use crate::ui::widgets::{Button, List, Page};

const COLUMNS: i32 = 44;

/// The rows of the list.
pub fn area(window: Size, stages: usize) -> Rect {
    Rect::from(window).middle(COLUMNS, (stages as i32).clamp(1, (window.rows - 7).max(1)))
}

pub fn draw(page: &mut Page, window: Size, splits: &[Split], list: List, practise: Option<Button>) {
    let area = area(window, splits.len());
    page.dialog(
        Rect::new(area.x, area.y - 2, area.width, area.height + 6).inset(-1, 0),
        "By stage",
    );
    let line =
        |name: &str, steps: String, fewest: String| format!("{name:<26}{steps:>7}{fewest:>8}");
    let heading = line("stage", "moves".to_owned(), "fewest".to_owned());
    page.line(area.row(-1).inset(1, 0), &Tone::Faint.line(heading));
    list.draw(page, area, |index| {
        let Split { name, steps, fewest, .. } = &splits[index];
        line(name, steps.to_string(), fewest.to_string())
    });
    let below = Rect::new(area.x + 1, area.bottom() + 1, area.width - 2, 2);
    page.buttons(below, &Vec::from_iter(practise));
    page.buttons(
        below.row(1),
        &[Button::key(Key::Enter, "go there"), Button::key(Key::Esc, "close")],
    );
}
