//! All shortest solutions: their number, the moves that begin one, and their list.

use std::num::NonZeroUsize;
use std::path::Path;

use term_puzzles::games::{Disc, Kind, Reverse, Ring, Rotate, Slide, Tile};
use term_puzzles::{Move, Rules, Solver};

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
