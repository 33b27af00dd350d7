//! Playing moves back at a steady rate.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use crate::ui::input::Command;

/// Moves a second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speed(f64);

impl Speed {
    const RANGE: RangeInclusive<f64> = 0.1..=10_000.0;
    const STEP: f64 = 1.5;

    pub fn of_interval(interval: Duration) -> Self {
        Self(1.0 / interval.as_secs_f64())
    }

    pub fn interval(self) -> Duration {
        Duration::from_secs_f64(1.0 / self.0)
    }

    fn times(self, factor: f64) -> Self {
        Self((self.0 * factor).clamp(*Self::RANGE.start(), *Self::RANGE.end()))
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self(6.0)
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        ((self.0 * 10.0).round() / 10.0).fmt(f)
    }
}

impl FromStr for Speed {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.parse() {
            Ok(speed) if Self::RANGE.contains(&speed) => Ok(Self(speed)),
            _ => {
                Err(format!("give {} to {} moves a second", Self::RANGE.start(), Self::RANGE.end()))
            }
        }
    }
}

/// Says when the next move is due.
#[derive(Clone, Copy, Debug)]
pub enum Metronome {
    Paused,
    Running { last_beat: Duration },
}

impl Metronome {
    /// After a longer stall than this, as from Ctrl-Z, the moves that were missed are not made up.
    const LONGEST_STALL: Duration = Duration::from_millis(200);

    pub fn start(now: Duration) -> Self {
        Self::Running { last_beat: now }
    }

    pub fn is_paused(self) -> bool {
        matches!(self, Self::Paused)
    }

    pub fn next_beat(self, speed: Speed) -> Option<Duration> {
        match self {
            Self::Paused => None,
            Self::Running { last_beat } => Some(last_beat + speed.interval()),
        }
    }

    /// Whether a move is due. At high speeds several are, one for each call.
    pub fn beat(&mut self, now: Duration, speed: Speed) -> bool {
        let Some(due) = self.next_beat(speed).filter(|&due| due <= now) else { return false };
        *self = Self::start(if now - due > Self::LONGEST_STALL { now } else { due });
        true
    }

    /// Carries out faster, slower and pause, and ignores all else.
    pub fn adjust(&mut self, command: Command, now: Duration, speed: &mut Speed) {
        match (command, *self) {
            (Command::Faster, _) => *speed = speed.times(Speed::STEP),
            (Command::Slower, _) => *speed = speed.times(1.0 / Speed::STEP),
            (Command::Pause, Self::Paused) => *self = Self::start(now),
            (Command::Pause, Self::Running { .. }) => *self = Self::Paused,
            _ => {}
        }
    }

    pub fn status(self, speed: Speed) -> String {
        match self {
            Self::Paused => "Paused".to_owned(),
            Self::Running { .. } => format!("Speed: {speed} a second"),
        }
    }
}
