//! The tables of both ends of a square board: of the distance to its goal, and to its start.
//!
//! With the cards renamed, the start is a goal whose hole's home can be anywhere. Only the group
//! around that home needs a table of its own. Every end is looked up in two views.

use std::sync::Arc;

use itertools::Itertools;

use super::tree::VIEWS;
use crate::core::grid::Shape;
use crate::solver::slide::compact::Compact;
use crate::solver::slide::databases::Databases;
use crate::solver::slide::direct::Direct;
use crate::solver::slide::group::Group;
use crate::solver::slide::groupings;
use crate::solver::slide::partition::{Partition, View};
use crate::solver::slide::pdb::Pdb;
use crate::solver::slide::spread::Spread;
use crate::solver::slide::upright::{Mirrors, Tray, Upright};
use crate::solver::tables::TableBuilder;
use crate::solver::{Request, Stopped};

/// The groups of the cards of a tray.
pub type Grouping = fn(Tray) -> Vec<Group>;

pub struct Pair<D> {
    pub to_goal: Partition<D>,
    pub to_start: Partition<D>,
}

/// The tables of a board, in the quickest layout in which all of them have been built.
pub enum Loaded {
    Compact(Pair<Compact>),
    Direct(Pair<Direct>),
}

impl<D: Pdb> Pair<D> {
    /// `pdbs` are the tables of `groups`, which serve both ends of `board`.
    pub fn new(board: &Upright, grouping: Grouping, groups: &[Group], pdbs: &[Arc<D>]) -> Self {
        let serving = |wanted: &Group| wanted.served_by(groups, pdbs);
        let partition = |tray: Tray| {
            let mut views = Vec::new();
            for mirrors in views_of(tray) {
                let tables = grouping(tray.behind(mirrors)).iter().map(serving).collect_vec();
                views.push(View::new(tray, mirrors, &tables));
            }
            Partition::with_views(tray, views)
        };
        Self { to_goal: partition(board.tray), to_start: partition(board.inverse().tray) }
    }
}

impl Loaded {
    /// Takes what it can from the goal's `databases`. The other tables are not kept for later
    /// boards, which would soon hold all of them.
    pub fn load(
        board: &Upright,
        databases: &Databases,
        &Request { tables, stop, .. }: &Request,
    ) -> Result<Self, Stopped> {
        let groups = groups_serving([board.tray, board.inverse().tray], groupings::usual);
        let at_hand = groupings::usual(board.tray).iter().map(Group::name).collect_vec();
        let place_at_hand = |group: &Group| at_hand.iter().position(|name| *name == group.name());

        let mut compacts = Vec::new();
        for group in &groups {
            compacts.push(match place_at_hand(group) {
                Some(place) => Arc::clone(databases.compact.pdb(place)),
                None => {
                    let table = tables.fetch(std::slice::from_ref(group), stop)?.remove(0);
                    Arc::new(group.with_table(table))
                }
            });
        }
        let mut directs = Vec::new();
        for (group, compact) in groups.iter().zip(&compacts) {
            if let (Some(place), Some(direct)) = (place_at_hand(group), &databases.direct) {
                directs.push(Arc::clone(direct.pdb(place)));
            } else if let Some(mut built) = tables.fetch_if_built(&[Spread(group.clone())], stop)? {
                let direct = Direct::new(group.shape, Arc::clone(compact), built.remove(0));
                directs.push(Arc::new(direct));
            } else {
                return Ok(Self::Compact(Pair::new(board, groupings::usual, &groups, &compacts)));
            }
        }
        Ok(Self::Direct(Pair::new(board, groupings::usual, &groups, &directs)))
    }
}

/// As few groups as will serve both ends of every board of `shape`.
pub fn groups(shape: Shape) -> Vec<Group> {
    let trays = (0..shape.cells()).rev().map(|hole_home| Tray { shape, hole_home });
    groups_serving(trays, groupings::usual)
}

/// The same in the direct layout.
pub fn spreads(shape: Shape) -> Vec<Spread> {
    Spread::serving(groups(shape))
}

/// As few groups as will serve both views of all `trays`.
pub fn groups_serving(trays: impl IntoIterator<Item = Tray>, grouping: Grouping) -> Vec<Group> {
    let mut groups = Vec::new();
    for tray in trays {
        for mirrors in views_of(tray) {
            groups.extend(grouping(tray.behind(mirrors)));
        }
    }
    Group::without_mirror_images(groups)
}

/// The first view is upright. The second is a reflection of it, and if possible one that keeps the
/// hole's home, so that it needs no further table.
fn views_of(tray: Tray) -> [Mirrors; VIEWS] {
    let upright = Mirrors::for_tray(tray);
    let reflections = upright.reflections();
    let keeps_home = |&mirrors: &Mirrors| tray.behind(mirrors) == tray.behind(upright);
    [upright, reflections.into_iter().find(keeps_home).unwrap_or(reflections[0])]
}
