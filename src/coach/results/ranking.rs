//! Which games count, and against which others.

use serde::Serialize;

use super::averages::Score;
use crate::core::game::Game;
use crate::core::params::Variant;
use crate::core::play::{Aid, Origin};
use crate::store::{ModeTag, Race, Record};

/// Games are ranked only against others of their category. An event has that of its first board.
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
    pub fn of(record: &Record) -> Self {
        Self {
            game: record.transcript.game,
            size: record.size.clone(),
            variant: record.first_board().variant.clone(),
            origin: record.origin(),
            shortcut: record.is_ranked_apart(),
            mode: record.ranking_mode(),
        }
    }

    pub fn holds(&self, record: &Record) -> bool {
        self.game == record.transcript.game
            && self.origin == record.origin()
            && self.mode == record.ranking_mode()
            && self.shortcut == record.is_ranked_apart()
            && self.size == record.size
            && self.variant == record.first_board().variant
    }
}

impl Record {
    /// Whether it is a game at all. A board that the player only disordered by hand is none.
    pub fn counts(&self) -> bool {
        self.origin() != Origin::Hand
    }

    /// Whether the player won it, with any help but the solver's.
    pub fn is_own_win(&self) -> bool {
        self.counts() && !self.dnf && !self.transcript.aids.contains(&Aid::Solver)
    }

    /// Whether the game may set a record.
    pub fn is_ranked(&self) -> bool {
        self.counts() && self.transcript.aids.is_empty() && !self.dnf && !self.is_struck
    }

    /// Whether it is a race that counts as not finished. Against the clock help counts as giving up, since it
    /// must not be a way to drop a bad solve. Only a person's first try at a board counts at all.
    fn is_failed_solve(&self) -> bool {
        let aids = &self.transcript.aids;
        let is_first_try =
            self.counts() && !aids.contains(&Aid::Retry) && !aids.contains(&Aid::Script);
        let is_timed = self.transcript.race().is_some_and(Race::is_timed);
        is_first_try && (self.dnf || (is_timed && !aids.is_empty()))
    }

    /// Whether the swap puts it in a category of its own. It does not take a DNF out of the
    /// averages that the solve was begun for.
    fn is_ranked_apart(&self) -> bool {
        self.shortcut && !self.is_failed_solve()
    }

    fn ranking_mode(&self) -> Option<ModeTag> {
        match self.transcript.mode {
            Some(ModeTag::Daily(_)) => None,
            other => other,
        }
    }

    /// What the game adds to an average of times.
    pub fn time(&self) -> Option<Score> {
        self.score(self.transcript.milliseconds.try_into().ok())
    }

    /// What the game adds to an average of an amount that it has so many thousandths of.
    pub(super) fn score(&self, thousandths: Option<i64>) -> Option<Score> {
        if self.is_ranked() {
            thousandths.map(Score::Of)
        } else if self.is_failed_solve() && !self.is_struck {
            Some(Score::Dnf)
        } else {
            None
        }
    }
}

/// What became of a finished game.
pub enum RecordOutcome {
    Ranked(Standing),
    Unranked,
    /// Its record could not be written, and is tried again.
    Waiting,
    /// It is practice, or has its record already.
    Unrecorded,
}

/// How a ranked game compares with the earlier ones of its category.
#[derive(Debug, PartialEq, Eq)]
pub struct Standing {
    pub fewest_steps: bool,
    pub fastest: bool,
}

impl Standing {
    /// A game that is not ranked has none.
    pub fn of(record: &Record, earlier: &[Record]) -> Option<Self> {
        if !record.is_ranked() {
            return None;
        }
        let category = Category::of(record);
        let mut standing = Self { fewest_steps: true, fastest: true };
        for rival in earlier.iter().filter(|rival| rival.is_ranked() && category.holds(rival)) {
            standing.fewest_steps &= record.steps < rival.steps;
            standing.fastest &= record.transcript.milliseconds < rival.transcript.milliseconds;
        }
        Some(standing)
    }
}
