//! The cache of tables, which must never make an answer wrong.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::Home;

/// One of the two hardest boards with eight cards.
const SOLVE: &str = "solve slide '8 6 7/2 5 4/3 0 1'";
const SEAL_BYTES: usize = 24;

fn largest_table(home: &Home) -> PathBuf {
    let files = home.files_in("cache/puzzles").into_iter();
    files.max_by_key(|path| fs::metadata(path).unwrap().len()).unwrap()
}

fn edit(path: &Path, change: impl FnOnce(&mut Vec<u8>)) {
    let mut bytes = fs::read(path).unwrap();
    change(&mut bytes);
    fs::write(path, bytes).unwrap();
}

fn invert_the_entries(bytes: &mut [u8]) {
    let entries = bytes.len() - SEAL_BYTES;
    for byte in &mut bytes[..entries] {
        *byte = !*byte;
    }
}

/// The file keeps its length, but has zeros where the disk never got the data.
fn leave_half_written(bytes: &mut [u8]) {
    let written = bytes.len() - 200;
    bytes[written..].fill(0);
}

fn raise_the_version(bytes: &mut [u8]) {
    let version = bytes.len() - SEAL_BYTES + b"puzzle table".len();
    bytes[version] += 1;
}

#[test]
fn a_faulty_table_is_noticed_and_built_again() {
    type Damage = fn(&mut Vec<u8>);
    let damages: [(&str, Damage); 7] = [
        ("cut off", |bytes| bytes.truncate(bytes.len() / 2)),
        ("cut off", |bytes| bytes.clear()),
        ("damaged", |bytes| bytes.extend(b"more")),
        ("damaged", |bytes| bytes[100] ^= 1),
        ("damaged", |bytes| invert_the_entries(bytes)),
        ("damaged", |bytes| leave_half_written(bytes)),
        ("from another version", |bytes| raise_the_version(bytes)),
    ];
    let home = Home::without_tables();
    let right = home.output(SOLVE);
    assert!(right.starts_with("31\toptimal"));
    let table = largest_table(&home);
    let sound = fs::read(&table).unwrap();
    for (fault, damage) in damages {
        edit(&table, damage);
        let verified = home.run("tables verify");
        assert!(verified.code == 1 && verified.out.contains(fault), "{fault}: {}", verified.out);
        let ran = home.run(SOLVE);
        assert_eq!(ran.out.trim_end(), right);
        ran.assert_refused(0, fault);
        assert!(fs::read(&table).unwrap() == sound);
    }
}

#[test]
fn a_sound_table_cannot_pass_for_another() {
    let home = Home::without_tables();
    home.output("solve tile BBBW/BBBR/.RRR/BRRR");
    fs::copy(home.path("cache/puzzles/tile.table"), home.path("cache/puzzles/disc.table")).unwrap();
    assert_eq!(home.solve("disc", "RRRW/RRRB/RBBB/.BBB").0, 27);
}

#[test]
fn what_a_killed_builder_left_is_cleared_away() {
    let home = Home::without_tables();
    home.write("cache/puzzles/.abc.partial", "half a table");
    assert!(home.output(SOLVE).starts_with("31\toptimal"));
    for file in home.files_in("cache/puzzles") {
        assert_eq!(file.extension().unwrap(), "table");
    }
}

#[test]
fn processes_that_start_together_all_get_the_right_answer() {
    let home = Home::without_tables();
    let ran = home.shell(&format!("for _ in 1 2 3 4 5 6; do puzzles {SOLVE} & done; wait"), "");
    assert_eq!((ran.results(), ran.err.as_str()), (vec!["31"; 6], ""));
    assert_eq!(home.run("tables verify").code, 0);
}

#[test]
fn without_a_cache_that_can_be_written_it_still_solves() {
    let home = Home::without_tables();
    home.write("cache", "a file, where a folder is needed");
    let ran = home.run(SOLVE);
    assert_eq!(ran.results(), ["31"]);
    ran.assert_refused(0, "cannot write");
    home.run("tables build --large").assert_refused(2, "cannot write");
}

#[test]
fn the_large_tables_are_built_used_mended_and_removed() {
    let home = Home::without_tables();
    let boards = home.output("scramble slide --count 20 --seed 5");
    let solve = || {
        let answers = home.feed("solve slide --json --jobs 1", boards.clone()).json_lines();
        let nodes: u64 = answers.iter().map(|answer| answer["nodes"].as_u64().unwrap()).sum();
        let moves: Vec<_> = answers.iter().map(|answer| answer["moves"].clone()).collect();
        (moves, nodes)
    };
    let (moves, usual_nodes) = solve();
    assert!(home.output("tables").contains("not built; see build --large"));

    home.output("tables build --large");
    for line in home.output("tables list").lines() {
        assert!(!line.contains("not built") || line.contains("5x5"), "{line}");
    }
    let (same_moves, large_nodes) = solve();
    assert!(same_moves == moves && large_nodes < usual_nodes / 2);

    let smaller_half = home.path("cache/puzzles/slide-4x4-9_10_11_12_13_14_15.table");
    edit(&smaller_half, |bytes| bytes[..1 << 20].fill(0));
    assert_eq!(solve(), (moves.clone(), large_nodes));

    assert_eq!(home.output("tables remove --large"), "Removed 2 tables.");
    assert_eq!(solve(), (moves, usual_nodes));
    home.output("tables remove");
    assert!(home.files_in("cache/puzzles").is_empty());
}
