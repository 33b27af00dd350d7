//! Ranks boards for a beam: by the pattern databases, and by how scattered their cards are.
//!
//! The tables cannot see that one card far from home costs more than several nearby, because the
//! hole has to circle it at every step. The sum of squared distances can.

use super::additive::{Board, Detail, Lookups};
use super::databases::{Databases, ROOM};
use super::upright::Upright;
use crate::solver::search::beam::{self, Rank, Ranked};
use crate::solver::search::{Packed, Step, Steps, Tree};

/// What a move in the tables' heuristic value weighs against a squared cell of distance.
pub const MOVE_WEIGHTS: [u32; 2] = [4, 8];

pub struct Guided<'a, C, const GROUPS: usize, const VIEWS: usize> {
    lookups: Lookups<'a, C, GROUPS, VIEWS>,
    move_weight: u32,
    /// By home, then cell.
    squared_distances: [[u8; ROOM]; ROOM],
}

#[derive(Clone, Copy)]
pub struct Node<B> {
    board: B,
    scatter: u32,
}

impl<'a, C: Packed, const GROUPS: usize, const VIEWS: usize> Guided<'a, C, GROUPS, VIEWS> {
    pub fn new(pdbs: &'a Databases, move_weight: u32) -> Self {
        let shape = pdbs.frame.shape;
        let mut squared_distances = [[0; ROOM]; ROOM];
        for (home, row) in squared_distances[..shape.cells()].iter_mut().enumerate() {
            for (cell, entry) in row[..shape.cells()].iter_mut().enumerate() {
                *entry = shape.squared_distance(home, cell) as u8;
            }
        }
        Self {
            lookups: Lookups::new(pdbs, pdbs.pruning_for_beams()),
            move_weight,
            squared_distances,
        }
    }

    pub fn root(&self, board: &Upright) -> Node<Board<C, GROUPS, VIEWS>> {
        let scatter = board.cards().map(|(cell, home)| self.scatter(home as u8, cell as u8)).sum();
        Node { board: self.lookups.root(board), scatter }
    }

    #[inline(always)]
    fn scatter(&self, card: u8, cell: u8) -> u32 {
        self.squared_distances[usize::from(card) % ROOM][usize::from(cell) % ROOM].into()
    }

    #[inline(always)]
    fn scatter_after(&self, node: &Node<Board<C, GROUPS, VIEWS>>, step: &Detail<VIEWS>) -> u32 {
        node.scatter + self.scatter(step.card, node.board.hole) - self.scatter(step.card, step.from)
    }
}

impl<C: Packed, const GROUPS: usize, const VIEWS: usize> Tree for Guided<'_, C, GROUPS, VIEWS> {
    type Node = Node<Board<C, GROUPS, VIEWS>>;
    type Detail = Detail<VIEWS>;

    #[inline(always)]
    fn make_step(&self, parent: &Self::Node, step: &Step<Detail<VIEWS>>, child: &mut Self::Node) {
        self.lookups.make_step(&parent.board, step, &mut child.board);
        child.scatter = self.scatter_after(parent, &step.detail);
    }
}

impl<C: Packed, const GROUPS: usize, const VIEWS: usize> Ranked for Guided<'_, C, GROUPS, VIEWS> {
    #[inline(always)]
    fn steps(&self, parents: &[Self::Node], budget: u32, steps: &mut Steps<Detail<VIEWS>>) {
        self.lookups.steps_from(parents, |node| &node.board, budget, steps);
    }

    #[inline(always)]
    fn rank(&self, parent: &Self::Node, step: &Step<Detail<VIEWS>>) -> Rank {
        let score = step.detail.total() * self.move_weight / VIEWS as u32
            + self.scatter_after(parent, &step.detail);
        // The card whose home is 0 looks like the hole.
        let hash =
            beam::mix(parent.board.cards_after(&step.detail).into()) ^ u64::from(step.detail.from);
        Rank { score, is_goal: score == 0, lane: 0, hash }
    }
}
