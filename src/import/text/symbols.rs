//! What the word in one cell stands for.

use std::cmp::Ordering;
use std::fmt;

use crate::core::form::Form;

/// A larger number is no card, index, count or length.
const LARGEST_WHOLE: f64 = 1e9;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    Unwritten,
    Plus,
    Minus,
}

impl Sign {
    /// The sign of a word, and the word without it.
    fn split(word: &str) -> (Self, &str) {
        match word.as_bytes().first() {
            Some(b'+') => (Self::Plus, &word[1..]),
            Some(b'-') => (Self::Minus, &word[1..]),
            _ => (Self::Unwritten, word),
        }
    }
}

/// A finite number, in any of the ways that programs print one.
#[derive(Clone, Copy, PartialEq)]
pub struct Number {
    pub sign: Sign,
    pub magnitude: f64,
    /// How far an integer is above its `magnitude`, if it is too long for a float to hold.
    excess: i32,
    /// Whether it is written as `1e5`, which among cards is more likely three of them.
    has_bare_exponent: bool,
}

impl Number {
    pub fn parse(word: &str) -> Option<Self> {
        let (sign, digits) = Sign::split(word);
        if let Ok(small) = digits.parse::<u32>()
            && !digits.starts_with('+')
        {
            return Some(Self {
                sign,
                magnitude: small.into(),
                excess: 0,
                has_bare_exponent: false,
            });
        }
        if !digits.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
            return None;
        }
        let magnitude: f64 = digits.parse().ok()?;
        let exact = digits.parse().unwrap_or(magnitude as i128);
        let excess = (exact - magnitude as i128).clamp(i32::MIN.into(), i32::MAX.into()) as i32;
        let has_bare_exponent = digits.contains(['e', 'E']) && !digits.contains('+');
        magnitude.is_finite().then_some(Self { sign, magnitude, excess, has_bare_exponent })
    }

    /// Its value, if it could count something.
    pub fn whole(self) -> Option<usize> {
        let is_whole = self.magnitude < LARGEST_WHOLE
            && self.magnitude == f64::from(self.magnitude as u32)
            && !self.has_bare_exponent
            && (self.sign != Sign::Minus || self.magnitude == 0.0);
        is_whole.then_some(self.magnitude as usize)
    }

    pub fn value(self) -> f64 {
        // Subtracting from zero keeps -0 from being a number of its own.
        if self.sign == Sign::Minus { 0.0 - self.magnitude } else { self.magnitude }
    }

    pub fn unsigned(self) -> Self {
        Self { sign: Sign::Unwritten, ..self }
    }

    pub fn compare(self, other: Self) -> Ordering {
        let excess = |number: Self| {
            i64::from(number.excess) * if number.sign == Sign::Minus { -1 } else { 1 }
        };
        self.value().total_cmp(&other.value()).then(excess(self).cmp(&excess(other)))
    }
}

impl From<u8> for Number {
    fn from(value: u8) -> Self {
        Self { sign: Sign::Unwritten, magnitude: value.into(), excess: 0, has_bare_exponent: false }
    }
}

/// The content of a cell.
#[derive(Clone, PartialEq)]
pub enum Symbol {
    Number(Number),
    Letter(Sign, char),
    /// A sign that is only ever the hole, such as `_` or `None`.
    Blank(Box<str>),
    /// Anything else, which is no piece of any game.
    Word(Box<str>),
}

impl Symbol {
    pub fn parse(word: &str) -> Self {
        if let Some(number) = Number::parse(word) {
            return Self::Number(number);
        }
        let (sign, rest) = Sign::split(word);
        if let &[letter] = rest.as_bytes()
            && letter.is_ascii_alphabetic()
        {
            return Self::Letter(sign, letter.into());
        }
        let is_blank = word.chars().all(|c| "_.xX*-".contains(c))
            || ["none", "null", "nil"].iter().any(|name| word.eq_ignore_ascii_case(name));
        if is_blank { Self::Blank(word.into()) } else { Self::Word(word.into()) }
    }

    pub fn whole(&self) -> Option<usize> {
        match self {
            Self::Number(number) => number.whole(),
            _ => None,
        }
    }

    /// The letter in upper case, if it is one without a sign.
    pub fn letter(&self) -> Option<char> {
        match self {
            Self::Letter(Sign::Unwritten, letter) => Some(letter.to_ascii_uppercase()),
            _ => None,
        }
    }

    pub fn sign(&self) -> Sign {
        match self {
            Self::Number(Number { sign, .. }) | Self::Letter(sign, _) => *sign,
            Self::Blank(_) | Self::Word(_) => Sign::Unwritten,
        }
    }

    pub fn is_number(&self) -> bool {
        matches!(self, Self::Number(_))
    }

    /// Whether it is the hole, in a game that has one.
    pub fn is_hole(&self) -> bool {
        match self {
            Self::Number(number) => number.magnitude == 0.0 || number.value() == -1.0,
            Self::Letter(..) => self.letter() == Some('X'),
            Self::Blank(_) => true,
            Self::Word(_) => false,
        }
    }

    /// The piece that it is by itself, with 0 for the hole. In a list, any number is piece 0.
    pub fn piece(&self, form: Form) -> Option<usize> {
        let index_in = |alphabet: &str| alphabet.find(self.letter()?);
        match form {
            _ if self.is_hole() && form.has_hole() => Some(0),
            Form::Cards => self.whole().or_else(|| Some(10 + index_in("ABCDEF")?)),
            // Letters without a hole may be written as their numbers.
            Form::Letters(alphabet) if !form.has_hole() && self.is_number() => {
                self.whole()?.checked_sub(1).filter(|&index| index < alphabet.len())
            }
            Form::Letters(alphabet) | Form::Word(alphabet) => index_in(alphabet),
            Form::List | Form::SignedList => self.is_number().then_some(0),
        }
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.sign() == Sign::Minus {
            f.write_str("-")?;
        }
        match self {
            Self::Number(number) => write!(f, "{}", number.magnitude),
            Self::Letter(_, letter) => write!(f, "{letter}"),
            Self::Blank(word) | Self::Word(word) => f.write_str(word),
        }
    }
}
