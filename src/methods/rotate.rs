//! Rotate: row by row, the last two letters of a row together, the last two rows by columns, and
//! two sequences for the last four letters.

use super::endings::Ending;
use super::lines::{self, Headway, Pair, Target};
use super::method::{Lesson, Method, Stage, Staging};
use super::route::{self, Cycle};
use super::shortcut::Flood;
use crate::core::puzzle::Puzzle;
use crate::core::rotate::{Move, Rotate, RotateParams};
use crate::core::text::{Numerals, list};

// These are the indices of the lessons.
const ONE_LETTER: usize = 0;
const ROW_END: usize = 1;
const COLUMN: usize = 2;
const ENDING: usize = 3;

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

    /// The fewest turns that bring the letters of `homes` to the `cells`, and leave alone the
    /// finished cells and those in `held`.
    fn carry(&self, board: &Rotate, homes: &[usize], cells: &[usize], held: &[usize]) -> Vec<Move> {
        let is_held = |cell| self.headway.fixed[cell] || held.contains(&cell);
        route(board, homes, &is_held, &|at| at == cells)
    }

    fn place_one(&self, board: &Rotate, home: usize) -> Stage<Rotate> {
        let letter = name(home);
        let mut stage = Stage::new(board, ONE_LETTER, format!("Letter {letter}"));
        let place = self.headway.cell_in_words(home);
        let sentence = format!(
            "Carry {letter} to {place}, with turns of blocks that hold no finished letter."
        );
        let moves = self.carry(board, &[home], &[home], &[]);
        stage.step(sentence, &cells_of(board, &[home]), moves);
        stage
    }

    /// The letter that leads round the block is parked in the place of the one that follows it.
    fn place_two(&self, board: &Rotate, pair: Pair) -> Stage<Rotate> {
        let lesson = if pair.ends_row() { ROW_END } else { COLUMN };
        let leader = if pair.ends_row() { pair.corner } else { pair.first };
        let follower = if pair.ends_row() { pair.first } else { pair.corner };
        let both = [leader, follower];
        let [leading, following] = both.map(name);
        let in_order = format!("{} and {}", name(pair.first), name(pair.corner));
        let mut stage = Stage::new(board, lesson, format!("Letters {in_order}"));

        let is_parked = |at: &[usize]| at[0] == follower && at[1] != leader;
        let moves = route(board, &both, &|cell| self.headway.fixed[cell], &is_parked);
        let avoids_trap = moves.len() > self.carry(board, &[leader], &[follower], &[]).len();
        let park = format!("park {leading} in the place of {following}");
        let sentence = if avoids_trap {
            format!(
                "{following} would be trapped in the place of {leading}. Turn {following} out of the way, and then {park}."
            )
        } else {
            format!("{in_order} go in together: first {park}.")
        };
        stage.step(sentence, &cells_of(board, &[leader]), moves);

        let waiting = self.headway.beyond(follower, pair.inward, 1);
        let moves = self.carry(&stage.board, &[follower], &[waiting], &[follower]);
        let side = pair.side_in_words();
        let sentence = format!("Bring {following} {side} {leading}, without turning {leading}.");
        stage.step(sentence, &cells_of(&stage.board, &[follower]), moves);

        let moves = self.carry(&stage.board, &both, &both, &[]);
        let sentence = format!("One turn takes {leading} and {following} home together.");
        stage.step(sentence, &[follower, waiting], moves);
        stage
    }

    /// The letters of the last block are put in clockwise order, and then turned home.
    fn place_block(&self, board: &Rotate, block: [usize; 4]) -> Stage<Rotate> {
        let mut stage = Stage::new(board, ENDING, "The last four");
        let order = list(block.map(name), "and");
        match neighbours_in_wrong_order(board, block)[..] {
            [] => {}
            [swapped] => self.swap_back(&mut stage, block, swapped),
            _ => {
                let mirror = Ending::of(board.params()).mirror();
                let sentence = format!(
                    "{order} run anticlockwise, and should run clockwise. Mirror them: {}.",
                    mirror.text
                );
                stage.step(sentence, &block, mirror.moves);
            }
        }
        let moves = self.carry(&stage.board, &block, &block, &[]);
        let sentence =
            format!("{order} are in clockwise order. Turn their block until they are home.");
        stage.step(sentence, &block, moves);
        stage
    }

    /// Adds the steps for two letters of the last block that have changed places.
    fn swap_back(&self, stage: &mut Stage<Rotate>, block: [usize; 4], swapped: [usize; 2]) {
        let ending = Ending::of(stage.board.params());
        let order = list(block.map(name), "and");
        let letters = list(swapped.map(name), "and");
        let side = ending.side_in_words();

        let moves = self.carry(&stage.board, &swapped, &ending.side(block), &[]);
        let sentence = format!(
            "Clockwise it should read {order}, but {letters} have changed places. Turn the block until they are on its {side}."
        );
        stage.step(sentence, &cells_of(&stage.board, &swapped), moves);

        let swap = ending.swap();
        let sentence = format!("Swap {letters}, on the {side} of the block: {}.", swap.text);
        stage.step(sentence, &ending.side(block), swap.moves);
    }
}

/// The letters that follow each other clockwise in `block`, and belong the other way round.
fn neighbours_in_wrong_order(board: &Rotate, block: [usize; 4]) -> Vec<[usize; 2]> {
    let sides = [0, 1, 2, 3].map(|corner| [block[corner], block[(corner + 1) % 4]]);
    let mut wrong = Vec::new();
    for side in sides {
        let [earlier, later] = side.map(|cell| board.letter(cell).home());
        if sides.contains(&[later, earlier]) {
            wrong.push([earlier, later]);
        }
    }
    wrong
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

/// The fewest turns that bring the letters of `homes` to where `is_goal` wants them, of the blocks
/// in which no cell `is_held`.
fn route(
    board: &Rotate,
    homes: &[usize],
    is_held: &dyn Fn(usize) -> bool,
    is_goal: &dyn Fn(&[usize]) -> bool,
) -> Vec<Move> {
    let turns = turns(board.params(), is_held);
    let moves = route::shortest(&cells_of(board, homes), |_| &turns, is_goal);
    moves.expect("the method leaves room to turn")
}

/// The fewest turns for the next stage, by any way at all.
fn fewest_steps(board: &Rotate) -> u32 {
    let wanted = Turning::of(board).headway.wanted_cells();
    let watched: Vec<u8> = wanted.iter().map(|&home| home as u8).collect();
    let start = lines::layout(board.pieces(), &watched);
    let goal = lines::layout(Rotate::goal(&board.params()).pieces(), &watched);

    let forward = turns(board.params(), &|_| false);
    let mut backward = turns(board.params(), &|_| false);
    for turn in &mut backward {
        turn.cells.reverse();
    }
    let forward_moves = |_: &[u8]| &forward[..];
    let backward_moves = |_: &[u8]| &backward[..];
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
    const LADDER: &str = include_str!("ladders/rotate.tsv");
    const LESSONS: &[Lesson<Self>] = &[
        Lesson {
            key: "one",
            name: "Moving one letter",
            text: &[
                "The letters belong in reading order, A to P. A digit turns the block of four \
                 around it clockwise. You finish one row at a time, from the top.",
                "So a letter goes up on the left side of a block, right along its top, down on its \
                 right, and left along its bottom. Pick a block that takes it the way you want.",
                "Place the first two letters of a row like this. Never turn a block that holds a \
                 finished letter.",
            ],
            whole: None,
        },
        Lesson {
            key: "row-end",
            name: "The end of a row",
            text: &[
                "The last two letters of a row go in together, here C and D. Park D in the place \
                 of C, bring C under it, and turn their block once.",
                "  A B D .     A B C D
  . . C .     . . . .",
                "Do not let C end up in the corner as you park D, or it is trapped. If it is, turn \
                 the corner's block twice, take C out of that block, and park D again.",
            ],
            whole: None,
        },
        Lesson {
            key: "column",
            name: "The last two rows",
            text: &[
                "The last two rows are done by columns, from the left: I with M, and then J with N. \
                 Park I in the place of M, bring M to its right, and turn their block once.",
                "  . . . .     I . . .
  I M . .     M . . .",
                "Above the parked I, M is trapped. Then turn their block twice, take M out of it \
                 with the next block, and park I again.",
            ],
            whole: None,
        },
        Lesson {
            key: "ending",
            name: "The last four letters",
            text: &[
                "Read the last block clockwise. It should go K, L, P, O. If it does, turn 3 until \
                 they are home. If not, first play one of two sequences.",
                "If two neighbours have changed places, turn 3 until they are on the left. Swap them:",
                "  111 2 111 3 2 111 33 2",
                "If all four run backwards, as K, O, P, L, mirror them:",
                "  11 2 11 333 2 1 2 3 222",
                "Both bring I, J, M and N back.",
            ],
            whole: None,
        },
        Lesson {
            key: "whole",
            name: "A whole board",
            text: &[
                "Now all of it: the top row, the second row, the two columns on the left, and the \
                 last four letters. That takes about 50 turns, and never needs the swap on 0.",
            ],
            whole: Some(Self::stage),
        },
    ];

    fn stage(&self, _: Numerals) -> Option<Stage<Self>> {
        let turning = Turning::of(self);
        Some(match turning.headway.next? {
            Target::One(home) => turning.place_one(self, home),
            Target::Two(pair) => turning.place_two(self, pair),
            Target::Block(block) => turning.place_block(self, block),
        })
    }

    fn staging(_: &[Self]) -> Staging<Self> {
        Staging::of_method(fewest_steps)
    }

    fn finished(&self) -> usize {
        Turning::of(self).headway.done
    }

    fn fewest(&self) -> u32 {
        let turning = Turning::of(self);
        let moves = if let Some(Target::Block(_)) = turning.headway.next {
            // The sequences move finished letters too, so all that they may reach is searched.
            let homes = Ending::of(self.params()).cells();
            route(self, &homes, &|cell| !homes.contains(&cell), &|at| at == homes)
        } else {
            let homes = turning.headway.next_cells();
            turning.carry(self, &homes, &homes, &[])
        };
        moves.len() as u32
    }

    fn damage(&self) -> String {
        format!("broke {}", Turning::of(self).headway.line_in_words())
    }
}
