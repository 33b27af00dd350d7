//! The try for the fewest moves.

use rustix::process::Signal;

use crate::support::keys::*;
use crate::support::{GAMES, Home};

/// Its shortest solution is `2 3`.
const BOARD: &str = "reverse --fewest --board '2 3 1 4'";

#[test]
fn every_game_has_it_with_par_hidden_until_the_best_is_handed_in() {
    let home = Home::new();
    for game in GAMES {
        let mut term = home.play(&format!("{game} --fewest --par 3"));
        assert!(
            !term.expect("fewest moves").text().to_lowercase().contains("par "),
            "{}",
            term.text()
        );
        home.win(&mut term, game).expect_counter("BEST", 3).send("a").expect_steps(0).send("f");
        term.expect("Level with par").expect("New record").expect_counter("PAR", 3).expect_steps(3);
        term.send("v").expect("0 wasted moves");
    }
    let stats = home.stats();
    let categories = stats["categories"].as_array().unwrap();
    assert!(
        categories
            .iter()
            .all(|category| category["mode"] == "fewest" && category["steps"]["mean"] == 3.0)
    );
    assert!(categories.len() == GAMES.len() && home.saves().is_empty());
}

#[test]
fn undo_and_marks_are_free_and_the_shortest_solution_is_kept() {
    let home = Home::new();
    let mut term = home.play(BOARD);
    term.send("f").expect("no solution to hand in").send("w").expect("No position is marked");
    term.send("2m").expect("Marked, at step 1").send("443").expect_counter("BEST", 4);
    term.send("uuuu4")
        .expect_steps(1)
        .send("w")
        .expect_board("3 2 1 4")
        .send("3")
        .expect_counter("BEST", 2);
    term.send("a4423").expect_steps(4).expect_counter("BEST", 2).send("f").expect("New record");
    assert_eq!(home.records()[0]["moves"][0]["moves"], "2 3");
}

#[test]
fn a_hint_leaves_the_try_unranked_and_out_of_the_averages() {
    let home = Home::new();
    home.play(BOARD).send(TAB).expect("Hint:").send("23f").expect("Unranked: hint");
    let mut term = home.play(&format!("{BOARD} --speed 100"));
    term.send(ENTER).expect("This try counts").send("y").expect("The solver made 2 moves");
    let category = &home.stats()["categories"][0];
    assert_eq!(["games", "ranked", "dnf"].map(|count| &category[count]), [2, 0, 0]);
}

#[test]
fn when_the_time_is_up_the_best_is_handed_in_or_else_it_is_a_dnf() {
    let home = Home::new();
    let mut with_one = home.play(&format!("{BOARD} --minutes 0.05"));
    with_one.send("4423a").expect("LEFT");
    home.play(&format!("{BOARD} --minutes 0.01")).send("4").expect("The time is up");
    with_one.expect("2 over par");
    let category = &home.stats()["categories"][0];
    assert_eq!(["games", "ranked", "dnf"].map(|count| &category[count]), [2, 1, 1]);
}

#[test]
fn the_daily_one_is_a_board_of_its_own_and_survives_a_kill_with_its_best_and_its_clock() {
    let home = Home::new();
    let mut term = home.play("reverse --daily --fewest --minutes 30");
    let board = term.board();
    assert_ne!(home.play("reverse --daily").board(), board);
    let keys = home.keys_to_win(&mut term, "reverse");
    term.send(&keys).expect_counter("BEST", keys.len()).send("a").expect_steps(0);
    term.until("a second to pass", |term| {
        term.counter("LEFT").is_some_and(|left| left.as_str() <= "29:58")
    });
    term.signal(Signal::KILL).exit();

    for _ in 0..2 {
        let mut term = home.play("reverse --daily --fewest");
        term.expect_board(&board).expect_counter("BEST", keys.len());
        assert!(term.counter("LEFT").unwrap().as_str() < "30:00");
        term.send("2u").send("q").expect_clean_exit();
    }
    home.play("reverse --daily --fewest").send("f").expect("New record");
    let mut term = home.play("reverse --daily --fewest");
    term.expect_board(&board).send(keys).send("f").expect("Unranked: retry");
}

#[test]
fn the_title_and_plain_lines_have_it_too() {
    let home = Home::new();
    home.play("").send("f").expect("fewest moves").expect("hand in");
    let ran = home.feed(&format!("{BOARD} --plain"), "2\nmark\n4 4 3\nback\n3\nagain\ndone\n");
    let said = ["BEST 4", "BEST 2", "You've won in 2 moves!", "Level with par"];
    let places = said.map(|words| ran.out.find(words));
    assert!(places[0].is_some() && places.is_sorted(), "{}", ran.out);
}
