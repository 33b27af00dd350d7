//! The daily board, which is the same for everyone because the date is its seed.

use std::time::Duration;

use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::after_win::{AfterWin, Next};
use super::share::Share;
use crate::coach::remark::Tone;
use crate::core::game::Game;
use crate::core::play::Aid;
use crate::core::rng::SeededRng;
use crate::core::text::count;
use crate::engine::{AnyBoard, AnyRules};
use crate::store::{Achievement, DailyResult, Progress, Record};

/// The clock or the time zone may be set meanwhile, so nobody should trust a longer wait.
const LONGEST_WAIT: Duration = Duration::from_secs(60);

/// The local date.
pub fn today() -> Date {
    ZonedDateTime::now().date()
}

/// How long to wait before looking at the date again.
pub fn until_tomorrow() -> Duration {
    let now = ZonedDateTime::now();
    match now.tomorrow().and_then(|tomorrow| tomorrow.start_of_day()) {
        Ok(midnight) => now.duration_until(&midnight).unsigned_abs().min(LONGEST_WAIT),
        Err(_) => LONGEST_WAIT,
    }
}

/// The date as a number, as in 20261231.
pub fn seed_of(date: Date) -> u64 {
    (date.year() as u64 * 100 + date.month() as u64) * 100 + date.day() as u64
}

/// The seed of the board that a date has for the fewest moves, as in 202612311.
pub fn seed_for_fewest(date: Date) -> u64 {
    10 * seed_of(date) + 1
}

pub fn board(game: Game, date: Date) -> AnyBoard {
    AnyRules::classic(game).shuffled(&mut SeededRng::seeded(seed_of(date)))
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

/// The seven dates up to `today`, each with the boards that were won on it.
pub fn week(progress: &Progress, today: Date) -> Vec<(Date, usize)> {
    let backwards = std::iter::successors(Some(today), |date| date.yesterday().ok());
    let mut week: Vec<_> =
        backwards.take(7).map(|date| (date, boards_won(progress, date))).collect();
    week.reverse();
    week
}

/// What there is to share of a date's board, once that is won.
pub fn share(progress: &Progress, date: Date, game: Game) -> Option<Share> {
    Some(Share {
        date,
        game,
        result: result(progress, date, game)?,
        streak: streak(progress, date),
    })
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
    let mut after_win = AfterWin { share: share(progress, date, game), ..AfterWin::default() };
    if let Some(share) = after_win.share {
        after_win.remarks.push(Tone::Good.say(format!("Streak: {}", count(share.streak, "day"))));
    }
    let untried = Game::ALL.iter().find(|&&other| !is_begun(progress, date, other));
    if let Some(&next) = untried
        && date == today()
    {
        after_win.question = format!("Play again? Next is today's {}.", next.title());
        after_win.next = Next::Daily(next);
    }
    after_win
}
