//! What the records add up to.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::core::game::Game;
use crate::core::params::Variant;
use crate::core::session::Origin;
use crate::store::{Occasion, Record};

/// How many of the latest games make the trend.
const TREND_GAMES: usize = 50;

/// Games are ranked only against others of their category.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Category {
    pub game: Game,
    pub size: String,
    #[serde(skip_serializing_if = "Variant::is_empty")]
    pub variant: Variant,
    pub origin: Origin,
    pub shortcut: bool,
    /// The daily board is a shuffle like any other, and so has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mode: Option<Occasion>,
}

impl Category {
    pub fn of(Record { transcript, size, shortcut, .. }: &Record) -> Self {
        Self {
            game: transcript.game,
            size: size.clone(),
            variant: transcript.variant.clone(),
            origin: transcript.origin,
            shortcut: *shortcut,
            mode: transcript.mode.filter(|mode| !matches!(mode, Occasion::Daily(_))),
        }
    }
}

impl Record {
    /// Whether the game may set a record.
    pub fn is_ranked(&self) -> bool {
        self.transcript.aids.is_empty() && self.transcript.origin != Origin::Hand
    }

    pub fn seconds(&self) -> f64 {
        self.transcript.milliseconds as f64 / 1000.0
    }

    fn over_par(&self) -> Option<i64> {
        self.par.map(|par| i64::from(self.steps) - i64::from(par.length))
    }
}

/// The results of one category. All but the counts are of ranked games only.
#[derive(Debug, Serialize)]
pub struct Summary {
    #[serde(flatten)]
    pub category: Category,
    pub games: usize,
    pub ranked: usize,
    pub steps: Figures,
    pub seconds: Figures,
    pub over_par: Figures,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Figures {
    pub best: Option<f64>,
    pub average_of_5: Option<f64>,
    pub average_of_12: Option<f64>,
    pub mean: Option<f64>,
    /// The latest values, oldest first.
    pub trend: Vec<f64>,
}

impl Figures {
    fn of(values: impl Iterator<Item = f64>) -> Self {
        let values: Vec<f64> = values.collect();
        Self {
            best: values.iter().copied().reduce(f64::min),
            average_of_5: trimmed_average(&values, 5),
            average_of_12: trimmed_average(&values, 12),
            mean: mean(&values),
            trend: values[values.len().saturating_sub(TREND_GAMES)..].to_vec(),
        }
    }
}

fn mean(values: &[f64]) -> Option<f64> {
    (!values.is_empty())
        .then(|| (values.iter().sum::<f64>() / values.len() as f64 * 1000.0).round() / 1000.0)
}

/// As speed solvers count it: the latest `count` values, without the best and the worst.
fn trimmed_average(values: &[f64], count: usize) -> Option<f64> {
    let mut latest = values[values.len().checked_sub(count)?..].to_vec();
    latest.sort_by(f64::total_cmp);
    mean(&latest[1..count - 1])
}

pub fn summaries(records: &[Record]) -> Vec<Summary> {
    let mut categories: BTreeMap<Category, Vec<&Record>> = BTreeMap::new();
    for record in records {
        categories.entry(Category::of(record)).or_default().push(record);
    }
    let summary = |(category, games): (Category, Vec<&Record>)| {
        let ranked = || games.iter().filter(|record| record.is_ranked());
        Summary {
            category,
            games: games.len(),
            ranked: ranked().count(),
            steps: Figures::of(ranked().map(|record| record.steps.into())),
            seconds: Figures::of(ranked().map(|record| record.seconds())),
            over_par: Figures::of(
                ranked().filter_map(|record| record.over_par()).map(|over| over as f64),
            ),
        }
    };
    categories.into_iter().map(summary).collect()
}

/// How a ranked game compares with the earlier ones of its category.
#[derive(Debug, PartialEq, Eq)]
pub struct Standing {
    pub fewest_steps: bool,
    pub fastest: bool,
}

impl Standing {
    pub fn of(record: &Record, earlier: &[Record]) -> Self {
        let category = Category::of(record);
        let rivals = || earlier.iter().filter(|it| it.is_ranked() && Category::of(it) == category);
        Self {
            fewest_steps: rivals().all(|rival| record.steps < rival.steps),
            fastest: rivals()
                .all(|rival| record.transcript.milliseconds < rival.transcript.milliseconds),
        }
    }
}
