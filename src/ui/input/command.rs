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
    /// Pauses the solver.
    Pause,
    PauseGame,
    Setup,
    Continue,
    Level,
    Review,
    Retry,
    Strike,
    Mark,
    GoToMark,
    HandIn,
    Text,
    Help,
    Quit,
    Up,
    Down,
    Left,
    Right,
}

/// The groups in which help and the settings list the commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Playing,
    Help,
    More,
    Fewest,
    Moving,
}

impl Group {
    pub const ALL: [Self; 5] = [Self::Playing, Self::Help, Self::More, Self::Fewest, Self::Moving];

    pub fn heading(self) -> &'static str {
        match self {
            Self::Playing => "This board",
            Self::Help => "Help and the solver",
            Self::More => "More",
            Self::Fewest => "Fewest moves",
            Self::Moving => "Moving",
        }
    }

    pub fn commands(self) -> impl Iterator<Item = Command> {
        COMMANDS.iter().filter(move |entry| entry.group == self).map(|entry| entry.command)
    }
}

struct Entry {
    command: Command,
    group: Group,
    /// Its name in the settings.
    name: &'static str,
    purpose: &'static str,
    /// Its usual keys. One of them is no letter, for keyboards that have other letters.
    keys: &'static [Key],
}

const COMMANDS: &[Entry] = {
    use Key::{Arrow, Char, Ctrl, Delete, Enter, Function, Tab};

    const fn entry(
        group: Group,
        command: Command,
        name: &'static str,
        purpose: &'static str,
        keys: &'static [Key],
    ) -> Entry {
        Entry { command, group, name, purpose, keys }
    }
    use Group::{Fewest, Help, More, Moving, Playing};
    &[
        entry(Playing, Command::Shuffle, "shuffle", "shuffle", &[Function(12), Char('s')]),
        entry(Playing, Command::Undo, "undo", "undo", &[Char('u'), Function(6)]),
        entry(Playing, Command::Redo, "redo", "redo", &[Ctrl('r'), Function(7)]),
        entry(Playing, Command::Retry, "retry", "try it again", &[Char('a'), Function(9)]),
        entry(Playing, Command::PauseGame, "break", "pause the game", &[Char('z'), Char('.')]),
        entry(Playing, Command::Review, "review", "review a win", &[Char('v'), Char('!')]),
        entry(Playing, Command::Text, "text", "copy it as text", &[Char('p'), Char('%')]),
        entry(Help, Command::Hint, "hint", "hint", &[Tab]),
        entry(Help, Command::Explain, "explain", "explain a step", &[Char('e'), Function(4)]),
        entry(Help, Command::Distance, "distance", "moves to go", &[Char('d'), Function(5)]),
        entry(Help, Command::Solve, "solve", "the solver plays", &[Enter]),
        entry(Help, Command::Pause, "pause", "pause the solver", &[Char(' ')]),
        entry(Help, Command::Faster, "faster", "solver faster", &[Char('+'), Char('=')]),
        entry(Help, Command::Slower, "slower", "solver slower", &[Char('-')]),
        entry(More, Command::Level, "level", "choose a level", &[Char('g'), Function(2)]),
        entry(More, Command::Setup, "setup", "set up a game", &[Char('o'), Function(3)]),
        entry(More, Command::Continue, "continue", "continue a game", &[Char('c'), Function(8)]),
        entry(More, Command::Strike, "strike", "strike a time out", &[Char('x'), Delete]),
        entry(More, Command::Help, "help", "help", &[Char('?'), Function(1)]),
        entry(More, Command::Quit, "quit", "quit", &[Char('q'), Function(10)]),
        entry(Fewest, Command::Mark, "mark", "mark a position", &[Char('m'), Char('(')]),
        entry(Fewest, Command::GoToMark, "to-mark", "go to the mark", &[Char('w'), Char(')')]),
        entry(Fewest, Command::HandIn, "hand-in", "hand in the best", &[Char('f'), Char('*')]),
        entry(Moving, Command::Up, "up", "up", &[Arrow(Direction::Up), Char('k')]),
        entry(Moving, Command::Down, "down", "down", &[Arrow(Direction::Down), Char('j')]),
        entry(Moving, Command::Left, "left", "left", &[Arrow(Direction::Left), Char('h')]),
        entry(Moving, Command::Right, "right", "right", &[Arrow(Direction::Right), Char('l')]),
    ]
};

impl Command {
    fn all() -> impl Iterator<Item = Self> {
        COMMANDS.iter().map(|entry| entry.command)
    }

    fn entry(self) -> &'static Entry {
        COMMANDS.iter().find(|entry| entry.command == self).expect("every command is listed")
    }

    /// Its name in the settings.
    pub fn name(self) -> &'static str {
        self.entry().name
    }

    pub fn purpose(self) -> &'static str {
        self.entry().purpose
    }

    pub fn of_direction(way: Direction) -> Self {
        match way {
            Direction::Up => Self::Up,
            Direction::Down => Self::Down,
            Direction::Left => Self::Left,
            Direction::Right => Self::Right,
        }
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
        for entry in COMMANDS {
            for &key in entry.keys {
                bindings.push((key, entry.command));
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
