//! The looks, for each theme and for each kind of terminal.

use super::abilities::{Abilities, Colours};
use super::colour::Colour::{self, Index, Ink, Paper};
use crate::core::grid::Shape;
use crate::core::text::Numerals;
use crate::store::{Colouring, Labels, Settings, ThemeName};

/// The shades of one colour, from dark to light.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hue {
    pub deep: Colour,
    pub mid: Colour,
    pub bright: Colour,
    pub light: Colour,
}

/// The colours of the pieces, with four shades to a hue.
struct Pieces {
    /// In the order of the rows that they colour, starting again after the last.
    rows: &'static [[u8; 4]],
    /// Red, green, blue, yellow, magenta, cyan and white.
    beads: [[u8; 4]; 7],
    rainbow: &'static [u8],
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

/// Far apart for all three kinds of dichromat, which a test checks.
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

const YELLOW: usize = 3;
const CYAN: usize = 5;

#[derive(Clone)]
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
    pub labels: Labels,
    pub numerals: Numerals,
    colours: Colouring,
    /// Whether all pieces are to look alike.
    pub is_blind: bool,
    /// None without colours.
    pieces: Option<&'static Pieces>,
}

impl Theme {
    pub const RED: usize = 0;
    pub const BLUE: usize = 2;
    pub const WHITE: usize = 6;

    pub fn new(settings: &Settings, abilities: Abilities) -> Self {
        use ThemeName::{ColourBlind, Dark, Light, Terminal};

        let own = |tray| [Paper, Paper, tray, Paper, Ink, Ink, Ink, Ink, Ink, Ink];
        let [paper, panel, tray, glow, rule, text, faint, accent, good, bad] =
            match (abilities.colours, settings.theme) {
                (Colours::None, _) => own(Paper),
                (Colours::Eight, Terminal) => own(Index(0)),
                (Colours::Eight, Light) => [7, 7, 0, 7, 0, 0, 0, 4, 4, 1].map(Index),
                (Colours::Eight, Dark) => [0, 0, 0, 0, 4, 7, 7, 3, 2, 5].map(Index),
                (Colours::Eight, ColourBlind) => [0, 0, 0, 0, 4, 7, 7, 3, 6, 3].map(Index),
                (Colours::Many, Terminal) => own(Index(232)),
                (_, Dark) => [234, 236, 232, 238, 240, 253, 248, 221, 114, 210].map(Index),
                (_, Light) => [231, 254, 251, 252, 247, 235, 240, 25, 22, 124].map(Index),
                (_, ColourBlind) => [233, 235, 232, 238, 240, 253, 248, 227, 117, 208].map(Index),
            };
        let pieces = match (abilities.colours, settings.theme) {
            (Colours::None, _) => None,
            (Colours::Eight, ColourBlind) => Some(&BASIC_COLOUR_BLIND),
            (Colours::Eight, _) => Some(&BASIC),
            (Colours::Many, ColourBlind) => Some(&COLOUR_BLIND),
            (Colours::Many, _) => Some(&VIVID),
        };
        let Settings { labels, numerals, colours, .. } = *settings;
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
            labels,
            numerals,
            colours,
            is_blind: false,
            pieces,
        }
    }

    pub fn blindfolded(&self, is_blind: bool) -> Self {
        Self { is_blind, ..self.clone() }
    }

    pub fn has_colours(&self) -> bool {
        self.pieces.is_some()
    }

    pub fn has_shades(&self) -> bool {
        self.abilities.colours == Colours::Many
    }

    /// Behind a small picture of a game.
    pub fn stage(&self) -> Colour {
        if self.paper == Paper || !self.has_shades() { self.paper } else { self.tray }
    }

    /// What picks a piece out on the tray.
    pub fn mark(&self) -> Colour {
        self.tray.ink()
    }

    /// What the tutor points with.
    pub fn watch(&self) -> Colour {
        match (self.pieces, self.accent.readable_on(self.tray)) {
            (None, _) => Ink,
            (_, readable) if readable == self.accent => readable,
            _ => self.bead_hue(YELLOW).bright,
        }
    }

    fn hue(&self, shades: impl FnOnce(&Pieces) -> [u8; 4]) -> Hue {
        let shades = |it: &Pieces| if self.is_blind { it.beads[Self::WHITE] } else { shades(it) };
        let [deep, mid, bright, light] = self.pieces.map_or([Ink; 4], |it| shades(it).map(Index));
        Hue { deep, mid, bright, light }
    }

    /// The six colours of the ring, and then white.
    pub fn bead_hue(&self, index: usize) -> Hue {
        self.hue(|pieces| pieces.beads[index % pieces.beads.len()])
    }

    /// Rows run through the rainbow, and rows that touch never look alike.
    pub fn row_hue(&self, row: usize) -> Hue {
        self.hue(|pieces| pieces.rows[row % pieces.rows.len()])
    }

    /// For the card that belongs in `home`.
    pub fn card_hue(&self, shape: Shape, home: usize) -> Hue {
        self.row_hue(match self.colours {
            Colouring::Rows => shape.row(home),
            Colouring::Fringe => shape.row(home).min(shape.column(home)),
        })
    }

    /// The colour of the ordinary bars of a chart.
    pub fn chart(&self) -> Colour {
        self.bead_hue(if self.has_shades() { Self::BLUE } else { CYAN }).bright
    }

    /// The colour of item `index` of `count`.
    pub fn rainbow(&self, index: usize, count: usize) -> Colour {
        let pick = |colours: &[u8]| colours[index * (colours.len() - 1) / (count - 1).max(1)];
        self.pieces.map_or(Ink, |pieces| Index(pick(pieces.rainbow)))
    }
}
