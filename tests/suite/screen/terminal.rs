//! Whatever happens, the terminal is given back intact; and any terminal will do.

use std::thread::sleep;
use std::time::Duration;

use rustix::process::Signal;
use vt100::Color;

use crate::support::keys::*;
use crate::support::{Home, NEARLY_ORDERED, SETTINGS};

#[test]
fn esc_and_q_end_the_program_cleanly() {
    let home = Home::new();
    for key in [ESC, "q"] {
        let mut term = home.play("slide");
        assert!(!term.is_intact());
        term.send(key).expect_clean_exit();
    }
}

#[test]
fn ctrl_c_and_signals_give_the_terminal_back() {
    let home = Home::new();
    for signal in [None, Some(Signal::TERM), Some(Signal::INT), Some(Signal::HUP)] {
        let mut term = home.play("slide --seed 1");
        term.send(ENTER).expect("Optimal solution");
        match signal {
            Some(signal) => term.signal(signal),
            None => term.send(CTRL_C),
        };
        assert!(term.exit().signal().is_some());
        assert!(term.is_intact(), "{signal:?}");
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_fg_takes_it_again() {
    let home = Home::new();
    let mut term = home.in_terminal("set -m; puzzles slide; echo suspended; read; fg");
    term.expect("Esc").send(RIGHT).expect_steps(1).send(CTRL_Z).expect("suspended");
    assert!(term.is_intact());
    term.send("\n").expect_steps(1).click_on("undo").expect_steps(0);
    assert!(term.screen().bracketed_paste());
    term.send("q").expect_clean_exit();
}

#[test]
fn a_closed_terminal_ends_the_program_even_if_it_gets_no_signal() {
    let home = Home::new();
    assert!(!home.play("beads").hang_up().exit().success());
    // In a session of its own, the program is not told of the hang-up.
    let mut term = home.in_terminal("trap '' HUP; setsid -w puzzles slide; echo $? >ended");
    term.expect("Esc").hang_up().exit();
    assert!(home.path("ended").exists());
}

#[test]
fn everything_is_drawn_inside_a_synchronised_picture() {
    let home = Home::new();
    let mut term = home.play("slide");
    term.send(RIGHT).expect_steps(1).send(F12).expect("shuffled").resize(100, 30);
    term.send("?").expect("How to play");
    let mut without_pictures = vt100::Parser::default();
    without_pictures.process(&term.loose);
    assert!(without_pictures.screen().alternate_screen());
    assert_eq!(without_pictures.screen().contents().trim(), "");
}

#[test]
fn a_small_window_says_what_it_needs_and_recovers() {
    let home = Home::new();
    let mut term = home.play("slide");
    term.send(RIGHT)
        .expect_steps(1)
        .resize(39, 30)
        .expect("Window too small: needs 40x10")
        .expect("--plain");
    term.resize(1, 1).resize(40, 12).expect_steps(1).expect_marks("ABCDEF", "");
    term.resize(200, 60).expect_marks("123456789ABCDEF", "123456789ABCDEF");
    term.send(RIGHT).expect_steps(2);
}

#[test]
fn the_command_that_is_left_in_the_shell_is_never_wrapped_and_still_works() {
    let home = Home::new();
    let mut term = home.play("slide --size 6x6 --seed 1");
    term.send("q").expect_clean_exit();
    let farewell = term.screen().contents();
    let command = farewell.strip_prefix("To play this board again: \n").unwrap().trim();
    assert!(command.lines().count() > 1 && command.lines().all(|line| line.len() <= 80));
    let again = home.shell(&format!("{command} --plain"), "");
    let rows = home.output("scramble slide --size 6x6 --seed 1").replace('/', "\n");
    assert!(again.out.contains(&rows), "{}", again.out);
}

#[test]
fn a_stale_size_in_the_environment_changes_nothing() {
    let usual = Home::new().play("slide").text();
    let home = Home::new().with("LINES", "5").with("COLUMNS", "20");
    let mut term = home.play("slide");
    assert_eq!(term.text(), usual);
    // With no shell to stop for, Ctrl-Z hands the terminal back and takes it again at once.
    term.send(CTRL_Z).expect_gone("STEPS").expect("STEPS");
    assert_eq!(term.text(), usual);
}

#[test]
fn unknown_sequences_pastes_and_alt_keys_are_not_taken_for_keys() {
    let home = Home::new();
    let mut term = home.play("slide");
    let noises = [
        "\x1b[999z",
        "\x1b[1;5C",
        "\x1b[I",
        "\x1bq",
        "\x1b\x1b[C",
        "\x1b[200~q\x1bq\r\x03\x1b[201~",
        "\x1b]11;rgb:0/0/0\x07",
        "é",
    ];
    let keys = ["j", "l", "k", "h"].into_iter().cycle();
    for (steps, (noise, key)) in (1..).zip(noises.into_iter().zip(keys)) {
        term.send(noise).send(key).expect_steps(steps);
    }
}

#[test]
fn an_esc_counts_while_the_mouse_is_moving() {
    let home = Home::new();
    let mut term = home.play("slide");
    term.send("?").expect("How to play");
    term.send([ESC, "\x1b[<35;42;17M"].concat()).expect_gone("How to play");
}

#[test]
fn digits_work_after_an_alt_key_that_begins_a_sequence() {
    let home = Home::new();
    let mut term = home.play("rotate");
    for (steps, alt_key) in (1..).zip(["\x1b[", "\x1bO"]) {
        term.send(alt_key);
        sleep(Duration::from_millis(500));
        term.send("7").expect_steps(steps);
    }
}

#[test]
fn usual_keys_come_back_without_taking_the_comments_of_the_settings() {
    let home = Home::new().with_settings("[keys]\n# my laptop has no F12\nshuffle = 'x' # mix\n");
    let mut term = home.play_as_installed("");
    term.click_on("Settings").expect("Theme").send([END, ENTER, DELETE].concat()).expect("F12 s");
    term.send("q").expect_clean_exit();
    assert_eq!(home.read(SETTINGS), "[keys]\n# my laptop has no F12\n# mix\n");
}

#[test]
fn without_a_usable_terminal_there_is_one_line_of_error() {
    let ran = Home::new().run("slide");
    ran.assert_refused(2, "need a terminal");
    assert_eq!(ran.err.lines().count(), 1);
    let unusable = [("no-such-thing", "is unknown"), ("", "not set")];
    for (name, cause) in unusable {
        let home = Home::new().with("TERM", name);
        let mut term = home.in_terminal("exec puzzles slide");
        assert_eq!(term.exit().exit_code(), 2);
        assert!(term.is_intact() && term.text().contains(cause), "{}", term.text());
        assert_eq!(term.text().trim().lines().count(), 1);
    }
}

/// Solves a board with a variable set so, and checks that each cell of the screen `is_allowed`.
fn assert_playable(name: &'static str, value: &'static str, is_allowed: fn(&vt100::Cell) -> bool) {
    let home = Home::new().with(name, value);
    let mut term = home.play(&format!("slide --board '{NEARLY_ORDERED}'"));
    term.send("hh").expect("Solved in 2 steps!");
    term.expect_marks("123456789ABCDEF", "123456789ABCDEF");
    for row in 0..24 {
        for column in 0..80 {
            let cell = term.screen().cell(row, column).unwrap();
            assert!(is_allowed(cell), "{name}={value}: {cell:?}");
        }
    }
}

fn has_basic_colours(cell: &vt100::Cell) -> bool {
    let is_basic = |colour| matches!(colour, Color::Default | Color::Idx(..8));
    is_basic(cell.fgcolor()) && is_basic(cell.bgcolor())
}

fn has_no_colours(cell: &vt100::Cell) -> bool {
    cell.fgcolor() == Color::Default && cell.bgcolor() == Color::Default
}

#[test]
fn it_is_playable_with_few_colours_or_none_and_in_ascii() {
    assert_playable("TERM", "xterm", has_basic_colours);
    assert_playable("TERM", "linux", has_basic_colours);
    assert_playable("TERM", "vt100", has_no_colours);
    assert_playable("NO_COLOR", "1", has_no_colours);
    assert_playable("LC_ALL", "C", |cell| cell.contents().is_ascii());
}
