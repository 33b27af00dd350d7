//! Commands, and the keys that are bound to them.

use super::key::Key;
use crate::core::grid::Direction;
use crate::core::text::{join, quote};
use crate::store::{BadSettings, Settings};

/// What a key can do in every game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Command {
    Shuffle,
    Solve,
    Hint,
    Explain,
    Distance,
    Undo,
    Redo,
    Faster,
    Slower,
    /// Of the solver.
    Pause,
    /// Pauses the game.
    PauseGame,
    Setup,
    Continue,
    Level,
    Review,
    Retry,
    Strike,
    Text,
    Help,
    Quit,
    Up,
    Down,
    Left,
    Right,
}

/// Each command with its name in the settings, what it does, and its usual keys. One of those is
/// no letter, for keyboards that have other letters.
const COMMANDS: &[(Command, &str, &str, &[Key])] = {
    use Key::{Arrow, Char, Ctrl, Delete, Enter, Function, Tab};
    &[
        (Command::Shuffle, "shuffle", "shuffle", &[Function(12), Char('s')]),
        (Command::Level, "level", "choose a level", &[Char('g'), Function(2)]),
        (Command::Solve, "solve", "let the solver play", &[Enter]),
        (Command::Pause, "pause", "pause the solver", &[Char(' ')]),
        (Command::Faster, "faster", "solver: faster", &[Char('+'), Char('=')]),
        (Command::Slower, "slower", "solver: slower", &[Char('-')]),
        (Command::Hint, "hint", "hint", &[Tab]),
        (Command::Explain, "explain", "explain the next step", &[Char('e'), Function(4)]),
        (Command::Distance, "distance", "show the moves to go", &[Char('d'), Function(5)]),
        (Command::Undo, "undo", "undo", &[Char('u'), Function(6)]),
        (Command::Redo, "redo", "redo", &[Ctrl('r'), Function(7)]),
        (Command::Continue, "continue", "continue the last game", &[Char('c'), Function(8)]),
        (Command::Retry, "retry", "try this board again", &[Char('a'), Function(9)]),
        (Command::Review, "review", "review, after a win", &[Char('v'), Char('!')]),
        (Command::Strike, "strike", "strike a solve out", &[Char('x'), Delete]),
        (Command::Text, "text", "the board as text", &[Char('p'), Char('%')]),
        (Command::Setup, "setup", "set up another game", &[Char('o'), Function(3)]),
        (Command::PauseGame, "break", "pause the game", &[Char('z'), Char('.')]),
        (Command::Help, "help", "help", &[Char('?'), Function(1)]),
        (Command::Quit, "quit", "quit", &[Char('q'), Function(10)]),
        (Command::Up, "up", "up", &[Arrow(Direction::Up), Char('k')]),
        (Command::Down, "down", "down", &[Arrow(Direction::Down), Char('j')]),
        (Command::Left, "left", "left", &[Arrow(Direction::Left), Char('h')]),
        (Command::Right, "right", "right", &[Arrow(Direction::Right), Char('l')]),
    ]
};

impl Command {
    pub fn all() -> impl Iterator<Item = Self> {
        COMMANDS.iter().map(|&(command, ..)| command)
    }

    fn entry(self) -> (&'static str, &'static str) {
        let entry = COMMANDS.iter().find(|(command, ..)| *command == self);
        entry.map(|&(_, name, purpose, _)| (name, purpose)).expect("every command is listed")
    }

    /// As in the settings.
    pub fn name(self) -> &'static str {
        self.entry().0
    }

    pub fn purpose(self) -> &'static str {
        self.entry().1
    }

    fn named(name: &str) -> Result<Self, String> {
        Self::all().find(|command| command.name() == name).ok_or_else(|| {
            let names = join(Self::all().map(Self::name), ", ");
            format!("{} is not a command; there are {names}", quote(name))
        })
    }

    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Up => Some(Direction::Up),
            Self::Down => Some(Direction::Down),
            Self::Left => Some(Direction::Left),
            Self::Right => Some(Direction::Right),
            _ => None,
        }
    }
}

/// No key appears twice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings(Vec<(Key, Command)>);

impl Default for Bindings {
    fn default() -> Self {
        let mut bindings = Vec::new();
        for &(command, _, _, keys) in COMMANDS {
            for &key in keys {
                bindings.push((key, command));
            }
        }
        Self(bindings)
    }
}

impl Bindings {
    /// The usual keys, but for those that the player has bound.
    pub fn of(settings: &Settings) -> Result<Self, BadSettings> {
        let mut bindings = Self::default();
        let mut taken = Vec::new();
        for binding in &settings.keys {
            let mistake = |cause| BadSettings { line: binding.line, cause };
            let command = Command::named(&binding.command).map_err(mistake)?;
            let first = taken.len();
            for name in &binding.keys {
                let key: Key = name.parse().map_err(mistake)?;
                if taken.contains(&key) {
                    return Err(mistake(format!("{key} is bound twice")));
                }
                taken.push(key);
            }
            bindings.rebind(command, &taken[first..]);
        }
        Ok(bindings)
    }

    /// Gives `command` exactly these keys, and takes them from any other.
    fn rebind(&mut self, command: Command, keys: &[Key]) {
        self.0.retain(|(key, bound)| *bound != command && !keys.contains(key));
        self.0.extend(keys.iter().map(|&key| (key, command)));
    }

    /// A capital letter that has no command of its own acts as the small one.
    pub fn command(&self, key: Key) -> Option<Command> {
        self.bound_to(key).or_else(|| self.bound_to(key.lower_case()))
    }

    fn bound_to(&self, key: Key) -> Option<Command> {
        let &(_, command) = self.0.iter().find(|(bound, _)| *bound == key)?;
        Some(command)
    }

    pub fn keys(&self, command: Command) -> impl Iterator<Item = Key> {
        self.0.iter().filter(move |(_, bound)| *bound == command).map(|&(key, _)| key)
    }

    /// The first key of `command`, for a sentence on the screen.
    pub fn name(&self, command: Command) -> String {
        self.keys(command).next().map_or("(no key)".to_owned(), |key| key.to_string())
    }
}
