//! Any solve against the shortest: its par, the moves that lost something, its stages, and a
//! shorter way. All that is claimed of a move is proven.

use std::collections::HashMap;
use std::ops::Range;
use std::time::Duration;

use super::interface::{AnyBoard, AnyRules};
use super::moves::MoveId;
use super::session::Session;
use super::splits::{Split, StagedGame};
use crate::core::play::Par;
use crate::core::text::Numerals;
use crate::solver::{Limit, ProofTime, Request, Solution, Solvable, Stopped};

/// The share of the time limit for the search of the start.
const PAR_SHARE: f64 = 0.5;
/// Where few boards can be proven: the share for judging moves, and the most time for each.
const JUDGING_SHARE: f64 = 0.15;
const GLANCE: Duration = Duration::from_millis(250);
const LONGEST_USUAL_LIMIT: Duration = Duration::from_secs(60);

pub struct Analysis {
    pub par: Par,
    /// It is proven that no solution is shorter than this.
    pub lower_bound: u32,
    /// The steps that are proven to have lost something, in their order.
    pub wasted: Vec<Waste>,
    /// The index of the move from which on all have been judged.
    pub judged_from: usize,
    /// The method by which the stages go, in a game that has several.
    pub method: Option<&'static str>,
    pub stages: Vec<Split>,
    /// The shortest solution that was found. If the moves solve the board, it is no longer.
    pub shortened: Vec<MoveId>,
}

/// A step that is on no shortest way.
pub struct Waste {
    /// The indices of its moves.
    pub moves: Range<usize>,
    /// By how many steps it has made the shortest way longer.
    pub lost: u32,
    /// A step in its place that loses nothing. On a solved board there is none to make.
    pub better: Vec<MoveId>,
}

/// The steps that were thrown away by spending some on the way between two boards, if both their
/// distances are proven. A move that the solver does without may gain some.
pub fn loss(before: Par, spent: u32, after: Par) -> Option<i64> {
    let is_proven = before.proven && after.proven;
    is_proven.then(|| i64::from(spent + after.length) - i64::from(before.length))
}

/// How long the analysis of a solve of `board` may search, when nobody says otherwise.
pub fn usual_time_limit(board: &impl Solvable) -> Duration {
    board.usual_time_limit().div_f64(PAR_SHARE).min(LONGEST_USUAL_LIMIT)
}

/// The moves need not reach the goal. The limit of the request is for all searches together.
pub fn analyse(session: &Session, request: &Request) -> Result<Analysis, Stopped> {
    let rules = session.rules();
    let boards = session.boards();
    let moves: Vec<MoveId> = session.moves().iter().map(|played| played.mv).collect();

    let mut allowance = Allowance::new(request, 1.0);
    let best = Allowance::new(request, PAR_SHARE).solve(session.start(), None)?;
    allowance.spend(best.time);

    let mut judge =
        Judge { rules, boards: &boards, moves: &moves, best: &best, wasted: Vec::new() };
    let judged_from = if session.start().proof_time() <= ProofTime::Minutes {
        judge.go_back(&mut allowance, None)
    } else {
        let mut for_judging = Allowance::new(request, JUDGING_SHARE);
        let judged_from = judge.go_back(&mut for_judging, Some(GLANCE));
        allowance.spend(for_judging.spent);
        judged_from
    };
    let mut wasted = judge.wasted;
    wasted.reverse();

    let mut length = best.length;
    let mut shortened = best.moves.clone();
    if session.board().is_solved() {
        let mut own = without_loops(&boards, &moves);
        if !best.is_optimal() {
            own = session.start().shorten(&own, &allowance.request(None));
        }
        let steps = rules.steps(own.iter().copied());
        if steps < length {
            shortened = own;
            // Par does without the moves that the solver does without.
            if !best.is_optimal() && !session.board().took_shortcut() {
                length = steps;
            }
        }
    }

    let staged = StagedGame::new(session);
    let cuts = staged.cuts(Numerals::Decimal);
    Ok(Analysis {
        par: Par { length, proven: length == best.lower_bound },
        lower_bound: best.lower_bound,
        wasted,
        judged_from,
        method: staged.method(),
        stages: cuts.into_iter().map(|cut| staged.measure(cut)).collect(),
        shortened,
    })
}

/// The moves that are left once every return to an earlier board is cut out.
fn without_loops(boards: &[AnyBoard], moves: &[MoveId]) -> Vec<MoveId> {
    let last_visits: HashMap<&AnyBoard, usize> = boards.iter().zip(0..).collect();
    let mut kept = Vec::new();
    let mut index = last_visits[&boards[0]];
    while index < moves.len() {
        kept.push(moves[index]);
        index = last_visits[&boards[index + 1]];
    }
    kept
}

/// A share of a time limit, which is counted by what the searches report. So the building of
/// tables takes none of it.
struct Allowance<'a> {
    request: &'a Request<'a>,
    /// There is none without a time limit.
    whole: Option<Duration>,
    spent: Duration,
}

impl<'a> Allowance<'a> {
    fn new(request: &'a Request<'a>, share: f64) -> Self {
        let whole = match request.limit {
            Limit::Time(limit) => Duration::try_from_secs_f64(limit.as_secs_f64() * share).ok(),
            Limit::None | Limit::Proof => None,
        };
        Self { request, whole, spent: Duration::ZERO }
    }

    fn spend(&mut self, time: Duration) {
        self.spent += time;
    }

    fn is_used_up(&self) -> bool {
        Stopped::check(self.request.stop).is_err()
            || self.whole.is_some_and(|whole| self.spent >= whole)
    }

    /// A request for the time that is left, or for `most` if that is less.
    fn request(&self, most: Option<Duration>) -> Request<'a> {
        let left = self.whole.map(|whole| whole.saturating_sub(self.spent));
        let limit = left.into_iter().chain(most).min().map_or(self.request.limit, Limit::Time);
        Request { limit, ..*self.request }
    }

    fn solve(
        &mut self,
        board: &AnyBoard,
        most: Option<Duration>,
    ) -> Result<Solution<MoveId>, Stopped> {
        let solution = board.solve(&self.request(most))?;
        self.spend(solution.time);
        Ok(solution)
    }
}

/// Judges the steps of a solve from the last one back, since proofs are easiest near the goal.
struct Judge<'a> {
    rules: &'a AnyRules,
    boards: &'a [AnyBoard],
    moves: &'a [MoveId],
    /// The best solution of the start.
    best: &'a Solution<MoveId>,
    /// The last comes first.
    wasted: Vec<Waste>,
}

impl Judge<'_> {
    /// Goes on while there are proofs, with at `most` so much time for each. Returns the index of
    /// the earliest move that it has judged.
    fn go_back(&mut self, allowance: &mut Allowance, most: Option<Duration>) -> usize {
        let mut end = self.moves.len();
        let Some(mut after) = self.proof(end, allowance, most) else {
            return end;
        };
        let has_only_plain_moves = self.moves.iter().all(|&mv| self.cost(mv) == 1);
        let mut steps_before = self.rules.steps(self.moves.iter().copied());
        for step in self.steps(self.moves).into_iter().rev() {
            // If all steps up to here have lost nothing together, none of them has.
            let total_loss = loss(par_of(self.best), steps_before, par_of(&after));
            if has_only_plain_moves && total_loss == Some(0) {
                return 0;
            }
            let start = end - step.len();
            let Some(before) = self.proof(start, allowance, most) else {
                return end;
            };
            let spent = self.cost(step[0]);
            if let Some(lost @ 1..) = loss(par_of(&before), spent, par_of(&after)) {
                let better = self.steps(&before.moves).first().copied().unwrap_or_default();
                let waste = Waste { moves: start..end, lost: lost as u32, better: better.to_vec() };
                self.wasted.push(waste);
            }
            steps_before -= spent;
            after = before;
            end = start;
        }
        0
    }

    /// A shortest solution of the board after so many moves, if one can be proven in time.
    fn proof(
        &self,
        made: usize,
        allowance: &mut Allowance,
        most: Option<Duration>,
    ) -> Option<Solution<MoveId>> {
        let solution = if made == 0 {
            self.best.clone()
        } else if allowance.is_used_up() {
            return None;
        } else {
            allowance.solve(&self.boards[made], most).ok()?
        };
        solution.is_optimal().then_some(solution)
    }

    fn cost(&self, mv: MoveId) -> u32 {
        self.rules.added_steps(None, mv)
    }

    /// The moves of each step.
    fn steps<'m>(&self, moves: &'m [MoveId]) -> Vec<&'m [MoveId]> {
        moves.chunk_by(|&one, &next| self.rules.continues_step(one, next)).collect()
    }
}

fn par_of(solution: &Solution<MoveId>) -> Par {
    Par { length: solution.length, proven: solution.is_optimal() }
}
