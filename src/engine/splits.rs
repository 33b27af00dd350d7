//! A finished game, cut into the stages of the method.

use std::ops::Range;
use std::time::Duration;

use super::interface::AnyBoard;
use super::moves::MoveId;
use super::session::{Played, Session};
use crate::core::play::Actor;
use crate::core::text::Numerals;
use crate::methods::{Fewest, Staging};

/// The part of a game in which one stage was done.
#[derive(Clone, Debug)]
pub struct Split {
    pub name: String,
    pub lesson: usize,
    /// The indices of its moves.
    pub moves: Range<usize>,
    pub steps: u32,
    /// The fewest steps in which the stage could have been done, from where it was begun.
    pub fewest: Fewest,
    /// A game whose moves have no times has none.
    pub timing: Option<Timing>,
    /// The steps beyond the fewest. None are lost if the solver or a tutor chose the moves.
    lost: u32,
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
    order: Box<dyn Staging<AnyBoard>>,
}

impl<'a> StagedGame<'a> {
    pub fn new(session: &'a Session) -> Self {
        let boards = session.boards();
        let order = session.start().stage_order(&boards);
        Self { session, boards, order }
    }

    /// The name of the method that the game fits, if its rules have several.
    pub fn method(&self) -> Option<&'static str> {
        self.order.method()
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
        (1..moves.len()).contains(&made)
            && self.session.rules().continues_step(moves[made - 1].mv, moves[made].mv)
    }

    /// Measures a stage against the fewest steps. That takes a search.
    pub fn measure(&self, cut: Cut) -> Split {
        let played = &self.session.moves()[cut.moves.clone()];
        let steps = self.session.rules().steps(played.iter().map(|played| played.mv));
        // The player's own way is a way too, and the search knows neither the swap nor free will.
        let (fewest, lost) = match self.order.fewest(&self.boards[cut.moves.start]) {
            Fewest::Found(found) => (Fewest::Found(found.min(steps)), steps.saturating_sub(found)),
            Fewest::AtLeast(bound) => (Fewest::AtLeast(bound.min(steps)), 0),
        };
        Split {
            name: cut.name,
            lesson: cut.lesson,
            moves: cut.moves,
            steps,
            fewest,
            timing: cut.timing,
            lost,
        }
    }

    /// The same, but moves that the solver or a tutor chose lose nothing.
    pub fn judge(&self, cut: Cut) -> Split {
        let mut split = self.measure(cut);
        let played = &self.session.moves()[split.moves.clone()];
        let by_solver = played.iter().any(|played| played.by == Actor::Solver);
        if split.lost > 0 && (by_solver || self.is_a_tutors_way(&split.moves)) {
            split.lost = 0;
        }
        split
    }

    /// Whether the usual tutor, or that of a lesson on whole boards, gives all these moves.
    fn is_a_tutors_way(&self, moves: &Range<usize>) -> bool {
        let mut tutors = vec![None];
        for (index, lesson) in self.session.rules().lessons().iter().enumerate() {
            if lesson.is_whole {
                tutors.push(Some(index));
            }
        }
        // A tutor's stage may have begun within the last step of the stage before.
        let mut first = moves.start;
        while !tutors.iter().any(|&lesson| self.follows(lesson, first..moves.end)) {
            if first == 0 || !self.is_within_a_step(first - 1) {
                return false;
            }
            first -= 1;
        }
        true
    }

    /// Whether the moves keep to the plans of a lesson's tutor, who is asked before the first.
    fn follows(&self, lesson: Option<usize>, moves: Range<usize>) -> bool {
        let mut plan = Vec::new();
        for index in moves {
            let board = &self.boards[index];
            if !plan.iter().any(|(planned, _)| planned == board) {
                plan = plan_from(board, lesson);
            }
            if !plan.contains(&(board.clone(), self.session.moves()[index].mv)) {
                return false;
            }
        }
        true
    }
}

/// Each move of the next stage from `start`, with the board on which it is made.
fn plan_from(start: &AnyBoard, lesson: Option<usize>) -> Vec<(AnyBoard, MoveId)> {
    let Some(stage) = start.next_stage(lesson, Numerals::default()) else {
        return Vec::new();
    };
    let mut plan = Vec::new();
    let mut board = start.clone();
    for mv in stage.instructions.into_iter().flat_map(|instruction| instruction.moves) {
        let (next, _) = board.play(mv).expect("a method keeps the rules");
        plan.push((board, mv));
        board = next;
    }
    plan
}

/// The lesson in whose stages the player lost the most moves, if any were lost. Of two that are
/// equal, it is the one that came first.
pub fn worth_practising(splits: &[Split]) -> Option<usize> {
    let mut worst = None;
    let mut worst_excess = 0;
    for split in splits {
        let alike = splits.iter().filter(|other| other.lesson == split.lesson);
        let excess: u32 = alike.map(|other| other.lost).sum();
        if excess > worst_excess {
            worst = Some(split.lesson);
            worst_excess = excess;
        }
    }
    worst
}
