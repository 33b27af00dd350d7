//! Rotate.

use crate::support::keys::*;
use crate::support::rules::{as_letters, turn};
use crate::support::{Home, Spot, Term};

const LETTERS: &str = "ABCDEFGHIJKLMNOP";
const DIGITS: &str = "789456123";
const THREE_TURNS_OFF: &str = "EACD/FBGH/IJKL/MNOP";
const ONE_SWAP_OFF: &str = "BACD/EFGH/IJKL/MNOP";

fn play(home: &Home, board: &str) -> Term {
    home.play(&format!("rotate --board {board}"))
}

/// A spot well inside each card.
fn cards(term: &mut Term, board: &str) -> Vec<Spot> {
    let labels = term.expect_marks(LETTERS, &board.replace('/', ""));
    labels.into_iter().map(|(column, row)| (column + 4, row + 1)).collect()
}

#[test]
fn it_is_won_by_keys_by_mouse_and_by_the_solver() {
    let home = Home::new();
    play(&home, THREE_TURNS_OFF)
        .send("777")
        .expect("You ordered the board in 3 moves!")
        .expect("Play again?");

    let mut term = play(&home, THREE_TURNS_OFF);
    let seven = term.expect_marks(DIGITS, DIGITS)[0];
    term.click(seven).click(seven).click(seven).expect("You ordered the board in 3 moves!");

    let mut term = home.play(&format!("rotate --board {THREE_TURNS_OFF} --speed 2"));
    term.send(ENTER)
        .expect_steps(-1)
        .expect_steps(-2)
        .expect_steps(-3)
        .expect("The solver made 3 moves");
}

#[test]
fn every_form_of_the_keypad_turns_its_digit() {
    let forms: [&[&str]; 9] = [
        &["[F", "[4~", "[8~", "OF", "Oq"],
        &["[B", "OB", "Or"],
        &["[6~", "Os"],
        &["[D", "OD", "Ot"],
        &["[E", "OE", "[G", "Ou"],
        &["[C", "OC", "Ov"],
        &["[H", "[1~", "[7~", "OH", "Ow"],
        &["[A", "OA", "Ox"],
        &["[5~", "Oy"],
    ];
    let home = Home::new();
    let (mut term, mut board) = (play(&home, "PONM/LKJI/HGFE/DCBA"), (0..16).rev().collect());
    for (digit, sequences) in (1..).zip(forms) {
        for key in
            sequences.iter().map(|sequence| format!("\x1b{sequence}")).chain([digit.to_string()])
        {
            board = turn(&board, digit);
            let expected = as_letters(&board, LETTERS);
            term.send(&key).until(&key, |term| term.board().replace('/', "") == expected);
        }
    }
    for zero in ["0", "\x1b[2~", "\x1bOp"] {
        term.send(zero).expect("Swap which").send(ESC).expect_gone("Swap which");
    }
}

#[test]
fn the_swap_costs_two_steps_and_is_ranked_apart() {
    let home = Home::new();
    play(&home, ONE_SWAP_OFF)
        .send("0aB")
        .expect("You ordered the board in 2 moves!")
        .expect("With the swap");
    assert_eq!(home.stats()["categories"][0]["shortcut"], true);

    let mut term = play(&home, "EBCD/AFGH/IJKL/MNOP");
    let cards = cards(&mut term, "EBCD/AFGH/IJKL/MNOP");
    term.click_on("swap, once")
        .click(cards[0])
        .expect("Swap E with")
        .click(cards[4])
        .expect("in 2 moves!");
}

#[test]
fn letters_that_are_not_adjacent_cost_nothing_and_keep_the_swap() {
    let home = Home::new();
    let mut term = play(&home, ONE_SWAP_OFF);
    // Far apart, diagonal, across the end of a row, and the same letter.
    for pair in ["ap", "bf", "de", "cc"] {
        term.send("0")
            .expect("Swap which")
            .send(pair)
            .expect("Those two letters are not adjacent.")
            .expect_steps(0);
    }
    term.send("0ab").expect("in 2 moves!");
}

#[test]
fn in_the_swap_prompt_no_letter_is_a_command() {
    let home = Home::new();
    play(&home, ONE_SWAP_OFF).send("0qsucd").expect_board("BADC/EFGH/IJKL/MNOP").expect_steps(2);
}

#[test]
fn a_deal_closes_the_swap_prompt_even_if_it_is_called_off() {
    let home = Home::new();
    let mut term = home.play("rotate --seed 1 --par 15");
    term.expect_counter("PAR", 15).send("0").expect("Swap which");
    term.send([F12, QUICK_ESC, "q"].concat()).expect_clean_exit();
}

#[test]
fn a_second_zero_asks_whether_to_give_up_and_undo_returns_the_swap() {
    let home = Home::new();
    let mut term = play(&home, ONE_SWAP_OFF);
    term.send("0op0")
        .expect("Give up this board?")
        .send("n")
        .expect_gone("Give up this")
        .expect_steps(2);
    term.send("u0").expect("Swap which").expect_steps(0);
    term.send("mn0").expect("Give up this board?").send("y").expect("shuffled").expect_steps(0);
}

#[test]
fn help_has_the_keypad_diagram() {
    let home = Home::new();
    home.play("rotate").send("?").expect("A digit turns").expect("4   5   6").expect("A second 0");
}
