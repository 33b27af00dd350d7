//! What one line of text says.

use super::rows::Row;
use super::symbols::Symbol;
use crate::core::goal::Goal;
use crate::core::grid::Shape;
use crate::import::fault::Fault;
use crate::import::found::Found;

/// One of the things that a line says. Each token of the line is part of exactly one.
pub enum Statement {
    /// An empty line, or one that only closes a list.
    Blank,
    /// A line that can only be a title, such as `Puzzle 2:` or `Seed: 42`.
    Title(String),
    /// Words after a label such as `Puzzle 2:`. They are a title if a board is under them, and else
    /// they stand in its place.
    Subtitle(String),
    /// The size of the boards that follow.
    Size(Shape),
    Width(usize),
    Height(usize),
    /// What the next board is.
    Label(Heading),
    /// The id of the next board.
    Id(String),
    /// The length of the last board's solution.
    Length(u32),
    /// The last board's solution.
    Moves(String),
    GoalName(Goal),
    /// The solve in a replay link, good or bad.
    Link(Box<Found>),
    Strip(Strip),
    Fault(Fault),
}

/// What a label says of the board after it.
#[derive(Clone, PartialEq, Eq)]
pub enum Heading {
    Start,
    /// It is a start if a goal follows, as after `board:`.
    Board,
    Goal,
    /// It is a goal if there is a start for it, as after `end:`.
    MaybeGoal,
    /// A word such as `end` stands alone. It is a label only after a labelled start.
    End,
    /// The label announces the place of each card.
    Places {
        label: String,
        is_goal: bool,
    },
}

/// The cells that one line adds to a board, or else words that may be a title.
#[derive(Clone, Default)]
pub struct Strip {
    /// There is at least one, and each has a cell.
    pub rows: Vec<Row>,
    /// As it was written, for titles and messages.
    pub text: String,
    /// Whether most of its words are language.
    pub is_prose: bool,
    /// Whether it is a board by itself, good or bad.
    pub is_alone: bool,
    /// Whether the bracket around a whole board ends after it.
    pub ends_board: bool,
    /// The shape that a game ID gives it.
    pub shape: Option<Shape>,
    pub id: Option<String>,
    pub length: Option<u32>,
}

impl Strip {
    pub fn symbols(&self) -> impl Iterator<Item = &Symbol> + Clone {
        self.rows.iter().flat_map(Row::symbols)
    }

    pub fn count(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).sum()
    }
}
