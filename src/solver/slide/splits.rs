//! Which cards share a table. Every shape here is at most as wide as it is high.

use super::PROVABLE_CELLS;
use super::group::Group;
use crate::core::grid::Shape;

pub const MOST_GROUPS: usize = 4;

/// The tables that are built by themselves, in a second or a few.
pub fn usual(shape: Shape) -> Vec<Group> {
    match (shape.width(), shape.height()) {
        (4, 4) => from_picture(shape, "aaaa aaab cbbb bbb."),
        (5, 5) => from_picture(shape, "aaabb aaabb ccdbb ccddd ccdd."),
        _ => in_reading_order(shape),
    }
}

/// The tables for 4x4 that are built on request.
pub fn large() -> Vec<Group> {
    from_picture(Shape::CLASSIC, "aaaa aaaa bbbb bbb.")
}

/// Each letter of `picture` stands on the homes of one group.
fn from_picture(shape: Shape, picture: &str) -> Vec<Group> {
    let cells = || picture.bytes().filter(|&letter| letter != b' ').enumerate();
    let homes = |letter| cells().filter(|&(_, it)| it == letter).map(|(cell, _)| 1 << cell).sum();
    (b'a'..)
        .map(homes)
        .take_while(|&homes| homes != 0)
        .map(|homes| Group::new(shape, homes))
        .collect()
}

fn in_reading_order(shape: Shape) -> Vec<Group> {
    let cards = shape.cells() - 1;
    let largest = match shape.cells() {
        ..=9 => 8,
        10..=PROVABLE_CELLS => 7,
        _ => 6,
    };
    let groups = cards.div_ceil(largest);
    let first_of = |group: usize| 1_u32 << (group * cards / groups);
    (0..groups).map(|group| Group::new(shape, first_of(group + 1) - first_of(group))).collect()
}
