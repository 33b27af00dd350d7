//! The sliding puzzle, from 2x2 to 10x10.

use std::fmt;

use super::dice::Dice;
use super::game::Game;
use super::grid::{Direction, Shape, Way};
use super::puzzle::{Effect, Goal, Puzzle, Refusal, is_odd};
use super::read::{self, Alphabet, BadBoard, Entry, Lines, Sheet, Value};
use super::text::join;

pub const HOLE: u8 = 0;

const CARDS: Alphabet =
    Alphabet { letters: "ABCDEF", numbered: true, hole: true, tatham_id: Some("") };

/// Cards numbered from 1, and one hole.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Slide {
    shape: Shape,
    cards: Vec<u8>,
}

impl Slide {
    pub fn hole(&self) -> usize {
        place_of_hole(&self.cards)
    }

    /// The cell in which `card` belongs.
    pub fn home(shape: Shape, card: u8) -> usize {
        usize::from(card).checked_sub(1).unwrap_or(shape.cells() - 1)
    }

    /// The same puzzle, mirrored in its main diagonal and renumbered to suit.
    pub fn transposed(&self) -> Self {
        let shape = self.shape;
        let mut cards = vec![HOLE; shape.cells()];
        for (cell, &card) in self.cards.iter().enumerate().filter(|&(_, &card)| card != HOLE) {
            cards[shape.mirror(cell)] = shape.mirror(Self::home(shape, card)) as u8 + 1;
        }
        Self { shape: shape.transposed(), cards }
    }

    /// The part of the board below `top` rows and right of `left` columns, which must all be in
    /// order, as a board of its own.
    pub fn remainder(&self, left: usize, top: usize) -> Option<Self> {
        let whole = self.shape;
        let shape = Shape::new(whole.width() - left, whole.height() - top).ok()?;
        let inner = |cell: usize| {
            let row = whole.row(cell).checked_sub(top)?;
            Some(row * shape.width() + whole.column(cell).checked_sub(left)?)
        };
        let mut cards = Vec::new();
        for (cell, &card) in self.cards.iter().enumerate() {
            let home = Self::home(whole, card);
            match inner(cell) {
                Some(_) => cards.push(((inner(home)? + 1) % shape.cells()) as u8),
                None if home == cell => {}
                None => return None,
            }
        }
        Some(Self { shape, cards })
    }

    /// Every move swaps two cells and takes the hole one step, so the two parities stay in step.
    fn is_solvable(&self) -> bool {
        let homes: Vec<u8> =
            self.cards.iter().map(|&card| Self::home(self.shape, card) as u8).collect();
        let hole_steps = self.shape.distance(self.hole(), self.shape.cells() - 1);
        is_odd(&homes) == (hole_steps % 2 == 1)
    }

    /// Converts between the two goals: half a turn, with the cards numbered from the other end.
    fn half_turned(&self) -> Self {
        let cells = self.cards.len() as u8;
        let cards = self.cards.iter().rev().map(|card| (cells - card) % cells).collect();
        Self { shape: self.shape, cards }
    }

    fn from_sheet(Sheet { shape, values }: Sheet, goal: Goal) -> Result<Self, BadBoard> {
        let cells = shape.cells() as u32;
        let hole_is_highest = !values.contains(&Value::Hole);
        let number = |value: &Value| match value.card() {
            Some(card) if card == cells && hole_is_highest => Ok(0),
            Some(card) if card < cells => Ok(card as u8),
            _ => Err(format!(
                "{value} is not a card of a {shape} board, which has 1 to {} and a hole",
                cells - 1
            )),
        };
        let cards: Vec<u8> = values.iter().map(number).collect::<Result<_, _>>()?;
        read::each_once(&cards, |card| match card {
            HOLE => "the hole".to_owned(),
            _ => format!("card {card}"),
        })?;

        let written = Self { shape, cards };
        let turned = written.half_turned();
        let (board, other, other_goal) = match goal {
            Goal::HoleLast => (written.clone(), turned, "hole-first"),
            Goal::HoleFirst => (turned, written.clone(), "hole-last"),
        };
        if board.is_solvable() {
            return Ok(board);
        }
        let mut cause = "its parity is wrong, so that at best two cards end up swapped".to_owned();
        if other.is_solvable() {
            cause += &format!("; it would be solvable with --goal {other_goal}");
        }
        Err(BadBoard::Unsolvable { board: written.to_string(), cause })
    }
}

/// The place of the hole among the pieces of a board that has one.
pub fn place_of_hole(pieces: &[u8]) -> usize {
    pieces.iter().position(|&piece| piece == HOLE).expect("the board has a hole")
}

/// What sliding a piece `way` into the hole does.
pub fn sliding_effect(shape: Shape, pieces: &[u8], way: impl Way) -> Result<Effect, Refusal> {
    let hole = place_of_hole(pieces);
    let source = way.source(shape, hole).ok_or(Refusal::Blocked)?;
    Ok(Effect::Swap(source, hole))
}

/// Slides a random neighbour into the hole.
pub fn slide_at_random<W: Way>(shape: Shape, pieces: &mut [u8], dice: &mut Dice) {
    let way = dice.pick(&W::open(shape, place_of_hole(pieces)));
    if let Ok(effect) = sliding_effect(shape, pieces, way) {
        effect.apply(pieces);
    }
}

impl Puzzle for Slide {
    type Move = Direction;
    type Size = Shape;

    const GAME: Game = Game::Slide;
    const MOVE_SEPARATOR: &str = "";

    fn goal(shape: Shape) -> Self {
        Self { shape, cards: (1..shape.cells() as u8).chain([HOLE]).collect() }
    }

    fn opening(shape: Shape) -> Option<Self> {
        Some(Self::goal(shape))
    }

    fn size(&self) -> Shape {
        self.shape
    }

    fn pieces(&self) -> &[u8] {
        &self.cards
    }

    fn effect(&self, mv: Direction) -> Result<Effect, Refusal> {
        sliding_effect(self.shape, &self.cards, mv)
    }

    fn apply(&mut self, mv: Direction) -> Result<(), Refusal> {
        self.effect(mv).map(|effect| effect.apply(&mut self.cards))
    }

    fn random(shape: Shape, dice: &mut Dice) -> Self {
        let mut board = Self::goal(shape);
        loop {
            dice.shuffle(&mut board.cards);
            if board.is_solvable() {
                return board;
            }
        }
    }

    fn step_back(&self, dice: &mut Dice) -> Self {
        let mut before = self.clone();
        slide_at_random::<Direction>(self.shape, &mut before.cards, dice);
        before
    }

    fn longest_par(shape: Shape) -> u32 {
        match (shape.width().min(shape.height()), shape.cells()) {
            (2, 4) => 6,
            (2, 6) => 21,
            (2, 8) => 36,
            (3, 9) => 31,
            (2, 10) | (3, 12) => 48,
            (_, ..=16) => 64,
            _ => 40,
        }
    }

    fn read(
        lines: impl Lines,
        shape: Option<Shape>,
        goal: Goal,
    ) -> impl Iterator<Item = Entry<Self>> + Send {
        read::grids(lines, CARDS, shape)
            .map(move |entry| entry.and_then(|sheet| Self::from_sheet(sheet, goal)))
    }

    fn parse_moves(text: &str) -> Result<Vec<Direction>, String> {
        Direction::parse_all(text)
    }

    fn write(&self, goal: Goal) -> String {
        match goal {
            Goal::HoleLast => self.to_string(),
            Goal::HoleFirst => self.half_turned().to_string(),
        }
    }

    fn seen_from_hole(mv: Direction) -> Option<Direction> {
        Some(mv.opposite())
    }
}

impl fmt::Display for Slide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.cards.chunks(self.shape.width()).map(|row| join(row, " "));
        f.write_str(&join(rows, "/"))
    }
}
