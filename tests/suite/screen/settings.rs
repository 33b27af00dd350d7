//! `config.toml`, and the screen that changes it.

use std::collections::HashSet;
use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::support::keys::*;
use crate::support::{BOARD_AS_TEXT, Home, NEARLY_ORDERED, SETTINGS, Term};

#[test]
fn each_theme_has_its_own_colours() {
    let colours = ["dark", "light", "colour-blind"].map(|theme| {
        let home = Home::new().with_settings(&format!("theme = '{theme}'"));
        let mut term = home.play("slide");
        let (column, row) = term.expect_marks("1", "1")[0];
        let paper = |row, column| term.screen().cell(row, column).unwrap().bgcolor();
        format!("{:?}", [paper(0, 0), paper(row, column)])
    });
    assert_eq!(HashSet::from(colours).len(), 3);
}

#[test]
fn without_animation_a_card_is_in_its_place_with_the_count() {
    let home = Home::new().with_settings("animation = 'none'");
    let mut term = home.play("slide");
    let [e, f] = term.expect_marks("EF", "EF")[..] else { panic!() };
    term.send("ll").expect_steps(2);
    assert_eq!(term.marks("E"), [('E', f)], "it was at {e:?}");
}

#[test]
fn arrows_can_move_the_hole() {
    let home = Home::new().with_settings("arrows = 'hole'");
    home.play(&format!("slide --board '{NEARLY_ORDERED}'"))
        .send(RIGHT.repeat(2))
        .expect("Solved in 2 steps!");
}

#[test]
fn keys_can_be_bound_and_the_screen_names_them() {
    let home = Home::new()
        .with_settings(&format!("{BOARD_AS_TEXT}[keys]\nshuffle = 'F5'\nright = ['s', 'Ctrl-F']"));
    let mut term = home.play("slide");
    term.expect("Press F5").send(F12).send("s\x06").expect_board(NEARLY_ORDERED);
    term.send("\x1b[15~").expect("shuffled");
}

#[test]
fn a_wrong_setting_names_its_line() {
    for (text, cause) in [
        ("\ntheme = 'pink'", "line 2: unknown variant `pink`"),
        ("theme = 'dark'\n\ncolour = 1", "line 3: unknown field `colour`"),
        ("animation = ", "line 1"),
        ("version = 2", "line 1: this release reads version 1"),
        ("[keys]\nundo = 'Hyper-U'", "line 2: 'Hyper-U' is not a key"),
        ("[keys]\nundo = 'x'\nredo = 'x'", "line 3: x is bound twice"),
        ("[keys]\nquit = 'Ctrl-C'", "line 2: Ctrl-C cannot be bound"),
    ] {
        Home::new()
            .with_settings(text)
            .run("slide")
            .assert_refused(2, &format!("config.toml: {cause}"));
    }
}

fn open_settings(home: &Home) -> Term {
    let mut term = home.play_as_installed("");
    term.click_on("Settings").expect("Theme");
    term
}

fn open_keys(home: &Home) -> Term {
    let mut term = open_settings(home);
    term.send([END, ENTER].concat()).expect("Shuffle");
    term
}

fn paper(term: &Term) -> vt100::Color {
    term.screen().cell(0, 0).unwrap().bgcolor()
}

#[test]
fn a_theme_that_is_chosen_on_screen_shows_at_once_and_is_kept() {
    let home = Home::new();
    let mut term = open_settings(&home);
    let dark = paper(&term);
    let light = paper(term.send(RIGHT).expect("light"));
    assert_ne!(light, dark);
    term.send("q").expect_clean_exit();
    assert_eq!(home.read(SETTINGS), "theme = \"light\"\n");
    assert_eq!(paper(&home.play("slide")), light);

    let mut term = open_settings(&home);
    term.click_on("▶").expect("colour-blind").click_on("▶").expect("terminal's own");
    assert_eq!(paper(&term), vt100::Color::Default);
}

#[test]
fn a_change_keeps_all_else_of_the_file_and_goes_through_its_link() {
    let text =
        "\u{feff}# mine\r\ntheme   = 'dark'  # at night\r\n\r\n[keys]\r\n# vim\r\nundo = 'x'\r\n";
    let home = Home::new();
    home.write("dotfiles/puzzles.toml", text);
    fs::set_permissions(home.path("dotfiles/puzzles.toml"), PermissionsExt::from_mode(0o640))
        .unwrap();
    fs::create_dir_all(home.path("config/puzzles")).unwrap();
    symlink("../../dotfiles/puzzles.toml", home.path(SETTINGS)).unwrap();

    open_settings(&home).send([DOWN, DOWN, UP, UP].concat()).send("q").expect_clean_exit();
    assert_eq!(home.read(SETTINGS), text);
    open_settings(&home).send([RIGHT, "q"].concat()).expect_clean_exit();
    assert_eq!(home.read(SETTINGS), text.replace("'dark'", "\"light\""));
    assert!(home.path(SETTINGS).is_symlink());
    assert_eq!(fs::metadata(home.path(SETTINGS)).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_file_that_no_longer_parses_is_left_alone() {
    let home = Home::new();
    let mut term = open_settings(&home);
    home.write(SETTINGS, "theme = ");
    term.send(RIGHT).expect("light").expect("holds only until you quit");
    assert_eq!(home.read(SETTINGS), "theme = ");
}

#[test]
fn a_key_is_bound_on_screen_and_taken_from_its_old_command() {
    let home = Home::new().with_settings("[keys]\nundo = ['x', 'y']\n");
    let mut term = open_keys(&home);
    term.send(ENTER).expect("Press the new key for: shuffle").send("x");
    term.expect_gone("F12 s").send("q").expect_clean_exit();
    home.play("slide")
        .expect("Press x to shuffle")
        .send("jy")
        .send("jj")
        .expect_steps(2)
        .send("x")
        .expect("shuffled");

    open_keys(&home).send(DELETE).expect("F12 s");
    assert_eq!(home.read(SETTINGS), "[keys]\nundo = [\"y\"]\n");
}

#[test]
fn the_players_own_keys_win_over_the_usual_keys_of_new_commands() {
    let home = Home::new().with_settings("[keys]\nundo = 'z'\ndown = 'o'");
    home.play("slide").send("oo").expect_steps(2).send("z").expect_steps(1);
}

#[test]
fn the_mouse_can_be_left_to_the_terminal() {
    let has_mouse =
        |term: &mut Term| term.screen().mouse_protocol_mode() != vt100::MouseProtocolMode::None;
    let home = Home::new();
    let mut term = open_settings(&home);
    term.until("the mouse", has_mouse).click_on("The mouse").send(RIGHT).expect("selects text");
    assert!(!has_mouse(&mut term) && !has_mouse(&mut home.play("slide")));
    term.send(RIGHT).until("the mouse again", has_mouse);
}

#[test]
fn labels_the_clock_and_free_will_follow_their_settings() {
    let home =
        Home::new().with_settings("labels = 'plain'\nnumerals = 'decimal'\nhide_clock = true");
    let mut term = home.play(&format!("slide --board '{NEARLY_ORDERED}'"));
    term.expect_marks("0123456789ABCDEF", "123456789101112131415");
    assert!(!term.text().contains("TIME") && !term.rows()[3].contains(['▀', '▄']));
    term.send(TAB).expect("slide 14 left").send("hh").expect("TIME");
}
