//! Simulated players, who look a few moves ahead and know nothing of the model.

use std::sync::atomic::AtomicBool;

use jiff::Timestamp;

use super::dealer::TaskOrder;
use super::trainer::EASIER_BY;
use super::{Ledger, Task};
use crate::core::game::Game;
use crate::core::rng::SeededRng;
use crate::engine::{Aim, AnyBoard, MoveId};
use crate::solver::{Cores, Limit, Request, Tables};
use crate::store::{TrainingEntry, TrainingEvent};

const SETTLING_TASKS: usize = 30;

/// How many characters of the board's text differ from the goal's, or on a ring its changes of
/// colour. This shares nothing with the disorder that the model uses.
fn untidiness(board: &AnyBoard) -> usize {
    let words = |board: &AnyBoard| -> Vec<String> {
        let text = board.to_string();
        if text.contains(' ') {
            text.split([' ', '/']).map(str::to_owned).collect()
        } else {
            text.chars().map(String::from).collect()
        }
    };
    let pieces = words(board);
    if board.rules().game() == Game::Ring {
        return (0..pieces.len())
            .filter(|&place| pieces[place] != pieces[(place + 1) % pieces.len()])
            .count();
    }
    pieces
        .iter()
        .zip(words(&board.rules().goal()))
        .filter(|(piece, wanted)| *piece != wanted)
        .count()
}

/// A player who can think of about so many boards before each move.
struct Simulated {
    boards: usize,
    rng: SeededRng,
}

impl Simulated {
    /// The first move toward the aim if that comes into sight, and else toward the tidiest board.
    fn choose(&mut self, board: &AnyBoard, aim: Aim) -> MoveId {
        let mut moves = board.rules().moves();
        self.rng.shuffle(&mut moves);
        let mut seen: Vec<(AnyBoard, Option<MoveId>)> = vec![(board.clone(), None)];
        let mut next = 0;
        while seen.len() <= self.boards {
            let (from, first) = seen[next].clone();
            next += 1;
            for &mv in &moves {
                let Ok((after, _)) = from.play(mv) else { continue };
                if aim.is_met(&after) {
                    return first.unwrap_or(mv);
                }
                seen.push((after, first.or(Some(mv))));
            }
            // A ring has more moves than a player can think of, and the tidiest are thought on first.
            seen.truncate(self.boards + 1);
            if next == 1 {
                seen[1..].sort_by_cached_key(|(board, _)| untidiness(board));
            }
        }
        let (_, first) = seen[1..].iter().min_by_key(|(board, _)| untidiness(board)).unwrap();
        first.unwrap()
    }

    fn solves(&mut self, task: &Task) -> bool {
        let mut board = task.board.clone();
        for _ in 0..task.par() {
            board = board.play(self.choose(&board, task.aim)).unwrap().0;
        }
        task.aim.is_met(&board)
    }
}

/// The rating in the end, and the share of the tasks after the first thirty that were solved.
fn train(game: Game, boards: usize, tasks: usize, request: &Request) -> (i64, f64) {
    let mut player = Simulated { boards, rng: SeededRng::seeded(1) };
    let mut ledger = Ledger::default();
    let mut solved_later = 0;
    for number in 0..SETTLING_TASKS + tasks {
        let difficulty = ledger.points(game) as f64 - EASIER_BY;
        let dealt = TaskOrder { mistake: None, game, difficulty, seed: number as u64 }
            .fill(request)
            .unwrap();
        let solved = player.solves(&dealt.task);
        let event = TrainingEvent::Rated { difficulty: dealt.difficulty.unwrap() as u32, solved };
        ledger.add(&TrainingEntry { at: Timestamp::UNIX_EPOCH, game, task: None, event });
        solved_later += u32::from(solved && number >= SETTLING_TASKS);
    }
    (ledger.points(game), f64::from(solved_later) / tasks as f64)
}

fn check(games: &[Game], tasks: usize) {
    let request = Request {
        tables: &Tables::new(None),
        cores: &Cores::all(),
        limit: Limit::Proof,
        stop: &AtomicBool::new(false),
        progress: &|_| (),
    };
    for &game in games {
        let results = [9, 60, 3000].map(|boards| train(game, boards, tasks, &request));
        println!("{game}: {results:.2?}");
        assert!(
            results.is_sorted_by(|weaker, stronger| weaker.0 < stronger.0),
            "{game}: {results:?}"
        );
        assert!(
            results.iter().all(|(_, share)| (0.65..=0.85).contains(share)),
            "{game}: {results:?}"
        );
    }
}

#[test]
fn stronger_players_get_higher_ratings_and_all_solve_about_three_in_four() {
    check(&[Game::Reverse], 60);
}

#[test]
#[ignore = "takes a minute"]
fn so_it_is_in_every_game() {
    check(Game::ALL, 150);
}
