//! What keys and clicks do on the play screen.

use std::time::Duration;

use super::overlay::{Answer, Overlay};
use super::{Phase, Play, race};
use crate::coach::Tone;
use crate::coach::modes::{FreePlay, RoundRules};
use crate::coach::{Round, modes};
use crate::core::effect::Effect;
use crate::core::grid::Direction;
use crate::core::params::Params;
use crate::core::puzzle::Refusal;
use crate::core::session::{Actor, Aid, Level, Origin, Session};
use crate::import::{Reader, read_moves};
use crate::store::{Choice, Race};
use crate::ui::context::Context;
use crate::ui::input::{Action, Command, Event, Key, Mouse};
use crate::ui::screen::{Flow, Route};
use crate::ui::screens::review::Review;
use crate::ui::speed::Metronome;
use crate::ui::views::{MenuEntry, Playable, Press, Reaction, View};

/// An Enter so soon after the one that answered "Play again?" is a bounce, and no command.
const DOUBLE_PRESS: Duration = Duration::from_secs(1);

impl<P: Playable> Play<P> {
    /// An event goes to the first that wants it: an open box, a command, then the board.
    pub(super) fn react(&mut self, event: Event, context: &mut Context) -> Flow {
        if !matches!(event, Event::Mouse(Mouse { action: Action::Hover | Action::Release, .. })) {
            self.message = None;
        }
        let is_letter = matches!(event, Event::Key(Key::Char(c)) if c.is_ascii_alphabetic());
        let is_for_prompt = is_letter && self.view.wants_letters() && self.overlay.is_none();
        let command = context.command(event).filter(|_| !is_for_prompt);
        if let Event::Key(key) = event
            && self
                .answered
                .take()
                .is_some_and(|at| key == Key::Enter && context.now < at + DOUBLE_PRESS)
        {
            self.answered = Some(context.now);
            return Flow::Stay;
        }
        let is_race = self.round.terms().race().is_some();
        match (event, command, &mut self.phase) {
            (_, Some(Command::Quit), _) => return Flow::Quit,
            (Event::Key(key), None, _) if let Some(place) = relative::<P>(key) => {
                return self.switch_to(place);
            }
            _ if self.overlay.is_some() => self.use_overlay(event, context),
            (Event::Key(race::NEXT), _, Phase::Won) if is_race => self.next_board(context),
            (Event::Key(Key::Esc), _, Phase::Won) if is_race => return Flow::Back,
            (Event::Key(Key::Esc), ..) => return self.escape(context),
            (Event::Key(Key::Char('y' | 'Y') | Key::Enter), _, Phase::Won)
                if self.sequel.leads_back =>
            {
                return Flow::Back;
            }
            (Event::Key(Key::Char('y' | 'Y')), _, Phase::Won) if !is_race => {
                self.next_board(context)
            }
            (Event::Key(Key::Enter), None | Some(Command::Solve), Phase::Won) => {
                self.next_board(context);
                self.answered = Some(context.now);
            }
            (
                Event::Key(Key::Arrow(way)),
                _,
                Phase::Solving { metronome: Metronome::Paused, .. },
            ) => match way {
                Direction::Right | Direction::Down => self.solver_moves(context),
                Direction::Left | Direction::Up => self.solver_takes_back(context),
            },
            (Event::Key(Key::Char('n' | 'N')), _, Phase::Won) if !is_race => return Flow::Back,
            (
                _,
                Some(command @ (Command::Faster | Command::Slower | Command::Pause)),
                Phase::Solving { metronome, .. },
            ) => metronome.obey(command, context.now, &mut context.speed),
            _ => match command.and_then(|command| self.obey(command, context)) {
                Some(flow) => return flow,
                None if matches!(self.phase, Phase::Playing) => {
                    self.use_board(event, command, context)
                }
                None => {}
            },
        }
        Flow::Stay
    }

    /// All other keys are meant for the board that is being dealt.
    pub(super) fn ends_deal(&self, event: Event, context: &Context) -> bool {
        match (event, context.command(event)) {
            (_, Some(Command::Quit)) | (Event::Key(Key::Esc), _) => true,
            (Event::Key(key), None) => {
                relative::<P>(key).is_some_and(|it| it != MenuEntry::Game(P::GAME))
            }
            _ => false,
        }
    }

    fn say(&mut self, text: impl Into<String>) {
        self.message = Some(Tone::Strong.line(text));
    }

    fn use_overlay(&mut self, event: Event, context: &mut Context) {
        let Some(mut overlay) = self.overlay.take() else { return };
        match overlay.handle(event, context) {
            Answer::Open => self.overlay = Some(overlay),
            Answer::Closed => {}
            Answer::Level(level) => {
                let params = self.round.board().params();
                Choice { variant: params.to_variant(), level, race: self.round.terms().race() }
                    .remember(P::GAME, &mut context.store);
                self.change_boards(modes::at_level(params, level), context);
            }
        }
    }

    /// A scramble is a board, or else the moves that lead to one from the goal.
    pub(super) fn open_pasted(&mut self, text: &str, context: &mut Context) {
        let params = self.round.board().params();
        let read = |variant| Some(Reader::<P>::new(&variant).ok()?.board(text));
        let scrambled = || {
            let (mut board, moves) = (P::goal(&params), read_moves::<P>(&params, text).ok()?);
            moves.into_iter().try_for_each(|mv| board.apply(mv)).ok()?;
            (!board.is_solved() && !board.took_shortcut()).then_some(board)
        };
        let Some(board) = read(params.variant()) else { return };
        let board = board.or_else(|bad| {
            read(params.to_variant()).and_then(Result::ok).or_else(scrambled).ok_or(bad)
        });
        match board.map_err(|bad| bad.to_string()).and_then(P::for_screen) {
            Ok(board) => self.change_boards(Box::new(FreePlay::from_board(board)), context),
            Err(cause) => self.say(format!("That paste is no board to play: {cause}.")),
        }
    }

    fn switch_to(&self, place: MenuEntry) -> Flow {
        if place == MenuEntry::Game(P::GAME) {
            Flow::Stay
        } else {
            Flow::Replace(Route::Enter(place))
        }
    }

    /// Esc stops whatever is going on, and only then the game.
    fn escape(&mut self, context: &Context) -> Flow {
        self.adviser.stop_building();
        match self.phase {
            Phase::Playing if self.view.prompt().is_some() => self.view.cancel(context.pace()),
            Phase::Playing if self.awaits_hint() => self.wants_hint = false,
            Phase::Playing if self.explains && !self.round.is_won() => self.explains = false,
            Phase::Playing => return Flow::Back,
            Phase::Dealing { .. } if self.round.is_racing() => return Flow::Back,
            Phase::Searching | Phase::Solving { .. } => {
                self.say("The solver has stopped. Your move.")
            }
            Phase::Dealing { .. } | Phase::RecordOutcome { .. } | Phase::Won => {}
        }
        self.phase = Phase::Playing;
        Flow::Stay
    }

    /// Returns nothing for a command that is the board's business.
    fn obey(&mut self, command: Command, context: &mut Context) -> Option<Flow> {
        let (session, is_drill) = (self.round.session(), self.round.terms().drill.is_some());
        match command {
            Command::Shuffle => self.next_board(context),
            Command::Solve | Command::Hint | Command::Explain
                if session.board().is_solved() || self.round.is_won() =>
            {
                if !matches!(self.phase, Phase::Won) {
                    let key = context.keys.name(Command::Shuffle);
                    self.say(format!("The board is solved already. Press {key} to shuffle."));
                }
            }
            Command::Solve | Command::Hint | Command::Explain
                if !matches!(self.phase, Phase::Playing) => {}
            Command::Solve => {
                self.view.cancel(context.pace());
                (self.phase, self.wants_hint) = (Phase::Searching, false);
            }
            Command::Hint if !is_drill => {
                (self.wants_hint, self.explains) = (true, false);
                self.round.take_aid(Aid::Hint);
            }
            Command::Hint | Command::Explain => {
                (self.wants_hint, self.explains) = (false, true);
                self.round.take_aid(Aid::Explain);
            }
            Command::Distance | Command::Review if is_drill => {
                self.say("That is for whole games, and not for practice.")
            }
            Command::Distance if session.is_won() => {}
            Command::Distance => {
                self.shows_distance ^= true;
                self.round.take_aid(Aid::Distance);
            }
            Command::Undo => self.travel(Session::undo, "There is nothing to undo.", context),
            Command::Redo => self.travel(Session::redo, "There is nothing to redo.", context),
            Command::Continue => return Some(self.continue_offer(context)),
            Command::Retry => self.retry(context),
            Command::Review if session.is_won() => {
                let (session, par) = (session.clone(), self.adviser.par());
                return Some(Flow::Push(Route::to(move |context| {
                    Review::of(session, par, context)
                })));
            }
            Command::Review => self.say("The review opens once the board is solved."),
            Command::Level => self.overlay = Some(Overlay::levels(session)),
            Command::PauseGame => self.overlay = Some(Overlay::pause(&context.keys)),
            Command::Setup => {
                let params = session.start().params();
                let level = Level::of::<P>(session.origin(), &params).unwrap_or(Level::Shuffle);
                let choice =
                    Choice { variant: params.to_variant(), level, race: self.round.terms().race() };
                self.round.pause(true, context.now);
                return Some(Flow::Push(Route::Setup(P::GAME, choice, Flow::ReplaceBoth)));
            }
            Command::Strike => {
                if !self.mode.strike_last(&mut context.store) {
                    self.say(
                        "That strikes out the last timed solve. The statistics can strike any.",
                    );
                }
            }
            Command::Text if self.is_blindfolded() => self.say("Not while you are blindfolded."),
            Command::Text => self.overlay = Some(Overlay::board_text(session)),
            Command::Help => self.overlay = Some(Overlay::help::<P>()),
            _ => return None,
        }
        Some(Flow::Stay)
    }

    fn travel(
        &mut self,
        step: fn(&mut Session<P>) -> Vec<Effect>,
        otherwise: &str,
        context: &mut Context,
    ) {
        self.view.cancel(context.pace());
        let effects = self.round.travel(step, context.now);
        if effects.is_empty() {
            return self.say(otherwise);
        }
        (self.phase, self.wants_hint) = (Phase::Playing, false);
        self.show_effects(effects, context.pace(), context);
    }

    fn continue_offer(&mut self, context: &mut Context) -> Flow {
        // Another process may have played on since the offer was made.
        self.find_offer(context);
        let Some(save) = self.offer.take() else {
            self.say("There is no unfinished game to continue.");
            return Flow::Stay;
        };
        self.round.set_aside(&mut context.store);
        Flow::Replace(Route::Continue(Box::new(save)))
    }

    fn retry(&mut self, context: &mut Context) {
        if self.round.session().is_untouched() {
            return self.say("This is the start of the board already.");
        }
        if self.round.terms().race().is_some_and(|it| matches!(it, Race::Marathon(_) | Race::Relay))
        {
            return self.say("An event of several boards cannot be tried again.");
        }
        self.give_up(context);
        self.begin(self.round.again(), context);
    }

    fn use_board(&mut self, event: Event, command: Option<Command>, context: &mut Context) {
        let (area, board, pace) = (self.frame(context).board, self.round.board(), context.pace());
        let reaction = match event {
            Event::Key(key) => {
                self.view.key(Press { key, command, arrows: context.settings.arrows }, board, pace)
            }
            Event::Mouse(Mouse { action: Action::Hover | Action::Drag, at })
                if context.settings.hover
                    && !self.round.is_won()
                    && let Some(moves) = self.view.hover(at, area, board) =>
            {
                Reaction::Moves(moves)
            }
            Event::Mouse(mouse) => self.view.mouse(mouse, area, board, pace),
            Event::Command(_) | Event::Redraw => return,
        };
        match reaction {
            Reaction::Moves(moves) => self.make_moves(moves, context),
            Reaction::Say(text) => self.say(text),
            Reaction::GiveUp => self.next_board(context),
        }
    }

    fn make_moves(&mut self, moves: Vec<P::Move>, context: &mut Context) {
        let board = self.round.board();
        if self.round.is_won() && moves.first().is_some_and(|&mv| board.effect(mv).is_ok()) {
            if self.round.terms().drill.is_some() {
                return self.phase = Phase::Won;
            }
            // Moving on from a finished game is free play, of which the mode hears nothing.
            self.begin(
                Round::opening(Session::new(board.clone(), Origin::Hand), RoundRules::default()),
                context,
            );
        }
        for mv in moves {
            if let Some(damage) =
                self.is_tutored().then(|| self.tutor.slip(self.round.board(), mv)).flatten()
            {
                let undo = context.keys.name(Command::Undo);
                self.message =
                    Some(Tone::Bad.line(format!("That {damage}; {undo} takes it back.")));
            }
            match self.make_move(mv, Actor::Player, context.pace(), context) {
                Ok(()) if self.round.is_won() => break,
                Ok(()) | Err(Refusal::NoChange | Refusal::Blocked) => {}
                Err(refusal) => self.say(refusal.to_string()),
            }
        }
    }
}

/// Where a key leads within the game's family.
fn relative<P: Playable>(key: Key) -> Option<MenuEntry> {
    let (family, _) = P::LISTING.family?;
    let members = family.members().into_iter().map(|(game, key)| (key, MenuEntry::Game(game)));
    let mut places = members.chain([(family.way_back.0, MenuEntry::Family(family))]);
    places.find(|&(own, _)| Key::Char(own) == key.lower_case()).map(|(_, place)| place)
}
