//! `config.toml` on disk. It is the player's own file, so a change touches nothing else in it.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::{fs, io};

use toml_edit::{Document, DocumentMut, Item, TableLike, Value};

use super::files::{read_if_present, replace, shown};
use super::settings::{BadSettings, Settings};

/// The kernel follows no more symbolic links than these.
const MOST_LINKS: usize = 40;
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// The name of the table that gives commands their keys.
const KEYS: &str = "keys";

#[derive(Debug, thiserror::Error)]
pub enum SettingsError {
    #[error("cannot read {path}: {cause}")]
    Unreadable { path: String, cause: io::Error },
    #[error("cannot write {path}: {cause}")]
    Unwritable { path: String, cause: io::Error },
    #[error("{path}: {mistake}")]
    Mistake { path: String, mistake: BadSettings },
}

/// One change that the player makes on the settings screen.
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
        let path = dirs::config_dir().map(|folder| folder.join("puzzles/config.toml"));
        Self::new(path, check)
    }

    /// The path as a message shows it.
    fn name(&self) -> String {
        self.path.as_deref().map_or("config.toml".to_owned(), shown)
    }

    pub fn load(&mut self) -> Result<Settings, SettingsError> {
        let bytes = self.bytes()?;
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        self.text = text.into_owned();
        self.parse(&self.text)
    }

    fn bytes(&self) -> Result<Vec<u8>, SettingsError> {
        // A home that may not be entered has no settings, and is no reason not to play.
        let Some(path) = self.path.as_deref().filter(|path| path.exists()) else {
            return Ok(Vec::new());
        };
        let unreadable = |cause| SettingsError::Unreadable { path: self.name(), cause };
        Ok(read_if_present(path).map_err(unreadable)?.unwrap_or_default())
    }

    fn parse(&self, text: &str) -> Result<Settings, SettingsError> {
        let in_this_file = |mistake| SettingsError::Mistake { path: self.name(), mistake };
        let settings = Settings::parse(text).map_err(in_this_file)?;
        (self.check)(&settings).map_err(in_this_file)?;
        Ok(settings)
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
        let mark = if old.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK } else { "" };
        let old = &old[mark.len()..];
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
            if let Some(mode) = mode {
                file.set_permissions(mode)?;
            }
            file.sync_data()
        };
        replace(&target, &format!("{mark}{new}"), finish).map_err(unwritable)
    }
}

/// The file to which `path` leads. Unlike `canonicalize`, this also follows a link to a file that
/// is yet to be written.
fn end_of_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path.pop();
        path.push(target);
    }
    path
}

/// Returns `text`, which is sound TOML, with the changes and with all its comments.
fn edited(text: &str, changes: &[Change]) -> String {
    let mut new = text.replace("\r\n", "\n");
    for change in changes {
        new = match change {
            Change::Set(name, value) => with_setting(&new, name, value),
            Change::Bind(command, keys) => {
                let text = with_comments_lifted(&new, command);
                match keys {
                    Some(keys) => with_binding(&text, command, keys),
                    None => without_binding(&text, command),
                }
            }
        };
    }
    if text.contains("\r\n") { new.replace('\n', "\r\n") } else { new }
}

fn with_setting(text: &str, name: &str, value: &str) -> String {
    let value = match value.parse::<bool>() {
        Ok(switch) => Value::from(switch),
        Err(_) => Value::from(value),
    };
    let mut document: DocumentMut = text.parse().unwrap_or_default();
    set(document.as_table_mut(), name, value);
    document.to_string()
}

fn with_binding(text: &str, command: &str, keys: &[String]) -> String {
    let mut document: DocumentMut = text.parse().unwrap_or_default();
    let table = document.entry(KEYS).or_insert(toml_edit::table());
    if let Some(table) = table.as_table_like_mut() {
        set(table, command, keys.iter().collect());
    }
    document.to_string()
}

/// Sets a value, and keeps the comments around the one that it replaces.
fn set(table: &mut dyn TableLike, name: &str, mut value: Value) {
    if let Some(old) = table.get_mut(name).and_then(Item::as_value_mut) {
        *value.decor_mut() = old.decor().clone();
        *old = value;
    } else {
        table.insert(name, Item::Value(value));
    }
}

/// Where the binding of one command stands in the text.
struct BindingPlace {
    line_start: usize,
    /// From the command's name to the end of its keys.
    whole: Range<usize>,
    /// The stretches of a list of keys that lie around the keys, where comments can stand.
    gaps: Vec<Range<usize>>,
}

impl BindingPlace {
    fn find(text: &str, command: &str) -> Option<Self> {
        let document = Document::parse(text).ok()?;
        let table = document.get(KEYS)?;
        let (name, keys) = table.as_table_like()?.get_key_value(command)?;
        let name_start = name.span()?.start;
        let keys_span = keys.span()?;
        let line_start = text[..name_start].rfind('\n').map_or(0, |line_end| line_end + 1);
        // Outside braces a binding has its line to itself, and may begin with `keys.`.
        let start = if table.is_inline_table() { name_start } else { line_start };

        let mut gaps = Vec::new();
        if let Some(list) = keys.as_array() {
            let mut gap_start = keys_span.start;
            for key in list {
                let span = key.span()?;
                gaps.push(gap_start..span.start);
                gap_start = span.end;
            }
            gaps.push(gap_start..keys_span.end);
        }
        Some(Self { line_start, whole: start..keys_span.end, gaps })
    }
}

/// Copies the comments from within a command's list of keys, which is about to go, to above it.
fn with_comments_lifted(text: &str, command: &str) -> String {
    let Some(place) = BindingPlace::find(text, command) else {
        return text.to_owned();
    };
    let mut new = text[..place.line_start].to_owned();
    for gap in place.gaps {
        for line in text[gap].lines() {
            if let Some(comment_start) = line.find('#') {
                new.push_str(&line[comment_start..]);
                new.push('\n');
            }
        }
    }
    new + &text[place.line_start..]
}

/// Cuts a binding out of the text, since `toml_edit` would take the comments around it along.
fn without_binding(text: &str, command: &str) -> String {
    const BLANKS: [char; 2] = [' ', '\t'];
    let Some(place) = BindingPlace::find(text, command) else {
        return text.to_owned();
    };
    let before = &text[..place.whole.start];
    let after = text[place.whole.end..].trim_start_matches(BLANKS);
    // Within braces, a comma parts it from the next binding.
    let after = after.strip_prefix(',').unwrap_or(after).trim_start_matches(BLANKS);
    let is_first_on_line = text[place.line_start..place.whole.start].trim().is_empty();
    if is_first_on_line && let Some(next_lines) = after.strip_prefix('\n') {
        return format!("{}{next_lines}", &text[..place.line_start]);
    }
    if after.starts_with('}')
        && let Some(without_comma) = before.trim_end_matches(BLANKS).strip_suffix(',')
    {
        return format!("{without_comma} {after}");
    }
    format!("{before}{after}")
}

#[cfg(test)]
mod tests {
    use super::{Change, edited};

    #[test]
    fn a_binding_goes_and_its_comments_stay_in_every_form_of_table() {
        let cases = [
            (
                "[keys]\n# above\nundo = 'x' # beside\n# below\n",
                "[keys]\n# above\n# beside\n# below\n",
            ),
            ("[keys] # table\n  undo = 'x'\nredo = 'y'\n", "[keys] # table\nredo = 'y'\n"),
            ("[keys]\r\n# above\r\nundo = '#' # beside", "[keys]\r\n# above\r\n# beside"),
            (
                "# above\nkeys.undo = 'x' # beside\ncalm = true\n",
                "# above\n# beside\ncalm = true\n",
            ),
            ("[keys]\nundo = [ # a\n  '#', # b\n  # c\n] # d\n", "[keys]\n# a\n# b\n# c\n# d\n"),
            ("keys = { undo = 'x', redo = 'y' } # a\n", "keys = { redo = 'y' } # a\n"),
            ("keys = { redo = 'y', undo = 'x' } # a\n", "keys = { redo = 'y' } # a\n"),
            ("keys = {\n  # a\n  undo = 'x', # b\n}\n", "keys = {\n  # a\n  # b\n}\n"),
            ("# nothing is bound\n", "# nothing is bound\n"),
        ];
        for (old, new) in cases {
            assert_eq!(edited(old, &[Change::Bind("undo".to_owned(), None)]), new);
        }
    }

    #[test]
    fn a_new_value_keeps_the_comments_around_and_within_the_old_one() {
        let old = "# a\ntheme = 'light' # b\n[keys]\nundo = [\n  'x', # c\n] # d\n";
        let changes = [
            Change::Set("theme", "dark"),
            Change::Bind("undo".to_owned(), Some(vec!["u".to_owned()])),
        ];
        let new = "# a\ntheme = \"dark\" # b\n[keys]\n# c\nundo = [\"u\"] # d\n";
        assert_eq!(edited(old, &changes), new);
    }
}
