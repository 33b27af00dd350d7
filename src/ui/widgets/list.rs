//! A choice among rows, a page at a time.

use super::page::Page;
use crate::ui::input::{Action, Command, Event, Key, Mouse};
use crate::ui::paint::Rect;

const ROWS_A_WHEEL_STEP: usize = 3;

#[derive(Clone, Copy, Default)]
pub struct List {
    pub chosen: usize,
    pub len: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pick {
    /// The event was not for the list.
    Ignored,
    Moved,
    /// A click on a row that was not chosen yet.
    Clicked,
    /// Enter, or a click on the row that was.
    Entered,
}

impl List {
    pub fn of(len: usize) -> Self {
        Self { chosen: 0, len }
    }

    pub fn resize(&mut self, len: usize) {
        *self = Self { chosen: self.chosen.min(len.saturating_sub(1)), len };
    }

    /// The rows that are shown, each with its index.
    pub fn rows(self, area: Rect) -> impl Iterator<Item = (Rect, usize)> {
        let room = area.height.max(1) as usize;
        let first = self.chosen / room * room;
        (0..).map(move |row| area.row(row)).zip(first..self.len.min(first + room))
    }

    pub fn steer(&mut self, event: Event, command: Option<Command>, area: Rect) -> Pick {
        let (here, page) = (self.chosen, area.height.max(1) as usize);
        let Some(last) = self.len.checked_sub(1) else { return Pick::Ignored };
        self.chosen = last.min(match (event, command) {
            (Event::Key(Key::Enter), _) => return Pick::Entered,
            (_, Some(Command::Up)) => here.checked_sub(1).unwrap_or(last),
            (_, Some(Command::Down)) => (here + 1) % self.len,
            (Event::Key(Key::PageUp), _) => here.saturating_sub(page),
            (Event::Key(Key::PageDown), _) => here + page,
            (Event::Key(Key::Home), _) => 0,
            (Event::Key(Key::End), _) => last,
            (Event::Mouse(Mouse { action, at }), _) => match action {
                Action::WheelUp => here.saturating_sub(ROWS_A_WHEEL_STEP),
                Action::WheelDown => here + ROWS_A_WHEEL_STEP,
                Action::Press
                    if let Some((_, index)) = self.rows(area).find(|it| it.0.contains(at)) =>
                {
                    self.chosen = index;
                    return if index == here { Pick::Entered } else { Pick::Clicked };
                }
                _ => return Pick::Ignored,
            },
            _ => return Pick::Ignored,
        });
        Pick::Moved
    }

    pub fn draw(self, page: &mut Page, area: Rect, text_of: impl Fn(usize) -> String) {
        for (row, index) in self.rows(area) {
            let ink = page.highlight(row, index == self.chosen);
            page.canvas.text_left(row.inset(1, 0), &text_of(index), ink.plain());
        }
    }

    /// `21 of 300`
    pub fn place(self) -> String {
        format!("{} of {}", self.chosen + 1, self.len)
    }
}
