//! Rotate: letters, turned four at a time.

use std::fmt;
use std::ops::RangeInclusive;

use super::effect::Effect;
use super::form::{BadBoard, Cells, Form, MoveForm, check_permutation};
use super::game::Game;
use super::grid::{Keypad, Shape};
use super::params::{About, Field, Params, read_switch, write_switch};
use super::puzzle::{Puzzle, Refusal, from_str_by_classic_rules};
use super::rng::SeededRng;
use super::text::{quote, size_pair};

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXY";
const SIDES: RangeInclusive<usize> = 2..=5;
/// On smaller boards the turns cannot reach every order.
const FEWEST_CELLS: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct RotateParams {
    pub shape: Shape,
    pub both_ways: bool,
}

pub fn checked_shape(width: usize, height: usize) -> Result<Shape, String> {
    let fits = SIDES.contains(&width) && SIDES.contains(&height) && width * height >= FEWEST_CELLS;
    Shape::new(width, height).ok().filter(|_| fits).ok_or_else(|| {
        format!("Rotate has sides of 2 to 5 and at least 8 cells, so not {width}x{height}")
    })
}

impl Params for RotateParams {
    const FIELDS: &[Field<Self>] = &[
        Field {
            about: About::size("WxH, with sides of 2 to 5 and at least 8 cells"),
            get: |params| params.shape.to_string(),
            set: |params, text| {
                let unreadable =
                    || format!("{} is not a size; write WIDTHxHEIGHT, as in 4x3", quote(text));
                let (width, height) = size_pair(text).ok_or_else(unreadable)?;
                checked_shape(width, height).map(|shape| params.shape = shape)
            },
        },
        Field {
            about: About::switch("both-ways", "An anticlockwise turn is one move too"),
            get: |params| write_switch(params.both_ways),
            set: |params, text| read_switch(text).map(|is_on| params.both_ways = is_on),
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
    /// Clockwise, in the order of the keypad: from the bottom row up.
    pub fn blocks(self) -> impl Iterator<Item = Turn> {
        let (width, height) = (self.shape.width(), self.shape.height());
        let of_row =
            move |row: usize| (0..width - 1).map(move |column| Turn::at(row * width + column));
        (0..height - 1).rev().flat_map(of_row)
    }

    /// Every turn that is allowed. Of equally short solutions, the solver gives the first in this
    /// order.
    pub fn turns(self) -> impl Iterator<Item = Turn> {
        self.blocks().chain(self.blocks().filter(move |_| self.both_ways).map(Turn::reversed))
    }

    /// The key of a block, if the keypad has one for each. The 1 is at the bottom left.
    pub fn digit(self, turn: Turn) -> Option<Keypad> {
        let (shape, corner) = (self.shape, turn.corner());
        Keypad::at(shape.width() - 2, shape.height() - 2)?;
        Keypad::at(shape.column(corner), shape.height().checked_sub(shape.row(corner) + 2)?)
    }

    fn name(self, turn: Turn) -> String {
        match self.digit(turn).filter(|_| self.shape == Shape::CLASSIC) {
            Some(digit) => digit.to_string(),
            None => Letter(turn.corner).to_string(),
        }
    }
}

/// One of `A` to `Y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letter(u8);

impl Letter {
    pub fn from_char(c: char) -> Option<Self> {
        LETTERS.find(c).map(|index| Self(index as u8))
    }

    /// The cell in which the letter belongs.
    pub fn home(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(b'A' + self.0).fmt(f)
    }
}

/// A quarter turn of a block of two by two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    corner: u8,
    pub is_clockwise: bool,
}

impl Turn {
    /// Clockwise, of the block that has this cell at its top left.
    pub fn at(corner: usize) -> Self {
        Self { corner: corner as u8, is_clockwise: true }
    }

    pub fn corner(self) -> usize {
        self.corner.into()
    }

    pub fn reversed(self) -> Self {
        Self { is_clockwise: !self.is_clockwise, ..self }
    }

    /// From the top left on. Each letter goes to the next of these.
    pub fn cells(self, shape: Shape) -> [usize; 4] {
        let (corner, below) = (self.corner(), self.corner() + shape.width());
        let (second, last) =
            if self.is_clockwise { (corner + 1, below) } else { (below, corner + 1) };
        [corner, second, below + 1, last]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Turn(Turn),
    /// The special move, once a board.
    Swap(Letter, Letter),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rotate {
    params: RotateParams,
    letters: Vec<u8>,
    swap_spent: bool,
}

impl Rotate {
    pub fn shape(&self) -> Shape {
        self.params.shape
    }

    pub fn letter(&self, cell: usize) -> Letter {
        Letter(self.letters[cell])
    }

    pub fn cell_of(&self, letter: Letter) -> Option<usize> {
        self.letters.iter().position(|&it| it == letter.0)
    }
}

impl Puzzle for Rotate {
    type Move = Move;
    type Params = RotateParams;

    const GAME: Game = Game::Rotate;
    const FORM: Form = Form::Letters(LETTERS);
    const MOVE_FORM: MoveForm = MoveForm::Keys;

    fn goal(&params: &RotateParams) -> Self {
        Self { params, letters: (0..params.shape.cells() as u8).collect(), swap_spent: false }
    }

    fn from_cells(cells: Cells, &rules: &RotateParams) -> Result<Self, BadBoard> {
        let shape = checked_shape(cells.width, cells.height())?;
        if let Some(&stray) = cells.pieces.iter().find(|&&it| usize::from(it) >= shape.cells()) {
            let (stray, last) = (Letter(stray), Letter(shape.cells() as u8 - 1));
            return Err(format!(
                "{stray} is not a letter of a {shape} board, which has A to {last}"
            )
            .into());
        }
        check_permutation(&cells.pieces, 0, |letter| format!("letter {}", Letter(letter)))?;
        Ok(Self {
            params: RotateParams { shape, ..rules },
            letters: cells.pieces,
            swap_spent: false,
        })
    }

    fn params(&self) -> RotateParams {
        self.params
    }

    fn pieces(&self) -> &[u8] {
        &self.letters
    }

    fn effect(&self, mv: Move) -> Result<Effect, Refusal> {
        let shape = self.shape();
        match mv {
            Move::Turn(turn) if shape.offset(turn.corner(), (1, 1)).is_none() => {
                Err(Refusal::NoSuchPlace)
            }
            Move::Turn(turn) if !turn.is_clockwise && !self.params.both_ways => {
                Err(Refusal::OneWay)
            }
            Move::Turn(turn) => Ok(Effect::Cycle(turn.cells(shape))),
            Move::Swap(..) if self.swap_spent => Err(Refusal::SwapSpent),
            Move::Swap(a, b) => {
                let (a, b) = self.cell_of(a).zip(self.cell_of(b)).ok_or(Refusal::NoSuchPlace)?;
                (shape.distance(a, b) == 1)
                    .then_some(Effect::Swap(a, b))
                    .ok_or(Refusal::NotAdjacent)
            }
        }
    }

    fn apply(&mut self, mv: Move) -> Result<(), Refusal> {
        self.effect(mv)?.apply(&mut self.letters);
        self.swap_spent |= matches!(mv, Move::Swap(..));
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
        let turn = rng.pick(&self.params.turns().collect::<Vec<_>>());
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
            Move::Turn(turn) => params.name(turn) + if turn.is_clockwise { "" } else { "'" },
            Move::Swap(a, b) => format!("{a}={b}"),
        }
    }

    fn parse_move(params: &RotateParams, word: &str) -> Result<Move, String> {
        let letter = |c| Letter::from_char(c).filter(|it| it.home() < params.shape.cells());
        let block = |c: char| match params.shape {
            Shape::CLASSIC => params.blocks().find(|&turn| params.name(turn).starts_with(c)),
            _ => letter(c).map(|it| Turn::at(it.home())),
        };
        let parse = || match word.chars().collect::<Vec<_>>()[..] {
            [a, '=', b] => Some(Move::Swap(letter(a)?, letter(b)?)),
            [name] => block(name).map(Move::Turn),
            [name, '\''] => block(name).map(Turn::reversed).map(Move::Turn),
            _ => None,
        };
        parse().ok_or_else(|| {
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
