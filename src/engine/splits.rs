//! A finished game, cut into the stages of the method.

use std::ops::Range;
use std::time::Duration;

use super::interface::{AnyBoard, StageOrder};
use super::session::{Played, Session};
use crate::core::play::Actor;
use crate::core::text::Numerals;

/// The part of a game in which one stage was done.
#[derive(Clone, Debug)]
pub struct Split {
    pub name: String,
    pub lesson: usize,
    /// The indices of its moves.
    pub moves: Range<usize>,
    pub steps: u32,
    /// The fewest steps in which the stage could have been done, from where it was begun.
    pub fewest: u32,
    /// A game whose moves have no times has none.
    pub timing: Option<Timing>,
    /// Whether the solver made none of the moves.
    is_own: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Timing {
    pub time: Duration,
    pub longest_pause: Duration,
}

impl Timing {
    /// A stage's time runs from the last move of the one before it.
    fn of(played: &[Played], moves: &Range<usize>) -> Option<Self> {
        let mut timing = Self::default();
        let mut previous = played[moves.start.saturating_sub(1)].at?;
        for played in &played[moves.clone()] {
            let at = played.at?;
            let pause = at.saturating_sub(previous);
            timing.time += pause;
            timing.longest_pause = timing.longest_pause.max(pause);
            previous = at;
        }
        Some(timing)
    }
}

/// One stage of a game, as far as it is known without a search.
pub struct Cut {
    pub name: String,
    lesson: usize,
    moves: Range<usize>,
    pub timing: Option<Timing>,
}

/// A game with the order of stages that suits it.
pub struct StagedGame<'a> {
    session: &'a Session,
    boards: Vec<AnyBoard>,
    order: Box<dyn StageOrder>,
}

impl<'a> StagedGame<'a> {
    pub fn new(session: &'a Session) -> Self {
        let boards = session.boards();
        let order = session.start().stage_order(&boards);
        Self { session, boards, order }
    }

    /// The stages. Each ends with the first whole step after which more is finished than at its
    /// start.
    pub fn cuts(&self, numerals: Numerals) -> Vec<Cut> {
        let mut cuts = Vec::new();
        let mut start = 0;
        let mut finished_at_start = self.order.finished(&self.boards[0]);
        for end in 1..self.boards.len() {
            let finished = self.order.finished(&self.boards[end]);
            if finished <= finished_at_start || self.is_within_a_step(end) {
                continue;
            }
            if let Some((name, lesson)) = self.order.next(&self.boards[start], numerals) {
                let moves = start..end;
                let timing = Timing::of(self.session.moves(), &moves);
                cuts.push(Cut { name, lesson, moves, timing });
            }
            start = end;
            finished_at_start = finished;
        }
        cuts
    }

    /// Whether the board after so many moves lies in the middle of one step.
    fn is_within_a_step(&self, made: usize) -> bool {
        let moves = self.session.moves();
        made < moves.len()
            && self.session.rules().continues_step(moves[made - 1].mv, moves[made].mv)
    }

    /// Measures a stage against the fewest steps. That takes a search.
    pub fn judge(&self, cut: Cut) -> Split {
        let played = &self.session.moves()[cut.moves.clone()];
        let steps = self.session.rules().steps(played.iter().map(|played| played.mv));
        // The player's own way is a way too, and the search knows neither the swap nor free will.
        let fewest = self.order.fewest(&self.boards[cut.moves.start]).min(steps);
        Split {
            name: cut.name,
            lesson: cut.lesson,
            moves: cut.moves,
            steps,
            fewest,
            timing: cut.timing,
            is_own: played.iter().all(|played| played.by != Actor::Solver),
        }
    }
}

/// The lesson whose stages took the player the most moves beyond the fewest, if any did. Of two
/// that are equal, it is the one that came first.
pub fn worth_practising(splits: &[Split]) -> Option<usize> {
    let mut worst = None;
    let mut worst_excess = 0;
    for split in splits {
        let alike = splits.iter().filter(|other| other.is_own && other.lesson == split.lesson);
        let excess: u32 = alike.map(|other| other.steps - other.fewest).sum();
        if excess > worst_excess {
            worst = Some(split.lesson);
            worst_excess = excess;
        }
    }
    worst
}
