//! `config.toml` on disk. It is the player's own file, so a change touches nothing else in it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::files::{read_if_present, replace, shown};
use super::settings::{BadSettings, Settings};

/// As deep as the kernel follows symbolic links.
const MOST_LINKS: usize = 40;

#[derive(Debug, thiserror::Error)]
pub enum SettingsError {
    #[error("cannot read {path}: {cause}")]
    Unreadable { path: String, cause: io::Error },
    #[error("cannot write {path}: {cause}")]
    Unwritable { path: String, cause: io::Error },
    #[error("{path}: {mistake}")]
    Mistake { path: String, mistake: BadSettings },
}

pub enum Change {
    /// A setting and its value. `true` and `false` are written without quotes.
    Set(&'static str, &'static str),
    /// A command and its keys, or none for its usual ones.
    Bind(String, Option<Vec<String>>),
}

/// What the settings must pass besides, since the names of keys and commands are not known here.
pub type Check = fn(&Settings) -> Result<(), BadSettings>;

pub struct SettingsFile {
    path: Option<PathBuf>,
    check: Check,
    /// The text in force, with any changes that could not be written.
    text: String,
}

impl SettingsFile {
    pub fn new(path: Option<PathBuf>, check: Check) -> Self {
        Self { path, check, text: String::new() }
    }

    pub fn of_user(check: Check) -> Self {
        Self::new(dirs::config_dir().map(|folder| folder.join("puzzles/config.toml")), check)
    }

    fn name(&self) -> String {
        self.path.as_deref().map_or("config.toml".to_owned(), shown)
    }

    pub fn load(&mut self) -> Result<Settings, SettingsError> {
        self.text = encoding_rs::UTF_8.decode(&self.bytes()?).0.into_owned();
        self.parse(&self.text)
    }

    fn bytes(&self) -> Result<Vec<u8>, SettingsError> {
        // A home that may not be entered has no settings, and is no reason not to play.
        let Some(path) = self.path.as_deref().filter(|it| it.exists()) else {
            return Ok(Vec::new());
        };
        let unreadable = |cause| SettingsError::Unreadable { path: self.name(), cause };
        Ok(read_if_present(path).map_err(unreadable)?.unwrap_or_default())
    }

    fn parse(&self, text: &str) -> Result<Settings, SettingsError> {
        let checked = Settings::parse(text).and_then(|it| (self.check)(&it).map(|()| it));
        checked.map_err(|mistake| SettingsError::Mistake { path: self.name(), mistake })
    }

    /// Returns the settings with the changes, which hold until the program ends even if the file
    /// could not be written.
    pub fn change(&mut self, changes: &[Change]) -> (Option<Settings>, Result<(), SettingsError>) {
        let text = edited(&self.text, changes);
        let settings = self.parse(&text).ok();
        if settings.is_some() {
            self.text = text;
        }
        (settings, self.write(changes))
    }

    /// Starts from the file as it is now, which an editor or another game may have changed.
    fn write(&self, changes: &[Change]) -> Result<(), SettingsError> {
        let unwritable = |cause| SettingsError::Unwritable { path: self.name(), cause };
        let refusal = |why: &str| unwritable(io::Error::other(why));
        let old = String::from_utf8(self.bytes()?).map_err(|_| refusal("it is not UTF-8"))?;
        let (mark, old) = old.split_at(if old.starts_with('\u{feff}') { 3 } else { 0 });
        self.parse(old)?;
        let new = edited(old, changes);
        self.parse(&new)?;

        let path = self.path.as_deref().ok_or_else(|| refusal("HOME is not set"))?;
        let target = end_of_links(path);
        let mode = fs::metadata(&target).ok().map(|found| found.permissions());
        if mode.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(refusal("it is read-only"));
        }
        let finish = |file: &fs::File| {
            mode.map_or(Ok(()), |mode| file.set_permissions(mode)).and_then(|()| file.sync_data())
        };
        replace(&target, &format!("{mark}{new}"), finish).map_err(unwritable)
    }
}

/// Unlike `canonicalize`, it also follows a link to a file that is yet to be written.
fn end_of_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default()
}

/// `text` has been parsed before.
fn edited(text: &str, changes: &[Change]) -> String {
    let mut document: DocumentMut = text.parse().unwrap_or_default();
    for change in changes {
        match change {
            Change::Set(name, value) => {
                let value = value.parse::<bool>().map_or(Value::from(*value), Value::from);
                set(document.as_table_mut(), name, value);
            }
            Change::Bind(command, keys) => {
                let table =
                    document.entry("keys").or_insert(toml_edit::table()).as_table_like_mut();
                match (table, keys) {
                    (Some(table), Some(keys)) => set(table, command, keys.iter().collect()),
                    (Some(table), None) => drop(table.remove(command)),
                    (None, _) => {}
                }
            }
        }
    }
    let new = document.to_string();
    if text.contains("\r\n") { new.replace("\r\n", "\n").replace('\n', "\r\n") } else { new }
}

/// Keeps the comments around a value that is there already.
fn set(table: &mut dyn TableLike, name: &str, mut value: Value) {
    match table.get_mut(name).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => drop(table.insert(name, Item::Value(value))),
    }
}
