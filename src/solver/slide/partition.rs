//! A partition of the cards into groups, with the table that serves each. One table can serve
//! several groups, if their homes are mirror images of each other.

use std::array::from_fn;
use std::sync::Arc;

use super::blocks::{CAPACITY, contains};
use super::pdb::{Pdb, Seen};
use super::upright::{MOVES, Mirrors, OFF_BOARD, Tray, Upright};

/// A board is looked up as it is, and perhaps mirrored in its main diagonal.
const MOST_VIEWS: usize = 2;

pub struct Partition<D> {
    pub tray: Tray,
    /// For each cell of the hole and each move: the cell of the card that slides.
    pub sources: [[u8; MOVES]; CAPACITY],
    members: Vec<Member<D>>,
    /// The group of each card, by view.
    groups: [[u8; CAPACITY]; MOST_VIEWS],
}

/// The table of one group, and how it sees the board in each view.
struct Member<D> {
    pdb: Arc<D>,
    seen: [Seen; MOST_VIEWS],
}

impl<D: Pdb> Partition<D> {
    /// Each table comes with the mirrors that take the homes of its group to its own.
    pub fn new(tray: Tray, tables: Vec<(Arc<D>, Mirrors)>) -> Self {
        let mut members = Vec::new();
        let mut groups = [[0; CAPACITY]; MOST_VIEWS];
        for (group, (pdb, mirrors)) in (0..).zip(tables) {
            let seen: [Seen; MOST_VIEWS] = from_fn(|view| seen_in(view, tray, mirrors));
            for view in 0..MOST_VIEWS {
                for card in 0..CAPACITY {
                    if contains(pdb.homes(), seen[view][card].into()) {
                        groups[view][card] = group;
                    }
                }
            }
            members.push(Member { pdb, seen });
        }
        let mut sources = [[OFF_BOARD; MOVES]; CAPACITY];
        sources[..tray.shape.cells()].copy_from_slice(&tray.sources());
        Self { tray, sources, members, groups }
    }

    pub fn groups(&self) -> usize {
        self.members.len()
    }

    /// The number of views in which a board can be looked up.
    pub fn views(&self) -> usize {
        if self.tray.is_symmetric() { MOST_VIEWS } else { 1 }
    }

    pub fn pdb(&self, group: usize) -> &Arc<D> {
        &self.members[group].pdb
    }

    /// The tracker of a card in a view, and the number of its group.
    pub fn tracker(&self, view: usize, card: usize) -> (D::Tracker<'_>, u8) {
        let group = self.groups[view][card];
        let Member { pdb, seen } = &self.members[usize::from(group)];
        (pdb.tracker(seen[view][card].into(), &seen[view]), group)
    }

    /// The placing of a group on `board`, and its distance.
    pub fn look_up(&self, view: usize, group: usize, board: &Upright) -> (D::Placing, u8) {
        let member = &self.members[group];
        let seen = |cell: usize| usize::from(member.seen[view][cell]);
        let mut home_at = [0; CAPACITY];
        for (cell, &home) in board.homes.iter().enumerate() {
            home_at[seen(cell)] = seen(home.into());
        }
        member.pdb.look_up(&home_at[..board.homes.len()], seen(board.hole()))
    }
}

/// How a table behind these `mirrors` sees the cells of a view.
fn seen_in(view: usize, tray: Tray, mirrors: Mirrors) -> Seen {
    let shape = tray.shape;
    let is_mirrored = view == 1 && tray.is_symmetric();
    let mut seen: Seen = from_fn(|cell| cell as u8);
    for (cell, seen) in seen[..shape.cells()].iter_mut().enumerate() {
        let in_view = if is_mirrored { shape.mirror(cell) } else { cell };
        *seen = mirrors.cell(shape, in_view) as u8;
    }
    seen
}
