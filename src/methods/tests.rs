//! What the screens rely on, and no command shows: the pieces to watch, the fewest moves, the boards
//! of the lessons, and what the tutor says in the middle of a stage.

use super::lesson::{Boards, Lesson};
use super::stage::{Planner, Stage};
use super::{BoardFor, Method, Wording, stages};
use crate::core::game::{Game, with_board_type};
use crate::core::params::{Params, Variant};
use crate::core::puzzle::Puzzle;
use crate::core::reverse::Reverse;
use crate::core::ring::Ring;
use crate::core::rng::SeededRng;
use crate::core::rotate::Rotate;
use crate::core::slide::Slide;
use crate::core::text::Numerals;
use crate::core::tiles::Tile;

const DECIMAL: Numerals = Numerals::Decimal;

/// Asserts that the steps of a stage lead to its board, and carry the pieces that they name.
fn check_steps<P: Method>(stage: &Stage<P>) {
    let mut board = stage.start.clone();
    for step in &stage.steps {
        let before = board.clone();
        for &mv in &step.moves {
            board.apply(mv).unwrap();
        }
        for &(from, to) in &step.journeys {
            assert_eq!(before.pieces()[from], board.pieces()[to], "{}", step.sentence);
        }
    }
    assert_eq!(board, stage.board);
}

fn check_planners<P: Method>(start: &P) {
    for stage in stages(start, P::by_method, DECIMAL) {
        let board = &stage.start;
        assert!(stage.board.finished() > board.finished(), "{board}: {}", stage.name);
        assert!((1..=stage.moves().count()).contains(&(board.fewest() as usize)), "{board}");
    }
    let mut planners: Vec<Planner<P>> = vec![P::stage];
    let whole_lessons = P::LESSONS.iter().filter(|lesson| lesson.is_whole());
    planners.extend(whole_lessons.map(|lesson| lesson.guide.planner));
    for planner in planners {
        let all: Vec<Stage<P>> = stages(start, planner, DECIMAL).collect();
        for stage in &all {
            check_steps(stage);
        }
        assert!(all.last().unwrap().board.is_solved());
    }
}

fn check_game<P: Method>() {
    let mut rng = SeededRng::seeded(1);
    for (_, params) in P::Params::presets() {
        let boards = if P::goal(&params).pieces().len() > 16 { 2 } else { 20 };
        for _ in 0..boards {
            check_planners(&P::shuffled(&params, &mut rng));
        }
    }
}

#[test]
fn each_stage_finishes_more_and_its_steps_carry_the_pieces_that_they_name() {
    for &game in Game::ALL {
        with_board_type!(game, P => check_game::<P>());
    }
}

#[test]
fn rotates_method_solves_every_size_with_and_without_turns_both_ways() {
    let mut rng = SeededRng::seeded(2);
    for size in ["2x4", "2x5", "4x2", "5x2", "3x3", "3x4", "4x3", "3x5", "5x3", "4x5", "5x4"] {
        for both_ways in ["no", "yes"] {
            let variant = Variant::of(&[("size", size), ("both-ways", both_ways)]);
            let params = <Rotate as Puzzle>::Params::default().with(&variant).unwrap();
            for _ in 0..50 {
                let start = Rotate::shuffled(&params, &mut rng);
                assert!(stages(&start, Rotate::stage, DECIMAL).last().unwrap().board.is_solved());
            }
        }
    }
}

fn check_lessons<P: Method>() {
    let mut rng = SeededRng::seeded(3);
    for (index, lesson) in P::LESSONS.iter().enumerate() {
        let Boards::Stages(cases) = lesson.boards else { continue };
        let first_stage = |board: &P| (lesson.guide.planner)(board, DECIMAL).unwrap();
        let shown = first_stage(&Lesson::board(index, BoardFor::FirstExample));
        assert_eq!(shown.lesson, index);
        assert!(shown.board_with(cases[cases.len() - 1]).is_some(), "{}", lesson.name);
        for (done, &case) in cases.iter().enumerate() {
            let board = Lesson::board(index, BoardFor::Practice { done, rng: &mut rng });
            let stage = first_stage(&board);
            assert_eq!(stage.lesson, index);
            assert_eq!(stage.board_with(case), Some(&board), "{}: {case:?}", lesson.name);
        }
    }
}

#[test]
fn each_lesson_shows_its_hardest_case_and_has_a_practice_board_that_begins_in_each() {
    for &game in Game::ALL {
        with_board_type!(game, P => check_lessons::<P>());
    }
}

#[test]
fn the_first_demonstrations_show_the_traps_of_the_pieces_that_the_words_name() {
    fn why<P: Method>(lesson: usize) -> String {
        Lesson::<P>::board(lesson, BoardFor::FirstExample).by_method(DECIMAL).unwrap().why()
    }
    assert!(why::<Slide>(1).contains("4 is trapped"));
    assert!(why::<Slide>(2).contains("13 is trapped"));
    assert!(why::<Tile>(1).contains("White is trapped"));
    assert!(why::<Rotate>(0).contains("No free block takes A nearer"));
    assert!(why::<Rotate>(1).contains("C is trapped"));
    assert!(why::<Rotate>(2).contains("M is trapped"));
    assert!(why::<Rotate>(3).contains("run anticlockwise"));
}

#[test]
fn the_place_in_rotates_sequence_is_read_from_the_board() {
    let places =
        ["[2]22 6", "2[2]2 6", "22[2] 6", "222 [6] 2", "6 [2] 666", "[6]66", "6[6]6", "66[6]"];
    let mut board: Rotate = "ABCD/EFGH/IJKP/MNOL".parse().unwrap();
    let sequence = Rotate::parse_moves(&board.params(), "2 2 2 6 2 6 6 6").unwrap();
    for (mv, place) in sequence.into_iter().zip(places) {
        let next = &board.stage(DECIMAL).unwrap().steps[0];
        assert!(next.sentence.contains(place), "{board}: {}", next.sentence);
        assert_eq!(next.moves, [mv]);
        board.apply(mv).unwrap();
    }
}

fn check_short_ways<P: Method>(params: &P::Params, steps: usize) {
    let mut rng = SeededRng::seeded(4);
    for _ in 0..50 {
        let mut board = P::goal(params);
        for _ in 0..steps {
            board = board.step_back(&mut rng);
        }
        let mut moves = Vec::new();
        for stage in stages(&board, P::stage, DECIMAL) {
            moves.extend(stage.moves());
        }
        assert!(P::steps(params, moves) as usize <= steps, "{board}");
    }
}

#[test]
fn near_the_goal_the_tutor_takes_the_short_way() {
    for &game in Game::ALL {
        with_board_type!(game, P => {
            for (_, params) in <P as Puzzle>::Params::presets() {
                check_short_ways::<P>(&params, 2);
            }
        });
    }
    check_short_ways::<Slide>(&Default::default(), 8);
    check_short_ways::<Tile>(&Default::default(), 8);
    check_short_ways::<Rotate>(&Default::default(), 4);
}

#[test]
fn a_diagram_keeps_its_columns_with_either_numerals() {
    let diagram = Slide::LESSONS[2].text[1];
    let decimal = Wording { numerals: DECIMAL, ..Wording::default() };
    assert_eq!(decimal.fill(diagram), "   _  .  .  .     9  .  .  .\n   9 13  .  .    13  _  .  .");
    assert_eq!(Wording::default().fill(diagram), decimal.fill(diagram).replace("13", " D"));
}

/// Progress is stored under these.
#[test]
fn the_lessons_keep_the_keys_that_a_release_had() {
    fn assert_has<P: Method>(keys: &[&str]) {
        for key in keys {
            assert!(P::LESSONS.iter().any(|lesson| lesson.key == *key), "{key}");
        }
    }
    assert_has::<Slide>(&["one", "row-end", "column", "ending", "whole"]);
    assert_has::<Rotate>(&["one", "row-end", "column", "ending", "whole"]);
    assert_has::<Tile>(&["one", "row-end", "ending", "whole"]);
    assert_has::<Reverse>(&["largest", "whole", "joining"]);
    assert_has::<Ring>(&["arc", "double", "whole"]);
}
