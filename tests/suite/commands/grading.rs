//! `check` on files of answers.

use serde_json::json;

use crate::support::{GAMES, Home};

const TWO: &str = "1 2 3/4 5 6/0 7 8";

#[test]
fn each_answer_gets_its_line_and_any_failure_the_exit_code() {
    let home = Home::new();
    let rows = format!("ann,{TWO},LL\nbob,{TWO},L\ncy,{TWO},no idea\ndi,{TWO},\ned,{TWO},U\n");
    home.write("answers.csv", format!("name,board,moves\n{rows}"));
    let ran = home.run("check slide --file answers.csv");
    let lines: Vec<&str> = ran.out.lines().collect();
    assert_eq!(lines[0], "ann\tsolved in 2 steps");
    assert_eq!(lines[1], "bob\tnot solved: the moves lead to 1 2 3/4 5 6/7 0 8");
    assert!(lines[2].starts_with("cy\tnot solved: the moves: "), "{}", lines[2]);
    assert_eq!(lines[3], format!("di\tnot solved: the moves lead to {TWO}"));
    assert!(lines[4].starts_with("ed\tnot solved: move 1, U, cannot be made"));
    assert_eq!((ran.code, lines.len()), (1, 5));

    let verdicts = home.run("check slide --file answers.csv --json").json_lines();
    let solved = json!({
        "id": "ann", "line": 2, "board": TWO, "solved": true, "steps": 2, "seconds": null, "cause": null
    });
    assert_eq!(verdicts[0], solved);
    assert_eq!([&verdicts[1]["solved"], &verdicts[1]["steps"]], [&json!(false), &json!(1)]);

    let faulty = home.feed("check slide", format!("board,moves\n1 1 3/4 5 6/0 7 8,LL\n{TWO},LL\n"));
    faulty.assert_refused(2, "line 2: card 1 appears more than once");
    assert!(faulty.out.ends_with("line 3\tsolved in 2 steps\n"));
}

#[test]
fn the_moves_are_found_by_their_name_or_their_place() {
    let home = Home::new();
    for (game, text) in [
        ("slide", format!("board;moves;solution\n{TWO};2;L2")),
        ("slide", format!("Student,Puzzle,Student answer,Time\nAnn,{TWO},\"left, left\",12")),
        ("slide", format!("7\t{TWO}\t2\toptimal\tLL")),
        ("slide", format!("{TWO},7 8")),
        ("slide", format!("board,moves\n{TWO},L,L")),
        ("slide", format!("board: {TWO}\nmoves: LL\n")),
        ("slide", "start,goal,path\n123456780,123456078,RR".to_owned()),
        ("slide", json!([{"id": 1, "board": TWO, "moves": ["L", "L"]}]).to_string()),
        ("slide --moves-column mine", format!("board,solution,mine\n{TWO},L,LL")),
        ("reverse", "stack,flips\n3 1 2,3 2".to_owned()),
        ("reverse", json!({"stack": [3, 1, 2], "answer": [1, 3, 2]}).to_string()),
        ("rotate", "board,moves\nFECD/BAGH/IJKL/MNOP,77".to_owned()),
    ] {
        let ran = home.feed(&format!("check {game}"), text.as_str());
        assert!(ran.out.ends_with("\tsolved in 2 steps\n"), "{text}: {}{}", ran.out, ran.err);
    }
}

#[test]
fn a_table_whose_moves_are_in_doubt_gets_one_refusal() {
    let home = Home::new();
    for (header, cells, cause) in [
        ("board,solution,answer", "LL,LL", "'solution' and 'answer' may each hold the moves"),
        ("board,par", "2", "no field holds the moves"),
    ] {
        let ran = home.feed("check slide", format!("{header}\n{TWO},{cells}\n{TWO},{cells}\n"));
        ran.assert_refused(2, cause);
        assert_eq!(ran.out.lines().count(), 1);
    }
    home.feed("check slide", TWO).assert_refused(2, "no moves");
    home.run(&format!("check slide '{TWO}'")).assert_refused(2, "moves are missing");
}

#[test]
fn what_solve_prints_passes() {
    let home = Home::new();
    for game in GAMES {
        let line = format!(
            "puzzles scramble {game} --par 4 --count 12 --seed 1 | puzzles solve {game} --json | puzzles check {game}"
        );
        let ran = home.shell(&line, "");
        assert_eq!(ran.out.matches("solved in 4 steps").count(), 12, "{game}: {}", ran.out);
    }
}

#[test]
fn slider_moves_alone_define_their_board() {
    let home = Home::new();
    for moves in ["L2", "L L", "RR --moves hole"] {
        let verdict = &home.run(&format!("check slide --size 3x3 --json {moves}")).json_lines()[0];
        assert_eq!(verdict["board"], TWO);
    }
    home.run("check slide LL").assert_refused(2, "--size");
    home.run("check slide --size 3x3 ULLL").assert_refused(2, "from move 2 on");
}
