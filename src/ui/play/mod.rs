//! The play screen, which is the same for every game. This file has its state and what time does
//! to it; [`input`] has what the player does, and [`dashboard`] what is shown.

mod coach;
mod dashboard;
mod input;
mod overlay;
mod round;
mod setup;
mod verdict;

pub use setup::{Setup, offer_line, open, resume};

use std::collections::VecDeque;
use std::time::Duration;

use super::context::Context;
use super::event::Event;
use super::frame::Frame;
use super::page::{Line, Page};
use super::paint::Size;
use super::screen::{FRAME, Flow, Screen};
use super::speed::Metronome;
use super::view::{Pace, Playable, Scene, View};
use crate::core::game::Game;
use crate::core::puzzle::{Effect, Refusal};
use crate::core::session::{Actor, Origin, Session};
use crate::solver::{Job, Limit, deal};
use crate::store::Save;
use coach::Coach;
use overlay::{Level, Overlay, command_for};
use round::Round;

/// How long a record waits for a par that is still being sought.
const WAIT_FOR_PAR: Duration = Duration::from_millis(300);
/// The dice of free will are thrown for up to so many ticks ahead, through which the program sleeps.
const TICKS_AHEAD: u32 = 100;

pub struct Play<P: Playable> {
    round: Round<P>,
    view: P::View,
    coach: Coach<P>,
    phase: Phase<P>,
    overlay: Option<Overlay>,
    /// The game that Continue leads to.
    offer: Option<Save>,
    /// An answer to the last key.
    message: Option<Line>,
    wants_hint: bool,
    shows_distance: bool,
    /// When free will next strikes on this board, and how; or else when the dice are due again.
    next_whim: Option<(Duration, Option<P::Move>)>,
}

enum Phase<P: Playable> {
    /// A board with this par is being dealt. Keys typed meanwhile are meant for it.
    Dealing {
        par: u32,
        job: Job<P>,
        make_round: fn(Session<P>) -> Round<P>,
        typed: Vec<Event>,
    },
    /// It is the player's turn.
    Playing,
    /// The solver is to play as soon as it knows how.
    Searching,
    Solving {
        moves: VecDeque<P::Move>,
        proven: bool,
        metronome: Metronome,
    },
    /// "Play again?" is being asked.
    Won,
}

impl<P: Playable> Play<P> {
    fn new(round: Round<P>, context: &mut Context) -> Self {
        let board = round.board();
        context.sizes.insert(P::GAME, board.size().to_string());
        let mut play = Self {
            view: P::View::new(board),
            coach: Coach::new(round.session().start(), &context.tables),
            round,
            phase: Phase::Playing,
            overlay: None,
            offer: None,
            message: None,
            wants_hint: false,
            shows_distance: false,
            next_whim: None,
        };
        play.round.keep(context);
        play.find_offer(context);
        play
    }

    /// A game of this very kind comes first, and then one of the other bead games.
    fn find_offer(&mut self, context: &mut Context) {
        let games = if P::GAME.is_beads() { Game::BEADS } else { &[P::GAME] };
        let others =
            context.shelf.unfinished(games).into_iter().filter(|save| !self.round.owns(save));
        self.offer = others.min_by_key(|save| save.transcript.game != P::GAME);
    }

    fn begin(&mut self, round: Round<P>, context: &mut Context) {
        self.round.set_aside(context);
        *self = Self::new(round, context);
    }

    fn level(&self) -> Level {
        match self.round.session().origin() {
            Origin::Par(par) => Some(par),
            _ => None,
        }
    }

    fn shuffle(&mut self, level: Level, context: &mut Context) {
        let size = self.round.board().size();
        // A save that was edited by hand may name a par that no board has.
        match level.filter(|&par| par <= P::longest_par(size)) {
            Some(par) => self.deal_to_par(par, Round::asked_for, context),
            None => {
                let board = P::shuffled(size, &mut context.dice_for_a_deal());
                self.begin(Round::asked_for(Session::new(board, Origin::Shuffle)), context);
            }
        }
    }

    fn deal_to_par(
        &mut self,
        par: u32,
        make_round: fn(Session<P>) -> Round<P>,
        context: &mut Context,
    ) {
        let (size, mut dice) = (self.round.board().size(), context.dice_for_a_deal());
        let job = Job::start(&context.tables, Limit::Proof, move |request| {
            deal(size, par, &mut dice, request)
        });
        self.view.cancel(context.pace());
        self.phase = Phase::Dealing { par, job, make_round, typed: Vec::new() };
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
        self.next_whim = None;
        if self.round.session().is_won() {
            self.phase = Phase::Won;
            let has_par = self.round.session().origin() != Origin::Hand;
            let par = has_par.then(|| self.coach.wait_for_par(WAIT_FOR_PAR)).flatten();
            self.round.file(par, context);
            self.round.keep(context);
        }
    }

    fn receive_deal(&mut self, context: &mut Context) -> Flow {
        let Phase::Dealing { par, job, make_round, typed } = &mut self.phase else {
            return Flow::Stay;
        };
        let Some(board) = job.take() else { return Flow::Stay };
        let (round, typed) =
            (make_round(Session::new(board, Origin::Par(*par))), std::mem::take(typed));
        self.begin(round, context);
        let mut flows = typed.into_iter().map(|event| self.handle(event, context));
        flows.find(|flow| !matches!(flow, Flow::Stay)).unwrap_or(Flow::Stay)
    }

    fn run_solver(&mut self, context: &mut Context) {
        if let Phase::Searching = self.phase
            && let Some((moves, proven)) = self.coach.solution(self.round.board())
        {
            let metronome = Metronome::start(context.now);
            self.phase = Phase::Solving { moves: moves.into(), proven, metronome };
        }
        while let (Phase::Solving { moves, metronome, .. }, None) = (&mut self.phase, &self.overlay)
            && metronome.beat(context.now, context.speed)
        {
            let pace = context.playback_pace();
            match moves.pop_front().map(|mv| self.make_move(mv, Actor::Solver, pace, context)) {
                Some(Ok(())) => {}
                Some(Err(_)) | None => self.phase = Phase::Playing,
            }
        }
    }

    /// The length of an idle tick, if the board is free to move by itself just now.
    fn idle_tick(&self, context: &Context) -> Option<Duration> {
        P::IDLE_TICK.filter(|_| {
            matches!(self.phase, Phase::Playing)
                && !context.calm
                && self.fits(context.size)
                && self.overlay.is_none()
                && self.view.prompt().is_none()
                && self.round.session().undone().is_empty()
                && !self.round.board().is_solved()
        })
    }

    fn run_free_will(&mut self, context: &mut Context) {
        let Some(tick) = self.idle_tick(context) else {
            self.next_whim = None;
            return;
        };
        if let Some((_, Some(mv))) = self.next_whim.take_if(|(at, _)| *at <= context.now) {
            self.make_move(mv, Actor::Game, context.pace(), context)
                .expect("free will keeps the rules");
        }
        self.next_whim.get_or_insert_with(|| {
            let throw =
                |ticks| Some((ticks, Some(self.round.board().idle_move(&mut context.whims)?)));
            let (ticks, mv) = (1..=TICKS_AHEAD).find_map(throw).unwrap_or((TICKS_AHEAD, None));
            (context.now + tick * ticks, mv)
        });
    }

    fn hint(&self) -> Option<P::Move> {
        self.coach.advice(self.round.board()).filter(|_| self.wants_hint)?.next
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

    fn handle(&mut self, event: Event, context: &mut Context) -> Flow {
        self.react(event, context)
    }

    fn advance(&mut self, context: &mut Context) -> Flow {
        let flow = self.receive_deal(context);
        self.run_free_will(context);
        let wants_advice = match self.phase {
            Phase::Searching => true,
            Phase::Playing => self.shows_distance || self.awaits_hint(),
            _ => false,
        };
        self.coach.update(wants_advice.then_some(self.round.board()));
        self.run_solver(context);
        self.round.keep(context);
        flow
    }

    fn next_change(&self, context: &Context) -> Option<Duration> {
        let busy = self.view.is_moving(context.now)
            || self.coach.is_searching()
            || matches!(self.phase, Phase::Dealing { .. });
        let solver = match (&self.phase, &self.overlay) {
            (Phase::Solving { metronome, .. }, None) => metronome.next_beat(context.speed),
            _ => None,
        };
        let changes = [
            busy.then_some(context.now + FRAME),
            solver,
            self.next_whim.map(|(at, _)| at),
            self.round.next_second(context.now),
        ];
        changes.into_iter().flatten().min()
    }

    fn draw(&self, page: &mut Page, context: &Context) {
        let frame = self.frame(context);
        if !matches!(self.phase, Phase::Dealing { .. }) {
            let (board, theme, now) = (self.round.board(), page.theme, context.now);
            let (hint, live) = (self.hint(), matches!(self.phase, Phase::Playing));
            self.view.draw(
                &mut page.canvas,
                &Scene { board, area: frame.board, hint, live, theme, now },
            );
        }
        frame.draw(page, &self.dashboard(context));
        if let Some(overlay) = &self.overlay {
            overlay.draw(page, context);
        }
    }

    fn close(&mut self, context: &mut Context) {
        self.round.keep(context);
        let session = self.round.session();
        let worth_sharing =
            [session.start(), session.board()].into_iter().find(|it| !it.is_solved());
        context.parting.command = worth_sharing.map(command_for).or(context.parting.command.take());
    }
}
