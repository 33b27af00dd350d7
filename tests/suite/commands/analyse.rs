//! `analyse`, against breadth-first search and on boards too large for that.

use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use term_puzzles::games::Reverse;
use term_puzzles::{Board, Error, Move, Solver};

use crate::support::models::{MODELS, Model};
use crate::support::rules;
use crate::support::{Home, seeded};

/// A solve with detours, and for each of them the number of its first move and its loss.
struct Ramble {
    moves: String,
    steps: usize,
    losses: Vec<[usize; 2]>,
}

/// Takes some steps at random, as far as the model reaches, and then a shortest way.
fn ramble(model: &Model, start: &rules::Board) -> Ramble {
    let mut rng = seeded(1);
    let mut board = start.clone();
    let mut names: Vec<String> = Vec::new();
    let mut losses = Vec::new();
    let mut number = 1;
    while model.distances[&board] > 0 {
        let mut steps =
            if names.len() < 6 { model.steps(&board) } else { model.first_steps(&board) };
        // A carry that only turns the whole ring is no move.
        let twice = board.repeat(if model.game == "ring" { 2 } else { 1 });
        steps.retain(|step| !twice.windows(board.len()).any(|turned| turned == step.board));
        steps.retain(|step| model.distances.contains_key(&step.board));
        let step = steps.choose(&mut rng).unwrap();
        let lost = 1 + model.distances[&step.board] - model.distances[&board];
        if lost > 0 {
            losses.push([number, lost]);
        }
        number += 1;
        names.push(step.name.clone());
        board = step.board.clone();
    }
    Ramble { moves: names.join(model.separator), steps: names.len(), losses }
}

#[test]
fn the_wasted_moves_are_those_that_breadth_first_search_finds() {
    let home = Home::new();
    let is_quick = |model: &&Model| {
        let cells = model.distances.keys().next().unwrap().len();
        // Where a line counts 1, two steps at random may join into one.
        cells <= 16 && !model.game.contains("multi")
    };
    for model in MODELS.iter().filter(is_quick) {
        let boards = model.boards(3);
        let rambles: Vec<Ramble> = boards.iter().map(|board| ramble(model, board)).collect();
        let mut input = String::new();
        for (board, ramble) in model.input(&boards).lines().zip(&rambles) {
            input.push_str(&format!("{}\n", json!({"board": board, "moves": ramble.moves})));
        }
        let ran = home.feed(&format!("analyse {} --json", model.game), input);
        let reports = ran.json_lines();
        assert_eq!((ran.code, reports.len()), (0, boards.len()), "{}: {}", model.game, ran.out);
        for ((board, ramble), report) in boards.iter().zip(&rambles).zip(&reports) {
            let par = model.distances[board];
            let facts = ["steps", "par", "proven", "shortened_steps", "judged_from"];
            let facts = facts.map(|name| &report[name]);
            assert_eq!(json!(facts), json!([ramble.steps, par, true, par, 1]), "{report}");
            let wasted = report["wasted"].as_array().unwrap().iter();
            let losses: Value = wasted.map(|step| json!([step["number"], step["lost"]])).collect();
            assert_eq!(losses, json!(ramble.losses), "{}: {report}", model.game);
        }
    }
}

#[test]
fn a_line_of_cards_is_judged_as_one_step() {
    let line = "analyse slide --metric multi '1 2 3/4 5 6/0 7 8' DDUULL --json";
    let report = &Home::new().run(line).json_lines()[0];
    assert_eq!(report["wasted"], json!([{"number": 1, "move": "DD", "lost": 2, "better": "LL"}]));
    assert_eq!([&report["steps"], &report["par"]], [3, 1]);
}

#[test]
fn moves_that_fail_are_analysed_as_far_as_they_go() {
    let ran = Home::new().run("analyse slide '1 2 3/4 5 6/0 7 8' DR --json");
    let report = &ran.json_lines()[0];
    assert_eq!((ran.code, &report["solved"]), (1, &json!(false)));
    assert_eq!([&report["wasted"][0]["better"], &report["shortened"]], ["L", "LL"]);
}

#[test]
fn the_swap_may_be_shorter_than_par() {
    let report = &Home::new().run("analyse rotate BACD/EFGH/IJKL/MNOP A=B --json").json_lines()[0];
    assert_eq!(report["shortened"], "A=B");
    assert!(report["par"].as_u64().unwrap() > 2);
}

#[test]
fn a_solve_of_a_large_board_is_shortened_and_nothing_unproven_is_claimed() {
    let home = Home::new();
    for (game, size) in [
        ("slide", "7x7"),
        ("slide --metric multi", "8x4"),
        ("rotate", "5x5"),
        ("reverse --burnt", "40"),
    ] {
        let board = home.output(&format!("scramble {game} --size {size} --seed 1"));
        let explained =
            &home.feed(&format!("explain {game} --json"), board.as_str()).json_lines()[0];
        let stages = explained["stages"].as_array().unwrap().iter();
        let moves: Vec<&str> = stages.map(|stage| stage["moves"].as_str().unwrap()).collect();
        let solve = json!({"board": board, "moves": moves.join(" ")}).to_string();
        let report =
            &home.feed(&format!("analyse {game} --json --time-limit 1"), solve).json_lines()[0];
        let number = |name: &str| report[name].as_u64().unwrap();
        assert!(number("shortened_steps") < number("steps"), "{report}");
        assert_eq!(report["proven"], number("par") == number("lower_bound"));
        for waste in report["wasted"].as_array().unwrap() {
            assert!(waste["number"].as_u64().unwrap() >= number("judged_from"));
        }
        let shortened = json!({"board": board, "moves": report["shortened"]}).to_string();
        let verdict = &home.feed(&format!("check {game} --json"), shortened).json_lines()[0];
        assert_eq!(
            json!([verdict["solved"], verdict["steps"]]),
            json!([true, report["shortened_steps"]])
        );
    }
}

#[test]
fn the_library_counts_the_moves_as_they_were_given() {
    let board: Board<Reverse> = "2 1 3".parse().unwrap();
    let moves = |text: &str| -> Vec<Move<Reverse>> {
        text.split(' ').map(|word| word.parse().unwrap()).collect()
    };
    let analysis = Solver::new().analyse(&board, &moves("1 3 3 2")).unwrap();
    assert!(analysis.is_solved && analysis.shortened.is_optimal());
    assert_eq!((analysis.steps, analysis.shortened.moves), (3, moves("2")));
    let [waste] = &analysis.wasted[..] else { panic!("{:?}", analysis.wasted) };
    assert_eq!((waste.index, waste.lost, &waste.better), (1, 2, &moves("2")));
    assert!(matches!(Solver::new().analyse(&board, &moves("4")), Err(Error::Refused(_))));
}
