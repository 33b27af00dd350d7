//! The looks that the settings and the terminal allow.

use super::abilities::{Abilities, Colours};
use super::colour::Colour::{self, Index, Ink, Paper};
use super::palette::{Palette, Pieces};
use crate::core::grid::Shape;
use crate::core::text::Numerals;
use crate::store::{Colouring, Labels, Settings};

/// The shades of one colour, from dark to light.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hue {
    pub deep: Colour,
    pub mid: Colour,
    pub bright: Colour,
    pub light: Colour,
}

const YELLOW: usize = 3;
const CYAN: usize = 5;

/// The colours and the labels with which every screen is drawn.
#[derive(Clone)]
pub struct Theme {
    pub abilities: Abilities,
    pub paper: Colour,
    /// The background of the panel, the title and boxes.
    pub panel: Colour,
    /// The background of a board.
    pub tray: Colour,
    /// The background of the part of a board that a move would change.
    pub glow: Colour,
    /// The colour of lines that only guide the eye.
    pub rule: Colour,
    pub text: Colour,
    pub faint: Colour,
    pub accent: Colour,
    pub good: Colour,
    pub bad: Colour,
    pub labels: Labels,
    pub numerals: Numerals,
    pub colours: Colouring,
    /// Whether all pieces are to look alike.
    pub is_blind: bool,
    /// Whether a card with a large label also has a small one.
    pub has_corner_labels: bool,
    /// There are none on a terminal without colours.
    pieces: Option<&'static Pieces>,
}

impl Theme {
    // These are indices for `bead_hue`.
    pub const RED: usize = 0;
    pub const BLUE: usize = 2;
    pub const WHITE: usize = 6;

    pub fn new(settings: &Settings, abilities: Abilities) -> Self {
        let palette = Palette::of(settings.theme, abilities.colours);
        Self {
            abilities,
            paper: palette.paper,
            panel: palette.panel,
            tray: palette.tray,
            glow: palette.glow,
            rule: palette.rule,
            text: palette.text,
            faint: palette.faint,
            accent: palette.accent,
            good: palette.good,
            bad: palette.bad,
            labels: settings.labels,
            numerals: settings.numerals,
            colours: settings.colours,
            is_blind: false,
            has_corner_labels: true,
            pieces: Pieces::of(settings.theme, abilities.colours),
        }
    }

    /// A copy in which all pieces look alike, or do not.
    pub fn blindfolded(&self, is_blind: bool) -> Self {
        Self { is_blind, ..self.clone() }
    }

    /// The same theme for a board that is only a picture, and so need not be found as text.
    pub fn for_preview(&self) -> Self {
        Self { has_corner_labels: false, ..self.clone() }
    }

    pub fn has_colours(&self) -> bool {
        self.pieces.is_some()
    }

    /// Whether the four shades of a hue differ.
    pub fn has_shades(&self) -> bool {
        self.abilities.colours == Colours::Many
    }

    /// The background of a small picture of a game.
    pub fn stage(&self) -> Colour {
        if self.paper == Paper || !self.has_shades() { self.paper } else { self.tray }
    }

    /// The colour that picks a piece out on the tray.
    pub fn mark(&self) -> Colour {
        self.tray.ink()
    }

    /// The colour with which the tutor points.
    pub fn watch(&self) -> Colour {
        if !self.has_colours() {
            return Ink;
        }
        let accent_shows = self.accent.readable_on(self.tray) == self.accent;
        if accent_shows { self.accent } else { self.bead_hue(YELLOW).bright }
    }

    /// The hue at `index` of the list that `hues` picks, which starts again after its last.
    fn hue(&self, hues: fn(&Pieces) -> &[[u8; 4]], index: usize) -> Hue {
        let Some(pieces) = self.pieces else {
            return Hue { deep: Ink, mid: Ink, bright: Ink, light: Ink };
        };
        let hues = hues(pieces);
        let shades =
            if self.is_blind { pieces.beads[Self::WHITE] } else { hues[index % hues.len()] };
        let [deep, mid, bright, light] = shades.map(Index);
        Hue { deep, mid, bright, light }
    }

    /// The hue of a bead. The six colours of the ring come first, and then white.
    pub fn bead_hue(&self, index: usize) -> Hue {
        self.hue(|pieces| &pieces.beads, index)
    }

    /// The hue of a row. Rows run through the rainbow, and rows that touch never look alike.
    pub fn row_hue(&self, row: usize) -> Hue {
        self.hue(|pieces| pieces.rows, row)
    }

    /// The hue of the card that belongs in `home`, on a board that is not halved.
    pub fn card_hue(&self, shape: Shape, home: usize) -> Hue {
        let group = match self.colours {
            Colouring::Rows => shape.row(home),
            Colouring::Fringe | Colouring::Grids => shape.row(home).min(shape.column(home)),
        };
        self.row_hue(group)
    }

    /// The colour of the ordinary bars of a chart.
    pub fn chart(&self) -> Colour {
        let bead = if self.has_shades() { Self::BLUE } else { CYAN };
        self.bead_hue(bead).bright
    }

    /// The colour of item `index` of `count`.
    pub fn rainbow(&self, index: usize, count: usize) -> Colour {
        let Some(Pieces { rainbow, .. }) = self.pieces else {
            return Ink;
        };
        let last_item = (count - 1).max(1);
        Index(rainbow[index * (rainbow.len() - 1) / last_item])
    }
}
