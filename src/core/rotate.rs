//! Rotate: sixteen letters, turned clockwise four at a time.

use std::fmt;

use super::effect::Effect;
use super::form::{BadBoard, Cells, Form, MoveForm, check_permutation};
use super::game::Game;
use super::grid::{Keypad, Shape, check_classic};
use super::params::{About, Field, Params};
use super::puzzle::{Puzzle, Refusal, from_str_by_classic_rules};
use super::rng::SeededRng;
use super::text::quote;

const LETTERS: &str = "ABCDEFGHIJKLMNOP";

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct RotateParams;

impl Params for RotateParams {
    const FIELDS: &[Field<Self>] = &[Field {
        about: About::size("always 4x4"),
        get: |_| Shape::CLASSIC.to_string(),
        set: |_, text| check_classic(text),
    }];
}

/// One of `A` to `P`.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Turn(Keypad),
    /// The special move, once a board.
    Swap(Letter, Letter),
}

/// The four cells around a digit, clockwise from the top left.
pub const fn cells_around(digit: Keypad) -> [usize; 4] {
    let corner = digit.row() * 4 + digit.column();
    [corner, corner + 1, corner + 5, corner + 4]
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rotate {
    letters: [u8; 16],
    swap_spent: bool,
}

impl Rotate {
    pub fn letter(&self, cell: usize) -> Letter {
        Letter(self.letters[cell])
    }

    pub fn cell_of(&self, letter: Letter) -> usize {
        self.letters.iter().position(|&it| it == letter.0).expect("every letter is on the board")
    }
}

impl Puzzle for Rotate {
    type Move = Move;
    type Params = RotateParams;

    const GAME: Game = Game::Rotate;
    const FORM: Form = Form::Letters(LETTERS);
    const MOVE_FORM: MoveForm = MoveForm::Keys;

    fn goal(_: &RotateParams) -> Self {
        Self { letters: std::array::from_fn(|cell| cell as u8), swap_spent: false }
    }

    fn from_cells(cells: Cells, _: &RotateParams) -> Result<Self, BadBoard> {
        check_classic(&format!("{}x{}", cells.width, cells.height()))?;
        check_permutation(&cells.pieces, 0, |letter| format!("letter {}", Letter(letter)))?;
        Ok(Self { letters: std::array::from_fn(|cell| cells.pieces[cell]), swap_spent: false })
    }

    fn params(&self) -> RotateParams {
        RotateParams
    }

    fn pieces(&self) -> &[u8] {
        &self.letters
    }

    fn effect(&self, mv: Move) -> Result<Effect, Refusal> {
        match mv {
            Move::Turn(digit) => Ok(Effect::Cycle(cells_around(digit))),
            Move::Swap(..) if self.swap_spent => Err(Refusal::SwapSpent),
            Move::Swap(a, b) => {
                let (a, b) = (self.cell_of(a), self.cell_of(b));
                let adjacent = Shape::CLASSIC.distance(a, b) == 1;
                adjacent.then_some(Effect::Swap(a, b)).ok_or(Refusal::NotAdjacent)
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
        let digit = rng.pick(&Keypad::all().collect::<Vec<_>>());
        let mut before = self.clone();
        Effect::Cycle(cells_around(digit)).inverse().apply(&mut before.letters);
        before
    }

    fn longest_par(_: &RotateParams) -> u32 {
        22
    }

    fn write_move(_: &RotateParams, mv: Move) -> String {
        match mv {
            Move::Turn(digit) => digit.to_string(),
            Move::Swap(a, b) => format!("{a}={b}"),
        }
    }

    fn parse_move(_: &RotateParams, word: &str) -> Result<Move, String> {
        let parse = || match word.chars().collect::<Vec<_>>()[..] {
            [a, '=', b] => Some(Move::Swap(Letter::from_char(a)?, Letter::from_char(b)?)),
            [digit] => Keypad::from_char(digit).map(Move::Turn),
            _ => None,
        };
        parse().ok_or_else(|| {
            format!("{} is neither a turn, 1 to 9, nor a swap such as A=B", quote(word))
        })
    }
}

impl fmt::Display for Rotate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Self::FORM.write(&self.letters, Shape::CLASSIC.width()))
    }
}

from_str_by_classic_rules!(Rotate);
