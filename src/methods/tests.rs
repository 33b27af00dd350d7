//! What the screens rely on, and no command shows: the pieces to watch, the fewest moves, and that
//! every lesson has boards to practise on.

use super::{Method, stages};
use crate::core::game::{Game, with_board_type};
use crate::core::params::Params;
use crate::core::rng::SeededRng;
use crate::core::text::Numerals;

fn check<P: Method>(params: &P::Params, boards: usize) {
    let mut rng = SeededRng::seeded(1);
    let mut practised = vec![false; P::LESSONS.len()];
    for _ in 0..boards {
        let start = P::shuffled(params, &mut rng);
        let mut board = start.clone();
        for stage in stages(&start, P::stage, Numerals::Decimal) {
            assert!(stage.board.finished() > board.finished(), "{board}: {}", stage.name);
            assert!((1..=stage.moves().count()).contains(&(board.fewest() as usize)), "{board}");
            practised[stage.lesson] = true;
            for step in &stage.steps {
                let before = board.clone();
                for &mv in &step.moves {
                    board.apply(mv).unwrap();
                }
                assert!(!step.journeys.is_empty());
                for &(from, to) in &step.journeys {
                    assert_eq!(before.pieces()[from], board.pieces()[to], "{}", step.sentence);
                }
            }
            assert_eq!(board, stage.board);
        }
        for planner in P::LESSONS.iter().filter_map(|lesson| lesson.whole) {
            assert!(stages(&start, planner, Numerals::Decimal).last().unwrap().board.is_solved());
        }
    }
    if *params == P::Params::default() {
        for (lesson, is_practised) in P::LESSONS.iter().zip(practised) {
            assert!(is_practised || lesson.whole.is_some(), "{}", lesson.name);
        }
    }
}

fn check_game<P: Method>() {
    for (_, params) in P::Params::presets() {
        check::<P>(&params, if P::goal(&params).pieces().len() > 25 { 1 } else { 30 });
    }
}

#[test]
fn each_stage_finishes_more_and_its_steps_carry_the_pieces_that_they_name() {
    for &game in Game::ALL {
        with_board_type!(game, P => check_game::<P>());
    }
}
