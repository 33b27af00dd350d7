//! The moves that a board makes by itself.

use std::time::Duration;

use super::{Phase, Play};
use crate::core::session::Actor;
use crate::ui::context::Context;
use crate::ui::screen::Screen;
use crate::ui::views::{Playable, View};

/// The moves of free will are drawn for up to so many ticks ahead, through which the program
/// sleeps.
const TICKS_AHEAD: u32 = 100;

impl<P: Playable> Play<P> {
    /// The length of an idle tick, if the board is free to move by itself just now.
    fn idle_tick(&self, context: &Context) -> Option<Duration> {
        P::IDLE_TICK.filter(|_| {
            matches!(self.phase, Phase::Playing)
                && !context.is_calm()
                && !self.round.terms().is_calm
                && self.fits(context.size)
                && self.overlay.is_none()
                && self.view.prompt().is_none()
                && self.round.session().undone().is_empty()
                && !self.round.board().is_solved()
        })
    }

    pub(super) fn run_free_will(&mut self, context: &mut Context) {
        let Some(tick) = self.idle_tick(context) else {
            self.free_will = None;
            return;
        };
        if let Some((_, Some(mv))) = self.free_will.take_if(|(at, _)| *at <= context.now) {
            self.make_move(mv, Actor::Game, context.pace(), context)
                .expect("free will keeps the rules");
        }
        self.free_will.get_or_insert_with(|| {
            let throw = |ticks| {
                Some((ticks, Some(self.round.board().idle_move(&mut context.animation_rng)?)))
            };
            let (ticks, mv) = (1..=TICKS_AHEAD).find_map(throw).unwrap_or((TICKS_AHEAD, None));
            (context.now + tick * ticks, mv)
        });
    }
}
