//! Files as people keep them: tables, JSON, starts with goals, and lines that are damaged.

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::support::{Home, seeded};

/// Two moves and one move from the goal.
const TWO: &str = "1 2 3 4 5 6 0 7 8";
const ONE: &str = "1 2 3 4 5 6 7 0 8";

/// The text in which `{2}` and `{1}` stand for those boards, `<2>` and `<1>` for them with commas,
/// and `(2)` and `(1)` for them on three lines.
fn with_boards(text: &str) -> String {
    let mut text = text.to_owned();
    for (name, board) in [("2", TWO), ("1", ONE)] {
        let grid = format!("{}\n{}\n{}", &board[..5], &board[6..11], &board[12..]);
        text = text.replace(&format!("{{{name}}}"), board);
        text = text.replace(&format!("<{name}>"), &board.replace(' ', ","));
        text = text.replace(&format!("({name})"), &grid);
    }
    text
}

/// Each case has the arguments of `solve`, its input, and the lengths or statuses that it prints.
pub fn assert_results(cases: &[(&str, &str, &str)]) {
    let home = Home::new();
    for (arguments, text, results) in cases {
        let text = with_boards(text);
        let ran = home.feed(&format!("solve {arguments}"), text.clone());
        assert_eq!(ran.results().join(" "), *results, "{arguments}\n{text}\n{}", ran.err);
    }
}

#[test]
fn tables_are_read_by_their_columns() {
    assert_results(&[
        ("slide", "id,board,note\n1,{2},#1 so far\n2,{1},\n", "2 1"),
        ("slide", "Export\n\nID;Board\n1;\"<2>\"\n;\n2;\"<1>\"\n", "2 1"),
        ("slide", "a,\"<2>\",2\nb,\"<1>\",1\n", "2 1"),
        ("slide", "0,1,2,3,4,5,6,7,8,cost,slack\n<2>,2,0\n<1>,1,-2\n", "2 1"),
        ("slide", "n\tt1\tt2\tt3\tt4\n7\t1\t2\t0\t3\n", "1"),
        ("slide", "cost,t4,t3,t2,t1\n1,3,0,2,1\n", "1"),
        ("slide", "name,puzzle\nx,\"1 2 3\n4 5 6\n0 7 8\"\ny,{1}\n", "2 1"),
        ("slide --column after", "before,after\n{2},{1}\n", "1"),
        ("slide", "Target,Initial\n{1},{2}\n", "1"),
        ("slide", "id,board\n1,{2}\n2,1 2 3\n3,{1}\n", "2 invalid 1"),
        ("slide", "1,2,3,4,5,6,7,8,oops\n<2>\n", "invalid 2"),
        ("reverse", "name,stack\nfirst,\"3,1,2\"\n", "2"),
    ]);
    let ran = Home::new().feed("solve slide", format!("before,after\n{TWO},{ONE}\n"));
    ran.assert_refused(2, "'before' and 'after' each hold a board; choose one with --column");
}

#[test]
fn json_is_read_by_its_fields() {
    assert_results(&[
        ("slide", "{\n  \"goal\": [<1>],\n  \"start\": [<2>]\n}\n", "1"),
        (
            "slide",
            r#"{"puzzles": [{"board": "{2}"}, {"tiles": "1 2 3 4 5 6 7 7 0"}]}"#,
            "2 invalid",
        ),
        ("slide", r#"{"boards": [[<2>], null, [<1>]]}"#, "2 invalid 1"),
        ("slide", r#"[{"board": [<2>]}, 6é]"#, "2 invalid"),
        ("slide", r#"[[1, "{2}", 2], [2, "{1}", 1]]"#, "2 1"),
        ("slide", r#"{"board": [<2>], "path": [[<1>]]}"#, "2"),
        ("slide", "{'board': (<2>), 'solved': False}", "2"),
        ("slide", "{\"z\": [<2>], \"a\": [<1>]}", "2 1"),
        ("slide", "[{\"id\": 1, \"tiles\": [<2>]},\n {\"id\": 2, \"tiles\": \"{1}\"}]", "2 1"),
        ("slide", "{\"board\": [<2>]}\n{\"board\": [1,2\n{\"board\": [<1>]}\n", "2 invalid 1"),
    ]);
    let home = Home::new();
    let ours = "puzzles scramble slide --size 3x3 --goal snail --par 9 --count 2 \
                | puzzles solve slide --goal snail --json | puzzles solve slide";
    assert_eq!(home.shell(ours, "").results(), ["9", "9"]);
    let deep = format!("{}0{}", "{\"a\":".repeat(200), "}".repeat(200));
    home.feed("solve slide", deep).assert_refused(2, "recursion limit");
    let nested =
        format!("{}[{}]{}", "[".repeat(100), "[3, 1, 2], ".repeat(999) + "[2, 1]", "]".repeat(100));
    assert_eq!(home.feed("solve reverse", nested).results().len(), 1000);
    let endless = "(echo '{\"a\": ['; yes 1,) | puzzles solve slide | head -n 1";
    assert!(home.shell(endless, "").err.contains("larger than 1 MiB"));
}

#[test]
fn a_start_is_solved_toward_its_goal() {
    assert_results(&[
        ("slide", "INITIAL STATE\n1 2 3\n4 5 6\n0 7 8\n\nTarget:\n1 2 3\n4 5 6\n7 0 8\n", "1"),
        ("slide", "start = [<2>] goal = [<1>]", "1"),
        ("slide", "goal: {1}\n{2}\n{1}\n", "1 0"),
        ("slide --pairs", "{2}\n{1}\n{1}\n{1}\n", "1 0"),
        ("slide --pairs", "3 {2} {1}\n", "1"),
        ("slide --pairs", "{2}\n", "invalid"),
    ]);
    Home::new().feed("solve slide", format!("{TWO} {ONE}")).assert_refused(2, "--pairs");
}

#[test]
fn what_stands_around_a_board_is_set_aside() {
    assert_results(&[
        ("slide", "{2} 2\n1 2 3 0 5 6 4 7 8 3\n", "2 3"),
        ("slide", "1 2 3 4 5 6 -1 7 8\n1 2 3 4 5 6 7 B 8\n1 2 3 4 5 6 7 e 8", "2 1 1"),
        ("slide --by-columns", "1 4 0 2 5 7 3 6 8", "2"),
        ("slide", "Puzzle 1: easy\n(2)\n***\n\nPuzzle 2: easier\n(1)\n", "2 1"),
        ("slide", "Page 1 of 2\n(2)\n", "2"),
        ("slide", "id,board\n1,{2}\n\nDraft\n", "2"),
        ("slide", "{\"board\": [<2>]}\n\nPage 1 of 2\n", "2"),
        ("slide", "7 [[1,2,3],\n[4,5,6],\n[0,7,8]]", "2"),
        ("rotate", "My boards\nPuzzle 1:\n1\teacd\nfbgh\nijkl\nmnop", "3"),
        ("slide --size 3x2", "1\n7 4 3 5 2 0 1\n", "9"),
        ("reverse", "3 1 2: 2\n1 3 2: 3\n", "2 3"),
        ("reverse", "1) (3, 1, 2)\n2: 2;1;3\n", "2 1"),
        ("slide", "Puzzle #1: {2}\n#2 {1}\n#1 2 3 4 5 6 7 8 0\n", "2 1"),
        ("reverse", "c a b\nBA\n", "2 1"),
        ("reverse", "3\n30 10 20\n2\n9 8\n", "2 1"),
        ("reverse --size 3", "1 3 1 2\n3 2 1 3\n", "2 1"),
    ]);
    let ran = Home::new().feed("solve reverse", "1 30 10 20\n2 20 10 30\n");
    ran.assert_refused(0, "if they are an index, give --size 3");
}

#[test]
fn no_other_column_hides_a_row_or_passes_for_the_board() {
    assert_results(&[
        ("reverse", "board\tlength\n[1, 2, 3]\t0\n", "0"),
        ("reverse", "[1, 2, 3];0\n[2, 1, 3];1\n", "0 1"),
        ("reverse", "board,run1,run2,run3\n3 1 2,2,1,3\n", "2"),
        ("reverse --column x", "x,t1,t2,t3\n3 1 2,2,1,3\n", "2"),
        ("reverse", "2134\n4321\n", "1 1"),
        ("reverse", "stack\n312\n213\n", "2 1"),
        ("slide", "board,note\n{2},5\" tall\n{1},6\" wide\n", "2 1"),
        ("slide", "id,board\n#1,{2}\n# a remark\n#2,{1}\n", "2 1"),
        ("slide", "id,board\n1,\"{2}\n2,\"{1}\"\n3,{1}\n", "invalid 1 1"),
        ("slide", "board,other\n,{1}\n{2},\n", "invalid 2"),
        ("slide", "| id | board |\n|---|---|\n| 1 | {2} |\n", "2"),
        ("reverse", "\"1,000\",\"3,500\",\"2,250\"\n", "invalid"),
        ("reverse", "x1,x2,x3,x4\n3,,1,2\n3,1,2,\n", "invalid 2"),
        ("slide", r#"{"text": "Solve it:\n{2}", "copy": "{2}", "answer": [<2>]}"#, "2"),
        ("slide", "state,target\n{2},2\n{1},1\n", "2 1"),
    ]);
}

#[test]
fn a_goal_may_have_many_names_and_forms() {
    assert_results(&[
        ("slide", "start,goal\n\"(2)\",\"(1)\"\n", "1"),
        ("slide", "start,end\n{2},{1}\n", "1"),
        ("slide", "initial_state,final_state\n{2},{1}\n", "1"),
        ("slide", "start: 1 0 2 3 4 5 6 7 8\ngoal: hole-first\n", "1"),
        ("slide", "end: {1}\nstart: {2}\n", "1"),
        ("slide", "from\n(2)\nto\n(1)\n", "1"),
        ("slide", "(2)\n->\n(1)\n", "1"),
        ("slide", "Enter the start state\n(2)\nEnter the goal state\n(1)\n", "1"),
        ("slide", "{2} -> {1}\n", "1"),
        ("slide", "- board: [<2>]\n- board: [<2>]\n  goal: [<1>]\n", "2 1"),
        ("slide", r#"{"meta": {"goal": [<1>]}, "boards": [[<2>], [<1>]]}"#, "1 0"),
        ("slide", "kind,board\nstart,{2}\ngoal,{1}\n", "1"),
        ("slide", "{'goal': [<1>],\n 'start': [<2>]}\n", "1"),
        ("slide --pairs", "before,after\n{2},{1}\n", "1"),
        ("reverse --burnt", "start: 2 1 3\ngoal: -1 -2 3\n", "1"),
        ("rotate", "start: ABC/DEF/GHI\ngoal: DAC/EBF/GHI\n", "1"),
    ]);
}

#[test]
fn a_faulty_goal_spoils_its_own_record_and_no_other() {
    let lines = r#"{"board": "{2}", "goal": "123456700"}
                   {"board": "{2}", "goal": "spiral"}
                   {"board": "{2}", "goal": "123456708"}"#;
    assert_results(&[
        ("slide", "board,goal_state\n{2},\n{2},{1}\n", "2 1"),
        ("slide", "board,goal_state\n{2},1 2 3\n{2},{1}\n", "invalid 1"),
        ("slide", lines, "invalid invalid 1"),
        ("reverse", "start: 2 1 3\ngoal: 1 2 4\n", "invalid"),
        ("ring", "start: RGRGBB\ngoal: RGBRGB\n", "invalid"),
    ]);
}

#[test]
fn json_answers_can_be_joined_to_their_records() {
    let home = Home::new();
    for (text, places) in [
        ("id,board\na,{2}\n\nb,oops\n", json!([["a", 2], ["b", 4]])),
        ("[{\"id\": 7, \"board\": [<2>]},\n {\"board\": [<1>]}]", json!([[7, 1], [null, 2]])),
        ("# two\nPuzzle #1: {2}\n17 {1}\n", json!([["Puzzle #1", 2], ["17", 3]])),
    ] {
        for command in ["solve", "explain"] {
            let answers = home.feed(&format!("{command} slide --json"), with_boards(text));
            let place = |answer: &Value| json!([answer["id"], answer["line"]]);
            assert_eq!(answers.json_lines().iter().map(place).collect::<Value>(), places, "{text}");
        }
    }
}

#[test]
fn json_answers_are_read_back_with_their_goals() {
    let home = Home::new();
    for (game, text) in [
        ("slide", "start: 1 0 2 3 4 5 6 7 8 goal: hole-first"),
        ("reverse --burnt", "start: 2 1 3 goal: -1 -2 3"),
    ] {
        let twice = format!("puzzles solve {game} --json | puzzles solve {game}");
        assert_eq!(home.shell(&twice, text).results(), ["1"], "{text}");
    }
}

#[test]
fn a_stated_length_that_is_not_the_shortest_is_pointed_out() {
    let home = Home::new();
    for text in ["board,length\n{1},1\n{2},4\n", "\n{1} 1\n{2} 4\n", "\n{1}: 1\n{2}: 4\n"] {
        let ran = home.feed("solve slide", with_boards(text));
        ran.assert_refused(0, "line 3: the input gives the length 4, but the shortest is 2");
        assert_eq!(ran.err.lines().count(), 1, "{}", ran.err);
    }
}

#[test]
fn a_terminal_is_told_how_a_file_was_read() {
    let home = Home::new();
    home.write("b.csv", "id,start,goal\n1,123084765,snail\n");
    let mut term = home.in_terminal("exec puzzles solve slide --file b.csv");
    term.expect("a table, column 'start'").expect("3x3").expect("snail").expect_clean_exit();
    assert_eq!(home.run("solve slide --file b.csv").err, "");
}

#[test]
fn a_format_that_is_not_read_gets_one_refusal() {
    for (text, name) in [
        ("(define (problem p)\n (:objects t1 t2)\n (:init (at t1 1 1)))\n", "PDDL"),
        ("start([1,2,3,4,5,6,0,7,8]).\ngoal([1,2,3,4,5,6,7,8,0]).\n", "Prolog"),
        ("SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\n", "Tatham"),
        ("https://example.org/fifteen#4x4:1,2,3\n", "a link"),
    ] {
        let ran = Home::new().feed("solve slide", text);
        ran.assert_refused(2, name);
        assert_eq!((ran.results(), ran.err.lines().count()), (vec!["invalid"], 1));
    }
}

#[test]
fn no_bad_line_passes_in_silence() {
    let overlong = format!("{{2}}\n{}\n{{1}}\n", "1 ".repeat(600_000));
    assert_results(&[
        ("reverse", "[3, 1, 2\n[2, 1]\n[1, 2]\n", "invalid 1 0"),
        ("ring", "R,G,X,G,B,B\nR,G,R,G,B,B\n", "invalid 1"),
        ("slide", "1 2 3/4 8 5/7 6 1\n{1}\n", "invalid 1"),
        ("slide", "Puzzle 1: oops\nPuzzle 2: {1}\n", "invalid 1"),
        ("slide", "D2RULU\nR3D2L\n{1}\n", "invalid invalid 1"),
        ("ring", "RGXGBB\nRGRGBB\n", "invalid 1"),
        ("rotate", "EACDFBGHIJKLMNOZ\nEACDFBGHIJKLMNOP\n", "invalid 3"),
        ("slide", "{2}\n1 2 \x01 3\n\0{1}\n", "2 invalid 1"),
        ("slide", &overlong, "2 invalid 1"),
    ]);
    let ran = Home::new().feed("solve slide", "1 2 x3 4\n5 6 7 8\n9 10 11 12\n13 14 15 0\n");
    ran.assert_refused(2, "line 1: 'x3'");
    let ran = Home::new().feed("solve slide", "2 3\n4 5 6\n7 8 0\n");
    ran.assert_refused(2, "either line 1, '2 3', is a faulty first row");
}

/// One slip of the hand, or of a program.
fn damaged(line: &str, rng: &mut impl RngExt) -> String {
    let at = rng.random_range(1..line.len());
    let (before, after) = line.split_at(at);
    let stray = ["x", "Z", "7", "[", "]", "\"", ",", " ", "\0", "\x1b", "é", "-", "oops", "99"];
    match rng.random_range(0..4) {
        0 => format!("{before}{}", &after[1..]),
        1 => format!("{before}{}{after}", stray.choose(rng).unwrap()),
        2 => format!("{before}{}{}", stray.choose(rng).unwrap(), &after[1..]),
        _ => line[..at.max(line.len() * 2 / 3)].to_owned(),
    }
}

#[test]
fn one_damaged_line_spoils_no_other() {
    type Style = fn(&str) -> String;
    fn flat(board: &str) -> String {
        board.replace('/', " ")
    }
    let styles: [(&str, &str, &str, Style); 9] = [
        ("slide", "3x3", "", str::to_owned),
        ("slide", "4x4", "", flat),
        ("slide", "3x3", "", |board| format!("[{}]", flat(board).replace(' ', ", "))),
        ("slide", "3x3", "name,board\n", |board| format!("one,\"{}\"", flat(board))),
        ("slide", "3x3", "", |board| format!("{{\"board\": \"{board}\"}}")),
        ("rotate", "4x4", "", |board| board.replace('/', "")),
        ("reverse", "9", "", str::to_owned),
        ("ring", "4x4", "", str::to_owned),
        ("tile", "4x4", "", str::to_owned),
    ];
    let home = Home::new();
    let mut rng = seeded(15);
    for (game, size, header, style) in styles {
        let deal = format!("scramble {game} --size {size} --par 5 --count 5 --seed 1");
        let lines: Vec<String> = home.output(&deal).lines().map(style).collect();
        let solve = |lines: &[String]| {
            home.feed(&format!("solve {game}"), header.to_owned() + &lines.join("\n"))
        };
        let sound = solve(&lines).out;
        assert_eq!(sound.matches("5\toptimal").count(), 5);
        for _ in 0..40 {
            let spoilt = rng.random_range(0..5);
            let mut lines = lines.clone();
            lines[spoilt] = damaged(&lines[spoilt], &mut rng);
            let ran = solve(&lines);
            let mut answers: Vec<&str> = ran.out.lines().collect();
            assert_eq!(answers.len(), 5, "{lines:#?}\n{}", ran.err);

            let number = spoilt + 1 + header.lines().count();
            let is_refused = answers.remove(spoilt).starts_with('-');
            assert_eq!(is_refused, ran.err.contains(&format!("line {number}:")), "{lines:#?}");
            let mut expected: Vec<&str> = sound.lines().collect();
            expected.remove(spoilt);
            assert_eq!(answers, expected, "{lines:#?}\n{}", ran.err);
        }
    }
}
