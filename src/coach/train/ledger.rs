//! What the trainer's log adds up to: the ratings, the best runs, and what is to come back when.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use jiff::Timestamp;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::dealer::Mistake;
use crate::core::game::Game;
use crate::store::{Record, Store, TaskText, TrainingEntry, TrainingEvent};

const FIRST_RATING: Glicko2Rating =
    Glicko2Rating { rating: 1000.0, deviation: 250.0, volatility: 0.06 };
/// How far the model's difficulty may be off.
const TASK_DEVIATION: f64 = 80.0;
/// How long a mistake waits after it was failed, and then after it was solved once. When it has
/// been solved after both, it comes no more.
const GAPS: [Duration; 2] = [Duration::from_mins(10), Duration::from_hours(24)];
/// Mistakes are sought in so many of the latest games that were over par.
const GAMES_SEARCHED: usize = 10;

#[derive(Clone, Debug, Default)]
pub struct Ledger {
    /// How many entries of the log are in it.
    entries: usize,
    ratings: BTreeMap<Game, Rating>,
    /// The mistakes that are still to come back.
    pending: BTreeMap<(Game, TaskText), Pending>,
    /// When each game that has been searched was finished, and its start board.
    searched: BTreeSet<(Timestamp, String)>,
    /// The tasks that were solved in each run.
    runs: BTreeMap<u64, u32>,
    /// By the run's game. One that mixes them has none.
    best_runs: BTreeMap<Option<Game>, u32>,
}

#[derive(Clone, Debug)]
pub struct Rating {
    glicko: Glicko2Rating,
    pub solved: usize,
    /// The rating after each rated task.
    pub curve: Vec<f64>,
}

#[derive(Clone, Copy, Debug)]
struct Pending {
    due: Timestamp,
    solved_running: usize,
}

impl Default for Rating {
    fn default() -> Self {
        Self { glicko: FIRST_RATING, solved: 0, curve: Vec::new() }
    }
}

impl Rating {
    pub fn points(&self) -> i64 {
        self.glicko.rating.round() as i64
    }

    pub fn deviation(&self) -> i64 {
        self.glicko.deviation.round() as i64
    }

    fn add(&mut self, difficulty: u32, is_solved: bool) {
        let task =
            Glicko2Rating { rating: difficulty.into(), deviation: TASK_DEVIATION, ..FIRST_RATING };
        let outcome = if is_solved { Outcomes::WIN } else { Outcomes::LOSS };
        self.glicko = glicko2(&self.glicko, &task, &outcome, &Glicko2Config::new()).0;
        self.solved += usize::from(is_solved);
        self.curve.push(self.glicko.rating);
    }
}

impl Ledger {
    pub fn of(store: &mut Store) -> Self {
        let mut ledger = Self::default();
        ledger.catch_up(store);
        ledger
    }

    /// Takes in the entries that are new, whichever program wrote them.
    pub(super) fn catch_up(&mut self, store: &mut Store) {
        let log = store.training_log();
        if log.len() < self.entries {
            *self = Self::default();
        }
        for entry in &log[self.entries..] {
            self.add(entry);
        }
    }

    pub(super) fn add(&mut self, entry: &TrainingEntry) {
        self.entries += 1;
        match entry.event {
            TrainingEvent::Rated { difficulty, solved } => {
                self.ratings.entry(entry.game).or_default().add(difficulty, solved);
                self.schedule(entry, solved);
            }
            TrainingEvent::Review { solved } => self.schedule(entry, solved),
            TrainingEvent::Run { number, mixed, solved } => {
                self.add_to_run(number, if mixed { None } else { Some(entry.game) }, solved);
                self.schedule(entry, solved);
            }
            TrainingEvent::Searched { finished, ref start } => {
                self.searched.insert((finished, start.clone()));
                if let Some(task) = &entry.task {
                    let at_once = Pending { due: entry.at, solved_running: 0 };
                    self.pending.insert((entry.game, task.clone()), at_once);
                }
            }
        }
    }

    fn add_to_run(&mut self, number: u64, game: Option<Game>, is_solved: bool) {
        let solved = self.runs.entry(number).or_default();
        *solved += u32::from(is_solved);
        let best = self.best_runs.entry(game).or_default();
        *best = (*best).max(*solved);
    }

    fn schedule(&mut self, entry: &TrainingEntry, is_solved: bool) {
        let Some(task) = &entry.task else { return };
        let key = (entry.game, task.clone());
        let solved_running = match self.pending.remove(&key) {
            _ if !is_solved => 0,
            Some(pending) => pending.solved_running + 1,
            None => return,
        };
        if let Some(&gap) = GAPS.get(solved_running) {
            let due = entry.at.saturating_add(gap).unwrap_or(Timestamp::MAX);
            self.pending.insert(key, Pending { due, solved_running });
        }
    }

    /// A game has one from its first rated task on.
    pub fn rating(&self, game: Game) -> Option<&Rating> {
        self.ratings.get(&game)
    }

    pub fn ratings(&self) -> impl Iterator<Item = (Game, &Rating)> {
        self.ratings.iter().map(|(&game, rating)| (game, rating))
    }

    /// The rating of a game, or else that of a new player.
    pub(super) fn points(&self, game: Game) -> i64 {
        self.rating(game).map_or(FIRST_RATING.rating as i64, Rating::points)
    }

    /// The most tasks that were solved in a run of this game, or in one that mixed them.
    pub fn best_run(&self, game: Option<Game>) -> Option<u32> {
        self.best_runs.get(&game).copied()
    }

    /// How many mistakes in these games are due.
    pub fn count_due(&self, games: &[Game], now: Timestamp, records: &[Record]) -> usize {
        self.known_due(games, now).count() + self.unsearched(games, records).count()
    }

    /// The mistake that has been due longest, or else a game that has one.
    pub(super) fn next_due(
        &self,
        games: &[Game],
        now: Timestamp,
        records: &[Record],
    ) -> Option<Mistake> {
        match self.known_due(games, now).min_by_key(|(_, pending)| pending.due) {
            Some(((game, task), _)) => Some(Mistake::Known(*game, task.clone())),
            None => self
                .unsearched(games, records)
                .next()
                .map(|record| Mistake::Within(Box::new(record.clone()))),
        }
    }

    fn known_due(
        &self,
        games: &[Game],
        now: Timestamp,
    ) -> impl Iterator<Item = (&(Game, TaskText), &Pending)> {
        self.pending
            .iter()
            .filter(move |((game, _), pending)| pending.due <= now && games.contains(game))
    }

    fn unsearched<'a>(
        &self,
        games: &[Game],
        records: &'a [Record],
    ) -> impl Iterator<Item = &'a Record> {
        let latest =
            records.iter().rev().filter(|record| has_lost_moves(record)).take(GAMES_SEARCHED);
        latest.filter(move |record| {
            let key = (record.finished, record.transcript.start.clone());
            games.contains(&record.transcript.game) && !self.searched.contains(&key)
        })
    }
}

/// Tasks count single moves and know no swap, so games that count otherwise give none.
fn has_lost_moves(record: &Record) -> bool {
    let is_over_par = record.par.is_some_and(|par| par.proven && record.steps > par.length);
    let counts_single_moves = record.transcript.variant.get("metric").is_none();
    is_over_par && record.is_own_win() && !record.shortcut && counts_single_moves
}
