//! A solve against the shortest.

use super::board::Board;
use super::error::Error;
use super::games::Kind;
use super::moves::Move;
use super::solver::{Solution, Solver};
use crate::core::puzzle::{Puzzle, Refusal};
use crate::engine::{MoveId, Packed, analysis, session_of};

/// What [`Solver::analyse`] has found out about some moves.
///
/// ```
/// # use term_puzzles::{*, games::*};
/// let board: Board<Reverse> = "2 1 3".parse()?;
/// let analysis = Solver::new().analyse(&board, &["2".parse()?])?;
/// assert!(analysis.is_solved && analysis.wasted.is_empty());
/// # Ok::<(), term_puzzles::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis<G: Kind> {
    /// Whether the moves end at the goal.
    pub is_solved: bool,
    /// The steps that they count as.
    pub steps: u32,
    /// The steps that are proven to have lost something, in their order.
    pub wasted: Vec<Waste<G>>,
    /// The index of the move from which on all have been judged. It is 0 unless proofs ran out.
    pub judged_from: usize,
    /// The shortest solution that was found. If the moves solve the board, it is no longer. With
    /// Rotate's swap or the ring's trades, which the solver does without, it may beat the bound.
    pub shortened: Solution<Vec<Move<G>>>,
}

/// A step that is on no shortest way.
///
/// ```
/// # use term_puzzles::{*, games::*};
/// let board: Board<Reverse> = "2 1 3".parse()?;
/// let waste = &Solver::new().analyse(&board, &["3".parse()?])?.wasted[0];
/// assert_eq!((waste.index, waste.lost, waste.better[0].to_string()), (0, 2, "2".to_owned()));
/// # Ok::<(), term_puzzles::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Waste<G: Kind> {
    /// The index of its first move.
    pub index: usize,
    /// By how many steps it has made the shortest way longer.
    pub lost: u32,
    /// The moves of a step in its place that loses nothing.
    pub better: Vec<Move<G>>,
}

impl Solver {
    /// Finds where some moves lost steps, and a shorter way, as `puzzles analyse` does. The time
    /// limit is for all its searches together.
    ///
    /// ```
    /// # use term_puzzles::{*, games::*};
    /// let board: Board<Reverse> = "2 1 3".parse()?;
    /// let moves = ["3".parse()?, "3".parse()?, "2".parse()?];
    /// let analysis = Solver::new().analyse(&board, &moves)?;
    /// assert_eq!((analysis.steps, analysis.shortened.length), (3, 1));
    /// # Ok::<(), term_puzzles::Error>(())
    /// ```
    pub fn analyse<G: Kind>(
        &self,
        board: &Board<G>,
        moves: &[Move<G>],
    ) -> Result<Analysis<G>, Error> {
        let mut end = board.0.clone();
        let mut made = Vec::new();
        // A move that changes nothing is left out, so those that are made have other indices.
        let mut indices = Vec::new();
        for (index, mv) in moves.iter().enumerate() {
            match end.apply(mv.inner) {
                Ok(()) => {
                    made.push(mv.inner);
                    indices.push(index);
                }
                Err(Refusal::NoChange) => {}
                Err(refusal) => return Err(Error::Refused(format!("{mv}: {refusal}"))),
            }
        }
        let session = session_of(&board.0, &made, None);
        let found = analysis::analyse(&session, &self.request_for(&board.0));
        let found = found.map_err(|_| Error::Cancelled)?;

        let params = board.0.params();
        let typed =
            |moves: &[MoveId]| Move::all(&params, moves.iter().copied().map(Packed::unpack));
        let mut wasted = Vec::new();
        for waste in &found.wasted {
            let index = indices[waste.moves.start];
            wasted.push(Waste { index, lost: waste.lost, better: typed(&waste.better) });
        }
        Ok(Analysis {
            is_solved: end.is_solved(),
            steps: session.own_steps(),
            wasted,
            judged_from: indices[..found.judged_from].last().map_or(0, |index| index + 1),
            shortened: Solution {
                moves: typed(&found.shortened),
                length: session.rules().steps(found.shortened.iter().copied()),
                lower_bound: found.lower_bound,
            },
        })
    }
}
