//! The variants against breadth-first search, and through every command.

use rand::seq::SliceRandom;

use crate::support::judge::*;
use crate::support::rules::{
    self, Board, STRAIGHT, arrangements, as_letters, as_numbers, distances,
};
use crate::support::{Home, seeded};

#[test]
fn sliders_agree_for_a_goal_with_the_hole_anywhere() {
    for (width, cells, radius) in [(3, 6, EVERY), (3, 9, EVERY), (4, 12, 15), (4, 16, 13)] {
        for hole in [0, 1, width + 1, cells - 2] {
            let mut goal: Board = (1..cells as u8).collect();
            goal.shuffle(&mut seeded(hole as u64));
            goal.insert(hole, 0);
            let game = format!("slide --goal '{}'", as_numbers(&goal, width));
            let truth =
                distances(vec![goal], radius, |board| rules::slides(board, width, &STRAIGHT));
            let write = |board: &Board| as_numbers(board, width);
            assert_agrees(&game, &sample(&truth, 400), &truth, write, replay_letters(width));
        }
    }
}

#[test]
fn the_snail_winds_clockwise_and_is_suggested() {
    let home = Home::new();
    for goal in ["1 2 3/8 0 4/7 6 5", "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7", "1 2/0 3/5 4"] {
        assert_eq!(home.output(&format!("solve slide --goal snail '{goal}'")), "0\toptimal\t");
    }
    home.run("solve slide '1 2 3/8 0 4/7 6 5'").assert_refused(1, "--goal snail");
    let checked = home.run("check slide '1 2 3/8 0 4/7 6 5' L");
    assert!(checked.out.starts_with("not solved") && checked.out.contains("--goal snail"));
}

#[test]
fn a_thousand_goals_share_a_few_tables() {
    let home = Home::without_tables();
    let goals = home.output("scramble slide --size 3x3 --count 1000 --seed 1");
    let pairs: String = goals.lines().map(|goal| format!("1 2 3/4 5 6/7 8 0\n{goal}\n")).collect();
    assert_eq!(home.feed("solve slide --pairs", pairs).out.matches("optimal").count(), 1000);
    assert!(home.files_in("cache/puzzles").len() <= 6);
}

fn turned(board: &Board, width: usize, corner: usize, times: usize) -> Board {
    let cells = [corner, corner + 1, corner + width + 1, corner + width];
    let mut next = board.clone();
    for side in 0..4 {
        next[cells[(side + times) % 4]] = board[cells[side]];
    }
    next
}

#[test]
fn rotate_agrees_at_other_sizes_and_both_ways() {
    const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXY";
    for (width, height, radius) in [(2, 4, EVERY), (3, 3, 7), (4, 3, 5), (4, 4, 4), (5, 5, 3)] {
        for (flag, ways_back) in [("", &[3][..]), ("--both-ways", &[1, 3])] {
            let corners = (0..width * (height - 1)).filter(|cell| cell % width < width - 1);
            let back = |board: &Board| {
                let of_corner = |corner| ways_back.iter().map(move |&times| (corner, times));
                let turns = corners.clone().flat_map(of_corner);
                turns.map(|(corner, times)| turned(board, width, corner, times)).collect()
            };
            let truth = distances(vec![(0..(width * height) as u8).collect()], radius, back);
            let turn = |board: Board, word: &str| {
                let names = if (width, height) == (4, 4) { "789 456 123" } else { LETTERS };
                let times = if word.ends_with('\'') { 3 } else { 1 };
                turned(&board, width, names.find(&word[..1]).unwrap(), times)
            };
            assert_agrees(
                &format!("rotate --size {width}x{height} {flag}"),
                &sample(&truth, 500),
                &truth,
                |board| as_letters(board, LETTERS),
                |board, moves| moves.split_whitespace().fold(board, turn),
            );
        }
    }
}

#[test]
fn burnt_pancakes_agree_on_every_short_list() {
    const FLIPPED: u8 = 128;
    let flip = |list: &Board, count: usize| {
        let mut next = rules::reverse(list, count);
        for pancake in &mut next[..count] {
            *pancake ^= FLIPPED;
        }
        next
    };
    let write = |list: &Board| {
        let word = |&pancake: &u8| {
            let sign = if pancake >= FLIPPED { "-" } else { "" };
            format!("{sign}{} ", pancake % FLIPPED)
        };
        list.iter().map(word).collect()
    };
    for length in 2..=6 {
        let goal: Board = (1..=length as u8).collect();
        let truth = distances(vec![goal.clone()], EVERY, |list| {
            (1..=length).map(|count| flip(list, count)).collect()
        });
        assert_eq!(truth.len(), arrangements(&goal).len() << length);
        assert_agrees(
            "reverse --burnt",
            &sample(&truth, EVERY),
            &truth,
            write,
            replay_numbers(flip),
        );
    }
}

#[test]
fn a_prime_is_anticlockwise_and_paired_quotes_are_quotes() {
    let home = Home::new();
    let board = "EACD/FBGH/IJKL/MNOP";
    let check = |moves: &str| home.run(&format!("check rotate {board} {moves}"));
    assert_eq!(check("\"7'\" --both-ways").out, "solved in 1 step\n");
    assert_eq!(check("\"['7', '7', '7']\" --both-ways").out, "solved in 3 steps\n");
    assert_eq!(check("\"7'\"").code, 1);
    for (id, cause) in [("3x3n3", "larger blocks"), ("3x3n2o", "orientation"), ("2x8n2", "2x8")] {
        home.run(&format!("solve rotate {id}:1,2,3,4,5,6,7,8,9")).assert_refused(2, cause);
    }
}

#[test]
fn each_variant_is_dealt_at_par_checked_and_explained() {
    let home = Home::new();
    for game in [
        "slide --goal snail",
        "slide --goal '8 7 6/5 0 4/3 2 1'",
        "rotate --size 3x3",
        "rotate --size 2x5 --both-ways",
        "reverse --burnt",
    ] {
        let board = home.output(&format!("scramble {game} --par 9 --seed 1"));
        let answer = &home.feed(&format!("solve {game} --json"), board.clone()).json_lines()[0];
        let check = |moves: &str| home.output(&format!("check {game} ' {board}' \"{moves}\""));
        assert_eq!(check(answer["moves"].as_str().unwrap()), "solved in 9 steps");

        let told = &home.feed(&format!("explain {game} --json"), board.clone()).json_lines()[0];
        let stages = told["stages"].as_array().unwrap().iter();
        let moves = Vec::from_iter(stages.map(|stage| stage["moves"].as_str().unwrap())).join(" ");
        assert_eq!(check(&moves), format!("solved in {} steps", told["length"]));
    }
}
