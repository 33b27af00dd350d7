//! The solver at play.

use super::{Phase, Play};
use crate::core::session::Actor;
use crate::ui::context::Context;
use crate::ui::speed::Metronome;
use crate::ui::views::Playable;

impl<P: Playable> Play<P> {
    /// The moves that the solver is to play, and whether they are proven shortest.
    fn solution(&self) -> Option<(Vec<P::Move>, bool)> {
        match self.round.terms().drill {
            Some(_) => Some((self.tutor.way_from(self.round.board()), false)),
            None => self.adviser.solution(self.round.board()),
        }
    }

    pub(super) fn run_solver(&mut self, context: &mut Context) {
        if let Phase::Searching = self.phase
            && let Some((moves, proven)) = self.solution()
        {
            let metronome = Metronome::start(context.now);
            self.phase = Phase::Solving {
                moves: moves.into(),
                since: self.round.session().moves().len(),
                proven,
                metronome,
            };
        }
        while let (Phase::Solving { metronome, .. }, None) = (&mut self.phase, &self.overlay)
            && metronome.beat(context.now, context.speed)
        {
            self.solver_moves(context);
        }
    }

    pub(super) fn solver_moves(&mut self, context: &mut Context) {
        let Phase::Solving { moves, .. } = &mut self.phase else { return };
        let pace = context.playback_pace();
        match moves.pop_front().map(|mv| self.make_move(mv, Actor::Solver, pace, context)) {
            Some(Ok(())) => {}
            Some(Err(_)) | None => self.phase = Phase::Playing,
        }
    }

    pub(super) fn solver_takes_back(&mut self, context: &mut Context) {
        let Phase::Solving { moves, since, .. } = &mut self.phase else { return };
        let Some(last) = self.round.session().moves()[*since..].last() else { return };
        moves.push_front(last.mv);
        let effects = self.round.travel(|it| it.rewind(it.moves().len() - 1), context.now);
        self.show_effects(effects, context.pace(), context);
    }
}
