//! `config.toml`, which the program reads and never writes.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Deserialize;
use toml::Spanned;

use super::files::{read_if_present, shown};
use super::version::VERSION;
use crate::core::text::escape;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub theme: ThemeName,
    pub animation: Animation,
    pub arrows: Arrows,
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

/// The file as it is written.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Written {
    version: Option<Spanned<u32>>,
    theme: ThemeName,
    animation: Animation,
    arrows: Arrows,
    keys: BTreeMap<String, Spanned<KeyNames>>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "write a key in quotes, or a list of them")]
enum KeyNames {
    One(String),
    Many(Vec<String>),
}

#[derive(Debug, thiserror::Error)]
pub enum BadSettings {
    #[error("cannot read {}: {cause}", shown(&path().unwrap_or_default()))]
    Unreadable { cause: std::io::Error },
    #[error(
        "{}: line {line}: {}",
        shown(&path().unwrap_or_default()),
        escape(&.cause.chars().take(300).collect::<String>())
    )]
    Mistake { line: usize, cause: String },
}

fn path() -> Option<PathBuf> {
    dirs::config_dir().map(|folder| folder.join("puzzles/config.toml"))
}

impl Settings {
    pub fn of_user() -> Result<Self, BadSettings> {
        // A home that may not be entered has no settings, and is no reason not to play.
        let Some(path) = path().filter(|path| path.exists()) else { return Ok(Self::default()) };
        let bytes = read_if_present(&path)
            .map_err(|cause| BadSettings::Unreadable { cause })?
            .unwrap_or_default();
        Self::parse(&encoding_rs::UTF_8.decode(&bytes).0)
    }

    fn parse(text: &str) -> Result<Self, BadSettings> {
        let line_at = |start| 1 + text.bytes().take(start).filter(|&byte| byte == b'\n').count();
        let mistake = |start, cause| BadSettings::Mistake { line: line_at(start), cause };
        let Written { version, theme, animation, arrows, keys } =
            toml::from_str(text).map_err(|error| {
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
        Ok(Self { theme, animation, arrows, keys })
    }
}
