//! The slider: row by row, the last two cards of a row together, the last two rows by columns.

use itertools::Itertools;

use super::lines::{self, Position, Target};
use super::method::{Lesson, Method, Stage, Staging};
use super::sliding::Sliding;
use crate::core::grid::{Direction, Way};
use crate::core::puzzle::Puzzle;
use crate::core::slide::Slide;
use crate::core::sliding::HOLE;
use crate::core::text::{Numerals, list};

const ONE_CARD: usize = 0;
const ROW_END: usize = 1;
const COLUMN: usize = 2;
const ENDING: usize = 3;

fn sliding(board: &Slide) -> Sliding<'_, Slide> {
    in_order::<false>(board)
}

fn in_order<const BY_FRINGE: bool>(board: &Slide) -> Sliding<'_, Slide> {
    let (goal, shape) = (Slide::goal(&board.params()), board.shape());
    let targets = if BY_FRINGE {
        lines::targets_by_fringe(shape)
    } else {
        lines::targets(shape, goal.hole())
    };
    let position = Position::new(shape, &targets, board.pieces(), goal.pieces());
    Sliding { board, goal, position }
}

fn staging<const BY_FRINGE: bool>() -> Staging<Slide> {
    Staging {
        finished: |board| in_order::<BY_FRINGE>(board).position.done,
        next: |board, numerals| heading(&in_order::<BY_FRINGE>(board), numerals),
        fewest: |board| in_order::<BY_FRINGE>(board).fewest().len() as u32,
    }
}

/// The name and the lesson of the next stage.
fn heading(
    Sliding { goal, position, .. }: &Sliding<Slide>,
    numerals: Numerals,
) -> Option<(String, usize)> {
    let names = cards_in_words(goal, position.next?, numerals);
    Some(match position.next? {
        Target::One(_) => (format!("Card {names}"), ONE_CARD),
        Target::Two { inward, .. } => {
            (format!("Cards {names}"), if inward.delta().0 == 0 { ROW_END } else { COLUMN })
        }
        Target::Block(_) => (format!("Cards {names}"), ENDING),
    })
}

fn cards_in_words(goal: &Slide, target: Target, numerals: Numerals) -> String {
    let cards = target.cells().into_iter().sorted().map(|home| goal.pieces()[home]);
    list(
        cards.filter(|&card| card != HOLE).map(|card| numerals.card(card, goal.shape().cells())),
        "and",
    )
}

impl Method for Slide {
    const LADDER: &str = include_str!("ladders/slide.tsv");
    const LESSONS: &[Lesson<Self>] = &[
        Lesson {
            key: "one",
            name: "Moving one card",
            text: &[
                "The cards belong in reading order: 1 to 9, and then A to F for 10 to 15. An arrow \
                 key slides a card that way into the hole. You finish one row at a time, from the top.",
                "To move a card one step, take the hole round it to the side where it has to go, \
                 and slide the card in. Do that again until it is home.",
                "Place the first two cards of a row like this, from the left. Never take the hole \
                 through a card that is finished.",
            ],
            whole: None,
        },
        Lesson {
            key: "row-end",
            name: "The end of a row",
            text: &[
                "The last two cards of a row go in together, here 3 and 4. Park 3 in the corner, \
                 bring 4 under it, and take the hole round to the place of 3. Slide 3 left and 4 up.",
                "  1 2 _ 3     1 2 3 4
  . . . 4     . . . _",
                "If 4 gets trapped left of the parked 3, let 3 go. Take 4 to the cell two rows \
                 under the corner, and then park 3 again.",
            ],
            whole: None,
        },
        Lesson {
            key: "column",
            name: "The last two rows",
            text: &[
                "The last two rows are done by columns, from the left: 9 with D, and then A with E. \
                 It is the end of a row, on its side. Park 9 in the corner, where D belongs, and \
                 bring D to its right. With the hole above 9, slide 9 up and D left.",
                "  _ . . .     9 . . .
  9 D . .     D _ . .",
                "If D gets trapped above 9, take D to the cell two columns right of the corner, \
                 and park 9 again.",
            ],
            whole: None,
        },
        Lesson {
            key: "ending",
            name: "The last three cards",
            text: &[
                "Three cards and the hole are left, in a block of two by two. They cannot pass \
                 each other there, and they never need to.",
                "Take the hole round and round the block, either way, until they are home. The \
                 shorter way takes six moves at most.",
            ],
            whole: None,
        },
        Lesson {
            key: "whole",
            name: "A whole board",
            text: &[
                "Now all of it: the top row, the second row, the two columns on the left, and the \
                 last three cards. That takes about 110 moves.",
                "A larger board only has more rows and columns, and so you can solve any.",
            ],
            whole: Some(Self::stage),
        },
    ];

    fn stage(&self, numerals: Numerals) -> Option<Stage<Self>> {
        let sliding = sliding(self);
        let name = |home: usize| numerals.card(sliding.goal.pieces()[home], self.shape().cells());
        let (heading, lesson) = heading(&sliding, numerals)?;
        let mut stage = Stage::new(self, lesson, heading);
        match sliding.position.next? {
            Target::One(home) => sliding.place_one(&mut stage, home, &name(home)),
            Target::Two { first, corner, inward } => {
                sliding.place_two(
                    &mut stage,
                    (first, corner, inward),
                    [&name(first), &name(corner)],
                );
            }
            block @ Target::Block(cells) => {
                let (names, moves) =
                    (cards_in_words(&sliding.goal, block, numerals), sliding.fewest());
                let sense =
                    if is_clockwise(self, cells, moves[0]) { "clockwise" } else { "anticlockwise" };
                let cards: Vec<usize> = cells.into_iter().filter(|&it| it != self.hole()).collect();
                stage.step(
                    format!("Send {names} {sense} round their block until they are home."),
                    &cards,
                    moves,
                );
            }
        }
        Some(stage)
    }

    /// By fringe, if the left column was finished for good before the second row.
    fn staging(boards: &[Self]) -> Staging<Self> {
        let (shape, goal) = (boards[0].shape(), Self::goal(&boards[0].params()));
        let last_astray = |cells: Vec<usize>| {
            boards
                .iter()
                .rposition(|it| cells.iter().any(|&cell| it.pieces()[cell] != goal.pieces()[cell]))
        };
        let column = last_astray((0..shape.cells()).step_by(shape.width()).collect());
        let row = last_astray((shape.width()..2 * shape.width()).collect());
        let has_fringes =
            goal.hole() + 1 == shape.cells() && shape.width() > 2 && shape.height() > 3;
        if has_fringes && column < row { staging::<true>() } else { staging::<false>() }
    }

    fn finished(&self) -> usize {
        sliding(self).position.done
    }

    fn fewest(&self) -> u32 {
        sliding(self).fewest().len() as u32
    }

    fn damage(&self) -> String {
        format!("broke {}", sliding(self).position.line_in_words())
    }
}

/// Whether the card that moves `way` goes round the block clockwise.
fn is_clockwise(board: &Slide, block: [usize; 4], way: Direction) -> bool {
    let from = way.source(board.shape(), board.hole());
    (0..4).any(|corner| Some(block[corner]) == from && block[(corner + 1) % 4] == board.hole())
}
