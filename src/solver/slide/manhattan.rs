//! Boards too large for tables, judged by how far each card is from its home. That proves the
//! easy ones, and gives the others their lower bound.

use super::upright::{MOST_CELLS, MOVES, OFF_BOARD, Upright};
use crate::solver::search::{Heuristic, Rooted, Successor, Successors, Tree};

#[derive(Clone, Copy)]
pub struct Board {
    /// By cell, the home of its card. In the hole's cell is one that means nothing.
    cards: [u8; MOST_CELLS],
    hole: u8,
    /// The cell that the hole has just left.
    came_from: u8,
    distance: u32,
}

pub struct Manhattan {
    sources: Vec<[u8; MOVES]>,
    /// By home, then cell.
    distances: Vec<[u32; MOST_CELLS]>,
}

/// The Manhattan distance.
pub fn distance(board: &Upright) -> u32 {
    board.cards().map(|(cell, home)| board.tray.shape.distance(home, cell) as u32).sum()
}

impl Manhattan {
    pub fn rooted(board: &Upright) -> Rooted<Self> {
        let shape = board.tray.shape;
        let of_home = |home| std::array::from_fn(|cell| shape.distance(home, cell) as u32);
        let distances = (0..shape.cells()).map(of_home).collect();
        let root = Board {
            cards: board.padded_homes(),
            hole: board.hole() as u8,
            came_from: OFF_BOARD,
            distance: distance(board),
        };
        Rooted::new(Self { sources: board.tray.sources(), distances }, root)
    }
}

impl Tree for Manhattan {
    type Node = Board;
    /// The distance after the move.
    type Detail = u32;

    #[inline(always)]
    fn make_child(&self, parent: &Board, successor: &Successor<u32>, child: &mut Board) {
        let from = self.sources[usize::from(parent.hole)][usize::from(successor.mv)];
        child.hole = from;
        child.came_from = parent.hole;
        child.distance = successor.detail;
        child.cards[usize::from(parent.hole)] = parent.cards[usize::from(from)];
    }
}

impl Heuristic for Manhattan {
    const STRIDE: u32 = 2;
    const FULL_BATCH: usize = 16;

    fn heuristic(&self, board: &Board) -> u32 {
        board.distance
    }

    #[inline(always)]
    fn successors_within(
        &self,
        parents: &[Board],
        budget: u32,
        successors: &mut Successors<u32>,
    ) -> usize {
        let mut filler = successors.refill(parents.len() * MOVES);
        let mut generated = 0;
        for (parent, board) in parents.iter().enumerate() {
            let hole = usize::from(board.hole);
            for (mv, from) in self.sources[hole].into_iter().enumerate() {
                if from == OFF_BOARD || from == board.came_from {
                    continue;
                }
                let from = usize::from(from);
                let from_home = &self.distances[usize::from(board.cards[from])];
                let distance = board.distance + from_home[hole] - from_home[from];
                *filler.push_if(distance <= budget, parent, mv) = distance;
                generated += 1;
            }
        }
        filler.finish();
        generated
    }
}
