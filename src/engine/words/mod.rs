//! What each game says about itself, its boards and its moves. There is a file for each game.

mod reverse;
mod ring;
mod rotate;
mod slide;
mod sliding;
mod tiles;

use std::time::Duration;

use super::listing::Listing;
use super::moves::Packed;
use crate::core::puzzle::Puzzle;
use crate::core::rng::SeededRng;
use crate::core::sliding::HOLE;
use crate::core::text::{Numerals, count};
use crate::methods::Method;

/// A puzzle with the words that every front end needs for it.
pub trait Described: Method + Puzzle<Move: Packed> {
    const LISTING: Listing;
    /// Paragraphs. One that starts with a space is a diagram, and is shown as it is.
    const RULES: &[&str];
    /// The aim, and how moves are typed, for one who plays line by line.
    const IN_LINES: &str;
    /// How often the board gets the chance to move by itself.
    const IDLE_TICK: Option<Duration> = None;

    /// What to do, in one line.
    fn task(&self) -> &'static str;

    fn win_message(steps: u32) -> String {
        format!("Solved in {}!", count(steps, "step"))
    }

    /// A move on this board in words, as in "turn 7".
    fn describe(&self, mv: Self::Move, numerals: Numerals) -> String;

    /// Every move that the solver may make on some board.
    fn moves(params: &Self::Params) -> Vec<Self::Move>;

    /// How far from the goal the board looks, to one who does not think ahead.
    fn disorder(&self) -> usize;

    /// How far the board has come, in a few words.
    fn progress(&self) -> String {
        let goal = Self::goal(&self.params());
        let mut pieces = 0;
        let mut in_place = 0;
        for (&piece, &wanted) in self.pieces().iter().zip(goal.pieces()) {
            if Self::FORM.has_hole() && wanted == HOLE {
                continue;
            }
            pieces += 1;
            if piece == wanted {
                in_place += 1;
            }
        }
        format!("{in_place} of {pieces} in place")
    }

    /// Whether the player must be shown the goal, since the pieces do not tell it.
    fn shows_goal(&self) -> bool {
        false
    }

    /// The move, if any, that the board makes in one idle tick.
    fn idle_move(&self, _rng: &mut SeededRng) -> Option<Self::Move> {
        None
    }

    /// A board that shows of this one only what a blindfolded player may know.
    fn masked(&self) -> Self {
        Self::goal(&self.params())
    }

    /// The board as it is played, or why it cannot be.
    fn for_play(self) -> Result<Self, String> {
        Ok(self)
    }
}
