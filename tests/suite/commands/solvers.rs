//! The solvers against breadth-first search, and what they say when they cannot prove.

use rand::seq::{IndexedRandom, SliceRandom};

use crate::support::judge::*;
use crate::support::rules::{
    self, Board, STRAIGHT, arrangements, as_letters, as_numbers, distances,
};
use crate::support::{GAMES, Home, seeded};

#[test]
fn every_small_slider_has_the_right_parity_and_length() {
    for (width, height) in [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3)] {
        let goal = ordered_slider(width * height);
        let truth = distances(vec![goal.clone()], EVERY, |it| rules::slides(it, width, &STRAIGHT));
        let write = |board: &Board| as_numbers(board, width);
        assert_agrees("slide", &arrangements(&goal), &truth, write, replay_letters(width));
    }
}

#[test]
fn larger_sliders_agree_near_the_goal() {
    for (width, height, radius) in [(4, 4, 16), (3, 4, 17), (5, 3, 16), (2, 8, 20), (5, 4, 13)] {
        let goal = ordered_slider(width * height);
        let truth = distances(vec![goal], radius, |it| rules::slides(it, width, &STRAIGHT));
        let write = |board: &Board| as_numbers(board, width);
        assert_agrees("slide", &sample(&truth, 1500), &truth, write, replay_letters(width));
    }
}

#[test]
fn reverse_agrees_on_every_list_of_up_to_eight() {
    for length in 2..=8 {
        let goal: Board = (1..=length as u8).collect();
        let reversals = |list: &Board| (2..=length).map(|it| rules::reverse(list, it)).collect();
        let truth = distances(vec![goal.clone()], EVERY, reversals);
        let write = |list: &Board| as_numbers(list, length);
        assert_agrees(
            "reverse",
            &arrangements(&goal),
            &truth,
            write,
            replay_numbers(rules::reverse),
        );
    }
}

#[test]
fn rotate_agrees_on_a_sample_within_seven_turns() {
    let turn_back =
        |board: &Board, digit| (0..3).fold(board.clone(), |it, _| rules::turn(&it, digit));
    let turns_back = |board: &Board| (1..=9).map(|digit| turn_back(board, digit)).collect();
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
    for stock in stocks {
        let beads: Board =
            (0..).zip(stock).flat_map(|(colour, &many)| vec![colour; many]).collect();
        let (rings, places) = (arrangements(&beads), beads.len());
        let carries = |ring: &Board| {
            (0..places * places).map(|it| rules::carry(ring, it / places, it % places)).collect()
        };
        let truth = distances(
            rings.iter().filter(|it| rules::is_grouped(it)).cloned().collect(),
            EVERY,
            carries,
        );
        let replay = |ring: Board, moves: &str| {
            moves.split_whitespace().fold(ring, |ring, mv| {
                let (from, to) = mv.split_once('>').unwrap();
                rules::carry(
                    &ring,
                    from.parse::<usize>().unwrap() - 1,
                    to.parse::<usize>().unwrap() - 1,
                )
            })
        };
        assert_agrees("ring", &rings, &truth, |ring| as_letters(ring, "RGBYMC"), replay);
    }
}

#[test]
fn tile_and_disc_agree_on_a_sample_of_all_boards() {
    let goal: Board = "BBBWBBBRBRRR.RRR".chars().map(|it| ".RBW".find(it).unwrap() as u8).collect();
    let write = |board: &Board| as_letters(board, ".RBW");
    let truth = distances(vec![goal.clone()], EVERY, |it| rules::slides(it, 4, &STRAIGHT));
    assert_eq!((truth.len(), truth.values().max()), (823_680, Some(&51)));
    assert_agrees("tile", &sample(&truth, 3000), &truth, write, replay_letters(4));

    let way = |digit: usize| ((digit as isize - 1) % 3 - 1, 1 - (digit as isize - 1) / 3);
    let ways = [1, 2, 3, 4, 6, 7, 8, 9].map(way);
    let truth = distances(vec![goal], EVERY, |it| rules::slides(it, 4, &ways));
    let replay = replay_numbers(|board, digit| rules::slide(board, 4, way(digit)).unwrap());
    assert_agrees("disc", &sample(&truth, 3000), &truth, write, replay);
}

/// No breadth-first search reaches random boards. But if a length is right, the board one move
/// along the solution is one nearer, and no neighbour is nearer than that.
#[test]
fn the_lengths_of_random_sliders_are_consistent_with_their_neighbours() {
    let (home, mut rng) = (Home::new(), seeded(2));
    for _ in 0..12 {
        let mut board = ordered_slider(16);
        for _ in 0..3000 {
            board = rules::slides(&board, 4, &STRAIGHT).choose(&mut rng).unwrap().clone();
        }
        let (length, moves) = home.solve("slide", &as_numbers(&board, 4));
        assert_eq!(replay_letters(4)(board.clone(), &moves), ordered_slider(16));
        let around = rules::slides(&board, 4, &STRAIGHT).into_iter();
        let gains: Vec<i64> =
            around.map(|it| length - home.solve("slide", &as_numbers(&it, 4)).0).collect();
        assert!(gains.contains(&1) && gains.iter().all(|gain| gain.abs() == 1), "{gains:?}");
    }
}

#[test]
fn the_moves_are_the_same_for_any_number_of_threads() {
    let home = Home::new();
    for (game, size) in [("slide", "4x4"), ("rotate", "4x4"), ("reverse", "50")] {
        let boards = home.output(&format!("scramble {game} --size {size} --seed 3 --count 6"));
        let alone = home.feed(&format!("solve {game} --jobs 1"), boards.clone()).out;
        assert_eq!(alone.matches("optimal").count(), 6);
        for (board, expected) in boards.lines().zip(alone.lines()) {
            assert_eq!(home.output(&format!("solve {game} --jobs 5 '{board}'")), expected);
        }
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
        best_found(
            &home,
            "slide",
            &home.output(&format!("scramble slide --size {size} --seed 1")),
            0.2,
        );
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
    assert!(replay_numbers(rules::reverse)(list, ran.out.rsplit('\t').next().unwrap()).is_sorted());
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
