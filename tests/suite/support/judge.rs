//! Holds the program's answers against distances that breadth-first search has found.

use std::collections::HashMap;

use rand::seq::IndexedRandom;

use super::rules::{self, Board, STRAIGHT};
use super::{Home, seeded};

/// As a radius or the size of a sample, this leaves out no board.
pub const EVERY: usize = usize::MAX;

/// Each board must get its distance, or be called unsolvable if it has none, and its moves must
/// lead by `replay` to a board at distance 0.
pub fn assert_agrees(
    game: &str,
    boards: &[Board],
    truth: &HashMap<Board, usize>,
    write: impl Fn(&Board) -> String,
    replay: impl Fn(Board, &str) -> Board,
) {
    let input: String = boards.iter().map(|board| write(board) + "\n").collect();
    let ran = Home::new().feed(&format!("solve {game}"), input);
    assert_eq!(ran.out.lines().count(), boards.len(), "{}", ran.err);
    for (board, line) in boards.iter().zip(ran.out.lines()) {
        let Some(distance) = truth.get(board) else {
            assert_eq!(line, "-\tunsolvable\t", "{}", write(board));
            continue;
        };
        let Some(moves) = line.strip_prefix(&format!("{distance}\toptimal\t")) else {
            panic!("{} takes {distance}, not {line}", write(board));
        };
        let end = replay(board.clone(), moves);
        assert_eq!(truth.get(&end), Some(&0), "{}: {line}", write(board));
    }
}

/// So many of the boards, the same in every run.
pub fn sample(truth: &HashMap<Board, usize>, size: usize) -> Vec<Board> {
    let mut boards: Vec<&Board> = truth.keys().collect();
    boards.sort();
    boards.sample(&mut seeded(1), size).map(|&board| board.clone()).collect()
}

pub fn replay_letters(width: usize) -> impl Fn(Board, &str) -> Board {
    move |mut board, moves| {
        for letter in moves.chars() {
            let way = STRAIGHT["UDLR".find(letter).unwrap()];
            board = rules::slide(&board, width, way).unwrap();
        }
        board
    }
}

pub fn replay_numbers(apply: impl Fn(&Board, usize) -> Board) -> impl Fn(Board, &str) -> Board {
    move |mut board, moves| {
        for word in moves.split_whitespace() {
            board = apply(&board, word.parse().unwrap());
        }
        board
    }
}

pub fn ordered_slider(cells: usize) -> Board {
    (1..cells as u8).chain([0]).collect()
}
