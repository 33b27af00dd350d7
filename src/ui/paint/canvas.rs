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
    /// The upper one and the lower one.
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
        match self.pixels() {
            [Colour::Paper, colour] | [colour, _] => colour,
        }
    }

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

/// Whatever falls outside it is cut off.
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

    /// Without them a cell shows only one of its pixels, and shapes should keep to whole cells.
    pub fn has_half_blocks(&self) -> bool {
        self.symbols == Symbols::HalfBlocks
    }

    /// Keeps all that `draw` does inside `area`.
    pub fn within(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.clip, area);
        draw(self);
        self.clip = outer;
    }

    fn cell(&mut self, x: i32, y: i32) -> Option<&mut Cell> {
        let at = Point { x, y };
        (self.area().contains(at) && self.clip.contains(at))
            .then(|| &mut self.cells[(y * self.size.columns + x) as usize])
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
            (pixels.x..pixels.right()).for_each(|x| self.pixel(x, y, colour));
        }
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        self.fill_pixels(area.in_pixels(), colour);
    }

    /// Returns the column after the text. An ink that could not be read gives way to one that can.
    pub fn text(&mut self, x: i32, y: i32, text: &str, style: Style) -> i32 {
        self.put(x, y, text, |paper| {
            let ink = style.ink.readable_on(paper);
            if style.bold { ink.bold() } else { ink.plain() }
        })
    }

    /// For lines and ornaments, which may be as faint as they like.
    pub fn ornament(&mut self, x: i32, y: i32, text: &str, style: Style) {
        self.put(x, y, text, |_| style);
    }

    fn put(&mut self, mut x: i32, y: i32, text: &str, style: impl Fn(Colour) -> Style) -> i32 {
        let mut last = None;
        for symbol in text.chars() {
            if let Some(cell) = self.cell(x, y) {
                let paper = cell.background();
                last.take_if(|(known, _)| *known != paper);
                let &mut (_, Style { ink, bold }) =
                    last.get_or_insert_with(|| (paper, style(paper)));
                // A user's text may hold anything, and all must take one cell and steer nothing.
                let symbol = if symbol.width() == Some(1) { symbol } else { '?' };
                *cell = Cell::Text(Glyph { symbol, ink, paper, bold });
            }
            x += 1;
        }
        x
    }

    /// In the first row of `area`, cut short with dots if it is too long.
    pub fn text_left(&mut self, area: Rect, text: &str, style: Style) {
        let room = area.width.max(0) as usize;
        let kept = if text.chars().count() > room { room.saturating_sub(3) } else { room };
        let shown: String =
            text.chars().take(kept).chain("...".chars().take(room - kept)).collect();
        self.text(area.x, area.y, &shown, style);
    }

    pub fn text_centred(&mut self, area: Rect, text: &str, style: Style) {
        self.text_left(area.middle(text_width(text).min(area.width), area.height), text, style);
    }

    pub fn text_right(&mut self, area: Rect, text: &str, style: Style) {
        self.text_left(area.split_columns((area.width - text_width(text)).max(0)).1, text, style);
    }

    pub fn outline(&mut self, area: Rect, doubled: bool, style: Style) {
        let [across, down, corners @ ..] = if doubled {
            ["═", "║", "╔", "╗", "╚", "╝"]
        } else {
            ["─", "│", "┌", "┐", "└", "┘"]
        };
        let line = across.repeat((area.width - 2).max(0) as usize);
        self.ornament(area.x, area.y, &format!("{}{line}{}", corners[0], corners[1]), style);
        self.ornament(
            area.x,
            area.bottom() - 1,
            &format!("{}{line}{}", corners[2], corners[3]),
            style,
        );
        for y in area.y + 1..area.bottom() - 1 {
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
        let changed = move |&(index, cell): &(i32, &Cell)| {
            before.is_none_or(|it| it.cells[index as usize] != *cell)
        };
        let place = |index| Point { x: index % self.size.columns, y: index / self.size.columns };
        (0..)
            .zip(&self.cells)
            .filter(changed)
            .map(move |(index, cell)| (place(index), cell.glyph(self.symbols)))
    }
}

pub fn text_width(text: &str) -> i32 {
    text.chars().count() as i32
}
