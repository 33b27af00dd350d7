//! A dialog of text that is only read. It scrolls, and may have several pages.

use super::dialog::Dialog;
use super::page::{Button, Line, Page};
use crate::coach::Tone;
use crate::ui::input::{Action, Command, Event, Key, Mouse};
use crate::ui::paint::{Size, text_width};

const WIDEST: i32 = 76;
/// The columns of one group of keys, without the spacing after it.
const GROUP_COLUMNS: i32 = 24;

pub enum Block {
    /// It is wrapped, unless it starts with a space, and so is a diagram.
    Paragraph(String),
    /// A paragraph under a faint line that says what it is.
    Captioned(&'static str, String),
    /// Groups of keys, side by side as far as there is room.
    Keys(Vec<KeyGroup>),
}

pub struct KeyGroup {
    pub heading: &'static str,
    /// The name of each key, and what it does.
    pub keys: Vec<(String, &'static str)>,
}

pub struct TextPage {
    pub heading: String,
    /// What the key that leads to it says.
    pub name: &'static str,
    pub blocks: Vec<Block>,
}

pub struct TextBox {
    pages: Vec<TextPage>,
    shown: usize,
    /// The first line that is shown.
    top: usize,
}

impl TextBox {
    pub fn new(pages: Vec<TextPage>) -> Self {
        Self { pages, shown: 0, top: 0 }
    }

    /// Scrolls or turns the page, and returns whether the event was for that.
    pub fn steer(&mut self, event: Event, command: Option<Command>, window: Size) -> bool {
        let (dialog, lines) = self.layout(window);
        let rows = dialog.inside.height.max(0) as usize;
        let last_top = lines.len() - rows;
        let top = self.top.min(last_top);
        let wheel =
            if let Event::Mouse(Mouse { action, .. }) = event { Some(action) } else { None };
        self.top = match (event, command, wheel) {
            (_, Some(Command::Up), _) | (.., Some(Action::WheelUp)) => top.saturating_sub(1),
            (_, Some(Command::Down), _) | (.., Some(Action::WheelDown)) => top + 1,
            (Event::Key(Key::PageUp), ..) => top.saturating_sub(rows),
            (Event::Key(Key::PageDown), ..) => top + rows,
            (Event::Key(Key::Tab), ..) | (_, Some(Command::Left | Command::Right), _) => {
                self.shown = self.next_page();
                0
            }
            _ => return false,
        };
        true
    }

    fn next_page(&self) -> usize {
        (self.shown + 1) % self.pages.len()
    }

    /// The dialog, and all the lines, of which it may show only some.
    fn layout(&self, window: Size) -> (Dialog, Vec<Line>) {
        let columns = Dialog::columns_in(window, WIDEST);
        let blocks = self.pages[self.shown].blocks.iter();
        let parts: Vec<Vec<Line>> = blocks.map(|block| block.lines(columns)).collect();
        // A text that must scroll anyway may as well be easy to read.
        let must_scroll = parts.concat().len() as i32 > window.rows - 2;
        let lines = Line::prose(parts, if must_scroll { i32::MAX } else { window.rows - 2 });
        (Dialog::new(window, columns, lines.len()), lines)
    }

    pub fn draw(&self, page: &mut Page, window: Size) {
        let (dialog, lines) = self.layout(window);
        let last_top = lines.len() - dialog.inside.height.max(0) as usize;
        let top = self.top.min(last_top);
        let mut buttons = vec![Button::key(Key::Esc, "close")];
        if top < last_top {
            buttons.push(Button::key(Key::PageDown, "more"));
        }
        if self.pages.len() > 1 {
            buttons.push(Button::key(Key::Tab, self.pages[self.next_page()].name));
        }
        if top > 0 {
            buttons.push(Button::key(Key::PageUp, "back"));
        }
        dialog.draw(page, &self.pages[self.shown].heading, &buttons);
        for (row, line) in (0..dialog.inside.height).zip(&lines[top..]) {
            page.line(dialog.inside.row(row), line);
        }
    }
}

impl Block {
    fn lines(&self, columns: i32) -> Vec<Line> {
        match self {
            Self::Paragraph(text) => Line::paragraph(text, columns),
            Self::Captioned(caption, text) => [
                Tone::Faint.line(*caption).wrapped(columns),
                Tone::Plain.line(text).wrapped(columns),
            ]
            .concat(),
            Self::Keys(groups) => {
                let side_by_side = (columns + Page::SPACING) / (GROUP_COLUMNS + Page::SPACING);
                let bands: Vec<_> = groups.chunks(side_by_side.max(1) as usize).map(band).collect();
                bands.join(&Line::default())
            }
        }
    }
}

/// The lines of some groups that stand side by side.
fn band(groups: &[KeyGroup]) -> Vec<Line> {
    let pitch = (GROUP_COLUMNS + Page::SPACING) as usize;
    let headings: String = groups.iter().map(|group| format!("{:pitch$}", group.heading)).collect();
    let mut lines = vec![Tone::Faint.line(headings.trim_end())];
    let rows = groups.iter().map(|group| group.keys.len()).max().unwrap_or(0);
    for row in 0..rows {
        let entries = groups.iter().map(|group| group.entry(row)).collect();
        lines.push(Line::default().with(entries));
    }
    lines
}

impl KeyGroup {
    /// The key in a row, padded to the columns of a group.
    fn entry(&self, row: usize) -> Button {
        let widest_key = self.keys.iter().map(|(key, _)| text_width(key)).max().unwrap_or(0);
        let key_columns = widest_key.min(GROUP_COLUMNS / 2) as usize;
        let label_columns = GROUP_COLUMNS as usize - key_columns - 1;
        let (key, label) = self.keys.get(row).map_or(("", ""), |(key, label)| (key, label));
        let key = format!("{key:key_columns$.key_columns$}");
        Button::legend(&key, &format!("{label:label_columns$.label_columns$}"))
    }
}
