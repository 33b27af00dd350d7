//! Solves that were made elsewhere, as sessions, and sessions as links.

use std::time::Duration;

use super::grading::grade;
use super::interface::{AnyBoard, AnyRules};
use super::moves::Packed;
use super::session::{Played, Session};
use super::words::Described;
use crate::core::form::Cells;
use crate::core::game::Game;
use crate::core::goal::Goal;
use crate::core::grid::Direction;
use crate::core::play::{Actor, Origin};
use crate::core::puzzle::Puzzle;
use crate::core::slide::Slide;
use crate::import::{BadLink, Entry, Reader, Replay, is_link};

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
/// is no link. The link settles the size and the goal, and `rules` all else.
#[allow(dead_code)]
pub fn read_solve(rules: &AnyRules, text: &str) -> Option<Result<Session, String>> {
    is_link(text).then(|| read_link(rules, text))
}

fn read_link(rules: &AnyRules, text: &str) -> Result<Session, String> {
    if rules.game() != Game::Slide {
        return Err(BadLink::OtherGame.to_string());
    }
    let reader = Reader::<Slide>::of_any_size(rules.goal().typed::<Slide>().params());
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
