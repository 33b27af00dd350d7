//! `puzzles check`

use std::io::Write;

use anyhow::{anyhow, bail};

use super::flags::{VariantFlags, game_parser};
use super::help::examples;
use super::outcome::Outcome;
use super::output::Output;
use crate::core::effect::Effect;
use crate::core::form::BadBoard;
use crate::core::game::Game;
use crate::core::params::{Params, Variant};
use crate::core::puzzle::{Puzzle, Refusal};
use crate::core::sliding::MoveNotation;
use crate::core::text::count;
use crate::import::{Details, Entry, Reader, Step, read_steps};

/// Say whether some moves solve a board
///
/// The exit code is 0 if they do, 1 if they do not, and 2 if the board or the moves cannot be read.
#[derive(clap::Args)]
#[command(after_help = examples(&[
    ("puzzles check slide '1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15' LL", "two cards move left"),
    ("puzzles check slide '1 2 3/4 5 6/0 7 8' R2 --moves hole", "the hole moves right twice"),
    ("puzzles check slide '1 2 3/4 5 6/0 7 8' 7 8", "the cards 7 and 8 move"),
    ("puzzles check reverse '1 2 3 4 5 10 9 8 7 6' '10 5 10'", "three reversals"),
]))]
pub struct Args {
    /// The game
    #[arg(value_parser = game_parser(Game::ALL))]
    pub game: Game,
    /// The board, in any notation that `solve` reads
    #[arg(allow_hyphen_values = true)]
    board: String,
    /// The moves, as `solve` or another program prints them
    #[arg(id = "MOVES", required = true)]
    moves: Vec<String>,
    #[command(flatten)]
    variant: VariantFlags<true>,
}

/// What some moves do to a board.
enum Verdict {
    Solved { steps: u32 },
    NotSolved { cause: String },
}

pub fn run<P: Puzzle>(args: &Args, out: &mut Output) -> anyhow::Result<Outcome> {
    let reader = Reader::<P>::new(args.variant.for_game(P::GAME)?)?;
    let entry = reader.entry(&args.board).map_err(|bad| anyhow!("the board: {bad}"))?;
    match judge(entry, reader.rules(), &args.moves.join(" "))? {
        Verdict::Solved { steps } => {
            writeln!(out, "solved in {}", count(steps, "step"))?;
            Ok(Outcome::Success)
        }
        Verdict::NotSolved { cause } => {
            writeln!(out, "not solved: {cause}")?;
            Ok(Outcome::Negative)
        }
    }
}

/// It is an error if the board or the moves cannot be read.
fn judge<P: Puzzle>(entry: Entry<P>, rules: &P::Params, moves: &str) -> anyhow::Result<Verdict> {
    let Entry { board, details } = entry;
    let moves = match &details.renaming {
        Some(renaming) => renaming.rename_swaps(moves),
        None => moves.to_owned(),
    };
    let params = board.as_ref().map_or_else(|_| rules.clone(), P::params);
    let steps = read_steps::<P>(&params, &moves).map_err(|cause| anyhow!("the moves: {cause}"));
    let board = match board {
        Ok(board) => board,
        Err(BadBoard::Invalid(cause)) => bail!("the board: {cause}"),
        Err(unsolvable) => {
            steps?;
            return Ok(Verdict::NotSolved { cause: unsolvable.to_string() });
        }
    };
    let mut verdict = replay(board.clone(), steps?, &details);
    if let Verdict::NotSolved { cause } = &mut verdict
        && let Some(notation) = notation_that_solves(board, &moves, &details)
    {
        cause.truncate(cause.trim_end_matches('.').len());
        cause.push_str(&format!("; with --moves {} they would solve it", notation.into_str()));
    }
    Ok(verdict)
}

/// The notation in which `moves` solve the board, if the game has a choice and there is one.
fn notation_that_solves<P: Puzzle>(
    board: P,
    moves: &str,
    details: &Details,
) -> Option<MoveNotation> {
    for notation in [MoveNotation::Card, MoveNotation::Hole] {
        let field = Variant::of(&[(MoveNotation::FIELD.name, notation.into_str())]);
        let params = board.params().with(&field).ok()?;
        let steps = read_steps::<P>(&params, moves).ok()?;
        if let Verdict::Solved { .. } = replay(board.clone(), steps, details) {
            return Some(notation);
        }
    }
    None
}

fn replay<P: Puzzle>(mut board: P, steps: Vec<Step<P::Move>>, details: &Details) -> Verdict {
    let mut made = Vec::new();
    for (number, step) in (1..).zip(steps) {
        let result = match step {
            Step::Move(mv) => make_move(&mut board, mv),
            Step::Card { card, way } => slide_card(&mut board, card, way),
        };
        match result {
            Ok(moves) => made.extend(moves),
            Err(Stuck { step, cause }) => {
                let cause = format!("move {number}, {step}, cannot be made. {cause}");
                return Verdict::NotSolved { cause };
            }
        }
    }
    if board.is_solved() {
        Verdict::Solved { steps: P::steps(&board.params(), made) }
    } else {
        let end = details.as_given(&board.to_string());
        Verdict::NotSolved { cause: format!("the moves lead to {end}") }
    }
}

/// A step that cannot be made, and a sentence that says why.
struct Stuck {
    step: String,
    cause: String,
}

/// Returns the move, unless it changes nothing.
fn make_move<P: Puzzle>(board: &mut P, mv: P::Move) -> Result<Vec<P::Move>, Stuck> {
    match board.apply(mv) {
        Ok(()) => Ok(vec![mv]),
        Err(Refusal::NoChange) => Ok(Vec::new()),
        Err(refusal) => {
            Err(Stuck { step: P::write_move(&board.params(), mv), cause: refusal.to_string() })
        }
    }
}

/// Slides a card toward the hole, which must be `way` if that is given, and returns the moves.
fn slide_card<P: Puzzle>(
    board: &mut P,
    card: usize,
    way: Option<P::Move>,
) -> Result<Vec<P::Move>, Stuck> {
    let params = board.params();
    let stuck = |cause: &str| Stuck { step: format!("card {card}"), cause: cause.to_owned() };
    let ways = P::parse_moves(&params, "UDLR").unwrap_or_default();
    let Some(moves) = ways.into_iter().find_map(|way| moves_up_to(board.clone(), card, way)) else {
        return Err(stuck("It is not next to the hole."));
    };
    if way.is_some_and(|way| way != moves[0]) {
        return Err(stuck("It cannot move that way."));
    }
    for &mv in &moves {
        board.apply(mv).expect("these moves have been tried");
    }
    Ok(moves)
}

/// The moves of one step in the direction `way`, the last of which slides `card`.
fn moves_up_to<P: Puzzle>(mut board: P, card: usize, way: P::Move) -> Option<Vec<P::Move>> {
    let mut moves = Vec::new();
    while let Ok(Effect::Swap(_, hole)) = board.play(way) {
        moves.push(way);
        if usize::from(board.pieces()[hole]) == card {
            return Some(moves);
        }
        if !P::continues_step(&board.params(), way, way) {
            break;
        }
    }
    None
}
