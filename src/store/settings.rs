//! The settings, and their text in `config.toml`.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use crate::core::text::{Numerals, escape};

/// Settings are only ever added to it.
const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub theme: ThemeName,
    pub animation: Animation,
    pub arrows: Arrows,
    /// Without free will.
    pub calm: bool,
    pub labels: Labels,
    pub numerals: Numerals,
    pub colours: Colouring,
    /// Whether the mouse slides cards without a click.
    pub hover: bool,
    pub hide_clock: bool,
    /// The board as text in the header, for a screen reader or for copying.
    pub board_text: bool,
    /// In the order of the file.
    pub keys: Vec<Binding>,
}

/// A line of `[keys]`. What its names mean is for the screens to say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Binding {
    pub command: String,
    pub keys: Vec<String>,
    pub line: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ThemeName {
    #[default]
    Dark,
    Light,
    #[serde(alias = "color-blind")]
    ColourBlind,
    /// Keeps the terminal's own background and text.
    Terminal,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Animation {
    None,
    Fast,
    #[default]
    Normal,
    Slow,
}

/// What an arrow key moves in the sliding games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Arrows {
    #[default]
    Card,
    Hole,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Labels {
    /// Drawn in blocks, where there is room.
    #[default]
    Large,
    Plain,
}

/// Which cards share a colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colouring {
    #[default]
    Rows,
    /// The top row with the left column, then the next of each.
    Fringe,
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

impl Settings {
    pub(super) fn parse(text: &str) -> Result<Self, BadSettings> {
        let line_at = |start| 1 + text.bytes().take(start).filter(|&byte| byte == b'\n').count();
        let mistake = |start, cause| BadSettings { line: line_at(start), cause };
        let Written {
            version,
            theme,
            animation,
            arrows,
            calm,
            labels,
            numerals,
            colours,
            hover,
            hide_clock,
            board_text,
            keys,
        } = toml::from_str(text).map_err(|error| {
            mistake(error.span().unwrap_or_default().start, error.message().to_owned())
        })?;
        if let Some(version) = version.filter(|it| *it.get_ref() != VERSION) {
            let cause = format!("this release reads version {VERSION} of the settings");
            return Err(mistake(version.span().start, cause));
        }
        let binding = |(command, names): (String, Spanned<KeyNames>)| Binding {
            command,
            line: line_at(names.span().start),
            keys: match names.into_inner() {
                KeyNames::One(name) => vec![name],
                KeyNames::Many(names) => names,
            },
        };
        let mut keys: Vec<Binding> = keys.into_iter().map(binding).collect();
        keys.sort_by_key(|binding| binding.line);
        Ok(Self {
            theme,
            animation,
            arrows,
            calm,
            labels,
            numerals,
            colours,
            hover,
            hide_clock,
            board_text,
            keys,
        })
    }
}
