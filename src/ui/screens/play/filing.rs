//! What is stored about a board: that it was tried, and that it was won.

use super::{Phase, Play};
use crate::coach::Round;
use crate::coach::modes::AfterWin;
use crate::core::session::{Actor, Origin};
use crate::ui::context::Context;
use crate::ui::views::Playable;
use crate::ui::widgets::Confetti;

impl<P: Playable> Play<P> {
    pub(super) fn file_when_ready(&mut self, context: &mut Context) {
        let Phase::RecordOutcome { until } = self.phase else { return };
        self.adviser.update(None);
        // A race waits for nothing.
        let has_par =
            self.round.session().origin() != Origin::Hand && self.round.terms().race().is_none();
        if !has_par || self.adviser.par().is_some() || context.now >= until {
            self.file(context);
        }
    }

    pub(super) fn claim_once_touched(&mut self, context: &mut Context) {
        if self.round.is_touched()
            && !std::mem::replace(&mut self.is_claimed, true)
            && !self.mode.claim_first_try(&mut context.store)
        {
            self.round.mark_as_retry();
        }
        self.round.claim(&mut context.store);
    }

    /// The player leaves a board. If it is a race that has begun, that is then not finished.
    pub(super) fn give_up(&mut self, context: &mut Context) -> bool {
        self.claim_once_touched(context);
        let record = self.round.give_up(context.now, &mut context.store);
        record.map(|it| self.mode.receive(&it, &mut context.store)).is_some()
    }

    pub(super) fn file(&mut self, context: &mut Context) {
        self.claim_once_touched(context);
        if self.round.is_racing()
            && let Some(deal) = self.mode.deal_next_leg(self.round.session(), &mut context.dealer)
        {
            self.legs = Some(self.round.end_leg(&mut context.store));
            return self.take_deal(deal, Round::asked_for, context);
        }
        self.adviser.conclude(self.round.session());
        let par = self.adviser.par().filter(|_| self.round.session().origin() != Origin::Hand);
        let record = self.round.file(par, &mut context.store);
        if let Some(record) = record {
            self.sequel = match record.transcript.origin {
                Origin::Hand => AfterWin::default(),
                _ => self.mode.receive(&record, &mut context.store),
            };
            context.parting.to_share =
                self.sequel.to_share.clone().or(context.parting.to_share.take());
        }
        self.phase = Phase::Won;
        let session = self.round.session();
        let is_earned = session.steps_by(Actor::Solver) == 0 && session.origin() != Origin::Hand;
        self.confetti = (is_earned && context.is_animated() && self.round.terms().race().is_none())
            .then(|| Confetti::throw(context.now, &mut context.animation_rng));
    }
}
