//! What the text of a field is, whatever its name says.

use std::borrow::Cow;

use itertools::Itertools;

use crate::core::form::Form;
use crate::import::dialect::Dialect;
use crate::import::found::{Arrangement, Found};
use crate::import::link;
use crate::import::text::{self, Glance, is_moves};

/// A shorter text is no board.
const SHORTEST_BOARD: usize = 3;
/// Nor is a longer one, however it is padded.
pub const LONGEST_BOARD: usize = 1 << 14;

/// How much a text is like a board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Unlike,
    /// It can be read as a board, but is more likely something else, as `0.5 0.2` is.
    Remote,
    /// It is a board with a slip in it.
    Faulty,
    /// It is a board, or else other data of the same form, as `40 12 31` may be.
    Possible,
    Certain,
}

impl Likeness {
    pub fn of(dialect: &Dialect, text: &str) -> Self {
        if text.len() < SHORTEST_BOARD || is_too_long(text) || text.starts_with('#') {
            return Self::Unlike;
        }
        match board_in(dialect, text) {
            Some(board) => Self::of_whole(dialect, &board, text),
            None if link::find(text).is_some() || resembles_board(dialect.form, text) => {
                Self::Faulty
            }
            None => Self::Unlike,
        }
    }

    fn of_whole(dialect: &Dialect, board: &Arrangement, text: &str) -> Self {
        let cells = board.cells.pieces.len();
        match dialect.form {
            // Four cells in a row are too likely to be one row of a larger board.
            Form::Cards | Form::Letters(_) => {
                let is_drawn = text.contains(['/', '\n']) || text.matches(']').count() > 1;
                let is_certain = cells > 4 || is_drawn || dialect.shape.is_some();
                if is_certain { Self::Certain } else { Self::Remote }
            }
            Form::Word(_) if cells < 4 => Self::Remote,
            Form::Word(_) => Self::Certain,
            Form::List | Form::SignedList => {
                let has_fractions = board.values.iter().any(|value| value.fract() != 0.0);
                let has_letters = text.contains(char::is_alphabetic);
                if cells < 3 || has_fractions || (has_letters && cells < 4) {
                    Self::Remote
                } else if board.is_plain_list() && !is_list_of_digits(text) {
                    Self::Certain
                } else {
                    Self::Possible
                }
            }
        }
    }

    /// Whether the text is a whole board, and is likely to be meant as one.
    pub fn is_board(self) -> bool {
        self >= Self::Possible
    }

    /// Whether the text is likely to be meant as a board, whole or not.
    pub fn is_meant(self) -> bool {
        self >= Self::Faulty
    }
}

/// Whether a text is too long to be worth reading. A link is as long as its moves make it.
fn is_too_long(text: &str) -> bool {
    text.len() > LONGEST_BOARD && link::find(text).is_none()
}

/// The boards in a field, good or bad.
pub fn boards_in(dialect: &Dialect, text: &str) -> Vec<Found> {
    text::boards_in(&dialect.in_field(), &spaced(dialect.form, text))
}

/// The board that a field is, if it is just one and is whole.
pub fn board_in(dialect: &Dialect, text: &str) -> Option<Arrangement> {
    if is_too_long(text) {
        return None;
    }
    text::only_board(&dialect.in_field(), &spaced(dialect.form, text))
}

/// In a field of its own, the list `312` can only be `3 1 2`.
pub fn spaced(form: Form, text: &str) -> Cow<'_, str> {
    if form.is_list() && is_list_of_digits(text) {
        text.chars().join(" ").into()
    } else {
        text.into()
    }
}

/// Whether a text has each of the digits from 0 or from 1 on, once.
pub fn is_list_of_digits(text: &str) -> bool {
    let counts_from = |first: u8| text.bytes().sorted().eq((first..=b'9').take(text.len()));
    (3..=10).contains(&text.len()) && (counts_from(b'0') || counts_from(b'1'))
}

/// Whether a text is the digits from 1 to 8, as a board is once it has been taken for a number.
pub fn lacks_leading_zero(text: &str) -> bool {
    text.len() == 8 && text.bytes().sorted().eq(b'1'..=b'8')
}

/// Whether a text that is no whole board looks like one with a slip in it.
fn resembles_board(form: Form, text: &str) -> bool {
    let glance = Glance::at(form, text);
    let fewest = match form {
        Form::Cards => 6,
        Form::Letters(_) => 8,
        Form::Word(_) => 4,
        Form::List | Form::SignedList => 2 + glance.names,
    };
    let has_right_letters = match form {
        Form::Letters(alphabet) | Form::Word(alphabet) => is_mostly_of(alphabet, text),
        Form::Cards | Form::List | Form::SignedList => true,
    };
    glance.cells >= fewest && glance.cells > 2 * glance.names && has_right_letters
}

/// Whether a board of its length could have three in four of a text's letters.
fn is_mostly_of(alphabet: &str, text: &str) -> bool {
    let signs = text.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_uppercase());
    let count = signs.clone().count();
    let fitting = if count <= alphabet.len() && alphabet.starts_with('A') {
        // The letters of Rotate go from A on, and each is there once.
        signs.unique().filter(|&c| alphabet[..count].contains(c)).count()
    } else {
        signs.filter(|&c| alphabet.contains(c)).count()
    };
    4 * fitting >= 3 * count
}

/// Whether a field holds a count, a measurement, a date, a truth value or moves, and so is not even
/// a faulty board.
pub fn is_other_data(dialect: &Dialect, text: &str) -> bool {
    const TRUTH_VALUES: [&str; 4] = ["true", "false", "yes", "no"];
    let is_truth = TRUTH_VALUES.iter().any(|word| text.eq_ignore_ascii_case(word));
    // Nine digits are a 3x3 board, however many of them are wrong.
    let is_number = text.parse::<f64>().is_ok_and(f64::is_finite)
        && text.len() != 9
        && Likeness::of(dialect, text) == Likeness::Unlike;
    let is_date = text.starts_with(|c: char| c.is_ascii_digit())
        && text.len() >= 7
        && Glance::at(dialect.form, text).cells == 0;
    is_truth || is_number || is_date || is_moves(dialect.form, text)
}

/// Whether a field, or a run of them, has nothing in it.
pub fn is_empty(text: &str) -> bool {
    text.trim_matches([',', ' ']).is_empty()
}

/// The number in a field, if it could count something.
pub fn whole_number(text: &str) -> Option<u32> {
    let number = text.parse::<f64>().ok()?;
    let whole = number as u32;
    (f64::from(whole) == number).then_some(whole)
}
