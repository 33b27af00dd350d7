//! The slider's courses: any board by rows, then in fewer moves, and large boards by fringe.

use super::indices::COLUMN;
use super::{Order, shorter};
use crate::core::grid::Shape;
use crate::core::puzzle::Puzzle;
use crate::core::rng::SeededRng;
use crate::core::slide::Slide;
use crate::core::text::Numerals;
use crate::methods::lesson::{Boards, Guide, Lesson};
use crate::methods::method::Method;
use crate::methods::stage::{Case, stages};
use crate::methods::staging::Staging;

pub const LESSONS: &[Lesson<Slide>] = &[
    Lesson {
        key: "one",
        name: "Moving one card",
        text: &[
            "The cards belong in reading order: 1 to 9, and then {10} to {15}. An arrow key \
             {slides a card that way into the hole|moves the hole that way}. You finish one row \
             at a time, from the top.",
            "To move a card one step, take the hole round it to the side where it has to go, and \
             slide the card in. Do that again until it is home.",
            "Place the first two cards of a row like this, from the left. Never take the hole \
             through a card that is finished.",
        ],
        guide: Guide::BY_METHOD,
        boards: Boards::Stages(&[Case::Plain]),
    },
    Lesson {
        key: "row-end",
        name: "The end of a row",
        text: &[
            "The last two cards of a row go in together, here 3 and 4. Park 3 in the corner, \
             bring 4 under it, and take the hole round to the place of 3. Slide 3 left and 4 up.",
            "  1 2 _ 3     1 2 3 4
  . . . 4     . . . _",
            "4 is trapped if it lies left of the parked 3, or if the hole does and 4 lies under \
             the hole. Then let 3 go. Take 4 to the cell two rows under the corner, and park 3 \
             again without moving 4.",
        ],
        guide: Guide::BY_METHOD,
        boards: Boards::Stages(&[Case::Plain, Case::HoleInTrap, Case::Trap]),
    },
    Lesson {
        key: "column",
        name: "The last two rows",
        text: &[
            "The last two rows are done by columns, from the left: 9 with {13}, and then {10} \
             with {14}. Park 9 in the corner, where {13} belongs, and bring {13} to its right. \
             With the hole above 9, slide 9 up and {13} left.",
            "   _  .  .  .     9  .  .  .
   9 {13}  .  .    {13}  _  .  .",
            "{13} is trapped if it lies above the parked 9, or if the hole does and {13} lies \
             right of the hole. Then take {13} to the cell two columns right of the corner, and \
             park 9 again without moving {13}.",
        ],
        guide: Guide::BY_METHOD,
        boards: Boards::Stages(&[Case::Plain, Case::HoleInTrap, Case::Trap]),
    },
    Lesson {
        key: "ending",
        name: "The last three cards",
        text: &[
            "Three cards and the hole are left, in a block of two by two. They cannot pass each \
             other there, and they never need to.",
            "Take the hole round and round the block, either way, until they are home. The \
             shorter way takes six moves at most.",
        ],
        guide: Guide::BY_METHOD,
        boards: Boards::Stages(&[Case::Plain]),
    },
    Lesson {
        key: "whole",
        name: "A whole board",
        text: &[
            "Now all of it: the top row, the second row, the two columns on the left, and the \
             last three cards. That takes about 110 moves.",
            "A larger board only has more rows and columns, and so you can solve any.",
        ],
        guide: Guide::BY_METHOD,
        boards: Boards::SHUFFLED,
    },
    Lesson {
        key: "ahead",
        name: "Shorter: looking ahead",
        text: &[
            "A card has many ways home that are equally short: up first or sideways first, and \
             with the hole round one side of it or the other.",
            "Each card that the hole passes is pulled back one cell. So before you place or park \
             a card, find the next one.",
            "Of the shortest ways, take the one that leaves the next card nearest to where you \
             will want it: 2 at home, 3 in the corner, 4 under the corner. Above all, keep it \
             out of the trap.",
        ],
        guide: Guide::by(shorter::looking_ahead),
        boards: Boards::SHUFFLED,
    },
    Lesson {
        key: "either-side",
        name: "Shorter: the last rows",
        text: &[
            "A column can also go in from above. Park {13} where 9 belongs, and bring 9 to its \
             right. With the hole under {13}, slide {13} down and 9 left.",
            "  {13}  9  .  .     9  _  .  .
   _  .  .  .    {13}  .  .  .",
            "Park whichever of the two is further left. The trap, and the way out of it, are \
             only upside down.",
            "The last three cards have two ways round. Look which is shorter before you start.",
        ],
        guide: Guide::by(shorter::from_either_side),
        boards: Boards::Whole(with_two_rows_left),
    },
    Lesson {
        key: "fringe",
        name: "Large boards by fringe",
        text: &[
            "On a large board, finish the top row and then the left column. Together they are a \
             fringe, and what is left is a smaller square, so the cards stay near.",
            "  1 1 1 1 1
  1 2 2 2 2
  1 2 3 3 3
  1 2 3 . .
  1 2 3 . .",
            "A column is a row on its side. Place its cards from the top, and the last two \
             together, as in the last two rows. Then do the next fringe.",
        ],
        guide: Guide {
            planner: |board, numerals| Order::fringe_if_it_suits(board).stage(board, numerals),
            finished: |board| Order::fringe_if_it_suits(board).finished(board),
            damage: |_| "moved a finished card".to_owned(),
        },
        boards: Boards::Whole(five_by_five),
    },
];

/// A classic board whose last two rows are left, and whose first column is best done from above.
fn with_two_rows_left(rng: &mut SeededRng) -> Slide {
    let numerals = Numerals::default();
    loop {
        let shuffle = Slide::shuffled(&Default::default(), rng);
        let mut usual_stages = stages(&shuffle, Slide::by_method, numerals);
        if let Some(usual) = usual_stages.find(|stage| stage.lesson == COLUMN)
            && let Some(other) = shorter::from_either_side(&usual.start, numerals)
            && other.moves().count() < usual.moves().count()
        {
            return usual.start;
        }
    }
}

fn five_by_five(rng: &mut SeededRng) -> Slide {
    let shape = Shape::new(5, 5).expect("it is a size of the game");
    Slide::shuffled(&shape.into(), rng)
}
