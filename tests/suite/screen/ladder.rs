//! The ladder, the daily board, and the progress that they keep.

use rustix::process::Signal;

use crate::support::keys::*;
use crate::support::player::PROGRESS;
use crate::support::{GAMES, Home, Term};

/// Wins, and waits for the question that follows.
fn win<'a>(home: &Home, term: &'a mut Term, game: &str) -> &'a mut Term {
    home.win(term, game).expect("y yes")
}

#[test]
fn stars_are_earned_by_steps_and_only_ever_rise() {
    let home = Home::new();
    let mut term = home.play("ladder reverse");
    term.expect("★ 0 of 90").send(ENTER).expect("ladder, 1 of 30").expect_counter("PAR", 2);
    let board = term.board();
    for (keys, stars, kept) in
        [("9999", "★☆☆", 1), ("99", "★★☆", 2), ("", "★★★", 3), ("\t", "★★☆", 3)]
    {
        win(
            &home,
            term.send(keys).send("p").expect("board now").send("p").expect_gone("board now"),
            "reverse",
        )
        .expect(stars);
        assert_eq!(home.progress()["stars"]["reverse"][&board], kept);
        term.send("a").expect_steps(0);
    }
    term.click_on("solve")
        .expect("This try counts")
        .send("y++++++")
        .expect("No star for the")
        .send("y")
        .expect("ladder, 2 of 30");
    term.send("9").expect_steps(1).send(ESC).expect("★ 3 of 90").send(ESC).expect_clean_exit();

    assert_eq!(home.stats()["categories"][0]["mode"], "ladder");
    let mut term = home.play("");
    win(&home, term.expect("★ 3").send("c").expect("ladder, 2 of 30"), "reverse").expect("★★☆");
}

#[test]
fn the_first_board_of_every_ladder_can_be_won_for_three_stars() {
    let home = Home::new();
    for game in GAMES {
        win(&home, home.play(&format!("ladder {game}")).send(ENTER), game).expect("★★★");
    }
}

#[test]
fn progress_survives_kills_and_games_that_run_together() {
    let home = Home::new();
    let mut terms = GAMES.map(|game| home.play(&format!("ladder {game}")));
    let keys: Vec<String> = (terms.iter_mut().zip(GAMES))
        .map(|(term, game)| {
            for_moves(game, &home.solve(game, &term.send(ENTER).expect("STEPS").board()).1, &mut 0)
        })
        .collect();
    for (term, keys) in terms.iter_mut().zip(&keys) {
        term.send(keys);
    }
    for term in &mut terms {
        term.expect("★★★").signal(Signal::KILL).exit();
    }
    let stars = home.progress()["stars"].clone();
    assert_eq!(stars.as_object().unwrap().len(), GAMES.len());

    for delay in 0..20 {
        let mut term = home.play("reverse");
        term.send("g1g2".repeat(20));
        std::thread::sleep(std::time::Duration::from_micros(300 * delay));
        term.signal(Signal::KILL).exit();
        assert_eq!(home.progress()["stars"], stars);
    }
}

#[test]
fn progress_that_cannot_be_read_is_reported_and_kept() {
    for text in [r#"{"version":99}"#, "{\"vers"] {
        let home = Home::new();
        home.write(PROGRESS, text);
        let mut term = home.play("ladder reverse");
        win(&home, term.expect("Your progress is").send(ENTER), "reverse")
            .send("n")
            .expect("★ 3 of 90");
        assert_eq!(home.read(PROGRESS), text);
    }
}

/// A home in which it is now so many seconds before midnight, with the dates of today and of the
/// three days before.
fn before_midnight(seconds: i64) -> (Home, Vec<String>) {
    let now = jiff::Timestamp::now();
    let ahead = (-seconds - now.as_second()).rem_euclid(86_400);
    let zone = format!("AAA-{}:{:02}:{:02}", ahead / 3600, ahead / 60 % 60, ahead % 60);
    let date = |days: i64| {
        let then = jiff::Timestamp::from_second(now.as_second() + ahead - days * 86_400).unwrap();
        then.strftime("%F").to_string()
    };
    (Home::new().with("TZ", &zone), (0..4).map(date).collect())
}

fn with_results_on(home: &Home, dates: &[&String]) {
    let result =
        serde_json::json!({"rotate": {"steps": 50, "milliseconds": 60000, "aided": false}});
    let daily: serde_json::Map<_, _> =
        dates.iter().map(|&date| (date.clone(), result.clone())).collect();
    home.write(PROGRESS, serde_json::json!({"version": 2, "daily": daily}).to_string());
}

#[test]
fn only_the_first_try_at_todays_board_counts_and_extends_the_streak() {
    let (home, dates) = before_midnight(40_000);
    with_results_on(&home, &[&dates[1], &dates[3]]);
    let mut term = home.play("");
    term.expect("0 of 6 won, streak 1")
        .send("d")
        .expect("first try")
        .click_on("Reverse")
        .send(ENTER)
        .expect("board of");
    let board = term.board();
    let steps = home.solve("reverse", &board).0 + 2;
    term.send("9")
        .expect_steps(1)
        .send(ESC)
        .expect("begun")
        .send(ENTER)
        .expect_steps(1)
        .send("9")
        .expect_steps(2);
    win(&home, &mut term, "reverse").expect("Streak: 2 days").send("q").expect_clean_exit();
    term.expect(&format!("puzzles {} Reverse: {steps} steps in 0:", dates[0]));

    win(&home, home.play("reverse --daily").expect_board(&board), "reverse")
        .expect("Unranked: retry");
    assert_eq!(home.progress()["daily"][&dates[0]]["reverse"]["steps"], steps);
    home.play("").expect("1 of 6 won, streak 2");
}

#[test]
fn the_title_notices_midnight_and_a_board_counts_for_the_day_of_its_deal() {
    Home::new();
    let (home, dates) = before_midnight(6);
    with_results_on(&home, &[&dates[0]]);
    let mut game = home.play("reverse --daily");
    // On a machine that is very busy, midnight may have passed already.
    let dealt_on = game.expect("board of").counter("board of").unwrap();
    let home = home.with_settings("animation = 'none'\nboard_text = true");
    home.play("").expect("0 of 6 won, streak 1");
    win(&home, &mut game, "reverse").expect("Streak");
    assert!(home.progress()["daily"][dealt_on]["reverse"].is_object());
}
