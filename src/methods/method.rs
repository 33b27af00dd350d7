//! What a method is: from any board, the next stage of a way to the goal.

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

    /// The next stage, unless the board is solved. It starts from whatever is finished, and leaves
    /// that alone.
    fn stage(&self, numerals: Numerals) -> Option<Stage<Self>>;

    /// How much is finished. Every stage raises it.
    fn finished(&self) -> usize;

    /// The fewest single moves in which the next stage can be done within the method, which leaves
    /// finished pieces alone.
    fn fewest(&self) -> u32;

    /// The stages into which a game that went through these `boards` is cut.
    fn staging(_boards: &[Self]) -> Staging<Self> {
        Staging::of_method(Self::fewest)
    }

    /// What is spoilt on this board, if more was finished before, as in "broke the top row".
    fn damage(&self) -> String;
}

/// One order of stages, by which a game that has been played is measured.
pub struct Staging<P> {
    /// How much is finished in this order.
    pub finished: fn(&P) -> usize,
    /// The name and the lesson of the next stage.
    pub next: fn(&P, Numerals) -> Option<(String, usize)>,
    /// The fewest steps after which more is finished, as the variant counts them. Unlike
    /// [`Method::fewest`], it lets finished pieces move and come back, so its search can take a
    /// moment. Where that search is too large, it gives the fewest within the method. It knows
    /// neither Rotate's swap nor the ring's free will.
    pub fewest: fn(&P) -> u32,
}

impl<P: Method> Staging<P> {
    /// The order of the method itself.
    pub(super) fn of_method(fewest: fn(&P) -> u32) -> Self {
        let next = |board: &P, numerals| {
            let stage = board.stage(numerals)?;
            Some((stage.name, stage.lesson))
        };
        Self { finished: P::finished, next, fewest }
    }
}

/// A few paragraphs on one part of a method.
pub struct Lesson<P: Puzzle> {
    /// Progress is kept under it, so it never changes.
    pub key: &'static str,
    pub name: &'static str,
    /// The paragraphs. One that starts with a space is a diagram, and is shown as it is.
    pub text: &'static [&'static str],
    /// For a lesson on whole boards, the way in which they are solved. Otherwise it practises the
    /// stages that name it.
    pub whole: Option<Planner<P>>,
}

/// The moves that finish a little more of a board, with their reasons.
#[derive(Clone, Debug)]
pub struct Stage<P: Puzzle> {
    /// The index of the lesson that teaches it.
    pub lesson: usize,
    pub name: String,
    pub steps: Vec<Instruction<P>>,
    /// The board after its moves.
    pub board: P,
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
        Self { lesson, name: name.into(), steps: Vec::new(), board: board.clone() }
    }

    /// Adds a step, unless it has no moves. `watched` are the places of the pieces that it is
    /// about.
    pub(super) fn step(&mut self, sentence: String, watched: &[usize], moves: Vec<P::Move>) {
        if moves.is_empty() {
            return;
        }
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

    pub fn moves(&self) -> impl Iterator<Item = P::Move> {
        self.steps.iter().flat_map(|step| step.moves.iter().copied())
    }

    /// All its sentences, as one paragraph.
    pub fn why(&self) -> String {
        join(self.steps.iter().map(|step| &step.sentence), " ")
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
