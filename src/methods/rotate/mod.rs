//! Rotate: row by row, the last two letters of a row together, the last two rows by columns, and
//! one sequence for the last four letters.

mod carry;
mod ending;
mod lessons;

use self::carry::{Carry, Hop};
use self::ending::Ending;
use self::lessons::{COLUMN, ENDING, ONE_LETTER, ROW_END};
use super::flood::Flood;
use super::lesson::Lesson;
use super::lines::{self, Headway, Pair, Target};
use super::method::{ByMethod, Method};
use super::route::{self, Cycle};
use super::short_way::{self, Search};
use super::stage::{Case, Stage};
use super::staging::Staging;
use crate::core::form::Piece;
use crate::core::puzzle::Puzzle;
use crate::core::rotate::{Move, Rotate, RotateParams, Turn};
use crate::core::text::Numerals;

/// A letter that is to be carried to a cell.
struct Errand {
    /// The home of the letter.
    letter: usize,
    to: usize,
    /// A cell that may not be turned, besides the finished ones.
    held: Option<usize>,
    /// The sentence that says what to do.
    sentence: String,
    /// What the sentences call the cell `to`.
    place: String,
}

/// Plans the next stage of a board. A letter is known here by its home, the cell where it belongs.
struct Turning {
    headway: Headway,
}

impl Turning {
    fn of(board: &Rotate) -> Self {
        let shape = board.shape();
        let goal = Rotate::goal(&board.params());
        let targets = lines::targets_by_rows(shape, shape.cells() - 1);
        Self { headway: Headway::new(shape, &targets, board.pieces(), goal.pieces()) }
    }

    /// Adds the steps of an errand, in which each detour has its own sentence.
    fn run(&self, stage: &mut Stage<Rotate>, errand: Errand) {
        let params = stage.board.params();
        let is_held = |cell| self.headway.fixed[cell] || errand.held == Some(cell);
        let is_free = |turn: &Turn| !turn.cells(params.shape).into_iter().any(is_held);
        let free: Vec<Turn> = params.turns().filter(is_free).collect();
        let from = cells_of(&stage.board, &[errand.letter])[0];
        let hops = Carry { params, free: &free, to: errand.to }.hops(from);

        let letter = name(errand.letter);
        let place = &errand.place;
        let legs = hops.chunk_by(|one, next| !one.is_detour && !next.is_detour);
        for (index, leg) in legs.enumerate() {
            let sentence = if leg[0].is_detour {
                format!(
                    "No free block takes {letter} nearer to {place}. Make a detour: turn one three times."
                )
            } else if index == 0 {
                errand.sentence.clone()
            } else {
                format!("Carry {letter} on to {place}.")
            };
            // A detour is a case only of the lesson that teaches it.
            if leg[0].is_detour && stage.lesson == ONE_LETTER {
                stage.run_into(Case::Detour);
            }
            let moves = leg.iter().flat_map(Hop::moves).collect();
            stage.step(sentence, &cells_of(&stage.board, &[errand.letter]), moves);
        }
    }

    fn place_one(&self, board: &Rotate, home: usize) -> Stage<Rotate> {
        let letter = name(home);
        let mut stage = Stage::new(board, ONE_LETTER, format!("Letter {letter}"));
        let place = self.headway.cell_in_words(home);
        let sentence = format!(
            "Carry {letter} to {place}, with turns of blocks that hold no finished letter."
        );
        self.run(&mut stage, Errand { letter: home, to: home, held: None, sentence, place });
        stage
    }

    /// The letter that leads round the block is parked in the place of the one that follows it.
    fn place_two(&self, board: &Rotate, pair: Pair) -> Stage<Rotate> {
        let lesson = if pair.ends_row() { ROW_END } else { COLUMN };
        let Roles { leader, follower } = Roles::of(pair);
        let [leading, following] = [leader, follower].map(name);
        let in_order = format!("{} and {}", name(pair.first), name(pair.corner));
        let mut stage = Stage::new(board, lesson, format!("Letters {in_order}"));

        // One turn out of the trap, parking would only lead back into it.
        let mouth = self.headway.beyond(leader, pair.inward, 1);
        let is_leaving_trap = cells_of(board, &[leader, follower]) == [leader, mouth];
        if !is_leaving_trap {
            self.park(&mut stage, pair, &format!("{in_order} go in together: first park"));
        }
        if is_leaving_trap || stage.board.letter(leader).home() == follower {
            self.set_free(&mut stage, pair);
        }

        let waiting = self.headway.beyond(follower, pair.inward, 1);
        let side = pair.side_in_words();
        let errand = Errand {
            letter: follower,
            to: waiting,
            held: Some(follower),
            sentence: format!("Bring {following} {side} {leading}, without turning {leading}."),
            place: format!("the cell {side} {leading}"),
        };
        self.run(&mut stage, errand);

        let sentence = format!("One turn takes {leading} and {following} home together.");
        stage.step(sentence, &[follower, waiting], vec![Move::Turn(Turn::at(pair.first))]);
        stage
    }

    /// Adds the steps that park the leader. `lead` begins their sentence.
    fn park(&self, stage: &mut Stage<Rotate>, pair: Pair, lead: &str) {
        let Roles { leader, follower } = Roles::of(pair);
        let place = format!("the place of {}", name(follower));
        let sentence = format!("{lead} {} in {place}.", name(leader));
        self.run(stage, Errand { letter: leader, to: follower, held: None, sentence, place });
    }

    /// Adds the steps that take the follower out of the trap, and park the leader again.
    fn set_free(&self, stage: &mut Stage<Rotate>, pair: Pair) {
        let Roles { leader, follower } = Roles::of(pair);
        let [leading, following] = [leader, follower].map(name);
        if stage.board.letter(leader).home() == follower {
            stage.run_into(Case::Trap);
            let sentence = format!(
                "{following} is trapped in the place of {leading}. Turn their block once, to let it out."
            );
            stage.step(sentence, &[leader], vec![Move::Turn(Turn::at(pair.first))]);
        }
        let next_block = Turn::at(self.headway.beyond(pair.first, pair.inward, 1));
        let sentence = format!(
            "Turn the block {} theirs once, which takes {following} away from {leading}.",
            pair.side_in_words()
        );
        stage.step(sentence, &cells_of(&stage.board, &[follower]), vec![Move::Turn(next_block)]);
        self.park(stage, pair, "Once more, park");
    }
}

/// The homes of the letters of a pair, by their order on the way round their block.
struct Roles {
    leader: usize,
    follower: usize,
}

impl Roles {
    fn of(pair: Pair) -> Self {
        if pair.ends_row() {
            Self { leader: pair.corner, follower: pair.first }
        } else {
            Self { leader: pair.first, follower: pair.corner }
        }
    }
}

/// The rest of the ending if the board is in the middle of its sequence, and else the next stage.
fn resume_or_plan(board: &Rotate, numerals: Numerals) -> Option<Stage<Rotate>> {
    let planned = board.by_method(numerals)?;
    Some(Ending::of(board.params()).resumed(board).unwrap_or(planned))
}

/// The turns of the blocks in which no cell `is_held`.
fn turns(params: RotateParams, is_held: &dyn Fn(usize) -> bool) -> Vec<Cycle<Move>> {
    let mut turns = Vec::new();
    for turn in params.turns() {
        let cells = turn.cells(params.shape);
        if !cells.into_iter().any(is_held) {
            turns.push(Cycle { mv: Move::Turn(turn), cells: cells.into() });
        }
    }
    turns
}

/// The fewest turns that take the letters of `homes` home, of the blocks in which no cell `is_held`.
fn route(board: &Rotate, homes: &[usize], is_held: &dyn Fn(usize) -> bool) -> Vec<Move> {
    let turns = turns(board.params(), is_held);
    let cost = |at: &[usize]| (at == homes).then_some(0);
    let moves = route::shortest(&cells_of(board, homes), |_| &turns, cost);
    moves.expect("the method leaves room to turn")
}

/// The fewest turns for the next stage, by any way at all.
fn fewest_steps(board: &Rotate) -> u32 {
    let wanted = Turning::of(board).headway.wanted_cells();
    let watched: Vec<Piece> = wanted.iter().map(|&home| home as Piece).collect();
    let start = lines::layout(board.pieces(), &watched);
    let goal = lines::layout(Rotate::goal(&board.params()).pieces(), &watched);

    let forward = turns(board.params(), &|_| false);
    let mut backward = turns(board.params(), &|_| false);
    for turn in &mut backward {
        turn.cells.reverse();
    }
    let forward_moves = |_: &[Piece]| &forward[..];
    let backward_moves = |_: &[Piece]| &backward[..];
    let from_goal = Flood::new(vec![goal], &backward_moves);
    Flood::new(vec![start], &forward_moves).steps_to_meet(from_goal, board.fewest())
}

/// The letter that belongs in `home`.
fn name(home: usize) -> char {
    (b'A' + home as u8).into()
}

/// Where the letters that belong in `homes` are.
fn cells_of(board: &Rotate, homes: &[usize]) -> Vec<usize> {
    let cell_of =
        |&home: &usize| board.pieces().iter().position(|&letter| usize::from(letter) == home);
    homes.iter().filter_map(cell_of).collect()
}

impl Method for Rotate {
    const LADDER: &str = include_str!("../ladders/rotate.tsv");
    const LESSONS: &[Lesson<Self>] = lessons::LESSONS;

    fn stage(&self, numerals: Numerals) -> Option<Stage<Self>> {
        short_way::or_else(self, self.short_way(), resume_or_plan, numerals)
    }

    fn by_method(&self, _: Numerals) -> Option<Stage<Self>> {
        let turning = Turning::of(self);
        Some(match turning.headway.next? {
            Target::One(home) => turning.place_one(self, home),
            Target::Two(pair) => turning.place_two(self, pair),
            Target::Block(_) => Ending::of(self.params()).stage(self),
        })
    }

    fn short_way(&self) -> Option<Vec<Move>> {
        let moves: Vec<Move> = self.params().turns().map(Move::Turn).collect();
        // A turn takes four letters one step each.
        let least_steps = |board: &Self| {
            let distance = |cell| board.shape().distance(cell, board.letter(cell).home());
            (0..board.shape().cells()).map(distance).sum::<usize>().div_ceil(4)
        };
        Search { moves: &moves, most_steps: 4, least_steps: &least_steps }.from(self)
    }

    fn staging(_: &[Self]) -> Box<dyn Staging<Self>> {
        Box::new(ByMethod { fewest: fewest_steps })
    }

    fn finished(&self) -> usize {
        Turning::of(self).headway.done
    }

    fn fewest(&self) -> u32 {
        let turning = Turning::of(self);
        let moves = if let Some(Target::Block(_)) = turning.headway.next {
            // The sequence moves finished letters too, so all that it reaches is searched.
            let homes = Ending::of(self.params()).cells();
            route(self, &homes, &|cell| !homes.contains(&cell))
        } else {
            route(self, &turning.headway.next_cells(), &|cell| turning.headway.fixed[cell])
        };
        moves.len() as u32
    }

    fn damage(&self) -> String {
        format!("broke {}", Turning::of(self).headway.line_in_words())
    }
}
