//! The version of the stored formats, and JSON that carries it.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::core::text::escape;

/// Each version only adds to the one before, so that one set of types reads them all.
const VERSION: u32 = 3;

/// Why a stored game cannot be opened.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("is from a newer version (format {0})")]
    Newer(u32),
    #[error("is damaged ({})", shortened(.0))]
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

/// The start of a parser's message, which may quote a whole file.
fn shortened(cause: &str) -> String {
    const LONGEST: usize = 120;
    let start: String = cause.chars().take(LONGEST).collect();
    escape(&start)
}

/// One line of JSON, with its line end.
pub fn encode(content: &impl Serialize) -> String {
    let json = serde_json::to_string(&Versioned { version: VERSION, content });
    json.expect("the stored types are plain data") + "\n"
}

/// The same over many lines.
pub fn encode_readably(content: &impl Serialize) -> String {
    let json = serde_json::to_string_pretty(&Versioned { version: VERSION, content });
    json.expect("the stored types are plain data") + "\n"
}

pub fn decode<T: DeserializeOwned>(json: &[u8]) -> Result<T, Flaw> {
    // An editor may have added a byte-order mark.
    let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
    match serde_json::from_slice(json) {
        Ok(Versioned { version: 1..=VERSION, content }) => Ok(content),
        Ok(Versioned { version: 0, .. }) => Err(Flaw::damaged("there is no format 0")),
        Ok(Versioned { version, .. }) => Err(Flaw::Newer(version)),
        Err(error) => match version_of(json) {
            Some(version) if version > VERSION => Err(Flaw::Newer(version)),
            _ => Err(Flaw::damaged(error)),
        },
    }
}

/// The version of something whose content cannot be read.
fn version_of(json: &[u8]) -> Option<u32> {
    #[derive(Deserialize)]
    struct Anything {}

    let versioned: Versioned<Anything> = serde_json::from_slice(json).ok()?;
    Some(versioned.version)
}
