//! Tile and disc: the top two rows as in the slider, but with any piece of the right colour. Then
//! one blue piece is left among the red ones.

use super::flood::Flood;
use super::lesson::{Boards, Guide, Lesson};
use super::lines::{self, Headway, Pair, Target};
use super::method::{ByMethod, Method};
use super::short_way::Search;
use super::sliding::{PairNames, Slides, Sliding, strays};
use super::stage::{Case, Stage};
use super::staging::Staging;
use crate::core::form::Piece;
use crate::core::grid::Shape;
use crate::core::puzzle::Puzzle;
use crate::core::slide::Metric;
use crate::core::sliding::place_of_hole;
use crate::core::text::Numerals;
use crate::core::tiles::{BLUE, GOAL, MoveSet, RED, Tiles, WHITE};

const SHAPE: Shape = Shape::CLASSIC;
/// The cells of the top two rows come first, and the last blue piece belongs right after them.
const LAST_BLUE: usize = 8;

// These are the indices of the lessons.
const ONE_PIECE: usize = 0;
const ROW_END: usize = 1;
const ENDING: usize = 2;

impl<W: MoveSet> Tiles<W> {
    /// Whether the end of a row goes in as a pair. A diagonal move reaches a corner without that.
    const NEEDS_PAIRS: bool = W::ALL.len() == 4;
    const PIECE: &str = if Self::NEEDS_PAIRS { "tile" } else { "bead" };

    /// The targets of the top two rows.
    fn targets() -> Vec<Target> {
        if !Self::NEEDS_PAIRS {
            return (0..LAST_BLUE).map(Target::One).collect();
        }
        let mut targets = lines::targets_by_rows(SHAPE, SHAPE.cells() - 1);
        targets.retain(|target| target.cells().iter().all(|&cell| cell < LAST_BLUE));
        targets
    }

    fn sliding(&self) -> Sliding<'_, Self> {
        let headway = Headway::new(SHAPE, &Self::targets(), self.pieces(), &GOAL);
        Sliding { board: self, goal: Self::goal(&self.params()), headway }
    }

    fn one_piece_stage(&self, home: usize) -> Stage<Self> {
        let piece = Self::PIECE;
        let column = SHAPE.column(home);
        let lesson = if column == SHAPE.width() - 1 { ROW_END } else { ONE_PIECE };
        let name = format!("Row {}, {piece} {}", SHAPE.row(home) + 1, column + 1);
        let mut stage = Stage::new(self, lesson, name);
        let article = if GOAL[home] == WHITE { "the" } else { "a" };
        self.sliding().place_one(&mut stage, home, &format!("{article} {} {piece}", colour(home)));
        stage
    }

    fn row_end_stage(&self, pair: Pair) -> Stage<Self> {
        let name = format!("End of row {}", SHAPE.row(pair.first) + 1);
        let mut stage = Stage::new(self, ROW_END, name);
        let names = PairNames { first: colour(pair.first), second: colour(pair.corner) };
        self.sliding().place_two(&mut stage, pair, names);
        stage
    }

    /// The stage that brings the last blue piece home, and the hole under it, by the shortest way.
    fn ending_stage(&self) -> Stage<Self> {
        let piece = Self::PIECE;
        let sliding = self.sliding();
        let blue = sliding.candidates(self, LAST_BLUE)[0];
        let moves = sliding.route(self, &[blue], &[], |at| at == [LAST_BLUE, place_of_hole(&GOAL)]);
        let sentence = if blue == LAST_BLUE {
            format!("Take the hole to the corner under the last blue {piece}.")
        } else {
            format!("Bring the last blue {piece} to row 3, column 1, and the hole under it.")
        };
        let mut stage = Stage::new(self, ENDING, format!("The last blue {piece}"));
        stage.step(sentence, &[blue], moves.expect("there is room"));
        stage
    }

    /// The fewest moves for the next stage, by any way at all.
    fn fewest_steps(&self) -> u32 {
        let headway = self.sliding().headway;
        let wanted = match headway.next {
            Some(_) => headway.wanted_cells(),
            None => (0..SHAPE.cells()).collect(),
        };
        let is_goal = |pieces: &[Piece]| wanted.iter().all(|&cell| pieces[cell] == GOAL[cell]);
        let slides = Slides::<W>::new(SHAPE, Metric::Single, &|_| false);
        let moves = |pieces: &[Piece]| slides.on(pieces);
        Flood::new(vec![self.pieces().into()], &moves).steps_until(is_goal, self.fewest())
    }
}

/// The colour of the piece that belongs in `home`.
fn colour(home: usize) -> &'static str {
    match GOAL[home] {
        RED => "red",
        BLUE => "blue",
        _ => "white",
    }
}

impl<W: MoveSet> Method for Tiles<W> {
    const LADDER: &str = if Self::NEEDS_PAIRS {
        include_str!("ladders/tile.tsv")
    } else {
        include_str!("ladders/disc.tsv")
    };
    const LESSONS: &[Lesson<Self>] = &[
        Lesson {
            key: "one",
            name: if Self::NEEDS_PAIRS { "Moving one tile" } else { "Moving one bead" },
            text: &[
                "The board is to look like the small one, its goal. You finish the top row from the \
                 left, and then the second. Any piece of the right colour will do, so take a near one.",
                "To move a piece one step, take the hole round it to the side where it has to go, \
                 and slide the piece in. Never take the hole through a piece that is finished.",
                if Self::NEEDS_PAIRS {
                    "An arrow key {slides a tile that way into the hole|moves the hole that way}."
                } else {
                    "An arrow key {slides a bead that way into the hole|moves the hole that way}. \
                     The keys 7, 9, 1 and 3 do so diagonally, as they lie on the keypad: 9 is up \
                     and right."
                },
            ],
            guide: Guide::BY_METHOD,
            boards: Boards::Stages(&[Case::Plain]),
        },
        Lesson {
            key: "row-end",
            name: "The end of a row",
            text: if Self::NEEDS_PAIRS {
                &[
                    "The last two tiles of a row go in together. Park a blue one in the corner, \
                     and bring the corner's own tile under it: white in the top row, red in the \
                     second. Take the hole round to the left of the blue one. Slide left, and up.",
                    "  B B _ B     B B B W
  . . . W     . . . _",
                    "White is trapped if it lies left of the parked tile, or if the hole does and \
                     white lies under the hole. Then take white to the cell two rows under the \
                     corner, and park a blue one again without moving white.",
                ]
            } else {
                &[
                    "The last cell of a row has two free neighbours: one under it, and one on the \
                     diagonal. Bring the bead to one of them: white in the top row, red in the second.",
                    "Take the hole into the corner through the other one, and slide the bead in.",
                    "  B B B _     B B B W
  . . . W     . . . _",
                ]
            },
            guide: Guide::BY_METHOD,
            boards: Boards::Stages(if Self::NEEDS_PAIRS {
                &[Case::Plain, Case::HoleInTrap, Case::Trap]
            } else {
                &[Case::Plain]
            }),
        },
        Lesson {
            key: "ending",
            name: "The last blue one",
            text: &[
                "With two rows finished, one blue piece is left among six red ones. Bring it to the \
                 left end of the third row.",
                "Then take the hole under it, into the corner. The red ones are right wherever they are.",
            ],
            guide: Guide::BY_METHOD,
            boards: Boards::Stages(&[Case::Plain]),
        },
        Lesson {
            key: "whole",
            name: "A whole board",
            text: &["Now all of it: the top row, the second row, and the last blue one."],
            guide: Guide::BY_METHOD,
            boards: Boards::SHUFFLED,
        },
    ];

    fn by_method(&self, _: Numerals) -> Option<Stage<Self>> {
        if self.is_solved() {
            return None;
        }
        Some(match self.sliding().headway.next {
            Some(Target::One(home)) => self.one_piece_stage(home),
            Some(Target::Two(pair)) => self.row_end_stage(pair),
            Some(Target::Block(_)) | None => self.ending_stage(),
        })
    }

    fn short_way(&self) -> Option<Vec<W>> {
        // With diagonal moves there are twice as many to choose from.
        let most_steps = if Self::NEEDS_PAIRS { 8 } else { 5 };
        let least_steps = |board: &Self| strays(board.pieces(), &GOAL);
        Search { moves: W::ALL, most_steps, least_steps: &least_steps }.from(self)
    }

    fn staging(_: &[Self]) -> Box<dyn Staging<Self>> {
        Box::new(ByMethod { fewest: Self::fewest_steps })
    }

    fn finished(&self) -> usize {
        self.sliding().headway.done + usize::from(self.is_solved())
    }

    fn fewest(&self) -> u32 {
        let sliding = self.sliding();
        match sliding.headway.next {
            Some(_) => sliding.shortest_way(Metric::Single).len() as u32,
            None => self.ending_stage().moves().count() as u32,
        }
    }

    fn damage(&self) -> String {
        format!("broke {}", self.sliding().headway.line_in_words())
    }
}
