//! What a lesson is, and the boards on which it is shown and practised.

use super::method::{Method, Planner, Stage, stages};
use crate::core::puzzle::Puzzle;
use crate::core::rng::SeededRng;
use crate::core::text::Numerals;

/// The example of a lesson is the longest of so many, since a short one would show little.
const CANDIDATES: usize = 3;
const SEED_OF_EXAMPLES: u64 = 1;

/// A few paragraphs on one part of a method.
pub struct Lesson<P: Puzzle> {
    /// Progress is kept under it, so it never changes.
    pub key: &'static str,
    pub name: &'static str,
    /// The paragraphs, which a [`Wording`](super::Wording) fills in. One that starts with a space
    /// is a diagram.
    pub text: &'static [&'static str],
    pub guide: Guide<P>,
    pub(super) boards: Boards<P>,
}

/// What a tutor needs to lead through a board. The fields are like the methods of [`Method`].
pub struct Guide<P: Puzzle> {
    pub planner: Planner<P>,
    pub finished: fn(&P) -> usize,
    pub damage: fn(&P) -> String,
}

impl<P: Method> Guide<P> {
    /// The guide outside the lessons.
    pub const USUAL: Self = Self::by(P::stage);
    /// This one takes no short way, which would pass by what is to be learnt.
    pub(super) const BY_METHOD: Self = Self::by(P::by_method);

    /// The guide for a planner that keeps to the order of the method.
    pub(super) const fn by(planner: Planner<P>) -> Self {
        Self { planner, finished: P::finished, damage: P::damage }
    }
}

/// What a lesson is shown and practised on.
pub enum Boards<P> {
    /// Single stages that name the lesson. These are the cases of the practice boards, in their
    /// order, and the first example shows the last.
    Stages(&'static [Case]),
    /// Boards that this function deals, to be solved to the end.
    Whole(fn(&mut SeededRng) -> P),
}

impl<P: Puzzle> Boards<P> {
    pub const SHUFFLED: Self = Self::Whole(|rng| P::shuffled(&Default::default(), rng));
}

/// What a board of a lesson is for.
pub enum BoardFor<'a> {
    /// The first demonstration, of which the text speaks. It is always the same.
    FirstExample,
    /// A further demonstration, of any one of the cases.
    AnotherExample(&'a mut SeededRng),
    /// Practice, after so many boards are done.
    Practice { done: usize, rng: &'a mut SeededRng },
}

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

impl<P: Method> Lesson<P> {
    /// Whether its boards are solved to the end, and not for one stage.
    pub fn is_whole(&self) -> bool {
        matches!(self.boards, Boards::Whole(_))
    }

    /// A board for the lesson with this index.
    pub fn board(lesson: usize, purpose: BoardFor) -> P {
        match P::LESSONS[lesson].boards {
            Boards::Stages(cases) => board_for_a_stage(lesson, cases, purpose),
            Boards::Whole(deal) => match purpose {
                BoardFor::FirstExample => deal(&mut SeededRng::seeded(SEED_OF_EXAMPLES)),
                BoardFor::AnotherExample(rng) | BoardFor::Practice { rng, .. } => deal(rng),
            },
        }
    }
}

fn board_for_a_stage<P: Method>(lesson: usize, cases: &[Case], purpose: BoardFor) -> P {
    match purpose {
        BoardFor::FirstExample => first_example(lesson, cases[cases.len() - 1]),
        BoardFor::AnotherExample(rng) => stage_with(lesson, rng.pick(cases), rng).start,
        BoardFor::Practice { done, rng } => {
            let case = cases[done % cases.len()];
            let stage = stage_with::<P>(lesson, case, rng);
            // From the start of the stage, a player might take a way that never meets the case.
            stage.board_with(case).expect("the stage was chosen for it").clone()
        }
    }
}

/// A board whose stage runs into `case`, with the first pieces that the lesson places.
fn first_example<P: Method>(lesson: usize, case: Case) -> P {
    let mut rng = SeededRng::seeded(SEED_OF_EXAMPLES);
    let mut found = Vec::new();
    while found.len() < CANDIDATES {
        let first = stages_of_a_shuffle::<P>(lesson, &mut rng).next();
        found.extend(first.filter(|stage| stage.board_with(case).is_some()));
    }
    let longest = found.into_iter().max_by_key(|stage| stage.moves().count());
    longest.expect("there are candidates").start
}

/// Solves random boards until a stage of the lesson runs into `case`.
fn stage_with<P: Method>(lesson: usize, case: Case, rng: &mut SeededRng) -> Stage<P> {
    let mut found = Vec::new();
    while found.is_empty() {
        let stages = stages_of_a_shuffle::<P>(lesson, rng);
        found.extend(stages.filter(|stage| stage.board_with(case).is_some()));
    }
    found.swap_remove(rng.below(found.len()))
}

/// The stages that the lesson teaches, on the way from a random board to the goal.
fn stages_of_a_shuffle<P: Method>(
    lesson: usize,
    rng: &mut SeededRng,
) -> impl Iterator<Item = Stage<P>> + use<P> {
    let shuffle = P::shuffled(&Default::default(), rng);
    stages(&shuffle, P::by_method, Numerals::default()).filter(move |stage| stage.lesson == lesson)
}
