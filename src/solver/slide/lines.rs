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

    /// What is left of a board whose line is in order.
    pub fn take_off(self, board: &Slide) -> Slide {
        let (left, top) = if self == Self::Row { (0, 1) } else { (1, 0) };
        board.remainder(left, top).expect("the line is in order")
    }
}

pub fn play(board: &mut Slide, moves: &[u8]) {
    for &mv in moves {
        board.apply(Direction::ALL[usize::from(mv)]).expect("the searches make legal moves");
    }
}
