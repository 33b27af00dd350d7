//! How one board is played, and what it counts for.

use std::time::Duration;

use crate::coach::modes::Purpose;
use crate::coach::modes::lesson::Practice;
use crate::coach::train::Task;
use crate::coach::wording;
use crate::engine::Aim;
use crate::store::{ModeTag, Race};

pub(super) const NOT_FOR_PRACTICE: &str = "That is for whole games, and not for practice.";

/// They are fixed when the board is dealt. Others ask what they allow, and not which mode it is.
#[derive(Clone, Debug, Default)]
pub struct RoundRules {
    pub(super) purpose: Purpose,
    pub(super) race: Option<Race>,
    pub(super) time_limit: Option<Duration>,
    /// How many boards came before this one on the same clock.
    pub(super) legs_won: u16,
}

impl RoundRules {
    pub(super) fn practice(&self) -> Option<&Practice> {
        match &self.purpose {
            Purpose::Practice(practice) => Some(practice),
            _ => None,
        }
    }

    pub fn task(&self) -> Option<&Task> {
        match &self.purpose {
            Purpose::Task(task) => Some(task),
            _ => None,
        }
    }

    /// Whether the game is saved and recorded, and has a review. If not, it is practice or a task.
    pub fn records(&self) -> bool {
        self.practice().is_none() && self.task().is_none()
    }

    /// Whether it is a game like any other, and no part of a lesson or of the trainer.
    pub fn stands_alone(&self) -> bool {
        self.purpose.lesson().is_none() && self.task().is_none()
    }

    /// Whether the tutor speaks unasked, and stands in for the solver.
    pub(super) fn is_taught(&self) -> bool {
        self.practice().is_some()
    }

    /// Whether the round is won as soon as one stage is done.
    pub(super) fn ends_with_a_stage(&self) -> bool {
        self.practice().is_some_and(|practice| !practice.lesson.text.is_whole)
            || self.task().is_some_and(|task| task.aim != Aim::Goal)
    }

    /// Whether the board is played against the clock.
    pub fn is_timed(&self) -> bool {
        self.race.is_some_and(Race::is_timed)
    }

    /// Whether the player may search freely, and hands in the best solution found.
    pub fn is_for_fewest(&self) -> bool {
        self.race == Some(Race::Fewest)
    }

    pub(super) fn can_retry(&self) -> bool {
        !self.race.is_some_and(Race::has_several_boards)
    }

    /// Whether the pieces look alike from the first move to the last.
    pub(super) fn hides_labels(&self) -> bool {
        self.race == Some(Race::Blindfold)
    }

    pub(super) fn allows_free_will(&self) -> bool {
        self.race.is_none()
            && self.records()
            && !matches!(self.purpose, Purpose::Ladder(_) | Purpose::Test(_))
    }

    /// Whether the result counts towards something, so that the solver would spoil it.
    pub(super) fn has_stakes(&self) -> bool {
        self.race.is_some()
            || matches!(self.purpose, Purpose::Daily(_) | Purpose::Ladder(_) | Purpose::Test(_))
    }

    /// Whether this is the one try that counts, so that it must never be thrown away.
    pub(super) fn is_only_try(&self) -> bool {
        matches!(self.purpose, Purpose::Daily(_))
    }

    /// The mode under which its record is filed.
    pub(super) fn tag(&self) -> Option<ModeTag> {
        match self.race {
            Some(race) => Some(ModeTag::Race(race)),
            None => self.purpose.tag(),
        }
    }

    /// What takes the place of the board's origin in the header.
    pub(super) fn caption(&self) -> Option<String> {
        match self.race {
            Some(Race::Marathon(boards)) => {
                Some(format!("marathon, board {} of {boards}", self.legs_won + 1))
            }
            Some(race) => Some(wording::race(race)),
            None => self.purpose.caption(),
        }
    }
}
