//! Rotate's two sequences for the last four letters. They need eight cells or more, so each width
//! has a pair of its own. Their digits lie as on a keypad whose 1 is at the bottom left of those.

use crate::core::grid::Keypad;
use crate::core::rotate::{Move, RotateParams, Turn};
use crate::core::text::join;

pub struct Ending {
    params: RotateParams,
    /// Of the cells at the bottom right that take part.
    width: usize,
    height: usize,
    /// Swaps two letters of the last block, and may turn the block.
    swap: &'static str,
    /// Turns the order of the last block round.
    mirror: &'static str,
}

impl Ending {
    pub fn of(params: RotateParams) -> Self {
        let (width, height, swap, mirror) = match params.shape.width() {
            2 => (2, 4, "777 4 777 1 4 777 11 4", "77 4 77 111 4 7 4 1 444"),
            3 => (3, 3, "11 555 1 2 5 2 1", "555 1 2 5 111"),
            _ => (4, 2, "111 2 111 3 2 111 33 2", "11 2 11 333 2 1 2 3 222"),
        };
        Self { params, width, height, swap, mirror }
    }

    pub fn cells(&self) -> Vec<usize> {
        let shape = self.params.shape;
        let takes_part = |&cell: &usize| {
            shape.column(cell) + self.width >= shape.width()
                && shape.row(cell) + self.height >= shape.height()
        };
        (0..shape.cells()).filter(takes_part).collect()
    }

    /// The two cells of the last block that are swapped, clockwise.
    pub fn side(&self, [top_left, top_right, _, bottom_left]: [usize; 4]) -> [usize; 2] {
        if self.width == 2 { [top_left, top_right] } else { [bottom_left, top_left] }
    }

    pub fn side_in_words(&self) -> &'static str {
        if self.width == 2 { "top" } else { "left" }
    }

    pub fn swap(&self) -> (String, Vec<Move>) {
        self.spell(self.swap)
    }

    pub fn mirror(&self) -> (String, Vec<Move>) {
        self.spell(self.mirror)
    }

    /// The words and the moves. Where turns go both ways, three of them are one the other way.
    fn spell(&self, sequence: &str) -> (String, Vec<Move>) {
        let shape = self.params.shape;
        let turn = |digit: Keypad| {
            let (row, column) =
                (shape.height() + digit.row() - 4, shape.width() - self.width + digit.column());
            Turn::at(row * shape.width() + column)
        };
        let run = |run: &str| {
            let mut turns: Vec<Turn> =
                run.chars().filter_map(Keypad::from_char).map(turn).collect();
            if turns.len() == 3 && self.params.both_ways {
                turns = vec![turns[0].reversed()];
                return (format!("{}'", &run[..1]), turns);
            }
            (run.to_owned(), turns)
        };
        let (words, turns): (Vec<String>, Vec<Vec<Turn>>) = sequence.split(' ').map(run).unzip();
        let mut text = join(words, " ");
        if shape != RotateParams::default().shape {
            text += &format!(", as on a keypad whose {} is the last block", self.width - 1);
        }
        (text, turns.concat().into_iter().map(Move::Turn).collect())
    }
}
