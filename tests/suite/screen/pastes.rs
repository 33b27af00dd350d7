//! Solves from elsewhere in the review, and links out of it.

use crate::support::Home;
use crate::support::keys::*;

const BOARD: &str = "4 1 2/5 0 3/7 8 6";

fn link(home: &Home) -> String {
    home.output(&format!("analyse slide '{BOARD}' RDLRLLUU --link"))
}

#[test]
fn a_pasted_link_opens_its_review_from_any_screen_and_makes_no_record() {
    let home = Home::new();
    let link = link(&home);
    for place in ["", "slide", "rotate --seed 1"] {
        let mut term = home.play(place);
        term.expect(if place.is_empty() { "quit" } else { "STEPS" })
            .send(paste(&link))
            .expect("Replay: Slide 3x3")
            .expect("1 wasted move");
        term.send(ESC)
            .expect_gone("Replay")
            .send(paste(&link[..link.len() - 12]))
            .expect("That paste");
        term.send("q").expect_clean_exit();
    }
    assert_eq!(home.stats()["categories"].as_array().unwrap().len(), 0);
}

#[test]
fn a_solution_pasted_on_its_board_is_reviewed_and_counts_as_help() {
    let home = Home::new();
    let mut term = home.play(&format!("slide --board '{BOARD}'"));
    term.expect_steps(0).send(paste("R D L2 U2")).expect("Replay").expect("0 wasted moves");
    term.send(ESC).expect_gone("Replay").expect_board(BOARD);
    home.win(&mut term, "slide").expect("Unranked");
    assert_eq!(home.records().len(), 1);
}

#[test]
fn the_review_gives_a_link_that_reads_back_with_its_times() {
    let home = Home::new();
    let mut term = home.play(&format!("slide --board '{BOARD}'"));
    home.win(&mut term, "slide").expect("par").send("vc").expect("Replay link").send("q");
    term.expect_clean_exit().expect("replay?r=");
    let printed = term.screen().contents();
    let link = printed.lines().find(|line| line.starts_with("https")).unwrap();
    let verdict = &home.run(&format!("check slide '{link}' --json")).json_lines()[0];
    assert!(verdict["board"] == BOARD && verdict["steps"] == 6 && verdict["seconds"].is_number());
}

#[test]
fn a_link_is_drawn_as_its_board_and_filmed_with_its_own_moves() {
    let home = Home::new();
    let link = link(&home);
    for (moves, format) in [("", "svg"), ("RDLRLLUU", "gif")] {
        home.output(&format!("draw slide '{link}' --out link.{format}"));
        home.output(&format!("draw slide '{BOARD}' {moves} --out board.{format}"));
        let file = |name: &str| std::fs::read(home.path(&format!("{name}.{format}"))).unwrap();
        assert!(file("link") == file("board"), "{format}");
    }
}
