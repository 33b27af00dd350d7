//! What to do next by a method. The plan is kept for as long as the player follows it, since only
//! the plan knows that a board is in the middle of a sequence.

use crate::core::puzzle::Puzzle;
use crate::core::text::Numerals;
use crate::methods::{Method, Planner, Stage};

/// One move of a plan.
#[derive(Clone, Debug)]
pub struct Guidance<P: Puzzle> {
    /// Before the move.
    pub board: P,
    pub stage: String,
    pub sentence: String,
    /// For each piece to watch: where it is, and where it is to go.
    pub journeys: Vec<(usize, usize)>,
    pub mv: P::Move,
    /// The moves that the sentence still stands for, this one included.
    left: usize,
}

impl<P: Method> Guidance<P> {
    /// For each move of `stage`, which starts on `board`, until more is finished.
    pub fn through(board: &P, stage: &Stage<P>) -> Vec<Self> {
        let (finished, mut board, mut plan) = (board.finished(), board.clone(), Vec::new());
        for step in &stage.steps {
            let mut journeys = step.journeys.clone();
            for (made, &mv) in step.moves.iter().enumerate() {
                plan.push(Self {
                    board: board.clone(),
                    stage: stage.name.clone(),
                    sentence: step.sentence.clone(),
                    journeys: journeys.clone(),
                    mv,
                    left: step.moves.len() - made,
                });
                let effect = board.play(mv).expect("a method keeps the rules");
                journeys.iter_mut().for_each(|(from, _)| *from = effect.destination(*from));
                if board.finished() > finished {
                    return plan;
                }
            }
        }
        plan
    }
}

pub struct Tutor<P: Method> {
    planner: Planner<P>,
    numerals: Numerals,
    /// The present stage.
    plan: Vec<Guidance<P>>,
}

impl<P: Method> Tutor<P> {
    pub fn new(planner: Planner<P>, numerals: Numerals) -> Self {
        Self { planner, numerals, plan: Vec::new() }
    }

    /// Plans afresh, unless `board` lies on the plan.
    pub fn follow(&mut self, board: &P) -> Option<&Guidance<P>> {
        if self.guidance(board).is_none() {
            let stage = (self.planner)(board, self.numerals);
            self.plan = stage.map_or(Vec::new(), |stage| Guidance::through(board, &stage));
        }
        self.guidance(board)
    }

    /// Of a board that comes twice in the plan, the later counts, so that none goes in a circle.
    pub fn guidance(&self, board: &P) -> Option<&Guidance<P>> {
        self.plan.iter().rfind(|guidance| guidance.board == *board)
    }

    /// The moves from `board` to the goal.
    pub fn way_from(&self, board: &P) -> Vec<P::Move> {
        let mut ahead = Self { plan: self.plan.clone(), ..*self };
        let mut board = board.clone();
        let step = || ahead.follow(&board).map(|it| it.mv).filter(|&mv| board.apply(mv).is_ok());
        std::iter::from_fn(step).collect()
    }

    /// Whether the move between two boards is the plan's, or does what its sentence says as well.
    pub fn approves(&mut self, before: &P, mv: P::Move, after: &P) -> bool {
        let Some(planned) = self.follow(before).cloned() else { return false };
        let is_nearer =
            |it: &Guidance<P>| it.sentence == planned.sentence && it.left < planned.left;
        planned.mv == mv || self.follow(after).is_some_and(is_nearer)
    }

    /// What a move spoils, unless that is part of the plan.
    pub fn slip(&mut self, before: &P, mv: P::Move) -> Option<String> {
        let mut after = before.clone();
        after.apply(mv).ok()?;
        let is_planned = self.follow(before).is_some_and(|it| it.mv == mv);
        (!is_planned && after.finished() < before.finished()).then(|| after.damage())
    }
}
