//! Turns the bytes from a terminal into events. ncurses knows only the sequences that TERM names,
//! and takes all others for Esc; this knows those of the common terminals, and drops the rest.
//!
//! A sequence or a paste that has begun is waited for however long it takes, since its rest would
//! otherwise be played as keys. But Alt-[ and Alt-O send what begins a sequence, so after those
//! two bytes and a silence, what comes next decides.

use std::time::Duration;

use super::sequences::{self, MouseReport};
use crate::ui::input::{Event, Input, Key};

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
const CTRL_C: u8 = 0x03;
/// The sequence that begins a paste, without its Esc.
const PASTE_START: &[u8] = b"[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// An Esc byte that nothing follows for this long is the Esc key, unless `ESCDELAY` says otherwise.
const ESC_DELAY: Duration = Duration::from_millis(40);
/// After such a silence within a paste, Esc and Ctrl-C are taken to be the player's.
const PASTE_STALLS: Duration = Duration::from_secs(2);
const LONGEST_SEQUENCE: usize = 32;
/// No sequence that is known here starts with more digits than these.
const MOST_LEADING_DIGITS: usize = 3;
/// A longer paste is no board, and is cut.
const LONGEST_PASTE: usize = 1 << 14;

pub struct Decoder {
    state: State,
    esc_delay: Duration,
    /// What has been decoded and not yet handed out.
    inputs: Vec<Input>,
}

#[derive(Default)]
enum State {
    #[default]
    Idle,
    /// The first bytes of a character in UTF-8 have come.
    Character(Vec<u8>),
    /// An Esc byte has come, perhaps right after another.
    Escape {
        follows_esc: bool,
    },
    Sequence(Sequence),
    /// A silence came right after the `[` or `O`, and only digits have come since.
    SequenceOrAltKey(Sequence),
    /// The terminal is sending a reply, which a bell or a new sequence ends.
    Reply,
    Paste(Vec<u8>),
    StalledPaste(Vec<u8>),
    /// An Esc has come in a stalled paste. It may be the key, or begin the end of the paste.
    EscInStalledPaste(Vec<u8>),
}

/// An escape sequence that has begun.
struct Sequence {
    /// They start with the `[` or `O`.
    bytes: Vec<u8>,
    /// Whether one more Esc came in front. Some terminals send that for Alt, but only with a key.
    follows_esc: bool,
}

impl Sequence {
    /// What has come after the `[` or `O`.
    fn body(&self) -> &[u8] {
        &self.bytes[1..]
    }

    /// Whether `byte` is likelier to be part of a sequence than a key, if the body is only digits.
    fn goes_on_with(&self, byte: u8) -> bool {
        if !self.body().is_empty() {
            return b";~$^@".contains(&byte);
        }
        let names_a_key = sequences::key(&[self.bytes[0], byte]).is_some();
        names_a_key || byte.is_ascii_uppercase() || b"<[".contains(&byte)
    }
}

impl Decoder {
    pub fn new() -> Self {
        let setting = std::env::var("ESCDELAY").unwrap_or_default();
        let esc_delay = setting.trim().parse().map_or(ESC_DELAY, Duration::from_millis);
        Self { state: State::Idle, esc_delay, inputs: Vec::new() }
    }

    /// Returns the inputs that these bytes complete.
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Input> {
        for &byte in bytes {
            let state = std::mem::take(&mut self.state);
            self.state = self.advance(state, byte);
        }
        std::mem::take(&mut self.inputs)
    }

    /// How long after the last byte [`Self::time_out`] is due, if a silence would mean anything.
    pub fn timeout(&self) -> Option<Duration> {
        match &self.state {
            State::Escape { .. } | State::Reply | State::EscInStalledPaste(_) => {
                Some(self.esc_delay)
            }
            State::Sequence(sequence) if sequence.body().is_empty() => Some(self.esc_delay),
            State::SequenceOrAltKey(sequence) if !sequence.body().is_empty() => {
                Some(self.esc_delay)
            }
            State::Paste(_) => Some(PASTE_STALLS),
            _ => None,
        }
    }

    /// Returns the inputs that a silence completes.
    pub fn time_out(&mut self) -> Vec<Input> {
        self.state = match std::mem::take(&mut self.state) {
            State::Escape { follows_esc } => {
                self.press_esc_if(follows_esc);
                self.press(Key::Esc);
                State::Idle
            }
            State::EscInStalledPaste(_) => {
                self.press(Key::Esc);
                State::Idle
            }
            State::Sequence(sequence) if sequence.body().is_empty() => {
                State::SequenceOrAltKey(sequence)
            }
            State::SequenceOrAltKey(sequence) if !sequence.body().is_empty() => {
                self.press_as_keys(&sequence);
                State::Idle
            }
            State::Reply => State::Idle,
            State::Paste(text) => State::StalledPaste(text),
            unchanged => unchanged,
        };
        std::mem::take(&mut self.inputs)
    }

    /// Returns the state to which `byte` leads from `state`.
    fn advance(&mut self, state: State, byte: u8) -> State {
        match state {
            State::Idle => self.begin(byte),
            State::Character(bytes) => self.continue_character(bytes, byte),
            State::Escape { follows_esc } => self.continue_escape(follows_esc, byte),
            State::Sequence(sequence) => self.continue_sequence(sequence, byte),
            State::SequenceOrAltKey(sequence) => self.tell_from_alt_key(sequence, byte),
            State::Reply => match byte {
                BELL => State::Idle,
                ESC | CTRL_C => self.begin(byte),
                _ => State::Reply,
            },
            State::Paste(text) => self.continue_paste(text, byte),
            State::StalledPaste(text) => match byte {
                CTRL_C => self.begin(byte),
                ESC => State::EscInStalledPaste(text),
                _ => self.continue_paste(text, byte),
            },
            State::EscInStalledPaste(text) => {
                let resumed = self.continue_paste(text, ESC);
                self.advance(resumed, byte)
            }
        }
    }

    /// Takes `byte` as the first of something new.
    fn begin(&mut self, byte: u8) -> State {
        match byte {
            ESC => State::Escape { follows_esc: false },
            0xc2..=0xf4 => State::Character(vec![byte]),
            _ => {
                if let Some(key) = sequences::plain_key(byte) {
                    self.press(key);
                }
                State::Idle
            }
        }
    }

    fn continue_character(&mut self, mut bytes: Vec<u8>, byte: u8) -> State {
        let is_continuation = (0x80..0xc0).contains(&byte);
        if !is_continuation {
            return self.begin(byte);
        }
        bytes.push(byte);
        let length = bytes[0].leading_ones() as usize;
        if bytes.len() < length {
            return State::Character(bytes);
        }
        let text = str::from_utf8(&bytes).unwrap_or_default();
        if let Some(key) = text.chars().next().and_then(Key::printable) {
            self.press(key);
        }
        State::Idle
    }

    fn continue_escape(&mut self, follows_esc: bool, byte: u8) -> State {
        if byte == b'[' || byte == b'O' {
            return State::Sequence(Sequence { bytes: vec![byte], follows_esc });
        }
        self.press_esc_if(follows_esc);
        match byte {
            ESC => State::Escape { follows_esc: true },
            b']' | b'P' | b'_' | b'^' | b'X' => State::Reply,
            // The last Esc and this byte are Alt and a key, which means nothing here.
            _ => State::Idle,
        }
    }

    fn continue_sequence(&mut self, mut sequence: Sequence, byte: u8) -> State {
        if byte == ESC || byte == CTRL_C {
            return self.begin(byte);
        }
        sequence.bytes.truncate(LONGEST_SEQUENCE);
        sequence.bytes.push(byte);
        if !sequences::is_complete(&sequence.bytes) {
            return State::Sequence(sequence);
        }
        let Sequence { bytes, follows_esc } = sequence;
        if bytes == PASTE_START {
            self.press_esc_if(follows_esc);
            return State::Paste(Vec::new());
        }
        if let Some(report) = MouseReport::read(&bytes) {
            self.press_esc_if(follows_esc);
            if let Some(mouse) = report.event() {
                self.inputs.push(Event::Mouse(mouse).into());
            }
        } else if !follows_esc && let Some(key) = sequences::key(&bytes) {
            self.press(key);
        }
        State::Idle
    }

    /// Holds digits back until it is clear whether they are keys or the rest of a sequence.
    fn tell_from_alt_key(&mut self, mut sequence: Sequence, byte: u8) -> State {
        if byte.is_ascii_digit() && sequence.body().len() < MOST_LEADING_DIGITS {
            sequence.bytes.push(byte);
            return State::SequenceOrAltKey(sequence);
        }
        if sequence.goes_on_with(byte) {
            return self.continue_sequence(sequence, byte);
        }
        self.press_as_keys(&sequence);
        self.begin(byte)
    }

    fn continue_paste(&mut self, mut text: Vec<u8>, byte: u8) -> State {
        // Past the limit, only as many bytes are kept as it takes to find the end.
        if text.len() == LONGEST_PASTE + PASTE_END.len() {
            text.remove(LONGEST_PASTE);
        }
        text.push(byte);
        let Some(pasted) = text.strip_suffix(PASTE_END) else {
            return State::Paste(text);
        };
        self.inputs.push(Input::Paste(String::from_utf8_lossy(pasted).into_owned()));
        State::Idle
    }

    /// Hands out what looked like a sequence, and was an Alt key with other keys around it.
    fn press_as_keys(&mut self, sequence: &Sequence) {
        self.press_esc_if(sequence.follows_esc);
        for &digit in sequence.body() {
            self.press(Key::Char(digit.into()));
        }
    }

    fn press_esc_if(&mut self, was_pressed: bool) {
        if was_pressed {
            self.press(Key::Esc);
        }
    }

    fn press(&mut self, key: Key) {
        self.inputs.push(Event::Key(key).into());
    }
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

    /// Decodes bursts of bytes, with a long silence after each.
    fn decode<'a>(bursts: impl IntoIterator<Item = &'a [u8]>) -> Vec<Input> {
        let mut decoder = Decoder::new();
        let mut inputs = Vec::new();
        for burst in bursts {
            inputs.extend(decoder.feed(burst));
            while decoder.timeout().is_some() {
                inputs.extend(decoder.time_out());
            }
        }
        inputs
    }

    fn decode_text(bursts: &[&str]) -> Vec<Input> {
        decode(bursts.iter().map(|burst| burst.as_bytes()))
    }

    #[test]
    fn a_stream_gives_the_same_events_however_long_its_gaps() {
        let mut rng = SeededRng::seeded(1);
        for _ in 0..500 {
            let stream: Vec<u8> = (0..8).flat_map(|_| rng.pick(&PIECES)).copied().collect();
            let whole = decode([&stream[..]]);
            for gap in (1..stream.len()).filter(|&gap| stream[gap - 1] != ESC) {
                assert_eq!(decode([&stream[..gap], &stream[gap..]]), whole, "{stream:?}");
            }
            // Gaps both after the `[` and after a digit would be Alt-[ and that digit.
            for unbroken in [&b"\x1b["[..], b"\x1b0123456789"] {
                let bursts = stream.split_inclusive(|byte| !unbroken.contains(byte));
                assert_eq!(decode(bursts), whole, "{stream:?}");
            }
        }
    }

    #[test]
    fn an_esc_just_before_anything_that_is_no_key_is_the_esc_key() {
        let reports = ["\x1b[<35;4;7M", "\x1b[<1;4;7M", "\x1b[M 78"];
        let others = ["\x1b[200~1 2\x1b[201~", "\x1b]11;rgb:0/0/0\x07"];
        for next in reports.into_iter().chain(others) {
            assert_eq!(decode_text(&[&format!("\x1b{next}")]), decode_text(&["\x1b", next]));
        }
    }

    #[test]
    fn keys_work_after_an_alt_key_that_begins_a_sequence() {
        let typed: [&[&str]; 7] =
            [&["7"], &["7", "9"], &["12345"], &["7p"], &["\r"], &[" ", "?"], &["7\x1b[A", "ж"]];
        for alt_key in ["\x1b[", "\x1bO"] {
            for keys in typed {
                assert_eq!(decode_text(&[&[alt_key], keys].concat()), decode_text(keys));
            }
        }
    }

    #[test]
    fn a_paste_whose_end_is_lost_can_be_left() {
        for (typed, key) in [("\x1b", Key::Esc), ("\x03", Key::Ctrl('c'))] {
            assert_eq!(decode_text(&["\x1b[200~1 2", typed]), [Event::Key(key).into()]);
        }
    }
}
