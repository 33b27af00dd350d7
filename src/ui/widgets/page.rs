//! A canvas that knows where its buttons are. Every key that a screen names can thus be clicked.

use crate::coach::{Remark, Tone};
use crate::ui::input::{Bindings, Command, Event, Key};
use crate::ui::paint::{Canvas, Colour, Point, Rect, Size, Style, Theme, text_width};

/// A key, and what it does.
#[derive(Clone)]
pub struct Button {
    key: String,
    label: String,
    /// What a click on it stands for, if it can be clicked.
    event: Option<Event>,
}

impl Button {
    pub fn command(keys: &Bindings, command: Command, label: &str) -> Self {
        let event = Some(Event::Command(command));
        Self { key: keys.name(command), label: label.to_owned(), event }
    }

    pub fn key(key: Key, label: &str) -> Self {
        Self { key: key.to_string(), label: label.to_owned(), event: Some(Event::Key(key)) }
    }

    /// A button that names several keys, and so cannot be clicked.
    pub fn legend(keys: &str, label: &str) -> Self {
        Self { key: keys.to_owned(), label: label.to_owned(), event: None }
    }

    pub fn yes_and_no() -> Vec<Self> {
        vec![Self::key(Key::Char('y'), "yes"), Self::key(Key::Char('n'), "no")]
    }

    pub fn width(&self) -> i32 {
        text_width(&self.key) + 1 + text_width(&self.label)
    }
}

/// The columns that buttons take side by side, with the spacing before each.
pub fn width_of_buttons(buttons: &[Button]) -> i32 {
    buttons.iter().map(|button| Page::SPACING + button.width()).sum()
}

/// A line of text, with buttons after it.
#[derive(Clone, Default)]
pub struct Line {
    pub text: String,
    pub tone: Tone,
    pub buttons: Vec<Button>,
}

impl Tone {
    pub fn line(self, text: impl Into<String>) -> Line {
        self.say(text).into()
    }
}

impl From<Remark> for Line {
    fn from(Remark { text, tone }: Remark) -> Self {
        Self { text, tone, buttons: Vec::new() }
    }
}

impl Line {
    pub fn style(&self, theme: &Theme) -> Style {
        match self.tone {
            Tone::Plain => theme.text.plain(),
            Tone::Faint => theme.faint.plain(),
            Tone::Strong => theme.accent.bold(),
            Tone::Good => theme.good.bold(),
            Tone::Bad => theme.bad.bold(),
        }
    }

    /// The line broken into rows. The buttons go with the last row, or on one of their own.
    pub fn wrapped(&self, width: i32) -> Vec<Self> {
        let parts = textwrap::wrap(&self.text, width.max(1) as usize);
        let mut rows: Vec<Self> = parts.into_iter().map(|part| self.tone.line(part)).collect();
        if self.buttons.is_empty() {
            return rows;
        }
        let room_for_text = width - width_of_buttons(&self.buttons);
        if let Some(last) = rows.last_mut()
            && (last.text.is_empty() || text_width(&last.text) <= room_for_text)
        {
            last.buttons.clone_from(&self.buttons);
        } else {
            rows.push(Self::default().with(self.buttons.clone()));
        }
        rows
    }

    /// Joins paragraphs, with a blank line between them if `rows` allow that.
    pub fn prose(parts: Vec<Vec<Self>>, rows: i32) -> Vec<Self> {
        let spaced = parts.join(&Self::default());
        if spaced.len() as i32 <= rows { spaced } else { parts.concat() }
    }

    /// The rows of a paragraph. A text that starts with a space is a diagram, and stays as it is.
    pub fn paragraph(text: &str, width: i32) -> Vec<Self> {
        if text.starts_with(' ') {
            text.lines().map(|line| Tone::Strong.line(line)).collect()
        } else {
            Tone::Plain.line(text).wrapped(width)
        }
    }

    /// Whether it is a text with keys that answer it.
    pub fn asks(&self) -> bool {
        !self.text.is_empty() && !self.buttons.is_empty()
    }

    pub fn with(self, buttons: Vec<Button>) -> Self {
        Self { buttons, ..self }
    }
}

/// A part of the page that takes clicks, and what a click there stands for.
struct ClickArea {
    area: Rect,
    event: Option<Event>,
}

/// What a screen draws on.
pub struct Page<'a> {
    pub canvas: Canvas,
    pub theme: &'a Theme,
    /// Later ones lie on top of earlier ones.
    click_areas: Vec<ClickArea>,
}

impl<'a> Page<'a> {
    /// The columns between two buttons in a row.
    pub const SPACING: i32 = 2;

    pub fn new(size: Size, theme: &'a Theme) -> Self {
        Self {
            canvas: Canvas::new(size, theme.paper, theme.abilities.symbols),
            theme,
            click_areas: Vec::new(),
        }
    }

    /// What a click at this place stands for.
    pub fn button_at(&self, point: Point) -> Option<Event> {
        let topmost = self.click_areas.iter().rfind(|clickable| clickable.area.contains(point))?;
        topmost.event
    }

    pub fn make_clickable(&mut self, area: Rect, event: Event) {
        self.click_areas.push(ClickArea { area, event: Some(event) });
    }

    /// Picks `area` out if it is chosen, and returns the ink for it.
    pub fn highlight(&mut self, area: Rect, is_chosen: bool) -> Colour {
        if !is_chosen {
            return self.theme.text;
        }
        self.canvas.fill(area, self.theme.accent);
        self.theme.accent.ink()
    }

    /// Draws as much of `line` as fits into `area`, and returns how many rows that took.
    pub fn paragraph(&mut self, area: Rect, line: &Line) -> i32 {
        let mut rows = line.wrapped(area.width);
        let kept = rows.len().min(area.height.max(0) as usize);
        let overflow = rows.split_off(kept);
        // Text that does not fit joins the last row, where `line` cuts it short with dots.
        if let Some(last) = rows.last_mut() {
            for row in &overflow {
                last.text.push(' ');
                last.text.push_str(&row.text);
            }
            last.buttons.clone_from(&line.buttons);
        }
        for (y, row) in (0..).zip(&rows) {
            self.line(area.row(y), row);
        }
        kept as i32
    }

    /// Draws an empty box with a heading, which takes the clicks from all that was drawn before.
    pub fn dialog(&mut self, area: Rect, heading: &str) {
        self.click_areas.clear();
        self.canvas.fill(area, self.theme.panel);
        self.canvas.outline(area, false, self.theme.faint.plain());
        if !heading.is_empty() {
            self.canvas.text_centred(area, &format!(" {heading} "), self.theme.accent.bold());
        }
    }

    /// Draws a button that fills `row`, with the label at least `indent` columns in.
    pub fn button(&mut self, row: Rect, button: &Button, indent: i32) {
        self.canvas.text_left(row, &button.key, self.theme.accent.bold());
        let rest = row.without_left(indent.max(text_width(&button.key) + 1));
        self.canvas.text_left(rest, &button.label, self.theme.text.plain());
        self.click_areas.push(ClickArea { area: row, event: button.event });
    }

    /// Draws buttons side by side and row after row, as many as fit.
    pub fn buttons(&mut self, area: Rect, buttons: &[Button]) {
        let mut next = Point { x: area.x, y: area.y };
        for button in buttons {
            if next.x > area.x && next.x + button.width() > area.right() {
                next = Point { x: area.x, y: next.y + 1 };
            }
            if next.y < area.bottom() {
                let width = button.width().min(area.width);
                self.button(Rect::new(next.x, next.y, width, 1), button, 0);
            }
            next.x += button.width() + Self::SPACING;
        }
    }

    /// Draws a line in one row. Where room is short, the text gives way to the buttons.
    pub fn line(&mut self, row: Rect, line: &Line) {
        let room_for_text = row.width - width_of_buttons(&line.buttons);
        let used = text_width(&line.text).min(room_for_text).max(0);
        let (text, rest) = row.split_columns(used);
        self.canvas.text_left(text, &line.text, line.style(self.theme));
        let gap = used.min(Self::SPACING);
        self.buttons(rest.without_left(gap), &line.buttons);
    }
}
