//! Reverse.

use crate::support::keys::*;
use crate::support::{Home, Spot, Term};

const LIST: &str = "1 2 3 4 5 10 9 8 7 6";

fn play(home: &Home) -> Term {
    home.play(&format!("reverse --board '{LIST}' --speed 2"))
}

/// The foot of each bar, which stands just above the key of its place.
fn places(term: &mut Term) -> Vec<Spot> {
    let keys = term.expect_marks("·[", "·[[[[[[[[[");
    let foot = |(place, &(column, row)): (u16, &Spot)| (column + place.min(1), row - 1);
    (0..).zip(&keys).map(foot).collect()
}

#[test]
fn the_values_stand_well_away_from_the_keys() {
    let home = Home::new();
    let mut term = play(&home);
    let (_, feet) = places(&mut term)[0];
    let digits = term.marks("0123456789");
    assert_eq!(
        digits.iter().filter(|(_, (_, row))| *row < feet).count(),
        LIST.replace(' ', "").len()
    );
}

#[test]
fn it_is_won_by_keys_by_mouse_and_by_the_solver() {
    let home = Home::new();
    play(&home).send("050").expect("You've won in 3 moves!").expect("Play again?");

    let mut term = play(&home);
    let places = places(&mut term);
    term.click(places[9]).click(places[4]).click(places[9]).expect("You've won in 3 moves!");

    play(&home)
        .send(ENTER)
        .expect_steps(-1)
        .expect_steps(-2)
        .expect_steps(-3)
        .expect("The solver made 3 moves");
}

#[test]
fn reversing_only_the_first_number_counts_nothing() {
    let home = Home::new();
    let mut term = play(&home);
    let first = places(&mut term)[0];
    term.click(first).send("1 2").expect_board("2 1 3 4 5 10 9 8 7 6").expect_steps(1);
}

#[test]
fn the_pointer_previews_what_a_click_would_reverse() {
    let home = Home::new();
    let mut term = play(&home);
    let (column, row) = places(&mut term)[6];
    term.hover((column, row))
        .until("the preview", |term| term.marks("└↑").last() == Some(&('↑', (column, row + 2))));
    term.expect_steps(0).send(" ").expect_board("9 10 5 4 3 2 1 8 7 6");
}

#[test]
fn the_marker_serves_a_list_of_forty() {
    let list: Vec<String> =
        (1..=25).rev().chain(26..=40).map(|number| number.to_string()).collect();
    let home = Home::new();
    let mut term = home.play(&format!("reverse --board '{}'", list.join(" ")));
    term.send(RIGHT.repeat(25)).send(LEFT).send(" ").expect("You've won in 1 move!");
}

#[test]
fn places_above_ten_have_their_numbers_which_are_typed_in_full() {
    let home = Home::new();
    let mut term = home.play("reverse --board '2 1 12 11 10 9 8 7 6 5 4 3'");
    term.expect("[0] 11  12").send("1").expect("Reverse 1_").expect_steps(0);
    term.send("2").expect_board("3 4 5 6 7 8 9 10 11 12 1 2").send("10").expect_steps(2);
    term.send("122").expect("You've won in 4 moves!");
}

#[test]
fn the_task_of_a_burnt_list_has_its_rule() {
    Home::new().play("reverse --burnt --size 5").expect("burnt ends down");
}

#[test]
fn a_key_past_the_end_of_a_short_list_is_refused() {
    let home = Home::new();
    home.play("reverse --size 4").send("9").expect("no such place").expect_steps(0);
}
