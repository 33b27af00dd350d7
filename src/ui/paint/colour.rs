//! Colours, and which ink can be read on which.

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

/// Red, green and blue of a colour of the palette. The first eight are those of xterm.
pub fn rgb(index: u8) -> [u8; 3] {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match index {
        4 => [0, 0, 238],
        7 => [229; 3],
        ..16 => [0, 1, 2].map(|bit| 205 * (index >> bit & 1)),
        16..232 => [36, 6, 1].map(|weight| level((index - 16) / weight % 6)),
        232.. => [8 + 10 * (index - 232); 3],
    }
}

/// As WCAG defines it, from 0 to 1.
fn luminance(index: u8) -> f32 {
    let linear = |value: u8| match f32::from(value) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    };
    let [red, green, blue] = rgb(index).map(linear);
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// The ratio of WCAG, from 1 to 21.
fn contrast(a: u8, b: u8) -> f32 {
    let [a, b] = [a, b].map(|index| luminance(index) + 0.05);
    a.max(b) / a.min(b)
}

/// Text needs this much.
const READABLE: f32 = 4.5;
const READABLE_WHEN_LARGE: f32 = 3.0;

impl Colour {
    /// Black or white, whichever shows better on this.
    pub fn ink(self) -> Self {
        match self {
            Self::Paper => Self::Ink,
            Self::Ink => Self::Paper,
            Self::Index(paper) => {
                let [black, white] = if paper < 16 { [0, 7] } else { [16, 231] };
                // Of the eight colours, bold makes white brighter, and so it wins a close call.
                let is_dark = contrast(paper, black) < READABLE.max(contrast(paper, white));
                Self::Index(if is_dark { white } else { black })
            }
        }
    }

    /// For large letters: white wherever that will do, so that neighbours look alike.
    pub fn large_ink(self) -> Self {
        match self {
            Self::Index(paper @ 16..) if contrast(paper, 231) >= READABLE_WHEN_LARGE => {
                Self::Index(231)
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

    pub fn plain(self) -> Style {
        Style { ink: self, bold: false }
    }

    pub fn bold(self) -> Style {
        // xterm draws bold black as grey.
        Style { ink: self, bold: self != Self::Index(0) }
    }
}
