//! Commands, and the keys that are bound to them.

use serde::Deserialize;
use serde::de::IntoDeserializer;
use serde::de::value::Error as UnknownName;

use super::key::Key;
use crate::core::grid::Direction;
use crate::store::{BadSettings, Settings};

/// What a key can do in every game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Command {
    Shuffle,
    Solve,
    Hint,
    Distance,
    Undo,
    Redo,
    Faster,
    Slower,
    Pause,
    Continue,
    Level,
    Review,
    Retry,
    Text,
    Help,
    Quit,
    Up,
    Down,
    Left,
    Right,
}

impl Command {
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
        use Key::{Arrow, Char, Ctrl, Enter, Function, Tab};

        Self(vec![
            (Function(12), Command::Shuffle),
            (Char('s'), Command::Shuffle),
            (Enter, Command::Solve),
            (Tab, Command::Hint),
            (Char('d'), Command::Distance),
            (Char('u'), Command::Undo),
            (Ctrl('r'), Command::Redo),
            (Char('+'), Command::Faster),
            (Char('='), Command::Faster),
            (Char('-'), Command::Slower),
            (Char(' '), Command::Pause),
            (Char('c'), Command::Continue),
            (Char('g'), Command::Level),
            (Char('v'), Command::Review),
            (Char('a'), Command::Retry),
            (Char('p'), Command::Text),
            (Char('?'), Command::Help),
            (Function(1), Command::Help),
            (Char('q'), Command::Quit),
            (Arrow(Direction::Up), Command::Up),
            (Char('k'), Command::Up),
            (Arrow(Direction::Down), Command::Down),
            (Char('j'), Command::Down),
            (Arrow(Direction::Left), Command::Left),
            (Char('h'), Command::Left),
            (Arrow(Direction::Right), Command::Right),
            (Char('l'), Command::Right),
        ])
    }
}

impl Bindings {
    /// The usual keys, but for those that the player has bound.
    pub fn of(settings: &Settings) -> Result<Self, BadSettings> {
        let (mut bindings, mut taken) = (Self::default(), Vec::new());
        for binding in &settings.keys {
            let mistake = |cause| BadSettings::Mistake { line: binding.line, cause };
            let command = Command::deserialize(binding.command.as_str().into_deserializer())
                .map_err(|unknown: UnknownName| mistake(unknown.to_string()))?;
            let first = taken.len();
            for name in &binding.keys {
                match name.parse::<Key>().map_err(mistake)? {
                    key if taken.contains(&key) => {
                        return Err(mistake(format!("{key} is bound twice")));
                    }
                    key => taken.push(key),
                }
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
        let bound_to = |key| self.0.iter().find(|(it, _)| *it == key).map(|&(_, command)| command);
        bound_to(key).or_else(|| bound_to(key.lower_case()))
    }

    pub fn keys(&self, command: Command) -> impl Iterator<Item = Key> {
        self.0.iter().filter(move |(_, bound)| *bound == command).map(|&(key, _)| key)
    }

    /// The first key of `command`, for a sentence on the screen.
    pub fn name(&self, command: Command) -> String {
        self.keys(command).next().map_or("(no key)".to_owned(), |key| key.to_string())
    }
}
