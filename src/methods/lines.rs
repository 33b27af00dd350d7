//! The order in which the cells of a rectangle are finished: row by row, then the last two rows
//! by columns, until a block of two by two is left.

use super::flood::Layout;
use crate::core::form::Piece;
use crate::core::grid::{Direction, Shape, Way};

/// In a [`Layout`], this stands for every piece that does not matter yet.
const ANY_PIECE: Piece = Piece::MAX;

/// The cells that one stage finishes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    One(usize),
    Two(Pair),
    /// The last four, clockwise from the top left.
    Block([usize; 4]),
}

/// The last two cells of a line, whose pieces go in together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair {
    pub first: usize,
    pub corner: usize,
    /// The way from them into what is left of the board.
    pub inward: Direction,
}

impl Pair {
    /// Whether the line is a row, and not a column.
    pub fn ends_row(self) -> bool {
        matches!(self.inward, Direction::Down | Direction::Up)
    }

    /// Where a cell lies that is one step inward from another.
    pub fn side_in_words(self) -> &'static str {
        match self.inward {
            Direction::Down => "under",
            Direction::Up => "above",
            Direction::Right => "to the right of",
            Direction::Left => "to the left of",
        }
    }

    /// Two steps inward.
    pub fn away_in_words(self) -> &'static str {
        match self.inward {
            Direction::Down => "two rows down",
            Direction::Up => "two rows up",
            Direction::Right => "two columns to the right",
            Direction::Left => "two columns to the left",
        }
    }
}

impl Target {
    pub fn cells(self) -> Vec<usize> {
        match self {
            Self::One(cell) => vec![cell],
            Self::Two(pair) => vec![pair.first, pair.corner],
            Self::Block(cells) => cells.into(),
        }
    }
}

/// The part of a board that no target has taken yet, and the targets so far. Its bounds are the
/// first and last row and column that belong to it.
struct Remainder {
    shape: Shape,
    top: usize,
    bottom: usize,
    left: usize,
    right: usize,
    targets: Vec<Target>,
}

impl Remainder {
    fn all_of(shape: Shape) -> Self {
        let bottom = shape.height() - 1;
        let right = shape.width() - 1;
        Self { shape, top: 0, bottom, left: 0, right, targets: Vec::new() }
    }

    fn width(&self) -> usize {
        self.right + 1 - self.left
    }

    fn height(&self) -> usize {
        self.bottom + 1 - self.top
    }

    /// Makes targets of the line at the edge from which the rest lies `inward`.
    fn take_line(&mut self, inward: Direction) {
        let row =
            |row| (self.left..=self.right).map(|column| self.shape.cell(row, column)).collect();
        let column =
            |column| (self.top..=self.bottom).map(|row| self.shape.cell(row, column)).collect();
        let line: Vec<usize> = match inward {
            Direction::Down => row(self.top),
            Direction::Up => row(self.bottom),
            Direction::Right => column(self.left),
            Direction::Left => column(self.right),
        };
        let (singles, &[first, corner]) = line.split_last_chunk().expect("a line has two cells");
        self.targets.extend(singles.iter().copied().map(Target::One));
        self.targets.push(Target::Two(Pair { first, corner, inward }));
        match inward {
            Direction::Down => self.top += 1,
            Direction::Up => self.bottom -= 1,
            Direction::Right => self.left += 1,
            Direction::Left => self.right -= 1,
        }
    }

    /// Returns all the targets, once only a block is left.
    fn end_with_block(mut self) -> Vec<Target> {
        let top_left = self.shape.cell(self.top, self.left);
        let bottom_left = self.shape.cell(self.bottom, self.left);
        self.targets.push(Target::Block([top_left, top_left + 1, bottom_left + 1, bottom_left]));
        self.targets
    }
}

/// Lines are taken from the top and from the left, but from the other side if they hold `last`,
/// which ends up in the block.
pub fn targets_by_rows(shape: Shape, last: usize) -> Vec<Target> {
    let mut rest = Remainder::all_of(shape);
    while rest.height() > 2 {
        let inward = if shape.row(last) > rest.top { Direction::Down } else { Direction::Up };
        rest.take_line(inward);
    }
    while rest.width() > 2 {
        let inward =
            if shape.column(last) > rest.left { Direction::Right } else { Direction::Left };
        rest.take_line(inward);
    }
    rest.end_with_block()
}

/// The top row, the left column, and so on in turn, until the block at the bottom right is left.
pub fn targets_by_fringe(shape: Shape) -> Vec<Target> {
    let mut rest = Remainder::all_of(shape);
    while rest.height() > 2 || rest.width() > 2 {
        if rest.height() > 2 {
            rest.take_line(Direction::Down);
        }
        if rest.width() > 2 {
            rest.take_line(Direction::Right);
        }
    }
    rest.end_with_block()
}

/// How far a board has come through some targets.
pub struct Headway {
    pub shape: Shape,
    /// How many targets hold their pieces, from the first on.
    pub done: usize,
    /// For each cell, whether it belongs to one of those.
    pub fixed: Vec<bool>,
    /// The first target that does not hold its pieces.
    pub next: Option<Target>,
}

impl Headway {
    pub fn new(shape: Shape, targets: &[Target], pieces: &[Piece], goal: &[Piece]) -> Self {
        let mut done = 0;
        let mut fixed = vec![false; shape.cells()];
        for target in targets {
            let cells = target.cells();
            if cells.iter().any(|&cell| pieces[cell] != goal[cell]) {
                break;
            }
            done += 1;
            for cell in cells {
                fixed[cell] = true;
            }
        }
        Self { shape, done, fixed, next: targets.get(done).copied() }
    }

    /// The cells of the next target.
    pub fn next_cells(&self) -> Vec<usize> {
        self.next.map(Target::cells).unwrap_or_default()
    }

    /// The cells that are finished once the next stage is over.
    pub fn wanted_cells(&self) -> Vec<usize> {
        let fixed = (0..self.shape.cells()).filter(|&cell| self.fixed[cell]);
        fixed.chain(self.next_cells()).collect()
    }

    /// The cell so many steps `inward` from `cell`.
    pub fn beyond(&self, cell: usize, inward: Direction, steps: isize) -> usize {
        let (right, down) = inward.delta();
        self.shape.offset(cell, (steps * right, steps * down)).expect("two lines are always left")
    }

    /// The line of the next target, as in "the top row".
    pub fn line_in_words(&self) -> String {
        match self.next {
            Some(Target::One(cell)) => self.row_in_words(cell),
            Some(Target::Two(pair)) if pair.ends_row() => self.row_in_words(pair.first),
            Some(Target::Two(pair)) => {
                format!("the pair in column {}", self.shape.column(pair.first) + 1)
            }
            Some(Target::Block(_)) | None => "the last block".to_owned(),
        }
    }

    fn row_in_words(&self, cell: usize) -> String {
        match self.shape.row(cell) {
            0 => "the top row".to_owned(),
            row => format!("row {}", row + 1),
        }
    }

    /// The place of a cell, as in "row 2, column 3".
    pub fn cell_in_words(&self, cell: usize) -> String {
        format!("row {}, column {}", self.shape.row(cell) + 1, self.shape.column(cell) + 1)
    }
}

/// The layout of `pieces` in which only those that are `watched` can be told apart.
pub fn layout(pieces: &[Piece], watched: &[Piece]) -> Layout {
    let shown = |piece: &Piece| if watched.contains(piece) { *piece } else { ANY_PIECE };
    pieces.iter().map(shown).collect()
}
