//! How hard a task is, on the scale of the ratings. It is a sum over the boards along one shortest
//! way, and `docs/training.md` states it for the player.

use super::task::Task;
use crate::core::text::Numerals;
use crate::engine::{Aim, AnyBoard, MoveId};
use crate::solver::{Request, Stopped};

pub const OF_NOTHING: f64 = 400.0;
const A_MOVE: f64 = 30.0;
/// For each halving of the share of the moves that are right.
const A_BIT: f64 = 40.0;
/// For a board on which the move that looks best is wrong.
const A_TRAP: f64 = 150.0;
/// Of more moves than these, so many are tried, spread evenly.
const MOST_TRIED: usize = 12;

pub fn of(task: &Task, request: &Request) -> Result<f64, Stopped> {
    let mut difficulty = OF_NOTHING;
    let mut board = task.board.clone();
    for (made, &mv) in task.way.iter().enumerate() {
        let choice =
            Choice { aim: task.aim, known: mv, moves_after: task.way.len() - made - 1, request };
        let options = options_on(&board);
        // The known move is right, whether or not it is among those that are tried.
        let share_right = choice.share_right(&options)?.max(1.0 / options.len() as f64);
        let share_wrong = 1.0 - choice.share_right(&best_looking(&board, task.aim, &options))?;
        difficulty += A_MOVE - A_BIT * share_right.log2() + A_TRAP * share_wrong;
        board = board.play(mv).expect("a shortest way has only legal moves").0;
    }
    Ok(difficulty)
}

/// A move, with the board after it.
type Step = (MoveId, AnyBoard);

fn options_on(board: &AnyBoard) -> Vec<Step> {
    let mut options = Vec::new();
    for mv in board.rules().moves() {
        if let Ok((after, _)) = board.play(mv) {
            options.push((mv, after));
        }
    }
    options
}

/// Toward the goal these are the moves that leave the least disorder, and in a stage the tutor's.
fn best_looking(board: &AnyBoard, aim: Aim, options: &[Step]) -> Vec<Step> {
    let mut best = options.to_vec();
    let stage = if aim == Aim::Goal { None } else { board.next_stage(None, Numerals::default()) };
    if let Some(stage) = stage {
        best.retain(|&(mv, _)| mv == stage.instructions[0].moves[0]);
    } else {
        let least = options.iter().map(|(_, after)| after.disorder()).min();
        best.retain(|(_, after)| Some(after.disorder()) == least);
    }
    best
}

/// The choice of one move on the way.
struct Choice<'a> {
    aim: Aim,
    /// A move that is known to be right.
    known: MoveId,
    moves_after: usize,
    request: &'a Request<'a>,
}

impl Choice<'_> {
    fn share_right(&self, options: &[Step]) -> Result<f64, Stopped> {
        let mut tried = 0;
        let mut right = 0;
        for (mv, after) in options.iter().step_by(options.len().div_ceil(MOST_TRIED).max(1)) {
            tried += 1;
            if *mv == self.known || self.aim.way(after, self.moves_after, self.request)?.is_some() {
                right += 1;
            }
        }
        Ok(f64::from(right) / f64::from(tried.max(1)))
    }
}
