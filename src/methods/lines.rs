//! The order in which the cells of a rectangle are finished: row by row, then the last two rows
//! by columns, until a block of two by two is left.

use crate::core::grid::{Direction, Shape, Way};

/// The cells that one stage finishes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    One(usize),
    /// The last two of a line, and the way from them into what is left of the board.
    Two {
        first: usize,
        corner: usize,
        inward: Direction,
    },
    /// The last four, clockwise from the top left.
    Block([usize; 4]),
}

impl Target {
    pub fn cells(self) -> Vec<usize> {
        match self {
            Self::One(cell) => vec![cell],
            Self::Two { first, corner, .. } => vec![first, corner],
            Self::Block(cells) => cells.into(),
        }
    }
}

/// Lines are taken from the top and from the left, but from the other side if they hold `last`,
/// which ends up in the block.
pub fn targets(shape: Shape, last: usize) -> Vec<Target> {
    let cell = |row: usize, column: usize| row * shape.width() + column;
    let (mut rows, mut columns) = (0..shape.height(), 0..shape.width());
    let mut targets = Vec::new();
    while rows.len() > 2 {
        let (row, inward) = match shape.row(last) > rows.start {
            true => (rows.next(), Direction::Down),
            false => (rows.next_back(), Direction::Up),
        };
        let (start, corner) =
            (cell(row.unwrap_or(0), 0), cell(row.unwrap_or(0), shape.width() - 1));
        targets.extend((start..corner - 1).map(Target::One));
        targets.push(Target::Two { first: corner - 1, corner, inward });
    }
    while columns.len() > 2 {
        let (column, inward) = match shape.column(last) > columns.start {
            true => (columns.next(), Direction::Right),
            false => (columns.next_back(), Direction::Left),
        };
        let first = cell(rows.start, column.unwrap_or(0));
        targets.push(Target::Two { first, corner: first + shape.width(), inward });
    }
    let (corner, below) = (cell(rows.start, columns.start), cell(rows.start + 1, columns.start));
    targets.push(Target::Block([corner, corner + 1, below + 1, below]));
    targets
}

/// The top row, the left column, and so on in turn, until the block at the bottom right is left.
pub fn targets_by_fringe(shape: Shape) -> Vec<Target> {
    let (mut corner, mut width, mut height) = (0, shape.width(), shape.height());
    let (mut targets, mut is_rows_turn) = (Vec::new(), true);
    while width * height > 4 {
        let is_row = width == 2 || (is_rows_turn && height > 2);
        let (stride, length, inward) = if is_row {
            (1, width, Direction::Down)
        } else {
            (shape.width(), height, Direction::Right)
        };
        let line: Vec<usize> = (corner..).step_by(stride).take(length).collect();
        targets.extend(line[..length - 2].iter().copied().map(Target::One));
        targets.push(Target::Two { first: line[length - 2], corner: line[length - 1], inward });
        corner += if is_row { shape.width() } else { 1 };
        (width, height, is_rows_turn) =
            (width - usize::from(!is_row), height - usize::from(is_row), !is_row);
    }
    let below = corner + shape.width();
    targets.push(Target::Block([corner, corner + 1, below + 1, below]));
    targets
}

/// How far a board has come through some targets.
pub struct Position {
    pub shape: Shape,
    /// How many targets hold their pieces, from the first on.
    pub done: usize,
    /// For each cell, whether it belongs to one of those.
    pub fixed: Vec<bool>,
    pub next: Option<Target>,
}

impl Position {
    pub fn new(shape: Shape, targets: &[Target], pieces: &[u8], goal: &[u8]) -> Self {
        let holds =
            |target: &&Target| target.cells().iter().all(|&cell| pieces[cell] == goal[cell]);
        let done = targets.iter().take_while(holds).count();
        let mut fixed = vec![false; shape.cells()];
        targets[..done].iter().flat_map(|it| it.cells()).for_each(|cell| fixed[cell] = true);
        Self { shape, done, fixed, next: targets.get(done).copied() }
    }

    /// The cell so many steps `inward` from `cell`.
    pub fn beyond(&self, cell: usize, inward: Direction, steps: isize) -> usize {
        let (right, down) = inward.delta();
        self.shape.offset(cell, (steps * right, steps * down)).expect("two lines are always left")
    }

    /// The line of the next target, as in "the top row".
    pub fn line_in_words(&self) -> String {
        match self.next {
            Some(Target::Two { first, inward: Direction::Left | Direction::Right, .. }) => {
                format!("the pair in column {}", self.shape.column(first) + 1)
            }
            Some(Target::One(cell) | Target::Two { first: cell, .. }) => match self.shape.row(cell)
            {
                0 => "the top row".to_owned(),
                row => format!("row {}", row + 1),
            },
            Some(Target::Block(_)) | None => "the last block".to_owned(),
        }
    }

    /// As in "row 2, column 3".
    pub fn cell_in_words(&self, cell: usize) -> String {
        format!("row {}, column {}", self.shape.row(cell) + 1, self.shape.column(cell) + 1)
    }
}

/// Where a cell lies that is one step `inward` from another.
pub fn side_in_words(inward: Direction) -> &'static str {
    match inward {
        Direction::Down => "under",
        Direction::Up => "above",
        Direction::Right => "to the right of",
        Direction::Left => "to the left of",
    }
}

/// Two steps `inward`.
pub fn away_in_words(inward: Direction) -> &'static str {
    match inward {
        Direction::Down => "two rows down",
        Direction::Up => "two rows up",
        Direction::Right => "two columns to the right",
        Direction::Left => "two columns to the left",
    }
}
