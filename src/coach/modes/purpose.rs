//! What one round is played for.

use jiff::civil::Date;

use super::after_win::AfterWin;
use super::exam::Test;
use super::ladder::Rung;
use super::lesson::{Lesson, Practice};
use super::{daily, ladder, level};
use crate::coach::train::Task;
use crate::coach::unfinished::Unfinished;
use crate::engine::AnyRules;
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
    Test(Test),
    /// A task of the trainer, which takes its result.
    Task(Task),
}

impl Purpose {
    pub fn of_save(save: &Unfinished, store: &mut Store) -> Self {
        match save.mode {
            Some(ModeTag::Daily(date)) => Self::Daily(date),
            Some(ModeTag::Ladder) => {
                ladder::rung_of(save.session.start()).map_or(Self::Free, Self::Ladder)
            }
            Some(ModeTag::Test) => {
                let mut lessons = Lesson::all(save.game()).into_iter();
                let lesson = lessons.find(|lesson| Some(lesson.text.key) == save.lesson.as_deref());
                lesson.map_or(Self::Free, |lesson| {
                    Self::Test(Test::next_of(lesson, &store.progress()))
                })
            }
            Some(ModeTag::Race(_)) | None => Self::Free,
        }
    }

    /// The lesson that is practised or tested.
    pub fn lesson(&self) -> Option<&Lesson> {
        match self {
            Self::Practice(practice) => Some(&practice.lesson),
            Self::Test(test) => Some(&test.lesson),
            _ => None,
        }
    }

    /// What is stored for it.
    pub fn tag(&self) -> Option<ModeTag> {
        match self {
            Self::Daily(date) => Some(ModeTag::Daily(*date)),
            Self::Ladder(_) => Some(ModeTag::Ladder),
            Self::Test(_) => Some(ModeTag::Test),
            Self::Free | Self::DailyAgain(_) | Self::Practice(_) | Self::Task(_) => None,
        }
    }

    /// The purpose of another try at the same board.
    pub fn again(&self) -> Self {
        match self {
            Self::Daily(date) => Self::DailyAgain(*date),
            // A test is of fresh boards.
            Self::Test(_) => Self::Free,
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
            Self::Test(test) => Some(test.caption()),
        }
    }

    /// The par, if it is known without a search.
    pub fn par(&self) -> Option<u32> {
        match self {
            Self::Ladder(rung) => Some(rung.par),
            Self::Practice(practice) => practice.par,
            Self::Task(task) => Some(task.par()),
            Self::Free | Self::Daily(_) | Self::DailyAgain(_) | Self::Test(_) => None,
        }
    }

    /// What a game that was won adds to the player's progress.
    pub fn achievement(&self, record: &Record) -> Option<Achievement> {
        match self {
            Self::Daily(date) => daily::achievement(*date, record),
            Self::Ladder(rung) => rung.achievement(record),
            Self::Practice(practice) => practice.achievement(record),
            Self::Test(test) => test.achievement(record),
            Self::Free | Self::DailyAgain(_) | Self::Task(_) => None,
        }
    }

    /// What is said about a game that was won, once its achievement is filed.
    pub fn after_win(&self, record: &Record, rules: &AnyRules, store: &mut Store) -> AfterWin {
        match self {
            Self::Daily(date) => daily::after_win(*date, record.transcript.game, &store.progress()),
            Self::Ladder(rung) => rung.after_win(record),
            Self::Practice(practice) => practice.after_win(record, &store.progress()),
            Self::Test(test) => test.after_win(record, &store.progress()),
            Self::Free => level::after_win(record, rules, store.records.all()).unwrap_or_default(),
            Self::DailyAgain(_) | Self::Task(_) => AfterWin::default(),
        }
    }
}
