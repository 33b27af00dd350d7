//! What the records add up to.

use std::collections::BTreeMap;

use serde::Serialize;

use super::averages::{self, Rounding, Score};
use crate::core::game::Game;
use crate::core::params::Variant;
use crate::core::session::Origin;
use crate::store::{ModeTag, Record, Transcript};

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
    pub mode: Option<ModeTag>,
}

impl Category {
    pub fn of(Record { transcript, size, shortcut, .. }: &Record) -> Self {
        Self {
            game: transcript.game,
            size: size.clone(),
            variant: transcript.variant.clone(),
            origin: transcript.origin,
            shortcut: *shortcut,
            mode: mode_of(transcript),
        }
    }

    pub fn holds(&self, Record { transcript: game, size, shortcut, .. }: &Record) -> bool {
        (game.game, game.origin, *shortcut, mode_of(game), size, &game.variant)
            == (self.game, self.origin, self.shortcut, self.mode, &self.size, &self.variant)
    }
}

fn mode_of(game: &Transcript) -> Option<ModeTag> {
    game.mode.filter(|mode| !matches!(mode, ModeTag::Daily(_)))
}

impl Record {
    /// Whether the game may set a record.
    pub fn is_ranked(&self) -> bool {
        self.transcript.aids.is_empty()
            && self.transcript.origin != Origin::Hand
            && !self.dnf
            && !self.is_struck
    }

    /// What the game adds to an average of times.
    pub fn time(&self) -> Option<Score> {
        self.score(self.transcript.milliseconds.try_into().ok())
    }

    /// In a race, help counts as giving up, since it must not be a way to drop a bad solve.
    fn score(&self, thousandths: Option<i64>) -> Option<Score> {
        match self.is_ranked() {
            true => thousandths.map(Score::Of),
            false => (self.transcript.race().is_some() && !self.is_struck).then_some(Score::Dnf),
        }
    }

    fn steps_over(&self, least: Option<u32>) -> Option<Score> {
        self.score(least.map(|least| 1000 * (i64::from(self.steps) - i64::from(least))))
    }
}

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
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Figures {
    pub best: Option<Score>,
    pub average_of_5: Option<Score>,
    pub average_of_12: Option<Score>,
    pub average_of_100: Option<Score>,
    pub best_average_of_5: Option<Score>,
    pub best_average_of_12: Option<Score>,
    pub mean: Option<Score>,
    /// The latest values, oldest first.
    pub trend: Vec<f64>,
}

impl Figures {
    fn of(scores: impl Iterator<Item = Option<Score>>, rounding: Rounding) -> Self {
        let scores: Vec<Score> = scores.flatten().collect();
        let finished: Vec<Score> = scores.iter().copied().filter(|&it| it != Score::Dnf).collect();
        let trend = &finished[finished.len().saturating_sub(TREND_GAMES)..];
        Self {
            best: finished.iter().copied().min(),
            average_of_5: averages::latest(&scores, 5, rounding),
            average_of_12: averages::latest(&scores, 12, rounding),
            average_of_100: averages::latest(&scores, 100, rounding),
            best_average_of_5: averages::best(&scores, 5, rounding),
            best_average_of_12: averages::best(&scores, 12, rounding),
            mean: averages::mean(&finished, rounding),
            trend: trend.iter().filter_map(|it| it.value()).collect(),
        }
    }
}

pub fn summaries(records: &[Record]) -> Vec<Summary> {
    let mut categories: BTreeMap<Category, Vec<&Record>> = BTreeMap::new();
    for record in records {
        categories.entry(Category::of(record)).or_default().push(record);
    }
    let summary = |(category, games): (Category, Vec<&Record>)| {
        let games = || games.iter();
        Summary {
            category,
            games: games().count(),
            ranked: games().filter(|it| it.is_ranked()).count(),
            dnf: games().filter(|it| it.time() == Some(Score::Dnf)).count(),
            steps: Figures::of(games().map(|it| it.steps_over(Some(0))), Rounding::Nearest),
            seconds: Figures::of(games().map(|it| it.time()), Rounding::Down),
            over_par: Figures::of(
                games().map(|it| it.steps_over(it.par.map(|par| par.length))),
                Rounding::Nearest,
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
        let rivals = || earlier.iter().filter(|it| it.is_ranked() && category.holds(it));
        Self {
            fewest_steps: rivals().all(|rival| record.steps < rival.steps),
            fastest: rivals()
                .all(|rival| record.transcript.milliseconds < rival.transcript.milliseconds),
        }
    }
}
