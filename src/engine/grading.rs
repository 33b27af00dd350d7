//! What the moves that somebody has written do to their board.

use crate::core::effect::Effect;
use crate::core::params::{Params, Variant};
use crate::core::puzzle::{Puzzle, Refusal};
use crate::core::sliding::MoveNotation;
use crate::core::text::join;
use crate::import::{Details, Solve, Step, read_steps};

/// Some moves that have been tried on a board.
pub struct Grade<P: Puzzle> {
    /// The moves up to the first that cannot be made, without those that change nothing.
    pub made: Vec<P::Move>,
    /// The steps that those count as.
    pub steps: u32,
    /// Why they do not solve the board, unless they do.
    pub failure: Option<String>,
}

/// Tries a solve on the board of an entry. The error says why the moves cannot be read.
pub fn grade<P: Puzzle>(board: &P, solve: &Solve, details: &Details) -> Result<Grade<P>, String> {
    let text = match (solve, &details.renaming) {
        (Solve::Written(text), None) => text,
        (Solve::Written(text), Some(renaming)) => &renaming.rename_swaps(text),
        (Solve::Replay(replay), _) => {
            // A link names the ways of the cards, whatever notation the user has chosen.
            let steps = read_steps::<P>(&P::Params::default(), &join(&replay.ways, ""))?;
            return Ok(try_steps(board, steps, details));
        }
    };
    let mut grade = try_steps(board, read_steps::<P>(&board.params(), text)?, details);
    if let Some(cause) = &mut grade.failure
        && let Some(notation) = notation_that_solves(board, text, details)
    {
        cause.truncate(cause.trim_end_matches('.').len());
        cause.push_str(&format!("; with --moves {} they would solve it", notation.into_str()));
    }
    Ok(grade)
}

/// The other notation, if the game has one and `moves` solve the board in it.
fn notation_that_solves<P: Puzzle>(
    board: &P,
    moves: &str,
    details: &Details,
) -> Option<MoveNotation> {
    let own = board.params();
    for notation in [MoveNotation::Card, MoveNotation::Hole] {
        let field = Variant::of(&[(MoveNotation::FIELD.name, notation.into_str())]);
        let params = own.with(&field).ok()?;
        if params == own {
            continue;
        }
        let steps = read_steps::<P>(&params, moves).ok()?;
        if try_steps(board, steps, details).failure.is_none() {
            return Some(notation);
        }
    }
    None
}

fn try_steps<P: Puzzle>(start: &P, steps: Vec<Step<P::Move>>, details: &Details) -> Grade<P> {
    let mut trial = Trial { board: start.clone(), made: Vec::with_capacity(steps.len()) };
    let mut failure = None;
    for (number, step) in (1..).zip(steps) {
        let result = match step {
            Step::Move(mv) => trial.make_move(mv),
            Step::Card { card, way } => trial.slide_card(card, way),
        };
        if let Err(Stuck { step, cause }) = result {
            failure = Some(format!("move {number}, {step}, cannot be made. {cause}"));
            break;
        }
    }
    let Trial { board, made } = trial;
    if failure.is_none() && !board.is_solved() {
        failure = Some(format!("the moves lead to {}", details.as_given(&board.to_string())));
    }
    Grade { steps: P::steps(&board.params(), made.iter().copied()), made, failure }
}

/// A step that cannot be made, and a sentence that says why.
struct Stuck {
    step: String,
    cause: String,
}

/// A board, and the moves that have led to it.
struct Trial<P: Puzzle> {
    board: P,
    made: Vec<P::Move>,
}

impl<P: Puzzle> Trial<P> {
    fn make_move(&mut self, mv: P::Move) -> Result<(), Stuck> {
        match self.board.apply(mv) {
            Ok(()) => self.made.push(mv),
            Err(Refusal::NoChange) => {}
            Err(refusal) => {
                let step = P::write_move(&self.board.params(), mv);
                return Err(Stuck { step, cause: refusal.to_string() });
            }
        }
        Ok(())
    }

    /// Slides a card toward the hole, which must be `way` if that is given.
    fn slide_card(&mut self, card: usize, way: Option<P::Move>) -> Result<(), Stuck> {
        let stuck = |cause: &str| Stuck { step: format!("card {card}"), cause: cause.to_owned() };
        let ways = P::parse_moves(&self.board.params(), "UDLR").unwrap_or_default();
        let Some(moves) = ways.into_iter().find_map(|way| self.moves_up_to(card, way)) else {
            return Err(stuck("It is not next to the hole."));
        };
        if way.is_some_and(|way| way != moves[0]) {
            return Err(stuck("It cannot move that way."));
        }
        for mv in moves {
            self.make_move(mv)?;
        }
        Ok(())
    }

    /// The moves of one step in the direction `way`, the last of which slides `card`.
    fn moves_up_to(&self, card: usize, way: P::Move) -> Option<Vec<P::Move>> {
        let mut board = self.board.clone();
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
}
