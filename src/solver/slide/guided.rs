//! Ranks boards for a beam: by the pattern databases, and by how scattered their cards are.
//!
//! The tables cannot see that one card far from home costs more than several nearby, because the
//! hole has to circle it at every step. The sum of squared distances can.

use std::array::from_fn;

use super::additive::{Detail, Lookups};
use super::blocks::ROOM;
use super::pdb::Pdb;
use super::split::Split;
use super::upright::Upright;
use crate::solver::search::beam::{self, Rank, Ranked};
use crate::solver::search::{DuplicatePruning, Step, Steps, Tree};

/// What a move in the tables' heuristic value weighs against a squared cell of distance.
pub const MOVE_WEIGHTS: [u32; 2] = [4, 8];
const SCATTER_BITS: u32 = 16;

pub struct Guided<'a, D: Pdb, const CELLS: usize, const GROUPS: usize, const VIEWS: usize> {
    lookups: Lookups<'a, D, CELLS, GROUPS, VIEWS>,
    move_weight: u32,
    /// By home, then cell: the squared distance, and above it a random number. So one sum gives
    /// both the scatter of a board and a key that tells it from others.
    terms: [[u64; ROOM]; ROOM],
}

#[derive(Clone, Copy)]
pub struct Node<B> {
    board: B,
    sum: u64,
}

impl<'a, D: Pdb, const CELLS: usize, const GROUPS: usize, const VIEWS: usize>
    Guided<'a, D, CELLS, GROUPS, VIEWS>
{
    pub fn new(split: &'a Split<D>, pruning: &'a DuplicatePruning<4>, move_weight: u32) -> Self {
        let term = |home: usize, cell: usize| {
            let key = beam::mix((home * ROOM + cell) as u128);
            key << SCATTER_BITS | split.frame.shape.squared_distance(home, cell) as u64
        };
        let terms = from_fn(|home| from_fn(|cell| term(home, cell)));
        Self { lookups: Lookups::new(split, pruning), move_weight, terms }
    }

    pub fn root(&self, board: &Upright) -> <Self as Tree>::Node {
        let terms = board.cards().map(|(cell, home)| self.terms[home][cell]);
        Node { board: self.lookups.root(board), sum: terms.fold(0, u64::wrapping_add) }
    }

    #[inline(always)]
    fn sum_after(&self, sum: u64, step: &Detail<D::Lookup, VIEWS>) -> u64 {
        let term = |cell: u8| self.terms[step.card()][usize::from(cell) % ROOM];
        sum.wrapping_add(term(step.to)).wrapping_sub(term(step.from))
    }
}

impl<'a, D: Pdb, const CELLS: usize, const GROUPS: usize, const VIEWS: usize> Tree
    for Guided<'a, D, CELLS, GROUPS, VIEWS>
{
    type Node = Node<<Lookups<'a, D, CELLS, GROUPS, VIEWS> as Tree>::Node>;
    type Detail = Detail<D::Lookup, VIEWS>;

    #[inline(always)]
    fn make_step(&self, parent: &Self::Node, step: &Step<Self::Detail>, child: &mut Self::Node) {
        self.lookups.make_step(&parent.board, step, &mut child.board);
        child.sum = self.sum_after(parent.sum, &step.detail);
    }
}

impl<D: Pdb, const CELLS: usize, const GROUPS: usize, const VIEWS: usize> Ranked
    for Guided<'_, D, CELLS, GROUPS, VIEWS>
{
    #[inline(always)]
    fn steps(&self, parents: &[Self::Node], budget: u32, steps: &mut Steps<Self::Detail>) {
        self.lookups.steps_from(parents, |node| &node.board, budget, steps);
    }

    #[inline(always)]
    fn rank(&self, parent: &Self::Node, step: &Step<Self::Detail>) -> Rank {
        let sum = self.sum_after(parent.sum, &step.detail);
        let scatter = sum as u32 % (1 << SCATTER_BITS);
        let score = step.detail.total() * self.move_weight / VIEWS as u32 + scatter;
        Rank { score, is_goal: score == 0, lane: 0, hash: beam::mix(sum.into()) }
    }
}
