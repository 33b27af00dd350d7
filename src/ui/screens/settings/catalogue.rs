//! The settings in a player's words, under their headings.

use crate::core::text::Numerals;
use crate::store::{Animation, Arrows, Colouring, Labels, Settings, ThemeName};

pub struct Setting {
    /// Its name in the file.
    pub name: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    /// Each value as it is in the file, and as it is shown.
    pub values: &'static [(&'static str, &'static str)],
    /// The value in force, as it is in the file.
    pub get: fn(&Settings) -> &'static str,
}

impl Setting {
    pub fn shown(&self, settings: &Settings) -> &'static str {
        let value = (self.get)(settings);
        self.values.iter().find(|(in_file, _)| *in_file == value).map_or(value, |(_, shown)| shown)
    }
}

const fn switch(is_on: bool) -> &'static str {
    if is_on { "true" } else { "false" }
}

const fn no_and_yes(no: &'static str, yes: &'static str) -> [(&'static str, &'static str); 2] {
    [(switch(false), no), (switch(true), yes)]
}

pub const CALM: &str = "calm";

pub const SECTIONS: [(&str, &[Setting]); 3] =
    [("Looks", LOOKS), ("Playing", PLAYING), ("Mouse and keys", INPUT)];

const LOOKS: &[Setting] = &[
    Setting {
        name: "theme",
        label: "Theme",
        help: "The last theme keeps the background and the text colour of your terminal.",
        values: &[
            (ThemeName::Dark.into_str(), "dark"),
            (ThemeName::Light.into_str(), "light"),
            (ThemeName::ColourBlind.into_str(), "colour-blind"),
            (ThemeName::Terminal.into_str(), "terminal's own"),
        ],
        get: |settings| settings.theme.into_str(),
    },
    Setting {
        name: "animation",
        label: "Animation",
        help: "How fast the pieces glide. No key ever waits for them.",
        values: &[
            (Animation::None.into_str(), "none"),
            (Animation::Fast.into_str(), "fast"),
            (Animation::Normal.into_str(), "normal"),
            (Animation::Slow.into_str(), "slow"),
        ],
        get: |settings| settings.animation.into_str(),
    },
    Setting {
        name: "labels",
        label: "Labels",
        help: "Large labels are drawn in blocks, where there is room. Plain text suits every font.",
        values: &[(Labels::Large.into_str(), "large"), (Labels::Plain.into_str(), "plain text")],
        get: |settings| settings.labels.into_str(),
    },
    Setting {
        name: "numerals",
        label: "Cards after 9",
        help: "How these cards are named on a slider of up to 16 cells.",
        values: &[
            (Numerals::Letters.into_str(), "A to F"),
            (Numerals::Decimal.into_str(), "10 to 15"),
        ],
        get: |settings| settings.numerals.into_str(),
    },
    Setting {
        name: "colours",
        label: "Colours by",
        help: "A fringe is a row with a column. Grids show halves of a large slider, then quarters.",
        values: &[
            (Colouring::Rows.into_str(), "rows"),
            (Colouring::Fringe.into_str(), "fringe"),
            (Colouring::Grids.into_str(), "grids"),
        ],
        get: |settings| settings.colours.into_str(),
    },
];

const PLAYING: &[Setting] = &[
    Setting {
        name: CALM,
        label: "Beads",
        help: "Calm beads never trade places by themselves.",
        values: &no_and_yes("have free will", "are calm"),
        get: |settings| switch(settings.calm),
    },
    Setting {
        name: "hide_clock",
        label: "The clock",
        help: "A hidden clock still takes the time, and shows it once the game is won.",
        values: &no_and_yes("is shown", "is hidden"),
        get: |settings| switch(settings.hide_clock),
    },
    Setting {
        name: "board_text",
        label: "The header has",
        help: "The header can spell out the whole board, for copying.",
        values: &no_and_yes("your progress", "the board"),
        get: |settings| switch(settings.board_text),
    },
];

const INPUT: &[Setting] = &[
    Setting {
        name: "mouse",
        label: "The mouse",
        help: "If the mouse does not play, it selects text as it does in your shell.",
        values: &no_and_yes("selects text", "plays"),
        get: |settings| switch(settings.mouse),
    },
    Setting {
        name: "hover",
        label: "Cards slide",
        help: "The mouse can slide the cards that it points at, without a click.",
        values: &no_and_yes("by a click", "by pointing"),
        get: |settings| switch(settings.hover),
    },
    Setting {
        name: "arrows",
        label: "Arrows move",
        help: "What an arrow key moves in the games with a hole.",
        values: &[(Arrows::Card.into_str(), "the card"), (Arrows::Hole.into_str(), "the hole")],
        get: |settings| settings.arrows.into_str(),
    },
];
