//! A finished game, cut into the stages of the method.

use std::ops::Range;

use super::methods::Method;
use crate::core::session::{Actor, Session};
use crate::core::text::Numerals;

#[derive(Clone, Debug)]
pub struct Split {
    pub name: String,
    pub lesson: usize,
    /// The indices of its moves.
    pub moves: Range<usize>,
    pub steps: u32,
    pub fewest: u32,
    /// Whether the solver made none of the moves.
    is_own: bool,
}

/// A stage ends with the first move after which more is finished than at its start.
pub fn splits<P: Method>(session: &Session<P>, numerals: Numerals) -> impl Iterator<Item = Split> {
    let (boards, mut start) = (session.boards(), 0);
    std::iter::from_fn(move || {
        let (board, finished) = (&boards[start], boards[start].finished());
        let stage = board.stage(numerals)?;
        let end = (start..boards.len()).find(|&it| boards[it].finished() > finished)?;
        let moves = std::mem::replace(&mut start, end)..end;
        let played = &session.moves()[moves.clone()];
        Some(Split {
            name: stage.name,
            lesson: stage.lesson,
            moves,
            steps: played.iter().map(|it| P::cost(it.mv)).sum(),
            fewest: board.fewest(),
            is_own: played.iter().all(|it| it.by != Actor::Solver),
        })
    })
}

/// The lesson whose stages took the player the most moves beyond the fewest, if any did.
pub fn worth_practising(splits: &[Split]) -> Option<usize> {
    let excess = |&lesson: &usize| -> u32 {
        let own = splits.iter().filter(|it| it.is_own && it.lesson == lesson);
        own.map(|it| it.steps.saturating_sub(it.fewest)).sum()
    };
    splits.iter().rev().map(|it| it.lesson).max_by_key(excess).filter(|lesson| excess(lesson) > 0)
}
