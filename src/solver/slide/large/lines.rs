//! Takes lines off the top and the left of a large board, card by card and cell by cell. A search
//! for the fewest moves, as on smaller boards, would take too long.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::board::Board;
use crate::solver::slide::upright::{Tray, Upright};
use crate::solver::slide::windows::window_of;

/// Finishes all but a corner with sides of at most so many cells, and returns that as a board.
/// The home of the hole is the last cell.
pub fn reduce_to_corner(board: &mut Board, longest_side: usize) -> Upright {
    let shape = board.shape;
    let window = window_of(shape, longest_side);
    let mut work = Work { board, is_held: vec![false; shape.cells()] };
    let mut corner = 0;
    let mut width = shape.width();
    let mut height = shape.height();
    while width * height > window.cells() {
        if height >= width {
            work.fill_line(corner, width, 1, shape.width());
            corner += shape.width();
            height -= 1;
        } else {
            work.fill_line(corner, height, shape.width(), 1);
            corner += 1;
            width -= 1;
        }
    }

    let in_window = |cell| {
        window.cell(shape.row(cell) - shape.row(corner), shape.column(cell) - shape.column(corner))
    };
    let mut rest = Upright::goal_of(Tray::with_hole_last(window));
    for cell in (0..shape.cells()).filter(|&cell| !work.is_held[cell]) {
        rest.homes[in_window(cell)] = in_window(work.board.homes[cell].into()) as u8;
    }
    rest
}

/// A board that is partly solved. A card is known by its home.
struct Work<'a> {
    board: &'a mut Board,
    /// For each cell, whether its card is to stay.
    is_held: Vec<bool>,
}

impl Work<'_> {
    /// The line has cells that are `along` apart, and the next line is `inward` from it.
    fn fill_line(&mut self, first: usize, length: usize, along: usize, inward: usize) {
        let line: Vec<usize> = (first..).step_by(along).take(length).collect();
        let (singles, &last_two) = line.split_last_chunk().expect("a line has two cells");
        for &cell in singles {
            self.bring(cell, cell, &[]);
            self.is_held[cell] = true;
        }
        if last_two.iter().any(|&cell| self.board.cell_of(cell) != cell) {
            self.fill_pair(last_two, inward);
        }
        for cell in last_two {
            self.is_held[cell] = true;
        }
    }

    /// Brings both cards and the hole into the block of two by three at the end of the line, and
    /// then searches only that.
    fn fill_pair(&mut self, [first, last]: [usize; 2], inward: usize) {
        let block = [0, 1, 2].map(|lines| [first + lines * inward, last + lines * inward]).concat();
        self.bring(first, last, &[]);
        self.is_held[last] = true;
        self.bring(last, last + 2 * inward, &block);
        let second = self.board.cell_of(last);
        self.take_hole_round(second, |cell| block.contains(&cell));
        self.is_held[last] = false;

        let board = &*self.board;
        let steps = |[hole, one, other]: [usize; 3]| {
            let inside = board.moves_from(hole).filter(|(_, from)| block.contains(from));
            inside.map(move |(mv, from)| {
                let after = |cell| if cell == from { hole } else { cell };
                (mv, [from, after(one), after(other)])
            })
        };
        let start = [board.hole, last, second];
        for mv in shortest_way(start, steps, |[_, one, other]| one == first && other == last) {
            self.board.slide(mv);
        }
    }

    /// Takes `card` toward `target`, until it is there or in any of the cells that are `near_enough`.
    fn bring(&mut self, card: usize, target: usize, near_enough: &[usize]) {
        let shape = self.board.shape;
        let mut at = self.board.cell_of(card);
        while at != target && !near_enough.contains(&at) {
            self.take_hole_round(at, |cell| {
                shape.distance(cell, at) == 1
                    && shape.distance(cell, target) < shape.distance(at, target)
            });
            let next = self.board.hole;
            let slide = self.board.moves_from(next).find(|&(_, from)| from == at);
            let (mv, _) = slide.expect("the hole is beside the card");
            self.board.slide(mv);
            at = next;
        }
    }

    /// Takes the hole to the nearest cell that `is_wanted`, and leaves the card in `spared` alone.
    fn take_hole_round(&mut self, spared: usize, is_wanted: impl Fn(usize) -> bool) {
        let is_free = |&(_, from): &(u8, usize)| from != spared && !self.is_held[from];
        let steps = |hole| self.board.moves_from(hole).filter(is_free);
        for mv in shortest_way(self.board.hole, steps, is_wanted) {
            self.board.slide(mv);
        }
    }
}

/// The fewest moves to a state that `is_goal`, by breadth-first search. There must be a way.
fn shortest_way<S: Copy + Eq + Hash, I: Iterator<Item = (u8, S)>>(
    start: S,
    steps: impl Fn(S) -> I,
    is_goal: impl Fn(S) -> bool,
) -> Vec<u8> {
    let mut arrivals = FxHashMap::from_iter([(start, None)]);
    let mut queue = VecDeque::new();
    let mut state = start;
    while !is_goal(state) {
        for (mv, next) in steps(state) {
            if let Entry::Vacant(unreached) = arrivals.entry(next) {
                unreached.insert(Some((mv, state)));
                queue.push_back(next);
            }
        }
        state = queue.pop_front().expect("the lines that are left have room");
    }
    let mut moves = Vec::new();
    while let Some((mv, before)) = arrivals[&state] {
        moves.push(mv);
        state = before;
    }
    moves.reverse();
    moves
}
