//! A stage: the moves that finish a little more of a board, as a method explains them.

use crate::core::puzzle::Puzzle;
use crate::core::text::{Numerals, join};

/// Gives the next stage of a board, unless that is solved.
pub type Planner<P> = fn(&P, Numerals) -> Option<Stage<P>>;

/// A situation that a stage can run into, and for which its lesson has a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    /// The stage runs into none of the others.
    Plain,
    /// No turn takes a letter nearer to its place.
    Detour,
    /// The second piece of a pair is caught beside the parked one.
    Trap,
    /// The hole is caught beside the parked piece, and only the second of the pair can move.
    HoleInTrap,
    /// Two neighbours among the last four letters have changed places.
    Swapped,
    /// The last four letters run anticlockwise.
    Backwards,
}

/// The moves that finish a little more of a board, with their reasons.
#[derive(Clone, Debug)]
pub struct Stage<P: Puzzle> {
    /// The index of the lesson that teaches it.
    pub lesson: usize,
    pub name: String,
    pub steps: Vec<Instruction<P>>,
    /// The board before its moves.
    pub(super) start: P,
    /// The board after its moves.
    pub board: P,
    /// The sentences for a reader who sees all the moves at once.
    reasons: Vec<String>,
    /// The cases that it runs into, each with the board on which it is at hand.
    cases: Vec<(Case, P)>,
}

/// The moves that one sentence describes.
#[derive(Clone, Debug)]
pub struct Instruction<P: Puzzle> {
    pub sentence: String,
    /// For each piece to watch: its place before the moves, and after them.
    pub journeys: Vec<(usize, usize)>,
    pub moves: Vec<P::Move>,
}

impl<P: Puzzle> Stage<P> {
    /// A stage that starts on `board`, and has no moves yet.
    pub(super) fn new(board: &P, lesson: usize, name: impl Into<String>) -> Self {
        Self {
            lesson,
            name: name.into(),
            steps: Vec::new(),
            start: board.clone(),
            board: board.clone(),
            reasons: Vec::new(),
            cases: Vec::new(),
        }
    }

    /// Adds a step, unless it has no moves. `watched` are the places of the pieces that it is
    /// about.
    pub(super) fn step(&mut self, sentence: String, watched: &[usize], moves: Vec<P::Move>) {
        if !moves.is_empty() {
            self.give_reason(sentence.clone());
            self.instruct(sentence, watched, moves);
        }
    }

    /// Adds a sentence to [`Self::why`] alone.
    pub(super) fn give_reason(&mut self, sentence: String) {
        self.reasons.push(sentence);
    }

    /// Adds a step whose sentence [`Self::why`] leaves out.
    pub(super) fn instruct(&mut self, sentence: String, watched: &[usize], moves: Vec<P::Move>) {
        let mut journeys: Vec<(usize, usize)> =
            watched.iter().map(|&place| (place, place)).collect();
        for &mv in &moves {
            let effect = self.board.play(mv).expect("a method keeps the rules");
            for (_, to) in &mut journeys {
                *to = effect.destination(*to);
            }
        }
        self.steps.push(Instruction { sentence, journeys, moves });
    }

    /// Notes that `case` is at hand, after the steps so far.
    pub(super) fn run_into(&mut self, case: Case) {
        self.cases.push((case, self.board.clone()));
    }

    /// The board on which `case` is at hand, if the stage runs into it.
    pub(super) fn board_with(&self, case: Case) -> Option<&P> {
        if case == Case::Plain {
            return self.cases.is_empty().then_some(&self.start);
        }
        let (_, board) = self.cases.iter().find(|&&(met, _)| met == case)?;
        Some(board)
    }

    pub fn moves(&self) -> impl Iterator<Item = P::Move> {
        self.steps.iter().flat_map(|step| step.moves.iter().copied())
    }

    /// The reasons for its moves, as one paragraph.
    pub fn why(&self) -> String {
        join(&self.reasons, " ")
    }
}

/// The stages all the way from `board` to the goal.
pub fn stages<P: Puzzle>(
    board: &P,
    planner: Planner<P>,
    numerals: Numerals,
) -> impl Iterator<Item = Stage<P>> + use<P> {
    std::iter::successors(planner(board, numerals), move |last| planner(&last.board, numerals))
}
