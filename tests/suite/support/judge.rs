//! Holds the program's answers against distances that breadth-first search has found.

use std::collections::HashMap;

use rand::seq::IndexedRandom;

use super::rules::{self, Board, STRAIGHT};
use super::{Home, seeded};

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
        let moves = line.strip_prefix(&format!("{distance}\toptimal\t"));
        let moves =
            moves.unwrap_or_else(|| panic!("{} takes {distance}, not {line}", write(board)));
        assert_eq!(truth.get(&replay(board.clone(), moves)), Some(&0), "{}: {line}", write(board));
    }
}

pub fn sample(truth: &HashMap<Board, usize>, size: usize) -> Vec<Board> {
    let mut boards: Vec<&Board> = truth.keys().collect();
    boards.sort();
    boards.sample(&mut seeded(1), size).map(|&board| board.clone()).collect()
}

pub fn replay_letters(width: usize) -> impl Fn(Board, &str) -> Board {
    move |board, moves| {
        let ways = moves.chars().map(|letter| STRAIGHT["UDLR".find(letter).unwrap()]);
        ways.fold(board, |board, way| rules::slide(&board, width, way).unwrap())
    }
}

pub fn replay_numbers(apply: impl Fn(&Board, usize) -> Board) -> impl Fn(Board, &str) -> Board {
    move |board, moves| {
        moves.split_whitespace().fold(board, |it, mv| apply(&it, mv.parse().unwrap()))
    }
}

pub fn ordered_slider(cells: usize) -> Board {
    (1..cells as u8).chain([0]).collect()
}
