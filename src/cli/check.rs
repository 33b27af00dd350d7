//! `puzzles check`

use std::io::Write;

use anyhow::{anyhow, bail};

use super::flags::{VariantFlags, game_parser};
use super::help::examples;
use super::outcome::Outcome;
use super::output::Output;
use crate::core::form::BadBoard;
use crate::core::game::Game;
use crate::core::puzzle::{Puzzle, Refusal};
use crate::core::text::count;
use crate::import::{Reader, read_moves};

/// Say whether some moves solve a board
///
/// The exit code is 0 if they do, 1 if they do not, and 2 if the board or the moves cannot be read.
#[derive(clap::Args)]
#[command(after_help = examples(&[
    ("puzzles check slide '1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15' LL", "two cards move left"),
    ("puzzles check slide '1 2 3/4 5 6/0 7 8' R2 --moves hole", "the hole moves right twice"),
    ("puzzles check reverse '1 2 3 4 5 10 9 8 7 6' '10 5 10'", "three reversals"),
]))]
pub struct Args {
    /// The game
    #[arg(value_parser = game_parser(Game::ALL))]
    pub game: Game,
    /// The board, in any notation that `solve` reads
    #[arg(allow_hyphen_values = true)]
    board: String,
    /// The moves, as `solve` prints them
    #[arg(id = "MOVES", required = true)]
    moves: Vec<String>,
    #[command(flatten)]
    variant: VariantFlags<true>,
}

pub fn run<P: Puzzle>(args: &Args, out: &mut Output) -> anyhow::Result<Outcome> {
    let (outcome, verdict) = match judge::<P>(args)? {
        Ok(steps) => (Outcome::Success, format!("solved in {}", count(steps, "step"))),
        Err(why) => (Outcome::Negative, format!("not solved: {why}")),
    };
    writeln!(out, "{verdict}")?;
    Ok(outcome)
}

/// The steps that the moves take, or why they do not solve the board.
fn judge<P: Puzzle>(args: &Args) -> anyhow::Result<Result<u32, String>> {
    let reader = Reader::<P>::new(args.variant.for_game(P::GAME)?)?;
    let board = reader.board(&args.board);
    let params = board.as_ref().map_or_else(|_| reader.rules().clone(), P::params);
    let moves = read_moves::<P>(&params, &args.moves.join(" "))
        .map_err(|cause| anyhow!("the moves: {cause}"))?;
    let mut board = match board {
        Ok(board) => board,
        Err(BadBoard::Invalid(cause)) => bail!("the board: {cause}"),
        Err(unsolvable) => return Ok(Err(unsolvable.to_string())),
    };
    let mut made = Vec::new();
    for (number, mv) in (1..).zip(moves) {
        match board.apply(mv) {
            Ok(()) => made.push(mv),
            Err(Refusal::NoChange) => {}
            Err(refusal) => {
                let mv = P::write_move(&params, mv);
                return Ok(Err(format!("move {number}, {mv}, cannot be made. {refusal}")));
            }
        }
    }
    Ok(board
        .is_solved()
        .then(|| P::steps(&params, made))
        .ok_or_else(|| format!("the moves lead to {board}")))
}
