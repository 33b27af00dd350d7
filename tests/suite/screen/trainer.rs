//! The trainer: its tasks, its ratings, the mistakes that come back, and its log.

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::support::keys::*;
use crate::support::{GAMES, Home};

const LOG: &str = "data/puzzles/training.jsonl";
/// Its one shortest solution is `2 3`.
const TWO_MOVES: &str = "2 3 1 4";

fn log(home: &Home) -> Vec<Value> {
    home.read(LOG).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn rating(home: &Home, game: &str) -> Value {
    let stats = home.stats();
    stats["ratings"]
        .as_array()
        .unwrap()
        .iter()
        .find(|rating| rating["game"] == game)
        .unwrap()
        .clone()
}

/// A player who missed this task long ago, so that it is due.
fn with_mistake(game: &str, task: Value) -> Home {
    let home = Home::new();
    let missed = json!({"rated": {"difficulty": 800, "solved": false}});
    let entry = json!({"version": 3, "at": "2026-01-01T00:00:00Z", "game": game, "task": task, "event": missed});
    home.write(LOG, format!("{entry}\n"));
    home
}

fn make_all_old(home: &Home) {
    let mut text = String::new();
    for mut entry in log(home) {
        entry["at"] = "2026-01-01T00:00:00Z".into();
        text.push_str(&format!("{entry}\n"));
    }
    home.write(LOG, text);
}

#[test]
fn a_task_that_is_solved_raises_the_rating_and_one_that_needs_help_lowers_it() {
    for game in GAMES {
        let home = Home::new();
        let mut term = home.play(&format!("train {game} --seed 2"));
        term.expect("Solve it in").expect_counter("RATING", 1000);
        home.win(&mut term, game).expect("Right at the first").expect("(+");
        let raised = rating(&home, game)["rating"].as_i64().unwrap();
        term.send("y").expect_steps(0).send(TAB).expect("Hint:").expect("Missed").expect("(-");
        let lowered = rating(&home, game);
        assert!(
            raised > 1000 && lowered["rating"].as_i64().unwrap() < raised,
            "{raised} {lowered}"
        );
        assert_eq!(["tasks", "solved"].map(|count| &lowered[count]), [2, 1]);
        term.send("q").expect_clean_exit();
        assert!(home.saves().is_empty() && home.stats()["games"] == 0);
    }
}

#[test]
fn a_move_that_loses_the_par_is_shown_at_once_and_the_rest_is_unrated() {
    let home = with_mistake("reverse", json!({"board": TWO_MOVES}));
    let mut term = home.play("train reverse");
    term.expect("your own mistake").expect_board(TWO_MOVES).send("4");
    term.expect("To reverse the first 4 loses the par. Better: reverse the first 2.")
        .expect_steps(0);
    term.send("23").expect("Next task?").expect("Missed").send("a").expect_steps(0);
    term.send("23").expect("Next task?");
    assert_eq!(
        log(&home)[1..].iter().map(|entry| &entry["event"]).collect::<Vec<_>>(),
        [&json!({"review": {"solved": false}})]
    );
}

#[test]
fn every_shortest_way_is_accepted() {
    // The hole is opposite its home, and can go round either way.
    for keys in ["hkljhk", "khjlkh"] {
        let home = with_mistake("slide", json!({"board": "0 3/2 1"}));
        home.play("train slide").expect_counter("PAR", 6).send(keys).expect("Right this time");
    }
}

#[test]
fn a_stage_is_done_as_soon_as_its_piece_is_home() {
    let home = with_mistake(
        "slide",
        json!({"board": "1 2 3 4/5 6 7 8/10 0 12 11/9 13 15 14", "stage": true}),
    );
    let mut term = home.play("train slide");
    term.expect("finish this stage in 3 moves")
        .send("lkh")
        .expect("Done in 3 moves!")
        .expect("Right this time");
}

#[test]
fn a_mistake_comes_back_until_it_is_solved_twice_running() {
    let home = with_mistake("reverse", json!({"board": TWO_MOVES}));
    for (keys, verdict, is_due_again) in [
        ("23", "Right", true),
        ("4", "Missed", true),
        ("23", "Right", true),
        ("23", "Right", false),
    ] {
        home.play("").expect("1 mistake due");
        home.play("train reverse").expect_board(TWO_MOVES).send(keys).expect(verdict);
        assert_eq!(rating(&home, "reverse")["due"], 0);
        make_all_old(&home);
        assert_eq!(rating(&home, "reverse")["due"], u32::from(is_due_again));
    }
}

#[test]
fn the_place_where_a_game_lost_moves_becomes_a_task() {
    let home = Home::new();
    home.play("reverse --board '4 1 3 2'")
        .expect_counter("PAR", 3)
        .send("44423")
        .expect("2 over par");
    let mut term = home.play("");
    term.expect("1 mistake due").send(["r", ENTER].concat()).expect("your own mistake");
    term.expect_board(TWO_MOVES).send("23").expect("Right this time").send("n").send(ESC);
    term.expect("tasks at your level");
}

#[test]
fn a_run_ends_at_the_third_miss_and_keeps_its_best() {
    let home = Home::new();
    let mut term = home.play("train ring --run");
    for solved in 1..=2 {
        term.expect_steps(0);
        home.win(&mut term, "ring").expect_counter("SOLVED", solved).send("y");
    }
    for misses in 1..=2 {
        term.send("s").expect_counter("MISSES", misses);
    }
    term.expect("Solve it").send(TAB).expect("The run is over").expect("your best");
    term.send("s").expect_counter("MISSES", 0).expect_counter("BEST", 2);
    let stats = home.stats();
    assert_eq!((&stats["best_runs"], &stats["ratings"]), (&json!({"ring": 2}), &json!([])));
}

#[test]
fn two_programs_a_kill_and_a_damaged_line_lose_nothing_else() {
    let home = Home::new();
    home.write(LOG, "{\"version\":3,\"at\":");
    let mut terms = [(); 2].map(|()| home.play("train reverse"));
    for _ in 0..3 {
        for term in &mut terms {
            term.expect_gone("Missed").expect_steps(0).send(TAB).expect("Missed").send("s");
        }
    }
    for term in &mut terms {
        term.signal(Signal::KILL).exit();
    }
    home.run("stats").assert_refused(0, "1 attempt left out but kept: line 1");
    assert_eq!(rating(&home, "reverse")["tasks"], 6);
}

#[test]
fn it_is_played_line_by_line_too() {
    let home = with_mistake("reverse", json!({"board": TWO_MOVES}));
    let ran = home.feed("train reverse --plain", "2 4 3\n3\nyes\n");
    let said = [
        "Solve it in 2 moves.",
        "Reverse the first 2.\nTo reverse the first 4 loses the par. Better: reverse the first 3.\n",
        "Missed, so it will come back.",
        "Next task?",
        "Reverse 10, task rated",
    ];
    let places = said.map(|words| ran.out.find(words));
    assert!(places[0].is_some() && places.is_sorted(), "{}", ran.out);
}

#[test]
fn the_statistics_have_the_curve() {
    let home = with_mistake("reverse", json!({"board": TWO_MOVES}));
    home.play("").send("sr").expect("the rating after each task").expect("with 0 of 1 task solved");
}
