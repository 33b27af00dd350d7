//! The slider, and through it the play screen.

use std::collections::HashSet;

use crate::support::keys::*;
use crate::support::{Home, NEARLY_ORDERED, ORDERED, Term};

const CARDS: &str = "123456789ABCDEF";
/// One of the boards that are 80 moves from the goal, which no search proves at once.
const HARDEST: &str = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";

fn nearly_won(home: &Home) -> Term {
    home.play(&format!("slide --board '{NEARLY_ORDERED}'"))
}

#[test]
fn the_solver_plays_a_shuffle_home_while_steps_falls() {
    // With no tables yet, as at the very first start.
    let home = Home::without_tables();
    let mut term = home.play("slide --speed 25");
    term.expect("Press F12").expect_marks(CARDS, CARDS);
    term.send(F12).expect("shuffled");
    let (length, _) = Home::new().solve("slide", &term.board());
    // On a busy machine, Enter before the proof would play a longer solution.
    term.expect_counter("PAR", length);

    let mut seen = HashSet::new();
    term.send(ENTER).until("the end of the solution", |term| {
        seen.insert(term.board());
        term.text().contains("Play again?")
    });
    assert!(seen.len() > 5, "only {seen:?}");
    term.expect_steps(-length).expect_board(ORDERED).expect_marks(CARDS, CARDS);
    term.expect(&format!("The solver made {length} moves, and you made 0."));
}

#[test]
fn the_solver_counts_down_from_the_steps_of_the_player() {
    let home = Home::new();
    let mut term = nearly_won(&home);
    term.send([DOWN, DOWN, RIGHT].concat()).expect_steps(3);
    term.send("\x1bOM").expect("The solver made 5 moves, and you made 3.").expect_steps(-2);
}

#[test]
fn each_arrow_and_letter_moves_its_card() {
    for [up, down, left, right] in
        [[UP, DOWN, LEFT, RIGHT], ["\x1bOA", "\x1bOB", "\x1bOD", "\x1bOC"], ["k", "j", "h", "l"]]
    {
        let home = Home::new();
        let mut term = home.play("slide");
        // Against the edge, these two change nothing and count nothing.
        term.send(up).send(left);
        term.send(down).expect_board("1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12").expect_steps(1);
        term.send(right).expect_board("1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12");
        term.send(up).expect_board("1 2 3 4/5 6 7 8/9 10 15 11/13 14 0 12");
        term.send(left).expect_board("1 2 3 4/5 6 7 8/9 10 15 11/13 14 12 0").expect_steps(4);
        term.expect_marks(CARDS, "123456789AFBDEC");
    }
}

#[test]
fn keys_that_come_faster_than_the_glide_are_all_played() {
    let home = Home::new();
    home.play("slide --seed 1").send("lh".repeat(300)).expect_steps(600);
}

#[test]
fn a_win_by_hand_is_praised_and_offers_another_game() {
    let home = Home::new();
    let mut term = nearly_won(&home);
    // A key too many must not spoil the win.
    term.send([LEFT, LEFT, RIGHT].concat()).expect("Solved in 2 steps!").expect("Play again?");
    term.expect_steps(2).expect_board(ORDERED);
    term.send("y").expect("shuffled").expect_steps(0).expect_gone("Play again?");
    nearly_won(&home).send("hh").expect("Play again?").send("n").expect_clean_exit();
}

#[test]
fn a_click_slides_the_cards_between_it_and_the_hole() {
    let home = Home::new();
    let mut term = home.play("slide");
    let cards = term.expect_marks(CARDS, CARDS);
    term.click(cards[0]).expect("in line with the hole").expect_steps(0);
    term.click(cards[3]).expect_board("1 2 3 0/5 6 7 4/9 10 11 8/13 14 15 12").expect_steps(3);
    term.click(cards[1]).expect_board("1 0 2 3/5 6 7 4/9 10 11 8/13 14 15 12").expect_steps(5);
    term.click_on("undo").expect_steps(4);
}

#[test]
fn undo_and_redo_take_steps_with_them() {
    let home = Home::new();
    let mut term = nearly_won(&home);
    term.send("jj").expect_steps(2).send("uuu").expect("nothing to undo").expect_steps(0);
    term.expect_board(NEARLY_ORDERED).send(CTRL_R).expect_steps(1);
    term.send("l").send(CTRL_R).expect("nothing to redo").expect_steps(2);
}

#[test]
fn esc_stops_the_innermost_thing_first() {
    let home = Home::new();
    let mut term = home.play("slide --seed 1 --speed 10");
    for (key, heading) in
        [("?", "How to play"), (F1, "How to play"), ("g", "Medium"), ("p", "The board now")]
    {
        term.send(key).expect(heading).send(ESC).expect_gone(heading);
    }
    term.send(ENTER)
        .until("a move", |term| term.number("STEPS") < 0)
        .send(ESC)
        .expect("has stopped");
    let steps = term.number("STEPS");
    term.send("u").expect_steps(steps + 1);
    term.send(ENTER).expect("Optimal solution").send("+".repeat(20)).expect("Play again?");
    term.send(ESC).expect_gone("Play again?").expect_board(ORDERED);
    term.send(ESC).expect_clean_exit().expect("puzzles slide --board '14 3 7 5/");
}

#[test]
fn esc_stops_a_search() {
    let home = Home::new();
    let mut term = home.play(&format!("slide --board '{HARDEST}' --speed 0.1"));
    // Keys that come together are all taken before any search is looked at.
    term.send([ENTER, QUICK_ESC].concat()).expect("has stopped").expect_steps(0);
    term.send(LEFT).expect_steps(1).send(ENTER).expect("Searching");
}

#[test]
fn the_solver_can_be_slowed_and_paused_and_takes_no_moves_meanwhile() {
    let home = Home::new();
    let mut term = home.play("slide --seed 1");
    term.send(ENTER)
        .expect("Speed: 6 a second")
        .send("+")
        .expect("Speed: 9")
        .send("--")
        .expect("Speed: 4");
    term.send(" ").expect("Paused");
    let (steps, board) = (term.number("STEPS"), term.board());
    term.send("hjklp").expect("The board now").expect(&board).send("p").expect_steps(steps);
    term.send(" ").until("another move", |term| term.number("STEPS") < steps);
}

#[test]
fn a_large_board_has_decimal_cards_and_a_solution_that_is_marked_unproven() {
    let home = Home::new();
    let mut term = home.play("slide --size 6x5 --seed 1");
    term.expect("Slide 6x5").expect("29").send(ENTER).expect("Best found");
    assert!(term.counter("PAR").unwrap().ends_with('?'));
    term.send("+".repeat(20)).expect("Play again?");
}

#[test]
fn the_paused_solver_is_stepped_either_way() {
    let home = Home::new();
    let mut term = home.play("slide --seed 1 --par 12 --speed 0.1");
    let start = term.expect_counter("PAR", 12).board();
    term.send(ENTER)
        .expect("Optimal")
        .send(" ")
        .expect("The solver waits")
        .expect_gone("solver plays");
    term.send(RIGHT.repeat(3))
        .expect_steps(-3)
        .send(LEFT.repeat(5))
        .expect_steps(0)
        .expect_board(&start);
    term.send(RIGHT.repeat(12)).expect("The solver made 12 moves");
}

#[test]
fn a_win_shows_the_moves_against_par_and_enter_twice_only_deals() {
    let home = Home::new();
    let mut term = nearly_won(&home);
    term.send("jkhh").expect("you ■■■■■■■■■■■■■■■ 4").expect("par ■■■■■■■■        2");
    term.send([ENTER, ENTER, "p"].concat()).expect("The moves so far").send("p").expect("shuffled");
    term.expect("Slide the cards into order")
        .expect_steps(0)
        .click_on("solve")
        .expect("The solver");
}
