//! Makes a board smaller, by putting its top row or left column in order and leaving it be.

use crate::core::grid::{Direction, Shape, Way};
use crate::core::puzzle::Puzzle;
use crate::core::slide::Slide;

/// The shorter of the top row and the left column, which keeps what is left near a square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Line {
    Row,
    Column,
}

impl Line {
    pub fn of(shape: Shape) -> Self {
        if shape.height() >= shape.width() { Self::Row } else { Self::Column }
    }

    /// Its cells, from the top left corner on.
    pub fn cells(self, shape: Shape) -> Vec<usize> {
        match self {
            Self::Row => (0..shape.width()).collect(),
            Self::Column => (0..shape.cells()).step_by(shape.width()).collect(),
        }
    }

    pub fn is_in_order(self, board: &Slide) -> bool {
        let is_home = |cell: usize| Slide::home(board.size(), board.pieces()[cell]) == cell;
        self.cells(board.size()).into_iter().all(is_home)
    }

    /// What is left of a board whose line is in order.
    pub fn take_off(self, board: &Slide) -> Slide {
        let (left, top) = if self == Self::Row { (0, 1) } else { (1, 0) };
        board.remainder(left, top).expect("the line is in order")
    }
}

/// The shape that is left when lines are taken off until there are at most `cells`.
pub fn peeled(shape: Shape, cells: usize) -> Shape {
    let mut board = Slide::goal(shape);
    while board.size().cells() > cells {
        board = Line::of(board.size()).take_off(&board);
    }
    board.size()
}

pub fn play(board: &mut Slide, moves: &[u8]) {
    for &mv in moves {
        board.apply(Direction::ALL[usize::from(mv)]).expect("the searches make legal moves");
    }
}
