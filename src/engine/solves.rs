//! Solves that were made elsewhere, as sessions, and sessions as links.

use std::time::Duration;

use super::grading::grade;
use super::interface::{AnyBoard, AnyRules};
use super::moves::Packed;
use super::session::{Played, Session};
use super::words::Described;
use crate::core::form::Cells;
use crate::core::game::with_board_type;
use crate::core::goal::Goal;
use crate::core::grid::Direction;
use crate::core::play::{Actor, Origin};
use crate::core::puzzle::Puzzle;
use crate::core::slide::{Slide, SlideParams};
use crate::import::{Entry, Reader, Replay, Solve, is_link};

/// The session of some moves that have been tried on `start`. It has the times of their `replay`.
pub fn session_of<P: Described>(start: &P, made: &[P::Move], replay: Option<&Replay>) -> Session {
    let times = replay.and_then(|replay| replay.times.as_deref()).unwrap_or_default();
    let mut moves = Vec::new();
    for (index, mv) in made.iter().enumerate() {
        let mv = mv.pack().expect("a legal move can be packed");
        moves.push(Played { mv, by: Actor::Player, at: times.get(index).copied() });
    }
    let restored = Session::restore(AnyBoard::of(start.clone()), Origin::Given, &moves, &[]);
    let mut session = restored.expect("the moves have been tried");
    session.elapsed = replay.and_then(|replay| replay.elapsed).unwrap_or_default();
    session
}

/// The solve in a replay link, with its times, or why it cannot be read. Returns None if the text
/// is no link. The link settles the size and the goal, and the `rules` of a slider all else.
pub fn read_link(rules: &AnyRules, text: &str) -> Option<Result<Session, String>> {
    if !is_link(text) {
        return None;
    }
    let slider = rules.goal().as_any().downcast_ref::<Slide>().map(Slide::params);
    Some(solve_in_link(slider.unwrap_or_default(), text))
}

/// The solve of `board` in a text, if that is moves which solve it, and is no board of its kind.
pub fn read_solution(board: &AnyBoard, text: &str) -> Option<Session> {
    with_board_type!(board.rules().game(), P => solution_of(board.typed::<P>(), text))
}

fn solution_of<P: Described>(board: &P, text: &str) -> Option<Session> {
    let reader = Reader::<P>::of_any_size(board.params());
    let is_board = reader.board(text).is_ok_and(|other| other.params() == board.params());
    if is_board || board.is_solved() {
        return None;
    }
    let details = reader.entry(&board.to_string()).ok()?.details;
    let grade = grade(board, &Solve::Written(text.to_owned()), &details).ok()?;
    grade.failure.is_none().then(|| session_of(board, &grade.made, None))
}

fn solve_in_link(params: SlideParams, text: &str) -> Result<Session, String> {
    let reader = Reader::<Slide>::of_any_size(params);
    let Entry { board, details } = reader.entry(text).map_err(|bad| bad.to_string())?;
    let board = board.map_err(|bad| bad.to_string())?;
    let solve = details.solve.as_ref().ok_or("the link stands beside a board; paste it alone")?;
    let grade = grade(&board, solve, &details)?;
    match grade.failure {
        Some(cause) => Err(format!("the link is not a solve: {cause}")),
        None => Ok(session_of(&board, &grade.made, details.replay())),
    }
}

/// The replay link of a slider that has been solved toward the usual goal, which is the only one
/// that a link can have.
pub fn link_of(session: &Session) -> Option<String> {
    let start = session.start().as_any().downcast_ref::<Slide>()?;
    if start.params().goal != Goal::HoleLast || !session.is_won() {
        return None;
    }
    let moves = session.moves();
    let since_first = |played: &Played| Some(played.at?.saturating_sub(moves[0].at?));
    let times: Option<Vec<Duration>> = moves.iter().map(since_first).collect();
    let replay = Replay {
        start: Cells::new(start.shape().width(), start.pieces().to_vec()),
        ways: moves.iter().map(|played| Direction::unpack(played.mv)).collect(),
        elapsed: times.as_ref().and_then(|times| times.last().copied()),
        times,
    };
    Some(replay.link())
}
