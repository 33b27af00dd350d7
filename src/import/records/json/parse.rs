//! Parses one JSON value from the lines ahead, which are only looked at.

use std::io::{self, Read};

use serde::Deserialize;
use serde_json::Deserializer;
use serde_json::value::RawValue;

use crate::import::fault::Fault;
use crate::import::lines::{LONGEST_LINE, Lines};

/// A place in the lines ahead.
#[derive(Clone, Copy)]
pub struct Place {
    pub index: usize,
    pub column: usize,
}

impl Place {
    pub fn start_of_line(index: usize) -> Self {
        Self { index, column: 0 }
    }

    /// The text from here to the end of the line.
    pub fn rest_of_line<'l>(self, lines: &'l mut Lines) -> &'l str {
        lines.text(self.index).and_then(|line| line.get(self.column..)).unwrap_or_default()
    }

    /// Whether the next characters that are not spaces are each one of its `choices`. Only a few
    /// lines are searched.
    pub fn is_before(self, lines: &mut Lines, mut choices: &[&str]) -> bool {
        let mut place = self;
        for _ in 0..=choices.len() {
            for c in place.rest_of_line(lines).chars().filter(|c| !c.is_whitespace()) {
                match choices {
                    [last] => return last.contains(c),
                    [first, rest @ ..] if first.contains(c) => choices = rest,
                    _ => return false,
                }
            }
            place = Self::start_of_line(place.index + 1);
        }
        false
    }
}

/// The outcome of parsing one value, and the place at which that stopped.
pub struct Parsed {
    pub value: Result<Box<RawValue>, Fault>,
    pub end: Place,
}

pub fn parse(lines: &mut Lines, start: Place) -> Parsed {
    // Most values end on their line, and are read faster from there.
    let text = start.rest_of_line(lines);
    let mut values = Deserializer::from_str(text).into_iter();
    if let Some(value) = values.next() {
        // Only a list or an object can go on in the next line.
        if value.is_ok() || !text.trim_start().starts_with(['[', '{']) {
            let end = Place { column: start.column + values.byte_offset(), ..start };
            return Parsed { value: value.map_err(fault_of), end };
        }
    }
    let mut bytes = Bytes { lines, place: start, count: 0 };
    let value = Box::deserialize(&mut Deserializer::from_reader(&mut bytes));
    Parsed { value: value.map_err(fault_of), end: bytes.place }
}

/// What `serde_json` says, without its place, which counts from the start of the value.
pub fn fault_of(error: serde_json::Error) -> Fault {
    let place = format!(" at line {} column {}", error.line(), error.column());
    Fault::Json(error.to_string().trim_end_matches(&place).to_owned())
}

/// The bytes from a place on.
struct Bytes<'s, 'a> {
    lines: &'s mut Lines<'a>,
    place: Place,
    /// How many have been read.
    count: usize,
}

impl Read for Bytes<'_, '_> {
    /// One byte at a time leaves the place just after the value.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.count += 1;
        if self.count > LONGEST_LINE {
            return Err(io::Error::other("the value is larger than 1 MiB"));
        }
        let (Some(line), [slot, ..]) = (self.lines.text(self.place.index), buffer) else {
            return Ok(0);
        };
        if let Some(&byte) = line.as_bytes().get(self.place.column) {
            *slot = byte;
            self.place.column += 1;
        } else {
            *slot = b'\n';
            self.place = Place::start_of_line(self.place.index + 1);
        }
        Ok(1)
    }
}
