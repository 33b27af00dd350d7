//! The settings, and their text in `config.toml`.

use std::collections::BTreeMap;

use serde::Deserialize;
use strum::IntoStaticStr;
use toml::Spanned;

use crate::core::text::{Numerals, escape};

/// Settings are only ever added to it.
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: ThemeName,
    pub animation: Animation,
    pub arrows: Arrows,
    /// Whether beads have no free will.
    pub calm: bool,
    pub labels: Labels,
    pub numerals: Numerals,
    pub colours: Colouring,
    /// Whether the mouse plays. If not, it selects text.
    pub mouse: bool,
    /// Whether the mouse slides cards without a click.
    pub hover: bool,
    pub hide_clock: bool,
    /// Whether the header has the board as text.
    pub board_text: bool,
    /// They are in the order of the file.
    pub keys: Vec<Binding>,
}

/// A line of `[keys]`. What its names mean is for the screens to say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Binding {
    pub command: String,
    pub keys: Vec<String>,
    pub line: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum ThemeName {
    #[default]
    Dark,
    Light,
    #[serde(alias = "color-blind")]
    ColourBlind,
    /// Keeps the terminal's own background and text.
    Terminal,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Animation {
    None,
    Fast,
    #[default]
    Normal,
    Slow,
}

/// What an arrow key moves in the sliding games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Arrows {
    #[default]
    Card,
    Hole,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Labels {
    /// Drawn in blocks, where there is room.
    #[default]
    Large,
    Plain,
}

/// Which cards share a colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Colouring {
    #[default]
    Rows,
    /// The top row with the left column, then the next of each.
    Fringe,
    /// The halves of a large slider, then those of each half, as each is sorted.
    Grids,
}

/// The file as it is written.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Written {
    version: Option<Spanned<u32>>,
    theme: ThemeName,
    animation: Animation,
    arrows: Arrows,
    calm: bool,
    labels: Labels,
    numerals: Numerals,
    colours: Colouring,
    mouse: Option<bool>,
    hover: bool,
    hide_clock: bool,
    board_text: bool,
    keys: BTreeMap<String, Spanned<KeyNames>>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "write a key in quotes, or a list of them")]
enum KeyNames {
    One(String),
    Many(Vec<String>),
}

#[derive(Debug, thiserror::Error)]
#[error("line {line}: {}", escape(&.cause.chars().take(300).collect::<String>()))]
pub struct BadSettings {
    pub line: usize,
    pub cause: String,
}

impl Default for Settings {
    fn default() -> Self {
        Written::default().into_settings("")
    }
}

impl Settings {
    pub(super) fn parse(text: &str) -> Result<Self, BadSettings> {
        let written: Written = toml::from_str(text).map_err(|error| BadSettings {
            line: line_at(text, error.span().unwrap_or_default().start),
            cause: error.message().to_owned(),
        })?;
        if let Some(version) = &written.version
            && *version.get_ref() != VERSION
        {
            let cause = format!("this release reads version {VERSION} of the settings");
            return Err(BadSettings { line: line_at(text, version.span().start), cause });
        }
        Ok(written.into_settings(text))
    }
}

impl Written {
    /// `text` is what it was read from.
    fn into_settings(self, text: &str) -> Settings {
        let mut bindings = Vec::new();
        for (command, names) in self.keys {
            let line = line_at(text, names.span().start);
            let keys = match names.into_inner() {
                KeyNames::One(name) => vec![name],
                KeyNames::Many(names) => names,
            };
            bindings.push(Binding { command, keys, line });
        }
        bindings.sort_by_key(|binding| binding.line);
        Settings {
            theme: self.theme,
            animation: self.animation,
            arrows: self.arrows,
            calm: self.calm,
            labels: self.labels,
            numerals: self.numerals,
            colours: self.colours,
            mouse: self.mouse.unwrap_or(true),
            hover: self.hover,
            hide_clock: self.hide_clock,
            board_text: self.board_text,
            keys: bindings,
        }
    }
}

/// The number of the line that has the byte with this index.
fn line_at(text: &str, index: usize) -> usize {
    1 + text.bytes().take(index).filter(|&byte| byte == b'\n').count()
}
