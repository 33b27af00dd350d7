//! Keys, and their names.

use std::fmt;
use std::str::FromStr;

use crate::core::grid::Direction;
use crate::core::text::quote;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A key that prints this character.
    Char(char),
    /// Ctrl with this letter, which is in lower case.
    Ctrl(char),
    Function(u8),
    Arrow(Direction),
    ShiftArrow(Direction),
    Enter,
    Esc,
    Tab,
    Backspace,
    Insert,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    /// The middle of the keypad with NumLock off.
    Begin,
}

const NAMES: [(&str, Key); 20] = [
    ("Up", Key::Arrow(Direction::Up)),
    ("Down", Key::Arrow(Direction::Down)),
    ("Left", Key::Arrow(Direction::Left)),
    ("Right", Key::Arrow(Direction::Right)),
    ("Shift-Up", Key::ShiftArrow(Direction::Up)),
    ("Shift-Down", Key::ShiftArrow(Direction::Down)),
    ("Shift-Left", Key::ShiftArrow(Direction::Left)),
    ("Shift-Right", Key::ShiftArrow(Direction::Right)),
    ("Space", Key::Char(' ')),
    ("Enter", Key::Enter),
    ("Esc", Key::Esc),
    ("Tab", Key::Tab),
    ("Backspace", Key::Backspace),
    ("Insert", Key::Insert),
    ("Delete", Key::Delete),
    ("Home", Key::Home),
    ("End", Key::End),
    ("PageUp", Key::PageUp),
    ("PageDown", Key::PageDown),
    ("Begin", Key::Begin),
];

/// The letters of the usual Cyrillic layouts.
const CYRILLIC: &str = "йцукенгшщзфыівапролдячсмить";
/// The letters that an English layout has on the same keys.
const LATIN: &str = "qwertyuiopassdfghjklzxcvbnm";

impl Key {
    /// The key of a character, unless that is a control character.
    pub fn printable(character: char) -> Option<Self> {
        (!character.is_control()).then_some(Self::Char(character))
    }

    /// The English letter on the same key, for a Cyrillic one.
    pub fn in_latin(self) -> Option<Self> {
        let Self::Char(typed) = self.lower_case() else {
            return None;
        };
        let index = CYRILLIC.chars().position(|letter| letter == typed)?;
        LATIN.chars().nth(index).map(Self::Char)
    }

    /// The digit on this key of the numeric keypad, whether NumLock is on or off.
    pub fn keypad_digit(self) -> Option<u8> {
        match self {
            Self::Char(character) => character.to_digit(10).map(|digit| digit as u8),
            Self::Insert => Some(0),
            Self::End => Some(1),
            Self::Arrow(Direction::Down) => Some(2),
            Self::PageDown => Some(3),
            Self::Arrow(Direction::Left) => Some(4),
            Self::Begin => Some(5),
            Self::Arrow(Direction::Right) => Some(6),
            Self::Home => Some(7),
            Self::Arrow(Direction::Up) => Some(8),
            Self::PageUp => Some(9),
            _ => None,
        }
    }

    pub fn is_digit(self) -> bool {
        matches!(self, Self::Char('0'..='9'))
    }

    pub fn lower_case(self) -> Self {
        match self {
            Self::Char(letter) => Self::Char(letter.to_lowercase().next().unwrap_or(letter)),
            other => other,
        }
    }

    /// The key that `Display` writes so. Only a single character keeps its case.
    fn named(text: &str) -> Option<Self> {
        if let Some(&(_, key)) = NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)) {
            return Some(key);
        }
        if let Ok(character) = text.parse() {
            return Self::printable(character);
        }
        let text = text.to_ascii_lowercase();
        if let Some(rest) = text.strip_prefix("ctrl") {
            let letter: char = rest.strip_prefix(['-', '+'])?.parse().ok()?;
            return letter.is_ascii_lowercase().then_some(Self::Ctrl(letter));
        }
        let number = text.strip_prefix('f')?.parse().ok()?;
        (1..=12).contains(&number).then_some(Self::Function(number))
    }

    /// Whether the key has a fixed meaning, so that no command can be given it.
    fn is_reserved(self) -> bool {
        // A terminal sends Ctrl-H, I, J and M as Backspace, Tab and Enter.
        matches!(self, Self::Esc | Self::Ctrl('c' | 'z' | 'l' | 'h' | 'i' | 'j' | 'm'))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((name, _)) = NAMES.iter().find(|(_, key)| key == self) {
            return f.write_str(name);
        }
        match self {
            Self::Ctrl(letter) => write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
            Self::Function(number) => write!(f, "F{number}"),
            Self::Char(character) => character.fmt(f),
            _ => unreachable!("every other key has a name"),
        }
    }
}

impl FromStr for Key {
    type Err = String;

    /// Reads the keys that can be bound.
    fn from_str(text: &str) -> Result<Self, String> {
        let Some(key) = Self::named(text) else {
            let text = quote(text);
            return Err(format!("{text} is not a key; write one as in x, F5, Ctrl-R or Space"));
        };
        if key.is_reserved() {
            return Err(format!("{key} cannot be bound"));
        }
        Ok(key)
    }
}
