//! The largest sliders on the screen, and their colours by grids.

use std::collections::HashSet;

use rustix::process::Signal;

use crate::support::keys::*;
use crate::support::{Home, Term};

fn open(home: &Home, arguments: &str) -> Term {
    let mut term = home.play(arguments);
    term.resize(130, 45).expect("STEPS");
    term
}

/// The keys of the solver's way from the board that a seed deals.
fn keys_to_win(home: &Home, deal: &str) -> String {
    let board = home.output(&format!("scramble {deal}"));
    let answer = home.output(&format!("solve slide '{board}' --time-limit 0.05"));
    for_moves("slide", answer.rsplit('\t').next().unwrap(), &mut 0)
}

/// An arrow key takes several bytes.
fn presses(keys: &str) -> usize {
    keys.len() / UP.len()
}

#[test]
fn the_large_events_are_played_to_their_end() {
    for size in ["12x12", "16x16", "20x20"] {
        let home = Home::new().with_settings("animation = 'none'");
        let deal = format!("slide --size {size} --seed 1");
        let keys = keys_to_win(&home, &deal);
        let mut term = open(&home, &format!("{deal} --timed"));
        term.send(&keys).expect("Solved in").send("v").expect("Too far from the goal");
        let to_go = term.counter("TO GO").unwrap();
        assert!(to_go.trim_end_matches('?').parse::<usize>().unwrap() <= presses(&keys), "{to_go}");
        let record = &home.records()[0];
        assert!(record["size"] == size && record["steps"] == presses(&keys), "{size}");
    }
}

#[test]
fn a_large_event_that_is_killed_half_way_goes_on_from_its_last_move() {
    let home = Home::new().with_settings("animation = 'none'");
    let deal = "slide --size 20x20 --seed 1";
    let keys = keys_to_win(&home, deal);
    let (first_half, rest) = keys.split_at(presses(&keys) / 2 * UP.len());
    let mut term = open(&home, &format!("{deal} --timed"));
    term.send(first_half).expect_steps(presses(first_half) as i64).signal(Signal::KILL).exit();
    assert_eq!(home.stats()["categories"][0]["dnf"], 1);

    let mut term = open(&home, "slide --size 20x20");
    term.send("c").expect_steps(presses(first_half) as i64).send(rest).expect("Unranked");
}

/// How many different colours the cards with these numbers have.
fn colours_of(term: &mut Term, cards: impl Iterator<Item = u32>) -> usize {
    let mut colours = HashSet::new();
    for card in cards {
        let (column, row) = term.find(&format!(" {card} ")).unwrap();
        colours.insert(format!("{:?}", term.screen().cell(row, column + 1).unwrap().bgcolor()));
    }
    colours.len()
}

#[test]
fn grids_colour_the_halves_and_then_the_quarters_of_the_half_that_is_sorted() {
    let settings = "colours = 'grids'\nnumerals = 'decimal'\nlabels = 'plain'\nboard_text = false";
    let home = Home::new().with_settings(settings);
    let rows = |order: [u32; 8]| {
        let row = |row: u32| (1..=8).map(|card| format!("{} ", (8 * row + card) % 64)).collect();
        order.map::<_, String>(row).join("/")
    };
    // Rows 3 and 4 belong in the upper half, and rows 6 and 7 in the lower. None of them is home.
    let mut mixed = open(&home, &format!("slide --board '{}'", rows([5, 0, 1, 2, 3, 6, 4, 7])));
    assert_eq!(colours_of(&mut mixed, 17..=32), 1);
    assert_eq!(colours_of(&mut mixed, (17..=32).chain(41..=56)), 2);

    let mut halved = open(&home, &format!("slide --board '{}'", rows([3, 2, 1, 0, 5, 6, 4, 7])));
    let shades = colours_of(&mut halved, 17..=32);
    assert!(shades > 1 && colours_of(&mut halved, 41..=56) == 1, "{shades}");
}
