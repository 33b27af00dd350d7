//! The metric in which a slide of several cards in a line counts 1.

use crate::support::judge::*;
use crate::support::keys::*;
use crate::support::models::slider_goal;
use crate::support::rules::{self, Board, STRAIGHT, as_numbers, distances};
use crate::support::{Home, NEARLY_ORDERED};

fn slides(board: &Board, width: usize) -> Vec<Board> {
    STRAIGHT.into_iter().flat_map(|way| rules::line_slides(board, width, way)).collect()
}

#[test]
fn it_agrees_with_breadth_first_search_for_any_shape_and_goal() {
    for (width, cells, hole, radius) in [
        (2, 4, 3, EVERY),
        (3, 6, 5, EVERY),
        (2, 8, 2, EVERY),
        (3, 9, 8, EVERY),
        (3, 9, 1, EVERY),
        (3, 9, 4, EVERY),
        (6, 12, 11, 9),
        (4, 12, 5, 10),
        (5, 20, 19, 7),
        (6, 30, 8, 5),
    ] {
        let goal = slider_goal(cells, hole);
        let game = format!("slide --metric multi --goal '{}'", as_numbers(&goal, width));
        let truth = distances(vec![goal], radius, |board| slides(board, width));
        let replay = |board: Board, moves: &str| {
            assert_eq!(moves.as_bytes().chunk_by(u8::eq).count(), truth[&board], "{moves}");
            replay_letters(width)(board, moves)
        };
        let write = |board: &Board| as_numbers(board, width);
        assert_agrees(&game, &sample(&truth, 300), &truth, write, replay);
    }
}

#[test]
fn check_scramble_and_large_boards_follow_it() {
    let home = Home::new();
    let check = |board: &str, moves: &str| {
        home.output(&format!("check slide --metric multi '{board}' {moves}"))
    };
    assert_eq!(check(NEARLY_ORDERED, "RLLL"), "solved in 2 steps");
    for (size, par) in [("3x2", 20), ("4x2", 25), ("3x3", 24), ("4x3", 28), ("7x7", 8)] {
        let deal = format!("scramble slide --metric multi --size {size} --par {par} --seed 1");
        let ran = home.feed("solve slide --metric multi", home.output(&deal));
        assert!(ran.out.starts_with(&format!("{par}\toptimal")), "{size}");
    }
    let board = home.output("scramble slide --size 6x6 --seed 1");
    let ran = home.feed("solve slide --metric multi --json --time-limit 0.1", board.clone());
    let answer = &ran.json_lines()[0];
    assert_eq!(
        check(&board, answer["moves"].as_str().unwrap()),
        format!("solved in {} steps", answer["length"])
    );
    assert_eq!(answer["status"], "best-found");
}

#[test]
fn par_steps_hints_and_the_review_follow_it() {
    let home = Home::new();
    let mut term = home.play("slide --metric multi --board '0 2 3/1 5 6/4 7 8'");
    term.expect_counter("PAR", 2).send("k").expect_steps(1).send(TAB).expect("slide 4 up");
    term.send("khh").expect("Solved in 2 steps").send("v").expect("0 wasted moves").send(QUICK_ESC);
    term.send("a").send(ENTER).expect("The solver made 2 moves").expect_steps(-2);
}

#[test]
fn a_damaged_table_is_not_trusted() {
    let home = Home::without_tables();
    let solve = "solve slide --metric multi 867/254/301";
    let right = home.output(solve);
    for table in home.files_in("cache/puzzles") {
        let mut bytes = std::fs::read(&table).unwrap();
        bytes[..100].fill(0x55);
        std::fs::write(table, bytes).unwrap();
    }
    let ran = home.run(solve);
    assert!(ran.out.trim_end() == right && ran.err.contains("damaged"));
}
