//! The sliding puzzle, from 2x2 to 20x20.

use std::fmt;

use strum::{EnumString, IntoStaticStr};

use super::effect::Effect;
use super::form::{BadBoard, Cells, Form, MoveForm, Piece};
use super::game::Game;
use super::goal::{Goal, check_cards};
use super::grid::{Direction, Shape};
use super::params::{About, BadField, Field, Params, SIZE, read_choice};
use super::puzzle::{Puzzle, Refusal, from_str_by_classic_rules, is_odd};
use super::rng::SeededRng;
use super::sliding::{HOLE, MoveNotation, place_of_hole, slide_at_random, sliding_effect};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct SlideParams {
    pub shape: Shape,
    pub goal: Goal,
    pub metric: Metric,
    notation: MoveNotation,
}

/// What counts as one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Metric {
    #[default]
    Single,
    Multi,
}

impl Metric {
    const FIELD: About = About {
        choices: &[
            (Self::Single.into_str(), "Each card that moves counts 1"),
            (Self::Multi.into_str(), "A slide of several cards in a line counts 1"),
        ],
        ..About::new("metric", "METRIC", "What counts as one step").called(
            "One step is",
            &[(Self::Single.into_str(), "one card"), (Self::Multi.into_str(), "a whole line")],
        )
    };
}

impl From<Shape> for SlideParams {
    fn from(shape: Shape) -> Self {
        Self { shape, ..Self::default() }
    }
}

impl Params for SlideParams {
    const FIELDS: &[Field<Self>] = &[
        Field {
            about: About::size("WxH, from 2x2 to 20x20"),
            get: |params| params.shape.to_string(),
            set: |params, text| {
                params.shape = text.parse()?;
                Ok(())
            },
        },
        Field {
            about: Goal::FIELD,
            get: |params| params.goal.to_string(),
            set: |params, text| {
                let (goal, shape) = Goal::read(text)?;
                params.goal = goal;
                if let Some(shape) = shape {
                    params.shape = shape;
                }
                Ok(())
            },
        },
        Field {
            about: Metric::FIELD,
            get: |params| params.metric.into_str().to_owned(),
            set: |params, text| {
                params.metric = read_choice(text)?;
                Ok(())
            },
        },
        Field {
            about: MoveNotation::FIELD,
            get: |params| params.notation.into_str().to_owned(),
            set: |params, text| {
                params.notation = read_choice(text)?;
                Ok(())
            },
        },
    ];

    const PRESETS: &[(&str, &[(&str, &str)])] = &[
        ("8 cards", &[("size", "3x3")]),
        ("Classic", &[]),
        ("24 cards", &[("size", "5x5")]),
        ("35 cards", &[("size", "6x6")]),
        ("99 cards", &[("size", "10x10")]),
        ("Narrow", &[("size", "5x2")]),
        ("Small snail", &[("size", "3x3"), ("goal", "snail")]),
        ("Snail", &[("goal", "snail")]),
    ];

    fn check(&self) -> Result<(), BadField> {
        if let Some(of_goal) = self.goal.shape()
            && of_goal != self.shape
        {
            return Err(BadField::new(SIZE, format!("the goal is {of_goal}, not {}", self.shape)));
        }
        Ok(())
    }
}

/// Cards numbered from 1, and one hole.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Slide {
    params: SlideParams,
    cards: Vec<Piece>,
}

impl Slide {
    pub fn shape(&self) -> Shape {
        self.params.shape
    }

    /// The cell of the hole.
    pub fn hole(&self) -> usize {
        place_of_hole(&self.cards)
    }

    /// For each cell, the cell in which its card belongs. The hole has a home too.
    pub fn homes(&self) -> Vec<Piece> {
        let mut home_of = [0; Shape::MOST_CELLS];
        for (home, card) in (0..).zip(self.params.goal.cards(self.shape())) {
            home_of[usize::from(card)] = home;
        }
        self.cards.iter().map(|&card| home_of[usize::from(card)]).collect()
    }

    /// Whether moves lead to the goal. Every move swaps two cells and takes the hole one step, so
    /// the parity of the order stays that of the hole's distance from its home.
    fn is_solvable(&self) -> bool {
        let homes = self.homes();
        let hole = self.hole();
        let hole_distance = self.shape().distance(hole, homes[hole].into());
        is_odd(&homes) == (hole_distance % 2 == 1)
    }

    /// Between the hole first and the hole last, the same puzzle is half a turn away, with the
    /// cards numbered from the other end. For any other pair of goals, the board stays as it is.
    fn turned_to(mut self, goal: Goal) -> Self {
        let is_half_a_turn_away = matches!(
            (&self.params.goal, &goal),
            (Goal::HoleFirst, Goal::HoleLast) | (Goal::HoleLast, Goal::HoleFirst)
        );
        if !is_half_a_turn_away {
            return self;
        }
        let cells = self.cards.len() as Piece;
        self.cards.reverse();
        for card in &mut self.cards {
            if *card != HOLE {
                *card = cells - *card;
            }
        }
        self.params.goal = goal;
        self
    }

    /// A board from a research paper as the usual puzzle that it is.
    pub fn without_hole_first(self) -> Self {
        self.turned_to(Goal::HoleLast)
    }

    /// The error for this board, which names the goals that it could reach.
    fn why_unsolvable(&self) -> BadBoard {
        let mut flags = Vec::new();
        for goal in Goal::NAMED {
            let mut board = self.clone();
            board.params.goal = goal;
            if board.is_solvable() {
                flags.push(format!("--goal {}", board.params.goal));
            }
        }
        let mut cause = "its parity is wrong, so that at best two cards end up swapped".to_owned();
        if !flags.is_empty() {
            cause.push_str("; it would be solvable with ");
            cause.push_str(&flags.join(" or "));
        }
        BadBoard::Unsolvable { board: self.to_string(), cause }
    }
}

impl Puzzle for Slide {
    type Move = Direction;
    type Params = SlideParams;

    const GAME: Game = Game::Slide;
    const FORM: Form = Form::Cards;
    const MOVE_FORM: MoveForm = MoveForm::Letters;

    fn goal(params: &SlideParams) -> Self {
        Self { params: params.clone(), cards: params.goal.cards(params.shape) }
    }

    fn opening(params: &SlideParams) -> Option<Self> {
        Some(Self::goal(params))
    }

    fn from_cells(cells: Cells, rules: &SlideParams) -> Result<Self, BadBoard> {
        let shape = Shape::new(cells.width, cells.height())?;
        check_cards(&cells.pieces)?;
        let params = SlideParams { shape, ..rules.clone() };
        params.check().map_err(|bad| bad.cause)?;
        let board = Self { params, cards: cells.pieces };
        if !board.is_solvable() {
            return Err(board.why_unsolvable());
        }
        Ok(board)
    }

    fn params(&self) -> SlideParams {
        self.params.clone()
    }

    fn pieces(&self) -> &[Piece] {
        &self.cards
    }

    fn effect(&self, mv: Direction) -> Result<Effect, Refusal> {
        sliding_effect(self.shape(), &self.cards, mv)
    }

    fn apply(&mut self, mv: Direction) -> Result<(), Refusal> {
        self.effect(mv)?.apply(&mut self.cards);
        Ok(())
    }

    fn continues_step(params: &SlideParams, previous: Direction, way: Direction) -> bool {
        params.metric == Metric::Multi && way == previous
    }

    /// A seed deals the same puzzle for the hole first and last.
    fn random(params: &SlideParams, rng: &mut SeededRng) -> Self {
        let mut board = Self::goal(params).without_hole_first();
        loop {
            rng.shuffle(&mut board.cards);
            if board.is_solvable() {
                return board.turned_to(params.goal.clone());
            }
        }
    }

    fn step_back(&self, rng: &mut SeededRng) -> Self {
        let mut before = self.clone().without_hole_first();
        let way: Direction = slide_at_random(self.shape(), &mut before.cards, rng);
        if self.params.metric == Metric::Multi {
            // Two times in three, the line takes one more card.
            while !rng.one_in(3) {
                if before.apply(way).is_err() {
                    break;
                }
            }
        }
        before.turned_to(self.params.goal.clone())
    }

    fn longest_par(params: &SlideParams) -> u32 {
        let shape = params.shape;
        let shorter_side = shape.width().min(shape.height());
        let longer_side = shape.width().max(shape.height());
        let (single, multi) = match (shorter_side, shape.cells()) {
            _ if longer_side > 10 => (30, 5),
            (2, 4) => (6, 6),
            (2, 6) => (21, 20),
            (2, 8) => (36, 25),
            (3, 9) => (31, 24),
            (2, 10) | (3, 12) => (48, 28),
            (_, ..=16) => (64, 30),
            _ => (40, 8),
        };
        // Away from a corner the hole has a head start, and no board is quite as far.
        let hole = Self::goal(params).hole();
        let from_edge = |at: usize, side: usize| at.min(side - 1 - at) as u32;
        let head_start = from_edge(shape.column(hole), shape.width())
            + from_edge(shape.row(hole), shape.height());
        match params.metric {
            Metric::Single => single - head_start.min(8),
            Metric::Multi => multi - head_start.min(2),
        }
    }

    fn write_move(params: &SlideParams, way: Direction) -> String {
        params.notation.translate(way).to_string()
    }

    fn parse_move(params: &SlideParams, word: &str) -> Result<Direction, String> {
        Ok(params.notation.translate(word.parse()?))
    }
}

impl fmt::Display for Slide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Self::FORM.write(&self.cards, self.shape().width()))
    }
}

from_str_by_classic_rules!(Slide);
