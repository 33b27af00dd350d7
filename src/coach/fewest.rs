//! A try for the fewest moves: the player searches freely, and hands in the best that was found.

use std::time::Duration;

use crate::engine::{AnyBoard, MoveId, Session};
use crate::store::FewestText;

#[derive(Clone, Debug, Default)]
pub struct FewestTry {
    pub limit: Option<Duration>,
    /// The shortest solution so far.
    pub best: Option<Vec<MoveId>>,
    /// The moves that lead to the position which the player has marked.
    pub mark: Option<Vec<MoveId>>,
    /// Whether it has been handed in, or its time has run out.
    pub is_over: bool,
}

impl FewestTry {
    pub fn new(limit: Option<Duration>) -> Self {
        Self { limit, ..Self::default() }
    }

    /// The try of a save. The error says which of its ways is faulty.
    pub fn read(text: &FewestText, start: &AnyBoard) -> Result<Self, String> {
        let best = text.best.as_deref().map(|moves| read_way(moves, start)).transpose()?;
        let mark = text.mark.as_deref().map(|moves| read_way(moves, start)).transpose()?;
        if best.as_ref().is_some_and(|(_, end)| !end.is_solved()) {
            return Err("its best solution does not solve the board".to_owned());
        }
        Ok(Self {
            limit: text.limit_in_milliseconds.map(Duration::from_millis),
            best: best.map(|(moves, _)| moves),
            mark: mark.map(|(moves, _)| moves),
            is_over: false,
        })
    }

    pub fn write(&self, session: &Session) -> FewestText {
        let in_text = |moves: &Vec<MoveId>| session.rules().write_moves(moves);
        FewestText {
            best: self.best.as_ref().map(in_text),
            mark: self.mark.as_ref().map(in_text),
            limit_in_milliseconds: self.limit.map(|limit| limit.as_millis() as u64),
        }
    }

    pub fn best_steps(&self, session: &Session) -> Option<u32> {
        Some(session.rules().steps(self.best.as_ref()?.iter().copied()))
    }

    /// Keeps the session's moves, if they solve the board in fewer steps than any before.
    pub fn consider(&mut self, session: &Session) {
        let is_better = self.best_steps(session).is_none_or(|best| session.own_steps() < best);
        if session.is_won() && session.solver_steps() == 0 && is_better {
            self.best = Some(session.way());
        }
    }

    pub fn is_out_of_time(&self, elapsed: Duration) -> bool {
        !self.is_over && self.limit.is_some_and(|limit| elapsed >= limit)
    }
}

/// Some moves, and the board to which they lead.
fn read_way(text: &str, start: &AnyBoard) -> Result<(Vec<MoveId>, AnyBoard), String> {
    let moves = start.rules().parse_moves(text)?;
    let mut board = start.clone();
    for &mv in &moves {
        board = board.play(mv).map_err(|refusal| refusal.to_string())?.0;
    }
    Ok((moves, board))
}
