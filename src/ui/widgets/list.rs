//! A choice among rows, a page at a time.

use super::page::Page;
use crate::ui::input::{Action, Command, Event, Key, Mouse};
use crate::ui::paint::{Point, Rect};

const ROWS_A_WHEEL_STEP: usize = 3;

#[derive(Clone, Copy, Default)]
pub struct List {
    pub chosen: usize,
    pub len: usize,
}

/// What an event did to a list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pick {
    /// The event was not for the list.
    Ignored,
    Moved,
    /// It was Enter, or a click on the row that was chosen already.
    Entered,
}

impl List {
    pub fn of(len: usize) -> Self {
        Self { chosen: 0, len }
    }

    pub fn resize(&mut self, len: usize) {
        self.len = len;
        self.chosen = self.chosen.min(len.saturating_sub(1));
    }

    /// The rows that are shown, each with its index.
    pub fn rows(self, area: Rect) -> impl Iterator<Item = (Rect, usize)> {
        let room = area.height.max(1) as usize;
        let first = self.chosen / room * room;
        let shown = first..self.len.min(first + room);
        shown.map(move |index| (area.row((index - first) as i32), index))
    }

    pub fn index_at(self, area: Rect, point: Point) -> Option<usize> {
        let (_, index) = self.rows(area).find(|(row, _)| row.contains(point))?;
        Some(index)
    }

    pub fn steer(&mut self, event: Event, command: Option<Command>, area: Rect) -> Pick {
        if self.len == 0 {
            return Pick::Ignored;
        }
        let clicked = event.click().and_then(|at| self.index_at(area, at));
        if event == Event::Key(Key::Enter) || clicked == Some(self.chosen) {
            return Pick::Entered;
        }
        let Some(target) = clicked.or_else(|| self.target_of(event, command, area)) else {
            return Pick::Ignored;
        };
        self.chosen = target.min(self.len - 1);
        Pick::Moved
    }

    /// The row to which a key or the wheel leads. It may lie beyond the last.
    fn target_of(self, event: Event, command: Option<Command>, area: Rect) -> Option<usize> {
        let here = self.chosen;
        let page = area.height.max(1) as usize;
        match (event, command) {
            (_, Some(Command::Up)) => Some((here + self.len - 1) % self.len),
            (_, Some(Command::Down)) => Some((here + 1) % self.len),
            (Event::Key(Key::PageUp), _) => Some(here.saturating_sub(page)),
            (Event::Key(Key::PageDown), _) => Some(here + page),
            (Event::Key(Key::Home), _) => Some(0),
            (Event::Key(Key::End), _) => Some(self.len),
            (Event::Mouse(Mouse { action: Action::WheelUp, .. }), _) => {
                Some(here.saturating_sub(ROWS_A_WHEEL_STEP))
            }
            (Event::Mouse(Mouse { action: Action::WheelDown, .. }), _) => {
                Some(here + ROWS_A_WHEEL_STEP)
            }
            _ => None,
        }
    }

    /// The columns that the text of a row has in `area`.
    pub fn text_columns(area: Rect) -> usize {
        (area.width - 2).max(0) as usize
    }

    pub fn draw(self, page: &mut Page, area: Rect, text_of: impl Fn(usize) -> String) {
        for (row, index) in self.rows(area) {
            let ink = page.highlight(row, index == self.chosen);
            page.canvas.text_left(row.inset(1, 0), &text_of(index), ink.plain());
        }
    }

    /// Where the choice stands, as in `21 of 300`.
    pub fn place(self) -> String {
        format!("{} of {}", self.chosen + 1, self.len)
    }
}
