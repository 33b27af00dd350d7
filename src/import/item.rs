//! What the steps of the reader hand to each other.

use crate::core::form::{Cells, Form};
use crate::core::grid::Shape;

/// What the user has said about a text.
#[derive(Clone, Default)]
pub struct Hints {
    /// The column or the field that holds the boards.
    pub column: Option<String>,
    /// Each start is followed by its goal.
    pub pairs: bool,
    pub by_columns: bool,
}

/// How the boards of one text are written.
#[derive(Clone)]
pub struct Dialect {
    pub form: Form,
    /// Outranks whatever the text says.
    pub shape: Option<Shape>,
    /// The same for a list.
    pub length: Option<usize>,
    pub hints: Hints,
    /// Refuses cells that are not a whole board, solvable or not.
    pub check: fn(Cells) -> Result<(), String>,
}

#[derive(Clone)]
pub struct Cell {
    pub word: String,
    /// Its first and last column: in fields if its row has them, and else in characters.
    pub span: (usize, usize),
}

#[derive(Clone, Default)]
pub struct Row {
    /// Empty fields are left out.
    pub cells: Vec<Cell>,
    /// How many fields there are, if something other than spaces separates them.
    pub fields: Option<usize>,
    /// Whether it shares its line with other rows.
    pub is_beside_another: bool,
}

/// A line with cells, or with words that may be a title.
#[derive(Clone)]
pub struct Rows {
    pub rows: Vec<Row>,
    pub text: String,
    pub is_prose: bool,
    /// Whether it is a board by itself, good or bad.
    pub is_alone: bool,
}

impl Rows {
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.rows.iter().flat_map(|row| &row.cells).map(|cell| cell.word.as_str())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Start,
    Goal,
}

impl Role {
    /// From the words of a label, a header or a key.
    pub fn of(name: &str) -> Option<Self> {
        let has = |words: [&str; 2]| words.iter().any(|word| name.to_lowercase().contains(word));
        has(["goal", "target"])
            .then_some(Self::Goal)
            .or(has(["start", "initial"]).then_some(Self::Start))
    }
}

#[derive(Clone)]
pub struct Found {
    pub cells: Cells,
    /// As for `--goal`.
    pub goal: Option<String>,
    pub note: Option<Note>,
}

impl From<Cells> for Found {
    fn from(cells: Cells) -> Self {
        Self { cells, goal: None, note: None }
    }
}

/// Something that the user may not have meant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Note {
    Twiddle,
    /// The first numbers count up, and so many follow each.
    Index(usize),
}

pub enum Item {
    Blank,
    Size(Shape),
    Label(Role),
    Rows(Rows),
    Board(Result<Found, String>),
    /// Of all the rest of the text.
    Refusal(String),
}

/// A board, good or bad, with the line on which it starts and its label.
pub struct Located {
    pub line: usize,
    pub role: Option<Role>,
    pub found: Result<Found, String>,
}
