//! What keys and clicks do on the play screen.

use super::buttons::NEXT_BOARD;
use super::overlay::{Answer, LevelBox, Overlay};
use super::{Play, family_keys, help};
use crate::coach::play::{Action, Phase};
use crate::core::grid::Direction;
use crate::engine::{MenuEntry, MoveId};
use crate::ui::context::Context;
use crate::ui::input::{Action as MouseAction, Command, Event, Key, Mouse};
use crate::ui::screen::{Flow, Route};
use crate::ui::screens::review::Review;
use crate::ui::views::{Press, Reaction};

impl Play {
    /// An event goes to the first that wants it: an open box, the guards of Enter, the question
    /// after a win, the solver at play, a command, and then the board.
    pub(super) fn react(&mut self, event: Event, context: &mut Context) -> Flow {
        if !event.is_idle_motion() {
            self.stage.message = None;
        }
        let command = self.command(event, context);
        if command == Some(Command::Quit) {
            return Flow::Quit;
        }
        if let Some(relative) = self.relative(event, context) {
            return Flow::Replace(Route::Enter(relative));
        }
        if let Some(overlay) = self.stage.overlay.take() {
            return self.use_overlay(overlay, event, context);
        }
        self.guard_enter(event, context)
            .or_else(|| self.answer_question(event, command, context))
            .or_else(|| self.steer_solver(event, command, context))
            .or_else(|| self.escape(event, context))
            .or_else(|| self.carry_out(command, context))
            .or_else(|| self.use_board(event, command, context))
    }

    /// Whether an event calls off a deal. All others are meant for the board that is being dealt.
    pub(super) fn ends_deal(&self, event: Event, context: &Context) -> bool {
        event == Event::Key(Key::Esc)
            || context.command(event) == Some(Command::Quit)
            || self.relative(event, context).is_some()
    }

    /// The command of an event. No letter is one while a prompt asks for letters.
    fn command(&self, event: Event, context: &Context) -> Option<Command> {
        let is_letter =
            matches!(event, Event::Key(Key::Char(typed)) if typed.is_ascii_alphabetic());
        if is_letter && self.stage.view.wants_letters() && self.stage.overlay.is_none() {
            return None;
        }
        context.command(event)
    }

    /// The other game of the family, or its menu, to which a key leads that is no command.
    fn relative(&self, event: Event, context: &Context) -> Option<MenuEntry> {
        let Event::Key(key) = event else { return None };
        // A lesson or a task is about its own game, and a stray letter must not end it.
        if context.command(event).is_some() || !self.panel().round_rules().stands_alone() {
            return None;
        }
        let game = self.panel().rules().game();
        family_keys::destination(game, key).filter(|&entry| entry != MenuEntry::Game(game))
    }

    fn use_overlay(&mut self, mut overlay: Overlay, event: Event, context: &mut Context) -> Flow {
        match overlay.handle(event, context) {
            Answer::Open => self.stage.overlay = Some(overlay),
            Answer::Closed => {}
            Answer::Level(level) => self.tell(Action::ChooseLevel(level), context),
        }
        Flow::Stay
    }

    /// A timed solve asks nothing, and so has other keys than yes and no.
    fn answer_question(
        &mut self,
        event: Event,
        command: Option<Command>,
        context: &mut Context,
    ) -> Flow {
        let (Event::Key(key), Phase::Won) = (event, self.phase()) else { return Flow::Ignored };
        let (yes, no) = if self.panel().round_rules().is_timed() {
            (NEXT_BOARD, Key::Esc)
        } else {
            (Key::Char('y'), Key::Char('n'))
        };
        let is_free_enter = key == Key::Enter && matches!(command, None | Some(Command::Solve));
        if is_free_enter || key.lower_case() == yes {
            self.act(Action::GoOn, context)
        } else if key.lower_case() == no {
            Flow::Back
        } else {
            Flow::Ignored
        }
    }

    fn steer_solver(
        &mut self,
        event: Event,
        command: Option<Command>,
        context: &mut Context,
    ) -> Flow {
        if !matches!(self.phase(), Phase::Solving(_)) {
            return Flow::Ignored;
        }
        if let Event::Key(Key::Arrow(way)) = event
            && self.stage.metronome.is_paused()
        {
            let step = match way {
                Direction::Right | Direction::Down => Action::SolverStep,
                Direction::Left | Direction::Up => Action::SolverStepBack,
            };
            return self.act(step, context);
        }
        let Some(command @ (Command::Faster | Command::Slower | Command::Pause)) = command else {
            return Flow::Ignored;
        };
        self.stage.metronome.adjust(command, context.now, &mut context.speed);
        Flow::Stay
    }

    /// Esc stops whatever is going on, and only then the game.
    fn escape(&mut self, event: Event, context: &mut Context) -> Flow {
        if event != Event::Key(Key::Esc) {
            return Flow::Ignored;
        }
        let flow = if matches!(self.phase(), Phase::Playing) && self.prompt().is_some() {
            self.stage.view.cancel(context.pace());
            Flow::Stay
        } else {
            self.act(Action::Stop, context)
        };
        if context.machine.tables.building().is_some() {
            self.tell(Action::RestSearches, context);
        }
        flow
    }

    /// Ignores a command that is the board's business.
    fn carry_out(&mut self, command: Option<Command>, context: &mut Context) -> Flow {
        let Some(command) = command else { return Flow::Ignored };
        let action = match command {
            Command::Shuffle => Action::NextBoard,
            Command::Solve => Action::Solve,
            Command::Hint => Action::Hint,
            Command::Explain => Action::Explain,
            Command::Distance => Action::ToggleDistance,
            Command::Undo => Action::Undo,
            Command::Redo => Action::Redo,
            Command::Continue => Action::Continue,
            Command::Retry => Action::Retry,
            Command::Mark => Action::Mark,
            Command::GoToMark => Action::GoToMark,
            Command::HandIn => Action::HandIn,
            Command::Strike => Action::Strike,
            Command::Review => return self.open_review(),
            Command::Setup => return self.open_setup(context),
            _ => return self.open_overlay(command, context),
        };
        if !matches!(action, Action::Hint | Action::Explain | Action::ToggleDistance) {
            // What the player had in hand would not be where it was.
            self.stage.view.cancel(context.pace());
        }
        self.act(action, context)
    }

    fn open_review(&mut self) -> Flow {
        match self.panel().boards_to_review() {
            Ok(boards) => {
                let par = self.panel().par();
                Flow::Push(Route::to(move |context| Review::of_boards(boards, par, context)))
            }
            Err(cause) => {
                self.say(cause);
                Flow::Stay
            }
        }
    }

    fn open_setup(&mut self, context: &mut Context) -> Flow {
        self.tell(Action::Pause, context);
        Flow::Push(Route::Setup(self.panel().plan_for_more(), Flow::ReplaceBoth))
    }

    fn open_overlay(&mut self, command: Command, context: &Context) -> Flow {
        let panel = self.panel();
        let overlay = match command {
            Command::Help => {
                Overlay::Help(help::how_to_play(panel, &context.keys, &context.settings))
            }
            Command::Level => Overlay::Levels(LevelBox::new(panel.rules(), panel.level())),
            Command::PauseGame => Overlay::Paused,
            Command::Text if let Some(boards) = panel.boards() => {
                Overlay::BoardAsText(help::boards_as_text(&boards))
            }
            Command::Text => {
                self.say("Not while you are blindfolded.");
                return Flow::Stay;
            }
            _ => return Flow::Ignored,
        };
        self.stage.overlay = Some(overlay);
        Flow::Stay
    }

    pub(super) fn use_board(
        &mut self,
        event: Event,
        command: Option<Command>,
        context: &mut Context,
    ) -> Flow {
        if !matches!(self.phase(), Phase::Playing) {
            return Flow::Stay;
        }
        let reaction = match event {
            Event::Key(key) => {
                let press = Press { key, command, arrows: context.settings.arrows };
                self.stage.view.key(press, self.controller.board_for_input(), context.pace())
            }
            Event::Mouse(mouse) => self.use_mouse(mouse, context),
            Event::Command(_) | Event::Redraw => return Flow::Stay,
        };
        match reaction {
            Reaction::Moves(moves) => self.tell(Action::Move(moves), context),
            Reaction::Aimed => self.stage.guard.is_aimed = true,
            Reaction::Say(sentence) => self.say(sentence),
            Reaction::GiveUp => self.tell(Action::NextBoard, context),
        }
        Flow::Stay
    }

    fn use_mouse(&mut self, mouse: Mouse, context: &Context) -> Reaction<MoveId> {
        let area = self.frame(context).board;
        let board = self.controller.board_for_input();
        // With a button held the pointer can be brought into place.
        if mouse.action == MouseAction::Hover
            && context.settings.hover
            && !self.panel().is_won()
            && let Some(moves) = self.stage.view.hover(mouse.at, area, board)
        {
            return Reaction::Moves(moves);
        }
        self.stage.view.mouse(mouse, area, board, context.pace())
    }
}
