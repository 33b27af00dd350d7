//! Play against the clock: the session, its figures, its events, and input at speed.

use std::thread::sleep;
use std::time::Duration;

use crate::support::keys::*;
use crate::support::player::RECORDS;
use crate::support::{BOARD_AS_TEXT, GAMES, Home, NEARLY_ORDERED, ORDERED, Term};

fn seconds(milliseconds: u64) -> String {
    format!("{}.{:03}", milliseconds / 1000, milliseconds % 1000)
}

/// Deals, and waits until the new board is on the screen.
fn next_board<'a>(term: &'a mut Term, key: &str) -> &'a mut Term {
    term.send(key).expect_steps(0).expect_gone("Solved in")
}

#[test]
fn a_session_of_thirteen_has_the_averages_of_speedcubers() {
    let home = Home::new();
    let mut term = home.play("slide --size 3x3 --timed --seed 1");
    term.expect_counter("TIME", "0.000").expect_counter("AVG 5", "-");
    for solve in 1..=13 {
        let keys = home.keys_to_win(&mut term, "slide");
        let (first, rest) = keys.split_at(UP.len());
        term.send(first).expect_steps(1);
        if solve == 10 {
            next_board(&mut term, F12).expect("10. DNF (");
            continue;
        }
        sleep(Duration::from_millis(solve * 7 % 13 * 5));
        term.send(rest).expect("Solved in").expect(&format!("{solve}. "));
        assert!(!term.text().contains("Play again?"));
        if solve < 13 {
            next_board(&mut term, " ");
        }
    }
    assert!(home.saves().is_empty());

    // The one that was given up is the worst, so only the best of the others goes too.
    let times: Vec<u64> =
        home.records().iter().map(|record| record["milliseconds"].as_u64().unwrap()).collect();
    let finished = |from: usize| (from..13).filter(|&solve| solve != 9).map(|solve| times[solve]);
    let average =
        |from| (finished(from).sum::<u64>() - finished(from).min().unwrap()) / (11 - from as u64);
    term.expect_counter("AVG 5", seconds(average(8))).expect_counter("AVG 12", seconds(average(1)));
    term.expect_counter("BEST", seconds(finished(0).min().unwrap()))
        .expect_counter("TIME", seconds(times[12]));
    let category = &home.stats()["categories"][0];
    assert_eq!([&category["games"], &category["ranked"], &category["dnf"]], [13, 12, 1]);
    assert_eq!(category["seconds"]["average_of_12"], average(1) as f64 / 1000.0);

    // A second one that is not finished spoils both averages, until it is struck out.
    let first = home.keys_to_win(next_board(&mut term, " "), "slide");
    next_board(term.send(&first[..UP.len()]).expect_steps(1), F12).expect_counter("AVG 5", "DNF");
    term.send("x").expect("struck").expect_counter("AVG 5", seconds(average(8)));
    term.send("x").expect_counter("AVG 12", "DNF");
}

#[test]
fn the_figures_are_those_worked_out_by_hand() {
    let home = Home::new();
    let record = |time: &str| {
        let (dnf, time) = time.strip_prefix('-').map_or((false, time), |rest| (true, rest));
        format!(
            r#"{{"version":2,"game":"reverse","start":"2 1 3","origin":"given","mode":"timed","moves":[{{"by":"player","moves":"2"}}],"aids":[],"milliseconds":{time},"finished":"2026-01-02T03:04:05Z","size":"3","steps":1,"par":null,"shortcut":false,"dnf":{dnf}}}"#
        ) + "\n"
    };
    let times = "5000 1964 3001 3000 3001 9000 8000 7000 6000 -100 4000 4001 4001";
    home.write(RECORDS, String::from_iter(times.split(' ').map(record)));
    let figure = |name: &str| home.stats()["categories"][0]["seconds"][name].clone();
    // (4001 + 4001 + 6000) / 3, and (3000 + 3001 + 3001) / 3, each cut.
    assert_eq!(["best", "average_of_5", "best_average_of_5"].map(figure), [1.964, 4.667, 3.0]);
    assert_eq!(["average_of_12", "best_average_of_12"].map(figure), [5.1, 5.1]);
    assert!(home.output("stats").contains("1.964   4.667     5.1"));

    home.output("stats --strike 12");
    assert_eq!(figure("best"), 3.0);
    let table = home.output("stats --csv");
    let row = "2026-01-02T03:04:05Z,reverse,3,,given board,timed,solved,1.964,1,,,false,true,2 1 3,2 1 3,2";
    assert_eq!((table.lines().count(), table.lines().nth(2)), (14, Some(row)));
    let mut term = home.play("");
    term.click_on("Statistics")
        .expect("11 ranked")
        .send([ENTER, END, UP, "x"].concat())
        .expect("12 ranked");
    assert_eq!(figure("best"), 1.964);
}

#[test]
fn every_game_is_timed_and_the_key_that_wins_never_deals() {
    for game in GAMES {
        let home = Home::new();
        let mut term = home.play(&format!("{game} --timed --par 2 --seed 1"));
        let keys = home.keys_to_win(term.expect("STEPS"), game);
        term.send(keys)
            .expect("Personal best: single")
            .send("p")
            .expect("The board now")
            .expect_steps(2);
    }
    Home::new().play("").click_on("t timed").expect("AVG 100");
}

#[test]
fn a_pause_sets_no_record_and_leaving_is_no_way_to_drop_a_solve() {
    for pause in ["zz", "??", CTRL_Z] {
        let home = Home::new();
        let mut term = home.play(&format!("slide --timed --board '{NEARLY_ORDERED}'"));
        term.send("h").expect_steps(1).send(&pause[..1]).expect_gone("TIME           0.000");
        if pause != CTRL_Z {
            term.expect("close").send(&pause[1..]);
        }
        term.send("h").expect("Unranked: pause").expect_counter("BEST", "DNF");
    }
    let home = Home::new();
    home.play(&format!("slide --timed --board '{NEARLY_ORDERED}'")).send("hq").expect_clean_exit();
    assert_eq!(home.stats()["categories"][0]["dnf"], 1);
    home.play("slide").send("ch").expect("Unranked: pause");
}

#[test]
fn an_event_that_is_left_between_two_boards_is_not_finished() {
    let home = Home::new();
    let mut term = home.play("slide --marathon 2 --par 40 --seed 1");
    let keys = home.keys_to_win(term.expect("board 1 of 2"), "slide");
    term.send(keys + "q").expect_clean_exit();
    assert_eq!(home.stats()["categories"][0]["dnf"], 1);
}

#[test]
fn a_marathon_and_a_relay_run_on_one_clock() {
    for (event, titles, mode) in [
        (
            "--size 3x3 --marathon 3",
            ["board 1 of 3", "board 2 of 3", "board 3 of 3"],
            "marathon of 3",
        ),
        ("--relay", ["Slide 4x4", "Slide 3x3", "Slide 2x2"], "relay"),
    ] {
        let (home, mut steps) = (Home::new(), 0);
        let mut term = home.play(&format!("slide {event} --seed 1"));
        for title in titles {
            let keys = home.keys_to_win(term.expect(title), "slide");
            steps += (keys.len() / UP.len()) as i64;
            sleep(Duration::from_millis(50));
            term.send(keys).expect_steps(steps);
        }
        term.expect("Personal best");
        let [record] = &home.records()[..] else { panic!("one event is one record") };
        assert!(record["steps"] == steps && record["milliseconds"].as_u64() >= Some(100));
        assert!(home.output("stats").contains(&format!("shuffled, {mode}: 1 game, 1 ranked")));
        home.play("replay --speed 500").expect("next board").expect("The end of the game");
    }
    Home::new().run("tile --relay").assert_refused(2, "smaller sizes");
}

#[test]
fn a_blindfold_makes_all_pieces_alike_from_the_first_move_to_the_last() {
    for game in GAMES {
        let home = Home::new();
        // Two boards look the same after the same move, if their holes are in the same place.
        let boards = match game {
            "slide" => {
                ["1 2 3/4 5 6/0 7 8", "4 1 3/2 5 6/0 7 8"].map(|board| format!("--board '{board}'"))
            }
            "tile" | "disc" => ["BBBW/BBBR/RBRR/.RRR", "RRRW/RRRB/RBBB/.BBB"]
                .map(|board| format!("--board {board}")),
            _ => ["--seed 1", "--seed 2"].map(str::to_owned),
        };
        let key = match game {
            "rotate" | "reverse" => "5",
            "ring" => " llll ",
            _ => "h",
        };
        let home = home.with_settings("animation = 'none'");
        let pictures = boards.map(|board| {
            let mut term = home.play(&format!("{game} --blindfold {board}"));
            term.send(key).expect_steps(1);
            let cell = |index: u16| {
                let cell = term.screen().cell(index / 55, index % 55).unwrap();
                (cell.contents().trim().to_owned(), cell.bgcolor())
            };
            (55..55 * 22).map(cell).collect::<Vec<_>>()
        });
        assert!(pictures[0] == pictures[1], "{game}");
    }
    let home = Home::new();
    let mut term = home.play(&format!("slide --blindfold --board '{NEARLY_ORDERED}'"));
    term.send("h").expect_marks("123456789ABCDEF", "");
    term.send("h").expect_board(ORDERED).expect_marks("123456789ABCDEF", "123456789ABCDEF");
    assert_eq!(home.stats()["categories"][0]["mode"], "blindfold");
}

#[test]
fn shift_slides_a_whole_line_and_no_key_is_lost() {
    let home = Home::new();
    let mut term = home.play("slide --timed --board '1 2 3/4 5 6/0 7 8'");
    term.send("\x1b[1;2B").expect_board("0 2 3/1 5 6/4 7 8").expect_steps(2);
    term.send("\x1b[d").expect_board("2 3 0/1 5 6/4 7 8").expect_steps(4);
    term.send([DOWN, RIGHT, LEFT].concat().repeat(400)).expect_steps(804);
}

#[test]
fn hovering_slides_cards_only_for_one_who_has_asked() {
    for (setting, steps) in [("hover = true", 4), ("", 1)] {
        let home =
            Home::new().with_settings(&format!("{BOARD_AS_TEXT}animation = 'none'\n{setting}"));
        let mut term = home.play("slide --board '1 2 3/4 5 6/0 7 8'");
        let cards = term.expect_marks("12345678", "12345678");
        // The first is not in line with the hole.
        term.hover(cards[4]).hover(cards[0]).hover(cards[1]).send("hp").expect("The board now");
        assert_eq!(term.send("p").number("STEPS"), steps);
    }
}

#[test]
fn a_pasted_scramble_opens_as_a_board() {
    let home = Home::new();
    let mut term = home.play("slide --timed");
    term.send(paste("1 2 3\r4 5 6\r0 7 8"))
        .expect_board("1 2 3/4 5 6/0 7 8")
        .send("hh")
        .expect("Solved in");
    term.send(paste("R2 D")).expect_board("1 2 3/0 5 6/4 7 8").expect("AVG 5");
    term.send(paste("2 1 3 4 5 6 7 8 0")).expect("unsolvable");
}

#[test]
fn colours_go_by_rows_or_by_fringe() {
    for (setting, is_alike) in [("colours = 'fringe'", true), ("", false)] {
        let home = Home::new().with_settings(&format!("labels = 'plain'\n{setting}"));
        let mut term = home.play("slide");
        let cards = term.expect_marks("1269", "1269");
        let colour =
            |card: usize| term.screen().cell(cards[card].1, cards[card].0).unwrap().bgcolor();
        assert!(colour(0) == colour(1) && colour(0) != colour(2));
        assert_eq!(colour(0) == colour(3), is_alike);
    }
}

#[test]
fn splits_have_times_and_follow_a_solve_by_fringe() {
    let home = Home::new();
    let mut term = home.play("slide --timed");
    // Two moves finish the left column, while the second row is still astray.
    term.send(paste("D2R2U2RD")).send("k").expect_steps(1);
    sleep(Duration::from_millis(300));
    term.send("hjjhhkk").expect("Solved in").send("ve").expect("Cards 9 and D");
    let gaps = home.records()[0]["times"].as_str().unwrap().to_owned();
    let pause = seconds(gaps.split(' ').nth(1).unwrap().parse().unwrap());
    let first = &term.rows()[usize::from(term.find("longest").unwrap().1) + 1];
    let figures = Vec::from_iter(first.split("Cards 9 and D").nth(1).unwrap().split_whitespace());
    assert_eq!(figures[..4], ["2", "2", &pause, &pause]);
    assert!(home.output("stats").contains("Cards 9 and 13 costs most"));

    // At a tenth of a move a second, only real time would get to the end.
    let mut replay = home.play("replay --real-time --speed 0.1");
    replay.expect("In real time").expect("The end of the game");
}
