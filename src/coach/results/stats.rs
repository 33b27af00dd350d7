//! What the records add up to.

use std::collections::BTreeMap;

use serde::Serialize;

use super::averages::{self, Rounding, Score};
use super::ranking::Category;
use crate::store::{Race, Record};

/// How many of the latest games make the trend.
const TREND_GAMES: usize = 50;

/// The results of one category. All but the counts are of ranked games and of races.
#[derive(Debug, Serialize)]
pub struct Summary {
    #[serde(flatten)]
    pub category: Category,
    pub games: usize,
    pub ranked: usize,
    pub dnf: usize,
    pub steps: Figures,
    pub seconds: Figures,
    pub over_par: Figures,
    /// The indices of its games among all records, the oldest first.
    #[serde(skip)]
    pub indices: Vec<usize>,
}

impl Summary {
    pub fn of_category(category: Category, records: &[Record]) -> Self {
        let indices = (0..records.len()).filter(|&index| category.holds(&records[index])).collect();
        Self::of(category, indices, records)
    }

    fn of(category: Category, indices: Vec<usize>, records: &[Record]) -> Self {
        let mut ranked = 0;
        let mut steps = Vec::new();
        let mut times = Vec::new();
        let mut over_par = Vec::new();
        for &index in &indices {
            let record = &records[index];
            let thousandths_over = |least: u32| 1000 * (i64::from(record.steps) - i64::from(least));
            ranked += usize::from(record.is_ranked());
            steps.extend(record.score(Some(thousandths_over(0))));
            times.extend(record.time());
            // An event of several boards has no par, and so cannot fail to reach it either.
            if !record.transcript.race().is_some_and(Race::has_several_boards) {
                over_par.extend(record.score(record.par.map(|par| thousandths_over(par.length))));
            }
        }
        Self {
            category,
            games: indices.len(),
            ranked,
            dnf: times.iter().filter(|&&time| time == Score::Dnf).count(),
            steps: Figures::of(&steps, Rounding::Nearest),
            seconds: Figures::of(&times, Rounding::Down),
            over_par: Figures::of(&over_par, Rounding::Nearest),
            indices,
        }
    }

    /// Its games among all `records`, the latest first.
    pub fn latest_games<'a>(&self, records: &'a [Record]) -> impl Iterator<Item = &'a Record> {
        self.indices.iter().rev().map(|&index| &records[index])
    }
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Figures {
    pub best: Option<Score>,
    pub average_of_5: Option<Score>,
    pub average_of_12: Option<Score>,
    pub average_of_50: Option<Score>,
    pub average_of_100: Option<Score>,
    pub best_average_of_5: Option<Score>,
    pub best_average_of_12: Option<Score>,
    pub best_average_of_50: Option<Score>,
    pub best_average_of_100: Option<Score>,
    pub mean: Option<Score>,
    /// The latest values, oldest first.
    pub trend: Vec<f64>,
}

impl Figures {
    fn of(scores: &[Score], rounding: Rounding) -> Self {
        let finished: Vec<Score> =
            scores.iter().copied().filter(|&score| score != Score::Dnf).collect();
        let trend = &finished[finished.len().saturating_sub(TREND_GAMES)..];
        Self {
            best: finished.iter().copied().min(),
            average_of_5: averages::latest(scores, 5, rounding),
            average_of_12: averages::latest(scores, 12, rounding),
            average_of_50: averages::latest(scores, 50, rounding),
            average_of_100: averages::latest(scores, 100, rounding),
            best_average_of_5: averages::best(scores, 5, rounding),
            best_average_of_12: averages::best(scores, 12, rounding),
            best_average_of_50: averages::best(scores, 50, rounding),
            best_average_of_100: averages::best(scores, 100, rounding),
            mean: averages::mean(&finished, rounding),
            trend: trend.iter().filter_map(|score| score.value()).collect(),
        }
    }
}

/// A summary of each category that has a game, in the order of the categories.
pub fn summaries(records: &[Record]) -> Vec<Summary> {
    let mut categories: BTreeMap<Category, Vec<usize>> = BTreeMap::new();
    for (index, record) in records.iter().enumerate() {
        categories.entry(Category::of(record)).or_default().push(index);
    }
    let mut summaries = Vec::new();
    for (category, indices) in categories {
        summaries.push(Summary::of(category, indices, records));
    }
    summaries
}
