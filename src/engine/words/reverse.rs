//! The words of Reverse.

use std::ops::RangeInclusive;

use super::Described;
use crate::core::puzzle::Puzzle;
use crate::core::reverse::Reverse;
use crate::core::text::{Numerals, count};
use crate::engine::listing::Listing;

/// The lengths of the lists that can be played.
const LENGTHS: RangeInclusive<usize> = 3..=40;

impl Described for Reverse {
    const LISTING: Listing = Listing {
        summary: "flip into order",
        about: "Play Reverse: sort a list by reversing its front",
        examples: &[
            ("puzzles reverse --daily", "today's list of ten numbers"),
            (
                "puzzles reverse --burnt --size 6",
                "burnt pancakes: each must also end up the right way up",
            ),
            ("puzzles reverse --size 20", "a longer list; 3 to 40 numbers fit the screen"),
        ],
        family: None,
    };
    const RULES: &[&str] = &[
        "Put the numbers in rising order. A move reverses the first few of them: the keys 2 to 9 \
         reverse that many, and 0 reverses ten. Each place shows what to type.",
        "A click on a number reverses up to and including it. Left and Right move a marker, and \
         Space reverses up to the marker.",
        "  1 2 3 4 5 10 9 8 7 6   is won by 0, 5 and 0.",
        "In a burnt list a reversal also turns each number over, and 1 turns the first. A number \
         with a minus has its burnt end up, and all must end with it down.",
    ];
    const IN_LINES: &str = "Put the numbers in rising order. A move is a number, and reverses that \
        many at the front. In a burnt list it also changes their signs, and no minus may be left.";

    fn task(&self) -> &'static str {
        if self.is_burnt() {
            "Put the numbers in rising order, burnt ends down. A reversal turns them over."
        } else {
            "Put the numbers in rising order. A key or a click reverses up to its place."
        }
    }

    fn win_message(steps: u32) -> String {
        format!("You've won in {}!", count(steps, "move"))
    }

    fn moves(params: &Self::Params) -> Vec<usize> {
        let goal = Self::goal(params);
        (goal.shortest_move()..=goal.pieces().len()).collect()
    }

    /// The gaps: neighbours that are not neighbours in the goal, with the end of the list as one.
    fn disorder(&self) -> usize {
        let mut numbers: Vec<usize> = self.pieces().iter().map(|&number| number.into()).collect();
        numbers.push(numbers.len() + 1);
        numbers.array_windows().filter(|[one, next]| one.abs_diff(*next) != 1).count()
    }

    fn describe(&self, numbers: usize, _: Numerals) -> String {
        format!("reverse the first {numbers}")
    }

    fn progress(&self) -> String {
        let places = self.pieces().len();
        let in_place = (0..places).filter(|&place| self.is_home(place)).count();
        format!("{in_place} of {places} in place")
    }

    fn for_play(self) -> Result<Self, String> {
        let length = self.pieces().len();
        if LENGTHS.contains(&length) {
            return Ok(self);
        }
        let (least, most) = LENGTHS.into_inner();
        Err(format!("on screen a list has {least} to {most} numbers, not {length}"))
    }
}
