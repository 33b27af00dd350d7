//! The daily board, which is the same for everyone because the date is its seed.

use std::time::Duration;

use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::mode::{AfterWin, Mode, RoundRules};
use crate::coach::dealer::{Deal, Dealer};
use crate::coach::remark::Tone;
use crate::coach::wording;
use crate::core::game::Game;
use crate::core::session::Aid;
use crate::core::text::count;
use crate::methods::Method;
use crate::store::{DailyResult, ModeTag, Progress, Record, Store};

/// The clock or the time zone may be set meanwhile, so nobody should trust a longer wait.
const LONGEST_WAIT: Duration = Duration::from_secs(60);

/// The local date.
pub fn today() -> Date {
    ZonedDateTime::now().date()
}

/// When to look at the date again, for one who last saw `date`.
pub fn until_end_of(date: Date) -> Duration {
    let now = ZonedDateTime::now();
    match now.tomorrow().and_then(|it| it.start_of_day()) {
        _ if now.date() != date => Duration::ZERO,
        Ok(midnight) => now.duration_until(&midnight).unsigned_abs().min(LONGEST_WAIT),
        Err(_) => LONGEST_WAIT,
    }
}

/// The date as a number, as in 20261231.
pub fn seed_of(date: Date) -> u64 {
    (date.year() as u64 * 100 + date.month() as u64) * 100 + date.day() as u64
}

/// The results of a date's boards that were won at the first try.
pub fn results(progress: &Progress, date: Date) -> Vec<(Game, DailyResult)> {
    let tries = progress.daily.get(&date).into_iter().flatten();
    tries.filter_map(|(&game, &result)| Some((game, result?))).collect()
}

/// The dates in a row with a result, up to `today`. It is not broken until that day is over.
pub fn streak(progress: &Progress, today: Date) -> usize {
    let has_result = |date: &Date| !results(progress, *date).is_empty();
    let before = std::iter::successors(today.yesterday().ok(), |date| date.yesterday().ok());
    usize::from(has_result(&today)) + before.take_while(has_result).count()
}

/// It names no move and no board.
pub fn to_share(progress: &Progress, date: Date, game: Game, result: DailyResult) -> String {
    let (result, streak) = (wording::daily_result(result), streak(progress, date));
    format!("puzzles {date} {}: {result}, streak {streak}", game.title())
}

pub struct Daily<P: Method> {
    date: Date,
    /// Only the classic shuffle is the board of the day. Other sizes and pars just share its seed.
    is_classic: bool,
    dealt: usize,
    boards: Box<dyn Mode<P>>,
}

impl<P: Method> Daily<P> {
    pub fn new(boards: Box<dyn Mode<P>>, is_classic: bool) -> Self {
        Self { date: today(), is_classic, dealt: 0, boards }
    }

    /// With the board of `date` dealt already.
    pub fn resumed(boards: Box<dyn Mode<P>>, date: Date) -> Self {
        Self { date, is_classic: true, dealt: 1, boards }
    }

    fn is_on_the_days_board(&self) -> bool {
        self.is_classic && self.dealt == 1
    }
}

impl<P: Method> Mode<P> for Daily<P> {
    fn deal(&mut self, dealer: &mut Dealer) -> Deal<P> {
        if self.dealt == 0 {
            dealer.reseed(seed_of(self.date));
        }
        self.dealt += 1;
        self.boards.deal(dealer)
    }

    fn terms(&self) -> RoundRules<P> {
        if !self.is_on_the_days_board() {
            return RoundRules::default();
        }
        let caption = Some(format!("board of {}", self.date));
        RoundRules { caption, occasion: Some(ModeTag::Daily(self.date)), ..RoundRules::default() }
    }

    fn claim_first_try(&mut self, store: &mut Store) -> bool {
        let mut is_first = true;
        if self.is_on_the_days_board() {
            store.progress.update(|progress| {
                let tries = progress.daily.entry(self.date).or_default();
                is_first = !tries.contains_key(&P::GAME);
                tries.entry(P::GAME).or_default();
            });
        }
        is_first
    }

    fn receive(
        &mut self,
        Record { transcript, steps, .. }: &Record,
        store: &mut Store,
    ) -> AfterWin {
        let is_spoilt = [Aid::Solver, Aid::Retry].iter().any(|aid| transcript.aids.contains(aid));
        if !self.is_on_the_days_board() || transcript.mode.is_none() || is_spoilt {
            return AfterWin::default();
        }
        let (aided, milliseconds) = (!transcript.aids.is_empty(), transcript.milliseconds);
        let mut sequel = AfterWin::default();
        store.progress.update(|progress| {
            let first = progress.daily.entry(self.date).or_default().entry(P::GAME).or_default();
            let result = *first.get_or_insert(DailyResult { steps: *steps, milliseconds, aided });
            let streak = count(streak(progress, self.date), "day");
            sequel.remarks.push(Tone::Good.say(format!("Streak: {streak}")));
            sequel.to_share = Some(to_share(progress, self.date, P::GAME, result));
        });
        sequel
    }
}
