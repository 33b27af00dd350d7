//! What speed solvers need of long games, events of several boards, and the blindfold.

use rustix::process::Signal;

use crate::support::Home;
use crate::support::keys::*;

#[test]
fn a_long_game_is_saved_by_adding_to_its_file_and_survives_a_kill() {
    let home = Home::new();
    let mut term = home.play("reverse --seed 1");
    term.send("23".repeat(150)).expect_steps(300);
    let file = home.files_in("data/puzzles/saves").remove(0);
    let before = std::fs::read_to_string(&file).unwrap();
    for steps in 301..=305 {
        term.send("4").expect_steps(steps);
    }
    let board = term.board();
    term.signal(Signal::KILL).exit();
    let after = std::fs::read_to_string(&file).unwrap();
    assert!(after.starts_with(&before) && after.lines().count() == before.lines().count() + 5);

    // The power may go in the middle of a line.
    std::fs::write(&file, after + "{\"version\":3,\"mo").unwrap();
    let mut term = home.play("reverse");
    term.send("c")
        .expect_steps(305)
        .expect_board(&board)
        .send("uu5")
        .expect_steps(304)
        .send("q")
        .exit();
    assert_eq!(home.saves()[0]["steps"], 304);
}

#[test]
fn the_review_and_the_text_go_through_every_board_of_an_event() {
    let home = Home::new();
    let mut term = home.play("reverse --board '3 2 1 4 5 6' --marathon 2");
    home.win(term.send("3").expect("board 2 of 2"), "reverse").expect("Solved in");
    term.send("p")
        .expect("Board 2 of 2 as text")
        .send(TAB)
        .expect("--board '3 2 1 4 5 6'")
        .send("p");
    term.send("v")
        .expect("Move 1 of 1")
        .expect_board("3 2 1 4 5 6")
        .send(PAGE_DOWN)
        .expect_gone("next board");
}

#[test]
fn each_event_that_is_killed_half_way_is_one_dnf_with_its_time() {
    for event in ["--timed", "--marathon 2", "--relay", "--blindfold"] {
        let home = Home::new();
        let mut term = home.play(&format!("slide --board '1 2 3/4 5 6/0 7 8' {event}"));
        if event.contains("marathon") || event.contains("relay") {
            term.send("hh").expect_steps(2);
        } else {
            term.send("h").expect_steps(1);
        }
        term.signal(Signal::KILL).exit();
        let category = &home.stats()["categories"][0];
        assert_eq!(["games", "dnf"].map(|count| &category[count]), [1, 1], "{event}");
        assert!(category["over_par"]["average_of_5"].is_null());
    }
    Home::new().play("reverse --timed").send("2").expect_steps(1).send(F12).expect("1. DNF (");
}

#[test]
fn a_blindfold_records_the_time_spent_memorising() {
    let home = Home::new();
    let mut term = home.play("reverse --blindfold --board '3 2 1 4'");
    term.expect_counter("MEMO", "0:01").send("3").expect(", memo ");
    let record = &home.records()[0];
    assert!(record["memorising"].as_u64().unwrap() >= 1000 && record["milliseconds"] == 0);
}

#[test]
fn the_long_averages_leave_out_a_twentieth_each_way() {
    let home = Home::new();
    let record = |second: u32| {
        format!(
            r#"{{"version":2,"game":"reverse","start":"2 1 3","origin":"given","mode":"timed","moves":[{{"by":"player","moves":"2"}}],"aids":[],"milliseconds":{},"finished":"2026-01-02T03:04:05Z","size":"3","steps":1,"par":null,"shortcut":false}}"#,
            second * second
        ) + "\n"
    };
    home.write("data/puzzles/records.jsonl", (1..=100).map(record).collect::<String>());
    let seconds = &home.stats()["categories"][0]["seconds"];
    let mean_of_squares = |from: u32, to: u32| {
        f64::from((from..=to).map(|second| second * second).sum::<u32>() / (to - from + 1)) / 1000.0
    };
    assert_eq!(seconds["average_of_50"], mean_of_squares(54, 97));
    assert_eq!(seconds["best_average_of_50"], mean_of_squares(4, 47));
    assert_eq!(seconds["best_average_of_100"], mean_of_squares(6, 95));
}

#[test]
fn a_pointer_with_ctrl_or_a_button_held_slides_nothing() {
    let home = Home::new().with_settings("hover = true\nanimation = 'none'");
    let mut term = home.play("slide");
    let (column, row) = term.expect_marks("F", "F")[0];
    term.drag((column, row)).send(format!("\x1b[<51;{};{}M", column + 1, row + 1));
    term.send("u").expect("nothing to undo").hover((column, row)).expect_steps(1);
}
