//! A split of the cards into groups, with the table that serves each. One table can serve several
//! groups, if their homes are mirror images of each other.

use std::array::from_fn;
use std::sync::Arc;

use super::blocks::ROOM;
use super::pdb::{Pdb, Seen};
use super::upright::{Frame, Mirrors, OFF_BOARD, Upright};

pub struct Split<D> {
    pub frame: Frame,
    /// For each cell of the hole and each move: the cell of the card that slides.
    pub sources: [[u8; 4]; ROOM],
    members: Vec<Member<D>>,
    /// By view, then card.
    groups: [[u8; ROOM]; 2],
}

struct Member<D> {
    pdb: Arc<D>,
    /// By view.
    seen: [Seen; 2],
}

impl<D: Pdb> Split<D> {
    /// Each table comes with the mirrors that take the homes of its group to its own.
    pub fn new(frame: Frame, tables: impl IntoIterator<Item = (Arc<D>, Mirrors)>) -> Self {
        let Frame { shape, .. } = frame;
        let member = |(pdb, mirrors): (Arc<D>, Mirrors)| {
            let seen = |is_mirrored: bool, cell: usize| match cell < shape.cells() {
                true if is_mirrored => mirrors.cell(shape, shape.mirror(cell)) as u8,
                true => mirrors.cell(shape, cell) as u8,
                false => cell as u8,
            };
            let seen = [false, frame.is_symmetric()].map(|it| from_fn(|cell| seen(it, cell)));
            Member { pdb, seen }
        };
        let members: Vec<_> = tables.into_iter().map(member).collect();
        let group = |view: usize, card: usize| {
            members.iter().position(|it| it.pdb.homes() >> it.seen[view][card] & 1 == 1)
        };
        let groups = from_fn(|view| from_fn(|card| group(view, card).unwrap_or(0) as u8));
        let listed = frame.sources();
        let sources = from_fn(|hole| listed.get(hole).copied().unwrap_or([OFF_BOARD; 4]));
        Self { frame, sources, members, groups }
    }

    pub fn groups(&self) -> usize {
        self.members.len()
    }

    pub fn pdb(&self, group: usize) -> &Arc<D> {
        &self.members[group].pdb
    }

    /// The mover of a card in a view, and the number of its group.
    pub fn mover(&self, view: usize, card: usize) -> (D::Mover<'_>, u8) {
        let group = self.groups[view][card];
        let Member { pdb, seen } = &self.members[usize::from(group)];
        (pdb.mover(seen[view][card].into(), &seen[view]), group)
    }

    /// The placing of each group on `board`, and its distance.
    pub fn look_up(&self, view: usize, board: &Upright) -> impl Iterator<Item = (D::Placing, u8)> {
        self.members.iter().map(move |member| {
            let seen = |cell: usize| usize::from(member.seen[view][cell]);
            let mut home_at = [0; ROOM];
            for (cell, &home) in board.homes.iter().enumerate() {
                home_at[seen(cell)] = seen(home.into());
            }
            member.pdb.look_up(&home_at[..board.homes.len()], seen(board.hole()))
        })
    }
}
