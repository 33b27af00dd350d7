//! Solutions as people and programs write them.

use crate::support::{Home, NEARLY_ORDERED};

/// Two moves from the goal: the cards 7 and 8 go left.
const TWO: &str = "1 2 3/4 5 6/0 7 8";

/// Each case has the game with its flags, the board, the moves, and how the verdict begins.
fn assert_verdicts(cases: &[(&str, &str, &str, &str)]) {
    let home = Home::new();
    for (game, board, moves, verdict) in cases {
        let ran = home.shell(&format!("puzzles check {game} '{board}' \"$(cat)\""), *moves);
        assert!(ran.out.starts_with(verdict), "{moves}: {}{}", ran.out, ran.err);
        assert_eq!(ran.code, i32::from(verdict.starts_with("not")), "{moves}");
    }
}

#[test]
fn it_says_why_moves_fail() {
    assert_verdicts(&[
        ("slide", NEARLY_ORDERED, "L", "not solved: the moves lead to"),
        ("slide", NEARLY_ORDERED, "LU", "not solved: move 2, U, cannot be made"),
        ("rotate", "BACD/EFGH/IJKL/MNOP", "A=B", "solved in 2 steps"),
        ("rotate", "BADC/EFGH/IJKL/MNOP", "A=B C=D", "not solved: move 2"),
        ("ring", "RGRGBB", "~1 2>4", "not solved"),
        ("ring", "GRRGBB", "~1 3>2", "solved in 1 step"),
    ]);
}

#[test]
fn slides_may_be_words_or_the_cards_that_move() {
    let six = "4 1 2/5 0 3/7 8 6";
    assert_verdicts(&[
        ("slide", six, "right down left left up up", "solved in 6 steps"),
        ("slide", six, r#"["Right", "Down", "Left", "Left", "Up", "Up"]"#, "solved in 6 steps"),
        ("slide", six, "['5', '4', '1', '2', '3', '6']", "solved in 6 steps"),
        ("slide", six, "5R 4D 1L 2L 3U 6U", "solved in 6 steps"),
        ("slide", TWO, "7 L\n8 L", "solved in 2 steps"),
        ("slide", TWO, "1. Move 7 left\n2. Move 8 left", "solved in 2 steps"),
        ("slide --moves hole", TWO, "right,right", "solved in 2 steps"),
        ("slide", NEARLY_ORDERED, "E F", "solved in 2 steps"),
        ("slide", TWO, "8", "not solved: move 1, card 8, cannot be made"),
        ("slide --metric multi", TWO, "8", "solved in 1 step"),
        ("slide", TWO, "7R 8L", "not solved: move 1, card 7, cannot be made"),
    ]);
}

#[test]
fn reversals_may_have_the_names_of_generators() {
    assert_verdicts(&[("reverse", "2,0,1", "R3.R2", "solved in 2 steps")]);
}

#[test]
fn it_names_the_notation_in_which_the_moves_would_solve_the_board() {
    let home = Home::new();
    let verdict = |rest: &str| home.run(&format!("check slide '{TWO}' {rest}")).out;
    assert!(verdict("RR").contains("--moves hole"));
    assert!(verdict("LL --moves hole").contains("--moves card"));
    assert!(!verdict("R").contains("--moves"));
}

#[test]
fn moves_are_held_to_the_goal_that_comes_with_the_board() {
    let signed = "start: 2 1 3 goal: -1 -2 3";
    assert_verdicts(&[
        ("reverse --burnt", signed, "2", "solved in 1 step"),
        ("reverse --burnt", signed, "1", "not solved: the moves lead to -2 1 3"),
        ("reverse", "start: 1 2 3 goal: 3 2 1", "3", "solved in 1 step"),
        ("slide", "start: 123456078 goal: 123456708", "L", "solved in 1 step"),
    ]);
}
