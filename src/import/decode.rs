//! Turns bytes into lines of text, whatever program saved them, in constant memory.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::entry::Lines;

pub const LONGEST_LINE: usize = 1 << 20;

/// The lines of `source`. Input that is not text ends them, with the reason.
pub fn lines(source: impl Read + Send + 'static) -> impl Lines + 'static {
    let mut source = Some(BufReader::new(source));
    let mut splitter: Option<Splitter> = None;
    std::iter::from_fn(move || {
        // The first bytes are awaited here, and not before anyone wants a line.
        if let Some(source) = source.take() {
            match decoded(source) {
                Ok(text) => splitter = Some(Splitter { text, after_return: false }),
                Err(cause) => return Some(Err(cause)),
            }
        }
        let line = splitter.as_mut()?.next_line().transpose();
        splitter.take_if(|_| !matches!(line, Some(Ok(_))));
        line
    })
}

fn unreadable(error: io::Error) -> String {
    format!("the input cannot be read: {error}")
}

fn decoded(
    mut source: BufReader<impl Read + Send + 'static>,
) -> Result<Box<dyn BufRead + Send>, String> {
    let encoding: Option<&Encoding> = match source.fill_buf().map_err(unreadable)? {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
            return Err("the input is UTF-32; save it as UTF-8 or UTF-16".to_owned());
        }
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            return Err(
                "the input is a workbook or an archive; save it as CSV or plain text".to_owned()
            );
        }
        [0x1f, 0x8b, ..] => return Err("the input is compressed; pipe it through zcat".to_owned()),
        [0xff, 0xfe, ..] | [1..=0x7f, 0, _, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, 0, _, ..] => Some(UTF_16BE),
        _ => None,
    };
    Ok(match encoding {
        Some(_) => Box::new(BufReader::new(
            DecodeReaderBytesBuilder::new().encoding(encoding).build(source),
        )),
        None => Box::new(source),
    })
}

struct Splitter {
    text: Box<dyn BufRead + Send>,
    /// Whether the last line ended in CR, so that an LF now belongs to it.
    after_return: bool,
}

impl Splitter {
    fn next_line(&mut self) -> Result<Option<String>, String> {
        let mut line = Vec::new();
        loop {
            let bytes = self.text.fill_buf().map_err(unreadable)?;
            if std::mem::take(&mut self.after_return) && bytes.starts_with(b"\n") {
                self.text.consume(1);
                continue;
            }
            if bytes.is_empty() {
                return Ok((!line.is_empty()).then(|| to_text(line)));
            }
            let end = memchr::memchr3(b'\n', b'\r', 0, bytes);
            let (terminator, used) =
                (end.map(|end| bytes[end]), end.map_or(bytes.len(), |end| end + 1));
            line.extend_from_slice(&bytes[..end.unwrap_or(used)]);
            self.text.consume(used);
            match terminator {
                Some(0) => return Err("the input is not text: it has a NUL byte".to_owned()),
                _ if line.len() > LONGEST_LINE => {
                    return Err("the line is longer than 1 MiB".to_owned());
                }
                Some(terminator) => {
                    self.after_return = terminator == b'\r';
                    return Ok(Some(to_text(line)));
                }
                None => {}
            }
        }
    }
}

/// What is not UTF-8 has most likely been saved by Windows.
fn to_text(line: Vec<u8>) -> String {
    String::from_utf8(line).unwrap_or_else(|error| {
        WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into_owned()
    })
}
