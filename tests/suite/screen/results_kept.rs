//! Whatever a player does in the ordinary way, no try, streak, star or win is lost.

use rustix::process::{Pid, Resource, Rlimit, Signal, prlimit};
use serde_json::Value;

use crate::support::keys::*;
use crate::support::{Home, NEARLY_ORDERED, Term};

/// The result of the one daily board that has been begun.
fn daily_result(home: &Home, game: &str) -> Value {
    let progress = home.progress();
    let days = progress["daily"].as_object().unwrap();
    days.values().next().unwrap()[game].clone()
}

/// A limit of nothing on the size of files acts as a full disk.
fn fill_disk(term: &Term, is_full: bool) {
    let limit = Rlimit { current: is_full.then_some(0), maximum: None };
    prlimit(Pid::from_raw(term.pid() as i32), Resource::Fsize, limit).unwrap();
}

#[test]
fn the_first_try_at_a_daily_board_goes_on_by_any_door() {
    let home = Home::new();
    home.play("reverse --daily").send("989").expect_steps(3).send("q").expect_clean_exit();
    home.play("reverse --daily").expect_steps(3).send("8").expect_steps(4).send("q").exit();
    let mut term = home.play("reverse");
    term.send("c").expect_steps(4).expect("board of");
    home.win(&mut term, "reverse").expect("Streak: 1 day").expect("New record");
    assert_eq!(daily_result(&home, "reverse")["aided"], false);
}

#[test]
fn a_daily_try_that_is_spent_on_a_hint_is_saved() {
    let home = Home::new();
    home.play("reverse --daily").send(TAB).expect("Hint:").send("q").expect_clean_exit();
    // Another board that is dealt meanwhile must not take its place.
    home.play("reverse").send("s").expect("shuffled").send("q").expect_clean_exit();
    home.win(&mut home.play("reverse --daily"), "reverse").expect("Streak: 1 day");
    assert_eq!(daily_result(&home, "reverse")["aided"], true);
}

#[test]
fn a_daily_board_counts_in_a_race_too() {
    let home = Home::new();
    let mut term = home.play("reverse --daily --marathon 2");
    home.win(&mut term, "reverse").expect("board 2 of 2");
    home.win(&mut term, "reverse").expect("Solved in");
    assert!(daily_result(&home, "reverse").is_object());

    let home = Home::new();
    home.play("reverse --daily --timed").send("9").expect_steps(1).send("q").expect_clean_exit();
    let mut term = home.play("reverse");
    home.win(term.send("c").expect_steps(1), "reverse").expect("Streak: 1 day");
}

#[test]
fn a_round_keeps_its_meaning_when_another_deal_is_called_off() {
    let called_off = ["g3", QUICK_ESC].concat();
    let home = Home::new();
    let mut term = home.play("reverse --daily");
    let keys = home.keys_to_win(&mut term, "reverse");
    term.send(&called_off).send(keys).expect("Streak: 1 day");

    let mut term = home.play("ladder reverse");
    let keys = home.keys_to_win(term.send(ENTER), "reverse");
    term.send(&called_off).send(keys).expect("★★★");
}

#[test]
fn esc_on_the_first_deal_leaves_the_game() {
    // Without tables the deal takes seconds.
    let home = Home::without_tables();
    home.play("slide --par 60").expect("Dealing").send(QUICK_ESC).expect_clean_exit();
}

#[test]
fn progress_that_could_not_be_written_is_tried_again() {
    let home = Home::new();
    let mut term = home.play("ladder reverse");
    let keys = home.keys_to_win(term.send(ENTER), "reverse");
    fill_disk(&term, true);
    term.send(keys).expect("Cannot save this game");
    fill_disk(&term, false);
    term.send("y").expect("ladder, 2 of");
    home.win(&mut term, "reverse").expect("★★★").send("q").expect_clean_exit();

    assert!(!term.text().contains("Cannot"), "{}", term.text());
    assert_eq!(home.progress()["stars"]["reverse"].as_object().unwrap().len(), 2);
    assert_eq!(home.records().len(), 2);
}

#[test]
fn a_save_stays_until_its_record_is_safe() {
    let home = Home::new();
    let mut term = home.play(&format!("slide --board '{NEARLY_ORDERED}'"));
    term.send("h").expect_steps(1);
    fill_disk(&term, true);
    term.send("h").expect("Cannot save this game").send("q").expect_clean_exit();
    term.expect("Cannot save the record");
    assert_eq!(home.saves().len(), 1);

    home.play("slide").send("c").expect_steps(1).send("h").expect("New record");
    assert!(home.saves().is_empty());
}

#[test]
fn a_win_is_filed_before_a_paste_that_follows_it() {
    let home = Home::without_tables();
    let mut term = home.play(&format!("slide --board '{NEARLY_ORDERED}'"));
    term.send(format!("hh{}", paste("1 2 3/4 5 6/0 7 8"))).expect_board("1 2 3/4 5 6/0 7 8");
    term.signal(Signal::KILL).exit();
    assert_eq!(home.records()[0]["steps"], 2);
}

#[test]
fn two_games_in_one_lesson_both_count() {
    let home = Home::new();
    let mut terms = [(); 2].map(|()| home.play("learn reverse"));
    for term in &mut terms {
        term.send(ENTER).expect("practise  ").send(ENTER).expect("board 1 of 3");
    }
    for term in &mut terms {
        home.win(term, "reverse").expect("more to go").send("q").expect_clean_exit();
    }
    let progress = home.progress();
    let lessons = progress["lessons"]["reverse"].as_object().unwrap();
    assert_eq!(lessons.values().collect::<Vec<_>>(), [2]);
}

#[test]
fn a_board_that_chance_deals_again_is_a_first_try() {
    // Only two boards have this par, so three legs must repeat one.
    let home = Home::new();
    for _ in 0..2 {
        let mut term = home.play("slide --size 3x3 --par 1 --marathon 3");
        for leg in 1..=3 {
            home.win(term.expect(&format!("board {leg} of 3")), "slide");
        }
        term.expect("Solved in").send("q").expect_clean_exit();
    }
    assert_eq!(home.stats()["categories"][0]["ranked"], 2);
}

#[test]
fn a_retry_of_a_timed_board_stays_out_of_the_averages() {
    let home = Home::new();
    let mut term = home.play("slide --size 3x3 --timed");
    home.win(&mut term, "slide").expect("Solved in").send("a").expect_steps(0);
    home.win(&mut term, "slide").expect("stays out of the averages");
    let category = &home.stats()["categories"][0];
    assert_eq!(["games", "ranked", "dnf"].map(|count| &category[count]), [2, 1, 0]);
}
