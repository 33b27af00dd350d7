//! Turns bytes into numbered lines of text, in constant memory.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::fault::Fault;

pub const LONGEST_LINE: usize = 1 << 20;
/// A line that has not ended after so many bytes is taken never to end.
const ENDLESS_LINE: usize = 64 * LONGEST_LINE;

pub type Source<'a> = Box<dyn Read + Send + 'a>;

pub struct Line {
    pub number: usize,
    /// The text without its line end.
    pub text: Result<String, Fault>,
}

/// The lines of an input. An index counts them from the next one on.
pub struct Lines<'a> {
    ahead: VecDeque<Line>,
    /// The rest of the input, until it has ended.
    decoder: Option<Decoder<'a>>,
}

impl<'a> Lines<'a> {
    /// A source that `is_live` is a pipe or a terminal.
    pub fn new(source: Source<'a>, is_live: bool) -> Self {
        let text = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding_rs::UTF_8))
            .bom_override(true)
            // A chain never asks its first part again, so one Ctrl-D ends the input of a terminal.
            .build(source.chain(io::empty()));
        let text = BufReader::new(Box::new(text) as Source);
        let decoder = Decoder { text, is_live, lines_read: 0, follows_return: false };
        Self { ahead: VecDeque::new(), decoder: Some(decoder) }
    }

    /// The lines of a field.
    pub fn of_text(text: &str) -> Self {
        let line = |(number, text): (usize, &str)| Line { number, text: Ok(text.to_owned()) };
        Self { ahead: (1..).zip(text.lines()).map(line).collect(), decoder: None }
    }

    pub fn peek(&mut self, index: usize) -> Option<&Line> {
        while self.ahead.len() <= index {
            let line = self.decode()?;
            self.ahead.push_back(line);
        }
        self.ahead.get(index)
    }

    /// The text of a line, if there is such a line and it can be read.
    pub fn text(&mut self, index: usize) -> Option<&str> {
        self.peek(index)?.text.as_deref().ok()
    }

    /// Whether a look at this line is sure not to wait for a writer, who may be waiting for us.
    pub fn is_ready(&self, index: usize) -> bool {
        index < self.ahead.len() || self.decoder.as_ref().is_none_or(Decoder::is_ready)
    }

    /// Takes out the next `count` lines, which have been looked at, as an input of their own.
    pub fn split_off_front(&mut self, count: usize) -> Self {
        Self { ahead: self.ahead.drain(..count).collect(), decoder: None }
    }

    /// Drops the next `count` lines, which have been looked at.
    pub fn discard(&mut self, count: usize) {
        self.ahead.drain(..count);
    }

    /// Puts `text` in the place of the next line, which has been looked at.
    pub fn replace_next(&mut self, text: String) {
        self.ahead[0].text = Ok(text);
    }

    pub fn pop(&mut self) -> Option<Line> {
        self.ahead.pop_front().or_else(|| self.decode())
    }

    fn decode(&mut self) -> Option<Line> {
        let decoder = self.decoder.as_mut()?;
        decoder.lines_read += 1;
        let number = decoder.lines_read;
        let text = decoder.next_line();
        if matches!(text, Ok(None) | Err(Fault::Io(_) | Fault::EndlessLine)) {
            self.decoder = None;
        }
        Some(Line { number, text: text.transpose()? })
    }
}

struct Decoder<'a> {
    text: BufReader<Source<'a>>,
    is_live: bool,
    lines_read: usize,
    /// Whether the last line ended with a carriage return, to which a line feed may belong.
    follows_return: bool,
}

impl Decoder<'_> {
    fn is_ready(&self) -> bool {
        !self.is_live || !self.text.buffer().iter().all(u8::is_ascii_whitespace)
    }

    fn next_line(&mut self) -> Result<Option<String>, Fault> {
        let mut line = Vec::new();
        let mut length = 0;
        loop {
            let bytes = self.text.fill_buf().map_err(|error| Fault::Io(error.to_string()))?;
            if bytes.is_empty() {
                return if line.is_empty() { Ok(None) } else { into_text(line).map(Some) };
            }
            let end = memchr::memchr2(b'\n', b'\r', bytes);
            let terminator = end.map(|end| bytes[end]);
            if line.len() <= LONGEST_LINE {
                let part = &bytes[..end.unwrap_or(bytes.len())];
                line.reserve(part.len());
                // Boards are ASCII, so without its NULs UTF-16 can be read even if it has no mark.
                line.extend(part.iter().filter(|&&byte| byte != 0));
            }
            let used = end.map_or(bytes.len(), |end| end + 1);
            self.text.consume(used);
            length += used;
            if length > ENDLESS_LINE {
                return Err(Fault::EndlessLine);
            }
            let Some(terminator) = terminator else { continue };
            let ends_pair = terminator == b'\n' && line.is_empty() && self.follows_return;
            self.follows_return = terminator == b'\r';
            if !ends_pair {
                return into_text(line).map(Some);
            }
        }
    }
}

fn into_text(line: Vec<u8>) -> Result<String, Fault> {
    if line.len() > LONGEST_LINE {
        return Err(Fault::LongLine);
    }
    let mut text = String::from_utf8(line).map_err(|_| Fault::NotText)?;
    // Files that were joined end to end each bring their mark.
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    // A table that is drawn has these between its fields.
    if !text.is_ascii() {
        text = text.replace(['│', '┃', '║'], "|");
    }
    Ok(text)
}

/// Whether a line has only spaces, or the separators of a spreadsheet's empty row.
pub fn is_blank(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\u{1a}'))
}

/// Whether a line is only drawn: a rule such as `+--+`, or the fence around code in Markdown.
pub fn is_decoration(line: &str) -> bool {
    let line = line.trim();
    let is_stroke = |c| "+-=_~*|: \t".contains(c) || ('\u{2500}'..='\u{257f}').contains(&c);
    let is_fence = |rest: &str| rest.chars().all(|c| c.is_ascii_lowercase());
    (line.len() >= 3 && line.chars().all(is_stroke))
        || line.strip_prefix("```").is_some_and(is_fence)
}

/// Whether a line starts as a comment does.
pub fn starts_comment(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with('#') || line.starts_with("//")
}
