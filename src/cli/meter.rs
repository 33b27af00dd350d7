//! The progress line on standard error. It shows only on a terminal, and only for slow work.

use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

use crate::solver::Progress;

const SHOWN_AFTER: Duration = Duration::from_millis(300);
const REDRAWN_AFTER: Duration = Duration::from_millis(80);

#[derive(Clone, Copy, Default)]
pub struct Activity {
    /// The percentage done of the tables that are being built.
    pub building: Option<u8>,
    pub progress: Option<Progress>,
    /// No more boards are begun, so input need not be waited for.
    pub is_interrupted: bool,
}

pub struct Meter {
    next_drawing: Instant,
    bar: Option<ProgressBar>,
}

impl Meter {
    pub fn new() -> Self {
        Self { next_drawing: Instant::now() + SHOWN_AFTER, bar: None }
    }

    pub fn show(&mut self, boards_done: u64, Activity { building, progress, .. }: Activity) {
        if Instant::now() < self.next_drawing {
            return;
        }
        self.next_drawing = Instant::now() + REDRAWN_AFTER;
        let doing = match progress {
            _ if let Some(percent) = building => format!(", building tables: {percent}%"),
            Some(Progress { lower_bound, best_length: Some(best), time_left }) => {
                let left = time_left.map(|it| format!(", about {} to a proof", HumanDuration(it)));
                format!(", best {best}, at least {lower_bound}{}", left.unwrap_or_default())
            }
            Some(Progress { lower_bound, .. }) => format!(", trying {lower_bound} moves"),
            None => String::new(),
        };
        let style =
            || ProgressStyle::with_template("{spinner} {wide_msg}").expect("the template is valid");
        let bar = self.bar.get_or_insert_with(|| ProgressBar::new_spinner().with_style(style()));
        bar.set_message(format!("{boards_done} done{doing}"));
        bar.tick();
    }

    /// Makes room for other output.
    pub fn clear(&mut self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.clear();
    }
}
