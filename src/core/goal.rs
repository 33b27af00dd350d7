//! The goals of a slider.

use std::fmt;
use std::sync::Arc;

use super::form::{Form, Piece, check_permutation};
use super::grid::{Direction, Shape, Way};
use super::params::{About, GOAL};
use super::sliding::HOLE;

const HOLE_LAST: &str = "hole-last";
const HOLE_FIRST: &str = "hole-first";
const SNAIL: &str = "snail";

/// What a solved slider looks like.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Goal {
    #[default]
    HoleLast,
    HoleFirst,
    Snail,
    /// Any cards, for boards of this shape only.
    Board(Shape, Arc<[Piece]>),
}

impl Goal {
    pub const NAMED: [Self; 3] = [Self::HoleLast, Self::HoleFirst, Self::Snail];
    pub const FIELD: About = About {
        named_boards: &[
            (HOLE_LAST, "1 2 3 ... with the hole at the bottom right"),
            (HOLE_FIRST, "The hole at the top left, as in research papers"),
            (SNAIL, "A clockwise spiral from the top left, with the hole at its end"),
        ],
        ..About::new(GOAL, "GOAL", "The solved slider, by name or as a board")
            .called("Goal", &[(HOLE_LAST, "in order"), (SNAIL, "a spiral")])
    };

    /// The goal that has these cards. If they are those of a name, it is the same variant as that
    /// name. Hole-first is the exception, since the screen turns that round.
    pub fn of(shape: Shape, cards: &[Piece]) -> Self {
        for named in [Self::HoleLast, Self::Snail] {
            if named.cards(shape) == cards {
                return named;
            }
        }
        Self::Board(shape, cards.into())
    }

    /// The only shape that it fits, if it does not fit all.
    pub fn shape(&self) -> Option<Shape> {
        match self {
            Self::Board(shape, _) => Some(*shape),
            Self::HoleLast | Self::HoleFirst | Self::Snail => None,
        }
    }

    /// The card that belongs in each cell.
    pub fn cards(&self, shape: Shape) -> Vec<Piece> {
        let last = shape.cells() as Piece - 1;
        match self {
            Self::HoleLast => (1..=last).chain([HOLE]).collect(),
            Self::HoleFirst => (HOLE..=last).collect(),
            Self::Snail => snail(shape),
            Self::Board(_, cards) => cards.to_vec(),
        }
    }

    /// Reads a name or a board. It returns the shape too, if the text is a board.
    pub fn read(text: &str) -> Result<(Self, Option<Shape>), String> {
        if let Some(named) = Self::NAMED.into_iter().find(|goal| goal.to_string() == text) {
            return Ok((named, None));
        }
        let cells = Form::Cards.read(text)?;
        let shape = Shape::new(cells.width, cells.height())?;
        check_cards(&cells.pieces)?;
        Ok((Self::of(shape, &cells.pieces), Some(shape)))
    }
}

/// Checks that there is one hole, and each card from 1 up once.
pub fn check_cards(cards: &[Piece]) -> Result<(), String> {
    check_permutation(cards, HOLE, |card| match card {
        HOLE => "the hole".to_owned(),
        _ => format!("card {card}"),
    })
}

/// The cards in a clockwise spiral from the top left.
fn snail(shape: Shape) -> Vec<Piece> {
    let mut cards = vec![HOLE; shape.cells()];
    let mut cell = 0;
    let mut way = Direction::Right;
    for card in 1..shape.cells() as Piece {
        cards[cell] = card;
        let is_free_ahead = shape.offset(cell, way.delta()).is_some_and(|next| cards[next] == HOLE);
        if !is_free_ahead {
            way = way.turned_clockwise();
        }
        cell = shape.offset(cell, way.delta()).expect("the spiral goes on to its end");
    }
    cards
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::HoleLast => f.write_str(HOLE_LAST),
            Self::HoleFirst => f.write_str(HOLE_FIRST),
            Self::Snail => f.write_str(SNAIL),
            Self::Board(shape, cards) => f.write_str(&Form::Cards.write(cards, shape.width())),
        }
    }
}
