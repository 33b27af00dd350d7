//! What has gone wrong with files. The latest is shown for a while, and what is still true at the
//! end is said again in the shell, since the screen may have cut it short.

use std::time::Duration;

const SHOWN_FOR: Duration = Duration::from_secs(15);
const MOST_KEPT: usize = 20;

#[derive(Default)]
pub struct Warnings {
    shown: Option<Shown>,
    kept: Vec<String>,
}

struct Shown {
    text: String,
    until: Duration,
}

impl Warnings {
    /// Shows a warning that may no longer be true at the end.
    pub fn show(&mut self, text: String, now: Duration) {
        self.shown = Some(Shown { text, until: now + SHOWN_FOR });
    }

    /// Keeps a warning for the shell, and returns whether it is a new one.
    pub fn keep(&mut self, text: &str) -> bool {
        let is_new = !self.kept.iter().any(|kept| kept == text);
        if is_new && self.kept.len() < MOST_KEPT {
            self.kept.push(text.to_owned());
        }
        is_new
    }

    pub fn shown(&self) -> Option<&str> {
        self.shown.as_ref().map(|shown| shown.text.as_str())
    }

    pub fn shown_until(&self) -> Option<Duration> {
        self.shown.as_ref().map(|shown| shown.until)
    }

    pub fn drop_stale(&mut self, now: Duration) {
        if self.shown_until().is_some_and(|until| until <= now) {
            self.shown = None;
        }
    }

    pub fn into_kept(self) -> Vec<String> {
        self.kept
    }
}
