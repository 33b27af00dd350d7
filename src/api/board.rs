//! Boards that know their game.

use std::fmt;

use super::error::Error;
use super::games::Kind;
use super::moves::Move;
use crate::core::params::Params;
use crate::core::puzzle::{Puzzle, Refusal};
use crate::core::text::Numerals;
use crate::methods::{Method, stages};

/// A board of the game `G`, with the rules of its variant. It can always be solved.
///
/// ```
/// # use term_puzzles::{*, games::*};
/// let board: Board<Slide> = "[[1, 2, 3], [4, 5, 6], [7, 0, 8]]".parse()?;
/// assert_eq!(board.to_string(), "1 2 3/4 5 6/7 0 8");
/// # Ok::<(), term_puzzles::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board<G: Kind>(pub(super) G::Inner);

/// One stage of the way in which a person would solve a board.
///
/// ```
/// # use term_puzzles::{*, games::*};
/// let stages = "1 3 2".parse::<Board<Reverse>>()?.stages();
/// assert_eq!((stages[0].name.as_str(), stages[0].moves.len()), ("Number 3", 2));
/// assert!(stages[0].why.starts_with("3 is the largest"));
/// assert_eq!(stages[0].board.to_string(), "2 1 3");
/// # Ok::<(), term_puzzles::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stage<G: Kind> {
    /// What it places.
    pub name: String,
    /// The reason for its moves, in a sentence or a few.
    pub why: String,
    /// Those moves.
    pub moves: Vec<Move<G>>,
    /// The board after them.
    pub board: Board<G>,
}

impl<G: Kind> Board<G> {
    /// Makes a move, or else leaves the board as it is.
    ///
    /// ```
    /// # use term_puzzles::{*, games::*};
    /// let mut board: Board<Slide> = "1 2/0 3".parse()?;
    /// board.apply("L".parse()?)?;
    /// assert!(matches!(board.apply("L".parse()?), Err(Error::Refused(_))));
    /// # Ok::<(), term_puzzles::Error>(())
    /// ```
    pub fn apply(&mut self, mv: Move<G>) -> Result<(), Error> {
        match self.0.apply(mv.inner) {
            Ok(()) | Err(Refusal::NoChange) => Ok(()),
            Err(refusal) => Err(Error::Refused(refusal.to_string())),
        }
    }

    /// Whether it is the goal.
    ///
    /// ```
    /// # use term_puzzles::{*, games::*};
    /// assert!("GRRG".parse::<Board<Ring>>()?.is_solved());
    /// # Ok::<(), term_puzzles::Error>(())
    /// ```
    pub fn is_solved(&self) -> bool {
        self.0.is_solved()
    }

    /// What lies in each place, in reading order: a card with 0 for the hole, a number without its
    /// sign, or else the index of a letter in `ABC...`, `RGBYMC` or `.RBW`.
    ///
    /// ```
    /// # use term_puzzles::{*, games::*};
    /// assert_eq!("1 2/0 3".parse::<Board<Slide>>()?.pieces(), [1, 2, 0, 3]);
    /// # Ok::<(), term_puzzles::Error>(())
    /// ```
    pub fn pieces(&self) -> &[u16] {
        self.0.pieces()
    }

    /// The tutor's way to the goal, as `puzzles explain` prints it. It needs no search.
    ///
    /// ```
    /// # use term_puzzles::{*, games::*};
    /// let stages = Rules::<Slide>::default().shuffle(1).stages();
    /// assert!(stages.last().is_some_and(|last| last.board.is_solved()));
    /// ```
    pub fn stages(&self) -> Vec<Stage<G>> {
        let params = self.0.params();
        let mut all = Vec::new();
        for stage in stages(&self.0, Method::stage, Numerals::Decimal) {
            let why = stage.why();
            let moves = Move::all(&params, stage.moves());
            all.push(Stage { name: stage.name, why, moves, board: Self(stage.board) });
        }
        all
    }
}

impl<G: Kind> fmt::Display for Board<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.to_string())
    }
}

impl<G: Kind> fmt::Debug for Board<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({} {self}{})", G::GAME, self.0.params().variant())
    }
}
