//! Records are honest, and what is said to be stored is.

use std::fs::{self, File};
use std::os::unix::fs::PermissionsExt;

use crate::support::keys::*;
use crate::support::{Home, NEARLY_ORDERED, Term};

const DEALT: &str = "slide --seed 1 --par 6";

/// The keys that solve the board on the screen.
fn solution(home: &Home, term: &mut Term) -> String {
    term.number("PAR");
    for_moves("slide", &home.solve("slide", &term.board()).1, &mut 0)
}

fn win<'a>(home: &Home, term: &'a mut Term) -> &'a mut Term {
    let keys = solution(home, term);
    term.send(keys).expect("Play again?")
}

#[test]
fn a_dealt_board_ranks_only_on_its_first_try() {
    for arguments in [DEALT, "slide --seed 1", "slide --daily --size 3x3"] {
        let home = Home::new();
        win(&home, &mut home.play(arguments)).expect("New record");
        win(&home, &mut home.play(arguments)).expect("Unranked: retry");
        // The first release kept no list of tries.
        fs::remove_file(home.path("data/puzzles/tries.txt")).unwrap();
        win(&home, &mut home.play(arguments)).expect("Unranked: retry");
    }
}

#[test]
fn help_is_not_forgotten_by_leaving() {
    for (key, shown) in [(TAB, "Hint:"), (ENTER, "The solver made"), ("d", "TO GO")] {
        let home = Home::new();
        home.play(DEALT).send(key).expect(shown).send("q").expect_clean_exit();
        win(&home, &mut home.play(DEALT)).expect("Unranked: retry");
    }
}

#[test]
fn a_save_ranks_when_it_is_continued_but_only_in_one_terminal() {
    let home = Home::new();
    let mut term = home.play(DEALT);
    let keys = solution(&home, &mut term);
    term.send(&keys[..UP.len()]).expect_steps(1).send("q").expect_clean_exit();
    let mut terms = [(); 2].map(|()| home.play("slide"));
    for term in &mut terms {
        term.send("c").expect_steps(1);
    }
    win(&home, &mut terms[0]).expect("New record");
    win(&home, &mut terms[1]).expect("Unranked: retry");
}

#[test]
fn given_and_tiny_boards_may_be_tried_again() {
    for arguments in [&format!("slide --board '{NEARLY_ORDERED}'"), "slide --size 3x2 --seed 1"] {
        let home = Home::new();
        for _ in 0..2 {
            win(&home, &mut home.play(arguments)).send("q").expect_clean_exit();
        }
        assert_eq!(home.stats()["categories"][0]["ranked"], 2);
    }
}

#[test]
fn what_could_not_be_stored_is_tried_again_on_quitting() {
    let home = Home::new();
    home.write("data", "a file, where a folder is needed");
    let mut term = home.play("reverse --board '3 2 1'");
    term.send("3").expect("Cannot save").send("a2").expect_steps(1).expect_board("2 3 1");
    fs::remove_file(home.path("data")).unwrap();
    term.send("q").expect_clean_exit();
    assert_eq!((&home.saves()[0]["board"], &home.stats()["games"]), (&"2 3 1".into(), &1.into()));
}

#[test]
fn a_lock_that_is_never_given_up_does_not_hold_the_game() {
    let home = Home::new();
    home.write("data/puzzles/records.jsonl", "");
    let held = File::open(home.path("data/puzzles/records.jsonl")).unwrap();
    held.lock().unwrap();
    let mut term = home.play("reverse --board '3 2 1'");
    assert!(term.send("3").expect("Play again?").send(CTRL_C).exit().signal().is_some());
    assert_eq!(home.stats()["games"], 1);
}

#[test]
fn records_and_saves_are_synced_and_their_folders_are_private() {
    let home = Home::without_tables();
    if home.shell("strace true", "").code != 0 {
        return eprintln!("skipped: this machine cannot trace a program");
    }
    let mut term = home
        .in_terminal("strace -fyo calls -e trace=fsync,fdatasync puzzles slide --board '1 2/0 3'");
    term.expect("Esc").send("h").expect("Play again?");
    assert!(home.read("calls").contains("records.jsonl>) = 0"));
    term.send("ajq").expect_clean_exit();
    assert!(home.read("calls").contains(".json>) = 0"));
    for folder in ["data", "data/puzzles", "data/puzzles/saves", "cache", "cache/puzzles"] {
        assert_eq!(fs::metadata(home.path(folder)).unwrap().permissions().mode() & 0o777, 0o700);
    }
}

#[test]
fn one_game_has_one_par() {
    let home = Home::new();
    let mut term = home.play("slide --size 6x6 --seed 3 --speed 2000");
    let par = term.send(ENTER).expect("Play again?").counter("PAR").unwrap();
    assert!(par.ends_with('?'));
    term.send("v").expect("Review").expect_counter("PAR", &par);
    home.play("replay").expect_counter("PAR", &par);
}
