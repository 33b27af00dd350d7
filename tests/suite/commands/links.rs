//! Replay links of slidysim, which are packed here a second time.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use serde_json::{Value, json};

use crate::support::Home;

const BOARD: &str = "4 1 2/5 0 3/7 8 6";
const RUNS: &str = "RDL2U2";
const TIMES: [u32; 6] = [0, 100, 250, 250, 900, 1500];

fn pack(text: &str) -> String {
    STANDARD.encode(compress_to_vec_zlib(text.as_bytes(), 6))
}

fn link(list: &Value) -> String {
    let escaped =
        pack(&list.to_string()).replace('+', "%2B").replace('/', "%2F").replace('=', "%3D");
    format!("https://slidysim.github.io/replay?r={escaped}")
}

fn short() -> String {
    link(&json!([RUNS, 4000, BOARD, TIMES]))
}

fn leaderboard(mode: &str, solve: &str) -> String {
    let event = json!({"width": 3, "height": 3, "gameMode": mode, "avglen": 1, "time": 1500});
    link(&json!([event, pack(solve), {}, 4000, 3, 3, "", "", "", false]))
}

fn solve_text() -> String {
    format!("{RUNS};1.500;6;4.000;-1.000;{}", json!(TIMES))
}

#[track_caller]
fn assert_is_the_solve(verdict: &Value) {
    let facts = ["board", "solved", "steps", "seconds"].map(|name| &verdict[name]);
    assert_eq!(json!(facts), json!([BOARD, true, 6, 1.5]), "{verdict}");
}

#[test]
fn both_forms_give_the_board_the_steps_and_the_time() {
    let home = Home::new();
    for link in [short(), leaderboard("Standard", &solve_text())] {
        for flags in ["", "--moves hole", "--goal snail"] {
            assert_is_the_solve(
                &home.run(&format!("check slide '{link}' --json {flags}")).json_lines()[0],
            );
        }
        assert_eq!(home.solve("slide", &link).0, 6);
    }
}

#[test]
fn a_link_may_stand_wherever_a_board_may() {
    let home = Home::new();
    let link = short();
    for (text, solves) in [
        (format!("{link}\n\n{link}&speed=2\r\n"), 2),
        (format!("My best solve\nLook: <{link}>\n# {link}\n"), 1),
        (format!("id,link\na,{link}\nb,{link}\n"), 2),
        (format!("a\t{BOARD}\t6\t1.5\t{link}\n"), 1),
        (json!([{"who": "a", "replay": link}]).to_string(), 1),
    ] {
        let verdicts = home.feed("check slide --json", text.as_str()).json_lines();
        assert_eq!(verdicts.len(), solves, "{text}");
        for verdict in &verdicts {
            assert_is_the_solve(verdict);
        }
    }
    let mixed = format!("1 2 3/4 5 6/0 7 8\n{link}\n1 2 3/4 5 6/7 0 8 # from {link}\n");
    assert_eq!(home.feed("solve slide", mixed).results(), ["2", "6", "1"]);
}

#[test]
fn a_link_that_we_write_reads_back_the_same() {
    let home = Home::new();
    let written =
        home.output(&format!("analyse slide --link '{}'", leaderboard("Standard", &solve_text())));
    let analysis = |link: &str| home.output(&format!("analyse slide --json '{link}'"));
    assert_eq!(analysis(&written), analysis(&short()));
    assert_eq!(home.output(&format!("analyse slide --link '{written}'")), written);

    let untimed = home.output(&format!("analyse slide --link --size 3x3 {RUNS}"));
    assert_eq!(analysis(&untimed), home.output(&format!("analyse slide --json '{BOARD}' {RUNS}")));
    home.run("analyse slide --link --size 3x3 --goal snail L").assert_refused(2, "usual goal");
    home.run("analyse reverse --link '2 1' 2").assert_refused(2, "slider");
}

#[test]
fn a_link_is_cut_short_wherever_it_is_cut() {
    let link = short();
    let whole = link.trim_end_matches("%3D");
    let first_cut = whole.find('=').unwrap() + 1;
    let cuts: Vec<&str> = (first_cut..whole.len()).map(|end| &whole[..end]).collect();
    let ran = Home::new().feed("check slide", cuts.join("\n"));
    assert_eq!(
        ran.out.matches("invalid: the link is cut short").count(),
        cuts.len(),
        "{}",
        ran.out
    );
}

#[test]
fn a_link_that_gives_no_solve_is_refused_with_its_cause() {
    let home = Home::new();
    let mut flipped = compress_to_vec_zlib(b"[]", 6);
    *flipped.last_mut().unwrap() ^= 1;
    for (link, cause) in [
        (format!("https://slidysim.github.io/replay?r={}", STANDARD.encode(flipped)), "checksum"),
        ("https://slidysim.github.io/replay?r=a*b*c*d*".to_owned(), "not base64"),
        ("https://example.org/solve/17".to_owned(), "other than a replay"),
        (link(&json!([" ".repeat(3 << 20)])), "inflates to more than 2 MiB"),
        (link(&json!(["R2L2".repeat(30_000), 1, BOARD, -1])), "more than 100000 moves"),
        (link(&json!({})), "no JSON list"),
        (link(&json!([1, 2, 3])), "3 items"),
        (link(&json!([RUNS, 1, BOARD, [0, 1]])), "6 moves, but 2 times"),
        (link(&json!(["RD", 1, BOARD, [5, 1]])), "do not count up"),
        (link(&json!(["R\u{1b}", 1, BOARD, -1])), "\\u{1b}"),
        (link(&json!([RUNS, 1, "1 1/2 0", -1])), "more than once"),
        (leaderboard("Marathon 10", &solve_text()), "Marathon 10"),
        (leaderboard("Standard", "R;1;1;1;-1;[0]"), "no 3x3 board"),
        (leaderboard("Standard", "L;1;2;1;-1;[0]"), "1 move, but says '2'"),
    ] {
        home.feed("analyse slide", link).assert_refused(2, cause);
    }
    home.feed("check rotate", short()).assert_refused(2, "of the slider");
}

#[test]
fn the_review_shows_a_link_and_makes_no_record() {
    let home = Home::new();
    let mut term = home.play(&format!("analyse slide --show '{}'", short()));
    term.expect("Replay").expect_board("1 2 3/4 5 6/7 8 0").send("q").expect_clean_exit();
    assert_eq!(home.stats()["games"], 0);
    assert!(home.saves().is_empty());
}
