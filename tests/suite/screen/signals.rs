//! Signals, job control and slow lines.

use std::thread::sleep;
use std::time::Duration;

use rustix::process::Signal;

use crate::support::keys::*;
use crate::support::{BOARD_AS_TEXT, Home, SETTINGS};

#[test]
fn every_fatal_signal_that_can_be_caught_gives_the_terminal_back() {
    let home = Home::new();
    let names = "QUIT ILL TRAP ABRT BUS FPE USR1 SEGV USR2 ALRM XCPU VTALRM PROF IO SYS RTMIN";
    for name in names.split(' ') {
        let mut term = home.in_terminal("ulimit -c 0; exec puzzles slide");
        term.expect("Esc");
        home.shell(&format!("kill -{name} {}", term.pid()), "");
        assert!(term.exit().signal().is_some() && term.is_intact(), "{name}");
    }
}

#[test]
fn a_table_that_is_cut_short_in_use_gives_the_terminal_back() {
    let home = Home::without_tables();
    let mut term = home.in_terminal("ulimit -c 0; exec puzzles tile");
    term.expect_counter("PAR", 48);
    home.write("cache/puzzles/tile.table", "");
    term.send(F12);
    assert!(term.exit().signal().is_some() && term.is_intact());
    term.expect("cut short");
}

#[test]
fn a_stopped_game_can_be_killed() {
    for stop in ["TSTP", "STOP"] {
        let home = Home::new();
        let script = "set -m; bash -c 'echo $$ >pid; exec puzzles slide'; kill %1; \
                      while kill -0 $(<pid); do sleep 0.05; done 2>/dev/null; echo it has ended; read";
        let mut term = home.in_terminal(script);
        term.expect("Esc");
        home.shell(&format!("kill -{stop} $(<pid)"), "");
        term.until("the end", |term| term.loose.windows(12).any(|text| text == b"it has ended"));
        assert!(!term.screen().alternate_screen() && !term.screen().bracketed_paste());
    }
}

#[test]
fn after_sigstop_and_fg_the_game_has_the_terminal_again() {
    let home = Home::new();
    let mut term = home
        .in_terminal("set -m; bash -c 'echo $$ >pid; exec puzzles slide'; stty sane; clear; fg");
    term.expect("Esc");
    home.shell("kill -STOP $(<pid)", "");
    term.expect_gone("STEPS").expect("STEPS");
    term.send("j").expect_steps(1);
    term.send("q").expect_clean_exit();
}

#[test]
fn a_hang_up_that_is_ignored_stays_so() {
    let home = Home::new();
    let mut term = home.in_terminal("trap '' HUP; exec puzzles slide");
    term.expect("Esc").signal(Signal::HUP).send("j").expect_steps(1).send("q").expect_clean_exit();
}

#[test]
fn the_rest_of_a_sequence_is_never_played_however_late() {
    let home = Home::new().with("ESCDELAY", "60000");
    let mut term = home.play("rotate");
    let halves = [("\x1b[", "<35;42;17M"), ("\x1b[<3", "5;42;17M"), (ESC, "[<35;42;17M")];
    for (steps, (start, rest)) in (1..).zip(halves) {
        term.send(start);
        sleep(Duration::from_millis(400));
        term.send(rest).send("1p").expect("The moves so far").send("p").expect_gone("so far");
        assert_eq!(term.number("STEPS"), steps);
    }
}

#[test]
fn cyrillic_letters_work_and_any_character_can_be_bound() {
    let home =
        Home::new().with_settings(&format!("{BOARD_AS_TEXT}[keys]\nredo = \"ü\"\nhelp = \"л\""));
    let mut term = home.play("slide");
    term.send("оо").expect_steps(2).send("Г").expect_steps(1).send("ü").expect_steps(2);
    term.send("л").expect("How to play").send("й").expect_clean_exit();

    let mut term = home.play("");
    term.click_on("Settings")
        .expect("Theme")
        .send([END, ENTER, END, ENTER, "ы"].concat())
        .expect("ы");
    term.send("q").expect_clean_exit();
    assert!(home.read(SETTINGS).contains("right = [\"ы\"]"));
}

#[test]
fn every_command_has_a_key_that_is_no_letter() {
    let home = Home::new();
    let mut term = home.play("reverse --board '3 1 2'");
    let function = |code: u8| format!("\x1b[{code}~");
    term.send("3").send(function(17)).expect_steps(0).send(function(18)).expect_steps(1);
    for (key, shown) in [
        ("%", "The board now"),
        (".", "Paused"),
        ("\x1bOQ", "Medium"),
        ("\x1bOR", "Preset"),
        ("\x1bOS", "Next:"),
    ] {
        term.send(key).expect(shown).send(QUICK_ESC).expect_gone(shown);
    }
    term.send(function(15)).expect("TO GO").send("2!").expect("Review").send(QUICK_ESC);
    term.send(function(20)).expect_steps(0).send(function(19)).expect("no unfinished game");
    term.send(function(21)).expect_clean_exit();
}

#[test]
fn the_help_says_what_to_do_about_a_silent_keypad_5() {
    Home::new().play("rotate").send("?").expect("top row");
}
