//! The solves of one timed session, and how they stand against all earlier ones.

use std::collections::{BTreeMap, BTreeSet};

use super::averages::{self, Rounding, Score};
use super::ranking::Category;
use crate::store::{Record, Store};

/// A figure by which timed solves are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Figure {
    Single,
    /// The average of so many solves in a row.
    Average(usize),
}

impl Figure {
    pub const ALL: [Self; 5] =
        [Self::Single, Self::Average(5), Self::Average(12), Self::Average(50), Self::Average(100)];

    fn solves(self) -> usize {
        match self {
            Self::Single => 1,
            Self::Average(solves) => solves,
        }
    }
}

pub struct Solve {
    pub record: Record,
    /// The figures in which this solve set a personal best.
    pub bests: BTreeSet<Figure>,
}

/// What is to be beaten in one category.
struct PersonalBests {
    category: Category,
    scores: BTreeMap<Figure, Score>,
}

impl PersonalBests {
    fn of(category: Category, times: &[Score]) -> Self {
        let mut scores = BTreeMap::new();
        for figure in Figure::ALL {
            let best = averages::best(times, figure.solves(), Rounding::Down);
            scores.insert(figure, best.unwrap_or(Score::Dnf));
        }
        Self { category, scores }
    }

    /// Takes in the last of these times, and returns the figures in which it is a new best.
    fn improve(&mut self, times: &[Score]) -> BTreeSet<Figure> {
        let mut improved = BTreeSet::new();
        for (&figure, best) in &mut self.scores {
            if let Some(latest) = averages::latest(times, figure.solves(), Rounding::Down)
                && latest < *best
            {
                *best = latest;
                improved.insert(figure);
            }
        }
        improved
    }
}

#[derive(Default)]
pub struct Scoreboard {
    pub solves: Vec<Solve>,
    /// Those of the last solve's category. They are kept, since they take long to work out.
    bests: Option<PersonalBests>,
}

impl Scoreboard {
    /// Adds a solve that has just been filed. One of another size or level starts afresh.
    pub fn add(&mut self, record: &Record, store: &mut Store) {
        if !self.solves.iter().all(|solve| is_comparable(record, &solve.record)) {
            self.solves.clear();
        }
        let category = Category::of(record);
        let records = store.records.all();
        let earlier = &records[..index_of(record, records).unwrap_or(records.len())];
        let rivals = earlier.iter().filter(|other| category.holds(other));
        let mut times: Vec<Score> = rivals.filter_map(Record::time).collect();

        let mut bests = match self.bests.take() {
            Some(known) if known.category == category => known,
            _ => PersonalBests::of(category, &times),
        };
        times.extend(record.time());
        let mut improved = bests.improve(&times);
        if !record.is_ranked() {
            improved.clear();
        }
        self.bests = Some(bests);
        self.solves.push(Solve { record: record.clone(), bests: improved });
    }

    /// Strikes the last solve out, or restores it. The error is a sentence for the player.
    pub fn strike_last(&mut self, store: &mut Store) -> Result<(), String> {
        let Some(Solve { record, .. }) = self.solves.last_mut() else {
            return Err(
                "That strikes out the last timed solve. The statistics can strike any.".into()
            );
        };
        let Some(index) = index_of(record, store.records.all()) else {
            return Err("That solve is not in the records yet.".into());
        };
        store.records.strike(index, !record.is_struck).map_err(|problem| problem.to_string())?;
        record.is_struck = !record.is_struck;
        self.bests = None;
        Ok(())
    }

    /// The best single solve or else the latest average, and whether that is a personal best.
    pub fn figure(&self, figure: Figure) -> Option<(Score, bool)> {
        let mut counted = Vec::new();
        for solve in &self.solves {
            if let Some(time) = solve.record.time() {
                counted.push((time, solve.bests.contains(&figure)));
            }
        }
        if figure == Figure::Single {
            return counted.into_iter().min_by_key(|&(time, _)| time);
        }
        let times: Vec<Score> = counted.iter().map(|&(time, _)| time).collect();
        let average = averages::latest(&times, figure.solves(), Rounding::Down)?;
        let &(_, is_best) = counted.last()?;
        Some((average, is_best))
    }
}

/// Where a timed solve stands among the records, if it has been written.
fn index_of(solve: &Record, records: &[Record]) -> Option<usize> {
    records.iter().rposition(|record| record.attempt == solve.attempt)
}

/// Whether two solves belong on one scoreboard. A pasted scramble belongs with any level.
fn is_comparable(one: &Record, other: &Record) -> bool {
    let are_both_dealt = one.origin().is_dealt() && other.origin().is_dealt();
    let is_other_level = are_both_dealt && one.origin() != other.origin();
    one.size == other.size && one.transcript.variant == other.transcript.variant && !is_other_level
}
