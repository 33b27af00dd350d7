//! Boards too large for tables. A slide takes at most a line of cards one cell each, which proves
//! the easy ones and gives the others their lower bound.

use crate::core::grid::Shape;
use crate::solver::search::ida::Heuristic;
use crate::solver::search::{Step, Steps, Tree};
use crate::solver::slide::upright::Upright;

#[derive(Clone, Copy)]
pub struct Board {
    /// By cell, the home of its card. In the hole's cell is one that means nothing.
    cards: [u8; Shape::MOST_CELLS],
    hole: u8,
    /// The Manhattan distance along the rows, and along the columns.
    distances: [u16; 2],
    last_axis: Option<bool>,
}

/// A move is the cell to which a slide takes the hole.
pub struct Plain(pub Shape);

impl Plain {
    pub fn root(&self, board: &Upright) -> Board {
        let mut cards = [0; Shape::MOST_CELLS];
        cards[..board.homes.len()].copy_from_slice(&board.homes);
        let distances =
            [0, 1].map(|axis| board.cards().map(|(cell, home)| self.apart(cell, home, axis)).sum());
        Board { cards, hole: board.hole() as u8, distances, last_axis: None }
    }

    fn apart(&self, a: usize, b: usize, axis: usize) -> u16 {
        let along = if axis == 0 { Shape::column } else { Shape::row };
        along(self.0, a).abs_diff(along(self.0, b)) as u16
    }

    /// Slides alternate between the two axes.
    fn bound(&self, [across, down]: [u16; 2]) -> u32 {
        let slides = |distance: u16, side: usize| u32::from(distance).div_ceil(side as u32 - 1);
        let (across, down) = (slides(across, self.0.width()), slides(down, self.0.height()));
        (across + down).max((2 * across.max(down)).saturating_sub(1))
    }
}

impl Tree for Plain {
    type Node = Board;
    /// The distances after the step.
    type Detail = [u16; 2];

    fn make_step(&self, parent: &Board, step: &Step<[u16; 2]>, child: &mut Board) {
        let (hole, stop) = (usize::from(parent.hole), usize::from(step.mv));
        let is_vertical = self.0.row(hole) != self.0.row(stop);
        let stride = (if is_vertical { self.0.width() } else { 1 }) as isize
            * (stop as isize - hole as isize).signum();
        let mut cell = hole;
        while cell != stop {
            let next = cell.strict_add_signed(stride);
            (child.cards[cell], cell) = (parent.cards[next], next);
        }
        (child.hole, child.distances, child.last_axis) = (step.mv, step.detail, Some(is_vertical));
    }
}

impl Heuristic for Plain {
    const STRIDE: u32 = 1;
    const FULL_BATCH: usize = 16;

    fn heuristic(&self, board: &Board) -> u32 {
        self.bound(board.distances)
    }

    fn steps_within(&self, parents: &[Board], budget: u32, steps: &mut Steps<[u16; 2]>) -> usize {
        let (mut steps, mut looked_at) =
            (steps.refill(parents.len() * (self.0.width() + self.0.height())), 0);
        for (parent, board) in parents.iter().enumerate() {
            let ways = [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter();
            for way in ways.filter(|way| board.last_axis != Some(way.0 == 0)) {
                let (axis, mut hole, mut distances) =
                    (usize::from(way.0 == 0), usize::from(board.hole), board.distances);
                while let Some(from) = self.0.offset(hole, way) {
                    let home = board.cards[from].into();
                    distances[axis] = distances[axis] + self.apart(hole, home, axis)
                        - self.apart(from, home, axis);
                    *steps.push_if(self.bound(distances) <= budget, parent, from) = distances;
                    (hole, looked_at) = (from, looked_at + 1);
                }
            }
        }
        looked_at
    }
}
