//! Boards too large for tables. A slide takes at most a line of cards one cell each, which proves
//! the easy ones and gives the others their lower bound.

use super::lines::Axis;
use crate::core::grid::Shape;
use crate::solver::search::{Heuristic, Rooted, Successor, Successors, Tree};
use crate::solver::slide::upright::{MOST_CELLS, Upright};

/// The Manhattan distance along each axis.
type Distances = [u16; 2];

/// The ways of the hole, each with its axis.
const WAYS: [(Axis, (isize, isize)); 4] = [(0, (-1, 0)), (0, (1, 0)), (1, (0, -1)), (1, (0, 1))];

#[derive(Clone, Copy)]
pub struct Board {
    /// By cell, the home of its card. In the hole's cell is one that means nothing.
    cards: [u8; MOST_CELLS],
    hole: u8,
    distances: Distances,
    last_axis: Option<u8>,
}

/// In this tree, a move is the cell to which a slide takes the hole.
pub struct Plain {
    shape: Shape,
}

impl Plain {
    pub fn rooted(board: &Upright) -> Rooted<Self> {
        let tree = Self { shape: board.tray.shape };
        let along = |axis| board.cards().map(|(cell, home)| tree.apart(cell, home, axis)).sum();
        let root = Board {
            cards: board.padded_homes(),
            hole: board.hole() as u8,
            distances: [along(0), along(1)],
            last_axis: None,
        };
        Rooted::new(tree, root)
    }

    /// The distance of two cells along one axis.
    fn apart(&self, a: usize, b: usize, axis: Axis) -> u16 {
        let place = if axis == 0 { Shape::column } else { Shape::row };
        place(self.shape, a).abs_diff(place(self.shape, b)) as u16
    }

    fn bound(&self, [across, down]: Distances) -> u32 {
        let along_rows = u32::from(across).div_ceil(self.shape.width() as u32 - 1);
        let along_columns = u32::from(down).div_ceil(self.shape.height() as u32 - 1);
        // Between two slides along one axis there is one along the other.
        let alternating = (2 * along_rows.max(along_columns)).saturating_sub(1);
        alternating.max(along_rows + along_columns)
    }
}

impl Tree for Plain {
    type Node = Board;
    /// The distances after the slide.
    type Detail = Distances;

    fn make_child(&self, parent: &Board, successor: &Successor<Distances>, child: &mut Board) {
        let mut hole = usize::from(parent.hole);
        let stop = usize::from(successor.mv);
        let is_vertical = self.shape.row(hole) != self.shape.row(stop);
        let stride = if is_vertical { self.shape.width() } else { 1 };
        while hole != stop {
            let from = if stop > hole { hole + stride } else { hole - stride };
            child.cards[hole] = parent.cards[from];
            hole = from;
        }
        child.hole = successor.mv;
        child.distances = successor.detail;
        child.last_axis = Some(is_vertical.into());
    }
}

impl Heuristic for Plain {
    const STRIDE: u32 = 1;
    const FULL_BATCH: usize = 16;

    fn heuristic(&self, board: &Board) -> u32 {
        self.bound(board.distances)
    }

    fn successors_within(
        &self,
        parents: &[Board],
        budget: u32,
        successors: &mut Successors<Distances>,
    ) -> usize {
        let most_slides = self.shape.width() + self.shape.height();
        let mut filler = successors.refill(parents.len() * most_slides);
        let mut generated = 0;
        for (parent, board) in parents.iter().enumerate() {
            for (axis, way) in WAYS {
                if board.last_axis == Some(axis as u8) {
                    continue;
                }
                let mut hole = usize::from(board.hole);
                let mut distances = board.distances;
                while let Some(from) = self.shape.offset(hole, way) {
                    let home = board.cards[from].into();
                    distances[axis] += self.apart(hole, home, axis);
                    distances[axis] -= self.apart(from, home, axis);
                    *filler.push_if(self.bound(distances) <= budget, parent, from) = distances;
                    generated += 1;
                    hole = from;
                }
            }
        }
        filler.finish();
        generated
    }
}
