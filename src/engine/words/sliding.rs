//! What the games with a hole have in common.

use crate::core::grid::{Direction, Shape, Way};
use crate::core::puzzle::Puzzle;
use crate::core::sliding::place_of_hole;

/// A direction in words, as in "up and left".
pub fn way_in_words(way: impl Way) -> String {
    let (right, down) = way.delta();
    let mut words = Vec::new();
    if down != 0 {
        words.push(if down < 0 { "up" } else { "down" });
    }
    if right != 0 {
        words.push(if right < 0 { "left" } else { "right" });
    }
    words.join(" and ")
}

/// The goal of `board`, with its hole taken to where `board` has it.
pub fn goal_with_hole_of<P: Puzzle<Move: Way>>(board: &P, shape: Shape) -> P {
    let target = place_of_hole(board.pieces());
    let mut masked = P::goal(&board.params());
    loop {
        let hole = place_of_hole(masked.pieces());
        // A piece moves against the way of the hole.
        let way = if shape.row(hole) < shape.row(target) {
            Direction::Up
        } else if shape.row(hole) > shape.row(target) {
            Direction::Down
        } else if hole < target {
            Direction::Left
        } else if hole > target {
            Direction::Right
        } else {
            return masked;
        };
        masked.apply(way.into()).expect("the hole stays on the board");
    }
}
