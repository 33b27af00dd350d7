//! Which cards share a table. The hole's home falls in a picture's last large group, so that every
//! goal shares the tables of the others.

use super::PROVABLE_CELLS;
use super::blocks::set_of;
use super::group::Group;
use super::spread::Spread;
use super::upright::Tray;
use crate::core::grid::Shape;

pub const MOST_GROUPS: usize = 4;
pub const CLASSIC: Tray = Tray { shape: Shape::CLASSIC, hole_home: 15 };

/// The tables that are built by themselves, in a second or a few.
pub fn usual(tray: Tray) -> Vec<Group> {
    match (tray.shape.width(), tray.shape.height()) {
        (4, 4) => from_picture(tray, "aaaa aaab cbbb bbbb"),
        (5, 5) => from_picture(tray, "aaabb aaabb ccdbb ccddd ccddd"),
        _ => in_reading_order(tray),
    }
}

/// The tables that are built on request, for a tray that has any.
pub enum Large {
    /// The tables of larger groups.
    Groups(Vec<Group>),
    /// The tables of the usual groups, in the direct layout.
    Direct(Vec<Spread>),
}

pub fn large(tray: Tray) -> Option<Large> {
    match (tray.shape.width(), tray.shape.height(), tray.hole_home) {
        (4, 4, 15) => Some(Large::Groups(from_picture(tray, "aaaa aaaa bbbb bbbb"))),
        (5, 5, 24) => Some(Large::Direct(Spread::serving(usual(tray)))),
        _ => None,
    }
}

/// Each letter of `picture` stands on the homes of one group.
pub fn from_picture(tray: Tray, picture: &str) -> Vec<Group> {
    let mut homes_of_group = Vec::new();
    for (cell, letter) in picture.replace(' ', "").bytes().enumerate() {
        let group = usize::from(letter - b'a');
        if group >= homes_of_group.len() {
            homes_of_group.resize(group + 1, 0);
        }
        if cell != tray.hole_home {
            homes_of_group[group] |= 1 << cell;
        }
    }
    homes_of_group.into_iter().map(|homes| Group::new(tray, homes)).collect()
}

/// As few groups as can be, of nearly equal sizes.
fn in_reading_order(tray: Tray) -> Vec<Group> {
    let homes: Vec<usize> =
        (0..tray.shape.cells()).filter(|&cell| cell != tray.hole_home).collect();
    let largest = match tray.shape.cells() {
        ..=9 => 8,
        10..=PROVABLE_CELLS => 7,
        _ => 6,
    };
    let count = homes.len().div_ceil(largest);
    let mut groups = Vec::new();
    for index in 0..count {
        let first = index * homes.len() / count;
        let end = (index + 1) * homes.len() / count;
        groups.push(Group::new(tray, set_of(homes[first..end].iter().copied())));
    }
    groups
}
