//! The sliding puzzle, from 2x2 to 10x10.

use std::fmt;

use super::effect::Effect;
use super::form::{BadBoard, Cells, Form, MoveForm, check_permutation};
use super::game::Game;
use super::grid::{Direction, Shape};
use super::params::{About, Field, Params};
use super::puzzle::{Puzzle, Refusal, from_str_by_classic_rules, is_odd};
use super::rng::SeededRng;
use super::sliding::{HOLE, Mover, place_of_hole, slide_at_random, sliding_effect};

/// Where the hole of a solved slider lies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Goal {
    #[default]
    HoleLast,
    HoleFirst,
}

impl Goal {
    const FIELD: About = About {
        name: "goal",
        help: "The solved slider",
        placeholder: "GOAL",
        choices: &[
            ("hole-last", "1 2 3 ... with the hole at the bottom right"),
            ("hole-first", "The hole at the top left, as in research papers"),
        ],
        is_notation: false,
    };

    fn name(self) -> &'static str {
        Self::FIELD.choices[self as usize].0
    }

    fn other(self) -> Self {
        if self == Self::HoleLast { Self::HoleFirst } else { Self::HoleLast }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct SlideParams {
    pub shape: Shape,
    pub goal: Goal,
    mover: Mover,
}

impl From<Shape> for SlideParams {
    fn from(shape: Shape) -> Self {
        Self { shape, ..Self::default() }
    }
}

impl Params for SlideParams {
    const FIELDS: &[Field<Self>] = &[
        Field {
            about: About::size("WxH, from 2x2 to 10x10"),
            get: |params| params.shape.to_string(),
            set: |params, text| text.parse().map(|shape| params.shape = shape),
        },
        Field {
            about: Goal::FIELD,
            get: |params| params.goal.name().to_owned(),
            set: |params, text| {
                let goal = Goal::FIELD.choose(text, &[Goal::HoleLast, Goal::HoleFirst]);
                goal.map(|goal| params.goal = goal)
            },
        },
        Field {
            about: Mover::FIELD,
            get: |params| params.mover.name(),
            set: |params, text| Mover::named(text).map(|mover| params.mover = mover),
        },
    ];

    const PRESETS: &[(&str, &[(&str, &str)])] = &[
        ("8 cards", &[("size", "3x3")]),
        ("Classic", &[]),
        ("24 cards", &[("size", "5x5")]),
        ("35 cards", &[("size", "6x6")]),
        ("99 cards", &[("size", "10x10")]),
        ("Narrow", &[("size", "5x2")]),
    ];
}

/// Cards numbered from 1, and one hole.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Slide {
    params: SlideParams,
    cards: Vec<u8>,
}

impl Slide {
    pub fn shape(&self) -> Shape {
        self.params.shape
    }

    pub fn hole(&self) -> usize {
        place_of_hole(&self.cards)
    }

    /// The cell in which `card` belongs, where the hole comes last.
    pub fn home(shape: Shape, card: u8) -> usize {
        usize::from(card).checked_sub(1).unwrap_or(shape.cells() - 1)
    }

    /// The same puzzle, mirrored in its main diagonal and renumbered to suit.
    pub fn transposed(&self) -> Self {
        let shape = self.shape();
        let mut cards = vec![HOLE; shape.cells()];
        for (cell, &card) in self.cards.iter().enumerate().filter(|&(_, &card)| card != HOLE) {
            cards[shape.mirror(cell)] = shape.mirror(Self::home(shape, card)) as u8 + 1;
        }
        Self { params: shape.transposed().into(), cards }
    }

    /// The part of the board below `top` rows and right of `left` columns, which must all be in
    /// order, as a board of its own.
    pub fn remainder(&self, left: usize, top: usize) -> Option<Self> {
        let whole = self.shape();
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
        Some(Self { params: shape.into(), cards })
    }

    /// Every move swaps two cells and takes the hole one step, so the two parities stay in step.
    fn is_solvable(&self) -> bool {
        let (board, shape) = (self.toward(Goal::HoleLast), self.shape());
        let homes: Vec<u8> =
            board.cards.iter().map(|&card| Self::home(shape, card) as u8).collect();
        is_odd(&homes) == (shape.distance(board.hole(), shape.cells() - 1) % 2 == 1)
    }

    /// The same puzzle for either goal. The other one is half a turn away, with the cards numbered
    /// from the other end, which also turns every move round.
    pub fn toward(&self, goal: Goal) -> Self {
        let (mut board, cells) = (self.clone(), self.cards.len() as u8);
        if std::mem::replace(&mut board.params.goal, goal) != goal {
            board.cards.reverse();
            board.cards.iter_mut().for_each(|card| *card = (cells - *card) % cells);
        }
        board
    }
}

impl Puzzle for Slide {
    type Move = Direction;
    type Params = SlideParams;

    const GAME: Game = Game::Slide;
    const FORM: Form = Form::Cards;
    const MOVE_FORM: MoveForm = MoveForm::Letters;

    fn goal(params: &SlideParams) -> Self {
        let mut cards: Vec<u8> = (0..params.shape.cells() as u8).collect();
        cards.rotate_left(usize::from(params.goal == Goal::HoleLast));
        Self { params: params.clone(), cards }
    }

    fn opening(params: &SlideParams) -> Option<Self> {
        Some(Self::goal(params))
    }

    fn from_cells(cells: Cells, rules: &SlideParams) -> Result<Self, BadBoard> {
        let shape = Shape::new(cells.width, cells.height())?;
        check_permutation(&cells.pieces, HOLE, |card| match card {
            HOLE => "the hole".to_owned(),
            _ => format!("card {card}"),
        })?;
        let mut board =
            Self { params: SlideParams { shape, ..rules.clone() }, cards: cells.pieces };
        if board.is_solvable() {
            return Ok(board);
        }
        let mut cause = "its parity is wrong, so that at best two cards end up swapped".to_owned();
        board.params.goal = rules.goal.other();
        if board.is_solvable() {
            cause += &format!("; it would be solvable with --goal {}", board.params.goal.name());
        }
        Err(BadBoard::Unsolvable { board: board.to_string(), cause })
    }

    fn params(&self) -> SlideParams {
        self.params.clone()
    }

    fn pieces(&self) -> &[u8] {
        &self.cards
    }

    fn effect(&self, mv: Direction) -> Result<Effect, Refusal> {
        sliding_effect(self.shape(), &self.cards, mv)
    }

    fn apply(&mut self, mv: Direction) -> Result<(), Refusal> {
        self.effect(mv).map(|effect| effect.apply(&mut self.cards))
    }

    /// A seed deals the same puzzle for either goal.
    fn random(params: &SlideParams, rng: &mut SeededRng) -> Self {
        let mut board = Self::goal(params).toward(Goal::HoleLast);
        loop {
            rng.shuffle(&mut board.cards);
            if board.is_solvable() {
                return board.toward(params.goal);
            }
        }
    }

    fn step_back(&self, rng: &mut SeededRng) -> Self {
        let mut before = self.toward(Goal::HoleLast);
        slide_at_random::<Direction>(self.shape(), &mut before.cards, rng);
        before.toward(self.params.goal)
    }

    fn longest_par(SlideParams { shape, .. }: &SlideParams) -> u32 {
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

    fn write_move(params: &SlideParams, way: Direction) -> String {
        params.mover.translate(way).to_string()
    }

    fn parse_move(params: &SlideParams, word: &str) -> Result<Direction, String> {
        word.parse().map(|way| params.mover.translate(way))
    }
}

impl fmt::Display for Slide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Self::FORM.write(&self.cards, self.shape().width()))
    }
}

from_str_by_classic_rules!(Slide);
