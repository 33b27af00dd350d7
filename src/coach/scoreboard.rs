//! The solves of one timed session, and how they stand against all earlier ones.

use super::averages::{self, Rounding, Score};
use super::stats::Category;
use crate::store::{Record, Records};

/// The single solve, and the averages.
pub const COUNTS: [usize; 4] = [1, 5, 12, 100];

pub struct Solve {
    pub record: Record,
    /// Among all records, if it could be written.
    index: Option<usize>,
    /// For each of the [`COUNTS`], whether this solve set a personal best.
    pub is_best: [bool; COUNTS.len()],
}

#[derive(Default)]
pub struct Scoreboard {
    pub solves: Vec<Solve>,
    /// What is to be beaten, in the category of the last solve.
    bests: Option<(Category, [Option<Score>; COUNTS.len()])>,
}

impl Scoreboard {
    /// `record` has just been added to the `records`. One of another size or level starts afresh.
    pub fn add(&mut self, record: &Record, records: &mut Records) {
        let (all, category) = (records.all(), Category::of(record));
        let is_comparable = |Solve { record: other, .. }: &Solve| {
            let (ours, theirs) = (&record.transcript, &other.transcript);
            let is_other_level =
                ours.origin != theirs.origin && ours.origin.is_dealt() && theirs.origin.is_dealt();
            (&record.size, &ours.variant) == (&other.size, &theirs.variant) && !is_other_level
        };
        if !self.solves.iter().all(is_comparable) {
            self.solves.clear();
        }
        let index = all.iter().rposition(|it| it == record);
        let earlier = &all[..index.unwrap_or(all.len())];
        let mut scores: Vec<Score> =
            earlier.iter().filter(|it| category.holds(it)).filter_map(Record::time).collect();
        let known = self.bests.take().filter(|(it, _)| *it == category);
        let mut bests = known.map_or_else(
            || COUNTS.map(|it| averages::best(&scores, it, Rounding::Down)),
            |it| it.1,
        );
        scores.extend(record.time());
        let is_best = std::array::from_fn(|it| {
            let new = averages::latest(&scores, COUNTS[it], Rounding::Down);
            let is_best =
                record.is_ranked() && new.is_some_and(|new| new < bests[it].unwrap_or(Score::Dnf));
            bests[it] = new.into_iter().chain(bests[it]).min();
            is_best
        });
        self.bests = Some((category, bests));
        self.solves.push(Solve { record: record.clone(), index, is_best });
    }

    /// Strikes the last solve out, or restores it. Says whether there is one.
    pub fn strike_last(&mut self, records: &mut Records) -> bool {
        let Some(Solve { record, index, .. }) = self.solves.last_mut() else { return false };
        record.is_struck ^= true;
        if let Some(index) = index.filter(|&it| it < records.all().len()) {
            records.strike(index, record.is_struck);
        }
        self.bests = None;
        true
    }

    /// The best single solve or else the latest average, and whether that is a personal best.
    pub fn figure(&self, kind: usize) -> Option<(Score, bool)> {
        let counted =
            || self.solves.iter().filter_map(|it| Some((it.record.time()?, it.is_best[kind])));
        if COUNTS[kind] == 1 {
            return counted().min_by_key(|&(score, _)| score);
        }
        let scores: Vec<Score> = counted().map(|(score, _)| score).collect();
        Some((averages::latest(&scores, COUNTS[kind], Rounding::Down)?, counted().next_back()?.1))
    }
}
