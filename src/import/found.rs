//! What the reader finds in a text, before any game has seen it.

use std::fmt;

use serde::Serialize;

use super::dialect::{Dialect, UsualGoal};
use super::fault::Fault;
use super::link::Replay;
use crate::core::form::{Cells, Form};
use crate::core::goal::Goal;
use crate::core::grid::Shape;
use crate::core::text::{count, quote};

/// The pieces of a whole board, which may yet be unsolvable.
#[derive(Clone, PartialEq)]
pub struct Arrangement {
    pub cells: Cells,
    /// For a list, whose cells hold only ranks: the numbers as they were written, in rising order.
    pub values: Vec<f64>,
}

impl Arrangement {
    /// Its shape, if it is a grid.
    pub fn shape(&self) -> Option<Shape> {
        Shape::new(self.cells.width, self.cells.height()).ok()
    }

    /// Whether it is a list of the numbers from 0 or from 1 on.
    pub fn is_plain_list(&self) -> bool {
        let starts_low = self.values.first().is_some_and(|&first| first == 0.0 || first == 1.0);
        starts_low && self.values.windows(2).all(|pair| pair[1] == pair[0] + 1.0)
    }

    /// Whether it has the same pieces as `other`, and so could be its goal.
    pub fn matches(&self, other: &Self) -> bool {
        self.cells.pieces.len() == other.cells.pieces.len() && self.values == other.values
    }

    /// Refuses it as the goal of a board of another size.
    pub fn check_size_as_goal_of(&self, start: &Cells) -> Result<(), Fault> {
        let size = |cells: &Cells| match cells.height() {
            1 => count(cells.width, "number"),
            height => format!("{}x{height}", cells.width),
        };
        if self.cells.width == start.width && self.cells.pieces.len() == start.pieces.len() {
            Ok(())
        } else {
            Err(Fault::GoalSize { goal: size(&self.cells), start: size(start) })
        }
    }

    /// Whether it is known to be the goal that a board would have anyway.
    pub fn is_usual_goal(&self, dialect: &Dialect) -> bool {
        let Cells { pieces, flipped, .. } = &self.cells;
        match (dialect.form, dialect.usual_goal) {
            (_, UsualGoal::Other) => false,
            (Form::Cards, UsualGoal::InOrder) => {
                pieces.split_last().is_some_and(|(&last, cards)| last == 0 && cards.is_sorted())
            }
            _ => pieces.is_sorted() && !flipped.contains(&true),
        }
    }
}

/// A goal that the text gives.
#[derive(Clone)]
pub enum Target {
    Named(Goal),
    Board(Arrangement),
}

/// The moves that the text gives for a board.
#[derive(Clone)]
pub enum Solve {
    /// They are yet to be read.
    Written(String),
    Replay(Box<Replay>),
}

/// What the input calls a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Id {
    Text(String),
    /// Only JSON tells numbers from text.
    Number(serde_json::Number),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Text,
    Table,
    Json,
}

/// Where in its input a board was found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    pub format: Format,
    /// The name of its column or field, which is empty if it has none.
    pub column: String,
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (format, part) = match self.format {
            Format::Text => ("plain text", ""),
            Format::Table => ("a table", "column"),
            Format::Json => ("JSON", "field"),
        };
        f.write_str(format)?;
        if !self.column.is_empty() {
            write!(f, ", {part} {}", quote(&self.column))?;
        }
        Ok(())
    }
}

/// Something that the user may not have meant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Note {
    /// The board is from a game that turns both ways.
    Twiddle,
    /// The first numbers of the lists count up, and `size` more follow each.
    Index { size: usize },
    /// This line was taken for a header, although it would be a board too.
    CountingHeader { line: usize },
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Twiddle => {
                write!(f, "Twiddle itself turns both ways; for its lengths, give --both-ways")
            }
            Self::Index { size } => {
                write!(f, "the first numbers count up; if they are an index, give --size {size}")
            }
            Self::CountingHeader { line } => {
                write!(f, "line {line} counts the columns, and so is taken for a header")
            }
        }
    }
}

/// What a label says that a board is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Start,
    Goal,
}

/// One board of a text, good or bad, with all that the text says of it.
#[derive(Clone)]
pub struct Found {
    /// The line on which it starts.
    pub line: usize,
    pub board: Result<Arrangement, Fault>,
    pub goal: Option<Target>,
    pub id: Option<Id>,
    /// The length that the text states for its solution.
    pub length: Option<u32>,
    pub solve: Option<Solve>,
    pub note: Option<Note>,
    pub origin: Origin,
}

impl Found {
    pub fn new(line: usize, board: Result<Arrangement, Fault>) -> Self {
        Self {
            line,
            board,
            goal: None,
            id: None,
            length: None,
            solve: None,
            note: None,
            origin: Origin::default(),
        }
    }

    /// The board and its goal, as far as they are whole boards.
    pub fn arrangements(&self) -> impl Iterator<Item = &Arrangement> {
        let goal = match &self.goal {
            Some(Target::Board(goal)) => Some(goal),
            Some(Target::Named(_)) | None => None,
        };
        self.board.iter().chain(goal)
    }

    /// Gives the board a goal. A faulty one makes the board faulty too.
    pub fn set_goal(&mut self, goal: Result<Target, Fault>) {
        match goal {
            Ok(goal) => self.goal = Some(goal),
            Err(fault) if self.board.is_ok() => self.board = Err(fault.in_goal()),
            Err(_) => {}
        }
    }
}

/// A board or the name of a goal, before starts and goals are paired.
pub enum Item {
    Board {
        found: Found,
        role: Option<Role>,
    },
    GoalName {
        line: usize,
        goal: Goal,
        role: Option<Role>,
    },
    /// A record that has a goal of its own, or that was meant to.
    Complete(Found),
}

impl Item {
    pub fn unlabelled(found: Found) -> Self {
        Self::Board { found, role: None }
    }

    /// A fault that stands for a start and for any goal of it.
    pub fn fault(line: usize, fault: Fault) -> Self {
        Self::Complete(Found::new(line, Err(fault)))
    }

    pub fn line(&self) -> usize {
        match self {
            Self::Board { found, .. } | Self::Complete(found) => found.line,
            Self::GoalName { line, .. } => *line,
        }
    }

    /// What is wrong with it, if anything is.
    pub fn cause(&self) -> Option<&Fault> {
        match self {
            Self::Board { found, .. } | Self::Complete(found) => found.board.as_ref().err(),
            Self::GoalName { .. } => None,
        }
    }

    pub fn role(&self) -> Option<Role> {
        match self {
            Self::Board { role, .. } | Self::GoalName { role, .. } => *role,
            Self::Complete(_) => Some(Role::Start),
        }
    }

    pub fn set_role(&mut self, given: Option<Role>) {
        if let Self::Board { role, .. } | Self::GoalName { role, .. } = self {
            *role = given;
        }
    }

    pub fn into_goal(self) -> Result<Target, Fault> {
        match self {
            Self::Board { found, .. } | Self::Complete(found) => found.board.map(Target::Board),
            Self::GoalName { goal, .. } => Ok(Target::Named(goal)),
        }
    }

    pub fn into_start(self) -> Found {
        match self {
            Self::Board { found, role: None | Some(Role::Start) } | Self::Complete(found) => found,
            goal => Found::new(goal.line(), Err(Fault::NoStart.in_goal())),
        }
    }
}

/// The items of an input. Boxing them keeps the reader from being compiled for each source.
pub type Items<'a> = Box<dyn Iterator<Item = Item> + Send + 'a>;
