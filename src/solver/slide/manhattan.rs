//! Boards too large for tables, judged by how far each card is from its home. That proves the
//! easy ones, and gives the others their lower bound.

use super::{OFF_BOARD, sources};
use crate::core::grid::{Direction, Shape, Way};
use crate::core::puzzle::Puzzle;
use crate::core::slide::{HOLE, Slide};
use crate::solver::search::ida::Bounded;
use crate::solver::search::{Step, Steps, Tree};

/// A board of any size, and a sum over its cards.
#[derive(Clone, Copy)]
pub struct Board {
    pub cards: [u8; Shape::MOST_CELLS],
    pub hole: u8,
    /// The cell that the hole has just left.
    came_from: u8,
    pub cost: u32,
}

/// Gives each card a cost in each cell.
pub struct Costs {
    sources: Vec<[u8; 4]>,
    /// By card, then cell.
    costs: Vec<[u32; Shape::MOST_CELLS]>,
}

impl Costs {
    /// `cost` takes the home of a card and a cell.
    pub fn new(shape: Shape, cost: impl Fn(usize, usize) -> u32) -> Self {
        let of_card = |card| {
            let counts = |cell| card != HOLE && cell < shape.cells();
            std::array::from_fn(
                |cell| if counts(cell) { cost(Slide::home(shape, card), cell) } else { 0 },
            )
        };
        Self { sources: sources(shape), costs: (0..shape.cells() as u8).map(of_card).collect() }
    }

    pub fn root(&self, board: &Slide) -> Board {
        let mut cards = [HOLE; Shape::MOST_CELLS];
        cards[..board.pieces().len()].copy_from_slice(board.pieces());
        let cost =
            cards.iter().enumerate().map(|(cell, &card)| self.costs[usize::from(card)][cell]).sum();
        Board { cards, hole: board.hole() as u8, came_from: OFF_BOARD, cost }
    }

    /// The cell of the card that `mv` slides, unless there is none or it has only just moved.
    #[inline(always)]
    pub fn source(&self, board: &Board, mv: usize) -> Option<usize> {
        let from = self.sources[usize::from(board.hole)][mv];
        ((from != OFF_BOARD) & (from != board.came_from)).then_some(from.into())
    }

    #[inline(always)]
    pub fn cost_after(&self, board: &Board, from: usize) -> u32 {
        let costs = &self.costs[usize::from(board.cards[from])];
        board.cost + costs[usize::from(board.hole)] - costs[from]
    }

    #[inline(always)]
    pub fn slide(&self, board: &Board, mv: u8, cost: u32, child: &mut Board) {
        let from = self.sources[usize::from(board.hole)][usize::from(mv)];
        (child.hole, child.came_from, child.cost) = (from, board.hole, cost);
        child.cards[usize::from(board.hole)] = board.cards[usize::from(from)];
        child.cards[usize::from(from)] = HOLE;
    }
}

pub struct Manhattan(Costs);

impl Manhattan {
    pub fn new(shape: Shape) -> Self {
        Self(Costs::new(shape, |home, cell| shape.distance(home, cell) as u32))
    }

    pub fn root(&self, board: &Slide) -> Board {
        self.0.root(board)
    }
}

impl Tree for Manhattan {
    type Node = Board;
    /// The distance after the step.
    type Detail = u32;

    #[inline(always)]
    fn make_step(&self, parent: &Board, step: &Step<u32>, child: &mut Board) {
        self.0.slide(parent, step.mv, step.detail, child);
    }
}

impl Bounded for Manhattan {
    const STRIDE: u32 = 2;
    const FULL_BATCH: usize = 16;

    fn estimate(&self, board: &Board) -> u32 {
        board.cost
    }

    #[inline(always)]
    fn steps_within(&self, parents: &[Board], budget: u32, steps: &mut Steps<u32>) -> usize {
        let mut steps = steps.refill(parents.len() * Direction::ALL.len());
        let mut looked_at = 0;
        for (parent, board) in parents.iter().enumerate() {
            for mv in 0..Direction::ALL.len() {
                if let Some(from) = self.0.source(board, mv) {
                    let distance = self.0.cost_after(board, from);
                    *steps.push_if(distance <= budget, parent, mv) = distance;
                    looked_at += 1;
                }
            }
        }
        looked_at
    }
}
