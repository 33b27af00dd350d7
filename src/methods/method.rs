//! What a method is: from any board, the next stage of a way to the goal.

use crate::core::puzzle::Puzzle;
use crate::core::text::{Numerals, join};
use crate::solver::Solvable;

/// Gives the next stage of a board, unless that is solved.
pub type Planner<P> = fn(&P, Numerals) -> Option<Stage<P>>;

pub trait Method: Solvable {
    /// In the order in which to take them. A stage names its lesson by the index.
    const LESSONS: &[Lesson<Self>];

    /// The fixed boards of the ladder, from easy to hard: on each line a par, a tab and a board.
    const LADDER: &str;

    /// It starts from whatever is finished, and leaves that alone. None for a solved board.
    fn stage(&self, numerals: Numerals) -> Option<Stage<Self>>;

    /// How much is finished. Every stage raises it.
    fn finished(&self) -> usize;

    /// The fewest moves in which the next stage can be done.
    fn fewest(&self) -> u32;

    /// The stages into which a game that went through these `boards` is cut.
    fn staging(_boards: &[Self]) -> Staging<Self> {
        Staging {
            finished: Self::finished,
            next: |board, numerals| board.stage(numerals).map(|it| (it.name, it.lesson)),
            fewest: Self::fewest,
        }
    }

    /// What is spoilt on this board, if more was finished before, as in "broke the top row".
    fn damage(&self) -> String;
}

/// One order of stages. Its functions are like those of [`Method`].
pub struct Staging<P> {
    pub finished: fn(&P) -> usize,
    /// The name and the lesson of the next stage.
    pub next: fn(&P, Numerals) -> Option<(String, usize)>,
    pub fewest: fn(&P) -> u32,
}

pub struct Lesson<P: Puzzle> {
    /// Progress is kept under it, so it never changes.
    pub key: &'static str,
    pub name: &'static str,
    /// Paragraphs. One that starts with a space is a diagram, and is shown as it is.
    pub text: &'static [&'static str],
    /// For a lesson on whole boards, the way in which they are solved. Otherwise it practises the
    /// stages that name it.
    pub whole: Option<Planner<P>>,
}

#[derive(Clone, Debug)]
pub struct Stage<P: Puzzle> {
    pub lesson: usize,
    pub name: String,
    pub steps: Vec<Step<P>>,
    /// After its moves.
    pub board: P,
}

/// The moves that one sentence describes.
#[derive(Clone, Debug)]
pub struct Step<P: Puzzle> {
    pub sentence: String,
    /// For each piece to watch: its place before the moves, and after them.
    pub journeys: Vec<(usize, usize)>,
    pub moves: Vec<P::Move>,
}

impl<P: Puzzle> Stage<P> {
    pub(super) fn new(board: &P, lesson: usize, name: impl Into<String>) -> Self {
        Self { lesson, name: name.into(), steps: Vec::new(), board: board.clone() }
    }

    /// Adds a step, unless it has no moves. `watched` are the places of the pieces that it is
    /// about.
    pub(super) fn step(&mut self, sentence: String, watched: &[usize], moves: Vec<P::Move>) {
        let mut journeys: Vec<(usize, usize)> =
            watched.iter().map(|&place| (place, place)).collect();
        for &mv in &moves {
            let effect = self.board.play(mv).expect("a method keeps the rules");
            journeys.iter_mut().for_each(|(_, to)| *to = effect.destination(*to));
        }
        self.steps.extend((!moves.is_empty()).then_some(Step { sentence, journeys, moves }));
    }

    pub fn moves(&self) -> impl Iterator<Item = P::Move> {
        self.steps.iter().flat_map(|step| step.moves.iter().copied())
    }

    pub fn why(&self) -> String {
        join(self.steps.iter().map(|step| &step.sentence), " ")
    }
}

/// All the way from `board` to the goal.
pub fn stages<P: Puzzle>(
    board: &P,
    planner: Planner<P>,
    numerals: Numerals,
) -> impl Iterator<Item = Stage<P>> + use<P> {
    std::iter::successors(planner(board, numerals), move |last| planner(&last.board, numerals))
}
