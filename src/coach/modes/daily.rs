//! The daily board, which is the same for everyone because the date is its seed.

use jiff::civil::Date;

use super::mode::Mode;
use crate::coach::dealer::{Deal, Dealer};
use crate::solver::Solvable;

/// The local date.
pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

/// The date as a number, as in 20261231.
pub fn seed_of(date: Date) -> u64 {
    (date.year() as u64 * 100 + date.month() as u64) * 100 + date.day() as u64
}

pub struct Daily<P: Solvable> {
    /// Until its board has been dealt.
    date: Option<Date>,
    boards: Box<dyn Mode<P>>,
}

impl<P: Solvable> Daily<P> {
    pub fn new(boards: Box<dyn Mode<P>>) -> Self {
        Self { date: Some(today()), boards }
    }
}

impl<P: Solvable> Mode<P> for Daily<P> {
    fn deal(&mut self, dealer: &mut Dealer) -> Deal<P> {
        if let Some(date) = self.date.take() {
            dealer.reseed(seed_of(date));
        }
        self.boards.deal(dealer)
    }
}
