//! Many boards in one run: their answers keep their order, and none waits for a later board.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crate::support::Home;
use crate::support::models::JOBS;

/// An answer that has not come by then is taken to be held back for good.
const PATIENCE: Duration = Duration::from_secs(60);
/// Boards, each with its answer.
const EASY: [(&str, &str); 3] = [
    ("1 2 3/4 5 6/7 0 8", "1\toptimal\tL"),
    ("1 2 3/4 5 6/0 7 8", "2\toptimal\tLL"),
    ("1 2 3/0 5 6/4 7 8", "3\toptimal\tULL"),
];

/// A running `solve`, whose input stays open.
struct Dialogue {
    child: Child,
    input: ChildStdin,
    answers: Receiver<String>,
}

impl Dialogue {
    fn start(home: &Home, flags: &str) -> Self {
        let mut command = home.command(&format!("exec puzzles solve slide {flags}"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let input = child.stdin.take().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, answers) = mpsc::channel();
        std::thread::spawn(move || {
            for line in output.lines() {
                let _the_test_may_be_over = sender.send(line.unwrap());
            }
        });
        Self { child, input, answers }
    }

    /// Writes so many easy boards and then `last`, all at once, and expects the easy answers.
    fn ask(&mut self, boards: usize, last: &str) {
        let asked = EASY.iter().cycle().take(boards);
        let text: String = asked.clone().map(|(board, _)| format!("{board}\n")).collect();
        self.input.write_all((text + last).as_bytes()).unwrap();
        for (_, answer) in asked {
            assert_eq!(self.answers.recv_timeout(PATIENCE).as_deref(), Ok(*answer));
        }
    }
}

impl Drop for Dialogue {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

#[test]
fn each_answer_comes_before_more_input_does_whether_boards_trickle_or_flood() {
    let home = Home::without_tables();
    for jobs in JOBS {
        let mut dialogue = Dialogue::start(&home, &format!("--jobs {jobs}"));
        for boards in [1, 1, 2, 3_000, 1, 4, 1] {
            dialogue.ask(boards, "");
        }
    }
}

#[test]
fn a_slow_board_holds_back_no_answer_before_it() {
    let home = Home::without_tables();
    let slow = home.output("scramble slide --size 8x8 --seed 1") + "\n";
    for jobs in JOBS {
        Dialogue::start(&home, &format!("--jobs {jobs} --time-limit 600")).ask(500, &slow);
    }
}

#[test]
fn an_endless_input_is_not_read_far_ahead_of_the_output() {
    // Nobody reads the answers, so the writer must be held up long before its last board.
    let line = "set +o pipefail
        { yes '1 2 3/4 5 6/7 0 8' | head -n 50000 && echo all read >&2; } \
            | puzzles solve slide --json | { read; sleep 0.5; echo $REPLY; }";
    let ran = Home::without_tables().shell(line, "");
    assert!(ran.out.contains("optimal"), "{}", ran.err);
    assert!(!ran.err.contains("all read"));
}
