//! The variants on screen.

use crate::support::Home;
use crate::support::keys::*;

#[test]
fn each_variant_is_played_saved_continued_and_recorded_apart() {
    for (game, flags, board, [first, last], variant) in [
        ("slide", "--goal snail", "1 2 3/7 8 4/0 6 5", ["j", "h"], "goal snail"),
        ("slide", "--goal '3 2/1 0'", "0 3/1 2", ["h", "k"], "goal 3 2/1 0"),
        ("rotate", "--size 3x3", "EDC/BAF/GHI", ["4", "4"], "3x3"),
        ("rotate", "--both-ways", "FECD/BAGH/IJKL/MNOP", ["'7", "'7"], "both ways"),
        ("reverse", "--burnt", "2 -1 3", ["1", "2"], "burnt"),
    ] {
        let home = Home::new();
        let mut term = home.play(&format!("{game} {flags} --board '{board}'"));
        term.expect_counter("PAR", 2).send(first).expect_steps(1).send("q").expect_clean_exit();
        let mut term = home.play(game);
        term.send("c").expect_steps(1).send(last).expect("New record");
        term.send("v").expect("0 wasted moves");
        assert!(home.output("stats").lines().next().unwrap().contains(variant), "{variant}");
    }
}

#[test]
fn the_set_up_leads_to_each_variant() {
    for (game, preset, title) in [
        ("slide", "Snail", "goal snail"),
        ("rotate", "Twiddle", "both ways"),
        ("reverse", "Burnt", "burnt"),
    ] {
        let home = Home::new();
        let mut term = home.play(game);
        term.send("o").expect("Preset");
        let chosen = |term: &crate::support::Term| {
            term.rows().into_iter().find(|row| row.contains("Preset"))
        };
        while !chosen(&term).unwrap().contains(preset) {
            let before = chosen(&term);
            term.send(RIGHT).until("another preset", |term| chosen(term) != before);
        }
        term.send(ENTER).expect("STEPS").expect(title).send(TAB).expect("Hint:");
    }
}

#[test]
fn a_large_rotate_board_is_turned_at_a_cursor() {
    let home = Home::new();
    let goal = "ABCDE/FGHIJ/KLMNO/PQRST/UVWXY";
    let mut term = home.play("rotate --size 5x5 --both-ways --board BGCDE/AFHIJ/KLMNO/PQRST/UVWXY");
    term.send("kkkhhh' ").expect_steps(1).send("  ").expect_board(goal).expect("3 moves");
}
