//! A partition of the cards into groups, with the table that serves each. One table can serve
//! several groups, if their homes are mirror images of each other.

use std::array::from_fn;
use std::sync::Arc;

use super::blocks::{CAPACITY, contains};
use super::pdb::{Pdb, Seen};
use super::upright::{MOVES, Mirrors, OFF_BOARD, Tray, Upright};

/// A table, and the mirrors that take the homes of a group to its own.
pub type Serving<D> = (Arc<D>, Mirrors);

pub struct Partition<D> {
    pub tray: Tray,
    /// For each cell of the hole and each move: the cell of the card that slides.
    pub sources: [[u8; MOVES]; CAPACITY],
    views: Vec<View<D>>,
}

/// The groups of one mirror image of the board.
pub struct View<D> {
    members: Vec<Member<D>>,
    /// The group of each card.
    groups: [u8; CAPACITY],
}

/// The table of one group, and how it sees the board.
struct Member<D> {
    pdb: Arc<D>,
    seen: Seen,
}

impl<D: Pdb> View<D> {
    /// The boards of `tray` behind `mirrors`, where `tables` serve their groups.
    pub fn new(tray: Tray, mirrors: Mirrors, tables: &[Serving<D>]) -> Self {
        let shape = tray.shape;
        let mut members = Vec::new();
        let mut groups = [0; CAPACITY];
        for (group, (pdb, onto_table)) in (0..).zip(tables) {
            let mut seen: Seen = from_fn(|cell| cell as u8);
            for cell in 0..shape.cells() {
                let image = onto_table.cell(shape, mirrors.cell(shape, cell));
                seen[cell] = image as u8;
                if contains(pdb.homes(), image) {
                    groups[cell] = group;
                }
            }
            members.push(Member { pdb: Arc::clone(pdb), seen });
        }
        Self { members, groups }
    }
}

impl<D: Pdb> Partition<D> {
    /// A board is looked up as it is, and for a symmetric goal also mirrored in its main diagonal.
    pub fn new(tray: Tray, tables: Vec<Serving<D>>) -> Self {
        let mut views = vec![View::new(tray, Mirrors::default(), &tables)];
        if tray.is_symmetric() {
            views.push(View::new(tray, Mirrors::DIAGONAL, &tables));
        }
        Self::with_views(tray, views)
    }

    /// All `views` have the same number of groups.
    pub fn with_views(tray: Tray, views: Vec<View<D>>) -> Self {
        let mut sources = [[OFF_BOARD; MOVES]; CAPACITY];
        sources[..tray.shape.cells()].copy_from_slice(&tray.sources());
        Self { tray, sources, views }
    }

    pub fn groups(&self) -> usize {
        self.views[0].members.len()
    }

    /// The number of views in which a board can be looked up.
    pub fn views(&self) -> usize {
        self.views.len()
    }

    /// The table of a group of the first view.
    pub fn pdb(&self, group: usize) -> &Arc<D> {
        &self.views[0].members[group].pdb
    }

    /// The tracker of a card in a view, and the number of its group.
    pub fn tracker(&self, view: usize, card: usize) -> (D::Tracker<'_>, u8) {
        let View { members, groups } = &self.views[view];
        let Member { pdb, seen } = &members[usize::from(groups[card])];
        (pdb.tracker(seen[card].into(), seen), groups[card])
    }

    /// The placing of a group on `board`, and its distance.
    pub fn look_up(&self, view: usize, group: usize, board: &Upright) -> (D::Placing, u8) {
        let member = &self.views[view].members[group];
        let seen = |cell: usize| usize::from(member.seen[cell]);
        let mut home_at = [0; CAPACITY];
        for (cell, &home) in board.homes.iter().enumerate() {
            home_at[seen(cell)] = seen(home.into());
        }
        member.pdb.look_up(&home_at[..board.homes.len()], seen(board.hole()))
    }
}
