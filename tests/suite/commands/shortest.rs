//! All shortest solutions: their number, the moves that begin one, and their list.

use std::num::NonZeroUsize;
use std::path::Path;

use serde_json::json;
use term_puzzles::games::{Disc, Kind, Reverse, Ring, Rotate, Slide, Tile};
use term_puzzles::{Move, Rules, Solver};

use crate::support::Home;
use crate::support::models::{JOBS, MODELS, Model};

fn solver(jobs: usize) -> Solver {
    let tables = Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache/puzzles");
    let threads = NonZeroUsize::new(jobs).unwrap();
    Solver::new().cache(Some(tables)).threads(threads).until_proven()
}

/// The library's rules for the flags of a model.
fn rules_of<G: Kind>(model: &Model) -> Rules<G> {
    let mut rules = Rules::default();
    for flag in model.game.split("--").skip(1) {
        let (name, value) = flag.trim().split_once(' ').unwrap_or((flag, "yes"));
        rules = rules.with(name, value.trim_matches('\'')).unwrap();
    }
    rules
}

fn written<G: Kind>(sequences: &[Vec<Move<G>>], separator: &str) -> Vec<String> {
    let write = |moves: &Vec<Move<G>>| {
        moves.iter().map(Move::to_string).collect::<Vec<_>>().join(separator)
    };
    sequences.iter().map(write).collect()
}

fn sorted(mut texts: Vec<String>) -> Vec<String> {
    texts.sort();
    texts
}

fn assert_agrees<G: Kind>(model: &Model, solvers: &[Solver]) {
    for known in model.boards(6) {
        let text = model.input(std::slice::from_ref(&known));
        let board = rules_of::<G>(model).parse(&text).unwrap();
        let solutions = sorted(model.solutions(&known));
        let first_steps = model.first_steps(&known).into_iter().map(|step| step.name).collect();
        let first_steps = sorted(first_steps);

        let listed = solvers[0].list_shortest(&board, solutions.len()).unwrap();
        assert!(listed.is_complete, "{board:?}");
        assert_eq!(sorted(written(&listed.solutions, model.separator)), solutions, "{board:?}");
        for solver in solvers {
            let counted = solver.count_shortest(&board).unwrap();
            assert_eq!(counted.length as usize, model.distances[&known], "{board:?}");
            assert_eq!(counted.count, solutions.len() as u128, "{board:?}");
            assert_eq!(sorted(written(&counted.first_moves, "")), first_steps, "{board:?}");

            let but_one = solver.list_shortest(&board, solutions.len() - 1).unwrap();
            assert!(!but_one.is_complete, "{board:?}");
            assert_eq!(but_one.solutions, listed.solutions[..solutions.len() - 1], "{board:?}");
        }
    }
}

#[test]
fn counts_and_lists_agree_with_breadth_first_search_at_any_number_of_jobs() {
    let solvers = JOBS.map(solver);
    for model in MODELS.iter() {
        match model.game.split(' ').next().unwrap() {
            "slide" => assert_agrees::<Slide>(model, &solvers),
            "rotate" => assert_agrees::<Rotate>(model, &solvers),
            "reverse" => assert_agrees::<Reverse>(model, &solvers),
            "ring" => assert_agrees::<Ring>(model, &solvers),
            "tile" => assert_agrees::<Tile>(model, &solvers),
            _ => assert_agrees::<Disc>(model, &solvers),
        }
    }
}

/// A list and its inverse have the same solutions backwards. These lists are long enough for the
/// search to use their endings, and for threads to share its trees.
#[test]
fn a_long_list_and_its_inverse_have_the_same_solutions_backwards() {
    let rules = Rules::<Reverse>::default().with("size", "42").unwrap();
    for (seed, jobs) in (1..).zip(JOBS) {
        let list = rules.shuffle(seed);
        let mut places = vec![0; list.pieces().len()];
        for (place, &number) in (1..).zip(list.pieces()) {
            places[usize::from(number) - 1] = place;
        }
        let inverse = rules.parse(&format!("{places:?}")).unwrap();

        let forwards = solver(jobs).list_shortest(&list, usize::MAX).unwrap();
        let mut backwards = solver(1).list_shortest(&inverse, usize::MAX).unwrap();
        for moves in &mut backwards.solutions {
            moves.reverse();
        }
        assert!(forwards.is_complete && backwards.is_complete);
        let [forwards, backwards] =
            [forwards, backwards].map(|listed| sorted(written(&listed.solutions, " ")));
        assert_eq!(forwards, backwards, "{list}");
    }
}

#[test]
fn solve_prints_the_count_and_the_list_in_the_order_of_their_text() {
    let home = Home::new();
    let listed = home.feed("solve reverse --all --count", "1 3 2\n1 2 3\n");
    let expected = "3\toptimal\t2 3 2\t2\t2 3\n3\toptimal\t3 2 3\t2\t2 3\n\n0\toptimal\t\t1\t\n";
    assert_eq!((listed.out.as_str(), listed.err.as_str()), (expected, ""));

    let first_moves = |command: &str| {
        home.run(&format!("solve {command} --count --json")).json_lines()[0]["first_moves"].clone()
    };
    assert_eq!(first_moves("slide --goal snail 867/205/341"), json!(["D", "L", "R", "U"]));
    assert_eq!(first_moves("slide --metric multi 023/156/478"), json!(["UU"]));
    assert_eq!(first_moves("slide --moves hole 123/456/708"), json!(["R"]));
    let on_a_ring = first_moves("ring RRRRRBBBBBGGRGGG");
    assert_eq!(on_a_ring.as_array().unwrap()[..2], [json!("13>1"), json!("13>2")]);
}

#[test]
fn solve_says_when_it_leaves_solutions_out() {
    let home = Home::new();
    let ran = home.run("solve reverse --all --max 1 --json 1 3 2");
    ran.assert_refused(0, "line 1: there are more shortest solutions than --max 1");
    let answer = &ran.json_lines()[0];
    assert_eq!([&answer["solutions"], &answer["all_listed"]], [&json!(["2 3 2"]), &json!(false)]);
    home.run("solve reverse --max 1 1 3 2").assert_refused(2, "--all");

    // Nobody could count the solutions of this ring, but the first of them come quickly.
    let ring = home.output("scramble ring --size 5x6 --seed 1");
    assert_eq!(home.output(&format!("solve ring --all {ring}")).lines().count(), 1000);
    let ran = home.run(&format!("solve ring --count --json --time-limit 0.05 {ring}"));
    ran.assert_refused(0, "not counted: the time limit was reached");
    assert!(ran.json_lines()[0]["count"].is_null());

    let slider = home.output("scramble slide --size 7x7 --seed 1");
    let ran = home.feed("solve slide --count --all --time-limit 0.01", slider);
    ran.assert_refused(0, "no solution is proven shortest");
    assert!(ran.out.contains("best-found") && ran.out.ends_with("\t-\t-\n"), "{}", ran.out);
}
