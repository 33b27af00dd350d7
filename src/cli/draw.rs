//! `puzzles draw`

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, anyhow, bail};

use super::flags::{VariantFlags, game_parser};
use super::help::examples;
use super::outcome::{Outcome, complain};
use crate::core::form::BadBoard;
use crate::core::game::Game;
use crate::core::play::{Actor, Origin};
use crate::core::puzzle::Refusal;
use crate::core::text::escape;
use crate::engine::{self, AnyBoard, BadEntry, MoveId, Session};
use crate::solver::tables::Cache;
use crate::solver::{Cores, Limit, Request, Tables};
use crate::ui::{self, PictureFormat};

/// Draw a board as an SVG or a PNG, or a solve as a GIF
///
/// The colours and the labels are those of your settings. A GIF shows the moves, or else those
/// of the link or the solver. The other formats show the board after the moves.
#[derive(clap::Args)]
#[command(after_help = examples(&[
    ("puzzles draw slide 5173/92B4/D6F8/0AEC --out board.svg", "a board"),
    ("puzzles draw reverse '1 2 3 4 5 10 9 8 7 6' 10 5 10 --out solve.gif", "three moves, gliding"),
]))]
pub struct Args {
    /// The game
    #[arg(value_parser = game_parser(Game::ALL))]
    game: Game,
    /// The board, in any notation that `solve` reads, or a replay link
    #[arg(allow_hyphen_values = true)]
    board: String,
    /// The moves, as `solve` prints them
    #[arg(id = "MOVES")]
    moves: Vec<String>,
    /// The file to write, which ends in .svg, .png or .gif
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    variant: VariantFlags<true>,
}

pub fn run(args: &Args) -> anyhow::Result<Outcome> {
    let name = escape(&args.out.display().to_string());
    let Some(format) = PictureFormat::of(&args.out) else {
        bail!("--out: {name} does not end in .svg, .png or .gif");
    };
    let variant = args.variant.for_game(args.game)?;
    let link = engine::read_link(&engine::read_rules(args.game, variant)?, &args.board);
    let solve = link.transpose().map_err(|cause| anyhow!("the link: {cause}"))?;
    let board = match engine::read_board(args.game, variant, &args.board) {
        Ok(board) => board,
        Err(BadEntry::Field(bad)) => return Err(bad.into()),
        Err(BadEntry::Board(BadBoard::Invalid(cause))) => bail!("the board: {cause}"),
        Err(BadEntry::Board(unsolvable)) => {
            complain(unsolvable);
            return Ok(Outcome::Negative);
        }
    };
    let moves = match (&args.moves[..], solve) {
        ([], _) if format != PictureFormat::Gif => Vec::new(),
        ([], Some(solve)) => solve.way(),
        ([], None) => solution_of(&board),
        (words, _) => board
            .rules()
            .read_moves(&words.join(" "))
            .map_err(|cause| anyhow!("the moves: {cause}"))?,
    };
    let picture = ui::picture(&played(board, &moves)?, format, &ui::settings_of_user()?)?;
    std::fs::write(&args.out, picture).with_context(|| format!("cannot write {name}"))?;
    Ok(Outcome::Success)
}

fn solution_of(board: &AnyBoard) -> Vec<MoveId> {
    let request = Request {
        tables: &Tables::new(Cache::of_user()),
        cores: &Cores::all(),
        limit: Limit::Time(board.proof_time().usual_time_limit()),
        stop: &AtomicBool::new(false),
        progress: &|_| (),
    };
    board.solve(&request).expect("nothing stops the search").moves
}

fn played(board: AnyBoard, moves: &[MoveId]) -> anyhow::Result<Session> {
    let mut session = Session::new(board, Origin::Given);
    for (number, &mv) in (1..).zip(moves) {
        match session.play(mv, Actor::Player) {
            Ok(_) | Err(Refusal::NoChange) => {}
            Err(refusal) => bail!("the moves: move {number} cannot be made. {refusal}"),
        }
    }
    Ok(session)
}
