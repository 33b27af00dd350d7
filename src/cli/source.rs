//! Where the boards of `solve` and `explain` come from.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use rustix::fs::{FileType, fstat};

use super::flags::{VariantFlags, game_parser};
use super::outcome::complain;
use crate::core::game::Game;
use crate::core::params::{GOAL, Params};
use crate::core::puzzle::Puzzle;
use crate::core::text::{escape, quote};
use crate::import::{Details, Entries, Entry, Hints, Reader};

#[derive(clap::Args)]
pub struct Source {
    /// The game
    #[arg(value_parser = game_parser(Game::ALL))]
    pub game: Game,
    /// A board, in almost any notation [default: boards from standard input]
    #[arg(conflicts_with = "file", allow_negative_numbers = true)]
    board: Vec<String>,
    /// Read the boards from this file
    #[arg(long, value_name = "PATH", allow_hyphen_values = true)]
    file: Option<PathBuf>,
    /// The column or the JSON field that holds the boards, by its name or its number
    #[arg(long, value_name = "NAME")]
    column: Option<String>,
    /// Each start is followed by its goal
    #[arg(long)]
    pairs: bool,
    /// The boards are written column by column
    #[arg(long)]
    by_columns: bool,
    #[command(flatten)]
    variant: VariantFlags<true>,
}

/// Text that is ready to be read.
struct Input {
    bytes: Box<dyn Read + Send>,
    /// How a message about one of its lines begins.
    prefix: String,
    /// Whether its writer may be waiting for an answer.
    is_live: bool,
    /// Whether the user has typed it just now.
    is_typed: bool,
}

impl Source {
    pub fn boards<P: Puzzle>(&self) -> anyhow::Result<Boards<P>> {
        let reader = Reader::<P>::new(self.variant.for_game(P::GAME)?)?;
        let hints = Hints {
            column: self.column.clone(),
            pairs: self.pairs,
            by_columns: self.by_columns,
            ..Hints::default()
        };
        match &self.board[..] {
            [] => Boards::of_file(reader, hints, self.file.as_deref()),
            [dash] if dash == "-" => Boards::of_file(reader, hints, None),
            words => Ok(Boards::new(reader, hints, Input::of_arguments(words)?)),
        }
    }
}

impl Input {
    fn of_file(path: &Path) -> anyhow::Result<Self> {
        let name = escape(&path.display().to_string());
        let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
        ensure!(!path.is_dir(), "cannot read {name}: it is a folder");
        Ok(Self {
            bytes: Box::new(file),
            prefix: format!("{name}: "),
            is_live: !path.is_file(),
            is_typed: false,
        })
    }

    fn standard() -> Self {
        let stdin = io::stdin();
        let kind = fstat(&stdin).map(|status| FileType::from_raw_mode(status.st_mode));
        Self {
            prefix: String::new(),
            is_live: kind != Ok(FileType::RegularFile),
            is_typed: stdin.is_terminal(),
            bytes: Box::new(stdin),
        }
    }

    fn of_arguments(words: &[String]) -> anyhow::Result<Self> {
        let text = words.join(" ");
        let is_file = text.contains('.') && Path::new(&text).is_file();
        ensure!(!is_file, "{} is a file; read it with --file", quote(&text));
        let bytes = Box::new(io::Cursor::new(text));
        Ok(Self { bytes, prefix: String::new(), is_live: false, is_typed: true })
    }
}

/// The boards of a command's input.
pub struct Boards<P: Puzzle> {
    entries: Entries<'static, P>,
    /// How a message about one of their lines begins.
    pub prefix: String,
    /// Whether their writer may be waiting for an answer.
    pub is_live: bool,
    /// Whether the user is yet to be told how the input was read.
    owes_account: bool,
}

impl<P: Puzzle> Boards<P> {
    /// The boards of a file, or else of standard input.
    pub fn of_file(reader: Reader<P>, hints: Hints, path: Option<&Path>) -> anyhow::Result<Self> {
        let input = match path {
            Some(path) if path != Path::new("-") => Input::of_file(path)?,
            _ => Input::standard(),
        };
        Ok(Self::new(reader, hints, input))
    }

    fn new(reader: Reader<P>, hints: Hints, input: Input) -> Self {
        let hints = Hints { is_live: input.is_live, ..hints };
        Self {
            entries: reader.with_hints(hints).boards(input.bytes),
            prefix: input.prefix,
            is_live: input.is_live,
            owes_account: !input.is_typed && io::stderr().is_terminal(),
        }
    }
}

impl<P: Puzzle> Iterator for Boards<P> {
    type Item = Entry<P>;

    fn next(&mut self) -> Option<Entry<P>> {
        let entry = self.entries.next()?;
        if self.owes_account
            && let Ok(board) = &entry.board
        {
            self.owes_account = false;
            complain(format_args!("{}{}", self.prefix, account(board, &entry.details)));
        }
        Some(entry)
    }
}

/// How a board was read: its format, its column, its size and its goal.
fn account<P: Puzzle>(board: &P, details: &Details) -> String {
    let params = board.params();
    let goal = match (&details.renaming, params.variant().get(GOAL)) {
        (Some(renaming), _) => format!("goal {}", renaming.goal()),
        (None, Some(goal)) => format!("goal {goal}"),
        (None, None) => "the usual goal".to_owned(),
    };
    format!("read as {}; the first board has size {} and {goal}", details.origin, params.size())
}
