//! The colours of each theme, for each kind of terminal.

use super::abilities::Colours;
use super::colour::Colour::{self, Index, Ink, Paper};
use crate::store::ThemeName;

/// The colours of all but the pieces. [`Theme`](super::Theme) says what each is for.
pub struct Palette {
    pub paper: Colour,
    pub panel: Colour,
    pub tray: Colour,
    pub glow: Colour,
    pub rule: Colour,
    pub text: Colour,
    pub faint: Colour,
    pub accent: Colour,
    pub good: Colour,
    pub bad: Colour,
}

impl Palette {
    const DARK: Self = Self {
        paper: Index(234),
        panel: Index(236),
        tray: Index(232),
        glow: Index(238),
        rule: Index(240),
        text: Index(253),
        faint: Index(248),
        accent: Index(221),
        good: Index(114),
        bad: Index(210),
    };
    const LIGHT: Self = Self {
        paper: Index(231),
        panel: Index(254),
        tray: Index(251),
        glow: Index(252),
        rule: Index(247),
        text: Index(235),
        faint: Index(240),
        accent: Index(25),
        good: Index(22),
        bad: Index(124),
    };
    const COLOUR_BLIND: Self = Self {
        paper: Index(233),
        panel: Index(235),
        accent: Index(227),
        good: Index(117),
        bad: Index(208),
        ..Self::DARK
    };

    const BASIC_DARK: Self = Self {
        paper: Index(0),
        panel: Index(0),
        tray: Index(0),
        glow: Index(0),
        rule: Index(4),
        text: Index(7),
        faint: Index(7),
        accent: Index(3),
        good: Index(2),
        bad: Index(5),
    };
    const BASIC_LIGHT: Self = Self {
        paper: Index(7),
        panel: Index(7),
        tray: Index(0),
        glow: Index(7),
        rule: Index(0),
        text: Index(0),
        faint: Index(0),
        accent: Index(4),
        good: Index(4),
        bad: Index(1),
    };
    const BASIC_COLOUR_BLIND: Self = Self { good: Index(6), bad: Index(3), ..Self::BASIC_DARK };

    /// The terminal's own colours, with no other.
    const OWN: Self = Self {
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
    };

    pub fn of(theme: ThemeName, colours: Colours) -> Self {
        match (colours, theme) {
            (Colours::None, _) => Self::OWN,
            (Colours::Eight, ThemeName::Dark) => Self::BASIC_DARK,
            (Colours::Eight, ThemeName::Light) => Self::BASIC_LIGHT,
            (Colours::Eight, ThemeName::ColourBlind) => Self::BASIC_COLOUR_BLIND,
            (Colours::Eight, ThemeName::Terminal) => Self { tray: Index(0), ..Self::OWN },
            (Colours::Many, ThemeName::Dark) => Self::DARK,
            (Colours::Many, ThemeName::Light) => Self::LIGHT,
            (Colours::Many, ThemeName::ColourBlind) => Self::COLOUR_BLIND,
            (Colours::Many, ThemeName::Terminal) => Self { tray: Index(232), ..Self::OWN },
        }
    }
}

/// The colours of the pieces, with four shades to a hue.
pub struct Pieces {
    /// The hues of the rows from the top, which start again after the last.
    pub rows: &'static [[u8; 4]],
    /// Red, green, blue, yellow, magenta, cyan and white.
    pub beads: [[u8; 4]; 7],
    pub rainbow: &'static [u8],
}

#[rustfmt::skip]
const VIVID: Pieces = Pieces {
    rows: &[
        [52, 124, 203, 217], [88, 166, 214, 223], [22, 28, 77, 157], [18, 26, 75, 153],
        [54, 92, 141, 183], [23, 30, 44, 159], [53, 126, 212, 225],
    ],
    beads: [
        [52, 124, 203, 217], [22, 28, 77, 157], [18, 26, 75, 153], [100, 142, 220, 229],
        [53, 126, 212, 225], [23, 30, 44, 159], [242, 247, 254, 231],
    ],
    rainbow: &[197, 203, 209, 215, 221, 185, 149, 113, 77, 78, 43, 44, 39, 69, 105, 141, 177],
};

/// These are far apart for all three kinds of dichromat, which a test checks.
#[rustfmt::skip]
const COLOUR_BLIND: Pieces = Pieces {
    rows: &[
        [52, 124, 203, 217], [17, 20, 33, 117], [94, 178, 226, 230], [236, 239, 250, 255],
        [53, 90, 133, 219],
    ],
    beads: [
        [52, 130, 202, 216], [22, 23, 29, 79], [17, 19, 21, 75], [100, 142, 226, 230],
        [53, 127, 170, 219], [23, 66, 123, 195], [242, 247, 255, 231],
    ],
    rainbow: &[27, 33, 39, 75, 111, 153, 188, 187, 229, 227, 220, 214, 208],
};

const BASIC: Pieces = Pieces {
    rows: &[[1; 4], [3; 4], [2; 4], [4; 4], [5; 4], [6; 4]],
    beads: [[1; 4], [2; 4], [4; 4], [3; 4], [5; 4], [6; 4], [7; 4]],
    rainbow: &[1, 3, 2, 6, 4, 5],
};

/// With eight colours, only these four rows stay apart.
const BASIC_COLOUR_BLIND: Pieces =
    Pieces { rows: &[[1; 4], [4; 4], [3; 4], [7; 4]], rainbow: &[4, 6, 7, 3], ..BASIC };

impl Pieces {
    /// There are none on a terminal without colours.
    pub fn of(theme: ThemeName, colours: Colours) -> Option<&'static Self> {
        match (colours, theme) {
            (Colours::None, _) => None,
            (Colours::Eight, ThemeName::ColourBlind) => Some(&BASIC_COLOUR_BLIND),
            (Colours::Eight, _) => Some(&BASIC),
            (Colours::Many, ThemeName::ColourBlind) => Some(&COLOUR_BLIND),
            (Colours::Many, _) => Some(&VIVID),
        }
    }
}
