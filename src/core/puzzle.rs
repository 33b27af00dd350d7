//! What every board has in common.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use super::dice::Dice;
use super::game::Game;
use super::read::{self, BadBoard, Entry, Lines};
use super::text::join;

/// A board and its rules. A value of such a type can always be solved.
pub trait Puzzle: Clone + Eq + Hash + Debug + Display + Send + Sync + 'static {
    type Move: Copy + Eq + Debug + Display + Send + Sync + 'static;
    type Size: Copy + Eq + Default + Display + FromStr<Err = String> + Send + Sync + 'static;

    const GAME: Game;
    /// What stands between two moves in print.
    const MOVE_SEPARATOR: &str = " ";

    /// A solved board.
    fn goal(size: Self::Size) -> Self;

    /// The board that the game opens on, if it does not open on a shuffle.
    fn opening(_size: Self::Size) -> Option<Self> {
        None
    }

    fn size(&self) -> Self::Size;

    /// What lies in each place, in reading order.
    fn pieces(&self) -> &[u8];

    fn is_solved(&self) -> bool {
        self.pieces() == Self::goal(self.size()).pieces()
    }

    /// What `mv` would do to the places of this board.
    fn effect(&self, mv: Self::Move) -> Result<Effect, Refusal>;

    fn apply(&mut self, mv: Self::Move) -> Result<(), Refusal>;

    /// The steps that `mv` adds to a player's count.
    fn cost(_mv: Self::Move) -> u32 {
        1
    }

    /// Whether the player has used a move that the solver and par do without.
    fn took_shortcut(&self) -> bool {
        false
    }

    /// Any solvable board, each as likely as the next.
    fn random(size: Self::Size, dice: &mut Dice) -> Self;

    /// A random board that is not solved.
    fn shuffled(size: Self::Size, dice: &mut Dice) -> Self {
        loop {
            let board = Self::random(size, dice);
            if !board.is_solved() {
                return board;
            }
        }
    }

    /// A random board from which one move leads to this one.
    fn step_back(&self, dice: &mut Dice) -> Self;

    /// The longest par that can be dealt within seconds.
    fn longest_par(size: Self::Size) -> u32;

    /// Reads the boards of a text, one at a time.
    fn read(
        lines: impl Lines,
        size: Option<Self::Size>,
        goal: Goal,
    ) -> impl Iterator<Item = Entry<Self>> + Send;

    fn parse_moves(text: &str) -> Result<Vec<Self::Move>, String>;

    fn write_moves(moves: impl IntoIterator<Item = Self::Move>) -> String {
        join(moves, Self::MOVE_SEPARATOR)
    }

    /// The board as it is printed for `goal`.
    fn write(&self, _goal: Goal) -> String {
        self.to_string()
    }

    /// For a game with a hole, the move in which the hole goes the way that a piece goes in `mv`.
    fn seen_from_hole(_mv: Self::Move) -> Option<Self::Move> {
        None
    }

    /// Reads a text that holds exactly one board.
    fn parse(text: &str, size: Option<Self::Size>, goal: Goal) -> Result<Self, BadBoard> {
        read::only_board(Self::read(read::lines_of(text), size, goal))
    }
}

/// Where the hole of a solved slider lies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    #[default]
    HoleLast,
    HoleFirst,
}

/// How a move rearranges the places of a board. Rules and animation both follow from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Swap(usize, usize),
    /// Each piece goes to the next place of the four, and the last to the first.
    Cycle([usize; 4]),
    ReverseFirst(usize),
    /// One piece is taken out and put back, and those between close up.
    Carry {
        from: usize,
        to: usize,
    },
}

impl Effect {
    pub fn apply<T>(self, places: &mut [T]) {
        match self {
            Self::Swap(a, b) => places.swap(a, b),
            Self::Cycle([first, rest @ ..]) => {
                rest.into_iter().for_each(|to| places.swap(first, to))
            }
            Self::ReverseFirst(count) => places[..count].reverse(),
            Self::Carry { from, to } if from < to => places[from..=to].rotate_left(1),
            Self::Carry { from, to } => places[to..=from].rotate_right(1),
        }
    }

    pub fn inverse(self) -> Self {
        match self {
            Self::Swap(..) | Self::ReverseFirst(_) => self,
            Self::Cycle([a, b, c, d]) => Self::Cycle([d, c, b, a]),
            Self::Carry { from, to } => Self::Carry { from: to, to: from },
        }
    }
}

/// Why a move was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// Harmless: it counts nothing.
    #[error("That move changes nothing.")]
    NoChange,
    #[error("Nothing can move that way.")]
    Blocked,
    #[error("The board has no such place.")]
    NoSuchPlace,
    #[error("Those two letters are not adjacent.")]
    NotAdjacent,
    #[error("The swap has been used.")]
    SwapSpent,
}

/// Whether sorting `order`, a permutation of `0..len`, takes an odd number of swaps.
pub fn is_odd(order: &[u8]) -> bool {
    let inversions =
        |(place, item): (usize, &u8)| order[..place].iter().filter(|&it| it > item).count();
    order.iter().enumerate().map(inversions).sum::<usize>() % 2 == 1
}
