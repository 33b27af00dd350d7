//! The one reader of boards, for text as people and other programs write it.
//!
//! It never holds more than about one board, and works in these steps:
//! 1. [`mod@line`] takes the decoration off a line, and [`row`] finds the cells in what is left.
//! 2. [`stream`] sets the [`header`]s and [`titles`] aside, and has [`extent`] look [`ahead`] for
//!    the rows that belong together.
//! 3. [`sheet`] lays those out as a rectangle.
//!
//! Reverse has no rectangle, and goes from [`mod@line`] to [`list`].

mod ahead;
mod cell;
mod extent;
mod header;
mod line;
mod list;
mod row;
mod sheet;
mod stream;
mod titles;

pub use cell::{Alphabet, Value, number};
pub use list::lists;
pub use sheet::Sheet;
pub use stream::{grids, strings};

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
