//! Where the boards of `solve` and `explain` come from.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use super::flags::{VariantFlags, game_parser};
use crate::core::game::Game;
use crate::core::puzzle::Puzzle;
use crate::core::text::{escape, quote};
use crate::import::{Entry, Hints, Reader};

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

impl Source {
    /// The boards, and how a message about one of their lines begins.
    pub fn boards<P: Puzzle>(
        &self,
    ) -> anyhow::Result<(impl Iterator<Item = Entry<P>> + use<P>, String)> {
        let mut reader = Reader::<P>::new(self.variant.for_game(P::GAME)?)?;
        reader.hints =
            Hints { column: self.column.clone(), pairs: self.pairs, by_columns: self.by_columns };
        let (input, place) = self.open()?;
        Ok((reader.boards(input), place))
    }

    fn open(&self) -> anyhow::Result<(Box<dyn io::Read + Send>, String)> {
        match (&self.board[..], self.file.as_deref()) {
            ([], Some(path)) if path != Path::new("-") => {
                let name = escape(&path.display().to_string());
                let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
                ensure!(!path.is_dir(), "cannot read {name}: it is a folder");
                Ok((Box::new(file), format!("{name}: ")))
            }
            ([], _) => Ok((Box::new(io::stdin()), String::new())),
            ([dash], _) if dash == "-" => Ok((Box::new(io::stdin()), String::new())),
            (words, _) => {
                let text = words.join(" ");
                let is_file = text.contains('.') && Path::new(&text).is_file();
                ensure!(!is_file, "{} is a file; read it with --file", quote(&text));
                Ok((Box::new(io::Cursor::new(text)), String::new()))
            }
        }
    }
}
