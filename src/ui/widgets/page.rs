//! A canvas that knows where its buttons are. Every key that a screen names can thus be clicked.

use crate::coach::{Remark, Tone};
use crate::ui::input::{Bindings, Command, Event, Key};
use crate::ui::paint::{Canvas, Colour, Point, Rect, Size, Style, Theme, text_width};

/// A key, and what it does.
#[derive(Clone)]
pub struct Button {
    key: String,
    label: String,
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

    /// Names several keys, and so cannot be clicked.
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

    /// The buttons go with the last row, or on one of their own.
    pub fn wrapped(&self, width: i32) -> Vec<Self> {
        let parts = textwrap::wrap(&self.text, width.max(1) as usize);
        let mut rows: Vec<Self> = parts.into_iter().map(|part| self.tone.line(part)).collect();
        let buttons: i32 = self.buttons.iter().map(|it| it.width() + Page::SPACING).sum();
        match rows.last_mut() {
            Some(last) if last.text.is_empty() || text_width(&last.text) + buttons <= width => {
                last.buttons.clone_from(&self.buttons);
            }
            _ if buttons > 0 => rows.push(Self::default().with(self.buttons.clone())),
            _ => {}
        }
        rows
    }

    /// Paragraphs with a blank line between them if `rows` allow that.
    pub fn prose(parts: Vec<Vec<Self>>, rows: i32) -> Vec<Self> {
        let spaced = parts.join(&Self::default());
        if spaced.len() as i32 <= rows { spaced } else { parts.concat() }
    }

    /// A text that starts with a space is a diagram, and is shown as it is.
    pub fn paragraph(text: &str, width: i32) -> Vec<Self> {
        match text.starts_with(' ') {
            true => text.lines().map(|line| Tone::Strong.line(line)).collect(),
            false => Tone::Plain.line(text).wrapped(width),
        }
    }

    pub fn with(self, buttons: Vec<Button>) -> Self {
        Self { buttons, ..self }
    }
}

pub struct Page<'a> {
    pub canvas: Canvas,
    pub theme: &'a Theme,
    targets: Vec<(Rect, Option<Event>)>,
}

impl<'a> Page<'a> {
    /// Between two buttons in a row.
    pub const SPACING: i32 = 2;

    pub fn new(size: Size, theme: &'a Theme) -> Self {
        Self {
            canvas: Canvas::new(size, theme.paper, theme.abilities.symbols),
            theme,
            targets: Vec::new(),
        }
    }

    /// What a click at this place stands for.
    pub fn button_at(&self, point: Point) -> Option<Event> {
        self.targets.iter().rfind(|(area, _)| area.contains(point))?.1
    }

    pub fn make_clickable(&mut self, area: Rect, event: Event) {
        self.targets.push((area, Some(event)));
    }

    /// Picks `area` out if it is chosen, and returns the ink for it.
    pub fn highlight(&mut self, area: Rect, is_chosen: bool) -> Colour {
        if !is_chosen {
            return self.theme.text;
        }
        self.canvas.fill(area, self.theme.accent);
        self.theme.accent.ink()
    }

    /// As much of `line` as fits, over several rows. Returns how many that took.
    pub fn paragraph(&mut self, area: Rect, line: &Line) -> i32 {
        let mut rows = line.wrapped(area.width);
        let kept = rows.len().min(area.height.max(0) as usize);
        if let Some((last, lost)) =
            rows.get_mut(kept.wrapping_sub(1)..).and_then(<[_]>::split_first_mut)
        {
            lost.iter().for_each(|it| last.text += &format!(" {}", it.text));
            last.buttons.clone_from(&line.buttons);
        }
        (0..).zip(&rows[..kept]).for_each(|(row, line)| self.line(area.row(row), line));
        kept as i32
    }

    /// An empty box with a heading, which takes the clicks from all that was drawn before.
    pub fn dialog(&mut self, area: Rect, heading: &str) {
        self.targets.clear();
        self.canvas.fill(area, self.theme.panel);
        self.canvas.outline(area, false, self.theme.faint.plain());
        if !heading.is_empty() {
            self.canvas.text_centred(area, &format!(" {heading} "), self.theme.accent.bold());
        }
    }

    /// Fills `row`, with the label at least `indent` columns in.
    pub fn button(&mut self, row: Rect, button: &Button, indent: i32) {
        self.canvas.text_left(row, &button.key, self.theme.accent.bold());
        let (_, rest) = row.split_columns(indent.max(text_width(&button.key) + 1));
        self.canvas.text_left(rest, &button.label, self.theme.text.plain());
        self.targets.push((row, button.event));
    }

    /// Side by side and row after row, as many as fit.
    pub fn buttons(&mut self, area: Rect, buttons: &[Button]) {
        let mut next = Point { x: area.x, y: area.y };
        for button in buttons {
            if next.x + button.width() > area.right() {
                next = Point { x: area.x, y: next.y + 1 };
            }
            if next.y < area.bottom() {
                self.button(Rect::new(next.x, next.y, button.width(), 1), button, 0);
            }
            next.x += button.width() + Self::SPACING;
        }
    }

    /// Where room is short, the text gives way to the buttons.
    pub fn line(&mut self, row: Rect, line: &Line) {
        let reserved: i32 = line.buttons.iter().map(|it| it.width() + Self::SPACING).sum();
        let used = text_width(&line.text).min(row.width - reserved).max(0);
        let (text, rest) = row.split_columns(used);
        self.canvas.text_left(text, &line.text, line.style(self.theme));
        self.buttons(rest.split_columns(used.min(Self::SPACING)).1, &line.buttons);
    }
}
