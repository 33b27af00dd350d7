//! Colours, and which ink can be read on which.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    /// The terminal's own background.
    Paper,
    /// The terminal's own foreground.
    Ink,
    /// A colour of the palette of 256.
    Index(u8),
}

/// How text looks. It takes its background from what it is written on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub ink: Colour,
    pub bold: bool,
}

impl Style {
    /// This style, in another ink if its own cannot be read on `paper`.
    pub fn readable_on(self, paper: Colour) -> Self {
        let ink = self.ink.readable_on(paper);
        if self.bold { ink.bold() } else { ink.plain() }
    }
}

/// The palette has the basic colours, then a cube of six levels a side, and then greys.
const FIRST_OF_CUBE: u8 = 16;
const FIRST_GREY: u8 = 232;

const BASIC_BLACK: u8 = 0;
const BASIC_BLUE: u8 = 4;
const BASIC_WHITE: u8 = 7;
const CUBE_BLACK: u8 = FIRST_OF_CUBE;
const CUBE_WHITE: u8 = FIRST_GREY - 1;

/// The red, green and blue of a colour of the palette. The first eight are those of xterm.
pub fn rgb(index: u8) -> [u8; 3] {
    match index {
        BASIC_BLUE => [0, 0, 238],
        BASIC_WHITE => [229; 3],
        // A basic colour has a bit for each of the three.
        ..FIRST_OF_CUBE => [1, 2, 4].map(|bit| if index & bit == 0 { 0 } else { 205 }),
        FIRST_OF_CUBE..FIRST_GREY => {
            let place = index - FIRST_OF_CUBE;
            let levels = [place / 36, place / 6 % 6, place % 6];
            levels.map(|level| if level == 0 { 0 } else { 55 + 40 * level })
        }
        FIRST_GREY.. => [8 + 10 * (index - FIRST_GREY); 3],
    }
}

/// The relative luminance as WCAG defines it, from 0 to 1.
fn luminance(index: u8) -> f32 {
    let linear = |value: u8| match f32::from(value) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    };
    let [red, green, blue] = rgb(index).map(linear);
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// The contrast ratio of WCAG, from 1 to 21.
fn contrast(a: u8, b: u8) -> f32 {
    let [a, b] = [a, b].map(|index| luminance(index) + 0.05);
    a.max(b) / a.min(b)
}

/// Text needs this much contrast.
const READABLE: f32 = 4.5;
const READABLE_WHEN_LARGE: f32 = 3.0;

impl Colour {
    /// Black or white, whichever shows better on this.
    pub fn ink(self) -> Self {
        match self {
            Self::Paper => Self::Ink,
            Self::Ink => Self::Paper,
            Self::Index(paper) => {
                let [black, white] = if paper < FIRST_OF_CUBE {
                    [BASIC_BLACK, BASIC_WHITE]
                } else {
                    [CUBE_BLACK, CUBE_WHITE]
                };
                // Of the eight colours, bold makes white brighter, and so it wins a close call.
                let is_dark = contrast(paper, black) < READABLE.max(contrast(paper, white));
                Self::Index(if is_dark { white } else { black })
            }
        }
    }

    /// The ink for large letters: white wherever that will do, so that neighbours look alike.
    pub fn large_ink(self) -> Self {
        match self {
            Self::Index(paper @ FIRST_OF_CUBE..)
                if contrast(paper, CUBE_WHITE) >= READABLE_WHEN_LARGE =>
            {
                Self::Index(CUBE_WHITE)
            }
            _ => self.ink(),
        }
    }

    /// This colour if it can be read on `paper`, and otherwise one that can.
    pub fn readable_on(self, paper: Self) -> Self {
        match (self, paper) {
            (Self::Index(ink), Self::Index(paper)) if contrast(ink, paper) >= READABLE => self,
            (_, Self::Index(_)) | (Self::Ink, Self::Ink) => paper.ink(),
            _ => self,
        }
    }

    /// Its place in the palette. The terminal's own colours are taken for white on black.
    pub fn index(self) -> u8 {
        match self {
            Self::Paper => CUBE_BLACK,
            Self::Ink => CUBE_WHITE,
            Self::Index(index) => index,
        }
    }

    pub fn plain(self) -> Style {
        Style { ink: self, bold: false }
    }

    pub fn bold(self) -> Style {
        // xterm draws bold black as grey.
        Style { ink: self, bold: self != Self::Index(BASIC_BLACK) }
    }
}
