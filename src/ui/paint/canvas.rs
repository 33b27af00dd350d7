//! A screen in memory. A cell holds either a character or two pixels.

use super::{Point, Rect, Size, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    /// The terminal's own background.
    Paper,
    /// The terminal's own foreground.
    Ink,
    Index(u8),
}

/// Text takes its background from what it is written on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub ink: Colour,
    pub bold: bool,
}

impl Colour {
    pub fn plain(self) -> Style {
        Style { ink: self, bold: false }
    }

    pub fn bold(self) -> Style {
        Style { ink: self, bold: true }
    }
}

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

    fn glyph(self, unicode: bool) -> Glyph {
        let plain = |symbol, ink, paper| Glyph { symbol, ink, paper, bold: false };
        match self {
            Self::Text(glyph) if unicode => glyph,
            Self::Text(glyph) => Glyph { symbol: to_ascii(glyph.symbol), ..glyph },
            Self::Pixels([upper, lower]) if upper == lower || !unicode => {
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

/// The screens use no other symbols than these, which even the Linux console's font has.
fn to_ascii(symbol: char) -> char {
    const SYMBOLS: &str = "─│┌┐└┘═║╔╗╚╝←→↑↓►◄▼·•○♥♣♠♦▲■";
    const STAND_INS: &[u8] = b"-|++++=#####<>^v><v.*oRGBYMC";
    match SYMBOLS.chars().position(|it| it == symbol) {
        _ if symbol.is_ascii() => symbol,
        Some(index) => STAND_INS[index].into(),
        None => '?',
    }
}

/// Whatever falls outside it is cut off.
#[derive(Clone)]
pub struct Canvas {
    size: Size,
    /// Without it there are no half blocks, and a cell shows only one of its pixels.
    pub(super) unicode: bool,
    cells: Vec<Cell>,
}

impl Canvas {
    pub fn new(size: Size, theme: &Theme) -> Self {
        let cells = vec![Cell::Pixels([theme.paper; 2]); (size.columns * size.rows) as usize];
        Self { size, unicode: theme.abilities.unicode, cells }
    }

    pub fn area(&self) -> Rect {
        self.size.into()
    }

    fn cell(&mut self, x: i32, y: i32) -> Option<&mut Cell> {
        self.area()
            .contains(Point { x, y })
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

    /// Returns the column after the text.
    pub fn text(&mut self, mut x: i32, y: i32, text: &str, Style { ink, bold }: Style) -> i32 {
        for symbol in text.chars() {
            if let Some(cell) = self.cell(x, y) {
                *cell = Cell::Text(Glyph { symbol, ink, paper: cell.background(), bold });
            }
            x += 1;
        }
        x
    }

    /// In whichever ink shows on what lies beneath: the background, or a bright shape.
    pub fn text_on_anything(&mut self, x: i32, y: i32, symbol: char, theme: &Theme) {
        let beneath = self.cell(x, y).map(|cell| cell.background());
        let shape = beneath.filter(|&it| it != theme.paper && it != theme.rule);
        let ink = shape.map_or(theme.text, |colour| theme.ink_on(colour));
        self.text(x, y, &symbol.to_string(), ink.bold());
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
        self.text(area.x, area.y, &format!("{}{line}{}", corners[0], corners[1]), style);
        self.text(area.x, area.bottom() - 1, &format!("{}{line}{}", corners[2], corners[3]), style);
        for y in area.y + 1..area.bottom() - 1 {
            self.text(area.x, y, down, style);
            self.text(area.right() - 1, y, down, style);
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
            .map(move |(index, cell)| (place(index), cell.glyph(self.unicode)))
    }
}

pub fn text_width(text: &str) -> i32 {
    text.chars().count() as i32
}
