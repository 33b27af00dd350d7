//! What one round is played for.

use jiff::civil::Date;

use super::after_win::AfterWin;
use super::ladder::Rung;
use super::lesson::Practice;
use super::{daily, ladder, level};
use crate::coach::train::Task;
use crate::engine::{AnyBoard, AnyRules};
use crate::store::{Achievement, ModeTag, Record, Store};

/// It is fixed when the board is dealt and saved with the game, so that the result goes to the
/// same place whatever the player has turned to meanwhile.
#[derive(Clone, Debug, Default)]
pub enum Purpose {
    /// Nothing but its record.
    #[default]
    Free,
    /// The first try at the board of this date.
    Daily(Date),
    /// A later try at the board of this date, which counts for nothing.
    DailyAgain(Date),
    Ladder(Rung),
    Practice(Practice),
    /// A task of the trainer, which takes its result.
    Task(Task),
}

impl Purpose {
    /// The purpose of a saved game that began on `start`.
    pub fn saved(mode: Option<ModeTag>, start: &AnyBoard) -> Self {
        match mode {
            Some(ModeTag::Daily(date)) => Self::Daily(date),
            Some(ModeTag::Ladder) => ladder::rung_of(start).map_or(Self::Free, Self::Ladder),
            Some(ModeTag::Race(_)) | None => Self::Free,
        }
    }

    /// What is stored for it.
    pub fn tag(&self) -> Option<ModeTag> {
        match self {
            Self::Daily(date) => Some(ModeTag::Daily(*date)),
            Self::Ladder(_) => Some(ModeTag::Ladder),
            Self::Free | Self::DailyAgain(_) | Self::Practice(_) | Self::Task(_) => None,
        }
    }

    /// The purpose of another try at the same board.
    pub fn again(&self) -> Self {
        match self {
            Self::Daily(date) => Self::DailyAgain(*date),
            other => other.clone(),
        }
    }

    /// What takes the place of the board's origin in the header.
    pub fn caption(&self) -> Option<String> {
        match self {
            Self::Free | Self::Task(_) => None,
            Self::Daily(date) | Self::DailyAgain(date) => Some(format!("board of {date}")),
            Self::Ladder(rung) => Some(rung.caption()),
            Self::Practice(practice) => Some(practice.caption()),
        }
    }

    /// The par, if it is known without a search.
    pub fn par(&self) -> Option<u32> {
        match self {
            Self::Ladder(rung) => Some(rung.par),
            Self::Practice(practice) => practice.par,
            Self::Task(task) => Some(task.par()),
            Self::Free | Self::Daily(_) | Self::DailyAgain(_) => None,
        }
    }

    /// What a game that was won adds to the player's progress.
    pub fn achievement(&self, record: &Record) -> Option<Achievement> {
        match self {
            Self::Daily(date) => daily::achievement(*date, record),
            Self::Ladder(rung) => rung.achievement(record),
            Self::Practice(practice) => practice.achievement(record),
            Self::Free | Self::DailyAgain(_) | Self::Task(_) => None,
        }
    }

    /// What is said about a game that was won, once its achievement is filed.
    pub fn after_win(&self, record: &Record, rules: &AnyRules, store: &mut Store) -> AfterWin {
        match self {
            Self::Daily(date) => daily::after_win(*date, record.transcript.game, &store.progress()),
            Self::Ladder(rung) => rung.after_win(record),
            Self::Practice(practice) => practice.after_win(record, &store.progress()),
            Self::Free => level::after_win(record, rules, store.records.all()).unwrap_or_default(),
            Self::DailyAgain(_) | Self::Task(_) => AfterWin::default(),
        }
    }
}
