//! `e`, the lessons and the review by stage.

use rand::seq::IndexedRandom;

use crate::support::keys::*;
use crate::support::player::PROGRESS;
use crate::support::words::{named_move, sentence_after};
use crate::support::{GAMES, Home, Term, seeded};

fn is_over(term: &Term) -> bool {
    term.text().contains("y yes")
}

/// Asks for the next move and makes it, `most` times or until the board is done.
fn follow(term: &mut Term, game: &str, cursor: &mut usize, most: usize) {
    for _ in 0..most {
        let steps = term.number("STEPS");
        let next = sentence_after(term.send("e"), "Next: ");
        term.send(for_moves(game, &named_move(game, &next), cursor)).expect_steps(steps + 1);
        if term
            .until("what comes next", |term| is_over(term) || term.text().contains("Next: "))
            .text()
            .contains("y yes")
        {
            return;
        }
    }
}

#[test]
fn following_e_finishes_every_game_even_after_random_moves() {
    for (game, strays) in GAMES.into_iter().flat_map(|game| [(game, 0), (game, 20)]) {
        let (home, mut rng, mut cursor) = (Home::new().with_settings("calm = true"), seeded(1), 0);
        let mut term = home.play(&format!("{game} --seed 11"));
        follow(&mut term, game, &mut cursor, 4);
        let candidates: Vec<&str> = match game {
            "slide" | "tile" => "U D L R",
            "ring" => "1>6 9>3 14>7 4>12 8>16",
            _ => "2 3 4 6 7 8 9",
        }
        .split(' ')
        .collect();
        if strays > 0 {
            for _ in 0..strays {
                term.send(for_moves(game, candidates.choose(&mut rng).unwrap(), &mut cursor));
            }
            term.send("p").expect("The board now").send("p").expect_gone("The board now");
        }
        follow(&mut term, game, &mut cursor, 400);
        term.expect("Play again?").expect("Unranked: explain");
        if strays == 0 {
            term.send("v").expect("0 wasted moves");
        }
    }
}

#[test]
fn e_shows_the_sentence_the_piece_and_where_it_goes() {
    let home = Home::new();
    let mut term = home.play("slide --board '1 2 6 5/7 3 9 4/0 8 10 11/13 15 14 12'");
    term.send("e")
        .expect("Cards 3 and 4")
        .expect("3 and 4 go in")
        .expect("3 here")
        .expect("Next: slide");
    term.send(ESC).expect_gone("3 here").send(ESC).expect_clean_exit();
    home.play("rotate --board ABCD/EFGH/IJKL/MNPO")
        .send("e")
        .expect("The last four")
        .expect("Next: turn 3");
}

#[test]
fn a_lesson_is_shown_practised_with_a_slip_and_completed() {
    let home = Home::new();
    let mut term = home.play("");
    term.send("3").expect("STEPS").send(ESC).click_on("new here").expect("0 of 3 done");
    term.send([LEFT, LEFT].concat()).expect("0 of 8 done").send([DOWN, DOWN, ENTER].concat());
    term.expect("Slide, lesson 3").expect("move 1 of").send(RIGHT.repeat(60)).expect("your turn");

    term.send(ENTER).expect("show me");
    assert!(term.board().starts_with("1 2 3 4/5 6 7 8/"), "{}", term.board());
    term.send(DOWN.repeat(2))
        .expect("That broke")
        .expect("; u takes it back.")
        .send("uu")
        .expect_steps(0);
    for left in ["2 more to go", "1 more to go", "Lesson complete!"] {
        follow(term.expect_steps(0), "slide", &mut 0, 60);
        term.expect("Done in").expect(left).send("y");
    }
    term.expect("1 of 8 done").send("q").expect_clean_exit();

    home.play("learn slide").expect("1 of 8 done");
    assert!(home.saves().is_empty() && home.stats()["games"] == 0);
    assert!(home.read(PROGRESS).contains("\"column\": 3"));
}

#[test]
fn a_course_ends_in_a_test_that_help_does_not_pass_and_that_can_be_left() {
    let home = Home::new();
    let done = serde_json::json!({"largest": 3, "joining": 1, "joining-test": 2});
    home.write(
        PROGRESS,
        serde_json::json!({"version": 3, "lessons": {"reverse": done}}).to_string(),
    );
    let open = || {
        let mut term = home.play("learn reverse");
        term.send(ENTER).expect("A whole list").send(ENTER).expect("STEPS");
        term
    };
    let mut term = open();
    home.win(&mut term, "reverse").expect("Take the test?").send("y").expect("test, board 1 of 2");
    assert!(!term.text().contains("Number "), "{}", term.text());
    home.win(term.send("e").expect("Next:"), "reverse").expect("count for the test").send("y");
    home.win(term.expect_steps(0), "reverse").expect("That one counts").send("y");
    term.expect("test, board 2 of 2").click_on("solve").expect("This try counts");
    term.send("n9").expect_steps(1).send(ESC).expect("test next").send("q").expect_clean_exit();

    let mut term = open();
    home.win(term.expect("test, board 2 of 2").expect_steps(1), "reverse").expect("Test passed!");
    term.send("v")
        .expect("Review")
        .send(ESC)
        .expect("Go on to the trainer?")
        .send("y")
        .expect("RATING");
}

#[test]
fn a_letter_of_the_family_does_not_end_practice() {
    let home = Home::new();
    let mut term = home.play("learn tile");
    term.send([ENTER, ENTER].concat())
        .expect("show me")
        .send("b?")
        .expect("Lesson: Moving one tile");
    term.expect("A coloured frame marks");
}

#[test]
fn every_lesson_fits_the_window_and_can_be_shown_and_practised() {
    for game in GAMES {
        let home = Home::new();
        let mut term = home.play(&format!("learn {game}"));
        let lessons: usize = term.wait_for("the tally", |term| term.counter("0 of")?.parse().ok());
        for _ in 0..lessons {
            let page = term.send(ENTER).expect("practise  ").text();
            assert!(!page.contains("..."), "{page}");
            let words: Vec<String> =
                term.rows()[1..21].iter().map(|row| row.chars().take(43).collect()).collect();
            let last = words.iter().rfind(|row| !row.trim().is_empty()).unwrap();
            assert!(last.trim_end().ends_with('.') || last.starts_with("  "), "{page}");
            term.send(ENTER)
                .click_on("show me")
                .expect("faster")
                .send("+".repeat(20))
                .expect("Now do one by");
            term.send("n").expect("0 of").send(DOWN);
        }
    }
}

#[test]
fn the_review_goes_by_stage_and_leads_to_the_lesson_worth_taking() {
    let home = Home::new();
    let mut term = home.play("slide --board '1 2 3 4/5 6 7 8/0 10 11 12/9 13 14 15'");
    // Four moves are lost in the first column, which needs two.
    term.send("hlhlkhhh").expect("Play again?").send("v").expect("wasted moves");
    term.send("e").expect("By stage").expect("practise: The last two rows");
    let row = term.rows().into_iter().rfind(|row| row.contains("Cards 9 and D")).unwrap();
    assert!(row.contains("     6      2 "), "{row}");
    term.send("p").expect("Slide, lesson 3");
}
