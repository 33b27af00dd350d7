//! The clock of a game. Times count from the start of the program.

use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub enum Clock {
    /// Before the first move and after the last, showing this.
    Still(Duration),
    Running {
        since: Duration,
        shown_then: Duration,
    },
    Paused(Duration),
}

impl Clock {
    pub fn read(self, now: Duration) -> Duration {
        match self {
            Self::Still(shown) | Self::Paused(shown) => shown,
            Self::Running { since, shown_then } => shown_then + now.saturating_sub(since),
        }
    }

    pub fn start(&mut self, now: Duration) {
        *self = Self::Running { since: now, shown_then: self.read(now) };
    }

    pub fn stop(&mut self, now: Duration) {
        *self = Self::Still(self.read(now));
    }

    /// Only a running clock can be paused.
    pub fn pause(&mut self, now: Duration) {
        if self.is_running() {
            *self = Self::Paused(self.read(now));
        }
    }

    /// Only a paused clock goes on.
    pub fn resume(&mut self, now: Duration) {
        if let Self::Paused(_) = self {
            self.start(now);
        }
    }

    pub fn is_running(self) -> bool {
        matches!(self, Self::Running { .. })
    }

    /// When it next shows a new second.
    pub fn next_second(self, now: Duration) -> Option<Duration> {
        let into_second = Duration::from_nanos(self.read(now).subsec_nanos().into());
        self.is_running().then(|| now + (Duration::from_secs(1) - into_second))
    }
}
