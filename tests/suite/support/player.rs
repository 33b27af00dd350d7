//! A player who knows the shortest way, and what that player has stored.

use serde_json::Value;

use super::keys::for_moves;
use super::{Home, Term};

pub const RECORDS: &str = "data/puzzles/records.jsonl";
pub const PROGRESS: &str = "data/puzzles/progress.json";

impl Home {
    /// The keys of a shortest solution of the board that is shown.
    pub fn keys_to_win(&self, term: &mut Term, game: &str) -> String {
        let (_, moves) = self.solve(game, &term.expect("STEPS").board());
        for_moves(game, &moves, &mut 0)
    }

    /// Plays a shortest solution of the board that is shown.
    pub fn win<'a>(&self, term: &'a mut Term, game: &str) -> &'a mut Term {
        let keys = self.keys_to_win(term, game);
        term.send(keys)
    }

    pub fn records(&self) -> Vec<Value> {
        self.read(RECORDS).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn progress(&self) -> Value {
        serde_json::from_str(&self.read(PROGRESS)).unwrap()
    }
}
