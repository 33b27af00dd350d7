//! Proofs that are stopped or killed, and go on from their checkpoints.

use std::fs;
use std::path::PathBuf;
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::support::Home;
use crate::support::models::JOBS;

/// A 5x5 board that takes both of its ends, and some seconds.
const SOME_SECONDS: &str = "slide --size 5x5 --seed 17";
/// One that takes far longer than any test waits.
const ENDLESS: &str = "slide --size 5x5 --seed 3";

fn checkpoints(home: &Home) -> Vec<PathBuf> {
    let mut files = home.files_in("cache/puzzles");
    files.retain(|path| path.extension().is_some_and(|extension| extension == "proof"));
    files
}

/// Runs a proof until it has written a checkpoint, and then asks it to end. Returns what it said.
fn begin_and_end(home: &Home, game: &str, board: &str) -> String {
    let line = format!(
        "touch begun
        puzzles solve {game} --prove '{board}' &
        until find cache -name '*.proof' -newer begun 2>/dev/null | grep -q .; do sleep 0.05; done
        kill $!; wait"
    );
    let ran = home.shell(&line, "");
    assert!(ran.out.contains("best-found"), "{}", ran.out);
    ran.err
}

#[test]
fn a_proof_that_is_killed_again_and_again_ends_as_one_that_is_left_alone() {
    let home = Home::without_tables();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for deal in [SOME_SECONDS, "reverse --size 100 --seed 5"] {
        let game = deal.split(" --size").next().unwrap();
        let board = home.output(&format!("scramble {deal}"));
        let alone = home.output(&format!("solve {game} --prove '{board}'"));
        let (length, _) = alone.split_once("\toptimal").unwrap();

        let mut patience = 400;
        let ended = loop {
            let jobs = JOBS[rng.random_range(..JOBS.len())];
            let line = format!("exec puzzles solve {game} --prove --jobs {jobs} '{board}'");
            let mut command = home.command(&line);
            let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
            sleep(Duration::from_millis(rng.random_range(patience / 2..patience)));
            child.kill().unwrap();
            let output = child.wait_with_output().unwrap();
            if output.status.success() {
                break String::from_utf8(output.stdout).unwrap();
            }
            patience += patience / 4;
        };
        let (same_length, moves) = ended.trim_end().split_once("\toptimal\t").unwrap();
        assert_eq!(same_length, length, "{deal}");
        home.output(&format!("check {game} '{board}' {moves}"));
        assert!(checkpoints(&home).is_empty(), "{deal}");
    }
}

#[test]
fn a_checkpoint_is_told_of_listed_and_removed_and_a_faulty_one_is_dropped() {
    let home = Home::without_tables();
    let board = home.output(&format!("scramble {ENDLESS}"));
    assert!(!begin_and_end(&home, "slide", &board).contains("checkpoint"));
    assert!(begin_and_end(&home, "slide", &board).contains("going on from checkpoint slide-5x5-"));
    let listed = home.output("tables");
    assert!(listed.lines().last().unwrap().contains(", at least "), "{listed}");

    let path = checkpoints(&home).remove(0);
    let sound = fs::read(&path).unwrap();
    let raised = String::from_utf8_lossy(&sound).find("\"lower_bound\":").unwrap() + 15;
    let mut damaged = sound.clone();
    damaged[raised] ^= 2;
    for (bytes, fault) in [(&damaged[..], "damaged"), (&sound[..9], "cut off")] {
        fs::write(&path, bytes).unwrap();
        assert!(home.output("tables").ends_with(fault));
        assert!(begin_and_end(&home, "slide", &board).contains(&format!("{fault}; beginning")));
    }

    let other = home.output("scramble slide --size 5x5 --seed 14");
    begin_and_end(&home, "slide", &other);
    let others = checkpoints(&home).into_iter().find(|found| *found != path).unwrap();
    fs::copy(others, &path).unwrap();
    assert!(begin_and_end(&home, "slide", &board).contains("of another board; beginning"));

    assert_eq!(home.output("tables remove --proofs"), "Removed 0 tables and 2 checkpoints.");
    assert!(checkpoints(&home).is_empty() && !home.files_in("cache/puzzles").is_empty());
}

#[test]
fn with_little_memory_a_proof_is_still_right() {
    let home = Home::new();
    let board = home.output(&format!("scramble {SOME_SECONDS}"));
    let solve = format!("puzzles solve slide --time-limit 600 --jobs 2 '{board}'");
    let ample = home.shell(&solve, "").out;
    assert!(ample.contains("optimal"));
    assert_eq!(home.shell(&format!("ulimit -d 200000; {solve}"), "").out, ample);
}
