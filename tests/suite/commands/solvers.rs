//! The solvers against breadth-first search, and what they say when they cannot prove.

use rand::seq::{IndexedRandom, SliceRandom};

use crate::support::judge::*;
use crate::support::models::{Model, tiles_goal};
use crate::support::rules::{
    self, Board, STRAIGHT, arrangements, as_letters, as_numbers, distances,
};
use crate::support::{GAMES, Home, seeded};

#[test]
fn every_small_slider_has_the_right_parity_and_length() {
    for (width, height) in [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3)] {
        let goal = ordered_slider(width * height);
        let truth =
            distances(vec![goal.clone()], EVERY, |board| rules::slides(board, width, &STRAIGHT));
        let write = |board: &Board| as_numbers(board, width);
        assert_agrees("slide", &arrangements(&goal), &truth, write, replay_letters(width));
    }
}

#[test]
fn larger_sliders_agree_near_the_goal() {
    for (width, height, radius) in [(4, 4, 16), (3, 4, 17), (5, 3, 16), (2, 8, 20), (5, 4, 13)] {
        let goal = ordered_slider(width * height);
        let truth = distances(vec![goal], radius, |board| rules::slides(board, width, &STRAIGHT));
        let write = |board: &Board| as_numbers(board, width);
        assert_agrees("slide", &sample(&truth, 1500), &truth, write, replay_letters(width));
    }
}

#[test]
fn reverse_agrees_on_every_list_of_up_to_eight() {
    for length in 2..=8 {
        let goal: Board = (1..=length as u8).collect();
        let reversals =
            |list: &Board| (2..=length).map(|count| rules::reverse(list, count)).collect();
        let truth = distances(vec![goal.clone()], EVERY, reversals);
        let write = |list: &Board| as_numbers(list, length);
        let replay = replay_numbers(rules::reverse);
        assert_agrees("reverse", &arrangements(&goal), &truth, write, replay);
    }
}

#[test]
fn rotate_agrees_on_a_sample_within_seven_turns() {
    let corners = [0, 1, 2, 4, 5, 6, 8, 9, 10];
    let turns_back =
        |board: &Board| corners.map(|corner| rules::turn_block(board, 4, corner, 3)).to_vec();
    let truth = distances(vec![(0..16).collect()], 7, turns_back);
    let write = |board: &Board| as_letters(board, "ABCDEFGHIJKLMNOP");
    assert_agrees("rotate", &sample(&truth, 5000), &truth, write, replay_numbers(rules::turn));
}

#[test]
fn the_ring_agrees_on_all_small_rings() {
    let stocks: [&[usize]; 9] = [
        &[2, 2],
        &[3, 3],
        &[4, 4],
        &[6, 6],
        &[2, 5],
        &[2, 2, 2],
        &[3, 3, 3],
        &[2, 3, 4],
        &[2, 2, 2, 2],
    ];
    let replay = |mut ring: Board, moves: &str| {
        let place = |number: &str| number.parse::<usize>().unwrap() - 1;
        for word in moves.split_whitespace() {
            let (from, to) = word.split_once('>').unwrap();
            ring = rules::carry(&ring, place(from), place(to));
        }
        ring
    };
    for stock in stocks {
        let truth = Model::ring(stock).distances;
        let rings = sample(&truth, EVERY);
        assert_agrees("ring", &rings, &truth, |ring| as_letters(ring, "RGBYMC"), replay);
    }
}

#[test]
fn tile_and_disc_agree_on_a_sample_of_all_boards() {
    let write = |board: &Board| as_letters(board, ".RBW");
    let truth = distances(vec![tiles_goal()], EVERY, |board| rules::slides(board, 4, &STRAIGHT));
    assert_eq!((truth.len(), truth.values().max()), (823_680, Some(&51)));
    assert_agrees("tile", &sample(&truth, 3000), &truth, write, replay_letters(4));

    let ways = [1, 2, 3, 4, 6, 7, 8, 9].map(rules::keypad_way);
    let truth = distances(vec![tiles_goal()], EVERY, |board| rules::slides(board, 4, &ways));
    let replay =
        replay_numbers(|board, digit| rules::slide(board, 4, rules::keypad_way(digit)).unwrap());
    assert_agrees("disc", &sample(&truth, 3000), &truth, write, replay);
}

/// No breadth-first search reaches random boards. But if a length is right, the board one move
/// along the solution is one nearer, and no neighbour is nearer than that.
#[test]
fn the_lengths_of_random_sliders_are_consistent_with_their_neighbours() {
    let home = Home::new();
    let mut rng = seeded(2);
    for _ in 0..12 {
        let mut board = ordered_slider(16);
        for _ in 0..3000 {
            board = rules::slides(&board, 4, &STRAIGHT).choose(&mut rng).unwrap().clone();
        }
        let (length, moves) = home.solve("slide", &as_numbers(&board, 4));
        assert_eq!(replay_letters(4)(board.clone(), &moves), ordered_slider(16));
        let mut gains = Vec::new();
        for neighbour in rules::slides(&board, 4, &STRAIGHT) {
            let (from_there, _) = home.solve("slide", &as_numbers(&neighbour, 4));
            gains.push(length - from_there);
        }
        assert!(gains.contains(&1) && gains.iter().all(|gain| gain.abs() == 1), "{gains:?}");
    }
}

/// Returns the length and the lower bound of an answer that is not proven.
fn best_found(home: &Home, game: &str, board: &str, limit: f64) -> (u64, u64) {
    let answer =
        &home.run(&format!("solve {game} '{board}' --json --time-limit {limit}")).json_lines()[0];
    let [length, bound] = ["length", "lower_bound"].map(|key| answer[key].as_u64().unwrap());
    assert!(answer["status"] == "best-found" && 0 < bound && bound < length, "{answer}");
    let checked = home.output(&format!("check {game} '{board}' {}", answer["moves"]));
    assert_eq!(checked, format!("solved in {length} steps"));
    (length, bound)
}

#[test]
fn large_sliders_get_a_solution_and_a_bound() {
    let home = Home::new();
    // No machine proves these in the time, and the slowest still has a solution.
    for size in ["6x6", "10x10", "3x9", "7x4"] {
        let board = home.output(&format!("scramble slide --size {size} --seed 1"));
        best_found(&home, "slide", &board, 0.2);
    }
}

#[test]
fn a_search_that_is_cut_short_brackets_the_true_length() {
    let home = Home::new();
    for game in ["slide", "rotate"] {
        let board = home.output(&format!("scramble {game} --seed 1"));
        // It is over before the search begins, however fast the machine.
        let (length, bound) = best_found(&home, game, &board, 1e-10);
        assert!((bound..=length).contains(&(home.solve(game, &board).0 as u64)));
    }
}

#[test]
fn reverse_takes_two_hundred_numbers_and_lists_too_hard_to_prove() {
    let home = Home::new();
    let pairs: Board = (0..50).map(|place| (place ^ 1) + 1).collect();
    best_found(&home, "reverse", &as_numbers(&pairs, 50), 1e-10);

    let mut list: Board = (1..=200).collect();
    list.shuffle(&mut seeded(4));
    let ran = home.run(&format!("solve reverse '{}' --time-limit 0.3", as_numbers(&list, 200)));
    let moves = ran.out.rsplit('\t').next().unwrap();
    assert!(replay_numbers(rules::reverse)(list, moves).is_sorted());
}

#[test]
fn json_has_every_field_and_check_accepts_its_moves() {
    let home = Home::new();
    for game in GAMES {
        let board = home.output(&format!("scramble {game} --seed 1 --par 5"));
        let answer = &home.run(&format!("solve {game} '{board}' --json")).json_lines()[0];
        assert_eq!(
            [&answer["game"], &answer["board"], &answer["status"]],
            [game, &board, "optimal"]
        );
        assert_eq!([&answer["length"], &answer["lower_bound"]], [5, 5]);
        assert!(answer["nodes"].is_u64() && answer["seconds"].is_f64());
        assert_eq!(
            home.output(&format!("check {game} '{board}' {}", answer["moves"])),
            "solved in 5 steps"
        );
        assert_eq!(home.run(&format!("check {game} '{board}' ''")).code, 1);
    }
}

#[test]
fn the_boards_on_the_way_keep_the_names_of_the_input() {
    let home = Home::new();
    let ran = home.feed("solve reverse --boards", "3 1 2\n1 2 3 -> 3 2 1\n1 2 3\n");
    assert_eq!(ran.out, "2\toptimal\t3 2\n2 1 3\n1 2 3\n\n1\toptimal\t3\n3 2 1\n\n0\toptimal\t\n");
    let answer = &home.run("solve reverse --boards --json 3 1 2").json_lines()[0];
    assert_eq!(answer["boards"], serde_json::json!(["2 1 3", "1 2 3"]));
}
