//! The play screen, which is the same for every game. This file has its state and what time does
//! to it; [`input`] has what the player does, and [`dashboard`] what is shown.

mod dashboard;
mod input;
mod overlay;

use std::collections::VecDeque;
use std::time::Duration;

use crate::coach::modes::{self, Mode};
use crate::coach::{Adviser, Deal, Remark, Round, unfinished};
use crate::core::effect::Effect;
use crate::core::params::Params;
use crate::core::puzzle::Refusal;
use crate::core::session::{Actor, Origin, Session};
use crate::solver::Job;
use crate::store::Save;
use crate::ui::context::Context;
use crate::ui::input::Event;
use crate::ui::paint::Size;
use crate::ui::screen::{FRAME, Flow, Route, Screen};
use crate::ui::speed::Metronome;
use crate::ui::views::{Entrance, Pace, Playable, Scene, View, command_for};
use crate::ui::widgets::Frame;
use crate::ui::widgets::{Confetti, Line, Page};
use overlay::Overlay;

/// How long a record waits for a par that is still being sought.
const WAIT_FOR_PAR: Duration = Duration::from_millis(300);
/// How often it looks for that par.
const GLANCE: Duration = Duration::from_millis(2);
/// The moves of free will are drawn for up to so many ticks ahead, through which the program sleeps.
const TICKS_AHEAD: u32 = 100;

/// The way to a game that takes its boards from `mode`.
pub fn play<P: Playable>(params: P::Params, mode: Box<dyn Mode<P>>) -> Route {
    Route::to(move |context| Play::start(&params, mode, context))
}

pub struct Play<P: Playable> {
    mode: Box<dyn Mode<P>>,
    round: Round<P>,
    view: P::View,
    adviser: Adviser<P>,
    phase: Phase<P>,
    overlay: Option<Overlay>,
    /// The game that Continue leads to.
    offer: Option<Save>,
    /// An answer to the last key.
    message: Option<Line>,
    /// What the mode said about the game that was won.
    result: Vec<Remark>,
    confetti: Option<Confetti>,
    /// When Enter last answered "Play again?", or came straight after that.
    answered: Option<Duration>,
    wants_hint: bool,
    shows_distance: bool,
    /// When free will next strikes on this board, and how; or else when to draw again.
    free_will: Option<(Duration, Option<P::Move>)>,
}

enum Phase<P: Playable> {
    /// A board with this par is being dealt.
    Dealing { par: u32, job: Job<Session<P>>, make_round: fn(Session<P>) -> Round<P> },
    /// It is the player's turn.
    Playing,
    /// The solver is to play as soon as it knows how.
    Searching,
    Solving {
        moves: VecDeque<P::Move>,
        /// How many moves had been made before the solver's first.
        since: usize,
        proven: bool,
        metronome: Metronome,
    },
    /// The game is won, and its record waits for the par until then.
    Filing { until: Duration },
    /// "Play again?" is being asked.
    Won,
}

impl<P: Playable> Play<P> {
    /// `params` stand in for the first board while that is being dealt.
    pub fn start(params: &P::Params, mut mode: Box<dyn Mode<P>>, context: &mut Context) -> Self {
        let deal = mode.deal(&mut context.dealer);
        let empty = Round::opening(Session::new(P::goal(params), Origin::Hand));
        let mut play = Self::new(mode, empty, context);
        play.take_deal(deal, Round::opening, context);
        play
    }

    pub fn continued(save: &Save, context: &mut Context) -> Self {
        let round = Round::continued(save);
        let mut play = Self::new(modes::resuming(round.session()), round, context);
        play.settle_in(context);
        play
    }

    fn new(mode: Box<dyn Mode<P>>, round: Round<P>, context: &Context) -> Self {
        Self {
            mode,
            view: P::View::new(round.board()),
            adviser: Adviser::new(round.session().start(), &context.tables),
            round,
            phase: Phase::Playing,
            overlay: None,
            offer: None,
            message: None,
            result: Vec::new(),
            confetti: None,
            answered: None,
            wants_hint: false,
            shows_distance: false,
            free_will: None,
        }
    }

    fn begin(&mut self, round: Round<P>, context: &mut Context) {
        self.round.set_aside(&mut context.store);
        self.view = P::View::new(round.board());
        if round.session().start() != self.round.session().start() {
            self.adviser = Adviser::new(round.session().start(), &context.tables);
        }
        (self.round, self.phase) = (round, Phase::Playing);
        (self.overlay, self.message, self.free_will, self.confetti) = (None, None, None, None);
        (self.wants_hint, self.shows_distance) = (false, false);
        self.settle_in(context);
    }

    fn settle_in(&mut self, context: &mut Context) {
        context.variants.insert(P::GAME, self.round.board().params().to_variant());
        self.round.keep(&mut context.store);
        self.find_offer(context);
    }

    /// A game of this very kind comes first, and then one of its family.
    fn find_offer(&mut self, context: &mut Context) {
        let (saves, present) = (&mut context.store.saves, self.round.save_id());
        self.offer = unfinished::other_than(saves, &[P::GAME], present).or_else(|| {
            let family = P::LISTING.family.map(|(family, _)| Entrance::Family(family).games())?;
            unfinished::other_than(saves, &family, present)
        });
    }

    fn next_board(&mut self, context: &mut Context) {
        let deal = self.mode.deal(&mut context.dealer);
        self.take_deal(deal, Round::asked_for, context);
    }

    fn take_deal(
        &mut self,
        deal: Deal<P>,
        make_round: fn(Session<P>) -> Round<P>,
        context: &mut Context,
    ) {
        match deal {
            Deal::Ready(session) => self.begin(make_round(session), context),
            Deal::Pending { par, job } => {
                self.view.cancel(context.pace());
                self.phase = Phase::Dealing { par, job, make_round };
            }
        }
    }

    fn make_move(
        &mut self,
        mv: P::Move,
        by: Actor,
        pace: Pace,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        let effect = self.round.play(mv, by, context.now)?;
        self.wants_hint &= by == Actor::Game;
        self.show_effects([effect], pace, context);
        Ok(())
    }

    /// Whatever changes the board ends here.
    fn show_effects(
        &mut self,
        effects: impl IntoIterator<Item = Effect>,
        pace: Pace,
        context: &mut Context,
    ) {
        effects.into_iter().for_each(|effect| self.view.moved(effect, pace));
        self.free_will = None;
        if self.round.session().is_won() {
            self.phase = Phase::Filing { until: context.now + WAIT_FOR_PAR };
            self.file_when_ready(context);
        }
    }

    fn file_when_ready(&mut self, context: &mut Context) {
        let Phase::Filing { until } = self.phase else { return };
        self.adviser.update(None);
        let has_par = self.round.session().origin() != Origin::Hand;
        if !has_par || self.adviser.par().is_some() || context.now >= until {
            self.file(context);
        }
    }

    fn file(&mut self, context: &mut Context) {
        let par = self.adviser.par().filter(|_| self.round.session().origin() != Origin::Hand);
        let record = self.round.file(par, &mut context.store);
        self.result = record.map_or(Vec::new(), |it| self.mode.receive(&it, &mut context.store));
        self.phase = Phase::Won;
        let session = self.round.session();
        let is_earned = session.steps_by(Actor::Solver) == 0 && session.origin() != Origin::Hand;
        self.confetti = (is_earned && context.is_animated())
            .then(|| Confetti::throw(context.now, &mut context.animation_rng));
    }

    fn receive_deal(&mut self, context: &mut Context) {
        if let Phase::Dealing { job, make_round, .. } = &mut self.phase
            && let Some(round) = job.take().map(*make_round)
        {
            self.begin(round, context);
            self.answered = self.answered.map(|_| context.now);
        }
    }

    fn run_solver(&mut self, context: &mut Context) {
        if let Phase::Searching = self.phase
            && let Some((moves, proven)) = self.adviser.solution(self.round.board())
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

    fn solver_moves(&mut self, context: &mut Context) {
        let Phase::Solving { moves, .. } = &mut self.phase else { return };
        let pace = context.playback_pace();
        match moves.pop_front().map(|mv| self.make_move(mv, Actor::Solver, pace, context)) {
            Some(Ok(())) => {}
            Some(Err(_)) | None => self.phase = Phase::Playing,
        }
    }

    fn solver_takes_back(&mut self, context: &mut Context) {
        let Phase::Solving { moves, since, .. } = &mut self.phase else { return };
        let Some(last) = self.round.session().moves()[*since..].last() else { return };
        moves.push_front(last.mv);
        let effects = self.round.travel(|it| it.rewind(it.moves().len() - 1), context.now);
        self.show_effects(effects, context.pace(), context);
    }

    /// Whether the clock stands still. The board is then hidden, so that no thinking is free.
    fn is_paused(&self) -> bool {
        self.overlay.as_ref().is_some_and(Overlay::stops_clock)
    }

    /// The length of an idle tick, if the board is free to move by itself just now.
    fn idle_tick(&self, context: &Context) -> Option<Duration> {
        P::IDLE_TICK.filter(|_| {
            matches!(self.phase, Phase::Playing)
                && !context.is_calm()
                && self.fits(context.size)
                && self.overlay.is_none()
                && self.view.prompt().is_none()
                && self.round.session().undone().is_empty()
                && !self.round.board().is_solved()
        })
    }

    fn run_free_will(&mut self, context: &mut Context) {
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

    fn hint(&self) -> Option<P::Move> {
        self.adviser.advice(self.round.board()).filter(|_| self.wants_hint)?.next
    }

    fn awaits_hint(&self) -> bool {
        self.wants_hint && self.hint().is_none()
    }

    fn frame(&self, context: &Context) -> Frame {
        Frame::new(context.size, P::View::smallest(self.round.board()))
    }
}

impl<P: Playable> Screen for Play<P> {
    fn needs(&self, window: Size) -> Size {
        Frame::needs(window, P::View::smallest(self.round.board()))
    }

    fn defers(&self, event: Event, context: &Context) -> bool {
        match self.phase {
            Phase::Dealing { .. } => !self.ends_deal(event, context),
            Phase::Filing { .. } => true,
            _ => false,
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Flow {
        self.react(event, context)
    }

    fn advance(&mut self, context: &mut Context) -> Flow {
        self.receive_deal(context);
        self.run_free_will(context);
        let wants_advice = match self.phase {
            Phase::Searching => true,
            Phase::Playing => self.shows_distance || self.awaits_hint(),
            _ => false,
        };
        self.adviser.update(wants_advice.then_some(self.round.board()));
        self.run_solver(context);
        self.file_when_ready(context);
        self.round.clock.pause(self.is_paused(), context.now);
        self.round.keep(&mut context.store);
        Flow::Stay
    }

    fn next_change(&self, context: &Context) -> Option<Duration> {
        let busy = self.view.is_moving(context.now)
            || self.confetti.as_ref().is_some_and(|it| it.is_flying(context.now))
            || self.adviser.is_searching()
            || matches!(self.phase, Phase::Dealing { .. });
        let solver = match (&self.phase, &self.overlay) {
            (Phase::Solving { metronome, .. }, None) => metronome.next_beat(context.speed),
            _ => None,
        };
        let changes = [
            busy.then_some(context.now + FRAME),
            matches!(self.phase, Phase::Filing { .. }).then_some(context.now + GLANCE),
            solver,
            self.free_will.map(|(at, _)| at),
            self.round.clock.next_second(context.now),
        ];
        changes.into_iter().flatten().min()
    }

    fn draw(&self, page: &mut Page, context: &Context) {
        let frame = self.frame(context);
        if !matches!(self.phase, Phase::Dealing { .. }) && !self.is_paused() {
            let (board, theme, now) = (self.round.board(), page.theme, context.now);
            let (hint, live) = (self.hint(), matches!(self.phase, Phase::Playing));
            self.view.draw(
                &mut page.canvas,
                &Scene { board, area: frame.board, hint, live, theme, now },
            );
        }
        if let Some(confetti) = self.confetti.as_ref().filter(|it| it.is_flying(context.now)) {
            confetti.draw(&mut page.canvas, frame.board, context.now, page.theme);
        }
        frame.draw(page, &self.dashboard(context));
        if let Some(overlay) = &self.overlay {
            overlay.draw(page, context);
        }
    }

    fn close(&mut self, context: &mut Context) {
        if let Phase::Filing { .. } = self.phase {
            self.file(context);
        }
        self.round.keep(&mut context.store);
        let session = self.round.session();
        let worth_sharing =
            [session.start(), session.board()].into_iter().find(|it| !it.is_solved());
        context.parting.command = worth_sharing.map(command_for).or(context.parting.command.take());
    }
}
