//! What stands around the boards of a file: labels, numbers, bullets, rules and footers.

use super::files::assert_results;
use crate::support::Home;

#[test]
fn a_stray_word_in_a_board_is_no_label_title_or_footer() {
    let home = Home::new();
    for (game, cells, sign, goal) in [
        ("slide", "1 2 3 4 5 6 0 7 8", "", "123456708"),
        ("slide", "1 2 3 4 5 6 0 7 8", ",", "123456708"),
        ("reverse", "2 5 3 1 4", "|", "2 1 3 4 5"),
        ("reverse", "2 5 3 1 4", " ", "2 1 3 4 5"),
        ("rotate", "E A C D F B G H I J K L M N O P", "", "ABCDEFGHIJKLMNOP"),
        ("ring", "R G R G B B", ",", "RRGGBB"),
    ] {
        let cells: Vec<&str> = cells.split(' ').collect();
        for ending in ["", ": 7", " = 7", " (7 moves)", &format!(" -> {goal}")] {
            let line = |cells: &[&str]| cells.join(sign) + ending + "\n";
            for (row, place) in [(0, 2), (1, 0), (1, cells.len() - 1), (2, 2)] {
                let mut spoilt = cells.clone();
                spoilt[place] = "oops";
                let mut lines = vec![line(&cells); 3];
                lines[row] = line(&spoilt);
                let ran = home.feed(&format!("solve {game}"), lines.concat());
                let refused: Vec<bool> =
                    ran.results().iter().map(|&result| result == "invalid").collect();
                assert_eq!(refused, [0, 1, 2].map(|other| other == row), "{lines:?}\n{}", ran.err);
            }
        }
    }
}

#[test]
fn a_numbered_board_is_no_comment() {
    assert_results(&[
        ("slide", "#1 1,0,3;4,2,5\n", "2"),
        ("slide --size 3x2", "#1 1 0 3 4 2 5\n", "2"),
        ("slide", "#1 {2} -> {1}\n#2. {2}\n#3 {1} 1\n", "1 2 1"),
        ("reverse", "#1 3 1 2\n#2 2 1 3\n#3 2 oops 1\n#4 3 1 2\n", "2 1 invalid 2"),
        ("reverse", "#1 2 3\n#2 1 3\n3 1 2\n", "2"),
        ("slide", "#1 2 3 4 5 6 7 7 0\n#1 2 3 4 5\n{1}\n", "1"),
    ]);
}

#[test]
fn a_number_that_fits_on_either_side_is_not_guessed_at() {
    assert_results(&[
        ("slide", "{1} 1\n", "invalid"),
        ("slide", "{1}: 1\n", "1"),
        ("slide", "easy: {1} 1\n", "1"),
        ("slide", "{1} 1\n{2} 2\n", "1 2"),
        ("slide", "1 8 6 7 2 5 4 3 0 1\n2 {2}\n", "31 2"),
    ]);
}

#[test]
fn a_label_on_a_line_of_its_own_needs_no_colon() {
    assert_results(&[
        ("slide", "board\n(2)\nend\n(1)\nboard\n(1)\nend\n(1)\n", "1 0"),
        ("slide", "Puzzle\n(2)\nTarget\n(1)\nPuzzle\n(2)\n", "1 2"),
        ("reverse", "Stack 1\n3 1 2\n\nEnd\n2 1 3\n", "1"),
        ("slide", "Puzzle 1\n(2)\nend\nPuzzle 2\n(1)\nend\n", "2 1"),
        ("slide", "(2)\nEND\n(1)\nEND\n", "2 1"),
    ]);
}

#[test]
fn a_footer_costs_nothing() {
    for (game, body) in [
        ("slide", "id,board\n1,{2}\n2,{1}\n"),
        ("slide", "(2)\n\n(1)\n"),
        ("slide", "{\"board\": [<2>]}\n{\"board\": [<1>]}\n"),
        ("reverse", "id,stack\n1,3 1 2\n2,2 1 3\n"),
        ("reverse", "3 1 2\n2 1 3\n"),
    ] {
        for footer in ["Author: J. Doe, 2021", "(2 rows)", "Total,2", "Page 1 of 2\n\nThanks!"] {
            assert_results(&[(game, &format!("{body}{footer}"), "2 1")]);
        }
    }
    assert_results(&[
        ("slide", "id,board,time\n-,,(ms)\n1,{2},5\nTotal,,5\n\"Source: a book\",,\n", "2"),
        ("slide", "id,board\n1,{2}\nPuzzle 2,\n", "2 invalid"),
        ("slide", "id,board\n1,{2}\nGoal: hole first\n", "2 invalid"),
        ("slide", "{2}\nNo board here\n{1}\nnot found\n", "2 invalid 1 invalid"),
        ("slide", "easy: {2}\nhard: oops\n", "2 invalid"),
    ]);
}

#[test]
fn moves_beside_cells_are_not_taken_for_the_board() {
    assert_results(&[
        ("reverse", "[[5, 1, 2, 4, 3, [3, 2, 4]]]", "invalid"),
        ("reverse", "30,10,20,\"3 2 4\"\n", "invalid"),
        ("reverse --column 4", "30,10,20,\"3 2 4\"\n", "1"),
        ("reverse", "[[1, 3, 120, [3, 1, 2]], [2, 3, 99, [2, 1, 3]]]", "2 1"),
    ]);
}

#[test]
fn tables_are_read_as_programs_print_them() {
    assert_results(&[
        ("reverse", "     Start\n0  3 1 2 4\n1  2 1 3 4\n", "2 1"),
        (
            "reverse",
            "Start    Goal     Note\n-------  -------  --------\n3 1 2    2 1 3    hard one\n",
            "1",
        ),
        ("reverse", "Start state  Length\n3 1 2 4 5 6       2\n", "2"),
        ("reverse", "    Start       End     Note\n[3, 1, 2] [2, 1, 3] hard one\n", "1"),
        (
            "reverse",
            "┌───┬───────┐\n│   │ stack │\n├───┼───────┤\n│ 0 │ 3 1 2 │\n└───┴───────┘\n",
            "2",
        ),
        ("slide", ",Set 3,\n,Exported,2024-03-01\n,,\n,start,length\n,{2},2\n", "2"),
        ("slide", ";Start;;\n;1;2;3\n;4;5;6\n;0;7;8\n", "2"),
    ]);
}

#[test]
fn lists_are_read_as_yaml_markdown_and_python_write_them() {
    assert_results(&[
        ("slide", "- {2}\n* {1}\n+ `{1}`\n", "2 1 1"),
        ("slide", "- 1 2\n3 4 5\n6 7 8\ngoal: hole-first\n", "0"),
        ("reverse --burnt", "- -1 2 3\n", "invalid"),
        ("reverse", "- stack:\n  - 3\n  - 1\n  - 2\n  note: hard one\n- stack: 2 1 3\n", "2 1"),
        ("slide", "- - 1\n  - 2\n- - 0\n  - 3\n", "1"),
        ("slide", "- end: {1}\n  note: easy\n  start: {2}\n", "1"),
        ("reverse", "[{'id': 1,\n  'stack': '3 1 '\n           '2 4'}]\n", "2"),
        (
            "slide",
            "[array([1, 2, 3, 4, 5, 6,\n 0, 7, 8]), array([1, 2, 3, 4, 5, 6,\n 7, 0, 8])]",
            "2 1",
        ),
    ]);
}
