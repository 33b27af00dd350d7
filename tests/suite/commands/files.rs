//! Files as people keep them: tables, JSON, starts with goals, and lines that are damaged.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::support::{Home, seeded};

/// Two moves and one move from the goal.
const TWO: &str = "1 2 3 4 5 6 0 7 8";
const ONE: &str = "1 2 3 4 5 6 7 0 8";

/// In each text, `{2}` and `{1}` stand for those boards, and `<2>` and `<1>` for them with commas.
fn assert_results(cases: &[(&str, &str, &str)]) {
    let home = Home::new();
    for (arguments, text, results) in cases {
        let text = [("2", TWO), ("1", ONE)].iter().fold(text.to_string(), |text, (name, board)| {
            let text = text.replace(&format!("{{{name}}}"), board);
            text.replace(&format!("<{name}>"), &board.replace(' ', ","))
        });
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
        ("slide", "{\"z\": [<2>], \"a\": [<1>]}", "2 1"),
        ("slide", "[{\"id\": 1, \"tiles\": [<2>]},\n {\"id\": 2, \"tiles\": \"{1}\"}]", "2 1"),
        ("slide", "{\"board\": [<2>]}\n{\"board\": [1,2\n{\"board\": [<1>]}\n", "2 invalid 1"),
    ]);
    let home = Home::new();
    let ours = "puzzles scramble slide --size 3x3 --goal snail --par 9 --count 2 \
                | puzzles solve slide --goal snail --json | puzzles solve slide";
    assert_eq!(home.shell(ours, "").results(), ["9", "9"]);
    home.feed("solve slide", "{\"a\":".repeat(200)).assert_refused(2, "recursion limit");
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
        ("slide", "7 [[1,2,3],\n[4,5,6],\n[0,7,8]]", "2"),
        ("rotate", "My boards\nPuzzle 1:\n1\teacd\nfbgh\nijkl\nmnop", "3"),
        ("slide --size 3x2", "1\n1 4 3 5 2 0 1\n", "9"),
        ("reverse", "c a b\nBA\n", "2 1"),
        ("reverse", "3\n30 10 20\n2\n9 8\n", "2 1"),
        ("reverse --size 3", "1 3 1 2\n3 2 1 3\n", "2 1"),
    ]);
    let ran = Home::new().feed("solve reverse", "1 30 10 20\n2 20 10 30\n");
    ran.assert_refused(0, "if they are an index, give --size 3");
}

#[test]
fn check_takes_moves_as_words() {
    let home = Home::new();
    for moves in
        ["'right down left left up up'", r#"'["Right", "Down", "Left", "Left", "Up", "Up"]'"#]
    {
        let verdict = home.output(&format!("check slide '4 1 2/5 0 3/7 8 6' {moves}"));
        assert_eq!(verdict, "solved in 6 steps");
    }
    let verdict = home.output(&format!("check slide '{TWO}' right,right --moves hole"));
    assert_eq!(verdict, "solved in 2 steps");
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
        ("slide", "3x3", "", |it| format!("[{}]", flat(it).replace(' ', ", "))),
        ("slide", "3x3", "name,board\n", |it| format!("one,\"{}\"", flat(it))),
        ("slide", "3x3", "", |it| format!("{{\"board\": \"{it}\"}}")),
        ("rotate", "4x4", "", |it| it.replace('/', "")),
        ("reverse", "9", "", str::to_owned),
        ("ring", "4x4", "", str::to_owned),
        ("tile", "4x4", "", str::to_owned),
    ];
    let (home, mut rng) = (Home::new(), seeded(15));
    for (game, size, header, style) in styles {
        let boards =
            home.output(&format!("scramble {game} --size {size} --par 5 --count 5 --seed 1"));
        let (lines, solve) = (Vec::from_iter(boards.lines().map(style)), format!("solve {game}"));
        let sound = home.feed(&solve, header.to_owned() + &lines.join("\n")).out;
        assert_eq!(sound.matches("5\toptimal").count(), 5);
        for _ in 0..40 {
            let (mut lines, spoilt) = (lines.clone(), rng.random_range(0..5));
            lines[spoilt] = damaged(&lines[spoilt], &mut rng);
            let ran = home.feed(&solve, header.to_owned() + &lines.join("\n"));
            let (mut answers, mut expected) =
                (Vec::from_iter(ran.out.lines()), Vec::from_iter(sound.lines()));
            assert_eq!(answers.len(), 5, "{lines:#?}\n{}", ran.err);
            let number = spoilt + 1 + header.lines().count();
            let is_refused = answers.remove(spoilt).starts_with('-');
            assert_eq!(is_refused, ran.err.contains(&format!("line {number}:")), "{lines:#?}");
            expected.remove(spoilt);
            assert_eq!(answers, expected, "{lines:#?}\n{}", ran.err);
        }
    }
}
