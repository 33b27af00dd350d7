//! Levels: boards that are all about as far from the goal.

use super::after_win::{AfterWin, Next};
use crate::coach::remark::Tone;
use crate::coach::results::Category;
use crate::coach::wording;
use crate::core::play::{Aid, Level, Origin};
use crate::engine::{AnyRules, Distance};
use crate::store::Record;

/// The next level is offered after each so many wins near par in a row.
const WINS_TO_MOVE_UP: usize = 3;

impl Level {
    /// How far from the goal the boards of this level are.
    pub fn distance(self, rules: &AnyRules) -> Distance {
        let (of_longest_par, of_a_shuffle) = match self {
            Self::Easy => (0.2, 0.3),
            Self::Medium => (0.45, 0.6),
            Self::Hard => (0.7, 0.9),
            Self::Shuffle => return Distance::Any,
        };
        match rules.bound_of_a_shuffle() {
            Some(bound) => Distance::AtLeast(share(bound, of_a_shuffle)),
            None => Distance::Par(share(rules.longest_par(), of_longest_par)),
        }
    }

    /// The origin of the boards that this level deals.
    pub fn origin(self, rules: &AnyRules) -> Origin {
        match self.distance(rules) {
            Distance::Par(par) => Origin::Par(par),
            Distance::AtLeast(_) => Origin::Level(self),
            Distance::Any => Origin::Shuffle,
        }
    }

    fn harder(self) -> Option<Self> {
        match self {
            Self::Easy => Some(Self::Medium),
            Self::Medium => Some(Self::Hard),
            Self::Hard => Some(Self::Shuffle),
            Self::Shuffle => None,
        }
    }

    /// The level that deals boards of this origin, if any does.
    pub fn of(origin: Origin, rules: &AnyRules) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.origin(rules) == origin)
    }
}

/// The most steps that are near a par.
pub(super) fn near_par(par: u32) -> u32 {
    par + (par / 2).max(2)
}

/// Whether the player came near par, with no help but undo.
fn is_good_win(record: &Record) -> bool {
    let par = match record.origin() {
        Origin::Par(par) => Some(par),
        _ => record.par.map(|par| par.length),
    };
    let is_own = !record.dnf && record.transcript.aids.iter().all(|&aid| aid == Aid::Undo);
    is_own && par.is_some_and(|par| record.steps <= near_par(par))
}

/// The offer of the next level, if the game that was `won` has earned it.
pub(super) fn after_win(won: &Record, rules: &AnyRules, records: &[Record]) -> Option<AfterWin> {
    if won.transcript.mode.is_some() {
        return None;
    }
    let harder = Level::of(won.origin(), rules)?.harder()?;
    let category = Category::of(won);
    let latest_first = records.iter().rev().filter(|record| category.holds(record));
    let good_wins = latest_first.take_while(|record| is_good_win(record)).count();
    if good_wins == 0 || !good_wins.is_multiple_of(WINS_TO_MOVE_UP) {
        return None;
    }
    let question = format!("Play again, one level up ({})?", wording::level(harder).to_lowercase());
    let praise = Tone::Good.say(format!("{good_wins} in a row near par"));
    Some(AfterWin { next: Next::Level(harder), ..AfterWin::asking(&question, vec![praise]) })
}

/// A fraction of some moves, and at least one.
fn share(moves: u32, fraction: f32) -> u32 {
    let rounded = (moves as f32 * fraction).round() as u32;
    rounded.max(1)
}
