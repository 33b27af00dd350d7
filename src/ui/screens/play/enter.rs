//! Enter confirms in every menu, and in a game it calls the solver. These are its three guards.

use std::time::Duration;

use super::Play;
use crate::coach::play::{Action, Phase};
use crate::ui::context::Context;
use crate::ui::input::{Command, Event, Key};
use crate::ui::screen::Flow;

/// An Enter so soon after a digit, or after the Enter that opened the board, is taken for a habit.
const HABIT: Duration = Duration::from_millis(700);

/// What the keys before it mean for the next Enter.
#[derive(Default)]
pub struct EnterGuard {
    /// Until then, Enter only says what it would do.
    disarmed_until: Option<Duration>,
    /// Whether the last key moved a marker or a cursor.
    pub is_aimed: bool,
    /// Whether the player is being asked if the solver may spend a try that counts.
    pub is_asking: bool,
}

impl EnterGuard {
    /// The guard of a board that has just appeared.
    pub fn new(context: &Context) -> Self {
        let mut guard = Self::default();
        if context.last_key.is_some_and(|key| key == Key::Enter || key.is_digit()) {
            guard.disarm(context.now);
        }
        guard
    }

    fn disarm(&mut self, now: Duration) {
        self.disarmed_until = Some(now + HABIT);
    }
}

impl Play {
    /// Every event passes through here, and is ignored unless a guard takes it.
    pub(super) fn guard_enter(&mut self, event: Event, context: &mut Context) -> Flow {
        if event.is_idle_motion() {
            return Flow::Ignored;
        }
        let is_aimed = std::mem::take(&mut self.stage.guard.is_aimed);
        if std::mem::take(&mut self.stage.guard.is_asking) {
            return self.hear_answer(event, context);
        }
        if matches!(event, Event::Key(key) if key.is_digit()) {
            self.stage.guard.disarm(context.now);
        }
        let is_solve = context.command(event) == Some(Command::Solve);
        let is_enter = event == Event::Key(Key::Enter);
        let is_habit = self.stage.guard.disarmed_until.is_some_and(|until| context.now < until);
        match self.phase() {
            Phase::Playing
                if is_enter && is_solve && (is_aimed || self.stage.view.is_mid_move()) =>
            {
                return self.use_board(Event::Key(Key::Char(' ')), None, context);
            }
            Phase::Playing if is_enter && is_solve && is_habit => {
                self.say("Enter lets the solver play. Press it again if you want that.");
            }
            Phase::Won if is_enter && is_habit => self.say("Enter goes on to the next board."),
            Phase::Playing if is_solve && self.panel().solver_would_spend_try() => {
                self.stage.guard.is_asking = true;
            }
            _ => return Flow::Ignored,
        }
        Flow::Stay
    }

    /// Any key but yes and no withdraws the question, and has its usual meaning.
    fn hear_answer(&mut self, event: Event, context: &mut Context) -> Flow {
        let key = if let Event::Key(key) = event { Some(key.lower_case()) } else { None };
        if key == Some(Key::Char('y')) || context.command(event) == Some(Command::Solve) {
            self.stage.view.cancel(context.pace());
            self.act(Action::Solve, context)
        } else if matches!(key, Some(Key::Char('n') | Key::Esc)) {
            Flow::Stay
        } else {
            self.guard_enter(event, context)
        }
    }
}
