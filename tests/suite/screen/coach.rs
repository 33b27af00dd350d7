//! Par, hints, levels, the review and continuing, in every game.

use crate::support::keys::*;
use crate::support::words::{named_move, sentence_after};
use crate::support::{GAMES, Home, NEARLY_ORDERED, Term};

fn play(home: &Home, game: &str, options: &str) -> Term {
    let calm = if game == "ring" { "--calm" } else { "" };
    let mut term = home.play(&format!("{game} {calm} {options}"));
    term.expect("STEPS");
    term
}

/// A legal move that brings the board no nearer to the goal, and is not the method's either.
fn wasted_move(home: &Home, game: &str, board: &str) -> String {
    let candidates = match game {
        "slide" => "U D L R",
        // Where `explain` takes the short way, it does not tell that the method would begin with U.
        "tile" => "D L R",
        "ring" => "1>3 2>5 3>7 4>9 5>11 6>13",
        _ => "2 3 4 6 7 8 9",
    };
    let stages = &home.run(&format!("explain {game} '{board}' --json")).json_lines()[0]["stages"];
    let is_wasted = |mv: &&str| {
        if stages[0]["moves"].as_str().unwrap().starts_with(mv) {
            return false;
        }
        let verdict = home.run(&format!("check {game} '{board}' '{mv}'")).out;
        let after =
            verdict.trim().split_once("lead to ").map(|(_, end)| end).filter(|&end| end != board);
        after.is_some_and(|after| home.solve(game, after).0 >= home.solve(game, board).0)
    };
    candidates.split(' ').find(is_wasted).unwrap().to_owned()
}

#[test]
fn following_the_hints_finishes_a_shuffle_in_par() {
    for game in GAMES {
        let (home, mut cursor) = (Home::new(), 0);
        let mut term = play(&home, game, "--seed 7");
        let par = term.number("PAR");
        assert_eq!(term.board(), home.output(&format!("scramble {game} --seed 7")));
        assert_eq!(par, home.solve(game, &term.board()).0);
        for steps in 0..par {
            let hint = sentence_after(term.send(TAB), "Hint: ");
            term.expect_steps(steps).send(for_moves(game, &named_move(game, &hint), &mut cursor));
            term.expect_steps(steps + 1).expect_gone("Hint: ");
        }
        term.expect("Level with par").expect("Unranked: hint");
        assert_eq!(home.stats()["categories"][0]["ranked"], 0);
    }
}

#[test]
fn the_review_marks_a_wasted_move_and_shows_a_better_one() {
    for game in GAMES {
        let (home, mut cursor) = (Home::new(), 0);
        let mut term = play(&home, game, "--seed 1 --par 4");
        let start = term.expect_counter("PAR", 4).board();
        assert_eq!(start, home.output(&format!("scramble {game} --seed 1 --par 4")));
        term.send(for_moves(game, &wasted_move(&home, game, &start), &mut cursor)).expect_steps(1);
        let (rest, moves) = home.solve(game, &term.board());
        term.send(for_moves(game, &moves, &mut cursor)).expect(&format!("{} over par", rest - 3));

        term.expect("New record").send("v").expect("1 wasted move").expect_board(&start);
        term.expect(&format!("Wasted {} step", rest - 3));
        let better = named_move(game, &sentence_after(&mut term, "Better: "));
        assert!(home.solve(game, &start).1.starts_with(&better), "{game}: {better}");
        term.send(RIGHT).expect("On a shortest way").expect_counter("TO GO", rest);
        term.send(END).expect_counter("TO GO", 0).send(TAB).expect("Wasted");

        term.send(ESC).expect("Play again?").send("a").expect_steps(0).expect_board(&start);
    }
}

#[test]
fn a_level_deals_its_par_until_another_is_chosen() {
    for game in GAMES {
        let home = Home::new();
        let mut term = play(&home, game, "--seed 1");
        let mut pars = Vec::new();
        for (key, name) in [("1", "Easy"), ("m", "Medium"), ("3", "Hard")] {
            let par = term.send("g").expect(name).wait_for(name, |term| {
                term.text().split_once(name)?.1.split_whitespace().nth(1)?.parse::<i64>().ok()
            });
            term.send(key).expect_gone("Medium").expect_counter("PAR", par);
            assert_eq!(home.solve(game, &term.board()).0, par);
            pars.push(par);
        }
        assert!(pars[0] < pars[1] && pars[1] < pars[2], "{game}: {pars:?}");
        let before = term.board();
        term.send(F12)
            .until("a new board", |term| term.board() != before)
            .expect_counter("PAR", pars[2]);
        term.send("g4").expect("shuffled");
    }
}

#[test]
fn an_unfinished_game_is_offered_again_with_its_undo_history() {
    for game in GAMES {
        let home = Home::new();
        let mut term = play(&home, game, "--seed 3");
        let start = term.board();
        let (_, moves) = home.solve(game, &start);
        let first: Vec<&str> = moves.split(' ').take(3).collect();
        let three = if first.len() == 1 { moves[..3].to_owned() } else { first.join(" ") };
        let after_three = term.send(for_moves(game, &three, &mut 0)).expect_steps(3).board();
        term.send("u").expect_steps(2).send(ESC).expect_clean_exit();

        // Opening the game and leaving again discards nothing.
        play(&home, game, "")
            .expect("continues your unfinished game")
            .send("q")
            .expect_clean_exit();
        let mut term = play(&home, game, "");
        term.send("c").expect_steps(2).send(CTRL_R).expect_board(&after_three);
        term.send("ss").expect_steps(0).send("c").expect_steps(3).send("uuu").expect_board(&start);
    }
}

#[test]
fn the_distance_is_shown_on_request_and_marks_the_game() {
    let home = Home::new();
    let mut term = play(&home, "slide", &format!("--board '{NEARLY_ORDERED}'"));
    assert_eq!(term.counter("TO GO"), None);
    term.send("d").expect_counter("TO GO", 2).send("j").expect_counter("TO GO", 3);
    term.send("d").expect_gone("TO GO").send("uhh").expect("Unranked: distance,");
}

#[test]
fn only_a_better_game_is_a_record_and_free_play_never() {
    let home = Home::new();
    let options = format!("--board '{NEARLY_ORDERED}'");
    let mut slow = play(&home, "slide", &options);
    slow.send("j")
        .expect_counter("TIME", "0:01")
        .send("khh")
        .expect("moves/s")
        .expect("steps and best time!");
    play(&home, "slide", &options).send("jkjkhh").expect("New record: best");
    let mut slow = play(&home, "slide", &options);
    slow.send("j").expect_counter("TIME", "0:01").send("khh").expect("No record this time");
    play(&home, "slide", "").send("lh").expect("Solved in 2 steps!").expect("Unranked: free play");
}

#[test]
fn the_daily_board_is_seeded_by_the_date() {
    let home = Home::new();
    let of_today = || home.shell("puzzles scramble rotate --seed $(date +%Y%m%d)", "").out;
    let (before, board, after) = (of_today(), play(&home, "rotate", "--daily").board(), of_today());
    assert!([before.trim(), after.trim()].contains(&board.as_str()));
}

#[test]
fn keys_typed_while_a_board_is_dealt_are_played_on_it() {
    let home = Home::new();
    home.play("rotate --seed 1").send("g312").expect("par 15").expect_steps(2);
}

#[test]
fn the_command_printed_at_the_end_opens_the_same_board() {
    for game in GAMES {
        let home = Home::new();
        let mut term = play(&home, game, "--seed 9");
        let board = term.board();
        let farewell = term.send("q").expect_clean_exit().screen().contents();
        let (_, command) = farewell.split_once("again: ").unwrap();
        home.in_terminal(command).expect_board(&board);
    }
}
