//! A group of cards, and its pattern database.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, OnceLock, Weak};

use super::blocks::{Blocks, Cells, divides, set_of};
use super::compact::{Compact, Numbering};
use super::orders::Orders;
use super::sweeps::{self, BYTES_A_WORD};
use super::upright::{Mirrors, Tray};
use crate::core::grid::Shape;
use crate::core::text::join;
use crate::solver::search::set_bits;
use crate::solver::tables::{Report, Table, TableBuilder};
use crate::solver::{Stopped, lock};

/// The cards of one table.
#[derive(Clone)]
pub struct Group {
    pub shape: Shape,
    hole_home: usize,
    pub homes: Cells,
    numbering: OnceLock<Arc<Numbering>>,
}

impl Group {
    pub fn new(Tray { shape, hole_home }: Tray, homes: Cells) -> Self {
        Self { shape, hole_home, homes, numbering: OnceLock::new() }
    }

    pub fn cards(&self) -> usize {
        self.homes.count_ones() as usize
    }

    /// The mirrors under which the table of `other` serves this group too.
    pub fn mirrors_onto(&self, other: &Self) -> Option<Mirrors> {
        Mirrors::that_keep(self.shape).find(|mirrors| {
            let image = |cell| mirrors.cell(self.shape, cell);
            let has_same_homes = set_of(set_bits(self.homes).map(image)) == other.homes;
            has_same_homes && (image(self.hole_home) == other.hole_home || !self.divides_the_goal())
        })
    }

    /// The first of `pdbs` that serves this group, with its mirrors. They are the tables of `groups`.
    pub fn served_by<'a, D>(
        &self,
        groups: impl IntoIterator<Item = &'a Self>,
        pdbs: &[Arc<D>],
    ) -> (Arc<D>, Mirrors) {
        for (group, pdb) in groups.into_iter().zip(pdbs) {
            if let Some(mirrors) = self.mirrors_onto(group) {
                return (Arc::clone(pdb), mirrors);
            }
        }
        unreachable!("the groups were chosen to serve this one");
    }

    /// As few of `groups` as will serve them all.
    pub fn without_mirror_images(groups: Vec<Self>) -> Vec<Self> {
        let mut kept: Vec<Self> = Vec::new();
        for group in groups {
            if kept.iter().all(|other| group.mirrors_onto(other).is_none()) {
                kept.push(group);
            }
        }
        kept
    }

    /// Whether the hole's home could be in more than one region, and so matters to the table.
    fn divides_the_goal(&self) -> bool {
        divides(self.shape, self.homes)
    }

    /// Groups of one size share a numbering, which then takes less of the processor's cache.
    fn numbering(&self) -> &Arc<Numbering> {
        type InUse = HashMap<(Shape, usize), Weak<Numbering>>;
        static IN_USE: LazyLock<Mutex<InUse>> = LazyLock::new(Mutex::default);
        self.numbering.get_or_init(|| {
            let mut in_use = lock(&IN_USE);
            let known = in_use.entry((self.shape, self.cards())).or_default();
            if let Some(numbering) = known.upgrade() {
                return numbering;
            }
            let numbering = Arc::new(Numbering {
                blocks: Blocks::new(self.shape, self.cards()),
                orders: Orders::new(self.cards(), self.shape.width()),
            });
            *known = Arc::downgrade(&numbering);
            numbering
        })
    }

    fn blocks(&self) -> &Blocks {
        &self.numbering().blocks
    }

    pub fn with_table(&self, bits: Table) -> Compact {
        Compact::new(self.homes, self.goal_block(), Arc::clone(self.numbering()), bits)
    }

    fn goal_block(&self) -> usize {
        self.blocks().number(self.homes, self.hole_home)
    }
}

impl TableBuilder for Group {
    fn name(&self) -> String {
        let cards = join(set_bits(self.homes).map(|home| home + 1), "_");
        let is_hole_last = self.hole_home + 1 == self.shape.cells();
        if is_hole_last || !self.divides_the_goal() {
            format!("slide-{}-{cards}", self.shape)
        } else {
            format!("slide-{}-{cards}-hole-{}", self.shape, self.hole_home + 1)
        }
    }

    fn bytes(&self) -> usize {
        self.blocks().count() * Orders::words_for(self.cards()) * BYTES_A_WORD
    }

    fn build(&self, table: &mut [u8], report: Report) -> Result<(), Stopped> {
        sweeps::fill(table, self.numbering(), self.cards(), self.goal_block(), report)
    }
}
