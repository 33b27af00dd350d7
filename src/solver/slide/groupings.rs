//! Which cards share a table. The hole's home falls in a picture's last large group, so that every
//! goal shares the tables of the others.

use super::PROVABLE_CELLS;
use super::group::Group;
use super::spread::Spread;
use super::upright::Frame;
use crate::core::grid::Shape;

pub const MOST_GROUPS: usize = 4;
pub const CLASSIC: Frame = Frame { shape: Shape::CLASSIC, hole_home: 15 };

/// The tables that are built by themselves, in a second or a few.
pub fn usual(frame: Frame) -> Vec<Group> {
    match (frame.shape.width(), frame.shape.height()) {
        (4, 4) => from_picture(frame, "aaaa aaab cbbb bbbb"),
        (5, 5) => from_picture(frame, "aaabb aaabb ccdbb ccddd ccddd"),
        _ => in_reading_order(frame),
    }
}

/// The tables that are built on request, for a frame that has any.
pub enum Large {
    /// Of larger groups.
    Groups(Vec<Group>),
    /// Of the usual groups, in the direct layout.
    Direct(Vec<Spread>),
}

pub fn large(frame: Frame) -> Option<Large> {
    match (frame.shape.width(), frame.shape.height(), frame.hole_home) {
        (4, 4, 15) => Some(Large::Groups(from_picture(frame, "aaaa aaaa bbbb bbbb"))),
        (5, 5, 24) => Some(Large::Direct(Spread::serving(usual(frame)))),
        _ => None,
    }
}

/// Each letter of `picture` stands on the homes of one group.
pub fn from_picture(frame: Frame, picture: &str) -> Vec<Group> {
    let cells = || picture.bytes().filter(|&letter| letter != b' ').enumerate();
    let homes = |letter| -> u32 {
        cells()
            .filter(|&(cell, it)| it == letter && cell != frame.hole_home)
            .map(|(cell, _)| 1 << cell)
            .sum()
    };
    (b'a'..)
        .map(homes)
        .take_while(|&homes| homes != 0)
        .map(|homes| Group::new(frame, homes))
        .collect()
}

fn in_reading_order(frame: Frame) -> Vec<Group> {
    let homes: Vec<usize> = (0..frame.shape.cells()).filter(|&it| it != frame.hole_home).collect();
    let largest = match frame.shape.cells() {
        ..=9 => 8,
        10..=PROVABLE_CELLS => 7,
        _ => 6,
    };
    let groups = homes.len().div_ceil(largest);
    let group =
        |index: usize| &homes[index * homes.len() / groups..(index + 1) * homes.len() / groups];
    (0..groups).map(|it| Group::new(frame, group(it).iter().map(|home| 1 << home).sum())).collect()
}
