//! Solves any board at once, as a person would: card by card, and the last two of a line together.
//! The solution is long, but there is one in hand before any search that might run out of time.

use std::collections::VecDeque;

use super::upright::{MOVES, OFF_BOARD, Upright, backwards};
use crate::core::grid::Direction;

/// Takes lines off the top and the left, the shorter first. So it solves toward a goal whose hole
/// has gone to the last cell, and then takes the hole back.
pub fn solve(board: &Upright) -> Vec<u8> {
    let shape = board.tray.shape;
    let way_to_corner = way_to_last_cell(board);
    let mut work = Work {
        board: board.clone(),
        goal: board.solved().after(&way_to_corner),
        sources: board.tray.sources(),
        free: (0..shape.cells()).collect(),
        moves: Vec::new(),
    };
    let mut corner = 0;
    let mut width = shape.width();
    let mut height = shape.height();
    while width * height > 4 {
        if height >= width {
            work.fill_line(corner, 1, width);
            corner += shape.width();
            height -= 1;
        } else {
            work.fill_line(corner, shape.width(), height);
            corner += 1;
            width -= 1;
        }
    }
    work.fill(&[corner, corner + 1, corner + shape.width()]);
    work.moves.extend(backwards(way_to_corner));
    work.moves
}

/// The moves that take the hole from its home down to the last row, and then to the last cell.
fn way_to_last_cell(board: &Upright) -> Vec<u8> {
    let shape = board.tray.shape;
    let rows_below = shape.height() - 1 - shape.row(board.tray.hole_home);
    let columns_right = shape.width() - 1 - shape.column(board.tray.hole_home);
    [vec![Direction::Up as u8; rows_below], vec![Direction::Left as u8; columns_right]].concat()
}

/// A board that is partly solved.
struct Work {
    board: Upright,
    goal: Upright,
    sources: Vec<[u8; MOVES]>,
    /// The cells that do not have their cards yet, in rising order.
    free: Vec<usize>,
    moves: Vec<u8>,
}

impl Work {
    fn fill_line(&mut self, first: usize, stride: usize, length: usize) {
        let line: Vec<usize> = (first..).step_by(stride).take(length).collect();
        let (singles, last_two) = line.split_at(length - 2);
        for &cell in singles {
            self.fill(&[cell]);
        }
        self.fill(last_two);
    }

    /// Brings their cards to `cells`, which are then no longer free.
    fn fill(&mut self, cells: &[usize]) {
        let places = self.board.inverse().homes;
        let cell_of_card_for = |&cell: &usize| places[usize::from(self.goal.homes[cell])].into();
        let now: Vec<usize> = cells.iter().map(cell_of_card_for).collect();
        let states = States::new(&self.free, &self.sources, cells.len());
        let moves = states.shortest_way(self.board.hole(), &now, cells);
        self.board = self.board.after(&moves);
        self.moves.extend(moves);
        self.free.retain(|cell| !cells.contains(cell));
    }
}

/// The places of the hole and a few cards among the free cells.
///
/// A state is a number whose lowest digit says where the hole is, and the others where the cards
/// are. The digits count free cells alone, or the last three cards of a 10x10 board would have 100
/// million states.
struct States {
    base: usize,
    cards: usize,
    /// By cell, if it is free.
    digits: Vec<Option<usize>>,
    /// For each digit of the hole and each move: that of the card that slides.
    sources: Vec<[Option<usize>; MOVES]>,
}

/// How a state was first reached.
#[derive(Clone, Copy)]
struct Arrival {
    mv: u8,
    hole_before: u8,
}

impl States {
    fn new(free: &[usize], sources: &[[u8; MOVES]], cards: usize) -> Self {
        let mut digits = vec![None; usize::from(OFF_BOARD) + 1];
        for (digit, &cell) in free.iter().enumerate() {
            digits[cell] = Some(digit);
        }
        let in_digits = |&hole: &usize| sources[hole].map(|from| digits[usize::from(from)]);
        let sources = free.iter().map(in_digits).collect();
        Self { base: free.len(), cards, digits, sources }
    }

    /// The number whose digits stand for these cells.
    fn number(&self, cells: &[usize]) -> usize {
        let mut number = 0;
        for &cell in cells {
            number = number * self.base + self.digits[cell].expect("the cell is free");
        }
        number
    }

    /// The state after the hole has gone to the digit `from`.
    fn slide(&self, state: usize, from: usize) -> usize {
        let hole = state % self.base;
        let mut next = state - hole + from;
        let mut cards = state / self.base;
        let mut place_value = self.base;
        for _ in 0..self.cards {
            if cards % self.base == from {
                next = next + hole * place_value - from * place_value;
            }
            cards /= self.base;
            place_value *= self.base;
        }
        next
    }

    /// The fewest moves that bring the cards in `cells` to `homes`, by breadth-first search.
    fn shortest_way(&self, hole: usize, cells: &[usize], homes: &[usize]) -> Vec<u8> {
        let start = self.number(cells) * self.base + self.number(&[hole]);
        let goal = self.number(homes);
        let mut arrivals = vec![None; self.base.pow(self.cards as u32 + 1)];
        let mut queue = VecDeque::new();
        let mut state = start;
        while state / self.base != goal {
            let hole = state % self.base;
            for (mv, from) in (0..).zip(self.sources[hole]) {
                let Some(from) = from else {
                    continue;
                };
                let next = self.slide(state, from);
                if next != start && arrivals[next].is_none() {
                    arrivals[next] = Some(Arrival { mv, hole_before: hole as u8 });
                    queue.push_back(next);
                }
            }
            state = queue.pop_front().expect("a solvable board leaves room to bring cards home");
        }
        let mut moves = Vec::new();
        while let Some(Arrival { mv, hole_before }) = arrivals[state] {
            moves.push(mv);
            state = self.slide(state, hole_before.into());
        }
        moves.reverse();
        moves
    }
}
