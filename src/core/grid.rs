//! Rectangles of cells, numbered in reading order, and the ways across them.

use std::fmt;
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::text::{quote, size_pair};

/// The width and height of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    width: u8,
    height: u8,
}

impl Shape {
    pub const SIDES: RangeInclusive<usize> = 2..=20;
    pub const MOST_CELLS: usize = 400;
    pub const CLASSIC: Self = Self { width: 4, height: 4 };

    pub fn new(width: usize, height: usize) -> Result<Self, String> {
        if Self::SIDES.contains(&width) && Self::SIDES.contains(&height) {
            Ok(Self { width: width as u8, height: height as u8 })
        } else {
            Err(format!("boards go from 2x2 to 20x20, not {width}x{height}"))
        }
    }

    /// The square with this many cells, if there is one.
    pub fn square(cells: usize) -> Option<Self> {
        let side = cells.isqrt();
        Self::new(side, side).ok().filter(|shape| shape.cells() == cells)
    }

    pub fn width(self) -> usize {
        self.width.into()
    }

    pub fn height(self) -> usize {
        self.height.into()
    }

    pub fn cells(self) -> usize {
        self.width() * self.height()
    }

    /// The shape with its width and height swapped.
    pub fn transposed(self) -> Self {
        Self { width: self.height, height: self.width }
    }

    pub fn column(self, cell: usize) -> usize {
        cell % self.width()
    }

    pub fn row(self, cell: usize) -> usize {
        cell / self.width()
    }

    pub fn cell(self, row: usize, column: usize) -> usize {
        row * self.width() + column
    }

    /// Where `cell` lands when the board is mirrored in its main diagonal.
    pub fn mirror(self, cell: usize) -> usize {
        self.column(cell) * self.height() + self.row(cell)
    }

    /// The number of straight steps between two cells.
    pub fn distance(self, a: usize, b: usize) -> usize {
        self.column(a).abs_diff(self.column(b)) + self.row(a).abs_diff(self.row(b))
    }

    /// The Manhattan distance of a shuffled board, on average.
    pub fn shuffled_distance(self) -> u32 {
        let mut of_all_pairs = 0;
        for a in 0..self.cells() {
            for b in 0..self.cells() {
                of_all_pairs += self.distance(a, b);
            }
        }
        (of_all_pairs / self.cells()) as u32
    }

    /// The square of the straight line between two cells.
    pub fn squared_distance(self, a: usize, b: usize) -> usize {
        let across = self.column(a).abs_diff(self.column(b));
        let down = self.row(a).abs_diff(self.row(b));
        across * across + down * down
    }

    /// The cell `right` columns and `down` rows from `cell`, unless that is off the board.
    pub fn offset(self, cell: usize, (right, down): (isize, isize)) -> Option<usize> {
        let column = self.column(cell).checked_add_signed(right)?;
        let row = self.row(cell).checked_add_signed(down)?;
        let is_on_board = column < self.width() && row < self.height();
        is_on_board.then(|| self.cell(row, column))
    }
}

impl Default for Shape {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Shape {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (width, height) = read_sides(text)?;
        Self::new(width, height)
    }
}

/// The width and the height in a size such as `4x3`, however large.
pub fn read_sides(text: &str) -> Result<(usize, usize), String> {
    size_pair(text)
        .ok_or_else(|| format!("{} is not a size; write WIDTHxHEIGHT, as in 4x3", quote(text)))
}

/// Refuses any size but 4x4, for a game that has no other.
pub fn check_classic(size: &str) -> Result<(), String> {
    match size_pair(size) {
        Some((4, 4)) => Ok(()),
        _ => Err(format!("this game is always 4x4, not {}", quote(size))),
    }
}

/// A way in which a piece slides into the hole.
pub trait Way:
    Copy
    + Eq
    + Hash
    + fmt::Debug
    + fmt::Display
    + FromStr<Err = String>
    + From<Direction>
    + Send
    + Sync
    + 'static
{
    /// Of two equally short solutions, the solvers give the one that comes first in this order.
    const ALL: &[Self];

    /// How far a piece goes: columns to the right, and rows down.
    fn delta(self) -> (isize, isize);

    fn opposite(self) -> Self;

    /// The cell whose piece would move this way into `hole`.
    fn source(self, shape: Shape, hole: usize) -> Option<usize> {
        let (right, down) = self.delta();
        shape.offset(hole, (-right, -down))
    }

    /// The moves that the edges of the board leave open.
    fn open(shape: Shape, hole: usize) -> Vec<Self> {
        let ways = Self::ALL.iter().copied();
        ways.filter(|way| way.source(shape, hole).is_some()).collect()
    }
}

/// The four straight ways, named like the arrow keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Direction {
    #[default]
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    /// The direction after a quarter turn.
    pub fn turned_clockwise(self) -> Self {
        match self {
            Self::Up => Self::Right,
            Self::Right => Self::Down,
            Self::Down => Self::Left,
            Self::Left => Self::Up,
        }
    }

    /// The same move on a board that is mirrored in its main diagonal.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Up => Self::Left,
            Self::Down => Self::Right,
            Self::Left => Self::Up,
            Self::Right => Self::Down,
        }
    }
}

impl FromStr for Direction {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        match word {
            "U" => Ok(Self::Up),
            "D" => Ok(Self::Down),
            "L" => Ok(Self::Left),
            "R" => Ok(Self::Right),
            _ => Err(format!("{} does not start with U, D, L or R", quote(word))),
        }
    }
}

impl Way for Direction {
    const ALL: &[Self] = &[Self::Up, Self::Down, Self::Left, Self::Right];

    fn delta(self) -> (isize, isize) {
        match self {
            Self::Up => (0, -1),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
        }
    }

    fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Up => "U",
            Self::Down => "D",
            Self::Left => "L",
            Self::Right => "R",
        })
    }
}

/// A digit from 1 to 9, standing for its place on the numeric keypad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Keypad(u8);

impl Keypad {
    pub const fn new(digit: u8) -> Option<Self> {
        match digit {
            1..=9 => Some(Self(digit)),
            _ => None,
        }
    }

    pub fn from_char(character: char) -> Option<Self> {
        Self::new(character.to_digit(10)? as u8)
    }

    /// The key so many columns right of the 1, and rows above it.
    pub fn at(right: usize, up: usize) -> Option<Self> {
        (right < 3 && up < 3).then(|| Self((1 + right + 3 * up) as u8))
    }

    /// The column, from the left: 1, 4 and 7 are in column 0.
    pub const fn column(self) -> usize {
        (self.0 as usize - 1) % 3
    }

    /// The row, from the top: 7, 8 and 9 are in row 0.
    pub const fn row(self) -> usize {
        2 - (self.0 as usize - 1) / 3
    }
}

impl From<Direction> for Keypad {
    fn from(direction: Direction) -> Self {
        Self(match direction {
            Direction::Up => 8,
            Direction::Down => 2,
            Direction::Left => 4,
            Direction::Right => 6,
        })
    }
}

/// As a way, a digit points from the 5 towards itself.
impl Way for Keypad {
    const ALL: &[Self] = &[Self(1), Self(2), Self(3), Self(4), Self(6), Self(7), Self(8), Self(9)];

    fn delta(self) -> (isize, isize) {
        (self.column() as isize - 1, self.row() as isize - 1)
    }

    fn opposite(self) -> Self {
        Self(10 - self.0)
    }
}

/// Reads a digit as a way, and so refuses the 5.
impl FromStr for Keypad {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        let named = Self::ALL.iter().copied().find(|way| way.to_string() == word);
        named.ok_or_else(|| format!("{} is not a move; use the digits around the 5", quote(word)))
    }
}

impl fmt::Display for Keypad {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
