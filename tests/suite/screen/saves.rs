//! Unfinished games, of which none is ever deleted unasked.

use crate::support::keys::*;
use crate::support::{Home, NEARLY_ORDERED};

/// Game `n`, from 1, is left after `n` steps.
fn with_unfinished_games(games: usize) -> Home {
    let home = Home::new();
    for steps in 1..=games {
        let mut term = home.play_as_installed("");
        term.send("3g4").expect("shuffled").send("2".repeat(steps) + "q").expect_clean_exit();
    }
    home
}

fn steps(home: &Home) -> Vec<i64> {
    home.saves().iter().map(|save| save["steps"].as_i64().unwrap()).collect()
}

#[test]
fn the_oldest_of_thirty_games_is_continued_from_the_list() {
    let home = with_unfinished_games(30);
    assert_eq!(steps(&home), Vec::from_iter((1..=30).rev()));
    let oldest = home.saves().pop().unwrap();
    assert!(oldest["game"] == "reverse" && oldest["start"].is_string(), "{oldest}");
    assert_eq!(home.output("saves").lines().count(), 31);

    let mut term = home.play_as_installed("");
    term.expect("30 games").click_on("Saved games").send(PAGE_DOWN.repeat(2)).expect("30 of 30");
    term.send(ENTER).expect_steps(1).send("3").expect_steps(2).send("q").expect_clean_exit();
    let saves = home.saves();
    assert_eq!((saves.len(), &saves[0]["start"]), (30, &oldest["start"]));
}

#[test]
fn c_goes_through_all_the_games_and_changes_none() {
    let home = with_unfinished_games(4);
    let mut term = home.play("reverse");
    for steps in [4, 3, 2, 1, 4] {
        term.send("c").expect_steps(steps);
    }
    term.send("q").expect_clean_exit();
    assert_eq!(steps(&home), [4, 3, 2, 1]);
}

#[test]
fn games_are_deleted_only_on_the_players_word() {
    let home = with_unfinished_games(3);
    home.write("data/puzzles/saves/slide-later.json", r#"{"version":99}"#);
    let mut term = home.play("");
    term.send("g")
        .send([DOWN, DOWN].concat())
        .expect("3 of 4")
        .send("d")
        .expect("Delete this game");
    term.send("n")
        .expect_gone("for good")
        .send("a")
        .expect("Delete all")
        .send(ESC)
        .expect_gone("for good");
    assert_eq!(steps(&home), [3, 2, 1]);
    term.send(DELETE).click_on("y yes").expect("3 of 3");
    assert_eq!(steps(&home), [3, 1]);
    term.send("ay").expect("1 of 1");
    assert_eq!(home.files_in("data/puzzles/saves").len(), 1);
}

#[test]
fn a_board_that_only_the_solver_touched_is_not_offered() {
    let home = Home::new();
    let mut term = home.play("slide --speed 0.1");
    term.send([F12, ENTER].concat()).expect("Optimal").send([" ", RIGHT].concat()).expect_steps(-1);
    term.send("q").expect_clean_exit();
    let by_solver = format!(
        r#"{{"version":1,"game":"slide","start":"{NEARLY_ORDERED}","origin":"given",
            "moves":[{{"by":"solver","moves":"L"}}],"aids":["solver"],"milliseconds":0}}"#
    );
    home.write("data/puzzles/saves/slide-old.json", by_solver);
    home.play("slide").send("c").expect("no unfinished game");
}
