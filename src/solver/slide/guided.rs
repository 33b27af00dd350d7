//! Ranks boards for a beam: by the pattern databases, and by how scattered their cards are.
//!
//! The tables cannot see that one card far from home costs more than several nearby, because the
//! hole has to circle it at every step. The sum of squared distances can.

use super::additive::{AdditivePdbs, Board, Detail, Lookups, ROOM};
use super::upright::Upright;
use crate::solver::search::beam::{self, Rank, Ranked};
use crate::solver::search::{Packed, Step, Steps, Tree};

pub const WIDEST: usize = 1 << 18;
/// What a move in the tables' heuristic value weighs against a squared cell of distance.
const MOVE_WEIGHT: u32 = 4;

pub struct Guided<'a, C, const GROUPS: usize, const SYMMETRIES: usize> {
    lookups: Lookups<'a, C, GROUPS, SYMMETRIES>,
    /// By home, then cell.
    squared_distances: [[u8; ROOM]; ROOM],
}

#[derive(Clone, Copy)]
pub struct Node<B> {
    board: B,
    scatter: u32,
}

impl<'a, C: Packed, const GROUPS: usize, const SYMMETRIES: usize>
    Guided<'a, C, GROUPS, SYMMETRIES>
{
    pub fn new(pdbs: &'a AdditivePdbs) -> Self {
        let shape = pdbs.frame.shape;
        let mut squared_distances = [[0; ROOM]; ROOM];
        for (home, row) in squared_distances[..shape.cells()].iter_mut().enumerate() {
            for (cell, entry) in row[..shape.cells()].iter_mut().enumerate() {
                *entry = shape.squared_distance(home, cell) as u8;
            }
        }
        Self { lookups: Lookups::new(pdbs), squared_distances }
    }

    pub fn root(&self, board: &Upright) -> Node<Board<C, GROUPS, SYMMETRIES>> {
        let scatter = board.cards().map(|(cell, home)| self.scatter(home as u8, cell as u8)).sum();
        Node { board: self.lookups.root(board), scatter }
    }

    #[inline(always)]
    fn scatter(&self, card: u8, cell: u8) -> u32 {
        self.squared_distances[usize::from(card) % ROOM][usize::from(cell) % ROOM].into()
    }

    #[inline(always)]
    fn scatter_after(&self, node: &Node<Board<C, GROUPS, SYMMETRIES>>, step: &Detail) -> u32 {
        node.scatter + self.scatter(step.card, node.board.hole) - self.scatter(step.card, step.from)
    }
}

impl<C: Packed, const GROUPS: usize, const SYMMETRIES: usize> Tree
    for Guided<'_, C, GROUPS, SYMMETRIES>
{
    type Node = Node<Board<C, GROUPS, SYMMETRIES>>;
    type Detail = Detail;

    #[inline(always)]
    fn make_step(&self, parent: &Self::Node, step: &Step<Detail>, child: &mut Self::Node) {
        self.lookups.make_step(&parent.board, step, &mut child.board);
        child.scatter = self.scatter_after(parent, &step.detail);
    }
}

impl<C: Packed, const GROUPS: usize, const SYMMETRIES: usize> Ranked
    for Guided<'_, C, GROUPS, SYMMETRIES>
{
    #[inline(always)]
    fn steps(&self, parents: &[Self::Node], steps: &mut Steps<Detail>) {
        self.lookups.steps_from(parents, |node| &node.board, u32::MAX, steps);
    }

    #[inline(always)]
    fn rank(&self, parent: &Self::Node, step: &Step<Detail>) -> Rank {
        let score = step.detail.total(SYMMETRIES) * MOVE_WEIGHT / SYMMETRIES as u32
            + self.scatter_after(parent, &step.detail);
        // The card whose home is 0 looks like the hole.
        let hash =
            beam::mix(parent.board.cards_after(&step.detail).into()) ^ u64::from(step.detail.from);
        Rank { score, is_goal: score == 0, lane: 0, hash }
    }
}
