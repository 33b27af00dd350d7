//! The stages of the methods on the screen: in the review, from the tutor, and in the lessons.

use crate::support::keys::*;
use crate::support::words::{named_move, sentence_after};
use crate::support::{Home, Term};

#[test]
fn the_fewest_moves_for_a_stage_may_move_a_finished_card() {
    let home = Home::new();
    let mut term = home.play("slide --board '1 3 2/6 0 5/4 7 8'");
    term.send(for_moves("slide", "DLURRDLLURDRUULL", &mut 0)).expect("Play again?");
    term.send("ve").expect("By stage").expect("Cards 2 and 3");
    let row = term.rows().into_iter().rfind(|row| row.contains("Cards 2 and 3")).unwrap();
    assert!(row.contains("    13     13 "), "{row}");
}

#[test]
fn a_slip_and_an_undo_keep_the_place_in_rotates_sequence() {
    let home = Home::new();
    let mut term = home.play("rotate --board ABCD/EFGH/IJKP/MNOL");
    term.send("e").expect("[2]22 6 2 666");
    term.send("222").expect("222 [6] 2 666");
    term.send("7").expect_steps(4).expect_gone("666");
    term.send("u").expect("222 [6] 2 666");
    term.send("6").expect("222 6 [2] 666");
    term.send("1u").expect_steps(4).expect("222 6 [2] 666");
}

/// Makes the moves that `e` gives until the board is done.
fn follow_the_tutor(term: &mut Term, game: &str) {
    let is_over = |term: &Term| term.text().contains("y yes");
    while !is_over(term) {
        let steps = term.number("STEPS");
        let next = sentence_after(term.send("e"), "Next: ");
        term.send(for_moves(game, &named_move(game, &next), &mut 0)).expect_steps(steps + 1);
        term.until("what comes next", |term| is_over(term) || term.text().contains("Next: "));
    }
}

/// Opens the lesson with this number, from 1.
fn open_lesson(home: &Home, game: &str, number: usize) -> Term {
    let mut term = home.play(&format!("learn {game}"));
    term.expect("0 of").send(DOWN.repeat(number - 1)).send(ENTER);
    term.expect(&format!("lesson {number}:"));
    term
}

#[test]
fn who_plays_the_tutors_moves_is_not_told_to_practise() {
    let home = Home::new();
    let mut term = home.play("slide --board '1 3 2/6 0 5/4 7 8'");
    follow_the_tutor(&mut term, "slide");
    term.send("v").expect("0 wasted moves").send("e").expect("By stage").expect("Cards 2 and 3");
    let row = term.rows().into_iter().rfind(|row| row.contains("Cards 2 and 3")).unwrap();
    assert!(!row.contains("    13     13 "), "the tutor takes more than the fewest: {row}");
    assert!(!term.text().contains("practise"), "{}", term.text());
}

#[test]
fn the_practice_boards_of_rotates_ending_have_each_case_in_turn() {
    let home = Home::new();
    let mut term = open_lesson(&home, "rotate", 4);
    term.expect("run anticlockwise").send(ENTER);
    let cases: [&[&str]; 3] = [&["order."], &["changed", "right."], &["anticlockwise"]];
    for (number, signs) in (1..).zip(cases) {
        term.expect_steps(0).expect(&format!("board {number} of 3")).send("e").expect("Next: ");
        assert!(signs.iter().any(|sign| term.text().contains(sign)), "{}", term.text());
        follow_the_tutor(&mut term, "rotate");
        term.send("y");
    }
    term.expect("1 of 5 done");
}

#[test]
fn the_fringe_is_practised_on_a_large_board() {
    let home = Home::new();
    let mut term = open_lesson(&home, "slide", 8);
    term.send(ENTER).expect("show me");
    assert_eq!(term.board().split('/').count(), 5, "{}", term.text());
}

#[test]
fn the_words_of_a_lesson_follow_the_settings() {
    let usual = Home::new();
    open_lesson(&usual, "slide", 1).expect("A to F").expect("slides a");
    open_lesson(&usual, "slide", 3).expect("9 with D");

    let changed = Home::new().with_settings("numerals = 'decimal'\narrows = 'hole'");
    open_lesson(&changed, "slide", 1).expect("10 to 15").expect("arrow key moves");
    open_lesson(&changed, "slide", 3).expect("9 with 13");
    open_lesson(&changed, "tile", 1).expect("An arrow key moves the hole");
}
