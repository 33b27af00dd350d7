//! Solves any board at once, as a person would: card by card, and the last two of a line together.
//! The solution is long, but there is one in hand before any search that might run out of time.

use std::collections::VecDeque;

use super::{OFF_BOARD, sources};
use crate::core::grid::{Direction, Shape, Way};
use crate::core::puzzle::Puzzle;
use crate::core::slide::Slide;

/// The shorter of the top row and the left column, which keeps what is left near a square.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    Row,
    Column,
}

impl Line {
    fn of(shape: Shape) -> Self {
        if shape.height() >= shape.width() { Self::Row } else { Self::Column }
    }

    /// Its cells, from the top left corner on.
    fn cells(self, shape: Shape) -> Vec<usize> {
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

pub fn solve(board: &Slide) -> Vec<u8> {
    let (mut board, mut moves) = (board.clone(), Vec::new());
    while board.shape().cells() > 4 {
        let line = Line::of(board.shape());
        let cells = line.cells(board.shape());
        let singles = cells.len() - 2;
        for done in 0..=singles {
            let homes = if done < singles { &cells[done..=done] } else { &cells[done..] };
            for mv in bring_home(&board, homes, &cells[..done]) {
                board.apply(Direction::ALL[usize::from(mv)]).expect("the search makes legal moves");
                moves.push(mv);
            }
        }
        board = line.take_off(&board);
    }
    moves.extend(bring_home(&board, &[0, 1, 2], &[]));
    moves
}

/// The fewest moves that bring the cards of `homes` there, and leave the `fixed` cells alone.
///
/// A state is a number whose digits are the cells of the hole and of those cards.
fn bring_home(board: &Slide, homes: &[usize], fixed: &[usize]) -> Vec<u8> {
    let (base, sources) = (board.shape().cells(), sources(board.shape()));
    let cell_of =
        |&home: &usize| board.pieces().iter().position(|&card| usize::from(card) == home + 1);
    let number =
        |cells: &mut dyn Iterator<Item = usize>| cells.fold(0, |state, cell| state * base + cell);
    let start = number(&mut homes.iter().filter_map(cell_of)) * base + board.hole();
    let goal = number(&mut homes.iter().copied());
    let slide = |state: usize, from: usize| {
        let (hole, mut cards, mut weight) = (state % base, state / base, base);
        let mut next = state - hole + from;
        for _ in homes {
            if cards % base == from {
                next = next + hole * weight - from * weight;
            }
            (cards, weight) = (cards / base, weight * base);
        }
        next
    };

    let mut arrived_by = vec![None; base.pow(homes.len() as u32 + 1)];
    let (mut queue, mut state) = (VecDeque::new(), start);
    while state / base != goal {
        for (mv, from) in (0_u8..).zip(sources[state % base]) {
            if from != OFF_BOARD && !fixed.contains(&from.into()) {
                let next = slide(state, from.into());
                if next != start && arrived_by[next].is_none() {
                    arrived_by[next] = Some((mv, (state % base) as u8));
                    queue.push_back(next);
                }
            }
        }
        state = queue.pop_front().expect("a solvable board leaves room to bring the cards home");
    }
    let mut moves = Vec::new();
    while let Some((mv, hole_before)) = arrived_by[state] {
        moves.push(mv);
        state = slide(state, hole_before.into());
    }
    moves.reverse();
    moves
}
