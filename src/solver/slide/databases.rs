//! The pattern databases of one frame, and all else that its searches share.

use std::sync::{Arc, OnceLock};

use super::compact::Compact;
use super::direct::Direct;
use super::group::Group;
use super::groupings::{self, Large};
use super::split::Split;
use super::spread;
use super::upright::{Frame, Mirrors, OFF_BOARD};
use crate::solver::search::{DuplicatePruning, Packed};
use crate::solver::tables::Table;
use crate::solver::{Request, Stopped};

/// After an iteration of so many nodes, it pays to learn the redundant sequences up to this length.
const PRUNINGS: [(u64, usize); 2] = [(0, 8), (400_000, 10)];

pub struct Databases {
    pub compact: Split<Compact>,
    /// The same groups again.
    pub direct: Option<Split<Direct>>,
    prunings: [OnceLock<DuplicatePruning<4>>; PRUNINGS.len()],
    no_return: OnceLock<DuplicatePruning<4>>,
}

impl Databases {
    /// The large ones if they have been built, and else the usual ones.
    pub fn load(
        frame: Frame,
        &Request { tables, stop, .. }: &Request,
    ) -> Result<Arc<Self>, Stopped> {
        tables.shared(format!("slide {frame:?}"), || {
            let large = groupings::large(frame);
            if let Some(Large::Groups(groups)) = &large
                && let Some(loaded) = tables.fetch_if_built(groups, stop)?
            {
                return Ok(Self::new(frame, groups, loaded));
            }
            let groups = groupings::usual(frame);
            let mut all = Self::new(frame, &groups, tables.fetch(&groups, stop)?);
            if let Some(Large::Direct(spreads)) = &large
                && let Some(loaded) = tables.fetch_if_built(spreads, stop)?
            {
                all.direct = Some(spread::split((&groups, &all.compact), spreads, loaded));
            }
            Ok(all)
        })
    }

    pub fn new(frame: Frame, groups: &[Group], tables: Vec<Table>) -> Self {
        let pdbs = groups.iter().zip(tables).map(|(group, it)| Arc::new(group.with_table(it)));
        Self {
            compact: Split::new(frame, pdbs.map(|pdb| (pdb, Mirrors::default()))),
            direct: None,
            prunings: Default::default(),
            no_return: OnceLock::new(),
        }
    }

    pub fn pruning_after(&self, previous_nodes: u64) -> &DuplicatePruning<4> {
        let tier = PRUNINGS.iter().rposition(|&(least, _)| least <= previous_nodes).unwrap_or(0);
        self.prunings[tier].get_or_init(|| self.learn(PRUNINGS[tier].1))
    }

    /// A beam may have dropped the twin of a pruned sequence, so it prunes only taking a move back.
    pub fn pruning_for_beams(&self) -> &DuplicatePruning<4> {
        self.no_return.get_or_init(|| self.learn(2))
    }

    fn learn(&self, longest: usize) -> DuplicatePruning<4> {
        let cells = self.compact.frame.shape.cells() as u8;
        let starts: Vec<_> = (0..cells).map(|hole| (u128::of(0..cells), hole)).collect();
        let apply = |(cards, hole): (u128, u8), mv: usize| {
            let from = self.compact.sources[usize::from(hole)][mv];
            (from != OFF_BOARD).then(|| (cards.swapped(from.into(), hole.into()), from))
        };
        // Up and down are the mirror images of left and right, and come before them.
        DuplicatePruning::learn(&starts, longest, apply, |(_, hole)| hole.into())
            .with_narrow_starts(starts.len(), 2)
    }
}
