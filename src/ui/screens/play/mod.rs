//! The play screen, which is the same for every game and every mode. It holds no rule of play: it
//! turns events into actions for the controller ([`input`]), and shows what that reports
//! ([`dashboard`]).

mod buttons;
mod dashboard;
mod enter;
mod family_keys;
mod help;
mod input;
mod overlay;

use std::time::Duration;

use crate::coach::Tone;
use crate::coach::advice::Workers;
use crate::coach::play::{
    Action, Conditions, Controller, Cover, GamePlan, Notice, Outcome, Panel, Phase, Source,
};
use crate::coach::unfinished::Unfinished;
use crate::core::play::Actor;
use crate::core::puzzle::Refusal;
use crate::engine::command_for;
use crate::ui::context::Context;
use crate::ui::input::{Command, Event};
use crate::ui::paint::Size;
use crate::ui::screen::{FRAME, Flow, Route, Screen};
use crate::ui::screens::review;
use crate::ui::speed::Metronome;
use crate::ui::views::{AnyScene, BoardView, view_of};
use crate::ui::widgets::{Confetti, Frame, Line, Page};
use enter::EnterGuard;
use overlay::Overlay;

/// How often a record that waits for its par looks for it, and a move for its judge.
const GLANCE: Duration = Duration::from_millis(2);

pub struct Play {
    controller: Controller,
    workers: Workers,
    stage: Stage,
}

/// What the screen forgets when a new board begins.
struct Stage {
    view: Box<dyn BoardView>,
    overlay: Option<Overlay>,
    /// An answer to the last key.
    message: Option<Line>,
    confetti: Option<Confetti>,
    /// The beat of the solver's moves.
    metronome: Metronome,
    guard: EnterGuard,
}

impl Stage {
    fn new(panel: Panel, context: &Context) -> Self {
        Self {
            view: view_of(&panel.sight().board),
            overlay: None,
            message: None,
            confetti: None,
            metronome: Metronome::Paused,
            guard: EnterGuard::new(context),
        }
    }
}

impl Play {
    pub fn start(plan: GamePlan, context: &mut Context) -> Self {
        let player = context.player();
        Self::new(Controller::start(plan, player, context.now, &mut context.store), context)
    }

    pub fn continued(save: Unfinished, context: &mut Context) -> Self {
        let player = context.player();
        Self::new(Controller::resume(save, player, context.now, &mut context.store), context)
    }

    fn new(controller: Controller, context: &Context) -> Self {
        let stage = Stage::new(Panel::of(&controller), context);
        Self { controller, workers: Workers::new(&context.machine), stage }
    }

    fn panel(&self) -> Panel<'_> {
        Panel::of(&self.controller)
    }

    fn phase(&self) -> &Phase {
        self.panel().phase()
    }

    /// Hands an action to the controller and shows what comes of it. Returns where that leads.
    fn act(&mut self, action: Action, context: &mut Context) -> Flow {
        let outcomes = self.controller.handle(action, context.now, &mut context.store);
        self.workers.pursue(self.controller.questions());
        let mut flow = Flow::Stay;
        for outcome in outcomes {
            match outcome {
                Outcome::NewBoard => self.stage = Stage::new(self.panel(), context),
                Outcome::Moved { effect, by: Actor::Solver } => {
                    self.stage.view.moved(effect, context.playback_pace());
                }
                Outcome::Moved { effect, .. } => self.stage.view.moved(effect, context.pace()),
                Outcome::SolverReady => self.stage.metronome = Metronome::start(context.now),
                Outcome::Won { is_earned } => self.celebrate(is_earned, context),
                Outcome::Notice(notice) => self.give_notice(notice, context),
                Outcome::Review(solve) => flow = Flow::Push(review(*solve)),
                Outcome::Switch(save) => flow = Flow::Replace(Route::Continue(save)),
                Outcome::Leave => flow = Flow::Back,
            }
        }
        flow
    }

    /// As [`Self::act`], for an action that never leads away from the screen.
    fn tell(&mut self, action: Action, context: &mut Context) {
        let _stays = self.act(action, context);
    }

    fn celebrate(&mut self, is_earned: bool, context: &mut Context) {
        if is_earned && context.is_animated() && !self.panel().round_rules().is_timed() {
            self.stage.confetti = Some(Confetti::throw(context.now, &mut context.animation_rng));
        }
    }

    fn give_notice(&mut self, notice: Notice, context: &Context) {
        match notice {
            // A key that changes nothing needs no words.
            Notice::Refused(Refusal::NoChange | Refusal::Blocked) => {}
            Notice::Refused(refusal) => self.say(refusal.to_string()),
            Notice::Slip(damage) => {
                let undo = context.keys.name(Command::Undo);
                let sentence = format!("That {damage}; {undo} takes it back.");
                self.stage.message = Some(Tone::Bad.line(sentence));
            }
            Notice::LosesPar { tried, better } => {
                let sentence = format!("To {tried} loses the par. Better: {better}.");
                self.stage.message = Some(Tone::Bad.line(sentence));
            }
            Notice::SolvedAlready => {
                let shuffle = context.keys.name(Command::Shuffle);
                self.say(format!("The board is solved already. Press {shuffle} to shuffle."));
            }
            Notice::NoBoard(cause) => self.say(format!("That paste is no board to play: {cause}.")),
            Notice::Other(sentence) => self.say(sentence),
        }
    }

    fn say(&mut self, sentence: impl Into<String>) {
        self.stage.message = Some(Tone::Strong.line(sentence));
    }

    fn take_answers(&mut self, context: &mut Context) {
        for answer in self.workers.take_answers() {
            self.tell(Action::Answer(answer), context);
        }
    }

    /// Whether the solver is at play, with no box over the board.
    fn is_solver_free(&self) -> bool {
        matches!(self.phase(), Phase::Solving(_)) && self.stage.overlay.is_none()
    }

    /// Whether the clock stands still. The board is then hidden, so that no thinking is free.
    fn is_paused(&self) -> bool {
        self.stage.overlay.as_ref().is_some_and(Overlay::stops_clock)
    }

    /// What the player is in the middle of on the board.
    fn prompt(&self) -> Option<Line> {
        self.stage.view.prompt(self.panel().sight().is_blind)
    }

    fn conditions(&self, context: &Context) -> Conditions {
        let is_covered =
            self.stage.overlay.is_some() || self.prompt().is_some() || !self.fits(context.size);
        let cover = if self.is_paused() {
            Cover::Curtain
        } else if is_covered {
            Cover::Dialog
        } else {
            Cover::Nothing
        };
        Conditions { cover, is_calm: context.is_calm() }
    }

    /// Whether the next picture will differ from this one.
    fn is_in_motion(&self, context: &Context) -> bool {
        let panel = self.panel();
        self.stage.view.is_moving(context.now)
            || self.flying_confetti(context).is_some()
            || self.workers.is_busy()
            || context.machine.tables.building().is_some()
            || (panel.is_racing() && panel.is_clock_running())
    }

    fn flying_confetti(&self, context: &Context) -> Option<&Confetti> {
        self.stage.confetti.as_ref().filter(|confetti| confetti.is_flying(context.now))
    }

    fn frame(&self, context: &Context) -> Frame {
        let needs = self.stage.view.smallest();
        let frame = Frame::new(context.size, needs);
        if self.panel().is_tutored() { frame.with_long_status(needs) } else { frame }
    }

    fn draw_board(&self, page: &mut Page, frame: &Frame, context: &Context) {
        let panel = self.panel();
        let sight = panel.sight();
        let scene = AnyScene {
            board: &sight.board,
            area: frame.board,
            hint: panel.shown_move(),
            journeys: panel.guidance().map_or(&[], |guidance| &guidance.journeys),
            live: matches!(panel.phase(), Phase::Playing | Phase::Judging { .. }),
            theme: &page.theme.blindfolded(sight.is_blind),
            now: context.now,
        };
        self.stage.view.draw(&mut page.canvas, &scene);
    }
}

impl Screen for Play {
    fn needs(&self) -> Size {
        Frame::needs(self.stage.view.smallest())
    }

    fn defers(&self, event: Event, context: &Context) -> bool {
        let panel = self.panel();
        match panel.phase() {
            Phase::Dealing(_) | Phase::Judging { .. } => !self.ends_deal(event, context),
            Phase::Filing { .. } => true,
            // The review is to show the same par as the verdict.
            _ => {
                let is_review = context.command(event) == Some(Command::Review);
                is_review && panel.is_won() && panel.awaits_par()
            }
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Flow {
        self.react(event, context)
    }

    fn paste(&mut self, text: &str, context: &mut Context) -> Flow {
        self.act(Action::Open(text.to_owned()), context)
    }

    fn was_suspended(&mut self, context: &mut Context) {
        self.tell(Action::Pause, context);
    }

    fn advance(&mut self, context: &mut Context) {
        self.take_answers(context);
        while self.is_solver_free() && self.stage.metronome.beat(context.now, context.speed) {
            self.tell(Action::SolverStep, context);
        }
        self.tell(Action::Tick(self.conditions(context)), context);
    }

    fn next_change(&self, context: &Context) -> Option<Duration> {
        let mut changes = Vec::new();
        changes.extend(self.panel().next_change(context.now));
        if self.is_in_motion(context) {
            changes.push(context.now + FRAME);
        }
        if let Phase::Filing { .. } | Phase::Judging { .. } = self.phase() {
            changes.push(context.now + GLANCE);
        }
        if self.is_solver_free() {
            changes.extend(self.stage.metronome.next_beat(context.speed));
        }
        changes.into_iter().min()
    }

    fn draw(&self, page: &mut Page, context: &Context) {
        let frame = self.frame(context);
        if !matches!(self.phase(), Phase::Dealing(_)) && !self.is_paused() {
            self.draw_board(page, &frame, context);
        }
        if let Some(confetti) = self.flying_confetti(context) {
            confetti.draw(&mut page.canvas, frame.board, context.now, page.theme);
        }
        frame.draw(page, &self.dashboard(context));
        if let Some(overlay) = &self.stage.overlay {
            overlay.draw(page, context);
        }
    }

    fn close(&mut self, context: &mut Context) {
        self.tell(Action::Close, context);
        let panel = self.panel();
        if let Some(board) = panel.board_to_keep() {
            context.exit_messages.command = Some(command_for(board));
        }
        context.exit_messages.to_share.extend(panel.all_to_share());
        let rules = panel.rules().clone();
        context.plans.insert(rules.game(), GamePlan::new(rules, Source::Opening));
    }
}
