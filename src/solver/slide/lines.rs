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
    fn take_off(self, board: &Slide) -> Slide {
        let (left, top) = if self == Self::Row { (0, 1) } else { (1, 0) };
        board.remainder(left, top).expect("the line is in order")
    }
}

/// Takes lines off until at most `cells` are left. `place` finds the moves that put one in order.
pub fn peel(
    board: &Slide,
    cells: usize,
    mut place: impl FnMut(&Slide, Line) -> Option<Vec<u8>>,
) -> Option<(Vec<u8>, Slide)> {
    let (mut moves, mut board) = (Vec::new(), board.clone());
    while board.size().cells() > cells {
        let line = Line::of(board.size());
        let in_order = |cell: usize| Slide::home(board.size(), board.pieces()[cell]) == cell;
        if !line.cells(board.size()).into_iter().all(in_order) {
            let found = place(&board, line)?;
            play(&mut board, &found);
            moves.extend(found);
        }
        board = line.take_off(&board);
    }
    Some((moves, board))
}

/// The shape that [`peel`] leaves.
pub fn peeled(shape: Shape, cells: usize) -> Shape {
    peel(&Slide::goal(shape), cells, |_, _| None).map_or(shape, |(_, rest)| rest.size())
}

pub fn play(board: &mut Slide, moves: &[u8]) {
    for &mv in moves {
        board.apply(Direction::ALL[usize::from(mv)]).expect("the searches make legal moves");
    }
}
