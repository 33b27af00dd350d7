//! The trees that set out from either end of a board.

use std::convert::identity;

use super::cut::Cut;
use super::forecast::Forecast;
use super::pair::Pair;
use super::tree::{CutTree, Outlook, Role, Task, VIEWS};
use crate::solver::search::beam::BeamTree;
use crate::solver::search::{ProofTree, Rooted};
use crate::solver::slide::PDB_CELLS;
use crate::solver::slide::additive::Additive;
use crate::solver::slide::databases::Databases;
use crate::solver::slide::groupings::MOST_GROUPS;
use crate::solver::slide::guided::Guided;
use crate::solver::slide::pdb::Pdb;
use crate::solver::slide::upright::{Upright, backwards};

/// See [`MOVE_WEIGHTS`](crate::solver::slide::guided::MOVE_WEIGHTS). The two ends vary the beams
/// enough, so one weight serves both.
const MOVE_WEIGHT: u32 = 6;

/// The end of a board from which a search sets out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Start,
    Goal,
}

impl End {
    pub const BOTH: [Self; 2] = [Self::Start, Self::Goal];

    pub fn other(self) -> Self {
        match self {
            Self::Start => Self::Goal,
            Self::Goal => Self::Start,
        }
    }

    /// What turns a path from this end into moves from the start.
    pub fn to_solution(self) -> fn(Vec<u8>) -> Vec<u8> {
        match self {
            Self::Start => identity,
            Self::Goal => backwards,
        }
    }
}

/// A board, as both of its ends see it.
pub struct Ends<'a, D> {
    board: &'a Upright,
    inverse: Upright,
    goal: Upright,
    pair: &'a Pair<D>,
    databases: &'a Databases,
}

impl<'a, D: Pdb> Ends<'a, D> {
    pub fn new(board: &'a Upright, pair: &'a Pair<D>, databases: &'a Databases) -> Self {
        Self { board, inverse: board.inverse(), goal: board.solved(), pair, databases }
    }

    /// The higher of the two heuristic values. No threshold may be below it.
    pub fn least_length(&self) -> u32 {
        let [start, goal] = End::BOTH.map(|end| self.plain_tree(end).lower_bound());
        start.max(goal)
    }

    /// The forecasts of both ends for all thresholds up to this one. See [`Forecast::sample`].
    pub fn forecasts(&self, threshold: u32, boards: usize) -> [Forecast; 2] {
        End::BOTH.map(|end| {
            let task = Task { role: Role::Sampled, threshold, cut: Cut::WHOLE };
            Forecast::sample(&CutTree::new(&self.outlook(end), task), threshold, boards)
        })
    }

    /// The tree of an end that works alone.
    pub fn plain_tree(&self, end: End) -> Box<dyn ProofTree + '_> {
        let Outlook { board, ahead, pruning, .. } = self.outlook(end);
        if end == End::Start && self.databases.direct.is_some() {
            // The goal has its large tables, even if the start has none.
            return self.databases.proof_tree(board, pruning);
        }
        let tree = Additive::<D, PDB_CELLS, MOST_GROUPS, VIEWS>::new(ahead, pruning);
        let root = tree.root(board);
        Box::new(Rooted::new(tree, root))
    }

    pub fn cut_tree<'b>(&'b self, end: End, task: Task<'b>) -> Box<dyn ProofTree + 'b> {
        let tree = CutTree::new(&self.outlook(end), task);
        let root = tree.root;
        Box::new(Rooted::new(tree, root))
    }

    pub fn beam_tree(&self, end: End) -> Box<dyn BeamTree + '_> {
        let Outlook { board, ahead, .. } = self.outlook(end);
        let tree = Guided::<D, VIEWS>::new(ahead, self.databases.pruning_for_beams(), MOVE_WEIGHT);
        let root = tree.root(board);
        Box::new(Rooted::new(tree, root))
    }

    fn outlook(&self, end: End) -> Outlook<'_, D> {
        let Pair { to_goal, to_start } = self.pair;
        let pruning = self.databases.pruning_after(u64::MAX);
        // A card is named by its home in the goal.
        match end {
            End::Start => Outlook {
                board: self.board,
                ahead: to_goal,
                behind: to_start,
                names: &self.goal.homes,
                pruning,
            },
            End::Goal => Outlook {
                board: &self.inverse,
                ahead: to_start,
                behind: to_goal,
                names: &self.board.homes,
                pruning,
            },
        }
    }
}
