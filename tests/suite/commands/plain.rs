//! `--plain`: every game, line by line.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Stdio};

use crate::support::keys::for_moves;
use crate::support::{GAMES, Home, NEARLY_ORDERED};

/// A player who has nothing but the program's lines.
struct Listener {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Listener {
    fn start(home: &Home, arguments: &str) -> Self {
        let mut command = home.command(&format!("exec puzzles {arguments}"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        Self { child, lines }
    }

    fn say(&mut self, line: &str) -> &mut Self {
        writeln!(self.child.stdin.as_mut().unwrap(), "{line}").unwrap();
        self
    }

    /// The lines up to and including the first that has `wanted`.
    fn hear(&mut self, wanted: &str) -> Vec<String> {
        let mut heard = Vec::new();
        for line in &mut self.lines {
            let line = line.unwrap();
            assert!(line.bytes().all(|byte| (b' '..=b'~').contains(&byte)), "{line:?}");
            heard.push(line);
            if heard.last().unwrap().contains(wanted) {
                return heard;
            }
        }
        panic!("no {wanted:?} in {heard:#?}");
    }

    fn end(mut self) {
        drop(self.child.stdin.take());
        assert!(self.child.wait().unwrap().success());
    }
}

#[test]
fn every_game_is_won_from_its_lines_alone() {
    let home = Home::new();
    for game in GAMES {
        let mut player = Listener::start(&home, &format!("{game} --plain --par 5"));
        let mut rows = player.hear("STEPS 0");
        rows.retain(|line| !line.contains(char::is_lowercase) && !line.starts_with("STEPS"));
        let (length, moves) = home.solve(game, &rows.join("/"));
        player.say(&moves).hear(&format!("STEPS {length}"));
        let verdict = player.hear("Play again?").join("\n");
        assert!(verdict.contains(" in 5 ") && verdict.contains("Unranked: script"), "{verdict}");
        player.say("yes").hear("STEPS 0");
        player.end();
    }
}

#[test]
fn the_hints_and_the_tutor_say_what_to_type() {
    let home = Home::new();
    for (game, word) in GAMES.into_iter().zip(["hint", "explain"].into_iter().cycle()) {
        let mut player = Listener::start(&home, &format!("{game} --plain --par 2 --seed 1"));
        player.hear("Type help");
        for _ in 0..300 {
            let heard = player.say(word).hear("Type ");
            if heard.last().unwrap().contains("Play again?") {
                break;
            }
            let (_, mv) = heard.last().unwrap().rsplit_once("Type ").unwrap();
            player.say(mv).hear("STEPS");
        }
        player.end();
    }
    assert_eq!(home.stats()["games"], GAMES.len());
}

#[test]
fn a_line_that_cannot_be_played_gets_one_sentence_and_costs_nothing() {
    let home = Home::new();
    let faulty = b"dance\nLU\nU\nwhere\nwhere 99\n\xff\x1b[2J\n".to_vec();
    let input = [faulty, b"\nWHERE 14\nl\nundo\nredo\nboard\n".to_vec()].concat();
    let ran = home.feed(&format!("slide --plain --board '{NEARLY_ORDERED}'"), input);
    let (_, answers) = ran.out.split_once("commands.\n").unwrap();
    let answers: Vec<&str> = answers.lines().collect();
    assert!(answers[1].starts_with("Nothing was moved, for move 2"), "{answers:#?}");
    assert_eq!(answers[6..8], ["14 is in row 4 column 3.", "Slide 14 left."]);
    let steps: Vec<_> = answers.iter().filter_map(|line| line.strip_prefix("STEPS ")).collect();
    assert_eq!(steps, ["1", "0", "1", "1"]);
    assert!(ran.code == 0 && ran.out.is_ascii() && !ran.out.contains('\x1b'));
}

#[test]
fn the_solver_counts_down_and_is_not_praised() {
    let ran = Home::new().feed(&format!("slide --plain --board '{NEARLY_ORDERED}'"), "solve\n");
    assert!(ran.out.contains("Slide 14 left. STEPS -1\nSlide 15 left. STEPS -2\n"), "{}", ran.out);
    assert!(ran.out.contains("The solver made 2 moves, and you made 0."), "{}", ran.out);
}

#[test]
fn a_game_goes_on_from_the_lines_to_the_screen_and_back() {
    let home = Home::new();
    assert_eq!(home.feed("reverse --plain --seed 1", "9 8\n").code, 0);
    home.play("reverse").send("c").expect_steps(2).send("7").expect_steps(3).send("q").exit();
    let ran = home.feed("reverse --plain", "continue\n6");
    assert!(ran.out.contains("at step 3") && ran.out.ends_with("STEPS 4\n"), "{}", ran.out);
    let mut term = home.play("reverse");
    let (_, moves) = home.solve("reverse", &term.send("c").expect_steps(4).board());
    term.send(for_moves("reverse", &moves, &mut 0)).expect("Unranked: script");
}

#[test]
fn a_dumb_terminal_gets_lines_and_a_person_there_sets_records() {
    let home = Home::new().with("TERM", "dumb");
    let mut term = home.in_terminal("exec puzzles reverse --board '2 1 3'");
    term.expect("STEPS 0").send("2\r").expect("New record").send("no\r");
    assert!(term.exit().success() && !term.loose.contains(&0x1b));

    let ran = home.feed("", "chess\nRing\nquit\n");
    assert!(ran.out.contains("is no game here") && ran.out.contains("Ring of 16"), "{}", ran.out);
    Home::new().run("slide").assert_refused(2, "--plain");
}

#[test]
fn a_blindfold_holds_in_lines_too() {
    let ran =
        Home::new().feed("reverse --plain --blindfold --board '3 1 2 4'", "4\nwhere 1\nboard\n");
    assert!(ran.out.ends_with("Not while you are blindfolded.\n? ? ? ?\nSTEPS 1\n"), "{}", ran.out);
}

#[test]
fn endless_input_ends_with_its_reader_or_at_the_limit_of_a_line() {
    let home = Home::new();
    assert_eq!(home.shell("puzzles slide --plain < <(yes board) | head -1", "").code, 0);
    home.shell("puzzles slide --plain < /dev/zero", "").assert_refused(2, "longer than 1 MiB");
}
