//! Boards too large for tables, judged by how far each card is from its home. That proves the
//! easy ones, and gives the others their lower bound.

use super::{OFF_BOARD, sources};
use crate::core::grid::{Direction, Shape, Way};
use crate::core::puzzle::Puzzle;
use crate::core::slide::Slide;
use crate::core::sliding::HOLE;
use crate::solver::search::ida::Heuristic;
use crate::solver::search::{Step, Steps, Tree};

#[derive(Clone, Copy)]
pub struct Board {
    cards: [u8; Shape::MOST_CELLS],
    hole: u8,
    /// The cell that the hole has just left.
    came_from: u8,
    distance: u32,
}

pub struct Manhattan {
    sources: Vec<[u8; 4]>,
    /// By card, then cell.
    distances: Vec<[u32; Shape::MOST_CELLS]>,
}

/// The Manhattan distance.
pub fn distance(board: &Slide) -> u32 {
    let shape = board.shape();
    let cards = board.pieces().iter().enumerate().filter(|&(_, &card)| card != HOLE);
    cards.map(|(cell, &card)| shape.distance(Slide::home(shape, card), cell) as u32).sum()
}

impl Manhattan {
    pub fn new(shape: Shape) -> Self {
        let distance = |card, cell| {
            if card == HOLE { 0 } else { shape.distance(Slide::home(shape, card), cell) as u32 }
        };
        let of_card = |card| std::array::from_fn(|cell| distance(card, cell));
        Self { sources: sources(shape), distances: (0..shape.cells() as u8).map(of_card).collect() }
    }

    pub fn root(&self, board: &Slide) -> Board {
        let mut cards = [HOLE; Shape::MOST_CELLS];
        cards[..board.pieces().len()].copy_from_slice(board.pieces());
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
        child.cards[usize::from(from)] = HOLE;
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
