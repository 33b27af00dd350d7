//! The number of threads changes no answer.

use crate::support::Home;
use crate::support::models::{JOBS, MODELS};

#[test]
fn every_solver_and_variant_agrees_with_breadth_first_search_at_any_number_of_jobs() {
    let home = Home::new();
    for model in MODELS.iter() {
        let boards = model.boards(20);
        let mut right_lines: Vec<Vec<String>> = Vec::new();
        for board in &boards {
            let line = |moves| format!("{}\toptimal\t{moves}", model.distances[board]);
            right_lines.push(model.solutions(board).iter().map(line).collect());
        }
        for jobs in JOBS {
            // A board that comes alone has all the cores to itself.
            for batch in [&boards[..1], &boards] {
                let command = format!("solve {} --jobs {jobs} --time-limit 600", model.game);
                let ran = home.feed(&command, model.input(batch));
                assert_eq!(ran.out.lines().count(), batch.len(), "{command}: {}", ran.err);
                for (line, right) in ran.out.lines().zip(&right_lines) {
                    assert!(right.contains(&line.to_owned()), "{command}: {line}, not {right:?}");
                }
            }
        }
    }
}

/// Only a large tree is split between threads, and breadth-first search reaches no such board.
#[test]
fn a_tree_that_threads_share_gives_the_moves_that_one_thread_finds() {
    const SURELY_SHARED_NODES: u64 = 100_000;
    let home = Home::new();
    for (game, boards) in [
        ("slide", "--size 4x4 --count 20"),
        ("slide", "--size 2x8 --count 20"),
        ("slide", "--size 6x6 --count 5 --par 40"),
        ("slide --metric multi", "--size 2x6 --count 40"),
        ("rotate", "--count 3"),
        ("rotate --both-ways", "--count 10"),
        ("reverse", "--size 38 --count 40"),
        ("reverse", "--size 55 --count 10"),
        ("reverse --burnt", "--size 18 --count 20"),
    ] {
        let dealt = home.output(&format!("scramble {game} {boards} --seed 3"));
        let solve = |jobs, input: &str| {
            let command = format!("solve {game} --json --jobs {jobs} --time-limit 600");
            home.feed(&command, input).json_lines()
        };
        let answers = solve(1, &dealt);
        let hardest = answers.iter().max_by_key(|answer| answer["nodes"].as_u64()).unwrap();
        assert!(hardest["nodes"].as_u64() > Some(SURELY_SHARED_NODES), "{hardest}");
        for jobs in &JOBS[1..] {
            let shared = &solve(*jobs, hardest["board"].as_str().unwrap())[0];
            assert_eq!(shared["status"], "optimal");
            assert_eq!(shared["moves"], hardest["moves"], "{game} {boards} --jobs {jobs}");
        }
    }
}
