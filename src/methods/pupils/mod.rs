//! Players who know only what the lessons say. They share no code with the tutor, and wherever the
//! words leave a choice they make it at random. Each test quotes the sentences that its pupil goes
//! by, so that the words cannot change without the pupil.

mod lists;
mod sliding;
mod turning;

use super::{Method, Wording};
use crate::core::form::Piece;
use crate::core::rng::SeededRng;

const BOARDS: usize = 1000;
/// A pupil who needs more moves than these is going in a circle.
const MOST_MOVES: usize = 2000;

/// Asserts that the lesson with this key says each of the `sentences`.
fn assert_says<P: Method>(key: &str, sentences: &[&str]) {
    let lesson = P::LESSONS.iter().find(|lesson| lesson.key == key).unwrap();
    let text = Wording::default().fill(&lesson.text.join(" "));
    for sentence in sentences {
        assert!(text.contains(sentence), "{key} does not say: {sentence}");
    }
}

/// Has a pupil solve random boards, and returns the mean of the moves that `solve` counts.
fn mean_moves<P: Method>(
    params: &P::Params,
    solve: impl Fn(Vec<Piece>, &mut SeededRng) -> usize,
) -> f64 {
    // With a dealer of its own, every pupil of a game gets the same boards.
    let mut dealer = SeededRng::seeded(1);
    let mut whims = SeededRng::seeded(2);
    let mut moves = 0;
    for _ in 0..BOARDS {
        let board = P::shuffled(params, &mut dealer);
        moves += solve(board.pieces().to_vec(), &mut whims);
    }
    let mean = moves as f64 / BOARDS as f64;
    println!("{}: {mean:.1} moves", P::GAME);
    mean
}

fn place_of(pieces: &[Piece], piece: Piece) -> usize {
    pieces.iter().position(|&other| other == piece).unwrap()
}

/// The rows and the columns between two cells of a board that is so wide.
fn distance(width: usize, a: usize, b: usize) -> usize {
    (a / width).abs_diff(b / width) + (a % width).abs_diff(b % width)
}

/// Any one of the `choices` that have the least `cost`.
fn pick_least<T: Clone, C: Ord>(choices: &[T], cost: impl Fn(&T) -> C, rng: &mut SeededRng) -> T {
    let least = choices.iter().map(&cost).min().expect("the lesson leaves no move");
    let best: Vec<&T> = choices.iter().filter(|choice| cost(choice) == least).collect();
    rng.pick(&best).clone()
}
