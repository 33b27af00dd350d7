//! Rotate: row by row, the last two letters of a row together, the last two rows by columns, and
//! two sequences for the last four letters.

use super::endings::Ending;
use super::lines::{self, Position, Target, side_in_words};
use super::method::{Lesson, Method, Stage};
use super::route;
use crate::core::effect::Effect;
use crate::core::grid::Direction;
use crate::core::puzzle::Puzzle;
use crate::core::rotate::{Move, Rotate, RotateParams};
use crate::core::text::{Numerals, list};

const ONE_LETTER: usize = 0;
const ROW_END: usize = 1;
const COLUMN: usize = 2;
const ENDING: usize = 3;

struct Turning {
    position: Position,
}

impl Turning {
    fn of(board: &Rotate) -> Self {
        let (shape, goal) = (board.shape(), Rotate::goal(&board.params()));
        let targets = lines::targets(shape, shape.cells() - 1);
        Self { position: Position::new(shape, &targets, board.pieces(), goal.pieces()) }
    }

    /// The fewest turns that bring the letters of `homes` to where `is_goal` wants them, of the
    /// blocks in which no cell `is_held`.
    fn route_among(
        board: &Rotate,
        homes: &[usize],
        is_held: impl Fn(usize) -> bool,
        is_goal: impl Fn(&[usize]) -> bool,
    ) -> Option<Vec<Move>> {
        let params @ RotateParams { shape, .. } = board.params();
        let free = params.turns().filter(|turn| !turn.cells(shape).into_iter().any(&is_held));
        let turns: Vec<_> =
            free.map(|it| (Move::Turn(it), Effect::Cycle(it.cells(shape)))).collect();
        route::shortest(&cells_of(board, homes), |_| turns.iter().copied(), is_goal)
    }

    /// The same, with the finished cells and those in `held` left alone.
    fn route(
        &self,
        board: &Rotate,
        homes: &[usize],
        held: &[usize],
        is_goal: impl Fn(&[usize]) -> bool,
    ) -> Option<Vec<Move>> {
        Self::route_among(
            board,
            homes,
            |cell| self.position.fixed[cell] || held.contains(&cell),
            is_goal,
        )
    }

    fn place_one(&self, board: &Rotate, home: usize) -> Stage<Rotate> {
        let mut stage = Stage::new(board, ONE_LETTER, format!("Letter {}", name(home)));
        let sentence = format!(
            "Carry {} to {}, with turns of blocks that hold no finished letter.",
            name(home),
            self.position.cell_in_words(home)
        );
        let moves = self.route(board, &[home], &[], |at| at == [home]);
        stage.step(sentence, &cells_of(board, &[home]), moves.expect("there is room"));
        stage
    }

    /// The letter that leads round the block is parked in the place of the one that follows it.
    fn place_two(
        &self,
        board: &Rotate,
        (first, corner, inward): (usize, usize, Direction),
    ) -> Stage<Rotate> {
        let (lesson, leader, follower) = if inward == Direction::Down {
            (ROW_END, corner, first)
        } else {
            (COLUMN, first, corner)
        };
        let mut stage =
            Stage::new(board, lesson, format!("Letters {} and {}", name(first), name(corner)));
        let ([a, b], pair) = ([leader, follower].map(name), [leader, follower]);
        let waiting = self.position.beyond(follower, inward, 1);

        let quickest =
            self.route(board, &[leader], &[], |at| at == [follower]).expect("there is room");
        let moves = self.route(board, &pair, &[], |at| at[0] == follower && at[1] != leader);
        let moves = moves.expect("there is room");
        let sentence = match moves.len() > quickest.len() {
            false => format!(
                "{} and {} go in together: first park {a} in the place of {b}.",
                name(first),
                name(corner)
            ),
            true => format!(
                "{b} would be trapped in the place of {a}. Turn {b} out of the way, and then park {a} in the place of {b}."
            ),
        };
        stage.step(sentence, &cells_of(board, &[leader]), moves);

        let moves = self.route(&stage.board, &[follower], &[follower], |at| at == [waiting]);
        let sentence = format!("Bring {b} {} {a}, without turning {a}.", side_in_words(inward));
        stage.step(
            sentence,
            &cells_of(&stage.board, &[follower]),
            moves.expect("it is not trapped"),
        );

        let moves =
            self.route(&stage.board, &pair, &[], |at| at == pair).expect("one turn does it");
        stage.step(
            format!("One turn takes {a} and {b} home together."),
            &[follower, waiting],
            moves,
        );
        stage
    }

    fn ending(&self, board: &Rotate, block: [usize; 4]) -> Stage<Rotate> {
        let mut stage = Stage::new(board, ENDING, "The last four");
        let round = |board: &Rotate| block.map(|cell| board.pieces()[cell] as usize);
        let follows =
            |a: usize, b: usize| (0..4).any(|it| block[it] == a && block[(it + 1) % 4] == b);
        let letters = round(board);
        let backwards: Vec<[usize; 2]> = (0..4)
            .map(|it| [letters[it], letters[(it + 1) % 4]])
            .filter(|&[a, b]| follows(b, a))
            .collect();
        let (order, ending) = (list(block.map(name), "and"), Ending::of(board.params()));
        match backwards[..] {
            [] => {}
            [[a, b]] => {
                let (pair, side) = ([a, b], ending.side_in_words());
                let swapped = ending.side(block);
                let moves =
                    self.route(board, &pair, &[], |at| at == swapped).expect("the block turns");
                let ([a, b], (text, swap)) = (pair.map(name), ending.swap());
                let wrong = format!(
                    "Clockwise it should read {order}, but {a} and {b} have changed places."
                );
                stage.step(
                    format!("{wrong} Turn the block until they are on its {side}."),
                    &cells_of(board, &pair),
                    moves,
                );
                stage.step(
                    format!("Swap {a} and {b}, on the {side} of the block: {text}."),
                    &swapped,
                    swap,
                );
            }
            _ => {
                let (text, mirror) = ending.mirror();
                let sentence = format!(
                    "{order} run anticlockwise, and should run clockwise. Mirror them: {text}."
                );
                stage.step(sentence, &block, mirror);
            }
        }
        let moves =
            self.route(&stage.board, &block, &[], |at| at == block).expect("they are in order");
        stage.step(
            format!("{order} are in clockwise order. Turn their block until they are home."),
            &block,
            moves,
        );
        stage
    }
}

fn name(home: usize) -> char {
    (b'A' + home as u8).into()
}

/// Where the letters that belong in `homes` are.
fn cells_of(board: &Rotate, homes: &[usize]) -> Vec<usize> {
    let cell_of = |&home: &usize| board.pieces().iter().position(|&it| usize::from(it) == home);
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
        Some(match turning.position.next? {
            Target::One(home) => turning.place_one(self, home),
            Target::Two { first, corner, inward } => {
                turning.place_two(self, (first, corner, inward))
            }
            Target::Block(block) => turning.ending(self, block),
        })
    }

    fn finished(&self) -> usize {
        Turning::of(self).position.done
    }

    fn fewest(&self) -> u32 {
        let turning = Turning::of(self);
        let moves = match turning.position.next {
            // The sequences move finished letters too, so all that they may reach is searched.
            Some(Target::Block(_)) => {
                let homes = Ending::of(self.params()).cells();
                Turning::route_among(self, &homes, |cell| !homes.contains(&cell), |at| at == homes)
            }
            Some(target) => turning.route(self, &target.cells(), &[], |at| at == target.cells()),
            None => None,
        };
        moves.map_or(0, |moves| moves.len() as u32)
    }

    fn damage(&self) -> String {
        format!("broke {}", Turning::of(self).position.line_in_words())
    }
}
