//! Builds the tables of the direct layout: a group's compact table is built, and its entries are
//! spread out to their direct places.

use std::sync::Arc;

use rayon::prelude::*;

use super::blocks::{Cells, ROOM, dominoes};
use super::compact::Compact;
use super::direct::Direct;
use super::group::Group;
use super::orders::Order;
use super::split::Split;
use crate::core::grid::Shape;
use crate::solver::Stopped;
use crate::solver::search::set_bits;
use crate::solver::tables::{Report, Table, TableBuilder};

pub struct Spread(Group);

impl Spread {
    /// As few as will serve all of `groups`.
    pub fn serving(groups: Vec<Group>) -> Vec<Self> {
        let mut spreads: Vec<Self> = Vec::new();
        for group in groups {
            if spreads.iter().all(|it| group.mirrors_onto(&it.0).is_none()) {
                spreads.push(Self(group));
            }
        }
        spreads
    }
}

/// The split of `groups`, from its compact form and the `tables` of the `spreads` that serve it.
pub fn split(
    (groups, compact): (&[Group], &Split<Compact>),
    spreads: &[Spread],
    tables: Vec<Table>,
) -> Split<Direct> {
    let direct = |(Spread(own), bits): (&Spread, Table)| {
        let group = groups.iter().position(|it| it.homes == own.homes);
        let compact = compact.pdb(group.expect("each spread is of one of the groups"));
        Arc::new(Direct::new(own.shape, Arc::clone(compact), bits))
    };
    let pdbs: Vec<_> = spreads.iter().zip(tables).map(direct).collect();
    let served = |group: &Group| {
        let mut all = spreads.iter().zip(&pdbs);
        all.find_map(|(spread, pdb)| Some((Arc::clone(pdb), group.mirrors_onto(&spread.0)?)))
            .expect("the spreads serve every group")
    };
    Split::new(compact.frame, groups.iter().map(served))
}

impl TableBuilder for Spread {
    fn name(&self) -> String {
        format!("{}-big", self.0.name())
    }

    fn bytes(&self) -> usize {
        self.0.shape.cells().pow(self.0.cards() as u32) * size_of::<u16>()
    }

    fn build(&self, table: &mut [u8], report: Report) -> Result<(), Stopped> {
        let (shape, cards) = (self.0.shape, self.0.cards());
        let compact = self.0.with_table(Table::build(&self.0, &|_| report(0.0))?);
        let (dominoes, length) = (dominoes(shape), table.len() / shape.cells());
        // A part for each cell of the last card, between which there is time to report.
        for (part, bytes) in table.chunks_mut(length).enumerate() {
            let entries = bytes.as_chunks_mut().0;
            let first = part * entries.len();
            entries.par_iter_mut().enumerate().for_each(|(index, entries)| {
                if let Some((cells, order)) = placing_at(first + index, shape, cards) {
                    let holes = set_bits(!cells & ((1 << shape.cells()) - 1));
                    let entry = |hole| u16::from(compact.bit(cells, order, hole)) << dominoes[hole];
                    *entries = holes.map(entry).fold(0, |all, it| all | it).to_le_bytes();
                }
            });
            report((part + 1) as f64 / shape.cells() as f64)?;
        }
        Ok(())
    }
}

/// The cells and the order of the cards, unless the index has two of them in one cell.
fn placing_at(index: usize, shape: Shape, cards: usize) -> Option<(Cells, Order)> {
    let (mut rest, base) = (index as u32, shape.cells() as u32);
    let (mut cells, mut card_at): (Cells, _) = (0, [0; ROOM]);
    for card in 0..cards {
        cells |= 1 << (rest % base);
        card_at[(rest % base) as usize] = card as u8;
        rest /= base;
    }
    (cells.count_ones() as usize == cards).then(|| {
        let mut order = [0; ROOM];
        order.iter_mut().zip(set_bits(cells)).for_each(|(card, cell)| *card = card_at[cell]);
        (cells, Order::of(&order[..cards]))
    })
}

/// The program has such tables only for 5x5, where they take a gigabyte.
#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::core::puzzle::Puzzle;
    use crate::core::slide::Slide as Board;
    use crate::solver::search::ida::Heuristic;
    use crate::solver::search::{Steps, Tree};
    use crate::solver::slide::additive::Lookups;
    use crate::solver::slide::databases::Databases;
    use crate::solver::slide::groupings::from_picture;
    use crate::solver::slide::upright::Upright;

    fn build(builders: &[impl TableBuilder]) -> Vec<Table> {
        builders.iter().map(|it| Table::build(it, &|_| Ok(())).unwrap()).collect()
    }

    #[test]
    fn on_3x3_it_is_within_the_distances_of_breadth_first_search_and_equals_the_compact_layout() {
        let goal = Upright::of(&Board::goal(&Shape::square(9).unwrap().into()));
        let groups = || from_picture(goal.frame, "aab cdb cdd");
        let (spreads, groups) = (Spread::serving(groups()), groups());
        assert_eq!((groups.len(), spreads.len()), (4, 2));
        let databases = Databases::new(goal.frame, &groups, build(&groups));
        let direct = split((&groups, &databases.compact), &spreads, build(&spreads));
        let pruning = databases.pruning_for_beams();
        let direct = Lookups::<_, 9, 4, 2>::new(&direct, pruning);
        let compact = Lookups::<_, 9, 4, 2>::new(&databases.compact, pruning);

        let (mut seen, mut steps) = (HashSet::from([goal.homes.clone()]), Steps::default());
        let mut layer = vec![(goal.clone(), direct.root(&goal))];
        for distance in 0..=31 {
            for (board, node) in std::mem::take(&mut layer) {
                let value = direct.heuristic(&node);
                assert!(value <= distance);
                assert_eq!(value, compact.heuristic(&compact.root(&board)));
                assert_eq!(value, direct.heuristic(&direct.root(&board)));
                direct.steps_within(&[node], u32::MAX, &mut steps);
                steps.for_each(|step| {
                    let (mut board, mut child) = (board.clone(), node);
                    board.homes.swap(step.detail.from.into(), step.detail.to.into());
                    direct.make_step(&node, step, &mut child);
                    layer.extend(seen.insert(board.homes.clone()).then_some((board, child)));
                });
            }
        }
        assert_eq!(seen.len(), 181_440);
    }
}
