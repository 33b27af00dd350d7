//! All shortest solutions of a board.

use super::board::Board;
use super::error::Error;
use super::games::Kind;
use super::moves::Move;
use super::solver::Solver;
use crate::core::puzzle::Puzzle;
use crate::solver::{CutShort, Shortest, Solvable};

/// How many shortest solutions a board has, and how they begin.
///
/// ```
/// # use term_puzzles::{*, games::*};
/// let counted: ShortestCount<Reverse> = Solver::new().count_shortest(&"1 3 2".parse()?)?;
/// assert_eq!((counted.length, counted.count), (3, 2));
/// # Ok::<(), term_puzzles::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ShortestCount<G: Kind> {
    /// The length of each.
    pub length: u32,
    /// The number of different sequences of moves. A solved board has one, which is empty.
    pub count: u128,
    /// The steps that begin one. Each is one move, or with the metric `multi` a run of them.
    pub first_moves: Vec<Vec<Move<G>>>,
}

/// The first shortest solutions of a board, in the order of `puzzles solve --all`.
///
/// ```
/// # use term_puzzles::{*, games::*};
/// let listed: ShortestList<Reverse> = Solver::new().list_shortest(&"1 3 2".parse()?, 1)?;
/// assert!(listed.solutions.len() == 1 && !listed.is_complete);
/// # Ok::<(), term_puzzles::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ShortestList<G: Kind> {
    /// The length of each.
    pub length: u32,
    /// The moves of each.
    pub solutions: Vec<Vec<Move<G>>>,
    /// Whether it is proven that there are no others.
    pub is_complete: bool,
}

impl Solver {
    /// Counts the shortest solutions of a board. A count that is cut short, as by the time limit,
    /// is [`Error::Unfinished`].
    ///
    /// ```
    /// # use term_puzzles::{*, games::*};
    /// let board: Board<Slide> = "0 3/2 1".parse()?;
    /// let counted = Solver::new().cache(None).count_shortest(&board)?;
    /// assert_eq!(counted.first_moves, [["L".parse()?], ["U".parse()?]]);
    ///
    /// let hurried = Solver::new().time_limit(Some(std::time::Duration::ZERO));
    /// let counted = hurried.count_shortest(&Rules::<Ring>::default().shuffle(1));
    /// assert!(matches!(counted, Err(Error::Unfinished(_))));
    /// # Ok::<(), term_puzzles::Error>(())
    /// ```
    pub fn count_shortest<G: Kind>(&self, board: &Board<G>) -> Result<ShortestCount<G>, Error> {
        let (length, mut shortest) = self.prove(&board.0)?;
        let first_steps = shortest.first_steps().map_err(error_for)?;
        let count = shortest.count().map_err(error_for)?;
        Ok(ShortestCount { length, count, first_moves: wrap(board, first_steps) })
    }

    /// Lists at `most` so many shortest solutions, or as many as the time limit allows. It is
    /// [`Error::Unfinished`] if not even their length is proven by then.
    ///
    /// ```
    /// # use term_puzzles::{*, games::*};
    /// let board: Board<Reverse> = "1 3 2".parse()?;
    /// let listed = Solver::new().list_shortest(&board, 1000)?;
    /// assert_eq!(format!("{:?}", listed.solutions[1]), "[Move(3), Move(2), Move(3)]");
    /// assert!(listed.is_complete);
    /// # Ok::<(), term_puzzles::Error>(())
    /// ```
    pub fn list_shortest<G: Kind>(
        &self,
        board: &Board<G>,
        most: usize,
    ) -> Result<ShortestList<G>, Error> {
        let (length, mut shortest) = self.prove(&board.0)?;
        let listing = shortest.list(most);
        let is_complete = listing.left_out.is_none();
        Ok(ShortestList { length, solutions: wrap(board, listing.solutions), is_complete })
    }

    /// Returns the length of the shortest solutions, and the search for them.
    fn prove<P: Solvable>(&self, board: &P) -> Result<(u32, Shortest<'_, P>), Error> {
        let request = self.request_for(board);
        let solution = board.solve(&request).map_err(|_| Error::Cancelled)?;
        let shortest = Shortest::after(board, &solution, &request).map_err(error_for)?;
        Ok((solution.length, shortest))
    }
}

fn error_for(cause: CutShort) -> Error {
    Error::Unfinished(cause.to_string())
}

/// Wraps sequences of moves that are made under the rules of `board`.
fn wrap<G: Kind>(
    board: &Board<G>,
    sequences: Vec<Vec<<G::Inner as Puzzle>::Move>>,
) -> Vec<Vec<Move<G>>> {
    let params = board.0.params();
    sequences.into_iter().map(|moves| Move::all(&params, moves)).collect()
}
