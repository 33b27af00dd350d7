//! The words of Rotate.

use super::Described;
use crate::core::puzzle::Puzzle;
use crate::core::rotate::{Move, Rotate};
use crate::core::text::{Numerals, count, list};
use crate::engine::listing::Listing;

impl Described for Rotate {
    const LISTING: Listing = Listing {
        summary: "turn four letters",
        about: "Play Rotate: put letters in order by turning four at a time",
        examples: &[
            ("puzzles rotate", "a random board"),
            ("puzzles rotate --par 4", "boards that four turns solve"),
            ("puzzles rotate --size 3x3 --both-ways", "as in Simon Tatham's Twiddle"),
        ],
        family: None,
    };
    const RULES: &[&str] = &[
        "Put the letters in reading order. A digit turns the four letters around it clockwise. \
         The digits lie as on the keypad. Without NumLock, some terminals need the top row's 5.",
        "  A   B   C   D
    7   8   9      7 gives
  E   F   G   H    E A C D
    4   5   6      F B G H
  I   J   K   L    I J K L
    1   2   3      M N O P
  M   N   O   P",
        "0 swaps two letters that are side by side or one above the other, once a board, for 2 \
         steps: type or click them. A second 0 offers to give up.",
        "With a side of five, the arrows move a cursor and Space turns. In a game with turns both \
         ways, ' before a turn, or the right button, turns anticlockwise.",
    ];
    const IN_LINES: &str = "Put the letters in reading order. A move is a digit, and turns four \
        letters clockwise. The digits lie as on a keypad: 7 turns the top left, 9 the top right and 1 \
        the bottom left. At other sizes a move is the letter that belongs at the top left \
        of the four. Once a board, A=B swaps two neighbours.";

    fn task(&self) -> &'static str {
        "Put the letters in reading order, by turning four at a time."
    }

    fn win_message(steps: u32) -> String {
        format!("You ordered the board in {}!", count(steps, "move"))
    }

    fn moves(params: &Self::Params) -> Vec<Move> {
        params.turns().map(Move::Turn).collect()
    }

    /// The Manhattan distance.
    fn disorder(&self) -> usize {
        let shape = self.shape();
        (0..shape.cells()).map(|cell| shape.distance(cell, self.letter(cell).home())).sum()
    }

    fn describe(&self, mv: Move, _: Numerals) -> String {
        let turn = match mv {
            Move::Turn(turn) => turn,
            Move::Swap(one, other) => return format!("swap {one} and {other}"),
        };
        let block = match self.params().digit(turn) {
            Some(digit) => digit.to_string(),
            None => list(turn.cells(self.shape()).map(|cell| self.letter(cell)), "and"),
        };
        let sense = if turn.is_clockwise { "" } else { " anticlockwise" };
        format!("turn {block}{sense}")
    }

    /// The player knows whether the swap is spent.
    fn masked(&self) -> Self {
        let mut masked = Self::goal(&self.params());
        if self.took_shortcut() {
            let swap = Move::Swap(masked.letter(0), masked.letter(1));
            masked.apply(swap).expect("the first two letters lie side by side");
        }
        masked
    }
}
