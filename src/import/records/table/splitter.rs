//! Splits rows into fields as RFC 4180 has it, and keeps one open quote from swallowing the rows
//! after it.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::ruler::Ruler;
use crate::import::fault::Fault;
use crate::import::lines::{LONGEST_LINE, Lines};

/// A row whose quotes have not closed within so many lines is taken to lack one.
const TALLEST_ROW: usize = 256;
const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];

pub struct Row {
    /// They lack the spaces around them. There is at least one.
    pub fields: Vec<String>,
    /// How many lines it has.
    pub height: usize,
}

pub struct Splitter {
    delimiter: u8,
    reader: Box<Reader>,
    /// It cuts the rows that are lined up under the header.
    pub ruler: Option<Ruler>,
}

impl Splitter {
    pub fn new(delimiter: u8) -> Self {
        Self {
            delimiter,
            reader: Box::new(ReaderBuilder::new().delimiter(delimiter).build()),
            ruler: None,
        }
    }

    pub fn delimiter(&self) -> char {
        self.delimiter.into()
    }

    /// The row that starts at the line `index`. It is only looked at.
    pub fn row(&mut self, lines: &mut Lines, index: usize) -> Result<Row, Fault> {
        if let Some(ruler) = &self.ruler
            && let Some(fields) = lines.text(index).and_then(|line| ruler.fields(line))
        {
            return Ok(Row { fields, height: 1 });
        }
        self.reader.reset();
        let mut fields = Vec::new();
        let mut open_field = Vec::new();
        let mut text = String::new();
        for height in 1..=TALLEST_ROW {
            let line = match lines.peek(index + height - 1).map(|line| &line.text) {
                Some(Ok(line)) if text.len() <= LONGEST_LINE => line,
                Some(Err(fault)) if height == 1 => return Err(fault.clone()),
                _ => break,
            };
            let start = text.len();
            text.push_str(line);
            text.push('\n');
            if !self.feed(&text.as_bytes()[start..], &mut open_field, &mut fields) {
                continue;
            }
            // The quote that seemed to close a field of several lines may have opened another.
            if fields.iter().any(|field| field.contains('\n') && !is_quoted_in(&text, field)) {
                break;
            }
            return Ok(Row { fields: self.with_lists_joined(&fields, &text), height });
        }
        Err(Fault::OpenQuote)
    }

    /// Reads one line, and returns whether the row ends with it.
    fn feed(
        &mut self,
        mut line: &[u8],
        open_field: &mut Vec<u8>,
        fields: &mut Vec<String>,
    ) -> bool {
        let mut output = [0; 256];
        while !line.is_empty() {
            // A space before a quote would keep it from grouping.
            while open_field.is_empty()
                && let [b' ', rest @ ..] = line
            {
                line = rest;
            }
            let (result, read, written) = self.reader.read_field(line, &mut output);
            open_field.extend_from_slice(&output[..written]);
            line = &line[read..];
            if let ReadFieldResult::Field { record_end } = result {
                fields.push(String::from_utf8_lossy(open_field).into_owned());
                open_field.clear();
                if record_end {
                    return true;
                }
            }
        }
        false
    }

    /// Trims the fields, and joins those of a list such as `[3, 1, 2]` that was not put in quotes.
    fn with_lists_joined(&self, fields: &[String], text: &str) -> Vec<String> {
        let may_have_bare_lists = matches!(self.delimiter, b',' | b' ') && open_brackets(text) == 0;
        let mut joined: Vec<String> = Vec::with_capacity(fields.len());
        let mut depth = 0;
        for field in fields.iter().map(|field| field.trim()) {
            if depth > 0
                && let Some(list) = joined.last_mut()
            {
                list.push(self.delimiter());
                list.push_str(field);
                depth += open_brackets(field);
                continue;
            }
            let opens_list = field.starts_with(OPENERS) && open_brackets(field) > 0;
            if may_have_bare_lists && opens_list && !text.contains(&format!("\"{field}")) {
                depth = open_brackets(field);
            }
            joined.push(field.to_owned());
        }
        joined
    }
}

/// Whether `text` has `field` in quotes, perhaps with spaces after them.
fn is_quoted_in(text: &str, field: &str) -> bool {
    let has = |field: &str| text.contains(&format!("\"{}\"", field.replace('"', "\"\"")));
    has(field) || has(field.trim_end_matches(' '))
}

/// How many more brackets a text opens than it closes.
pub fn open_brackets(text: &str) -> isize {
    text.matches(OPENERS).count() as isize - text.matches(CLOSERS).count() as isize
}
