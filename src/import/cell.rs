//! What one word of a board stands for.

use std::fmt;

use crate::core::form::Form;
use crate::core::text::quote;

/// The signs in which a game writes its boards.
#[derive(Clone, Copy)]
pub struct Alphabet {
    /// In upper case; either case is read.
    pub letters: &'static str,
    /// Whether the pieces are numbers, for which the letters are only a short form.
    pub numbered: bool,
    pub hole: bool,
    /// What follows the size in a game ID of Simon Tatham's version of the game, if it has one.
    pub tatham_id: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Number(u32),
    /// An index into the alphabet's letters.
    Letter(u8),
    Hole,
    Unknown(String),
}

impl Value {
    /// The value as a card of the slider, where the hole is 0 and `A` is 10.
    pub fn card(&self) -> Option<u32> {
        match *self {
            Self::Number(number) => Some(number),
            Self::Letter(index) => Some(10 + u32::from(index)),
            Self::Hole => Some(0),
            Self::Unknown(_) => None,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown(word) => f.write_str(&quote(word)),
            other => other.card().unwrap_or_default().fmt(f),
        }
    }
}

/// A finite number, in any of the ways that programs print one.
pub fn number(word: &str) -> Option<f64> {
    // Adding zero turns -0 into 0.
    word.parse::<f64>().ok().filter(|value| value.is_finite()).map(|value| value + 0.0)
}

impl Alphabet {
    pub fn of(form: Form) -> Self {
        let plain = |letters| Self { letters, numbered: false, hole: false, tatham_id: None };
        match form {
            Form::Cards => {
                Self { letters: "ABCDEF", numbered: true, hole: true, tatham_id: Some("") }
            }
            Form::Letters(signs) => match signs.strip_prefix('.') {
                Some(letters) => Self { hole: true, ..plain(letters) },
                None => Self { tatham_id: Some("n2"), ..plain(signs) },
            },
            Form::Word(letters) => plain(letters),
            Form::List | Form::SignedList => plain(""),
        }
    }

    /// Reads a word that stands for one piece.
    pub(super) fn value(self, word: &str) -> Value {
        let is_hole = word.chars().all(|c| "_.xX*-".contains(c))
            || ["none", "null", "nil"].iter().any(|name| word.eq_ignore_ascii_case(name));
        let letter = self.letters.find(&word.to_ascii_uppercase()).filter(|_| word.len() == 1);
        // `1e5` is more likely three cards than a hundred thousand.
        let plain = word.chars().all(|c| c.is_ascii_digit() || c == '.') || word.contains('+');
        match (number(word).filter(|value| plain && value.fract() == 0.0), letter) {
            (Some(0.0), _) if self.hole => Value::Hole,
            (Some(whole @ 0.0..1e9), _) => Value::Number(whole as u32),
            (_, Some(index)) => Value::Letter(index as u8),
            _ if is_hole && self.hole => Value::Hole,
            _ => Value::Unknown(word.to_owned()),
        }
    }

    /// Reads a word as one piece for each character.
    pub(super) fn spell(self, word: &str) -> Vec<Value> {
        let hexadecimal =
            word.strip_prefix("0x").or(word.strip_prefix("0X")).filter(|rest| rest.len() == 16);
        hexadecimal
            .unwrap_or(word)
            .chars()
            .map(|c| self.value(c.encode_utf8(&mut [0; 4])))
            .collect()
    }

    /// Whether `word` is language, rather than pieces with a slip among them.
    pub(super) fn is_prose(self, word: &str) -> bool {
        let letters = word.chars().filter(|c| c.is_alphabetic()).count();
        if letters < 2 || !matches!(self.value(word), Value::Unknown(_)) {
            return false;
        }
        let spelled = self.spell(word);
        let slips = spelled.iter().filter(|value| matches!(value, Value::Unknown(_))).count();
        let looks_like_pieces = spelled.len() >= 9 || !word.contains(char::is_lowercase);
        slips > 0 && !(looks_like_pieces && slips * 4 <= spelled.len())
    }
}
