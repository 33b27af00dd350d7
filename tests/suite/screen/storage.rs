//! Saves and records, which are never lost and never overwritten.

use std::fs;

use rand::RngExt;
use rustix::process::Signal;
use serde_json::Value;

use crate::support::keys::*;
use crate::support::player::RECORDS;
use crate::support::{BOARD_AS_TEXT, Home, NEARLY_ORDERED, SETTINGS, Term, seeded};

const SAVES: &str = "data/puzzles/saves";

fn with_samples(version: u32) -> Home {
    let home = Home::new();
    let samples = format!("{}/tests/samples/format-{version}", env!("CARGO_MANIFEST_DIR"));
    let copy = format!(
        "mkdir -p data config/puzzles && cp -r '{samples}' data/puzzles && {{ echo '{BOARD_AS_TEXT}'; cat data/puzzles/config.toml; }} >{SETTINGS}"
    );
    assert_eq!(home.shell(&copy, "").code, 0);
    home
}

fn nearly_won(home: &Home) -> Term {
    home.play(&format!("slide --board '{NEARLY_ORDERED}'"))
}

#[test]
fn a_killed_game_opens_at_most_one_move_behind() {
    let (home, mut rng) = (Home::new(), seeded(1));
    home.play("reverse --seed 1").send("2").expect_steps(1);
    let mut sent = 1;
    for _ in 0..100 {
        let mut term = home.play("reverse");
        let saved = term
            .send("c")
            .wait_for("the save", |term| Some(term.number("STEPS")).filter(|&steps| steps > 0));
        assert!((sent - 1..=sent).contains(&saved), "{saved} of {sent} moves");
        let seen = rng.random_range(0..4);
        sent = saved + seen + 1;
        term.send("2".repeat(seen as usize)).expect_steps(sent - 1).send("2");
        // Now the program is somewhere between reading that key and drawing its move.
        std::thread::sleep(std::time::Duration::from_micros(rng.random_range(0..600)));
        term.signal(Signal::KILL).exit();
    }
}

#[test]
fn a_game_survives_a_closed_terminal() {
    let home = Home::new();
    home.play("rotate").send("123").expect_steps(3).hang_up().exit();
    home.play("rotate").send("c").expect_steps(3);
}

#[test]
fn a_board_that_was_only_dealt_is_kept_but_never_displaces_a_game() {
    let home = Home::new();
    let dealt = home.play("slide").send(F12).expect("shuffled").board();
    let mut term = home.play("slide");
    term.send("c").expect_board(&dealt).send("hjkl");
    let steps = term
        .send("p")
        .expect("The board now")
        .send("p")
        .expect_gone("The board now")
        .number("STEPS");
    for _ in 0..25 {
        home.play("slide").send("sq").expect_clean_exit();
    }
    home.play("slide").send("c").expect_steps(steps);
}

#[test]
fn a_finished_game_is_no_longer_offered() {
    let home = Home::new();
    nearly_won(&home).send("h").expect_steps(1).send("h").expect("Play again?");
    home.play("slide").send("c").expect("no unfinished game");
}

#[test]
fn games_that_end_together_all_get_their_record() {
    let home = Home::new();
    let mut terms: Vec<Term> = (0..6).map(|_| home.play("reverse --board '3 2 1'")).collect();
    for term in &mut terms {
        term.send("3a".repeat(24) + "3q");
    }
    for term in &mut terms {
        term.expect_clean_exit();
    }
    let ran = home.run("stats --json");
    assert_eq!((&ran.json_lines()[0]["games"], ran.err.as_str()), (&(6 * 25).into(), ""));
}

#[test]
fn the_saves_of_format_1_open_whole() {
    let home = with_samples(1);
    for (game, steps, board, steps_after_redo, start) in [
        ("slide", 1, "0 2 3/1 4 5", 2, "1 2 3/0 4 5"),
        ("rotate", 3, "FECD/BAGH/IJKL/MNPO", 4, "EACD/FBGH/IJKL/MNOP"),
        ("reverse", 2, "5 2 4 3 1", 3, "3 1 4 2 5"),
        ("ring", 1, "GRRBGB", 2, "RGBRGB"),
        ("tile", 2, "RRRW/RRRB/R.BB/BBBB", 3, "RRRW/RRRB/RBBB/.BBB"),
        ("disc", 1, "RRRW/RRRB/R.BB/BBBB", 2, "RRRW/RRRB/RBBB/.BBB"),
    ] {
        let calm = if game == "ring" { "--calm" } else { "" };
        let mut term = home.play(&format!("{game} {calm}"));
        term.send("c").expect_board(board).expect_steps(steps).expect_counter("TIME", "1:05");
        term.send(CTRL_R)
            .expect_steps(steps_after_redo)
            .send("uuuuuu")
            .expect_steps(0)
            .expect_board(start);
    }
}

#[test]
fn the_records_of_format_1_add_up_and_play_back() {
    let home = with_samples(1);
    let ran = home.run("stats --json");
    let stats = &ran.json_lines()[0];
    assert_eq!((&stats["games"], ran.err.as_str()), (&18.into(), ""));
    let slide = &stats["categories"][0];
    assert_eq!([&slide["games"], &slide["ranked"]], [13, 12]);
    // The ranked games took 2, 4, ... 24 steps, each of a second, for a par of 2.
    for (figure, value) in [("best", 2.0), ("average_of_5", 20.0), ("average_of_12", 13.0)] {
        assert_eq!([&slide["steps"][figure], &slide["seconds"][figure]], [value; 2]);
        assert_eq!(slide["over_par"][figure], value - 2.0);
    }
    assert!(home.output("stats").contains("▂▂▃▃▄▅▅▆▆▇▇█"));
    for number in 1..=18 {
        home.play(&format!("replay {number} --speed 500"))
            .expect("The end of the game")
            .expect_counter("TO GO", 0);
    }
    home.run("replay 14 --game slide").assert_refused(2, "the record has 13 games");
}

#[test]
fn a_save_that_cannot_be_opened_is_reported_and_kept() {
    let newer = r#"{"version":99,"game":"slide","something":"new"}"#;
    let illegal = r#"{"version":1,"game":"slide","start":"1 2/0 3","origin":"given",
        "moves":[{"by":"player","moves":"U"}],"aids":[],"milliseconds":0}"#;
    for (text, complaint) in [
        (newer, "newer version"),
        (illegal, "is damaged (move 1"),
        ("{\"vers", "is damaged"),
        ("", "is damaged"),
    ] {
        let (home, name) = (Home::new(), format!("{SAVES}/slide-old.json"));
        home.write(&name, text);
        let mut term = nearly_won(&home);
        term.expect(complaint).send("hhsq").expect_clean_exit();
        assert!(term.screen().contents().contains("slide-old.json"));
        assert_eq!(fs::read_to_string(home.path(&name)).unwrap(), text);
    }
}

#[test]
fn records_that_cannot_be_read_are_reported_and_kept() {
    let (home, broken) = (Home::new(), "{\"version\":7}\n{\"version\":1,\"game\":\"sli");
    home.write(RECORDS, broken);
    nearly_won(&home).send("hh").expect("New record");
    let ran = home.run("stats --json");
    ran.assert_refused(0, "2 records left out but kept: line 1 is from a newer version");
    assert_eq!(ran.json_lines()[0]["games"], 1);
    assert!(fs::read_to_string(home.path(RECORDS)).unwrap().starts_with(broken));
}

#[test]
fn where_nothing_can_be_written_the_game_still_plays_and_says_so() {
    let blocked = Home::new();
    blocked.write("data", "a file, where a folder is needed");
    let start = format!("exec puzzles slide --board '{NEARLY_ORDERED}'");
    // A limit of nothing on the size of files acts as a full disk.
    let full = Home::new();
    for mut term in
        [blocked.in_terminal(&start), full.in_terminal(&format!("ulimit -f 0; {start}"))]
    {
        term.expect("Esc").send("h").expect("Cannot save this game");
        term.send("s").expect("shuffled").send("c").expect_steps(1);
        term.send("h")
            .expect("Solved in 2 steps!")
            .expect("Cannot save")
            .send("q")
            .expect_clean_exit();
    }
    assert!(full.files_in(SAVES).is_empty());
}

#[test]
fn the_files_of_format_2_open_whole() {
    let home = with_samples(2);
    let ran = home.run("stats --json");
    let categories = ran.json_lines()[0]["categories"].as_array().unwrap().clone();
    let of_mode = |mode: &str| categories.iter().find(|category| category["mode"] == mode).unwrap();
    assert_eq!((&ran.json_lines()[0]["games"], ran.err.as_str()), (&7.into(), ""));
    assert_eq!(["games", "ranked", "dnf"].map(|count| &of_mode("timed")[count]), [3, 1, 1]);
    assert_eq!(
        [&of_mode("relay")["size"], &of_mode("relay")["ranked"]],
        [&Value::from("3x3"), &1.into()]
    );
    for number in 1..=7 {
        home.play(&format!("replay {number} --speed 500"))
            .expect("The end of the game")
            .expect("TIME");
    }
    home.play("reverse").send("c").expect_board("-2 -1 3").send(CTRL_R).expect_steps(2);
    home.play("").expect("★ 3").expect("3x3, easy");
    let mut term = home.play("slide --seed 1 --par 2");
    let keys = for_moves("slide", &home.solve("slide", &term.expect("STEPS").board()).1, &mut 0);
    term.send(keys).expect("Unranked: retry");
}

#[test]
fn the_files_of_format_3_open_whole() {
    let home = with_samples(3);
    let ran = home.run("stats --json");
    let stats = &ran.json_lines()[0];
    // The fifth game is the timed solve of a program that was killed.
    assert_eq!((&stats["games"], ran.err.as_str()), (&5.into(), ""));
    let categories = stats["categories"].as_array().unwrap();
    let total =
        |count: &str| categories.iter().map(|one| one[count].as_u64().unwrap()).sum::<u64>();
    assert_eq!(["ranked", "dnf"].map(total), [3, 1]);
    assert!(stats["ratings"][0]["game"] == "tile" && stats["ratings"][0]["rating"] == 810);
    assert_eq!(stats["best_runs"]["rotate"], 0);
    let mut steps: Vec<i64> =
        home.saves().iter().map(|save| save["steps"].as_i64().unwrap()).collect();
    steps.sort_unstable();
    assert_eq!(steps, [1, 1, 6, 302]);

    let mut fewest = home.play("rotate");
    fewest.send("c").expect_counter("BEST", 6).send("\x7f").expect_steps(5);
    fewest.send("=").expect_steps(6).expect_counter("PAR", 2);
    let mut test = home.play("learn reverse");
    test.send(ENTER)
        .expect("A whole list")
        .send(ENTER)
        .expect("test, board 2 of 2")
        .expect_steps(1);
}
