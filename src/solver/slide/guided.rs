//! Ranks boards for a beam: by the pattern databases, and by how scattered their cards are.
//!
//! The tables cannot see that one card far from home costs more than several nearby, because the
//! hole has to circle it at every step. The sum of squared distances can.

use std::array::from_fn;

use super::PDB_CELLS;
use super::additive::{Additive, Board, Detail};
use super::blocks::CAPACITY;
use super::groupings::MOST_GROUPS;
use super::partition::Partition;
use super::pdb::Pdb;
use super::upright::{MOVES, Upright};
use crate::solver::search::beam::{self, Rank, Ranked};
use crate::solver::search::{DuplicatePruning, Successor, Successors, Tree};

/// What a move in the tables' heuristic value weighs against a squared cell of distance.
pub const MOVE_WEIGHTS: [u32; 2] = [4, 8];
const SCATTER_BITS: u32 = 16;

pub struct Guided<'a, D: Pdb, const VIEWS: usize> {
    additive: Additive<'a, D, PDB_CELLS, MOST_GROUPS, VIEWS>,
    move_weight: u32,
    /// By home, then cell: the squared distance, and above it a random number. So one sum gives
    /// both the scatter of a board and a key that tells it from others.
    terms: [[u64; CAPACITY]; CAPACITY],
}

#[derive(Clone, Copy)]
pub struct Node<P, const VIEWS: usize> {
    board: Board<P, PDB_CELLS, MOST_GROUPS, VIEWS>,
    /// The terms of all cards, added up.
    sum: u64,
}

impl<'a, D: Pdb, const VIEWS: usize> Guided<'a, D, VIEWS> {
    pub fn new(
        partition: &'a Partition<D>,
        pruning: &'a DuplicatePruning<MOVES>,
        move_weight: u32,
    ) -> Self {
        let term = |home: usize, cell: usize| {
            let key = beam::mix((home * CAPACITY + cell) as u128);
            let scatter = partition.tray.shape.squared_distance(home, cell) as u64;
            (key << SCATTER_BITS) | scatter
        };
        let terms = from_fn(|home| from_fn(|cell| term(home, cell)));
        Self { additive: Additive::new(partition, pruning), move_weight, terms }
    }

    pub fn root(&self, board: &Upright) -> Node<D::Placing, VIEWS> {
        let terms = board.cards().map(|(cell, home)| self.terms[home][cell]);
        Node { board: self.additive.root(board), sum: terms.fold(0, u64::wrapping_add) }
    }

    #[inline(always)]
    fn sum_after(&self, sum: u64, detail: &Detail<D::Lookup, VIEWS>) -> u64 {
        let term = |cell: u8| self.terms[detail.card()][usize::from(cell) % CAPACITY];
        sum.wrapping_add(term(detail.to)).wrapping_sub(term(detail.from))
    }
}

impl<D: Pdb, const VIEWS: usize> Tree for Guided<'_, D, VIEWS> {
    type Node = Node<D::Placing, VIEWS>;
    type Detail = Detail<D::Lookup, VIEWS>;

    #[inline(always)]
    fn make_child(
        &self,
        parent: &Self::Node,
        successor: &Successor<Self::Detail>,
        child: &mut Self::Node,
    ) {
        self.additive.make_child(&parent.board, successor, &mut child.board);
        child.sum = self.sum_after(parent.sum, &successor.detail);
    }
}

impl<D: Pdb, const VIEWS: usize> Ranked for Guided<'_, D, VIEWS> {
    #[inline(always)]
    fn successors(
        &self,
        parents: &[Self::Node],
        budget: u32,
        successors: &mut Successors<Self::Detail>,
    ) {
        self.additive.successors_of(parents, |node| &node.board, budget, successors);
    }

    #[inline(always)]
    fn rank(&self, parent: &Self::Node, successor: &Successor<Self::Detail>) -> Rank {
        let sum = self.sum_after(parent.sum, &successor.detail);
        let scatter = sum as u32 % (1 << SCATTER_BITS);
        let score = successor.detail.total() * self.move_weight / VIEWS as u32 + scatter;
        Rank { score, is_goal: score == 0, lane: 0, hash: beam::mix(sum.into()) }
    }
}
