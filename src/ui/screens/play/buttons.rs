//! The keys that the play screen names in each state.

use super::Play;
use crate::coach::play::Phase;
use crate::core::grid::Direction;
use crate::ui::context::Context;
use crate::ui::input::{Command, Key};
use crate::ui::widgets::Button;

/// After a timed solve, this key deals the next board.
pub const NEXT_BOARD: Key = Key::Char(' ');

/// Commands, each with its label.
type Labels = &'static [(Command, &'static str)];

const SEARCHING: Labels = &[(Command::Shuffle, "shuffle")];
const SOLVER_WAITS: Labels = &[(Command::Pause, "play on"), (Command::Shuffle, "shuffle")];
const SOLVER_PLAYS: Labels = &[
    (Command::Faster, "faster"),
    (Command::Slower, "slower"),
    (Command::Pause, "pause"),
    (Command::Shuffle, "shuffle"),
];
const PLAYING: Labels = &[
    (Command::Shuffle, "shuffle"),
    (Command::Solve, "solve"),
    (Command::Hint, "hint"),
    (Command::Explain, "explain"),
    (Command::Undo, "undo"),
    (Command::Level, "level"),
    (Command::Setup, "set up"),
    (Command::PauseGame, "pause"),
    (Command::Distance, "moves to go"),
];
const WON: Labels = &[
    (Command::Review, "review"),
    (Command::Retry, "try it again"),
    (Command::Shuffle, "shuffle"),
    (Command::Level, "level"),
    (Command::Setup, "set up"),
    (Command::Text, "board as text"),
];
const PRACTISING: Labels = &[
    (Command::Explain, "next move"),
    (Command::Undo, "undo"),
    (Command::Solve, "show me"),
    (Command::Shuffle, "another"),
];
const PRACTISED: Labels = &[(Command::Retry, "try it again"), (Command::Shuffle, "another")];
const TRAINING: Labels =
    &[(Command::Hint, "hint"), (Command::Retry, "start again"), (Command::Shuffle, "next task")];
const FOR_FEWEST: Labels = &[
    (Command::Undo, "undo"),
    (Command::Redo, "redo"),
    (Command::Retry, "start again"),
    (Command::Mark, "mark"),
    (Command::GoToMark, "go to mark"),
    (Command::HandIn, "hand in"),
    (Command::PauseGame, "pause"),
];
const BEFORE_A_RACE: Labels = &[(Command::Shuffle, "another"), (Command::Setup, "set up")];
const RACING: Labels = &[(Command::Shuffle, "give up"), (Command::Setup, "set up")];
const AFTER_A_RACE: Labels = &[(Command::Review, "splits"), (Command::Strike, "strike out")];

impl Play {
    /// The last two are always help and Esc, but for a board that is still being dealt.
    pub(super) fn buttons(&self, context: &Context) -> Vec<Button> {
        let escape = Button::key(Key::Esc, self.escape_label());
        if let Phase::Dealing(_) = self.phase() {
            return vec![escape];
        }
        let (mut buttons, commands) = self.keys_and_commands();
        for &(command, label) in commands {
            buttons.push(Button::command(&context.keys, command, label));
        }
        buttons.push(Button::command(&context.keys, Command::Help, "help"));
        buttons.push(escape);
        buttons
    }

    /// The keys that are no commands, and the commands that follow them.
    fn keys_and_commands(&self) -> (Vec<Button>, Labels) {
        let panel = self.panel();
        let rules = panel.round_rules();
        let moving = self.stage.view.buttons(&panel.sight().board);
        match panel.phase() {
            Phase::Searching => (Vec::new(), SEARCHING),
            Phase::Solving(_) if self.stage.metronome.is_paused() => {
                let forwards = Button::key(Key::Arrow(Direction::Right), "next move");
                let backwards = Button::key(Key::Arrow(Direction::Left), "move before");
                (vec![forwards, backwards], SOLVER_WAITS)
            }
            Phase::Solving(_) => (Vec::new(), SOLVER_PLAYS),
            Phase::Won if rules.is_timed() => {
                (vec![Button::key(NEXT_BOARD, "next board")], AFTER_A_RACE)
            }
            Phase::Playing if rules.is_timed() && !panel.is_tutored() => {
                (Vec::new(), if panel.is_racing() { RACING } else { BEFORE_A_RACE })
            }
            _ if rules.task().is_some() && !panel.is_won() => (moving, TRAINING),
            Phase::Playing if rules.is_for_fewest() && !panel.is_won() => (moving, FOR_FEWEST),
            _ if panel.is_won() => (Vec::new(), if rules.records() { WON } else { PRACTISED }),
            _ => (moving, if rules.records() { PLAYING } else { PRACTISING }),
        }
    }

    fn escape_label(&self) -> &'static str {
        let panel = self.panel();
        match panel.phase() {
            Phase::Dealing(_) | Phase::Searching | Phase::Solving(_) => "stop",
            Phase::Won if panel.round_rules().is_timed() => "leave",
            Phase::Won => "close",
            _ if panel.is_explaining() && !panel.is_won() => "close",
            _ => "leave",
        }
    }
}
