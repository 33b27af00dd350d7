//! What is kept for the player, as data: unfinished games, the record of finished ones, progress
//! and settings. `docs/stored-files.md` describes the formats, which every later release must read.

mod attempts;
mod extension;
mod files;
mod filing;
mod folder;
mod journal;
mod progress;
mod record;
mod records;
mod saves;
mod settings;
mod settings_file;
#[cfg(test)]
pub mod test_disk;
mod training;
mod transcript;
mod tries;
mod version;

pub use attempts::AttemptFile;
pub use extension::Extension;
pub use filing::Filing;
pub use folder::Store;
pub use progress::{Achievement, Choice, DailyResult, Progress};
pub use record::{AttemptId, Record};
pub use saves::{SaveFile, SaveId};
pub use settings::{Animation, Arrows, BadSettings, Colouring, Labels, Settings, ThemeName};
pub use settings_file::{Change, SettingsFile};
pub use training::{TaskText, TrainingEntry, TrainingEvent};
pub use transcript::{FewestText, ModeTag, Race, Run, Transcript};
pub use tries::Trace;
pub use version::Flaw;

/// Reads `bytes` as each kind of file, and returns the records among them.
#[cfg(fuzzing)]
pub fn fuzz(bytes: &[u8]) -> Vec<Record> {
    let _ = extension::decode(bytes);
    let _ = version::decode::<Progress>(bytes);
    let _ = version::decode::<TrainingEntry>(bytes);
    let _ = Settings::parse(&String::from_utf8_lossy(bytes));
    bytes.split(|&byte| byte == b'\n').flat_map(version::decode).collect()
}
