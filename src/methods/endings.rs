//! Rotate's two sequences for the last four letters. They need eight cells or more, so each width
//! has a pair of its own. Their digits lie as on a keypad whose 1 is at the bottom left of those.

use crate::core::grid::{Keypad, Shape};
use crate::core::rotate::{Move, RotateParams, Turn};

/// The sequences for one variant.
pub struct Ending {
    params: RotateParams,
    /// The width and the height of the cells at the bottom right that take part.
    width: usize,
    height: usize,
    /// This sequence swaps two letters of the last block, and may turn the block.
    swap: &'static str,
    /// This one turns the order of the last block round.
    mirror: &'static str,
}

/// A sequence, as a sentence gives it and as it is played.
pub struct Sequence {
    pub text: String,
    pub moves: Vec<Move>,
}

impl Ending {
    pub fn of(params: RotateParams) -> Self {
        match params.shape.width() {
            2 => Self {
                params,
                width: 2,
                height: 4,
                swap: "777 4 777 1 4 777 11 4",
                mirror: "77 4 77 111 4 7 4 1 444",
            },
            3 => Self {
                params,
                width: 3,
                height: 3,
                swap: "11 555 1 2 5 2 1",
                mirror: "555 1 2 5 111",
            },
            _ => Self {
                params,
                width: 4,
                height: 2,
                swap: "111 2 111 3 2 111 33 2",
                mirror: "11 2 11 333 2 1 2 3 222",
            },
        }
    }

    /// The cells that take part, in reading order.
    pub fn cells(&self) -> Vec<usize> {
        let shape = self.params.shape;
        let takes_part = |&cell: &usize| {
            shape.column(cell) + self.width >= shape.width()
                && shape.row(cell) + self.height >= shape.height()
        };
        (0..shape.cells()).filter(takes_part).collect()
    }

    /// The two cells of the last block that are swapped, clockwise.
    pub fn side(&self, block: [usize; 4]) -> [usize; 2] {
        let [top_left, top_right, _, bottom_left] = block;
        if self.width == 2 { [top_left, top_right] } else { [bottom_left, top_left] }
    }

    pub fn side_in_words(&self) -> &'static str {
        if self.width == 2 { "top" } else { "left" }
    }

    pub fn swap(&self) -> Sequence {
        self.spell(self.swap)
    }

    pub fn mirror(&self) -> Sequence {
        self.spell(self.mirror)
    }

    /// Fits runs of digits to the variant. Where turns go both ways, a run of three is one turn the
    /// other way.
    fn spell(&self, runs: &str) -> Sequence {
        let mut words = Vec::new();
        let mut moves = Vec::new();
        for run in runs.split(' ') {
            let digit =
                run.chars().find_map(Keypad::from_char).expect("a run is one digit, repeated");
            let turn = self.turn(digit);
            if run.len() == 3 && self.params.both_ways {
                words.push(format!("{digit}'"));
                moves.push(Move::Turn(turn.reversed()));
            } else {
                words.push(run.to_owned());
                moves.extend(std::iter::repeat_n(Move::Turn(turn), run.len()));
            }
        }
        let mut text = words.join(" ");
        if self.params.shape != Shape::CLASSIC {
            text += &format!(", as on a keypad whose {} is the last block", self.width - 1);
        }
        Sequence { text, moves }
    }

    /// The turn for which a digit of a sequence stands.
    fn turn(&self, digit: Keypad) -> Turn {
        let shape = self.params.shape;
        let rows_up = 2 - digit.row();
        let row = shape.height() - 2 - rows_up;
        let column = shape.width() - self.width + digit.column();
        Turn::at(shape.cell(row, column))
    }
}
