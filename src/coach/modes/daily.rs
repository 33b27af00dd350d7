//! The daily board, which is the same for everyone because the date is its seed.

use std::time::Duration;

use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::after_win::AfterWin;
use crate::coach::remark::Tone;
use crate::coach::wording;
use crate::core::game::Game;
use crate::core::play::Aid;
use crate::core::text::count;
use crate::store::{Achievement, DailyResult, Progress, Record};

/// The clock or the time zone may be set meanwhile, so nobody should trust a longer wait.
const LONGEST_WAIT: Duration = Duration::from_secs(60);

/// The local date.
pub fn today() -> Date {
    ZonedDateTime::now().date()
}

/// When to look at the date again, for one who last saw `date`.
pub fn until_end_of(date: Date) -> Duration {
    let now = ZonedDateTime::now();
    if now.date() != date {
        return Duration::ZERO;
    }
    match now.tomorrow().and_then(|tomorrow| tomorrow.start_of_day()) {
        Ok(midnight) => now.duration_until(&midnight).unsigned_abs().min(LONGEST_WAIT),
        Err(_) => LONGEST_WAIT,
    }
}

/// The date as a number, as in 20261231.
pub fn seed_of(date: Date) -> u64 {
    (date.year() as u64 * 100 + date.month() as u64) * 100 + date.day() as u64
}

/// Whether the first try at a date's board has been begun.
pub fn is_begun(progress: &Progress, date: Date, game: Game) -> bool {
    progress.daily.get(&date).is_some_and(|tries| tries.contains_key(&game))
}

/// The result of the first try at a date's board, if that was won.
pub fn result(progress: &Progress, date: Date, game: Game) -> Option<DailyResult> {
    *progress.daily.get(&date)?.get(&game)?
}

/// How many of a date's boards were won at the first try.
pub fn boards_won(progress: &Progress, date: Date) -> usize {
    Game::ALL.iter().filter(|&&game| result(progress, date, game).is_some()).count()
}

/// The dates in a row with a result, up to `today`. It is not broken until that day is over.
pub fn streak(progress: &Progress, today: Date) -> usize {
    let mut days = usize::from(boards_won(progress, today) > 0);
    let mut date = today;
    while let Ok(before) = date.yesterday()
        && boards_won(progress, before) > 0
    {
        days += 1;
        date = before;
    }
    days
}

/// A result as a line to share. It names no move and no board.
pub fn to_share(progress: &Progress, date: Date, game: Game, result: DailyResult) -> String {
    let figures = wording::daily_result(result);
    format!("puzzles {date} {}: {figures}, streak {}", game.title(), streak(progress, date))
}

/// A first try counts with any help but the solver's.
pub(super) fn achievement(date: Date, record: &Record) -> Option<Achievement> {
    let transcript = &record.transcript;
    if transcript.aids.contains(&Aid::Solver) {
        return None;
    }
    let result = DailyResult {
        steps: record.steps,
        milliseconds: transcript.milliseconds,
        aided: !transcript.aids.is_empty(),
    };
    Some(Achievement::DailyWon { game: transcript.game, date, result })
}

pub(super) fn after_win(date: Date, game: Game, progress: &Progress) -> AfterWin {
    let Some(result) = result(progress, date, game) else { return AfterWin::default() };
    let days = count(streak(progress, date), "day");
    AfterWin {
        remarks: vec![Tone::Good.say(format!("Streak: {days}"))],
        to_share: Some(to_share(progress, date, game, result)),
        ..AfterWin::default()
    }
}
