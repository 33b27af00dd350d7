//! A finished game against the shortest solution and against the method, worked out in the
//! background.

use std::cmp::Ordering;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use super::solutions::{Advice, Effort, SolutionCache};
use super::tutor::Tutor;
use super::workers::Machine;
use crate::core::play::{Actor, Par};
use crate::core::text::Numerals;
use crate::engine::analysis::loss;
use crate::engine::splits::{Split, StagedGame, worth_practising};
use crate::engine::{AnyBoard, AnyRules, MoveId, Played, Session};
use crate::solver::{Job, Limit, ProofTime, Request, Solution, Stopped};

/// The time for each board of a size at which few can be proven.
const GLANCE: Duration = Duration::from_millis(100);
/// At such a size, a board with more of the game's own steps ahead is not searched, since no move
/// there could be judged.
const FARTHEST_SEARCHED: u32 = 200;

pub struct Analysis {
    rules: AnyRules,
    moves: Vec<Played>,
    method: Option<&'static str>,
    splits: Vec<Split>,
    /// For the start board and the board after each move, as far as the work has got.
    advice: Vec<Advice>,
    /// For the same boards, whether the move that led there keeps to a method.
    by_method: Vec<bool>,
    findings: Receiver<Finding>,
    _job: Job<()>,
}

enum Finding {
    Method(&'static str),
    Split(Split),
    Board { advice: Advice, by_method: bool },
}

impl Analysis {
    pub fn start(
        session: &Session,
        par: Option<Par>,
        numerals: Numerals,
        machine: &Machine,
    ) -> Self {
        let start = session.start();
        let is_provable = start.proof_time() <= ProofTime::Minutes;
        let limit = if is_provable { Effort::Quick.limit(start) } else { Limit::Time(GLANCE) };
        let (sender, findings) = channel();
        let analyst = Analyst { session: session.clone(), par, numerals, sender };
        Self {
            rules: session.rules().clone(),
            moves: session.moves().to_vec(),
            method: None,
            splits: Vec::new(),
            advice: Vec::new(),
            by_method: Vec::new(),
            findings,
            _job: machine.start(limit, move |request| analyst.work(request)),
        }
    }

    /// Takes in what has been found since the last call.
    pub fn update(&mut self) {
        for finding in self.findings.try_iter() {
            match finding {
                Finding::Method(method) => self.method = Some(method),
                Finding::Split(split) => self.splits.push(split),
                Finding::Board { advice, by_method } => {
                    self.advice.push(advice);
                    self.by_method.push(by_method);
                }
            }
        }
    }

    /// The method by which the splits go, in a game that has several.
    pub fn method(&self) -> Option<&'static str> {
        self.method
    }

    pub fn splits(&self) -> &[Split] {
        &self.splits
    }

    /// The index of the lesson that is most worth taking, once all the stages are known.
    pub fn lesson_worth_practising(&self) -> Option<usize> {
        let par = self.advice.first()?.distance.length;
        let steps: u32 = self.splits.iter().map(|split| split.steps).sum();
        if steps > par { worth_practising(&self.splits) } else { None }
    }

    pub fn is_complete(&self) -> bool {
        self.advice.len() > self.moves.len()
    }

    /// What is known of the boards that are done, from the start on.
    pub fn advice(&self) -> &[Advice] {
        &self.advice
    }

    /// The steps that the move with this index threw away, where that is proven. Moves that count
    /// as one step are judged together, at the first.
    pub fn loss(&self, index: usize) -> Option<i64> {
        let mut end = index + 1;
        while self.continues_step(end) {
            end += 1;
        }
        let before = self.advice.get(index)?.distance;
        let after = self.advice.get(end)?.distance;
        if !after.proven {
            return None;
        }
        if self.continues_step(index) {
            return Some(0);
        }
        let spent = self.rules.added_steps(None, self.moves[index].mv);
        loss(before, spent, after)
    }

    /// Whether there is a move with this index, and it is part of the step before it.
    fn continues_step(&self, index: usize) -> bool {
        (1..self.moves.len()).contains(&index)
            && self.rules.continues_step(self.moves[index - 1].mv, self.moves[index].mv)
    }

    /// Whether the move with this index keeps to a method that the lessons teach.
    pub fn is_by_method(&self, index: usize) -> bool {
        self.by_method.get(index + 1) == Some(&true)
    }

    pub fn is_wasted(&self, index: usize) -> bool {
        index < self.moves.len()
            && self.loss(index).is_some_and(|loss| loss > 0)
            && self.moves[index].by != Actor::Game
            && !self.is_by_method(index)
    }

    pub fn wasted_moves(&self) -> impl Iterator<Item = usize> {
        (0..self.moves.len()).filter(|&index| self.is_wasted(index))
    }
}

/// The background half of an analysis.
struct Analyst {
    session: Session,
    par: Option<Par>,
    numerals: Numerals,
    sender: Sender<Finding>,
}

impl Analyst {
    fn work(&self, request: &Request) -> Result<(), Stopped> {
        let staged = StagedGame::new(&self.session);
        if let Some(method) = staged.method() {
            self.report(Finding::Method(method))?;
        }
        for cut in staged.cuts(self.numerals) {
            self.report(Finding::Split(staged.judge(cut)))?;
        }
        self.judge_moves(request)
    }

    fn judge_moves(&self, request: &Request) -> Result<(), Stopped> {
        let mut solutions = SolutionCache::default();
        let mut tutors = self.tutors();
        let boards = self.session.boards();

        advise(&mut solutions, &boards[0], request)?;
        let own_way = self.own_way();
        if let Some(own_way) = &own_way {
            solutions.learn(&boards[0], own_way, Effort::None);
        }
        let mut advice = solutions.advice(&boards[0]).expect("the start has been solved");
        // One game has one par, which only a proof replaces.
        if let Some(par) = self.par
            && !advice.distance.proven
        {
            advice.distance = par;
        }
        self.report(Finding::Board { advice, by_method: false })?;

        for ([before, after], played) in boards.array_windows().zip(self.session.moves()) {
            if own_way.is_some()
                && let Some(advice) = solutions.advice(after)
                && advice.distance.length > FARTHEST_SEARCHED
            {
                self.report(Finding::Board { advice, by_method: false })?;
                continue;
            }
            let advice = advise(&mut solutions, after, request)?;
            let by_method = is_approved(&mut tutors, before, played.mv, after)
                || (advice.distance.proven && gets_on(before, after));
            self.report(Finding::Board { advice, by_method })?;
        }
        Ok(())
    }

    /// The game as a solution, at a size where a quick search may find no better.
    fn own_way(&self) -> Option<Solution<MoveId>> {
        let session = &self.session;
        let is_provable = session.start().proof_time() <= ProofTime::Minutes;
        if is_provable || !session.is_won() || session.board().took_shortcut() {
            return None;
        }
        let moves = session.way();
        let length = session.rules().steps(moves.iter().copied());
        Some(Solution { moves, length, lower_bound: 0, nodes: 0, time: Duration::ZERO })
    }

    /// A tutor for each way in which the lessons solve a whole board.
    fn tutors(&self) -> Vec<Tutor> {
        let mut tutors = Vec::new();
        for (index, lesson) in self.session.rules().lessons().iter().enumerate() {
            if lesson.is_whole {
                tutors.push(Tutor::new(Some(index), self.numerals));
            }
        }
        tutors
    }

    /// Nobody listens any more only when the job is being stopped.
    fn report(&self, finding: Finding) -> Result<(), Stopped> {
        self.sender.send(finding).map_err(|_| Stopped)
    }
}

/// What is known of a board, after a search if its distance was not proven yet.
fn advise(
    solutions: &mut SolutionCache,
    board: &AnyBoard,
    request: &Request,
) -> Result<Advice, Stopped> {
    if !solutions.advice(board).is_some_and(|advice| advice.distance.proven) {
        solutions.learn(board, &board.solve(request)?, Effort::Quick);
    }
    Ok(solutions.advice(board).expect("the board has been solved"))
}

/// Whether any tutor approves of a move.
fn is_approved(tutors: &mut [Tutor], before: &AnyBoard, mv: MoveId, after: &AnyBoard) -> bool {
    let mut is_approved = false;
    // Every tutor has to see every move, to keep its place in a sequence.
    for tutor in tutors {
        is_approved |= tutor.approves(before, mv, after);
    }
    is_approved
}

/// Whether a move finishes a stage, or is on a shortest way through one.
fn gets_on(before: &AnyBoard, after: &AnyBoard) -> bool {
    match after.finished().cmp(&before.finished()) {
        Ordering::Greater => true,
        Ordering::Equal => after.fewest() < before.fewest(),
        Ordering::Less => false,
    }
}
