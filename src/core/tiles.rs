//! The tile and disc games of Glass Beads: one board, with two sets of moves.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;

use super::dice::Dice;
use super::game::Game;
use super::grid::{Direction, FourByFour, Keypad, Shape, Way};
use super::puzzle::{Effect, Goal, Puzzle, Refusal};
use super::read::{self, Alphabet, BadBoard, Entry, Lines, Sheet, Value};
use super::slide::{HOLE, slide_at_random, sliding_effect};
use super::text::{join, move_words, quote};

pub const RED: u8 = 1;
pub const BLUE: u8 = 2;
pub const WHITE: u8 = 3;

const COLOURS: Alphabet = Alphabet { letters: "RBW", numbered: false, hole: true, tatham_id: None };

#[rustfmt::skip]
const GOAL: [u8; 16] = [
    BLUE, BLUE, BLUE, WHITE,
    BLUE, BLUE, BLUE, RED,
    BLUE, RED,  RED,  RED,
    HOLE, RED,  RED,  RED,
];

pub type Tile = Tiles<Direction>;
pub type Disc = Tiles<Keypad>;

pub fn piece_letter(piece: u8) -> char {
    b".RBW"[usize::from(piece)].into()
}

/// The moves that tell the two games apart.
pub trait MoveSet: Way {
    const GAME: Game;
    const SEPARATOR: &str;
    /// The distance of the board that is farthest from the goal.
    const FARTHEST: u32;

    fn parse(text: &str) -> Result<Vec<Self>, String>;
}

impl MoveSet for Direction {
    const GAME: Game = Game::Tile;
    const SEPARATOR: &str = "";
    const FARTHEST: u32 = 51;

    fn parse(text: &str) -> Result<Vec<Self>, String> {
        Self::parse_all(text)
    }
}

impl MoveSet for Keypad {
    const GAME: Game = Game::Disc;
    const SEPARATOR: &str = " ";
    const FARTHEST: u32 = 32;

    fn parse(text: &str) -> Result<Vec<Self>, String> {
        let parse = |c: char| {
            let way = Self::from_char(c).filter(|digit| Self::ALL.contains(digit));
            way.ok_or_else(|| {
                format!("{} is not a move; use the digits around the 5", quote(&c.to_string()))
            })
        };
        move_words(text).flat_map(str::chars).map(parse).collect()
    }
}

/// Seven red pieces, seven blue, one white and a hole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tiles<W> {
    pieces: [u8; 16],
    moves: PhantomData<W>,
}

impl<W> Tiles<W> {
    fn new(pieces: [u8; 16]) -> Self {
        Self { pieces, moves: PhantomData }
    }

    fn from_sheet(sheet: Sheet) -> Result<Self, BadBoard> {
        let mut pieces = GOAL;
        for (piece, value) in pieces.iter_mut().zip(sheet.values) {
            *piece = match value {
                Value::Hole => HOLE,
                Value::Letter(index) => RED + index,
                other => return Err(format!("{other} is not R, B, W or the hole").into()),
            };
        }
        let tally = |pieces: [u8; 16]| {
            let of = |kind| pieces.iter().filter(|&&piece| piece == kind).count();
            format!("{} R, {} B, {} W and {} empty", of(RED), of(BLUE), of(WHITE), of(HOLE))
        };
        match (tally(pieces), tally(GOAL)) {
            (has, needs) if has == needs => Ok(Self::new(pieces)),
            (has, needs) => Err(format!("the board has {has}, but needs {needs}").into()),
        }
    }
}

impl<W> Hash for Tiles<W> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.pieces.hash(state);
    }
}

impl<W: MoveSet> Puzzle for Tiles<W> {
    type Move = W;
    type Size = FourByFour;

    const GAME: Game = W::GAME;
    const MOVE_SEPARATOR: &str = W::SEPARATOR;

    fn goal(_: FourByFour) -> Self {
        Self::new(GOAL)
    }

    fn opening(_: FourByFour) -> Option<Self> {
        Some(Self::new(GOAL.map(|piece| match piece {
            RED => BLUE,
            BLUE => RED,
            other => other,
        })))
    }

    fn size(&self) -> FourByFour {
        FourByFour
    }

    fn pieces(&self) -> &[u8] {
        &self.pieces
    }

    fn effect(&self, way: W) -> Result<Effect, Refusal> {
        sliding_effect(Shape::CLASSIC, &self.pieces, way)
    }

    fn apply(&mut self, way: W) -> Result<(), Refusal> {
        self.effect(way).map(|effect| effect.apply(&mut self.pieces))
    }

    /// With pieces that look alike there is no parity to respect.
    fn random(_: FourByFour, dice: &mut Dice) -> Self {
        let mut pieces = GOAL;
        dice.shuffle(&mut pieces);
        Self::new(pieces)
    }

    fn step_back(&self, dice: &mut Dice) -> Self {
        let mut before = self.clone();
        slide_at_random::<W>(Shape::CLASSIC, &mut before.pieces, dice);
        before
    }

    fn longest_par(_: FourByFour) -> u32 {
        W::FARTHEST
    }

    fn read(
        lines: impl Lines,
        _: Option<FourByFour>,
        _: Goal,
    ) -> impl Iterator<Item = Entry<Self>> + Send {
        read::grids(lines, COLOURS, Some(Shape::CLASSIC))
            .map(|entry| entry.and_then(Self::from_sheet))
    }

    fn parse_moves(text: &str) -> Result<Vec<W>, String> {
        W::parse(text)
    }

    fn seen_from_hole(way: W) -> Option<W> {
        let (right, down) = way.delta();
        W::ALL.iter().copied().find(|other| other.delta() == (-right, -down))
    }
}

impl<W> fmt::Display for Tiles<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.pieces.chunks(4).map(|row| join(row.iter().copied().map(piece_letter), ""));
        f.write_str(&join(rows, "/"))
    }
}
