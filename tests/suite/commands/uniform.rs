//! `scramble --uniform`, and ranges of pars.

use std::collections::{HashMap, HashSet};

use crate::support::Home;
use crate::support::models::{MODELS, Model};

/// The number of boards of a model at each distance.
fn census(model: &Model) -> HashMap<usize, usize> {
    let mut boards = HashMap::new();
    for &distance in model.distances.values() {
        *boards.entry(distance).or_default() += 1;
    }
    boards
}

#[test]
fn it_deals_each_board_of_a_par_once_and_refuses_one_more() {
    let home = Home::new();
    let of_game = |game| MODELS.iter().find(|model| model.game.starts_with(game)).unwrap();
    for (game, size, par) in [
        ("slide --goal '1 2 3 4/", "", 9),
        ("slide --metric multi --goal '1 2/0", "", 6),
        ("rotate --size 3x3", "", 3),
        ("reverse", "--size 7", 4),
        ("reverse --burnt", "--size 5", 3),
        ("ring", "--size 2x4", 1),
        ("tile", "", 8),
    ] {
        let model = of_game(game);
        let all = census(model)[&par];
        let scramble = format!("scramble {} {size} --par {par} --uniform --seed 1", model.game);
        let dealt = home.output(&format!("{scramble} --count {all}"));
        assert_eq!(dealt.lines().collect::<HashSet<_>>().len(), all, "{scramble}");
        let solved = home.feed(&format!("solve {}", model.game), dealt);
        assert_eq!(solved.results(), vec![par.to_string(); all], "{scramble}");

        let refused = home.run(&format!("{scramble} --count {}", all + 1));
        refused.assert_refused(2, &format!("is only {all}\n"));
        assert_eq!(refused.out, "");
    }
}

/// Lists of 7 numbers have 543 boards at distance 4, and 1,357 at distance 5.
#[test]
fn a_range_is_even_over_its_pars_and_with_uniform_over_its_boards() {
    let home = Home::new();
    let at_par_4 = |flags: &str| {
        let scramble = format!("scramble reverse --size 7 --par 4-5 --count 600 --seed 1 {flags}");
        let solved = home.feed("solve reverse", home.output(&scramble));
        assert!(solved.results().iter().all(|par| ["4", "5"].contains(par)));
        solved.results().iter().filter(|&&par| par == "4").count()
    };
    assert!(at_par_4("").abs_diff(300) < 40);
    assert!(at_par_4("--uniform").abs_diff(600 * 543 / (543 + 1357)) < 40);
}

#[test]
fn what_cannot_be_dealt_is_refused_with_its_cause() {
    let home = Home::new();
    for (flags, cause) in [
        ("--size 30 --par 9 --uniform", "too rare"),
        ("--par 5 --uniform --count 1000001", "at most 1000000"),
        ("--par 5-3", "from the lower to the higher"),
        ("--par 0-3", "par goes from 1 to"),
        ("--par 3-99", "par goes from 1 to"),
        ("--uniform", "--par"),
    ] {
        home.run(&format!("scramble reverse {flags}")).assert_refused(2, cause);
    }
}
