//! The version of the stored formats, and JSON that carries it.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::core::text::escape;

/// Each version only adds to the one before, so that one set of types reads them all.
const VERSION: u32 = 2;

/// Why a stored game cannot be opened.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("is from a newer version (format {0})")]
    Newer(u32),
    #[error("is damaged ({})", escape(&.0.chars().take(120).collect::<String>()))]
    Damaged(String),
}

impl Flaw {
    pub fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }
}

/// What is stored, with the version of its format in front.
#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

/// One line of JSON, with its line end.
pub fn encode(content: &impl Serialize) -> String {
    serde_json::to_string(&Versioned { version: VERSION, content })
        .expect("the stored types are plain data")
        + "\n"
}

/// The same over many lines.
pub fn encode_readably(content: &impl Serialize) -> String {
    serde_json::to_string_pretty(&Versioned { version: VERSION, content })
        .expect("the stored types are plain data")
        + "\n"
}

pub fn decode<T: DeserializeOwned>(json: &[u8]) -> Result<T, Flaw> {
    #[derive(Deserialize)]
    struct Anything {}

    // An editor may have added a byte-order mark.
    let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
    let newer = || {
        serde_json::from_slice::<Versioned<Anything>>(json)
            .ok()
            .map(|it| it.version)
            .filter(|&it| it > VERSION)
    };
    match serde_json::from_slice(json) {
        Ok(Versioned { version: 1..=VERSION, content }) => Ok(content),
        _ if let Some(version) = newer() => Err(Flaw::Newer(version)),
        Ok(Versioned { version, .. }) => {
            Err(Flaw::Damaged(format!("there is no format {version}")))
        }
        Err(error) => Err(Flaw::damaged(error)),
    }
}
