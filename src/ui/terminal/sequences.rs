//! What the bytes of the common terminals mean. A sequence is given without its Esc.

use crate::core::grid::Direction;
use crate::ui::input::{Action, Key, Mouse};
use crate::ui::paint::Point;

/// The bits of a mouse report's code that stand for Shift, Alt and Ctrl.
const MODIFIERS: u16 = 4 | 8 | CTRL;
const CTRL: u16 = 16;

/// Whether no more bytes belong to the sequence.
pub fn is_complete(sequence: &[u8]) -> bool {
    match sequence {
        // An old mouse report has three more bytes, and the Linux console's F1 to F5 have one.
        [b'[', b'M', rest @ ..] => rest.len() == 3,
        [b'[', b'['] => false,
        // rxvt ends a shifted key in `$`.
        [b'[', b'0'..=b'9', b'$'] | [b'[', b'0'..=b'9', b'0'..=b'9', b'$'] => true,
        [.., last] => !(0x20..0x40).contains(last),
        [] => false,
    }
}

/// The key that sends this one byte.
pub fn plain_key(byte: u8) -> Option<Key> {
    match byte {
        b'\r' | b'\n' => Some(Key::Enter),
        b'\t' => Some(Key::Tab),
        0x08 | 0x7f => Some(Key::Backspace),
        1..=26 => Some(Key::Ctrl((b'a' + byte - 1).into())),
        b' '..=b'~' => Some(Key::Char(byte.into())),
        _ => None,
    }
}

/// The key that sends this sequence.
pub fn key(sequence: &[u8]) -> Option<Key> {
    match *sequence {
        [_, letter @ b'A'..=b'D'] => arrow(letter).map(Key::Arrow),
        [b'[', b'1', b';', b'2', letter] => arrow(letter).map(Key::ShiftArrow),
        // rxvt has a shorter form for Shift and an arrow.
        [b'[', letter @ b'a'..=b'd'] => arrow(letter.to_ascii_uppercase()).map(Key::ShiftArrow),
        [_, b'E' | b'G'] => Some(Key::Begin),
        [_, b'F'] => Some(Key::End),
        [_, b'H'] => Some(Key::Home),
        [b'O', b'M'] => Some(Key::Enter),
        // In application mode, the keypad sends these letters for `*` to `9`.
        [b'O', letter @ b'j'..=b'y'] => Some(Key::Char((letter - b'j' + b'*').into())),
        [b'O', letter @ b'P'..=b'S'] => Some(Key::Function(letter - b'P' + 1)),
        [b'[', b'[', letter @ b'A'..=b'E'] => Some(Key::Function(letter - b'A' + 1)),
        [b'[', ref digits @ .., b'~'] => numbered_key(digits),
        _ => None,
    }
}

fn arrow(letter: u8) -> Option<Direction> {
    match letter {
        b'A' => Some(Direction::Up),
        b'B' => Some(Direction::Down),
        b'C' => Some(Direction::Right),
        b'D' => Some(Direction::Left),
        _ => None,
    }
}

/// The key whose sequence is `[`, these digits and `~`.
fn numbered_key(digits: &[u8]) -> Option<Key> {
    let number: u8 = str::from_utf8(digits).ok()?.parse().ok()?;
    match number {
        1 | 7 => Some(Key::Home),
        2 => Some(Key::Insert),
        3 => Some(Key::Delete),
        4 | 8 => Some(Key::End),
        5 => Some(Key::PageUp),
        6 => Some(Key::PageDown),
        11..=15 => Some(Key::Function(number - 10)),
        17..=21 => Some(Key::Function(number - 11)),
        23..=24 => Some(Key::Function(number - 12)),
        _ => None,
    }
}

/// A mouse report, in the terminal's own numbers.
pub struct MouseReport {
    /// The button, and the modifiers.
    code: u16,
    /// Columns and rows count from 1.
    column: u16,
    row: u16,
    is_release: bool,
}

impl MouseReport {
    /// Reads the old format of three bytes, and the one in decimal.
    pub fn read(sequence: &[u8]) -> Option<Self> {
        match *sequence {
            [b'[', b'M', code, column, row] => {
                let number = |byte: u8| u16::from(byte.saturating_sub(b' '));
                let code = number(code);
                let is_release = (code & !MODIFIERS) == 3;
                Some(Self { code, column: number(column), row: number(row), is_release })
            }
            [b'[', b'<', ref numbers @ .., last @ (b'M' | b'm')] => {
                let (code, place) = str::from_utf8(numbers).ok()?.split_once(';')?;
                let (column, row) = place.split_once(';')?;
                Some(Self {
                    code: code.parse().ok()?,
                    column: column.parse().ok()?,
                    row: row.parse().ok()?,
                    is_release: last == b'm',
                })
            }
            _ => None,
        }
    }

    /// What the player did, unless no screen has a use for it.
    pub fn event(&self) -> Option<Mouse> {
        let action = match (self.code & !MODIFIERS, self.is_release) {
            (0 | 3, true) => Action::Release,
            (0, false) => Action::Press,
            (2, false) => Action::RightPress,
            (32, false) => Action::Drag,
            // With Ctrl held, the pointer can be brought into place without sliding anything.
            (35, _) if (self.code & CTRL) == 0 => Action::Hover,
            (64, false) => Action::WheelUp,
            (65, false) => Action::WheelDown,
            _ => return None,
        };
        let at = Point { x: i32::from(self.column) - 1, y: i32::from(self.row) - 1 };
        Some(Mouse { action, at })
    }
}
