//! What is known about a text before it is read.

use crate::core::form::{Cells, Form};
use crate::core::grid::Shape;

/// What the user has said about a text.
#[derive(Clone, Default)]
pub struct Hints {
    /// The column or the field that holds the boards.
    pub column: Option<String>,
    /// Whether each start is followed by its goal.
    pub pairs: bool,
    /// Whether the boards are written column by column.
    pub by_columns: bool,
    /// Whether the text comes from a pipe or a terminal, whose writer may be waiting for an answer.
    pub is_live: bool,
    pub moves: MovesHint,
}

/// Where the moves of each board are, in a table or JSON.
#[derive(Clone, Default)]
pub enum MovesHint {
    #[default]
    Unwanted,
    /// The names and the contents of the columns are to decide.
    Anywhere,
    Column(String),
}

/// How the boards of one text are written.
#[derive(Clone, Copy)]
pub struct Dialect {
    pub form: Form,
    /// The shape that outranks whatever the text says.
    pub shape: Option<Shape>,
    /// The shape of a board that is written as one row of as many cells.
    pub flat_shape: Option<Shape>,
    /// The length that each list must have.
    pub length: Option<usize>,
    pub usual_goal: UsualGoal,
    pub pairs: bool,
    pub by_columns: bool,
    /// Whether an index or a length may stand among the cells. In a field of its own, none does.
    pub has_margins: bool,
    /// Refuses letters that are not a whole board of the game.
    pub check_letters: fn(Cells) -> Result<(), String>,
}

/// The goal of the boards that bring none of their own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum UsualGoal {
    InOrder,
    HoleFirst,
    Other,
}

impl Dialect {
    /// The dialect of a field that holds a board and nothing else.
    pub fn in_field(self) -> Self {
        Self { pairs: false, has_margins: false, ..self }
    }

    /// The same, in which a flat board of as many cells has this shape, if one is given.
    pub fn with_flat_shape(self, shape: Option<Shape>) -> Self {
        Self { flat_shape: shape.or(self.flat_shape), ..self }
    }

    /// The same, with `shape` unless the user has given one.
    pub fn or_shape(self, shape: Option<Shape>) -> Self {
        if self.form.is_grid() { Self { shape: self.shape.or(shape), ..self } } else { self }
    }
}
