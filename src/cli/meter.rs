//! The progress line on standard error. It shows only on a terminal, and only for slow work.

use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

use crate::solver::Progress;

const SHOWN_AFTER: Duration = Duration::from_millis(300);
const REDRAWN_AFTER: Duration = Duration::from_millis(80);

/// What the work on a batch is doing.
#[derive(Clone, Copy, Default)]
pub struct Activity {
    /// The percentage done of the tables that are being built.
    pub building: Option<u8>,
    pub progress: Option<Progress>,
    /// Whether no more boards are begun, so that input need not be waited for.
    pub is_interrupted: bool,
}

impl Activity {
    /// What follows the count of boards on the line.
    fn in_words(self) -> String {
        if let Some(percent) = self.building {
            return format!(", building tables: {percent}%");
        }
        let Some(Progress { lower_bound, best_length, time_left }) = self.progress else {
            return String::new();
        };
        match (best_length, time_left.map(HumanDuration)) {
            (Some(best), Some(left)) => {
                format!(", best {best}, at least {lower_bound}, about {left} to a proof")
            }
            (Some(best), None) => format!(", best {best}, at least {lower_bound}"),
            (None, _) => format!(", trying {lower_bound} moves"),
        }
    }
}

pub struct Meter {
    next_drawing: Instant,
    bar: Option<ProgressBar>,
}

impl Meter {
    pub fn new() -> Self {
        Self { next_drawing: Instant::now() + SHOWN_AFTER, bar: None }
    }

    pub fn show(&mut self, boards_done: u64, activity: Activity) {
        if Instant::now() < self.next_drawing {
            return;
        }
        self.next_drawing = Instant::now() + REDRAWN_AFTER;
        let bar = self.bar.get_or_insert_with(spinner);
        bar.set_message(format!("{boards_done} done{}", activity.in_words()));
        bar.tick();
    }

    /// Makes room for other output.
    pub fn clear(&mut self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }
}

fn spinner() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {wide_msg}");
    ProgressBar::new_spinner().with_style(style.expect("the template is valid"))
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.clear();
    }
}
