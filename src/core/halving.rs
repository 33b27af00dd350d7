//! A slider cut into halves, and those into halves again, as large boards are solved by grids.

use super::form::Piece;
use super::grid::Shape;
use super::slide::Slide;

/// A rectangle of the cells of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    board: Shape,
    pub top: usize,
    pub left: usize,
    pub width: usize,
    pub height: usize,
}

impl Block {
    pub fn whole(board: Shape) -> Self {
        Self { board, top: 0, left: 0, width: board.width(), height: board.height() }
    }

    pub fn board(self) -> Shape {
        self.board
    }

    pub fn area(self) -> usize {
        self.width * self.height
    }

    /// Its first so many rows, and the others.
    pub fn cut_rows(self, rows: usize) -> [Self; 2] {
        let upper = Self { height: rows, ..self };
        let lower = Self { top: self.top + rows, height: self.height - rows, ..self };
        [upper, lower]
    }

    /// Its first so many columns, and the others.
    pub fn cut_columns(self, columns: usize) -> [Self; 2] {
        let left = Self { width: columns, ..self };
        let right = Self { left: self.left + columns, width: self.width - columns, ..self };
        [left, right]
    }

    pub fn cells(self) -> impl Iterator<Item = usize> {
        (self.top..self.top + self.height).flat_map(move |row| {
            let first = self.board.cell(row, self.left);
            first..first + self.width
        })
    }

    /// The straight steps from a cell into the block.
    pub fn distance_from(self, cell: usize) -> usize {
        let row = self.board.row(cell).clamp(self.top, self.top + self.height - 1);
        let column = self.board.column(cell).clamp(self.left, self.left + self.width - 1);
        self.board.distance(cell, self.board.cell(row, column))
    }

    pub fn contains(self, cell: usize) -> bool {
        self.distance_from(cell) == 0
    }

    /// The fringe of one of its cells. The first is its top row with its left column.
    #[cfg(feature = "program")]
    pub fn fringe_of(self, cell: usize) -> usize {
        let row = self.board.row(cell) - self.top;
        let column = self.board.column(cell) - self.left;
        row.min(column)
    }
}

/// Where the cards of a board belong.
pub struct Placing {
    homes: Vec<Piece>,
    hole: usize,
}

impl Placing {
    pub fn of(board: &Slide) -> Self {
        Self { homes: board.homes(), hole: board.hole() }
    }

    /// The home of what lies in a cell.
    pub fn home(&self, cell: usize) -> usize {
        self.homes[cell].into()
    }

    /// The cells that hold a card.
    pub fn cards(&self) -> impl Iterator<Item = usize> {
        (0..self.homes.len()).filter(|&cell| cell != self.hole)
    }

    /// How many cards in a block belong outside it.
    pub fn strangers(&self, block: Block) -> usize {
        let is_stranger = |&cell: &usize| cell != self.hole && !block.contains(self.home(cell));
        block.cells().filter(is_stranger).count()
    }

    pub fn is_in_order(&self, block: Block) -> bool {
        block.cells().all(|cell| self.home(cell) == cell)
    }

    /// Whether a third of a block is in order, which does not happen by chance.
    pub fn is_under_way(&self, block: Block) -> bool {
        let at_home = block.cells().filter(|&cell| self.home(cell) == cell).count();
        3 * at_home >= block.area()
    }

    /// Whether a block has been given its own cards, but for at most so many. Strangers pass
    /// through it again while its last cards go in, and that does not undo the sorting.
    pub fn is_sorted(&self, block: Block, most_strangers: usize) -> bool {
        self.strangers(block) <= most_strangers || self.is_under_way(block)
    }
}
