//! What every board has in common.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use super::effect::Effect;
use super::form::{BadBoard, Cells, Form, MoveForm, Piece};
use super::game::Game;
use super::params::Params;
use super::rng::SeededRng;
use super::text::join;

/// A board and its rules. A value of such a type can always be solved.
pub trait Puzzle:
    Clone + Eq + Hash + Debug + Display + FromStr<Err = BadBoard> + Send + Sync + 'static
{
    type Move: Copy + Eq + Debug + Send + Sync + 'static;
    type Params: Params;

    const GAME: Game;
    const FORM: Form;
    const MOVE_FORM: MoveForm;

    /// How a variant's boards are written, for a game that does not use [`Self::FORM`] for all.
    fn form(_rules: &Self::Params) -> Form {
        Self::FORM
    }

    /// A solved board.
    fn goal(params: &Self::Params) -> Self;

    /// The board that the game opens on, if it does not open on a shuffle.
    fn opening(_params: &Self::Params) -> Option<Self> {
        None
    }

    /// Checks a board. Its size is that of the `cells`, and all else is as in `rules`.
    fn from_cells(cells: Cells, rules: &Self::Params) -> Result<Self, BadBoard>;

    /// Reads what `Display` writes. `FromStr` does this under the classic rules.
    fn from_text(text: &str, rules: &Self::Params) -> Result<Self, BadBoard> {
        Self::from_cells(Self::form(rules).read(text)?, rules)
    }

    /// The variant to which this board belongs.
    fn params(&self) -> Self::Params;

    /// What lies in each place, in reading order.
    fn pieces(&self) -> &[Piece];

    fn is_solved(&self) -> bool {
        self.pieces() == Self::goal(&self.params()).pieces()
    }

    /// What `mv` would do to the places of this board.
    fn effect(&self, mv: Self::Move) -> Result<Effect, Refusal>;

    /// Makes a move, or else leaves the board as it is.
    fn apply(&mut self, mv: Self::Move) -> Result<(), Refusal>;

    /// Makes a move, and returns what it did.
    fn play(&mut self, mv: Self::Move) -> Result<Effect, Refusal> {
        let effect = self.effect(mv)?;
        self.apply(mv)?;
        Ok(effect)
    }

    /// The steps that `mv` adds to a player's count.
    fn cost(_mv: Self::Move) -> u32 {
        1
    }

    /// Whether `mv` is part of the same step as the move before it.
    fn continues_step(_params: &Self::Params, _previous: Self::Move, _mv: Self::Move) -> bool {
        false
    }

    /// The steps that some moves in a row count as.
    fn steps(params: &Self::Params, moves: impl IntoIterator<Item = Self::Move>) -> u32 {
        let mut steps = 0;
        let mut previous = None;
        for mv in moves {
            if !previous.is_some_and(|previous| Self::continues_step(params, previous, mv)) {
                steps += Self::cost(mv);
            }
            previous = Some(mv);
        }
        steps
    }

    /// Whether the player has used a move that the solver and par do without.
    fn took_shortcut(&self) -> bool {
        false
    }

    /// Any solvable board, each as likely as the next.
    fn random(params: &Self::Params, rng: &mut SeededRng) -> Self;

    /// A random board that is not solved.
    fn shuffled(params: &Self::Params, rng: &mut SeededRng) -> Self {
        loop {
            let board = Self::random(params, rng);
            if !board.is_solved() {
                return board;
            }
        }
    }

    /// A random board from which one move leads to this one.
    fn step_back(&self, rng: &mut SeededRng) -> Self;

    /// The longest par that can be dealt within seconds.
    fn longest_par(params: &Self::Params) -> u32;

    /// The move as it is printed and stored.
    fn write_move(params: &Self::Params, mv: Self::Move) -> String;

    /// Reads what [`Self::write_move`] writes.
    fn parse_move(params: &Self::Params, word: &str) -> Result<Self::Move, String>;

    fn write_moves(params: &Self::Params, moves: impl IntoIterator<Item = Self::Move>) -> String {
        let words = moves.into_iter().map(|mv| Self::write_move(params, mv));
        join(words, Self::MOVE_FORM.separator())
    }

    /// Reads what [`Self::write_moves`] writes.
    fn parse_moves(params: &Self::Params, text: &str) -> Result<Vec<Self::Move>, String> {
        Self::MOVE_FORM.split(text).map(|word| Self::parse_move(params, word)).collect()
    }
}

/// Gives a board type the `FromStr` that [`Puzzle`] asks for.
macro_rules! from_str_by_classic_rules {
    ($board:ty $(where $parameter:ident: $bound:ident)?) => {
        impl$(<$parameter: $bound>)? std::str::FromStr for $board {
            type Err = $crate::core::form::BadBoard;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                Self::from_text(text, &Default::default())
            }
        }
    };
}
pub(crate) use from_str_by_classic_rules;

/// Why a move was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// This refusal is harmless: the move only counts nothing.
    #[error("That move changes nothing.")]
    NoChange,
    #[error("Nothing can move that way.")]
    Blocked,
    #[error("The board has no such place.")]
    NoSuchPlace,
    #[error("Only a game with --both-ways turns anticlockwise.")]
    OneWay,
    #[error("Those two letters are not adjacent.")]
    NotAdjacent,
    #[error("The swap has been used.")]
    SwapSpent,
}

/// Whether sorting `order`, a permutation of `0..len`, takes an odd number of swaps.
pub fn is_odd<T: Copy + Ord>(order: &[T]) -> bool {
    let mut inversions = 0;
    for (place, &item) in order.iter().enumerate() {
        inversions += order[..place].iter().filter(|&&earlier| earlier > item).count();
    }
    inversions % 2 == 1
}
