//! Shortens a solution in a game whose moves name places. There a stretch of moves does the same
//! to every board, so any solution of the board that it solves can take its place.

use std::time::Duration;

use super::search::{Attempt, WHOLE_SHARE};
use super::{Limit, Request, Solvable};

const SHORTEST_STRETCH: usize = 6;
/// The most time for one stretch.
const GLANCE: Duration = Duration::from_millis(50);

/// Goes through the moves with ever longer stretches, which overlap by half.
pub fn shorten<P: Solvable>(board: &P, mut moves: Vec<P::Move>, request: &Request) -> Vec<P::Move> {
    let deadline = Attempt::start(request).deadline(WHOLE_SHARE);
    let goal = P::goal(&board.params());
    let mut length = SHORTEST_STRETCH;
    while length < moves.len() {
        let mut start = 0;
        while start < moves.len() && !deadline.has_passed() {
            let stretch = start..moves.len().min(start + length);
            let limit = Limit::Time(deadline.left().min(GLANCE));
            if let Some(part) = solved_by(&goal, &moves[stretch.clone()])
                && let Ok(found) = part.solve(&Request { limit, progress: &|_| (), ..*request })
                && found.moves.len() < stretch.len()
            {
                moves.splice(stretch, found.moves);
            }
            start += length / 2;
        }
        length += length / 2;
    }
    moves
}

/// The board that `moves` take to the `goal`, unless one of them is a shortcut.
fn solved_by<P: Solvable>(goal: &P, moves: &[P::Move]) -> Option<P> {
    let mut board = goal.clone();
    for &mv in moves.iter().rev() {
        // A move that is repeated comes round to its start, and the board before that undoes it.
        let after = board.clone();
        let mut next = board.clone();
        loop {
            next.apply(mv).ok()?;
            if next.took_shortcut() {
                return None;
            }
            if next == after {
                break;
            }
            board.clone_from(&next);
        }
    }
    Some(board)
}
