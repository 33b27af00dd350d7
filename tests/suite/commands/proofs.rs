//! Long proofs, and how they end.

use crate::support::Home;
use crate::support::keys::*;

#[test]
fn proven_moves_above_16_cells_are_the_same_for_any_threads() {
    let home = Home::new();
    let boards = home.output("scramble slide --size 5x4 --seed 1 --count 4");
    let solve = |options: &str| home.feed(&format!("solve slide {options}"), boards.clone());
    let alone = solve("--jobs 1 --time-limit 200");
    assert_eq!(alone.out.matches("optimal").count(), 4);
    assert_eq!(solve("--jobs 7 --time-limit 200").out, alone.out);
    assert_eq!(solve("--prove").results(), alone.results());
    for (board, answer) in boards.lines().zip(alone.out.lines()) {
        home.output(&format!("check slide '{board}' {}", answer.rsplit('\t').next().unwrap()));
    }
}

/// A neighbour's length differs by 1, which a heuristic or a pruning that is wrong would soon break.
#[test]
fn long_lists_that_a_beam_helps_to_prove_are_consistent_with_their_next_board() {
    let home = Home::new();
    let mut list: Vec<String> =
        home.output("scramble reverse --size 90 --seed 1").split(' ').map(str::to_owned).collect();
    let (length, moves) = home.solve("reverse", &list.join(" "));
    home.output(&format!("check reverse '{}' {moves}", list.join(" ")));
    list[..moves.split(' ').next().unwrap().parse().unwrap()].reverse();
    assert_eq!(home.solve("reverse", &list.join(" ")).0, length - 1);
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
    let board = home.output("scramble slide --size 5x5 --seed 2");
    let mut term = home.in_terminal(&format!("exec puzzles solve slide --prove '{board}'"));
    term.expect(", best 1")
        .expect("at least")
        .expect("to a proof")
        .send(CTRL_C)
        .expect("best-found");
    assert!(term.exit().signal().is_some());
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
