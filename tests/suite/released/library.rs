//! Every documented item of the latest release, with its signature and its traits.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::num::NonZeroUsize;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use term_puzzles::{Error, Game, Solution, Solver};

const _: fn() -> Solver = Solver::new;
const _: fn(Solver, Option<Duration>) -> Solver = Solver::time_limit;
const _: fn(Solver, NonZeroUsize) -> Solver = Solver::threads;
const _: fn(&Solver, Game, &str) -> Result<Solution, Error> = Solver::solve;
const _: fn(&Solution) -> bool = Solution::is_optimal;

const fn is_shared<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
const fn is_value<T: Clone + Debug + Eq>() {}
const fn is_name<T: Copy + Ord + Hash + Display + Serialize + DeserializeOwned>() {}
const fn is_error<T: std::error::Error>() {}

const _: () = {
    is_shared::<(Solver, Solution, Error, Game)>();
    is_value::<(Solution, Error, Game)>();
    is_name::<Game>();
    is_error::<Error>();
};

#[test]
fn the_games_keep_their_names_and_their_order() {
    let games = [Game::Slide, Game::Rotate, Game::Reverse, Game::Ring, Game::Tile, Game::Disc];
    assert!(games.is_sorted());
    assert_eq!(games.map(|game| game.to_string()), crate::support::GAMES);
    assert_eq!(serde_json::json!(games), serde_json::json!(crate::support::GAMES));
    assert_eq!(serde_json::from_str::<Game>("\"disc\"").unwrap(), Game::Disc);
}

/// These boards need no tables, so the cache of whoever runs the test is left alone.
#[test]
fn the_solver_takes_and_gives_text() {
    let solver = Solver::default().threads(NonZeroUsize::MIN).time_limit(None);
    let solution = solver.solve(Game::Reverse, "[10, 20, 30, 60, 50, 40]").unwrap();
    assert!(solution.is_optimal());
    let Solution { moves, length, lower_bound, .. } = solution;
    assert_eq!((moves.split(' ').count(), length, lower_bound), (3, 3_u32, 3_u32));
    assert_eq!(solver.solve(Game::Ring, "rgrgbb").unwrap().length, 1);

    let invalid = solver.solve(Game::Rotate, "AACD/EFGH/IJKL/MNOP").unwrap_err();
    assert!(matches!(invalid, Error::Invalid(_)), "{invalid:?}");
    let unsolvable = solver.solve(Game::Slide, "2 1/3 0").unwrap_err();
    assert!(matches!(unsolvable, Error::Unsolvable(_)), "{unsolvable:?}");
}
