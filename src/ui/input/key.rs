//! Keys, and their names.

use std::fmt;
use std::str::FromStr;

use crate::core::grid::Direction;
use crate::core::text::quote;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A printable one.
    Char(char),
    /// With a lower-case letter.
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

/// The letters of the usual Cyrillic layouts, above those that an English one has on the same keys.
const CYRILLIC: [&str; 2] = ["йцукенгшщзфыівапролдячсмить", "qwertyuiopassdfghjklzxcvbnm"];

impl Key {
    pub fn printable(c: char) -> Option<Self> {
        (!c.is_control()).then_some(Self::Char(c))
    }

    /// The English letter on the same key, for a Cyrillic one.
    pub fn in_latin(self) -> Option<Self> {
        let mut pairs = CYRILLIC[0].chars().zip(CYRILLIC[1].chars());
        pairs.find(|&(it, _)| Self::Char(it) == self.lower_case()).map(|(_, it)| Self::Char(it))
    }

    /// The digit on this key of the numeric keypad, whether NumLock is on or off.
    pub fn keypad_digit(self) -> Option<u8> {
        use Direction::{Down, Left, Right, Up};
        use Key::{Arrow, Begin, End, Home, Insert, PageDown, PageUp};

        let unlocked = [
            Insert,
            End,
            Arrow(Down),
            PageDown,
            Arrow(Left),
            Begin,
            Arrow(Right),
            Home,
            Arrow(Up),
            PageUp,
        ];
        match self {
            Self::Char(c) => c.to_digit(10).map(|digit| digit as u8),
            _ => unlocked.iter().position(|&key| key == self).map(|digit| digit as u8),
        }
    }

    pub fn lower_case(self) -> Self {
        match self {
            Self::Char(c) => Self::Char(c.to_lowercase().next().unwrap_or(c)),
            other => other,
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (NAMES.iter().find(|(_, key)| key == self), self) {
            (Some((name, _)), _) => f.write_str(name),
            (_, Self::Ctrl(letter)) => write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
            (_, Self::Function(number)) => write!(f, "F{number}"),
            (_, Self::Char(c)) => c.fmt(f),
            _ => unreachable!("every other key has a name"),
        }
    }
}

impl FromStr for Key {
    type Err = String;

    /// Reads the keys that can be bound.
    fn from_str(text: &str) -> Result<Self, String> {
        let lower = text.to_ascii_lowercase();
        let named = NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
        let key = match (named, text.parse().ok().and_then(Self::printable), lower.as_bytes()) {
            (Some(&(_, key)), ..) => key,
            (_, Some(key), _) => key,
            (.., &[b'c', b't', b'r', b'l', b'-' | b'+', c @ b'a'..=b'z']) => Self::Ctrl(c.into()),
            _ => match lower.strip_prefix('f').map(str::parse) {
                Some(Ok(number @ 1..=12)) => Self::Function(number),
                _ => {
                    return Err(format!(
                        "{} is not a key; write one as in x, F5, Ctrl-R or Space",
                        quote(text)
                    ));
                }
            },
        };
        match key {
            // A terminal sends Ctrl-H, I, J and M as Backspace, Tab and Enter.
            Self::Esc | Self::Ctrl('c' | 'z' | 'l' | 'h' | 'i' | 'j' | 'm') => {
                Err(format!("{key} cannot be bound"))
            }
            key => Ok(key),
        }
    }
}
