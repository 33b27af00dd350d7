//! `config.toml`, which the program reads and never writes.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use super::keys::{Bindings, Command, Key};
use super::transcript::VERSION;
use super::{read_if_present, shown};
use crate::core::text::escape;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub theme: ThemeName,
    pub animation: Animation,
    pub arrows: Arrows,
    pub keys: Bindings,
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
    keys: BTreeMap<Command, Spanned<KeyNames>>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "write a key in quotes, or a list of them")]
enum KeyNames {
    One(String),
    Many(Vec<String>),
}

/// A mistake, and the byte at which it starts.
type Mistake = (usize, String);

impl Settings {
    /// The error names the file, the line and the cause.
    pub fn of_user() -> Result<Self, String> {
        let Some(path) = dirs::config_dir().map(|folder| folder.join("puzzles/config.toml")) else {
            return Ok(Self::default());
        };
        let bytes = match read_if_present(&path) {
            // A home that may not be entered has no settings, and is no reason not to play.
            Err(_) if !path.exists() => None,
            read => read.map_err(|error| format!("cannot read {}: {error}", shown(&path)))?,
        };
        let bytes = bytes.unwrap_or_default();
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        Self::parse(&text).map_err(|(start, cause)| {
            let line = 1 + text.bytes().take(start).filter(|&byte| byte == b'\n').count();
            format!(
                "{}: line {line}: {}",
                shown(&path),
                escape(&cause.chars().take(300).collect::<String>())
            )
        })
    }

    fn parse(text: &str) -> Result<Self, Mistake> {
        let located = |error: toml::de::Error| {
            (error.span().unwrap_or_default().start, error.message().to_owned())
        };
        let Written { version, theme, animation, arrows, keys } =
            toml::from_str(text).map_err(located)?;
        if let Some(version) = version.filter(|it| *it.get_ref() != VERSION) {
            return Err((
                version.span().start,
                format!("this release reads version {VERSION} of the settings"),
            ));
        }
        let mut written: Vec<_> = keys.into_iter().collect();
        written.sort_by_key(|(_, names)| names.span().start);
        let (mut keys, mut taken) = (Bindings::default(), Vec::new());
        for (command, names) in written {
            let start = names.span().start;
            let names = match names.into_inner() {
                KeyNames::One(name) => vec![name],
                KeyNames::Many(names) => names,
            };
            let first = taken.len();
            for name in names {
                match name.parse::<Key>().map_err(|cause| (start, cause))? {
                    key if taken.contains(&key) => {
                        return Err((start, format!("{key} is bound twice")));
                    }
                    key => taken.push(key),
                }
            }
            keys.rebind(command, &taken[first..]);
        }
        Ok(Self { theme, animation, arrows, keys })
    }
}
