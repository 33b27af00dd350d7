//! The goals of a slider.

use std::fmt;
use std::sync::Arc;

use super::form::{Form, check_permutation};
use super::grid::{Direction, Shape, Way};
use super::params::{About, GOAL};
use super::sliding::HOLE;

/// What a solved slider looks like.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Goal {
    #[default]
    HoleLast,
    HoleFirst,
    Snail,
    /// Any cards, for boards of this shape only.
    Board(Shape, Arc<[u8]>),
}

impl Goal {
    pub const NAMED: [Self; 3] = [Self::HoleLast, Self::HoleFirst, Self::Snail];
    pub const FIELD: About = About {
        named_boards: &[
            ("hole-last", "1 2 3 ... with the hole at the bottom right"),
            ("hole-first", "The hole at the top left, as in research papers"),
            ("snail", "A clockwise spiral from the top left, with the hole at its end"),
        ],
        ..About::new(GOAL, "GOAL", "The solved slider, by name or as a board")
    };

    /// One that has a name is the same variant as that name. Hole-first is not, since the screen
    /// turns that round.
    pub fn of(shape: Shape, cards: &[u8]) -> Self {
        let named = [Self::HoleLast, Self::Snail].into_iter().find(|it| it.cards(shape) == cards);
        named.unwrap_or_else(|| Self::Board(shape, cards.into()))
    }

    /// The only shape that it fits, if it does not fit all.
    pub fn shape(&self) -> Option<Shape> {
        if let Self::Board(shape, _) = self { Some(*shape) } else { None }
    }

    pub fn cards(&self, shape: Shape) -> Vec<u8> {
        let last = shape.cells() as u8 - 1;
        match self {
            Self::HoleLast => (1..=last).chain([HOLE]).collect(),
            Self::HoleFirst => (HOLE..=last).collect(),
            Self::Snail => snail(shape),
            Self::Board(_, cards) => cards.to_vec(),
        }
    }

    /// Returns the shape too, if the text is a board.
    pub fn read(text: &str) -> Result<(Self, Option<Shape>), String> {
        if let Some(named) = Self::NAMED.into_iter().find(|it| it.to_string() == text) {
            return Ok((named, None));
        }
        let cells = Form::Cards.read(text)?;
        let shape = Shape::new(cells.width, cells.height())?;
        check_cards(&cells.pieces)?;
        Ok((Self::of(shape, &cells.pieces), Some(shape)))
    }
}

pub fn check_cards(cards: &[u8]) -> Result<(), String> {
    check_permutation(cards, HOLE, |card| match card {
        HOLE => "the hole".to_owned(),
        _ => format!("card {card}"),
    })
}

fn snail(shape: Shape) -> Vec<u8> {
    const WAYS: [Direction; 4] =
        [Direction::Right, Direction::Down, Direction::Left, Direction::Up];
    let (mut cards, mut cell, mut turns) = (vec![HOLE; shape.cells()], 0, 0);
    for card in 1..shape.cells() as u8 {
        cards[cell] = card;
        let ahead = |turns: usize| {
            let next = shape.offset(cell, WAYS[turns % 4].delta())?;
            (cards[next] == HOLE).then_some((next, turns))
        };
        (cell, turns) = ahead(turns).or(ahead(turns + 1)).expect("the spiral goes on to its end");
    }
    cards
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |index: usize| Self::FIELD.named_boards[index].0.to_owned();
        f.write_str(&match self {
            Self::HoleLast => name(0),
            Self::HoleFirst => name(1),
            Self::Snail => name(2),
            Self::Board(shape, cards) => Form::Cards.write(cards, shape.width()),
        })
    }
}
