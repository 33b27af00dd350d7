//! Sliders with a side of more than ten cells.

use serde_json::json;

use crate::support::Home;

const SIZES: [&str; 6] = ["11x11", "20x20", "2x20", "17x3", "16x16", "9x14"];

/// Whether the moves lead to the usual goal, by rules that are written here a second time.
fn solves(board: &str, moves: &str) -> bool {
    let width = board.split('/').next().unwrap().split(' ').count();
    let mut cards: Vec<usize> = board.split([' ', '/']).map(|card| card.parse().unwrap()).collect();
    let mut hole = cards.iter().position(|&card| card == 0).unwrap();
    for way in moves.chars() {
        let from = match way {
            'U' => hole + width,
            'D' => hole - width,
            'L' if (hole + 1) % width != 0 => hole + 1,
            'R' if hole % width != 0 => hole - 1,
            _ => return false,
        };
        cards.swap(hole, from);
        hole = from;
    }
    cards.pop() == Some(0) && cards.is_sorted()
}

#[test]
fn a_shuffle_gets_a_solution_and_a_bound_however_short_the_time() {
    let home = Home::new();
    for size in SIZES {
        let boards = home.output(&format!("scramble slide --size {size} --seed 1 --count 2"));
        for limit in [1e-10, 0.3] {
            let ran =
                home.feed(&format!("solve slide --json --time-limit {limit}"), boards.as_str());
            let answers = ran.json_lines();
            assert_eq!(answers.len(), 2, "{size}: {}", ran.err);
            for (board, answer) in boards.lines().zip(answers) {
                assert_eq!(answer["status"], "best-found");
                assert!(answer["lower_bound"].as_u64() < answer["length"].as_u64());
                assert!(solves(board, answer["moves"].as_str().unwrap()), "{board}");
            }
        }
    }
}

#[test]
fn every_variant_is_solved_in_the_steps_that_are_stated() {
    let home = Home::new();
    for flags in ["--goal snail", "--goal hole-first --moves hole", "--metric multi"] {
        let dealt = flags.replace("--moves hole", "");
        let boards =
            home.output(&format!("scramble slide --size 12x11 --seed 1 --count 3 {dealt}"));
        let answers = home.feed(&format!("solve slide --json --time-limit 0.2 {flags}"), boards);
        let verdicts = home.feed(&format!("check slide --json {flags}"), answers.out.as_str());
        assert_eq!((verdicts.code, verdicts.out.lines().count()), (0, 3), "{flags}");
        for (answer, verdict) in answers.json_lines().iter().zip(verdicts.json_lines()) {
            assert_eq!(answer["length"], verdict["steps"]);
        }
    }
}

#[test]
fn a_board_near_its_goal_is_proven() {
    let home = Home::new();
    for (flags, par) in [("", 14), ("--metric multi", 3)] {
        let board =
            home.output(&format!("scramble slide --size 20x20 --seed 1 --par {par} {flags}"));
        let (length, moves) = home.solve(&format!("slide {flags}"), &board);
        assert!(length == par && solves(&board, &moves));
    }
    // Each of these moves takes one card one cell, and so none can be spared.
    let report = &home.run("analyse slide --size 20x20 --json U19DUL19").json_lines()[0];
    assert_eq!(json!([report["steps"], report["par"], report["proven"]]), json!([40, 38, true]));
    assert_eq!(report["wasted"][0]["lost"], 2);
}

#[test]
fn a_board_is_read_in_its_usual_layouts() {
    let home = Home::new();
    for size in SIZES {
        for par in ["", "--par 6"] {
            let board = home.output(&format!("scramble slide --size {size} --seed 2 {par}"));
            let nested = format!("[[{}]]", board.replace(' ', ", ").replace('/', "],\n ["));
            let grid = board.replace('/', "\n");
            let sized = format!("{size}\n{}", board.replace('/', " "));
            for text in [board.clone(), grid.replace(' ', ","), grid, nested, sized] {
                let ran = home.feed("solve slide --json --time-limit 1e-10", text.as_str());
                let read: Vec<_> =
                    ran.json_lines().iter().map(|line| line["board"].clone()).collect();
                assert_eq!(read, [board.as_str()], "{text}: {}", ran.err);
            }
        }
    }
    assert_eq!(home.solve("slide", "120 345"), home.solve("slide", "1 2 0/3 4 5"));
}

#[test]
fn the_tutor_solves_it_and_the_analysis_shortens_that() {
    let home = Home::new();
    let board = home.output("scramble slide --size 20x14 --seed 1");
    let explained = &home.feed("explain slide --json", board.as_str()).json_lines()[0];
    let stages = explained["stages"].as_array().unwrap();
    let moves: String = stages.iter().map(|stage| stage["moves"].as_str().unwrap()).collect();
    assert!(solves(&board, &moves));

    let link = home.output(&format!("analyse slide --link '{board}' {moves}"));
    let report = &home.feed("analyse slide --json --time-limit 1", link).json_lines()[0];
    let shortened = report["shortened"].as_str().unwrap();
    assert!(solves(&board, shortened) && shortened.len() < moves.len());
    for stage in report["stages"].as_array().unwrap() {
        assert!(stage["fewest"].as_u64() <= stage["steps"].as_u64());
    }
}
