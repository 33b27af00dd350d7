//! The pattern databases of one tray, and all else that its searches share.

use std::sync::{Arc, OnceLock};

use super::additive::Additive;
use super::compact::Compact;
use super::direct::Direct;
use super::group::Group;
use super::groupings::{self, Large, MOST_GROUPS};
use super::guided::Guided;
use super::partition::Partition;
use super::pdb::Pdb;
use super::upright::{MOVES, Mirrors, OFF_BOARD, Tray, Upright};
use super::{PDB_CELLS, PROVABLE_CELLS, spread};
use crate::solver::search::beam::BeamTree;
use crate::solver::search::{DuplicatePruning, Packed, ProofTree, Rooted};
use crate::solver::tables::Table;
use crate::solver::{Request, Stopped};

/// The longest redundant sequences that are learned at first.
const SHALLOW_PRUNING: usize = 8;
/// After an iteration of [`WORTH_DEEP_PRUNING`] nodes, it pays to learn them up to this length.
const DEEP_PRUNING: usize = 10;
const WORTH_DEEP_PRUNING: u64 = 400_000;

type Pruning = DuplicatePruning<MOVES>;

pub struct Databases {
    pub compact: Partition<Compact>,
    /// The same groups again, if the large tables have been built.
    pub direct: Option<Partition<Direct>>,
    shallow_pruning: OnceLock<Pruning>,
    deep_pruning: OnceLock<Pruning>,
    beam_pruning: OnceLock<Pruning>,
}

impl Databases {
    /// Loads the large tables if they have been built, and else the usual ones.
    pub fn load(tray: Tray, request: &Request) -> Result<Arc<Self>, Stopped> {
        let &Request { tables, stop, .. } = request;
        tables.shared(format!("slide {tray:?}"), || {
            let large = groupings::large(tray);
            if let Some(Large::Groups(groups)) = &large
                && let Some(loaded) = tables.fetch_if_built(groups, stop)?
            {
                return Ok(Self::new(tray, groups, loaded));
            }
            let groups = groupings::usual(tray);
            let mut databases = Self::new(tray, &groups, tables.fetch(&groups, stop)?);
            if let Some(Large::Direct(spreads)) = &large
                && let Some(loaded) = tables.fetch_if_built(spreads, stop)?
            {
                let direct = spread::partition(&groups, &databases.compact, spreads, loaded);
                databases.direct = Some(direct);
            }
            Ok(databases)
        })
    }

    pub fn new(tray: Tray, groups: &[Group], tables: Vec<Table>) -> Self {
        let mut pdbs = Vec::new();
        for (group, table) in groups.iter().zip(tables) {
            pdbs.push((Arc::new(group.with_table(table)), Mirrors::default()));
        }
        Self {
            compact: Partition::new(tray, pdbs),
            direct: None,
            shallow_pruning: OnceLock::new(),
            deep_pruning: OnceLock::new(),
            beam_pruning: OnceLock::new(),
        }
    }

    /// The tree for IDA*, on nodes that are no larger than the tray needs.
    pub fn proof_tree<'a>(
        &'a self,
        board: &Upright,
        pruning: &'a Pruning,
    ) -> Box<dyn ProofTree + 'a> {
        fn boxed<'a, D: Pdb, const CELLS: usize, const GROUPS: usize, const VIEWS: usize>(
            partition: &'a Partition<D>,
            pruning: &'a Pruning,
            board: &Upright,
        ) -> Box<dyn ProofTree + 'a> {
            let tree = Additive::<D, CELLS, GROUPS, VIEWS>::new(partition, pruning);
            let root = tree.root(board);
            Box::new(Rooted::new(tree, root))
        }
        if let Some(direct) = &self.direct {
            return boxed::<_, PDB_CELLS, MOST_GROUPS, 2>(direct, pruning, board);
        }
        let compact = &self.compact;
        let boxed = match (compact.tray.shape.cells(), compact.groups(), compact.views()) {
            (..=PROVABLE_CELLS, ..=2, 2) => boxed::<_, PROVABLE_CELLS, 2, 2>,
            (..=PROVABLE_CELLS, _, 2) => boxed::<_, PROVABLE_CELLS, 3, 2>,
            (..=PROVABLE_CELLS, _, _) => boxed::<_, PROVABLE_CELLS, 3, 1>,
            (_, _, 2) => boxed::<_, PDB_CELLS, MOST_GROUPS, 2>,
            (_, _, _) => boxed::<_, PDB_CELLS, MOST_GROUPS, 1>,
        };
        boxed(compact, pruning, board)
    }

    /// The tree for a beam. Small boards seldom need one, so they have no nodes of their own size.
    pub fn beam_tree(&self, board: &Upright, move_weight: u32) -> Box<dyn BeamTree + '_> {
        fn boxed<'a, D: Pdb, const VIEWS: usize>(
            partition: &'a Partition<D>,
            pruning: &'a Pruning,
            board: &Upright,
            move_weight: u32,
        ) -> Box<dyn BeamTree + 'a> {
            let tree = Guided::<D, VIEWS>::new(partition, pruning, move_weight);
            let root = tree.root(board);
            Box::new(Rooted::new(tree, root))
        }
        let pruning = self.pruning_for_beams();
        match (&self.direct, self.compact.views()) {
            (Some(direct), _) => boxed::<_, 2>(direct, pruning, board, move_weight),
            (None, 2) => boxed::<_, 2>(&self.compact, pruning, board, move_weight),
            (None, _) => boxed::<_, 1>(&self.compact, pruning, board, move_weight),
        }
    }

    /// The pruning that is worth learning after an iteration of so many nodes.
    pub fn pruning_after(&self, previous_nodes: u64) -> &Pruning {
        if previous_nodes < WORTH_DEEP_PRUNING {
            self.shallow_pruning.get_or_init(|| self.learn(SHALLOW_PRUNING))
        } else {
            self.deep_pruning.get_or_init(|| self.learn(DEEP_PRUNING))
        }
    }

    /// A beam may have dropped the twin of a pruned sequence, so it prunes only taking a move back.
    pub fn pruning_for_beams(&self) -> &Pruning {
        self.beam_pruning.get_or_init(|| self.learn(2))
    }

    fn learn(&self, longest: usize) -> Pruning {
        let cells = self.compact.tray.shape.cells() as u8;
        let starts: Vec<_> = (0..cells).map(|hole| (u128::of(0..cells), hole)).collect();
        let apply = |(cards, hole): (u128, u8), mv: usize| {
            let from = self.compact.sources[usize::from(hole)][mv];
            (from != OFF_BOARD).then(|| (cards.swapped(from.into(), hole.into()), from))
        };
        let pruning = Pruning::learn(&starts, longest, apply, |(_, hole)| hole.into());
        // Up and down are the mirror images of left and right, and come before them.
        pruning.with_narrow_starts(starts.len(), 2)
    }
}
