//! `config.toml`

use std::collections::HashSet;

use crate::support::keys::*;
use crate::support::{Home, NEARLY_ORDERED};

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
    let home = Home::new().with_settings("[keys]\nshuffle = 'F5'\nright = ['s', 'Ctrl-F']");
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
