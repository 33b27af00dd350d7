//! What goes into the reader, and what comes out.

use crate::core::form::BadBoard;

/// Lines of text without their ends, or for a line that could not be read, the reason.
pub trait Lines: Iterator<Item = Result<String, String>> + Send {}

impl<T: Iterator<Item = Result<String, String>> + Send> Lines for T {}

pub fn lines_of(text: &str) -> impl Lines {
    text.lines().flat_map(|line| line.split('\r')).map(|line| Ok(line.to_owned()))
}

/// One board of a text, good or bad, and the line on which it starts.
#[derive(Debug)]
pub struct Entry<T> {
    pub line: usize,
    pub board: Result<T, BadBoard>,
}

impl<T> Entry<T> {
    pub(super) fn new(line: usize, board: Result<T, String>) -> Self {
        Self { line, board: board.map_err(BadBoard::from) }
    }

    pub fn and_then<U>(self, convert: impl FnOnce(T) -> Result<U, BadBoard>) -> Entry<U> {
        Entry { line: self.line, board: self.board.and_then(convert) }
    }
}
