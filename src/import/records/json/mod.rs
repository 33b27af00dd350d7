//! JSON. Its values are read one at a time: alone, one to a line, or as the items of one long list.
//! Each is [`parse`](mod@parse)d into a [`value`], in which a [`walk`] finds the records, led by an
//! [`appraisal`] of each object.

mod appraisal;
mod frames;
mod parse;
mod python;
mod value;
mod walk;

use std::collections::VecDeque;

use super::record::{BadRecord, Record, Records};
use crate::import::dialect::Dialect;
use crate::import::fault::Fault;
use crate::import::found::Format;
use crate::import::lines::{Lines, is_decoration, starts_comment};
use crate::import::text::{are_only_remarks, is_phrase, is_remark};
use parse::{Parsed, Place, fault_of, parse};
use value::Value;
use walk::Walk;

/// What may stand between two values: the commas and the end of a list that is read item by item.
const BETWEEN_VALUES: [char; 5] = [' ', '\t', ',', ']', '\u{1a}'];
/// A fault may show only two lines after the value that has it, so those are read again.
const LINES_READ_AGAIN: usize = 2;

/// Whether JSON starts at the line `index`: an object, a list of objects, or a list of boards. The
/// last counts only if the line `is_first` that could be a board, and so is not inside a list.
pub fn opens_json(dialect: &Dialect, lines: &mut Lines, index: usize, is_first: bool) -> bool {
    let start = Place::start_of_line(index);
    if !start.rest_of_line(lines).trim_start().starts_with(['[', '{']) {
        return false;
    }
    if start.is_before(lines, &["{", "\""]) || start.is_before(lines, &["[", "{", "\""]) {
        return true;
    }
    if python::has_whole_dictionary(start.rest_of_line(lines)) {
        return true;
    }
    // A list that is one board, or that is not JSON, is for the grammar of cells.
    if !is_first || !start.is_before(lines, &["["]) {
        return false;
    }
    let Parsed { value: Ok(raw), end } = parse(lines, start) else {
        return false;
    };
    end.rest_of_line(lines).trim().is_empty()
        && Value::parse(&raw).is_ok_and(|value| value.is_collection(dialect))
}

pub struct JsonRecords<'a> {
    dialect: Dialect,
    lines: Lines<'a>,
    /// How much of the next line has been read.
    column: usize,
    walk: Walk,
    ready: VecDeque<Result<Record, BadRecord>>,
    /// Whether a value has been read, or a list of them has begun.
    has_begun: bool,
    /// Whether the last line was blank or a title, so that the next may be a title.
    follows_blank: bool,
}

impl<'a> JsonRecords<'a> {
    pub fn new(dialect: Dialect, wanted: Option<String>, lines: Lines<'a>) -> Self {
        let walk = Walk::new(dialect, wanted);
        Self {
            dialect,
            lines,
            column: 0,
            walk,
            ready: VecDeque::new(),
            has_begun: false,
            follows_blank: false,
        }
    }

    /// Reads the next value, or passes over what stands between two. Returns `None` at the end.
    fn advance(&mut self) -> Option<()> {
        let next = self.lines.peek(0)?;
        let line = next.number;
        let text = match &next.text {
            Ok(text) => text,
            Err(fault) => {
                self.ready.push_back(Err(BadRecord { line, fault: fault.clone() }));
                self.move_to(Place::start_of_line(1));
                return Some(());
            }
        };
        let rest = text[self.column..].trim_start_matches(BETWEEN_VALUES);
        let start = Place { index: 0, column: text.len() - rest.len() };
        let is_whole_line = self.column == 0;
        let form = self.dialect.form;
        let is_words = is_whole_line && !rest.starts_with(['{', '"']) && is_remark(form, rest);
        let is_title = is_words && self.follows_blank;
        let may_be_footer = is_words && is_phrase(rest);
        let is_nothing =
            rest.is_empty() || starts_comment(rest) || (is_whole_line && is_decoration(rest));
        let json = if is_whole_line { python::as_json(text) } else { None };
        self.follows_blank = is_title || text.trim().is_empty();
        if is_nothing || is_title || (may_be_footer && are_only_remarks(form, &mut self.lines, 1)) {
            self.move_to(Place::start_of_line(1));
        } else if let Some(json) = json {
            self.lines.replace_next(json);
        } else if start.is_before(&mut self.lines, &["[", "{"]) {
            self.has_begun = true;
            self.move_to(Place { column: start.column + 1, ..start });
        } else {
            self.read_value(line, start);
            self.has_begun = true;
        }
        Some(())
    }

    fn read_value(&mut self, line: usize, start: Place) {
        let Parsed { value: raw, end } = parse(&mut self.lines, start);
        let value = match &raw {
            Ok(raw) => Value::parse(raw).map_err(fault_of),
            Err(fault) => Err(fault.clone()),
        };
        let fault = match value {
            // A line that starts with a number or a word is something other than JSON.
            Ok(value) if value.is_literal() && start.column == 0 => Fault::NoRecord,
            Ok(value) if self.is_followed_properly(end) => {
                let is_in_list = self.has_begun || self.has_sibling(&value, end);
                self.ready.extend(self.walk.document(&value, line, is_in_list));
                self.move_to(end);
                return;
            }
            Ok(_) => Fault::NoRecord,
            Err(fault) => fault,
        };
        self.ready.push_back(Err(BadRecord { line, fault }));
        self.skip_faulty_value(end);
    }

    /// Whether only another value, or what stands between two, follows on the line.
    fn is_followed_properly(&mut self, end: Place) -> bool {
        let rest = end.rest_of_line(&mut self.lines).trim_start();
        rest.is_empty() || rest.starts_with([',', ']', '{', '#', '/', '\u{1a}'])
    }

    /// Whether another object follows the first. That matters only if it has several members.
    fn has_sibling(&mut self, value: &Value, end: Place) -> bool {
        value.members().is_some_and(|members| members.len() > 1)
            && self.lines.is_ready(end.index + 1)
            && end.is_before(&mut self.lines, &["{"])
    }

    /// Goes on after a faulty value whose parsing stopped at `end`. The lines that are indented
    /// further than its first, that close something or that are a member belong to it.
    fn skip_faulty_value(&mut self, end: Place) {
        let indent = |line: &str| line.len() - line.trim_start().len();
        let own_indent = self.lines.text(0).map_or(0, indent);
        let belongs = |line: &str| {
            let text = line.trim_start();
            indent(line) > own_indent || text.is_empty() || text.starts_with(['}', ']', '"'])
        };
        self.move_to(Place::start_of_line(end.index.saturating_sub(LINES_READ_AGAIN).max(1)));
        while self.lines.text(0).is_some_and(belongs) {
            self.lines.discard(1);
        }
    }

    fn move_to(&mut self, place: Place) {
        self.lines.discard(place.index);
        self.column = place.column;
    }
}

impl Iterator for JsonRecords<'_> {
    type Item = Result<Record, BadRecord>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() {
            self.advance()?;
        }
        self.ready.pop_front()
    }
}

impl Records for JsonRecords<'_> {
    fn format(&self) -> Format {
        Format::Json
    }

    /// The next line is that of the last value, of which nothing may be left.
    fn is_ready(&self) -> bool {
        !self.ready.is_empty() || self.lines.is_ready(1)
    }
}
