//! Long proofs, and how they end.

use crate::support::Home;
use crate::support::keys::*;

#[test]
fn proven_moves_above_16_cells_are_the_same_for_any_threads() {
    let home = Home::new();
    let boards = home.output("scramble slide --size 6x3 --seed 1 --count 3");
    let solve = |options: &str| home.feed(&format!("solve slide {options}"), boards.clone());
    let alone = solve("--jobs 1 --time-limit 200");
    assert_eq!(alone.out.matches("optimal").count(), 3);
    assert_eq!(solve("--jobs 7 --time-limit 200").out, alone.out);
    assert_eq!(solve("--prove").results(), alone.results());
    for (board, answer) in boards.lines().zip(alone.out.lines()) {
        home.output(&format!("check slide '{board}' {}", answer.rsplit('\t').next().unwrap()));
    }
}

/// Numbers that are home at the end change no length, but make a list long enough for the beams.
#[test]
fn beams_that_help_with_a_proof_agree_with_the_search_alone() {
    let home = Home::new();
    let lists = home.output("scramble reverse --size 35 --seed 1 --count 8");
    let tail: String = (36..=90).map(|number| format!(" {number}")).collect();
    let long = home.feed("solve reverse", lists.replace('\n', &format!("{tail}\n")) + &tail);
    assert_eq!(long.results(), home.feed("solve reverse", lists.clone()).results());
    for (list, answer) in lists.lines().zip(long.out.lines()) {
        home.output(&format!(
            "check reverse '{list}{tail}' {}",
            answer.split_once("optimal").unwrap().1
        ));
    }
}

#[test]
fn prove_is_refused_where_it_would_never_end_and_no_limit_still_ends() {
    let home = Home::new();
    let board = home.output("scramble slide --size 7x4 --par 9 --seed 1");
    home.feed("solve slide --prove", board).assert_refused(2, "up to 25 cells");
    let board = home.output("scramble slide --size 5x5 --seed 2");
    assert!(home.feed("solve slide --time-limit 0", board).out.contains("best-found"));
    home.run("tables build --large --size 6x6").assert_refused(2, "4x4 and 5x5");
    assert!(home.output("tables").contains("For slide 5x5, hard boards:"));
}

#[test]
fn a_long_proof_shows_its_progress_and_ctrl_c_prints_the_best_found() {
    let home = Home::new();
    let board = home.output("scramble slide --size 5x5 --seed 3");
    let mut term = home.in_terminal(&format!("exec puzzles solve slide --prove '{board}'"));
    term.expect(", best 1")
        .expect("at least")
        .expect("to a proof")
        .send(CTRL_C)
        .expect("best-found");
    assert!(term.exit().signal().is_some());
}

#[test]
fn a_request_to_end_prints_the_best_found_too() {
    let home = Home::new();
    let board = home.output("scramble slide --size 5x5 --seed 3");
    for (signal, status) in [("TERM", 143), ("HUP", 129)] {
        // The signal comes twice, as it does from `timeout`, once a line has been typed.
        let solve = format!("puzzles solve slide --prove '{board}' &");
        let end = format!("read; kill -{signal} $!; kill -{signal} $!; wait $!; echo status $?");
        let mut term = home.in_terminal(&format!("{solve} {end}"));
        term.expect(", best 1")
            .send(ENTER)
            .expect("best-found")
            .expect(&format!("status {status}"));
    }
}

#[test]
fn esc_stops_the_building_of_tables() {
    let home = Home::without_tables();
    let mut term = home.play("slide --metric multi --seed 1");
    term.send(ENTER)
        .expect("Building tables")
        .send(ESC)
        .expect("has stopped")
        .expect_gone("Building");
    assert!(home.files_in("cache/puzzles").len() < 3);
}
