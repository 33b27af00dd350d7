//! Rotate: letters, turned four at a time.

use std::fmt;
use std::ops::RangeInclusive;

use super::effect::Effect;
use super::form::{BadBoard, Cells, Form, MoveForm, Piece, check_permutation, letter};
use super::game::Game;
use super::grid::{Keypad, Shape, read_sides};
use super::params::{About, Field, Params, read_switch, write_switch};
use super::puzzle::{Puzzle, Refusal, from_str_by_classic_rules};
use super::rng::SeededRng;
use super::text::quote;

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXY";
const SIDES: RangeInclusive<usize> = 2..=5;
/// On smaller boards the turns cannot reach every order.
const FEWEST_CELLS: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct RotateParams {
    pub shape: Shape,
    /// Whether an anticlockwise turn is a move too.
    pub both_ways: bool,
}

/// The shape with these sides, if Rotate can be played on it.
pub fn checked_shape(width: usize, height: usize) -> Result<Shape, String> {
    if !SIDES.contains(&width) || !SIDES.contains(&height) || width * height < FEWEST_CELLS {
        return Err(format!(
            "Rotate has sides of 2 to 5 and at least 8 cells, so not {width}x{height}"
        ));
    }
    Shape::new(width, height)
}

impl Params for RotateParams {
    const FIELDS: &[Field<Self>] = &[
        Field {
            about: About::size("WxH, with sides of 2 to 5 and at least 8 cells"),
            get: |params| params.shape.to_string(),
            set: |params, text| {
                let (width, height) = read_sides(text)?;
                params.shape = checked_shape(width, height)?;
                Ok(())
            },
        },
        Field {
            about: About::switch("both-ways", "An anticlockwise turn is one move too")
                .called("Both ways", &[]),
            get: |params| write_switch(params.both_ways),
            set: |params, text| {
                params.both_ways = read_switch(text)?;
                Ok(())
            },
        },
    ];
    const PRESETS: &[(&str, &[(&str, &str)])] = &[
        ("9 letters", &[("size", "3x3")]),
        ("Twiddle", &[("size", "3x3"), ("both-ways", "yes")]),
        ("Classic", &[]),
        ("Both ways", &[("both-ways", "yes")]),
        ("25 letters", &[("size", "5x5")]),
        ("Narrow", &[("size", "4x2")]),
    ];
}

impl RotateParams {
    /// The clockwise turn of each block, in the order of the keypad: from the bottom row up.
    pub fn blocks(self) -> impl Iterator<Item = Turn> {
        let shape = self.shape;
        let blocks_of_row =
            move |row| (0..shape.width() - 1).map(move |column| Turn::at(shape.cell(row, column)));
        (0..shape.height() - 1).rev().flat_map(blocks_of_row)
    }

    /// Every turn that is allowed. Of equally short solutions, the solver gives the first in this
    /// order.
    pub fn turns(self) -> impl Iterator<Item = Turn> {
        let senses: &[bool] = if self.both_ways { &[true, false] } else { &[true] };
        let turns_in_sense = move |&is_clockwise: &bool| {
            self.blocks().map(move |turn| Turn { is_clockwise, ..turn })
        };
        senses.iter().flat_map(turns_in_sense)
    }

    /// The key of a block, if the keypad has one for each. The 1 is at the bottom left.
    pub fn digit(self, turn: Turn) -> Option<Keypad> {
        let last_column = self.shape.width() - 2;
        let last_row = self.shape.height() - 2;
        let has_key_for_each = Keypad::at(last_column, last_row).is_some();
        if !has_key_for_each {
            return None;
        }
        let rows_up = last_row.checked_sub(self.shape.row(turn.corner()))?;
        Keypad::at(self.shape.column(turn.corner()), rows_up)
    }

    /// A block is written as its digit at the classic size, and else as its top left letter.
    fn block_name(self, turn: Turn) -> String {
        if self.shape == Shape::CLASSIC
            && let Some(digit) = self.digit(turn)
        {
            return digit.to_string();
        }
        Letter(turn.corner.into()).to_string()
    }

    /// The clockwise turn of the block that has this name.
    fn read_block(self, name: char) -> Option<Turn> {
        if self.shape == Shape::CLASSIC {
            let digit = Keypad::from_char(name)?;
            return self.blocks().find(|&turn| self.digit(turn) == Some(digit));
        }
        Some(Turn::at(self.read_letter(name)?.home()))
    }

    /// The letter, if a board of this size has it.
    fn read_letter(self, name: char) -> Option<Letter> {
        Letter::from_char(name).filter(|letter| letter.home() < self.shape.cells())
    }

    fn read_move(self, word: &str) -> Option<Move> {
        let characters: Vec<char> = word.chars().collect();
        match characters[..] {
            [a, '=', b] => Some(Move::Swap(self.read_letter(a)?, self.read_letter(b)?)),
            [name] => Some(Move::Turn(self.read_block(name)?)),
            [name, '\''] => Some(Move::Turn(self.read_block(name)?.reversed())),
            _ => None,
        }
    }
}

/// One of `A` to `Y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letter(Piece);

impl Letter {
    pub fn from_char(character: char) -> Option<Self> {
        LETTERS.find(character).map(|index| Self(index as Piece))
    }

    /// The cell in which the letter belongs.
    pub fn home(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        letter(LETTERS, self.0).fmt(f)
    }
}

/// A quarter turn of a block of two by two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    corner: u8,
    pub is_clockwise: bool,
}

impl Turn {
    /// The clockwise turn of the block that has this cell at its top left.
    pub fn at(corner: usize) -> Self {
        Self { corner: corner as u8, is_clockwise: true }
    }

    /// The cell at the top left of the block.
    pub fn corner(self) -> usize {
        self.corner.into()
    }

    /// The turn of the same block the other way.
    pub fn reversed(self) -> Self {
        Self { is_clockwise: !self.is_clockwise, ..self }
    }

    /// The cells of the block, from the top left on. Each letter goes to the next of these.
    pub fn cells(self, shape: Shape) -> [usize; 4] {
        let top_left = self.corner();
        let top_right = top_left + 1;
        let bottom_left = top_left + shape.width();
        let bottom_right = bottom_left + 1;
        if self.is_clockwise {
            [top_left, top_right, bottom_right, bottom_left]
        } else {
            [top_left, bottom_left, bottom_right, top_right]
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Turn(Turn),
    /// Two adjacent letters trade places. This is allowed once a board.
    Swap(Letter, Letter),
}

/// Letters that belong in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rotate {
    params: RotateParams,
    letters: Vec<Piece>,
    swap_spent: bool,
}

impl Rotate {
    pub fn shape(&self) -> Shape {
        self.params.shape
    }

    pub fn letter(&self, cell: usize) -> Letter {
        Letter(self.letters[cell])
    }

    /// The cell in which `letter` lies, if the board has that letter.
    pub fn cell_of(&self, letter: Letter) -> Option<usize> {
        self.letters.iter().position(|&piece| piece == letter.0)
    }

    fn turn_effect(&self, turn: Turn) -> Result<Effect, Refusal> {
        let bottom_right = self.shape().offset(turn.corner(), (1, 1));
        if bottom_right.is_none() {
            return Err(Refusal::NoSuchPlace);
        }
        if !turn.is_clockwise && !self.params.both_ways {
            return Err(Refusal::OneWay);
        }
        Ok(Effect::Cycle(turn.cells(self.shape())))
    }

    fn swap_effect(&self, first: Letter, second: Letter) -> Result<Effect, Refusal> {
        if self.swap_spent {
            return Err(Refusal::SwapSpent);
        }
        let first_cell = self.cell_of(first).ok_or(Refusal::NoSuchPlace)?;
        let second_cell = self.cell_of(second).ok_or(Refusal::NoSuchPlace)?;
        if self.shape().distance(first_cell, second_cell) != 1 {
            return Err(Refusal::NotAdjacent);
        }
        Ok(Effect::Swap(first_cell, second_cell))
    }
}

impl Puzzle for Rotate {
    type Move = Move;
    type Params = RotateParams;

    const GAME: Game = Game::Rotate;
    const FORM: Form = Form::Letters(LETTERS);
    const MOVE_FORM: MoveForm = MoveForm::Keys;

    fn goal(&params: &RotateParams) -> Self {
        Self { params, letters: (0..params.shape.cells() as Piece).collect(), swap_spent: false }
    }

    fn from_cells(cells: Cells, &rules: &RotateParams) -> Result<Self, BadBoard> {
        let shape = checked_shape(cells.width, cells.height())?;
        let last = Letter(shape.cells() as Piece - 1);
        if let Some(&stray) = cells.pieces.iter().find(|&&letter| letter > last.0) {
            let stray = Letter(stray);
            let cause =
                format!("{stray} is not a letter of a {shape} board, which has A to {last}");
            return Err(cause.into());
        }
        check_permutation(&cells.pieces, 0, |letter| format!("letter {}", Letter(letter)))?;
        let params = RotateParams { shape, ..rules };
        Ok(Self { params, letters: cells.pieces, swap_spent: false })
    }

    fn params(&self) -> RotateParams {
        self.params
    }

    fn pieces(&self) -> &[Piece] {
        &self.letters
    }

    fn effect(&self, mv: Move) -> Result<Effect, Refusal> {
        match mv {
            Move::Turn(turn) => self.turn_effect(turn),
            Move::Swap(first, second) => self.swap_effect(first, second),
        }
    }

    fn apply(&mut self, mv: Move) -> Result<(), Refusal> {
        self.effect(mv)?.apply(&mut self.letters);
        if let Move::Swap(..) = mv {
            self.swap_spent = true;
        }
        Ok(())
    }

    fn cost(mv: Move) -> u32 {
        match mv {
            Move::Turn(_) => 1,
            Move::Swap(..) => 2,
        }
    }

    fn took_shortcut(&self) -> bool {
        self.swap_spent
    }

    fn random(params: &RotateParams, rng: &mut SeededRng) -> Self {
        let mut board = Self::goal(params);
        rng.shuffle(&mut board.letters);
        board
    }

    fn step_back(&self, rng: &mut SeededRng) -> Self {
        let turns: Vec<Turn> = self.params.turns().collect();
        let turn = rng.pick(&turns);
        let mut before = self.clone();
        Effect::Cycle(turn.reversed().cells(self.shape())).apply(&mut before.letters);
        before
    }

    fn longest_par(params: &RotateParams) -> u32 {
        let (clockwise, both_ways) = match params.shape.cells() {
            8 => (15, 11),
            9 => (12, 9),
            10 => (18, 15),
            12 => (17, 13),
            15 => (21, 16),
            16 => (22, 17),
            _ => (14, 12),
        };
        if params.both_ways { both_ways } else { clockwise }
    }

    fn write_move(params: &RotateParams, mv: Move) -> String {
        match mv {
            Move::Turn(turn) if turn.is_clockwise => params.block_name(turn),
            Move::Turn(turn) => params.block_name(turn) + "'",
            Move::Swap(a, b) => format!("{a}={b}"),
        }
    }

    fn parse_move(params: &RotateParams, word: &str) -> Result<Move, String> {
        params.read_move(word).ok_or_else(|| {
            let turns = match params.shape {
                Shape::CLASSIC => "1 to 9",
                _ => "named by the letter that belongs at its top left",
            };
            format!("{} is neither a turn, {turns}, nor a swap such as A=B", quote(word))
        })
    }
}

impl fmt::Display for Rotate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Self::FORM.write(&self.letters, self.shape().width()))
    }
}

from_str_by_classic_rules!(Rotate);
