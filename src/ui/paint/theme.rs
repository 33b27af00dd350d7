//! The colours, for each theme and for each kind of terminal.

use super::Colour::{self, Index, Ink, Paper};
use crate::store::ThemeName;

/// What a terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Abilities {
    pub colours: Colours,
    pub unicode: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    None,
    Eight,
    /// The palette of 256.
    Many,
}

/// The shades of one colour, from dark to light.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hue {
    pub deep: Colour,
    pub mid: Colour,
    pub bright: Colour,
    pub light: Colour,
}

impl Hue {
    fn shades(shades: [u8; 4]) -> Self {
        let [deep, mid, bright, light] = shades.map(Index);
        Self { deep, mid, bright, light }
    }

    pub fn flat(colour: Colour) -> Self {
        Self { deep: colour, mid: colour, bright: colour, light: colour }
    }
}

/// Red, green, blue, yellow, magenta, cyan, orange, violet and white.
type Hues = [[u8; 4]; 9];

#[rustfmt::skip]
const HUES: Hues = [
    [52, 124, 203, 217], [22, 28, 77, 157], [18, 26, 75, 153], [100, 142, 220, 229],
    [53, 126, 212, 225], [23, 30, 44, 159], [88, 166, 214, 223], [54, 92, 141, 183],
    [242, 247, 254, 231],
];
/// After Okabe and Ito: no two differ only in red against green.
#[rustfmt::skip]
const COLOUR_BLIND_HUES: Hues = [
    [52, 130, 202, 216], [238, 242, 253, 231], [18, 25, 33, 117], [58, 100, 227, 230],
    [53, 96, 175, 218], [23, 66, 123, 195], [58, 136, 220, 229], [17, 61, 147, 189],
    [242, 247, 254, 231],
];
/// It is too dark for black text.
const BASIC_BLUE: u8 = 4;
const BASIC_WHITE: u8 = 7;
const BASIC_HUES: [u8; 9] = [1, 2, BASIC_BLUE, 3, 5, 6, 3, 5, BASIC_WHITE];
const RAINBOW: &[u8] =
    &[197, 203, 209, 215, 221, 185, 149, 113, 77, 78, 43, 44, 39, 69, 105, 141, 177];
const BLUE_TO_YELLOW: &[u8] = &[27, 33, 39, 75, 111, 153, 188, 187, 229, 227, 220, 214, 208];
const BASIC_RAINBOW: &[u8] = &[1, 3, 2, 6, 4, 5];

#[derive(Clone, Debug)]
pub struct Theme {
    pub abilities: Abilities,
    pub paper: Colour,
    /// Behind the panel, the title and boxes.
    pub panel: Colour,
    /// Behind a board.
    pub tray: Colour,
    /// Behind the part of a board that a move would change.
    pub glow: Colour,
    /// Lines that only guide the eye.
    pub rule: Colour,
    pub text: Colour,
    pub faint: Colour,
    pub accent: Colour,
    pub good: Colour,
    pub bad: Colour,
    on_bright: Colour,
    /// Text on a middle shade.
    pub on_mid: Colour,
    /// Text on the accent.
    pub on_accent: Colour,
    hues: [Hue; 9],
    rainbow: Vec<Colour>,
}

impl Theme {
    pub const RED: usize = 0;
    pub const BLUE: usize = 2;
    pub const WHITE: usize = 8;

    pub fn new(name: ThemeName, abilities: Abilities) -> Self {
        // With few colours the terminal keeps its own background, be it dark or light.
        let plain = Self {
            abilities,
            paper: Paper,
            panel: Paper,
            tray: Paper,
            glow: Paper,
            rule: Ink,
            text: Ink,
            faint: Ink,
            accent: Ink,
            good: Ink,
            bad: Ink,
            on_bright: Paper,
            on_mid: Paper,
            on_accent: Paper,
            hues: [Hue::flat(Ink); 9],
            rainbow: vec![Ink],
        };
        let indices = |indices: &[u8]| indices.iter().copied().map(Index).collect();
        match abilities.colours {
            Colours::None => plain,
            Colours::Eight => Self {
                good: Index(2),
                bad: Index(1),
                on_bright: Index(0),
                on_mid: Index(0),
                hues: BASIC_HUES
                    .map(|index| Hue::flat(if index == BASIC_WHITE { Ink } else { Index(index) })),
                rainbow: indices(BASIC_RAINBOW),
                ..plain
            },
            Colours::Many => {
                let [paper, panel, tray, glow, rule, text, faint, accent, good, bad, on_accent] =
                    match name {
                        ThemeName::Dark => [234, 236, 232, 238, 240, 253, 247, 221, 114, 203, 16],
                        ThemeName::Light => [231, 254, 251, 252, 247, 235, 241, 25, 28, 160, 231],
                        ThemeName::ColourBlind => {
                            [234, 236, 232, 238, 240, 253, 247, 227, 117, 208, 16]
                        }
                    }
                    .map(Index);
                let (hues, rainbow) = match name {
                    ThemeName::ColourBlind => (COLOUR_BLIND_HUES, BLUE_TO_YELLOW),
                    ThemeName::Dark | ThemeName::Light => (HUES, RAINBOW),
                };
                let (on_bright, on_mid, hues, rainbow) =
                    (Index(16), Index(231), hues.map(Hue::shades), indices(rainbow));
                Self {
                    abilities,
                    paper,
                    panel,
                    tray,
                    glow,
                    rule,
                    text,
                    faint,
                    accent,
                    good,
                    bad,
                    on_bright,
                    on_mid,
                    on_accent,
                    hues,
                    rainbow,
                }
            }
        }
    }

    /// Whether shapes can be shaded. If not, they are drawn with lines and whole cells.
    pub fn is_rich(&self) -> bool {
        self.abilities == Abilities { colours: Colours::Many, unicode: true }
    }

    /// The ink for text on a bright shade.
    pub fn ink_on(&self, shade: Colour) -> Colour {
        match shade {
            Index(BASIC_BLUE) => Index(BASIC_WHITE),
            _ => self.on_bright,
        }
    }

    /// The first six are the colours of the beads.
    pub fn hue(&self, index: usize) -> Hue {
        self.hues[index % self.hues.len()]
    }

    /// Rows run through the rainbow, and rows that touch never look alike.
    pub fn row_hue(&self, row: usize) -> Hue {
        const ORDER: [usize; 7] = [0, 6, 1, 2, 7, 5, 4];
        self.hue(ORDER[row % ORDER.len()])
    }

    /// The colour of a letter of a headline.
    pub fn headline(&self, index: usize) -> Colour {
        self.row_hue(index).bright
    }

    /// The colour of the ordinary bars of a chart.
    pub fn chart(&self) -> Colour {
        self.hue(Self::BLUE).bright
    }

    /// The colour of item `index` of `count`.
    pub fn rainbow(&self, index: usize, count: usize) -> Colour {
        self.rainbow[index * (self.rainbow.len() - 1) / (count - 1).max(1)]
    }
}
