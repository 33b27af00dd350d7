//! Builds the tables of the direct layout: a group's compact table is built, and its entries are
//! spread out to their direct places.

use std::sync::Arc;

use rayon::prelude::*;

use super::blocks::{CAPACITY, Cells, dominoes};
use super::compact::Compact;
use super::direct::Direct;
use super::group::Group;
use super::orders::Order;
use super::partition::Partition;
use crate::core::grid::Shape;
use crate::solver::Stopped;
use crate::solver::search::set_bits;
use crate::solver::tables::{Report, Table, TableBuilder};

/// The builder of a group's table in the direct layout.
pub struct Spread(pub Group);

impl Spread {
    /// As few spreads as will serve all of `groups`.
    pub fn serving(groups: Vec<Group>) -> Vec<Self> {
        Group::without_mirror_images(groups).into_iter().map(Self).collect()
    }
}

/// The partition into `groups`, from its compact form and the `tables` of the `spreads` that serve
/// it.
pub fn partition(
    groups: &[Group],
    compact: &Partition<Compact>,
    spreads: &[Spread],
    tables: Vec<Table>,
) -> Partition<Direct> {
    let mut pdbs = Vec::new();
    for (Spread(own), table) in spreads.iter().zip(tables) {
        let group = groups.iter().position(|group| group.homes == own.homes);
        let compact = compact.pdb(group.expect("each spread is of one of the groups"));
        pdbs.push(Arc::new(Direct::new(own.shape, Arc::clone(compact), table)));
    }
    let pdb_serving = |group: &Group| group.served_by(spreads.iter().map(|Spread(own)| own), &pdbs);
    Partition::new(compact.tray, groups.iter().map(pdb_serving).collect())
}

impl TableBuilder for Spread {
    fn name(&self) -> String {
        format!("{}-big", self.0.name())
    }

    fn bytes(&self) -> usize {
        self.0.shape.cells().pow(self.0.cards() as u32) * size_of::<u16>()
    }

    fn build(&self, table: &mut [u8], report: Report) -> Result<(), Stopped> {
        let Self(group) = self;
        let shape = group.shape;
        let compact = group.with_table(Table::build(group, &|_| report(0.0))?);
        let dominoes = dominoes(shape);
        let all_cells: Cells = (1 << shape.cells()) - 1;
        let (indices, _) = table.as_chunks_mut::<2>();
        let part_length = indices.len() / shape.cells();
        // There is a part for each cell of the last card, and between them is time to report.
        for (number, part) in indices.chunks_mut(part_length).enumerate() {
            part.par_iter_mut().enumerate().for_each(|(offset, bytes)| {
                let index = number * part_length + offset;
                let Some((cells, order)) = placing_at(index, shape, group.cards()) else {
                    return;
                };
                let mut entries = 0;
                for hole in set_bits(all_cells & !cells) {
                    entries |= u16::from(compact.entry(cells, order, hole)) << dominoes[hole];
                }
                *bytes = entries.to_le_bytes();
            });
            report((number + 1) as f64 / shape.cells() as f64)?;
        }
        Ok(())
    }
}

/// The cells and the order of the cards, unless the index has two of them in one cell.
fn placing_at(index: usize, shape: Shape, cards: usize) -> Option<(Cells, Order)> {
    let base = shape.cells() as u32;
    let mut digits = index as u32;
    let mut cells: Cells = 0;
    let mut card_at = [0; CAPACITY];
    for card in 0..cards {
        let cell = digits % base;
        digits /= base;
        cells |= 1 << cell;
        card_at[cell as usize] = card as u8;
    }
    if cells.count_ones() as usize != cards {
        return None;
    }
    let mut order = [0; CAPACITY];
    for (rank, cell) in set_bits(cells).enumerate() {
        order[rank] = card_at[cell];
    }
    Some((cells, Order::of(&order[..cards])))
}

/// The program has such tables only for 5x5, where they take a gigabyte.
#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::core::puzzle::Puzzle;
    use crate::core::slide::Slide as Board;
    use crate::solver::search::{Heuristic, Successors, Tree};
    use crate::solver::slide::additive::Additive;
    use crate::solver::slide::databases::Databases;
    use crate::solver::slide::groupings::from_picture;
    use crate::solver::slide::upright::Upright;

    fn build(builders: &[impl TableBuilder]) -> Vec<Table> {
        builders.iter().map(|builder| Table::build(builder, &|_| Ok(())).unwrap()).collect()
    }

    #[test]
    fn on_3x3_it_is_within_the_distances_of_breadth_first_search_and_equals_the_compact_layout() {
        let goal = Upright::of(&Board::goal(&Shape::square(9).unwrap().into()));
        let groups = from_picture(goal.tray, "aab cdb cdd");
        let spreads = Spread::serving(from_picture(goal.tray, "aab cdb cdd"));
        assert_eq!((groups.len(), spreads.len()), (4, 2));
        let databases = Databases::new(goal.tray, &groups, build(&groups));
        let direct = partition(&groups, &databases.compact, &spreads, build(&spreads));
        let pruning = databases.pruning_for_beams();
        let direct = Additive::<_, 9, 4, 2>::new(&direct, pruning);
        let compact = Additive::<_, 9, 4, 2>::new(&databases.compact, pruning);

        let mut seen = HashSet::from([goal.homes.clone()]);
        let mut successors = Successors::default();
        let mut layer = vec![(goal.clone(), direct.root(&goal))];
        for distance in 0..=31 {
            for (board, node) in std::mem::take(&mut layer) {
                let value = direct.heuristic(&node);
                assert!(value <= distance);
                assert_eq!(value, compact.heuristic(&compact.root(&board)));
                assert_eq!(value, direct.heuristic(&direct.root(&board)));
                direct.successors_within(&[node], u32::MAX, &mut successors);
                successors.visit(|successor| {
                    let next = board.after(&[successor.mv]);
                    let mut child = node;
                    direct.make_child(&node, successor, &mut child);
                    if seen.insert(next.homes.clone()) {
                        layer.push((next, child));
                    }
                });
            }
        }
        assert_eq!(seen.len(), 181_440);
    }
}
