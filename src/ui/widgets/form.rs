//! Labelled values under headings, each of which is chosen or typed. A form only shows them: its
//! screen keeps the values in their own types, and fills the form again after each change.

use super::list::{List, Pick};
use super::page::Page;
use crate::ui::input::{Command, Event, Key};
use crate::ui::paint::{Rect, text_width};

const LONGEST_TEXT: usize = 1 << 14;

pub struct Section<Id> {
    pub heading: &'static str,
    pub rows: Vec<Row<Id>>,
}

/// One value. `Id` tells the screen which it is.
pub struct Row<Id> {
    pub id: Id,
    pub label: String,
    pub value: String,
    pub help: String,
    /// Whether Left and Right change it.
    pub turns: bool,
    /// For a row that takes text, what it shows while it is empty.
    pub placeholder: Option<&'static str>,
}

impl<Id> Row<Id> {
    pub fn new(id: Id, label: &str, value: impl Into<String>, help: impl Into<String>) -> Self {
        let label = label.to_owned();
        Self { id, label, value: value.into(), help: help.into(), turns: false, placeholder: None }
    }

    pub fn turning(self) -> Self {
        Self { turns: true, ..self }
    }

    pub fn typed(self, placeholder: &'static str) -> Self {
        Self { placeholder: Some(placeholder), ..self }
    }
}

/// Which way a value is to go through its options.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    Back,
    Forward,
}

impl Turn {
    pub fn of(command: Option<Command>) -> Option<Self> {
        match command? {
            Command::Left => Some(Self::Back),
            Command::Right => Some(Self::Forward),
            _ => None,
        }
    }

    /// The option next to `present`, going round. A value that is no option leads to the first.
    pub fn among<T: Clone + PartialEq>(self, options: &[T], present: &T) -> T {
        let index = match (options.iter().position(|option| option == present), self) {
            (Some(index), Self::Forward) => index + 1,
            (Some(index), Self::Back) => index + options.len() - 1,
            (None, _) => 0,
        };
        options[index % options.len()].clone()
    }
}

/// What an event asks of the row that is chosen.
pub enum Edit {
    Ignored,
    /// Nothing, but the event was for the form.
    Moved,
    Turned(Turn),
    /// This is to be its text.
    Typed(String),
    Entered,
}

/// One line of a form on the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum FormLine {
    Blank,
    Heading(&'static str),
    /// The row with this index among all.
    Row(usize),
}

pub struct Form<Id> {
    sections: Vec<Section<Id>>,
    list: List,
    /// Until then, the first character that is typed replaces the value.
    is_typing: bool,
}

impl<Id: PartialEq> Form<Id> {
    pub fn new(sections: Vec<Section<Id>>) -> Self {
        let mut form = Self { sections: Vec::new(), list: List::default(), is_typing: false };
        form.refill(sections);
        form
    }

    pub fn refill(&mut self, sections: Vec<Section<Id>>) {
        self.sections = sections;
        self.list.resize(self.rows().count());
    }

    fn rows(&self) -> impl Iterator<Item = &Row<Id>> {
        self.sections.iter().flat_map(|section| &section.rows)
    }

    pub fn chosen(&self) -> &Row<Id> {
        self.row(self.list.chosen)
    }

    fn row(&self, index: usize) -> &Row<Id> {
        self.rows().nth(index).expect("the list is as long as the rows")
    }

    pub fn choose(&mut self, id: Id) {
        let index = self.rows().position(|row| row.id == id);
        self.list.chosen = index.unwrap_or(0);
    }

    /// In a row that takes text, no character is a command.
    pub fn handle(&mut self, event: Event, command: Option<Command>, area: Rect) -> Edit {
        if let Some(text) = self.text_after(event) {
            self.is_typing = true;
            return Edit::Typed(text);
        }
        let edit = self.steer(event, command, area);
        if !matches!(edit, Edit::Ignored) {
            self.is_typing = false;
        }
        edit
    }

    /// The text of the chosen row after an event, if that is typing.
    fn text_after(&self, event: Event) -> Option<String> {
        let row = self.chosen();
        row.placeholder?;
        let mut text = row.value.clone();
        match event {
            Event::Key(Key::Char(typed)) if !self.is_typing => text = typed.into(),
            Event::Key(Key::Char(_)) if text.len() >= LONGEST_TEXT => {}
            Event::Key(Key::Char(typed)) => text.push(typed),
            Event::Key(Key::Backspace) => drop(text.pop()),
            Event::Key(Key::Delete) => text.clear(),
            _ => return None,
        }
        Some(text)
    }

    fn steer(&mut self, event: Event, command: Option<Command>, area: Rect) -> Edit {
        if let Some(turn) = Turn::of(command) {
            return if self.chosen().turns { Edit::Turned(turn) } else { Edit::Moved };
        }
        if let Some(at) = event.click() {
            let line = self.shown_lines(area).into_iter().find(|(place, _)| place.contains(at));
            let Some((_, FormLine::Row(index))) = line else { return Edit::Ignored };
            // A click on a text only puts the cursor there.
            let enters = index == self.list.chosen && self.chosen().placeholder.is_none();
            self.list.chosen = index;
            return if enters { Edit::Entered } else { Edit::Moved };
        }
        match self.list.steer(event, command, area) {
            Pick::Ignored => Edit::Ignored,
            Pick::Moved => Edit::Moved,
            Pick::Entered => Edit::Entered,
        }
    }

    /// All the lines, with a blank one between the sections if `room` allows that.
    fn lines(&self, room: usize) -> Vec<FormLine> {
        let mut lines = Vec::new();
        let mut index = 0;
        for section in &self.sections {
            if index > 0 {
                lines.push(FormLine::Blank);
            }
            lines.push(FormLine::Heading(section.heading));
            lines.extend((index..index + section.rows.len()).map(FormLine::Row));
            index += section.rows.len();
        }
        if lines.len() > room {
            lines.retain(|&line| line != FormLine::Blank);
        }
        lines
    }

    /// The page of lines that has the chosen row, each with its place.
    fn shown_lines(&self, area: Rect) -> Vec<(Rect, FormLine)> {
        let lines = self.lines(area.height.max(0) as usize);
        let chosen = lines.iter().position(|&line| line == FormLine::Row(self.list.chosen));
        let page = List { chosen: chosen.unwrap_or(0), len: lines.len() };
        page.rows(area).map(|(place, index)| (place, lines[index])).collect()
    }

    /// Where the choice stands, for a form that does not fit on one page.
    pub fn place(&self, area: Rect) -> String {
        let fits = self.lines(0).len() as i32 <= area.height;
        if fits { String::new() } else { self.list.place() }
    }

    pub fn draw(&self, page: &mut Page, area: Rect) {
        let label_columns = self.rows().map(|row| text_width(&row.label)).max().unwrap_or(0);
        for (place, line) in self.shown_lines(area) {
            match line {
                FormLine::Blank => {}
                FormLine::Heading(heading) => {
                    page.canvas.text_left(place, heading, page.theme.faint.bold());
                }
                FormLine::Row(index) => self.draw_row(page, place, index, label_columns),
            }
        }
    }

    fn draw_row(&self, page: &mut Page, place: Rect, index: usize, label_columns: i32) {
        let row = self.row(index);
        let is_chosen = index == self.list.chosen;
        let ink = page.highlight(place, is_chosen);
        let (label, rest) = place.inset(1, 0).split_columns(label_columns + 1);
        page.canvas.text_left(label, &row.label, ink.plain());

        let field = rest.inset(2, 0);
        if row.value.is_empty() {
            let faint = if is_chosen { ink } else { page.theme.faint };
            page.canvas.text_left(field, row.placeholder.unwrap_or_default(), faint.plain());
        } else if is_chosen && self.is_typing {
            page.canvas.text_left(field, &end_with_cursor(&row.value, field.width), ink.bold());
        } else {
            page.canvas.text_left(field, &on_one_line(&row.value), ink.bold());
        }
        if is_chosen && row.turns {
            let arrows = [(rest.x, "◀", Command::Left), (rest.right() - 1, "▶", Command::Right)];
            for (x, arrow, way) in arrows {
                page.canvas.text(x, rest.y, arrow, ink.plain());
                page.make_clickable(Rect::new(x - 1, rest.y, 3, 1), Event::Command(way));
            }
        }
    }
}

fn on_one_line(text: &str) -> String {
    text.replace('\t', " ").replace(['\r', '\n'], "/")
}

/// As much of the end of a text as fits into so many columns, with a cursor after it.
fn end_with_cursor(text: &str, columns: i32) -> String {
    let line = on_one_line(text) + "_";
    let hidden = (text_width(&line) - columns).max(0);
    line.chars().skip(hidden as usize).collect()
}
