//! No game is ranked as what it was not.

use rustix::process::Signal;
use serde_json::json;

use crate::support::keys::*;
use crate::support::{Home, Term};

#[test]
fn an_event_is_filed_by_its_first_board() {
    let home = Home::new();
    let mut term = home.play("slide --size 3x3 --relay --par 7");
    home.win(&mut term, "slide").expect("Slide 2x2");
    home.win(&mut term, "slide").expect("Solved in");
    let mut term = home.play("reverse --board '2 1 3 4 5 6' --marathon 2");
    home.win(term.send("2").expect("board 2 of 2"), "reverse").expect("Solved in");

    let stats = home.stats();
    assert_eq!(stats["categories"][0]["origin"], json!({"par": 7}));
    assert_eq!(stats["categories"][1]["origin"], "given");
    assert!(!home.output("stats --csv").contains("shuffled"));
}

#[test]
fn neither_the_swap_nor_a_kill_takes_a_dnf_out_of_the_averages() {
    let home = Home::new();
    let mut term = home.play("rotate --timed");
    let neighbours = term.board()[..2].to_owned();
    term.send(format!("0{neighbours}")).expect_steps(2).send(F12).expect("DNF");
    term.send("5").expect_steps(1).signal(Signal::KILL).exit();

    let stats = home.stats();
    let [category] = &stats["categories"].as_array().unwrap()[..] else { panic!("{stats}") };
    assert_eq!((&category["dnf"], &category["shortcut"]), (&2.into(), &false.into()));
    assert_eq!(home.stats()["games"], 2, "the solve that was killed is filed once");
}

/// The symbols and the colours of all but the last two rows and the panel.
fn board_picture(term: &Term) -> Vec<String> {
    let (panel, _) = term.find("TIME").unwrap();
    let mut cells = Vec::new();
    for row in 1..22 {
        for column in 0..panel {
            let cell = term.screen().cell(row, column).unwrap();
            cells.push(format!("{} {:?} {:?}", cell.contents(), cell.fgcolor(), cell.bgcolor()));
        }
    }
    cells
}

#[test]
fn the_swap_shows_nothing_to_one_who_is_blindfolded() {
    let home = Home::new().with_settings("animation = 'none'");
    let mut term = home.play("rotate --blindfold --seed 1");
    let before = board_picture(term.send("5").expect_steps(1).send("0").expect("Swap which"));
    assert_eq!(board_picture(term.send("a").expect("Swap A with")), before);

    let (seven, row) = term.marks("7")[0].1;
    term.send(QUICK_ESC).send("0").click((seven - 4, row - 2)).expect("Swap that one with");
}

#[test]
fn a_board_that_is_disordered_by_hand_counts_for_nothing() {
    let home = Home::new();
    home.play("slide")
        .send([RIGHT, LEFT].concat())
        .expect("free play")
        .expect("y yes")
        .send("q")
        .exit();
    let mut term = home.play("");
    assert!(!term.text().contains("1 won"), "{}", term.text());
    term.send("1").expect("par 13");
}
