//! The one reader of boards, for text as people and other programs write it.
//!
//! It works in three steps, and never holds more than about one board:
//! [`line`] takes the decoration off a line, [`row`] finds the cells in what is left, and
//! [`stream`] decides which rows belong together, for [`sheet`] to lay out as a rectangle.
//! Reverse has no rectangle, and goes from [`line`] to [`list`].

mod cell;
mod line;
mod list;
mod row;
mod sheet;
mod stream;

pub use cell::{Alphabet, Value, number};
pub use list::lists;
pub use sheet::Sheet;
pub use stream::{grids, strings};

use super::text::quote;

/// Lines of text without their ends, or for a line that could not be read, the reason.
pub trait Lines: Iterator<Item = Result<String, String>> + Send {}

impl<T: Iterator<Item = Result<String, String>> + Send> Lines for T {}

pub fn lines_of(text: &str) -> impl Lines {
    text.lines().flat_map(|line| line.split('\r')).map(|line| Ok(line.to_owned()))
}

/// Why a text is not a board that can be solved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadBoard {
    #[error("{0}")]
    Invalid(String),
    #[error("the board is unsolvable: {cause}")]
    Unsolvable { board: String, cause: String },
}

impl From<String> for BadBoard {
    fn from(cause: String) -> Self {
        Self::Invalid(cause)
    }
}

/// One board of a text, good or bad, and the line on which it starts.
#[derive(Debug)]
pub struct Entry<T> {
    pub line: usize,
    pub board: Result<T, BadBoard>,
}

impl<T> Entry<T> {
    fn new(line: usize, board: Result<T, String>) -> Self {
        Self { line, board: board.map_err(BadBoard::from) }
    }

    pub fn and_then<U>(self, convert: impl FnOnce(T) -> Result<U, BadBoard>) -> Entry<U> {
        Entry { line: self.line, board: self.board.and_then(convert) }
    }
}

pub fn only_board<P>(mut entries: impl Iterator<Item = Entry<P>>) -> Result<P, BadBoard> {
    let board = entries.next().ok_or("there is no board in the text".to_owned())?.board?;
    match entries.next() {
        Some(more) => more.board.and(Err("the text holds more than one board".to_owned().into())),
        None => Ok(board),
    }
}

/// Checks that `pieces`, each less than their number, are all different.
pub fn each_once(pieces: &[u8], name: impl Fn(u8) -> String) -> Result<(), String> {
    let mut times = vec![0; pieces.len()];
    pieces.iter().for_each(|&piece| times[usize::from(piece)] += 1);
    match (times.iter().position(|&it| it > 1), times.iter().position(|&it| it == 0)) {
        (Some(repeated), Some(missing)) => Err(format!(
            "{} appears more than once, and {} is missing",
            name(repeated as u8),
            name(missing as u8)
        )),
        _ => Ok(()),
    }
}

/// Tells a title, which is passed over, from a line that stands where a board should.
#[derive(Default)]
struct Titles {
    seen_board: bool,
    follows_board: bool,
    /// Kept to be blamed if no board ever comes.
    first: Option<(usize, String)>,
}

impl Titles {
    fn blank_line(&mut self) {
        self.follows_board = false;
    }

    fn board(&mut self) {
        *self = Self { seen_board: true, follows_board: true, first: None };
    }

    /// Returns an error for prose that cannot be a title.
    fn prose<T>(&mut self, line: usize, text: String) -> Option<Entry<T>> {
        if self.follows_board && !line::is_heading(&text) {
            return Some(Self::not_a_board(line, &text));
        }
        if !self.seen_board {
            self.first.get_or_insert((line, text));
        }
        None
    }

    /// Returns an error for a text that was all prose.
    fn end<T>(&mut self) -> Option<Entry<T>> {
        self.first.take().map(|(line, text)| Self::not_a_board(line, &text))
    }

    fn not_a_board<T>(line: usize, text: &str) -> Entry<T> {
        Entry::new(line, Err(format!("{} is not a board of this game", quote(text.trim()))))
    }
}
