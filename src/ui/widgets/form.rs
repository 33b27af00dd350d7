//! A list of labelled values, each of which is chosen or typed.

use super::list::{List, Pick};
use super::page::Page;
use crate::ui::input::{Command, Event, Key};
use crate::ui::paint::{Rect, text_width};

const LONGEST_TEXT: usize = 1 << 14;

#[derive(Clone, Default)]
pub struct Row {
    pub label: String,
    pub value: String,
    /// Left and Right go through these.
    pub options: Vec<String>,
    pub takes_text: bool,
    /// Shown while the value is empty.
    pub placeholder: &'static str,
    pub help: String,
}

impl Row {
    pub fn new(
        label: impl Into<String>,
        value: impl Into<String>,
        help: impl Into<String>,
    ) -> Self {
        Self { label: label.into(), value: value.into(), help: help.into(), ..Self::default() }
    }

    pub fn among(self, options: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { options: options.into_iter().map(Into::into).collect(), ..self }
    }

    pub fn typed(self, placeholder: &'static str) -> Self {
        Self { takes_text: true, placeholder, ..self }
    }

    /// Which option the value is.
    pub fn index(&self) -> Option<usize> {
        self.options.iter().position(|option| *option == self.value)
    }

    /// Says whether there was another option to go to.
    pub fn turn(&mut self, forwards: bool) -> bool {
        let count = self.options.len();
        let next = |index| (index + if forwards { 1 } else { count - 1 }) % count;
        let option = self.options.get(self.index().map_or(0, next));
        option.filter(|&it| *it != self.value).map(|it| self.value.clone_from(it)).is_some()
    }
}

/// What an event did to the row that is chosen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edit {
    Ignored,
    Moved,
    Changed,
    Entered,
}

pub struct Form {
    pub rows: Vec<Row>,
    pub list: List,
    /// Until then, the first character that is typed replaces the value.
    is_typing: bool,
}

impl Form {
    pub fn new(rows: Vec<Row>) -> Self {
        Self { list: List::of(rows.len()), rows, is_typing: false }
    }

    pub fn row(&self) -> &Row {
        &self.rows[self.list.chosen]
    }

    /// In a row that takes text, no character is a command.
    pub fn handle(&mut self, event: Event, command: Option<Command>, area: Rect) -> Edit {
        let row = &mut self.rows[self.list.chosen];
        let was_typing = std::mem::take(&mut self.is_typing);
        match (event, command) {
            (Event::Key(key @ (Key::Char(_) | Key::Backspace | Key::Delete)), _)
                if row.takes_text =>
            {
                match key {
                    Key::Char(c) if !was_typing => row.value = c.into(),
                    Key::Char(c) => row.value.extend((row.value.len() < LONGEST_TEXT).then_some(c)),
                    Key::Backspace => drop(row.value.pop()),
                    _ => row.value.clear(),
                }
                self.is_typing = true;
                Edit::Changed
            }
            (_, Some(way @ (Command::Left | Command::Right))) => {
                if row.turn(way == Command::Right) { Edit::Changed } else { Edit::Moved }
            }
            _ => match self.list.steer(event, command, area) {
                Pick::Ignored => {
                    self.is_typing = was_typing;
                    Edit::Ignored
                }
                // A click on a value only puts the cursor there.
                Pick::Entered if event.click().is_some() && row.takes_text => Edit::Moved,
                Pick::Entered => Edit::Entered,
                Pick::Moved | Pick::Clicked => Edit::Moved,
            },
        }
    }

    pub fn draw(&self, page: &mut Page, area: Rect) {
        let labels = self.rows.iter().map(|row| text_width(&row.label)).max().unwrap_or(0);
        for (place, index) in self.list.rows(area) {
            let (row, is_chosen) = (&self.rows[index], index == self.list.chosen);
            let ink = page.highlight(place, is_chosen);
            let faint = if is_chosen { ink } else { page.theme.faint };
            let (label, rest) = place.inset(1, 0).split_columns(labels + 2);
            page.canvas.text_left(label, &row.label, ink.plain());
            let field = rest.inset(2, 0);
            match row.value.as_str() {
                "" => page.canvas.text_left(field, row.placeholder, faint.plain()),
                value => {
                    let cursor = if is_chosen && self.is_typing { "_" } else { "" };
                    page.canvas.text_left(field, &tail(value, cursor, field.width), ink.bold());
                }
            }
            if is_chosen && !row.options.is_empty() {
                for (x, arrow, way) in
                    [(rest.x, "◀", Command::Left), (rest.right() - 1, "▶", Command::Right)]
                {
                    page.canvas.text(x, rest.y, arrow, ink.plain());
                    page.make_clickable(Rect::new(x - 1, rest.y, 3, 1), Event::Command(way));
                }
            }
        }
    }
}

/// The end of a text that is being typed, and otherwise its start, on one line.
fn tail(text: &str, cursor: &str, width: i32) -> String {
    let line = text.replace('\t', " ").replace(['\r', '\n'], "/") + cursor;
    let hidden = if cursor.is_empty() { 0 } else { text_width(&line) - width };
    line.chars().skip(hidden.max(0) as usize).collect()
}
