//! The boards on which a lesson is shown and practised.

use super::lesson::{Boards, Lesson};
use super::method::Method;
use super::stage::{Case, Stage, stages};
use crate::core::rng::SeededRng;
use crate::core::text::Numerals;

/// The example of a lesson is the longest of so many, since a short one would show little.
const CANDIDATES: usize = 3;
const SEED_OF_EXAMPLES: u64 = 1;

/// What a board of a lesson is for.
pub enum BoardFor<'a> {
    /// The first demonstration, of which the text speaks. It is always the same.
    FirstExample,
    /// A further demonstration, of any one of the cases.
    AnotherExample(&'a mut SeededRng),
    /// Practice, after so many boards are done.
    Practice { done: usize, rng: &'a mut SeededRng },
}

impl<P: Method> Lesson<P> {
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
