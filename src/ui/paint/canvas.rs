//! A screen in memory. A cell holds either a character or two pixels.

use unicode_width::UnicodeWidthChar;

use super::abilities::Symbols;
use super::colour::{Colour, Style};
use super::geometry::{Point, Rect, Size};

/// A cell as the terminal is to show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    pub symbol: char,
    pub ink: Colour,
    pub paper: Colour,
    pub bold: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cell {
    /// The upper pixel and the lower one.
    Pixels([Colour; 2]),
    Text(Glyph),
}

impl Cell {
    fn pixels(self) -> [Colour; 2] {
        match self {
            Self::Pixels(pixels) => pixels,
            Self::Text(glyph) => [glyph.paper; 2],
        }
    }

    /// The one colour that stands for both pixels.
    fn background(self) -> Colour {
        let [upper, lower] = self.pixels();
        if upper == Colour::Paper { lower } else { upper }
    }

    /// Puts a character on the cell's background.
    fn write(&mut self, symbol: char, style: Style) {
        // A user's text may hold anything, and all must take one cell and steer nothing.
        let symbol = if symbol.width() == Some(1) { symbol } else { '?' };
        let paper = self.background();
        *self = Self::Text(Glyph { symbol, ink: style.ink, paper, bold: style.bold });
    }

    /// How a terminal that has these symbols shows the cell.
    fn glyph(self, symbols: Symbols) -> Glyph {
        let plain = |symbol, ink, paper| Glyph { symbol, ink, paper, bold: false };
        match self {
            Self::Text(glyph) => Glyph { symbol: symbols.nearest(glyph.symbol), ..glyph },
            Self::Pixels([upper, lower]) if upper == lower || symbols < Symbols::HalfBlocks => {
                plain(' ', Colour::Ink, self.background())
            }
            // The terminal's own colours can only be had in their own roles.
            Self::Pixels([upper, lower]) if upper == Colour::Paper || lower == Colour::Ink => {
                plain('▄', lower, upper)
            }
            Self::Pixels([upper, lower]) => plain('▀', upper, lower),
        }
    }
}

/// A picture of the whole window. Whatever falls outside it is cut off.
#[derive(Clone)]
pub struct Canvas {
    size: Size,
    symbols: Symbols,
    cells: Vec<Cell>,
    /// Nothing is drawn outside it.
    clip: Rect,
}

impl Canvas {
    pub fn new(size: Size, paper: Colour, symbols: Symbols) -> Self {
        let cells = vec![Cell::Pixels([paper; 2]); (size.columns * size.rows) as usize];
        Self { size, symbols, cells, clip: size.into() }
    }

    pub fn area(&self) -> Rect {
        self.size.into()
    }

    /// Whether a cell can show both its pixels. If not, shapes should keep to whole cells.
    pub fn has_half_blocks(&self) -> bool {
        self.symbols == Symbols::HalfBlocks
    }

    /// Keeps all that `draw` does inside `area`.
    pub fn within(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.clip, area);
        draw(self);
        self.clip = outer;
    }

    /// The cell at this place, if it may be drawn on.
    fn cell(&mut self, x: i32, y: i32) -> Option<&mut Cell> {
        let at = Point { x, y };
        if !self.area().contains(at) || !self.clip.contains(at) {
            return None;
        }
        Some(&mut self.cells[(y * self.size.columns + x) as usize])
    }

    pub fn pixel(&mut self, x: i32, y: i32, colour: Colour) {
        if let Some(cell) = self.cell(x, y.div_euclid(2)) {
            let mut pixels = cell.pixels();
            pixels[y.rem_euclid(2) as usize] = colour;
            *cell = Cell::Pixels(pixels);
        }
    }

    pub fn fill_pixels(&mut self, pixels: Rect, colour: Colour) {
        for y in pixels.y..pixels.bottom() {
            for x in pixels.x..pixels.right() {
                self.pixel(x, y, colour);
            }
        }
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        self.fill_pixels(area.in_pixels(), colour);
    }

    /// Writes `text`, and returns the column after it. An ink that could not be read gives way to
    /// one that can.
    pub fn text(&mut self, mut x: i32, y: i32, text: &str, style: Style) -> i32 {
        // Working out a contrast is slow, so it is done only where the background changes.
        let mut last_paper = None;
        let mut readable = style;
        for symbol in text.chars() {
            if let Some(cell) = self.cell(x, y) {
                let paper = cell.background();
                if last_paper != Some(paper) {
                    last_paper = Some(paper);
                    readable = style.readable_on(paper);
                }
                cell.write(symbol, readable);
            }
            x += 1;
        }
        x
    }

    /// Writes lines and ornaments, which may be as faint as they like.
    pub fn ornament(&mut self, x: i32, y: i32, text: &str, style: Style) {
        for (x, symbol) in (x..).zip(text.chars()) {
            if let Some(cell) = self.cell(x, y) {
                cell.write(symbol, style);
            }
        }
    }

    /// Writes in the first row of `area`. A text that is too long is cut short with dots.
    pub fn text_left(&mut self, area: Rect, text: &str, style: Style) {
        let room = area.width.max(0) as usize;
        if text.chars().count() <= room {
            self.text(area.x, area.y, text, style);
            return;
        }
        let dots = room.min(3);
        let kept: String = text.chars().take(room - dots).collect();
        self.text(area.x, area.y, &(kept + &".".repeat(dots)), style);
    }

    pub fn text_centred(&mut self, area: Rect, text: &str, style: Style) {
        let width = text_width(text).min(area.width);
        self.text_left(area.middle(width, area.height), text, style);
    }

    pub fn text_right(&mut self, area: Rect, text: &str, style: Style) {
        let spare = (area.width - text_width(text)).max(0);
        self.text_left(area.without_left(spare), text, style);
    }

    /// Draws a single or a double line along the inside of `area`'s edge.
    pub fn outline(&mut self, area: Rect, doubled: bool, style: Style) {
        let [across, down, top_left, top_right, bottom_left, bottom_right] = if doubled {
            ["═", "║", "╔", "╗", "╚", "╝"]
        } else {
            ["─", "│", "┌", "┐", "└", "┘"]
        };
        let line = across.repeat((area.width - 2).max(0) as usize);
        let last_row = area.bottom() - 1;
        self.ornament(area.x, area.y, &format!("{top_left}{line}{top_right}"), style);
        self.ornament(area.x, last_row, &format!("{bottom_left}{line}{bottom_right}"), style);
        for y in area.y + 1..last_row {
            self.ornament(area.x, y, down, style);
            self.ornament(area.right() - 1, y, down, style);
        }
    }

    /// The cells that differ from those of `before`: all of them, if there is no such canvas.
    pub fn changes_since<'a>(
        &'a self,
        before: Option<&'a Self>,
    ) -> impl Iterator<Item = (Point, Glyph)> + 'a {
        let before = before.filter(|before| before.size == self.size);
        let has_changed = move |&index: &usize| {
            before.is_none_or(|before| before.cells[index] != self.cells[index])
        };
        let changed = (0..self.cells.len()).filter(has_changed);
        changed.map(|index| (self.place_of(index), self.cells[index].glyph(self.symbols)))
    }

    fn place_of(&self, index: usize) -> Point {
        Point { x: index as i32 % self.size.columns, y: index as i32 / self.size.columns }
    }
}

/// The columns that `text` takes on a canvas, where every character takes one.
pub fn text_width(text: &str) -> i32 {
    text.chars().count() as i32
}
