//! What a method is: from any board, the next stage of a way to the goal.

use super::lesson::{Case, Lesson};
use super::short_way;
use super::staging::{ByMethod, Staging};
use crate::core::puzzle::Puzzle;
use crate::core::text::{Numerals, join};
use crate::solver::Solvable;

/// Gives the next stage of a board, unless that is solved.
pub type Planner<P> = fn(&P, Numerals) -> Option<Stage<P>>;

/// A way to solve a game that a person can learn.
pub trait Method: Solvable {
    /// The lessons, in the order in which to take them. A stage names its lesson by the index.
    const LESSONS: &[Lesson<Self>];

    /// The fixed boards of the ladder, from easy to hard: on each line a par, a tab and a board.
    const LADDER: &str;

    /// The tutor's next stage, unless the board is solved. Near the goal that is the short way,
    /// and elsewhere it is the method's.
    fn stage(&self, numerals: Numerals) -> Option<Stage<Self>> {
        short_way::or_else(self, Self::by_method, numerals)
    }

    /// The next stage as the first course teaches it, unless the board is solved. It starts from
    /// whatever is finished, and leaves that finished.
    fn by_method(&self, numerals: Numerals) -> Option<Stage<Self>>;

    /// A shortest way to the goal, if it has so few steps that a person can take it in.
    fn short_way(&self) -> Option<Vec<Self::Move>>;

    /// How much is finished. Every stage raises it.
    fn finished(&self) -> usize;

    /// The fewest single moves in which the next stage can be done within the method, which leaves
    /// finished pieces alone.
    fn fewest(&self) -> u32;

    /// The stages into which a game that went through these `boards` is cut.
    fn staging(_boards: &[Self]) -> Box<dyn Staging<Self>> {
        Box::new(ByMethod { fewest: Self::fewest })
    }

    /// What is spoilt on this board, if more was finished before, as in "broke the top row".
    fn damage(&self) -> String;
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
