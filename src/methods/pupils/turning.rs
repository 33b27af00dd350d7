//! A pupil of Rotate. A letter is its home, from 0 for A, and a block is its top left cell.

use super::{MOST_MOVES, assert_says, distance, mean_moves, place_of};
use crate::core::form::Piece;
use crate::core::rng::SeededRng;
use crate::core::rotate::Rotate;

/// The blocks of the digits 1 to 9.
const BLOCKS: [usize; 9] = [8, 9, 10, 4, 5, 6, 0, 1, 2];
const SEQUENCE: &str = "222 6 2 666";
const LAST_BLOCK: usize = 10;

fn clockwise(block: usize) -> [usize; 4] {
    [block, block + 1, block + 5, block + 4]
}

struct Pupil<'a> {
    letters: Vec<Piece>,
    finished: Vec<usize>,
    turns: usize,
    rng: &'a mut SeededRng,
}

impl Pupil<'_> {
    fn turn(&mut self, block: usize) {
        let cells = clockwise(block);
        let before = cells.map(|cell| self.letters[cell]);
        for (corner, letter) in before.into_iter().enumerate() {
            self.letters[cells[(corner + 1) % 4]] = letter;
        }
        self.turns += 1;
        assert!(self.turns < MOST_MOVES);
    }

    fn cell_of(&self, letter: usize) -> usize {
        place_of(&self.letters, letter as Piece)
    }

    /// The free blocks of which so many turns take the letter in `from` nearer to `to`.
    fn blocks_that_help(&self, from: usize, to: usize, turns: usize) -> Vec<usize> {
        let mut helpful = Vec::new();
        for block in BLOCKS {
            let cells = clockwise(block);
            let is_free = cells.iter().all(|cell| !self.finished.contains(cell));
            if let Some(corner) = cells.iter().position(|&cell| cell == from)
                && is_free
                && distance(4, cells[(corner + turns) % 4], to) < distance(4, from, to)
            {
                helpful.push(block);
            }
        }
        helpful
    }

    fn carry(&mut self, letter: usize, to: usize) {
        while self.cell_of(letter) != to {
            let from = self.cell_of(letter);
            let turns = if self.blocks_that_help(from, to, 1).is_empty() { 3 } else { 1 };
            let block = self.rng.pick(&self.blocks_that_help(from, to, turns));
            for _ in 0..turns {
                self.turn(block);
            }
        }
    }

    /// `inward` is the step from a cell to the one under it for a row, or right of it for a column.
    fn place_pair(&mut self, parked: usize, second: usize, inward: usize) {
        let block = parked.min(second);
        if self.cell_of(parked) != parked || self.cell_of(second) != second {
            self.carry(parked, second);
            if self.cell_of(second) == parked {
                self.turn(block);
                self.turn(block + inward);
                self.carry(parked, second);
            }
            self.finished.push(second);
            self.carry(second, second + inward);
            self.turn(block);
        }
        self.finished.extend([parked, second]);
    }

    /// Whether the last block reads so, clockwise from one of its corners.
    fn reads(&self, order: &str) -> bool {
        self.last_four().repeat(2).contains(order)
    }

    /// The letters of the last block, clockwise from its top left.
    fn last_four(&self) -> String {
        clockwise(LAST_BLOCK)
            .iter()
            .map(|&cell| char::from(b'A' + self.letters[cell] as u8))
            .collect()
    }

    fn play_sequence(&mut self) {
        for digit in SEQUENCE.chars().filter_map(|sign| sign.to_digit(10)) {
            self.turn(BLOCKS[digit as usize - 1]);
        }
    }

    fn place_last_four(&mut self) {
        if self.reads("KOPL") {
            self.play_sequence();
        }
        if let Some(swapped) = ["LK", "PL", "OP", "KO"].into_iter().find(|two| self.reads(two)) {
            while &self.last_four()[1..3] != swapped {
                self.turn(LAST_BLOCK);
            }
            self.play_sequence();
        }
        while self.last_four() != "KLPO" {
            self.turn(LAST_BLOCK);
        }
    }
}

fn solve(letters: Vec<Piece>, rng: &mut SeededRng) -> usize {
    let mut pupil = Pupil { letters, finished: Vec::new(), turns: 0, rng };
    for row in [0, 4] {
        for letter in [row, row + 1] {
            pupil.carry(letter, letter);
            pupil.finished.push(letter);
        }
        pupil.place_pair(row + 3, row + 2, 4);
    }
    for upper in [8, 9] {
        pupil.place_pair(upper, upper + 4, 1);
    }
    pupil.place_last_four();
    assert!(pupil.letters.is_sorted());
    pupil.turns
}

#[test]
fn the_words_of_rotates_course_solve_every_board() {
    let one = [
        "A block is free if it holds no finished letter.",
        "Turn a free block that takes the letter nearer to its place, counting rows and columns.",
        "If none does, make a detour.",
        "pick a free block in which that is nearer, and turn it three times.",
    ];
    let row_end = [
        "Park D in the place of C. Bring C under it without turning D, and turn their block once.",
        "In the corner beside the parked D, C is trapped.",
        "turn their block once, and the block under it once, which takes C away. Park D again",
    ];
    let column = [
        "Park I in the place of M. Bring M to its right without turning I, and turn their block",
        "Above the parked I, M is trapped.",
        "turn their block once, and the block to its right once, which takes M away. Park I again",
    ];
    let ending = [
        "If it goes K, L, P, O, turn 3 until they are home.",
        "If two neighbours have changed places, turn 3 until they are on the right.",
        SEQUENCE,
        "If all four run backwards, as K, O, P, L, play the sequence once, and look again.",
    ];
    assert_says::<Rotate>("one", &one);
    assert_says::<Rotate>("row-end", &row_end);
    assert_says::<Rotate>("column", &column);
    assert_says::<Rotate>("ending", &ending);
    assert_says::<Rotate>("whole", &["about 50 turns"]);
    let mean = mean_moves::<Rotate>(&Default::default(), solve);
    assert!((45.0..55.0).contains(&mean), "{mean}");
}
