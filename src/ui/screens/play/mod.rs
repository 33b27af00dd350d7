//! The play screen, which is the same for every game and every mode. This file has its state and
//! how a board begins; [`input`] has what the player does, and [`dashboard`] what is shown.

mod dashboard;
mod filing;
mod free_will;
mod input;
mod overlay;
mod race;
mod solver;

use std::collections::VecDeque;
use std::time::Duration;

use crate::coach::modes::{self, AfterWin, Mode, RoundRules};
use crate::coach::{Adviser, Deal, Guidance, Round, Tutor, unfinished};
use crate::core::effect::Effect;
use crate::core::params::Params;
use crate::core::puzzle::Refusal;
use crate::core::session::{Actor, Origin, Session};
use crate::solver::Job;
use crate::store::{Record, Save};
use crate::ui::context::Context;
use crate::ui::input::{Command, Event};
use crate::ui::paint::Size;
use crate::ui::screen::{FRAME, Flow, Route, Screen};
use crate::ui::speed::Metronome;
use crate::ui::views::{MenuEntry, Pace, Playable, Scene, View, command_for};
use crate::ui::widgets::{Confetti, Frame, Line, Page};
use overlay::Overlay;

/// How long a record waits for a par that is still being sought.
const WAIT_FOR_PAR: Duration = Duration::from_millis(300);
/// How often it looks for that par.
const GLANCE: Duration = Duration::from_millis(2);

/// The way to a game that takes its boards from `mode`.
pub fn play<P: Playable>(params: P::Params, mode: Box<dyn Mode<P>>) -> Route {
    Route::to(move |context| Play::start(&params, mode, context))
}

pub struct Play<P: Playable> {
    mode: Box<dyn Mode<P>>,
    round: Round<P>,
    view: P::View,
    adviser: Adviser<P>,
    tutor: Tutor<P>,
    phase: Phase<P>,
    overlay: Option<Overlay>,
    /// The game that Continue leads to.
    offer: Option<Save>,
    /// An answer to the last key.
    message: Option<Line>,
    /// What the mode said about the game that was won.
    sequel: AfterWin,
    /// The record so far of an event whose next board is being dealt.
    legs: Option<Record>,
    /// Whether the mode has been told that this board was touched.
    is_claimed: bool,
    confetti: Option<Confetti>,
    /// When Enter last answered "Play again?", or came straight after that.
    answered: Option<Duration>,
    wants_hint: bool,
    explains: bool,
    shows_distance: bool,
    /// When free will next strikes on this board, and how; or else when to draw again.
    free_will: Option<(Duration, Option<P::Move>)>,
}

type MakeRound<P> = fn(Session<P>, RoundRules<P>) -> Round<P>;

enum Phase<P: Playable> {
    /// A board with this par is being dealt.
    Dealing { par: u32, job: Job<Session<P>>, make_round: MakeRound<P> },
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
    RecordOutcome { until: Duration },
    /// "Play again?" is being asked.
    Won,
}

fn tutor_for<P: Playable>(round: &Round<P>, context: &Context) -> Tutor<P> {
    let drilled = round.terms().drill.as_ref().map(|drill| drill.planner);
    Tutor::new(drilled.unwrap_or(P::stage), context.theme.numerals)
}

impl<P: Playable> Play<P> {
    /// `params` stand in for the first board while that is being dealt.
    pub fn start(params: &P::Params, mut mode: Box<dyn Mode<P>>, context: &mut Context) -> Self {
        if mode.scoreboard().is_some() {
            // Now, and not between the first two solves.
            context.store.records.all();
        }
        let deal = mode.deal(&mut context.dealer);
        let empty =
            Round::opening(Session::new(P::goal(params), Origin::Hand), RoundRules::default());
        let mut play = Self::new(mode, empty, context);
        play.take_deal(deal, Round::opening, context);
        play
    }

    pub fn continued(save: &Save, context: &mut Context) -> Self {
        let session = save.transcript.session().expect("a save is checked when it is read");
        let mode = modes::resuming(&session, save.transcript.mode);
        let round = Round::continued(save.id.clone(), session, mode.terms());
        let mut play = Self::new(mode, round, context);
        play.settle_in(context);
        play
    }

    fn new(mode: Box<dyn Mode<P>>, round: Round<P>, context: &Context) -> Self {
        Self {
            mode,
            view: P::View::new(round.board()),
            adviser: Adviser::new(round.session().start(), round.terms().par, &context.tables),
            tutor: tutor_for(&round, context),
            is_claimed: !round.session().is_untouched() || !round.session().aids.is_empty(),
            round,
            phase: Phase::Playing,
            overlay: None,
            offer: None,
            message: None,
            sequel: AfterWin::default(),
            legs: None,
            explains: false,
            confetti: None,
            answered: None,
            wants_hint: false,
            shows_distance: false,
            free_will: None,
        }
    }

    fn begin(&mut self, mut round: Round<P>, context: &mut Context) {
        self.legs.take().into_iter().for_each(|before| round.go_on_from(before, context.now));
        self.round.set_aside(&mut context.store);
        self.view = P::View::new(round.board());
        if round.session().start() != self.round.session().start()
            || round.terms().par != self.round.terms().par
        {
            self.adviser =
                Adviser::new(round.session().start(), round.terms().par, &context.tables);
        }
        (self.tutor, self.is_claimed) = (tutor_for(&round, context), false);
        (self.round, self.phase) = (round, Phase::Playing);
        (self.overlay, self.message, self.free_will, self.confetti) = (None, None, None, None);
        (self.wants_hint, self.explains, self.shows_distance) = (false, false, false);
        self.settle_in(context);
    }

    fn settle_in(&mut self, context: &mut Context) {
        context.variants.insert(P::GAME, self.round.board().params().to_variant());
        self.round.keep(&mut context.store);
        if self.round.terms().race().is_none() {
            self.find_offer(context);
        }
    }

    /// A game of this very kind comes first, and then one of its family.
    fn find_offer(&mut self, context: &mut Context) {
        let (saves, present) = (&mut context.store.saves, self.round.save_id());
        self.offer = unfinished::other_than(saves, &[P::GAME], present).or_else(|| {
            let family = P::LISTING.family.map(|(family, _)| MenuEntry::Family(family).games())?;
            unfinished::other_than(saves, &family, present)
        });
    }

    fn next_board(&mut self, context: &mut Context) {
        if self.give_up(context) {
            self.round.discard(&mut context.store);
        }
        self.legs = None;
        let deal = self.mode.deal(&mut context.dealer);
        self.take_deal(deal, Round::asked_for, context);
    }

    /// Timed play goes on with them, and any other mode gives way.
    fn change_boards(&mut self, boards: Box<dyn Mode<P>>, context: &mut Context) {
        self.give_up(context);
        if let Some(mode) = self.mode.adopt(boards) {
            self.mode = mode;
        }
        self.next_board(context);
    }

    fn take_deal(&mut self, deal: Deal<P>, make_round: MakeRound<P>, context: &mut Context) {
        match deal {
            Deal::Ready(session) => self.begin(make_round(session, self.mode.terms()), context),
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
        if self.round.is_won() {
            self.phase = Phase::RecordOutcome { until: context.now + WAIT_FOR_PAR };
        }
    }

    fn receive_deal(&mut self, context: &mut Context) {
        if let Phase::Dealing { job, make_round, .. } = &mut self.phase
            && let Some(round) = job.take().map(|it| make_round(it, self.mode.terms()))
        {
            self.begin(round, context);
            self.answered = self.answered.map(|_| context.now);
        }
    }

    /// Whether the clock stands still. The board is then hidden, so that no thinking is free.
    fn is_paused(&self) -> bool {
        self.overlay.as_ref().is_some_and(Overlay::stops_clock)
    }

    fn hint(&self) -> Option<P::Move> {
        self.adviser.advice(self.round.board()).filter(|_| self.wants_hint)?.next
    }

    /// A drill always says what its stage is about, and names the move only when it is asked.
    fn is_tutored(&self) -> bool {
        self.explains || self.round.terms().drill.is_some()
    }

    fn guidance(&self) -> Option<&Guidance<P>> {
        let is_due = self.is_tutored() && !self.round.is_won();
        self.tutor.guidance(self.round.board()).filter(|_| is_due)
    }

    fn explained_move(&self) -> Option<P::Move> {
        self.guidance().filter(|_| self.explains).map(|it| it.mv)
    }

    fn awaits_hint(&self) -> bool {
        self.wants_hint && self.hint().is_none()
    }

    fn frame(&self, context: &Context) -> Frame {
        let needs = P::View::smallest(self.round.board());
        Frame::new(context.size, needs)
            .with_status_rows(if self.is_tutored() { 2 } else { 0 }, needs)
    }
}

impl<P: Playable> Screen for Play<P> {
    fn needs(&self, window: Size) -> Size {
        Frame::needs(window, P::View::smallest(self.round.board()))
    }

    fn defers(&self, event: Event, context: &Context) -> bool {
        match self.phase {
            Phase::Dealing { .. } => !self.ends_deal(event, context),
            Phase::RecordOutcome { .. } => true,
            // The review is to show the same par as the verdict.
            _ => {
                context.command(event) == Some(Command::Review)
                    && self.round.is_won()
                    && self.adviser.par().is_none()
                    && !self.adviser.is_resting()
            }
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Flow {
        let flow = self.react(event, context);
        self.file_when_ready(context);
        flow
    }

    fn paste(&mut self, text: &str, context: &mut Context) {
        self.open_pasted(text, context);
    }

    fn was_suspended(&mut self, context: &Context) {
        self.round.pause(true, context.now);
    }

    fn advance(&mut self, context: &mut Context) -> Flow {
        self.receive_deal(context);
        self.run_free_will(context);
        let wants_advice = match self.phase {
            Phase::Searching => self.round.terms().drill.is_none(),
            Phase::Playing => self.shows_distance || self.awaits_hint(),
            _ => false,
        };
        self.adviser.update(wants_advice.then_some(self.round.board()));
        self.run_solver(context);
        self.file_when_ready(context);
        self.round.pause(self.is_paused(), context.now);
        if self.is_tutored() {
            self.tutor.follow(self.round.board());
        }
        self.claim_once_touched(context);
        self.round.keep(&mut context.store);
        Flow::Stay
    }

    fn next_change(&self, context: &Context) -> Option<Duration> {
        let busy = self.view.is_moving(context.now)
            || self.confetti.as_ref().is_some_and(|it| it.is_flying(context.now))
            || self.adviser.is_searching()
            || context.tables.building().is_some()
            || (self.round.is_racing() && self.round.clock.is_running())
            || matches!(self.phase, Phase::Dealing { .. });
        let solver = match (&self.phase, &self.overlay) {
            (Phase::Solving { metronome, .. }, None) => metronome.next_beat(context.speed),
            _ => None,
        };
        let changes = [
            busy.then_some(context.now + FRAME),
            matches!(self.phase, Phase::RecordOutcome { .. }).then_some(context.now + GLANCE),
            solver,
            self.free_will.map(|(at, _)| at),
            self.round.clock.next_second(context.now),
        ];
        changes.into_iter().flatten().min()
    }

    fn draw(&self, page: &mut Page, context: &Context) {
        let frame = self.frame(context);
        if !matches!(self.phase, Phase::Dealing { .. }) && !self.is_paused() {
            let (board, now) = (self.round.board(), context.now);
            let theme = &page.theme.blindfolded(self.is_blindfolded());
            let (hint, live) =
                (self.hint().or(self.explained_move()), matches!(self.phase, Phase::Playing));
            self.view.draw(
                &mut page.canvas,
                &Scene {
                    board,
                    area: frame.board,
                    hint,
                    journeys: self.guidance().map_or(&[], |it| &it.journeys),
                    live,
                    theme,
                    now,
                },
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
        if let Phase::RecordOutcome { .. } = self.phase {
            self.file(context);
        }
        self.give_up(context);
        self.round.keep(&mut context.store);
        context.store.saves.settle();
        let session = self.round.session();
        let worth_sharing =
            [session.start(), session.board()].into_iter().find(|it| !it.is_solved());
        context.parting.command = worth_sharing.map(command_for).or(context.parting.command.take());
    }
}
