//! What the docs of the latest release promise of its commands, against what a build of it did.

use serde_json::Value;

use crate::support::Home;

/// Command lines, each with the output and the exit code of commit 4de43d2. It has the examples of
/// that release's docs, the boards that seeds deal, lengths, statuses and the fields of JSON. The
/// wording of messages and the choice among shortest solutions were not promised.
const TRANSCRIPT: &str = include_str!("transcript.txt");

/// It stands in the transcript's JSON for a value that may change, such as a count of nodes.
const ANY_VALUE: &str = "#";

/// Whether `now` has all that `released` has. A release may add fields.
fn keeps(released: &Value, now: &Value) -> bool {
    match (released, now) {
        (Value::Object(old), Value::Object(new)) => {
            old.iter().all(|(name, old)| new.get(name).is_some_and(|new| keeps(old, new)))
        }
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| keeps(old, new))
        }
        _ => released == now || (released == ANY_VALUE && !now.is_null()),
    }
}

fn line_is_kept(released: &str, now: &str) -> bool {
    let json = |line: &str| serde_json::from_str::<Value>(line).ok().filter(Value::is_object);
    match (json(released), json(now)) {
        (Some(released), Some(now)) => keeps(&released, &now),
        _ => released == now,
    }
}

#[test]
fn each_command_prints_and_exits_as_it_did() {
    let home = Home::new().with("SAMPLES", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples"));
    for exchange in format!("\n{TRANSCRIPT}").split("\n$ ").skip(1) {
        let (line, released) = exchange.trim_end().split_once('\n').unwrap();
        let ran = home.shell(line, "");
        let now = format!("{}[exit {}]", ran.out, ran.code);
        let is_kept = now.lines().count() == released.lines().count()
            && released.lines().zip(now.lines()).all(|(old, new)| line_is_kept(old, new));
        assert!(is_kept, "{line}\nprinted\n{released}\nand now prints\n{now}\n{}", ran.err);
    }
}

#[test]
fn each_flag_of_a_game_opens_the_board_that_it_did() {
    let home = Home::new();
    for (arguments, again) in [
        ("slide --seed 42 --speed 3", "slide --board '2 5 14 4/1 9 12 15/3 10 8 11/13 7 0 6'"),
        ("slide --seed 42 --par 5", "slide --board '1 0 3 4/5 2 7 8/9 6 10 11/13 14 15 12'"),
        ("slide --size 2x3 --board '1 2 3 4 0 5'", "slide --board '1 2/3 4/0 5'"),
        ("slide --board '- 1/3 2' --speed 1", "slide --board '0 1/3 2'"),
        (
            "slide --goal hole-first --board '1 2 0/3 4 5/6 7 8'",
            "slide --board '1 2 3/4 5 6/0 7 8'",
        ),
        (
            "slide --goal hole-first --seed 42",
            "slide --board '2 5 14 4/1 9 12 15/3 10 8 11/13 7 0 6'",
        ),
        ("rotate --seed 42 --size 4x4", "rotate --board 'EMFN/DCPJ/KLAI/OGHB'"),
        ("reverse --seed 42 --size 10", "reverse --board '2 6 10 7 4 3 1 9 5 8'"),
        ("reverse --board '-3 1 -20'", "reverse --board '2 3 1'"),
        ("beads ring --seed 42 --calm", "beads ring --board 'GYGYRRYBBBRBYGGR'"),
        ("beads --calm --size 4x4 --seed 42 ring", "beads ring --board 'GYGYRRYBBBRBYGGR'"),
        ("ring --seed 42 --calm --par 5", "beads ring --board 'YRGYRBGGGBRBBYRY'"),
        ("beads tile --calm", "beads tile --board 'RRRW/RRRB/RBBB/.BBB'"),
        ("tile --seed 42", "beads tile --board 'B.BR/WBRR/RRBB/RBRB'"),
        ("disc --seed 42 --par 5", "beads disc --board 'BBBW/BBRR/BBRR/.RRR'"),
    ] {
        let mut term = home.play(arguments);
        term.expect_steps(0).send("q").expect_clean_exit();
        let farewell = term.screen().contents().replace('\n', "");
        assert!(farewell.contains(&format!("puzzles {again}")), "{arguments}: {farewell}");
    }
}
