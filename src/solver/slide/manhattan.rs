//! Boards too large for tables, judged by how far each card is from its home. That proves the
//! easy ones, and gives the others their lower bound.

use super::upright::{Frame, OFF_BOARD, Upright};
use crate::core::grid::{Direction, Shape, Way};
use crate::solver::search::ida::Heuristic;
use crate::solver::search::{Step, Steps, Tree};

#[derive(Clone, Copy)]
pub struct Board {
    /// By cell, the home of its card. In the hole's cell is one that means nothing.
    cards: [u8; Shape::MOST_CELLS],
    hole: u8,
    /// The cell that the hole has just left.
    came_from: u8,
    distance: u32,
}

pub struct Manhattan {
    sources: Vec<[u8; 4]>,
    /// By home, then cell.
    distances: Vec<[u32; Shape::MOST_CELLS]>,
}

/// The Manhattan distance.
pub fn distance(board: &Upright) -> u32 {
    board.cards().map(|(cell, home)| board.frame.shape.distance(home, cell) as u32).sum()
}

impl Manhattan {
    pub fn new(frame: Frame) -> Self {
        let of_home = |home| std::array::from_fn(|cell| frame.shape.distance(home, cell) as u32);
        Self {
            sources: frame.sources(),
            distances: (0..frame.shape.cells()).map(of_home).collect(),
        }
    }

    pub fn root(&self, board: &Upright) -> Board {
        let mut cards = [0; Shape::MOST_CELLS];
        cards[..board.homes.len()].copy_from_slice(&board.homes);
        Board { cards, hole: board.hole() as u8, came_from: OFF_BOARD, distance: distance(board) }
    }
}

impl Tree for Manhattan {
    type Node = Board;
    /// The distance after the step.
    type Detail = u32;

    #[inline(always)]
    fn make_step(&self, parent: &Board, step: &Step<u32>, child: &mut Board) {
        let from = self.sources[usize::from(parent.hole)][usize::from(step.mv)];
        (child.hole, child.came_from, child.distance) = (from, parent.hole, step.detail);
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
    fn steps_within(&self, parents: &[Board], budget: u32, steps: &mut Steps<u32>) -> usize {
        let mut steps = steps.refill(parents.len() * Direction::ALL.len());
        let mut looked_at = 0;
        for (parent, board) in parents.iter().enumerate() {
            for (mv, from) in self.sources[usize::from(board.hole)].into_iter().enumerate() {
                if from != OFF_BOARD && from != board.came_from {
                    let distances = &self.distances[usize::from(board.cards[usize::from(from)])];
                    let distance = board.distance + distances[usize::from(board.hole)]
                        - distances[usize::from(from)];
                    *steps.push_if(distance <= budget, parent, mv) = distance;
                    looked_at += 1;
                }
            }
        }
        looked_at
    }
}
