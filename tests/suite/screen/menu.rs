//! The title screen, and the screens that it leads to.

use std::collections::HashSet;

use crate::support::keys::*;
use crate::support::{Home, NEARLY_ORDERED};

const MENU: &str = "g Saved games";

#[test]
fn beads_bounce_behind_the_title() {
    let (home, mut pictures) = (Home::new(), HashSet::new());
    home.play("")
        .until("moving beads", |term| pictures.insert(term.text()) && pictures.len() > 10)
        .expect("▀");
}

#[test]
fn a_game_is_chosen_by_arrows_number_or_click_and_esc_returns() {
    let home = Home::new();
    let mut term = home.play("");
    term.send([RIGHT, RIGHT, DOWN, UP, LEFT, ENTER].concat())
        .expect("Rotate 4x4")
        .expect("STEPS")
        .send(ESC)
        .expect(MENU);
    term.send("3").expect("Reverse 10").expect("STEPS").send(ESC).expect(MENU);
    term.click_on("the 15-slider").expect("Slide 4x4").expect("STEPS").send(ESC).expect(MENU);
    term.send("4")
        .click_on("gather each colour")
        .expect("Ring of 16")
        .expect("STEPS")
        .send(ESC)
        .expect(MENU);
    term.send(ESC).expect_clean_exit();
    home.play("").send("1").expect("Slide 4x4").expect("STEPS").send("q").expect_clean_exit();
}

#[test]
fn the_title_offers_the_last_unfinished_game() {
    let home = Home::new();
    let mut term = home.play("");
    term.send("2g4111").expect_steps(3).send(ESC).expect("c Continue").expect("Rotate, at step 3");
    term.send("c").expect("Rotate 4x4").expect_steps(3);
}

#[test]
fn the_statistics_show_each_category_and_replay_its_games() {
    let home = Home::new();
    home.play("").send("s").expect("No game has been finished yet.");
    home.play(&format!("slide --board '{NEARLY_ORDERED}'")).send("jkhh").expect("Play again?");
    home.play("reverse --board '2 1 3'").send("2").expect("Play again?");

    let mut term = home.play("");
    term.send("s").expect("Reverse 3, given board: 1 game, 1 ranked").expect("fewest steps");
    term.send([UP, ENTER].concat()).expect("Slide 4x4, given board");
    term.expect("Steps in the last 1 game").expect("4│").expect("Its start board");
    term.send(ENTER).expect("Replay: Slide").expect("The end of the game.").expect_steps(4);
    term.send(ESC).expect("Statistics").expect("over par");
}

#[test]
fn a_newcomer_starts_on_an_easy_board_and_the_title_remembers_the_level() {
    let home = Home::new();
    let mut term = home.play("");
    term.expect("4x4, easy").send("3").expect_counter("PAR", 2);
    let (_, moves) = home.solve("reverse", &term.board());
    term.send(for_moves("reverse", &moves, &mut 0))
        .expect("Play again?")
        .send("g2")
        .expect_counter("PAR", 5);
    term.send(ESC).expect("size 10, medium").send("q").expect_clean_exit();

    home.play("").send(ENTER).expect("Reverse 10").expect_counter("PAR", 5);
    home.play("reverse").expect("shuffled");
    home.play("slide").expect("Press F12");
}

#[test]
fn three_wins_near_par_bring_the_offer_of_the_next_level() {
    let home = Home::new();
    let mut term = home.play("");
    term.send("3");
    for question in ["Play again? ", "Play again? ", "one level up (medium)?"] {
        term.expect_steps(0).expect_counter("PAR", 2);
        home.win(&mut term, "reverse").expect(question).send("y");
    }
    term.expect_counter("PAR", 5).send(ESC).expect("size 10, medium");
}

#[test]
fn a_daily_win_has_a_line_to_share_and_leads_to_the_next_daily_board() {
    let home = Home::new();
    let mut term = home.play("reverse --daily");
    let par = term.number("PAR");
    home.win(&mut term, "reverse").expect(&format!(", par {par}, streak 1"));
    term.expect("Next is today's Slide").send("y").expect("Slide 4x4  board of");
    term.send("q").expect_clean_exit().expect(&format!("Reverse: {par} steps in"));
    home.play("").send("d").expect(&format!("{par} steps in")).expect("Streak: 1 day");
}

#[test]
fn the_title_has_help_and_the_players_keys_win_over_its_letters() {
    let home = Home::new().with_settings("[keys]\nright = 'd'");
    let mut term = home.play("");
    term.send("?").expect("Welcome").send(QUICK_ESC).expect_gone("Welcome");
    term.send(["d", ENTER].concat()).expect("Rotate 4x4");
}

#[test]
fn the_title_sends_little() {
    let home = Home::new();
    let mut term = home.play("");
    term.until("fifty pictures", |term| term.pictures.len() > 50);
    // It draws at most 12 a second.
    let mean = term.pictures[1..].iter().sum::<usize>() / (term.pictures.len() - 1);
    assert!(12 * mean < 20_000, "{mean} bytes a picture");
}
