//! Turns the bytes from a terminal into events. ncurses knows only the sequences that TERM names,
//! and takes all others for Esc; this knows those of the common terminals, and drops the rest.
//!
//! A sequence or a paste that has begun is waited for however long it takes, since its rest would
//! otherwise be played as keys.

use std::time::Duration;

use crate::core::grid::Direction;
use crate::ui::input::{Action, Event, Input, Key, Mouse};
use crate::ui::paint::Point;

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
const CTRL_C: u8 = 0x03;
const PASTE_END: &[u8] = b"\x1b[201~";
/// An Esc byte that nothing follows for this long is the Esc key, unless `ESCDELAY` says otherwise.
const ESC_DELAY: Duration = Duration::from_millis(40);
/// After such a silence within a paste, Esc and Ctrl-C are taken to be the player's.
const PASTE_STALLS: Duration = Duration::from_secs(2);
const LONGEST_SEQUENCE: usize = 32;
/// A longer paste is no board, and is cut.
const LONGEST_PASTE: usize = 1 << 14;

pub struct Decoder {
    state: State,
    esc_delay: Duration,
}

#[derive(Default)]
enum State {
    #[default]
    Idle,
    /// The first bytes of a character in UTF-8.
    Character(Vec<u8>),
    /// So many Esc bytes in a row.
    Escapes(usize),
    /// After Esc and `[` or `O`. Some terminals put one more Esc in front for Alt.
    Sequence {
        bytes: Vec<u8>,
        with_alt: bool,
    },
    /// A reply from the terminal, which a bell or a new sequence ends.
    Reply,
    Paste(Vec<u8>),
    StalledPaste(Vec<u8>),
    /// An Esc has come since, which may be the key or begin the end of the paste.
    EscInStalledPaste(Vec<u8>),
}

impl Decoder {
    pub fn new() -> Self {
        let wished = std::env::var("ESCDELAY").ok().and_then(|it| it.trim().parse().ok());
        Self { state: State::Idle, esc_delay: wished.map_or(ESC_DELAY, Duration::from_millis) }
    }

    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Input> {
        let mut events = Vec::new();
        for &byte in bytes {
            self.state = std::mem::take(&mut self.state).after(byte, &mut events);
        }
        events
    }

    /// How long after the last byte [`Self::time_out`] is due, if a silence would mean anything.
    pub fn patience(&self) -> Option<Duration> {
        match self.state {
            State::Escapes(_) | State::Reply | State::EscInStalledPaste(_) => Some(self.esc_delay),
            State::Paste(_) => Some(PASTE_STALLS),
            State::Idle | State::Character(_) | State::Sequence { .. } | State::StalledPaste(_) => {
                None
            }
        }
    }

    pub fn time_out(&mut self) -> Vec<Input> {
        let (state, escapes) = match std::mem::take(&mut self.state) {
            State::Escapes(count) => (State::Idle, count),
            State::EscInStalledPaste(_) => (State::Idle, 1),
            State::Reply => (State::Idle, 0),
            State::Paste(bytes) => (State::StalledPaste(bytes), 0),
            patient => (patient, 0),
        };
        self.state = state;
        vec![Event::Key(Key::Esc).into(); escapes]
    }
}

impl State {
    fn after(self, byte: u8, events: &mut Vec<Input>) -> Self {
        match (self, byte) {
            (Self::StalledPaste(_) | Self::Sequence { .. } | Self::Reply, CTRL_C) => {
                Self::Idle.after(byte, events)
            }
            (Self::StalledPaste(bytes), ESC) => Self::EscInStalledPaste(bytes),
            (Self::EscInStalledPaste(bytes), _) => {
                Self::Paste(bytes).after(ESC, events).after(byte, events)
            }
            (Self::Paste(mut bytes) | Self::StalledPaste(mut bytes), _) => {
                if bytes.len() == LONGEST_PASTE + PASTE_END.len() {
                    bytes.remove(LONGEST_PASTE);
                }
                bytes.push(byte);
                let Some(text) = bytes.strip_suffix(PASTE_END) else { return Self::Paste(bytes) };
                events.push(Input::Paste(String::from_utf8_lossy(text).into_owned()));
                Self::Idle
            }
            (Self::Reply, BELL) => Self::Idle,
            (Self::Escapes(count), ESC) => {
                events.extend((count > 1).then_some(Event::Key(Key::Esc).into()));
                Self::Escapes(2)
            }
            (_, ESC) => Self::Escapes(1),
            (Self::Escapes(count), b'[' | b'O') => {
                Self::Sequence { bytes: vec![byte], with_alt: count > 1 }
            }
            (Self::Escapes(_), b']' | b'P' | b'_' | b'^' | b'X') | (Self::Reply, _) => Self::Reply,
            (Self::Escapes(count), _) => {
                // The last Esc and this byte are Alt and a key, which means nothing here.
                events.extend((count > 1).then_some(Event::Key(Key::Esc).into()));
                Self::Idle
            }
            (Self::Sequence { mut bytes, with_alt }, _) => {
                bytes.truncate(LONGEST_SEQUENCE);
                bytes.push(byte);
                match &bytes[..] {
                    b"[200~" => Self::Paste(Vec::new()),
                    unfinished if !is_complete(unfinished) => Self::Sequence { bytes, with_alt },
                    whole => {
                        let event = key(whole).filter(|_| !with_alt).map(Event::Key);
                        events.extend(
                            event.or_else(|| mouse(whole).map(Event::Mouse)).map(Input::from),
                        );
                        Self::Idle
                    }
                }
            }
            (Self::Character(mut bytes), 0x80..0xc0) => {
                bytes.push(byte);
                if bytes.len() < bytes[0].leading_ones() as usize {
                    return Self::Character(bytes);
                }
                let characters = str::from_utf8(&bytes).unwrap_or_default().chars();
                events
                    .extend(characters.filter_map(Key::printable).map(Event::Key).map(Input::from));
                Self::Idle
            }
            (Self::Idle | Self::Character(_), 0xc2..=0xf4) => Self::Character(vec![byte]),
            (Self::Idle | Self::Character(_), _) => {
                events.extend(plain_key(byte).map(|key| Event::Key(key).into()));
                Self::Idle
            }
        }
    }
}

fn is_complete(sequence: &[u8]) -> bool {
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

fn plain_key(byte: u8) -> Option<Key> {
    match byte {
        b'\r' | b'\n' => Some(Key::Enter),
        b'\t' => Some(Key::Tab),
        0x08 | 0x7f => Some(Key::Backspace),
        1..=26 => Some(Key::Ctrl((b'a' + byte - 1).into())),
        b' '..=b'~' => Some(Key::Char(byte.into())),
        _ => None,
    }
}

fn key(sequence: &[u8]) -> Option<Key> {
    Some(match *sequence {
        [_, b'A'] => Key::Arrow(Direction::Up),
        [_, b'B'] => Key::Arrow(Direction::Down),
        [_, b'C'] => Key::Arrow(Direction::Right),
        [_, b'D'] => Key::Arrow(Direction::Left),
        // The second form is rxvt's.
        [b'[', b'1', b';', b'2', last @ b'A'..=b'D'] | [b'[', last @ b'a'..=b'd'] => {
            let Key::Arrow(way) = key(&[b'[', last.to_ascii_uppercase()])? else { return None };
            Key::ShiftArrow(way)
        }
        [_, b'E' | b'G'] => Key::Begin,
        [_, b'F'] => Key::End,
        [_, b'H'] => Key::Home,
        [b'O', b'M'] => Key::Enter,
        // The keypad in application mode, from `*` to `9`.
        [b'O', last @ b'j'..=b'y'] => Key::Char((last - b'j' + b'*').into()),
        [b'O', last @ b'P'..=b'S'] => Key::Function(last - b'P' + 1),
        [b'[', b'[', last @ b'A'..=b'E'] => Key::Function(last - b'A' + 1),
        [b'[', ref digits @ .., b'~'] => match str::from_utf8(digits).ok()?.parse().ok()? {
            1 | 7 => Key::Home,
            2 => Key::Insert,
            3 => Key::Delete,
            4 | 8 => Key::End,
            5 => Key::PageUp,
            6 => Key::PageDown,
            code @ 11..=15 => Key::Function(code - 10),
            code @ 17..=21 => Key::Function(code - 11),
            code @ 23..=24 => Key::Function(code - 12),
            _ => return None,
        },
        _ => return None,
    })
}

fn mouse(sequence: &[u8]) -> Option<Mouse> {
    const MODIFIERS: u16 = 4 | 8 | 16;
    let ([code, column, row], released) = match *sequence {
        [b'[', b'M', code, column, row] => {
            let numbers = [code, column, row].map(|byte| u16::from(byte.saturating_sub(32)));
            (numbers, numbers[0] & !MODIFIERS == 3)
        }
        [b'[', b'<', ref numbers @ .., last @ (b'M' | b'm')] => {
            let numbers: Option<Vec<u16>> =
                str::from_utf8(numbers).ok()?.split(';').map(|it| it.parse().ok()).collect();
            (numbers?.try_into().ok()?, last == b'm')
        }
        _ => return None,
    };
    let action = match (code & !MODIFIERS, released) {
        (0 | 3, true) => Action::Release,
        (0, false) => Action::Press,
        (2, false) => Action::RightPress,
        (32, false) => Action::Drag,
        (35, _) => Action::Hover,
        (64, false) => Action::WheelUp,
        (65, false) => Action::WheelDown,
        _ => return None,
    };
    Some(Mouse { action, at: Point { x: i32::from(column) - 1, y: i32::from(row) - 1 } })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::rng::SeededRng;

    #[rustfmt::skip]
    const PIECES: [&[u8]; 18] = [
        b"7", b"q", b"\r", "ж".as_bytes(), "€".as_bytes(), b"\x1b[A", b"\x1bOB", b"\x1bOw",
        b"\x1b[24~", b"\x1b[[A", b"\x1b[1;2C", b"\x1b[1;5C", b"\x1b[<35;42;17M", b"\x1b[<0;7;9m",
        b"\x1b[M 78", b"\x1b[200~7 q\r9\x1b[201~", b"\x1b[200~\x1b[Aq\x1b[201~", b"\x1bq",
    ];

    #[test]
    fn a_stream_gives_the_same_events_however_long_its_gaps() {
        let mut rng = SeededRng::seeded(1);
        for _ in 0..500 {
            let stream: Vec<u8> = (0..8).flat_map(|_| rng.pick(&PIECES)).copied().collect();
            let whole = Decoder::new().feed(&stream);
            let with_gaps = |has_gap: &dyn Fn(usize) -> bool| {
                let (mut decoder, mut events) = (Decoder::new(), Vec::new());
                for (index, &byte) in stream.iter().enumerate() {
                    events.extend(decoder.feed(&[byte]));
                    while byte != ESC && has_gap(index) && decoder.patience().is_some() {
                        events.extend(decoder.time_out());
                    }
                }
                events
            };
            assert_eq!(with_gaps(&|_| true), whole, "{stream:?}");
            (0..stream.len()).for_each(|gap| assert_eq!(with_gaps(&|it| it == gap), whole));
        }
    }

    #[test]
    fn a_paste_whose_end_is_lost_can_be_left() {
        for (byte, key) in [(ESC, Key::Esc), (CTRL_C, Key::Ctrl('c'))] {
            let mut decoder = Decoder::new();
            let events = [
                decoder.feed(b"\x1b[200~1 2"),
                decoder.time_out(),
                decoder.feed(&[byte]),
                decoder.time_out(),
            ];
            assert_eq!(events.concat(), [Event::Key(key).into()]);
        }
    }
}
