//! Which cards share a table. Every shape here is at most as wide as it is high.

use super::PROVABLE_CELLS;
use super::table::Group;
use crate::core::grid::Shape;

pub const MOST_GROUPS: usize = 5;

/// The tables that are built by themselves, in about a second.
pub fn usual(shape: Shape) -> Vec<Group> {
    let drawn = |picture| from_picture(shape, picture);
    if let Ok(split) = std::env::var("SPLIT") { return from_picture(shape, &split); }
    match (shape.width(), shape.height()) {
        (4, 4) => drawn("aaaa aaab cbbb bbb."),
        (5, 5) => drawn("aaabb aacbb dccbe ddcce ddee."),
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
    (b'a'..).map(homes).take_while(|&homes| homes != 0).map(|homes| Group::new(shape, homes)).collect()
}

fn in_reading_order(shape: Shape) -> Vec<Group> {
    let cards = shape.cells() - 1;
    let largest = match shape.cells() {
        ..=9 => 8,
        10..=14 => 7,
        15..=PROVABLE_CELLS => 6,
        _ => 5,
    };
    let groups = cards.div_ceil(largest);
    let first_of = |group: usize| 1_u32 << (group * cards / groups);
    (0..groups).map(|group| Group::new(shape, first_of(group + 1) - first_of(group))).collect()
}
