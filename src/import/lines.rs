//! Turns bytes into numbered lines of text, in constant memory.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use itertools::{PeekNth, peek_nth};

pub const LONGEST_LINE: usize = 1 << 20;
/// A line that has not ended after so many bytes is taken never to end.
const ENDLESS_LINE: usize = 64 * LONGEST_LINE;
pub const NOT_TEXT: &str = "the input is not text; save it as plain text, CSV or JSON";

/// Each with its number, and without its end; or else the reason why it cannot be read.
pub type Lines<'a> = PeekNth<Box<dyn Iterator<Item = (usize, Result<String, String>)> + Send + 'a>>;

pub fn lines<'a>(source: impl Read + Send + 'a) -> Lines<'a> {
    let text = DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        // A chain never asks its first part again, so one Ctrl-D ends the input of a terminal.
        .build(source.chain(io::empty()));
    let (mut text, mut after_return) = (Some(BufReader::new(text)), false);
    let next = move || {
        next_line(text.as_mut()?, &mut after_return).unwrap_or_else(|error| {
            text = None;
            Some(Err(error.to_string()))
        })
    };
    peek_nth(Box::new((1_usize..).zip(std::iter::from_fn(next).fuse()))
        as Box<dyn Iterator<Item = _> + Send>)
}

/// Boards are ASCII, so without NUL and with a space for what cannot be decoded, UTF-16 without a
/// mark and Windows-1252 can be read too.
fn next_line(
    text: &mut impl BufRead,
    after_return: &mut bool,
) -> io::Result<Option<Result<String, String>>> {
    let (mut line, mut length) = (Vec::new(), 0);
    loop {
        let bytes = text.fill_buf()?;
        let end = memchr::memchr2(b'\n', b'\r', bytes);
        let (part, terminator) = (&bytes[..end.unwrap_or(bytes.len())], end.map(|end| bytes[end]));
        line.extend(part.iter().filter(|&&byte| byte != 0).take(LONGEST_LINE + 1 - line.len()));
        let used = end.map_or(bytes.len(), |end| end + 1);
        text.consume(used);
        length += used;
        match terminator {
            _ if length > ENDLESS_LINE => {
                return Err(io::Error::other(format!(
                    "the line goes on far beyond 1 MiB: {NOT_TEXT}"
                )));
            }
            Some(b'\n') if line.is_empty() && std::mem::take(after_return) => {}
            None if used > 0 => {}
            None if line.is_empty() => return Ok(None),
            _ if line.len() > LONGEST_LINE => {
                return Ok(Some(Err("the line is longer than 1 MiB".to_owned())));
            }
            _ => {
                *after_return = terminator == Some(b'\r');
                return Ok(Some(Ok(String::from_utf8_lossy(&line)
                    .chars()
                    .filter_map(plain)
                    .collect())));
            }
        }
    }
}

/// The real space, bar, dash or digit for what looks like one, so that columns stay where they are.
fn plain(c: char) -> Option<char> {
    Some(match c {
        '\t' | ' '..='~' => c,
        '\u{feff}' | '\u{200c}'..='\u{200f}' | '\u{2060}' | '\u{1a}' => return None,
        '\u{fffd}' | '\u{200b}' | '\u{180e}' | '‘' | '’' | '“' | '”' => ' ',
        _ if c.is_whitespace() => ' ',
        '│' | '┃' | '║' | '¦' => '|',
        '\u{2500}'..='\u{257f}' | '\u{2010}'..='\u{2015}' | '−' => '-',
        '·' | '•' | '□' => '.',
        '、' => ',',
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0)?,
        _ => c,
    })
}
