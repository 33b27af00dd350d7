//! Rotate: sixteen letters, turned clockwise four at a time.

use std::fmt;

use super::dice::Dice;
use super::game::Game;
use super::grid::{FourByFour, Keypad, Shape};
use super::puzzle::{Effect, Goal, Puzzle, Refusal};
use super::read::{self, Alphabet, BadBoard, Entry, Lines, Sheet, Value};
use super::text::{join, move_words, quote};

const LETTERS: Alphabet =
    Alphabet { letters: "ABCDEFGHIJKLMNOP", numbered: false, hole: false, tatham_id: Some("n2") };

/// One of `A` to `P`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letter(u8);

impl Letter {
    pub fn from_char(c: char) -> Option<Self> {
        LETTERS.letters.find(c.to_ascii_uppercase()).map(|index| Self(index as u8))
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

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Turn(digit) => digit.fmt(f),
            Self::Swap(a, b) => write!(f, "{a}={b}"),
        }
    }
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

    fn from_sheet(sheet: Sheet) -> Result<Self, BadBoard> {
        let mut board = Self::goal(FourByFour);
        for (letter, value) in board.letters.iter_mut().zip(sheet.values) {
            *letter = match value {
                Value::Letter(index) => index,
                Value::Number(number @ 1..=16) => number as u8 - 1,
                other => {
                    return Err(format!(
                        "{other} is not a letter from A to P or a number from 1 to 16"
                    )
                    .into());
                }
            };
        }
        read::each_once(&board.letters, |letter| format!("letter {}", Letter(letter)))?;
        Ok(board)
    }
}

impl Puzzle for Rotate {
    type Move = Move;
    type Size = FourByFour;

    const GAME: Game = Game::Rotate;

    fn goal(_: FourByFour) -> Self {
        Self { letters: std::array::from_fn(|cell| cell as u8), swap_spent: false }
    }

    fn size(&self) -> FourByFour {
        FourByFour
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

    fn random(size: FourByFour, dice: &mut Dice) -> Self {
        let mut board = Self::goal(size);
        dice.shuffle(&mut board.letters);
        board
    }

    fn step_back(&self, dice: &mut Dice) -> Self {
        let digit = dice.pick(&Keypad::all().collect::<Vec<_>>());
        let mut before = self.clone();
        Effect::Cycle(cells_around(digit)).inverse().apply(&mut before.letters);
        before
    }

    fn longest_par(_: FourByFour) -> u32 {
        22
    }

    fn read(
        lines: impl Lines,
        _: Option<FourByFour>,
        _: Goal,
    ) -> impl Iterator<Item = Entry<Self>> + Send {
        read::grids(lines, LETTERS, Some(Shape::CLASSIC))
            .map(|entry| entry.and_then(Self::from_sheet))
    }

    fn parse_moves(text: &str) -> Result<Vec<Move>, String> {
        let parse = |word: &str| match word.chars().collect::<Vec<_>>()[..] {
            [a, '=', b] => Some(vec![Move::Swap(Letter::from_char(a)?, Letter::from_char(b)?)]),
            _ => word.chars().map(|c| Keypad::from_char(c).map(Move::Turn)).collect(),
        };
        let mut moves = Vec::new();
        for word in move_words(text) {
            let unknown =
                || format!("{} is neither a turn, 1 to 9, nor a swap such as A=B", quote(word));
            moves.extend(parse(word).ok_or_else(unknown)?);
        }
        Ok(moves)
    }
}

impl fmt::Display for Rotate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.letters.chunks(4).map(|row| join(row.iter().copied().map(Letter), ""));
        f.write_str(&join(rows, "/"))
    }
}
