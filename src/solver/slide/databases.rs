//! The pattern databases of one frame, and all else that its searches share.

use std::array::from_fn;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::pdb::Pdb;
use super::splits;
use super::upright::{Frame, OFF_BOARD};
use crate::solver::search::{DuplicatePruning, Packed};
use crate::solver::{Request, Stopped};

/// Arrays by cell or by card have this size, so that a masked index needs no bounds check.
pub const ROOM: usize = 32;
/// After an iteration of so many nodes, it pays to learn the redundant sequences up to this length.
const PRUNINGS: [(u64, usize); 3] = [(0, 8), (400_000, 10), (20_000_000, 12)];

pub struct Databases {
    pub frame: Frame,
    pub pdbs: Vec<Pdb>,
    pub views: Vec<View>,
    pub sources: [[u8; 4]; ROOM],
    prunings: [OnceLock<DuplicatePruning<4>>; PRUNINGS.len()],
    no_return: OnceLock<DuplicatePruning<4>>,
}

/// One split of the cards, as it is or mirrored.
#[derive(Clone)]
pub struct View {
    pub cell: [u8; ROOM],
    pub group_of_card: [u8; ROOM],
    /// One for each group.
    pub pdbs: Range<usize>,
}

impl Databases {
    /// The large ones if they have been built, and else the usual ones.
    pub fn load(
        frame: Frame,
        &Request { tables, stop, .. }: &Request,
    ) -> Result<Arc<Self>, Stopped> {
        tables.shared(format!("slide {frame:?}"), || {
            let mut splits = Vec::new();
            for groups in splits::large(frame) {
                splits.extend(tables.fetch_if_built(&groups, stop)?.map(|loaded| (groups, loaded)));
            }
            if splits.is_empty() {
                let groups = splits::usual(frame);
                let loaded = tables.fetch(&groups, stop)?;
                splits.push((groups, loaded));
            }
            let mut all = Self::without_splits(frame);
            for (groups, loaded) in splits {
                all.add_split(
                    groups.into_iter().zip(loaded).map(|(group, table)| group.with_table(table)),
                );
            }
            Ok(all)
        })
    }

    fn without_splits(frame: Frame) -> Self {
        let listed = frame.sources();
        let sources = from_fn(|hole| listed.get(hole).copied().unwrap_or([OFF_BOARD; 4]));
        Self {
            frame,
            pdbs: Vec::new(),
            views: Vec::new(),
            sources,
            prunings: Default::default(),
            no_return: OnceLock::new(),
        }
    }

    fn add_split(&mut self, split: impl Iterator<Item = Pdb>) {
        let (shape, first) = (self.frame.shape, self.pdbs.len());
        self.pdbs.extend(split);
        for is_mirrored in [false, true].into_iter().filter(|&it| !it || self.frame.is_symmetric())
        {
            let cell = |cell: usize| {
                if is_mirrored && cell < shape.cells() { shape.mirror(cell) } else { cell }
            };
            let group = |home: usize| {
                self.pdbs[first..].iter().position(|pdb| pdb.homes >> cell(home) & 1 == 1)
            };
            self.views.push(View {
                cell: from_fn(|it| cell(it) as u8),
                group_of_card: from_fn(|it| group(it).unwrap_or(0) as u8),
                pdbs: first..self.pdbs.len(),
            });
        }
    }

    /// In the split that has the most.
    pub fn groups(&self) -> usize {
        self.views.iter().map(|view| view.pdbs.len()).max().unwrap_or(0)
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
        let cells = self.frame.shape.cells() as u8;
        let starts: Vec<_> = (0..cells).map(|hole| (u128::of(0..cells), hole)).collect();
        let apply = |(cards, hole): (u128, u8), mv: usize| {
            let from = self.sources[usize::from(hole)][mv];
            (from != OFF_BOARD).then(|| (cards.swapped(from.into(), hole.into()), from))
        };
        // Up and down are the mirror images of left and right, and come before them.
        DuplicatePruning::learn(&starts, longest, apply, |(_, hole)| hole.into())
            .with_narrow_starts(starts.len(), 2)
    }
}
