//! Timed play and its events. The boards come from another mode.

use super::level;
use super::mode::{AfterWin, Mode, RoundRules};
use crate::coach::dealer::{Deal, Dealer};
use crate::coach::scoreboard::Scoreboard;
use crate::coach::wording;
use crate::core::params::Params;
use crate::core::session::Session;
use crate::methods::Method;
use crate::store::{ModeTag, Race, Record, Store};

pub struct Timed<P: Method> {
    race: Race,
    boards: Box<dyn Mode<P>>,
    /// How many boards of the event that is under way have been won.
    legs_won: u16,
    scoreboard: Scoreboard,
}

impl<P: Method> Timed<P> {
    pub fn new(race: Race, boards: Box<dyn Mode<P>>) -> Self {
        Self { race, boards, legs_won: 0, scoreboard: Scoreboard::default() }
    }
}

impl<P: Method> Mode<P> for Timed<P> {
    fn deal(&mut self, dealer: &mut Dealer) -> Deal<P> {
        self.legs_won = 0;
        self.boards.deal(dealer)
    }

    fn deal_next_leg(&mut self, won: &Session<P>, dealer: &mut Dealer) -> Option<Deal<P>> {
        let deal = match self.race {
            Race::Marathon(boards) if self.legs_won + 1 < boards => self.boards.deal(dealer),
            Race::Relay => level::like(won.origin(), won.start().params().smaller()?).deal(dealer),
            _ => return None,
        };
        self.legs_won += 1;
        Some(deal)
    }

    fn terms(&self) -> RoundRules<P> {
        let caption = match self.race {
            Race::Marathon(boards) => format!("marathon, board {} of {boards}", self.legs_won + 1),
            other => wording::race(other),
        };
        RoundRules {
            caption: Some(caption),
            is_calm: true,
            occasion: Some(ModeTag::Race(self.race)),
            ..RoundRules::default()
        }
    }

    fn claim_first_try(&mut self, store: &mut Store) -> bool {
        self.legs_won > 0 || self.boards.claim_first_try(store)
    }

    fn receive(&mut self, record: &Record, store: &mut Store) -> AfterWin {
        self.scoreboard.add(record, &mut store.records);
        let is_whole_game = !record.dnf && record.legs.is_empty();
        let to_share = is_whole_game.then(|| self.boards.receive(record, store).to_share).flatten();
        AfterWin { to_share, ..AfterWin::default() }
    }

    fn adopt(&mut self, boards: Box<dyn Mode<P>>) -> Option<Box<dyn Mode<P>>> {
        self.boards = boards;
        None
    }

    fn scoreboard(&self) -> Option<&Scoreboard> {
        Some(&self.scoreboard)
    }

    fn strike_last(&mut self, store: &mut Store) -> bool {
        self.scoreboard.strike_last(&mut store.records)
    }
}
