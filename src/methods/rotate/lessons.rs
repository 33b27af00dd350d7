//! Rotate's course.

use crate::core::rotate::Rotate;
use crate::methods::lesson::{Boards, Guide, Lesson};
use crate::methods::stage::Case;

// These are the indices of the lessons.
pub const ONE_LETTER: usize = 0;
pub const ROW_END: usize = 1;
pub const COLUMN: usize = 2;
pub const ENDING: usize = 3;

pub const LESSONS: &[Lesson<Rotate>] = &[
    Lesson {
        key: "one",
        name: "Moving one letter",
        text: &[
            "The letters belong in reading order. A digit turns its block of four clockwise. \
             Start with A, and then B. A block is free if it holds no finished letter.",
            "A letter goes up the left side of a block, right along its top, and so on. Turn a \
             free block that takes the letter nearer to its place, counting rows and columns.",
            "If none does, make a detour. Three turns take a letter one step the other way \
             round, so pick a free block in which that is nearer, and turn it three times.",
        ],
        guide: Guide::BY_METHOD,
        boards: Boards::Stages(&[Case::Plain, Case::Detour, Case::Detour]),
    },
    Lesson {
        key: "row-end",
        name: "The end of a row",
        text: &[
            "The last two letters of a row go in together, here C and D. Park D in the place of \
             C. Bring C under it without turning D, and turn their block once.",
            "  A B D .     A B C D
  . . C .     . . . .",
            "In the corner beside the parked D, C is trapped. Then turn their block once, and \
             the block under it once, which takes C away. Park D again, by a detour.",
        ],
        guide: Guide::BY_METHOD,
        boards: Boards::Stages(&[Case::Plain, Case::Trap, Case::Trap]),
    },
    Lesson {
        key: "column",
        name: "The last two rows",
        text: &[
            "The last two rows are done by columns, from the left: I with M, and then J with N. \
             Park I in the place of M. Bring M to its right without turning I, and turn their \
             block once.",
            "  . . . .     I . . .
  I M . .     M . . .",
            "Above the parked I, M is trapped. Then turn their block once, and the block to its \
             right once, which takes M away. Park I again, by a detour.",
        ],
        guide: Guide::BY_METHOD,
        boards: Boards::Stages(&[Case::Plain, Case::Trap, Case::Trap]),
    },
    Lesson {
        key: "ending",
        name: "The last four letters",
        text: &[
            "Read the last block clockwise. If it goes K, L, P, O, turn 3 until they are home.",
            "If two neighbours have changed places, turn 3 until they are on the right. Then \
             this sequence puts the four in order, and brings all the others back:",
            "  222 6 2 666",
            "If all four run backwards, as K, O, P, L, play the sequence once, and look again.",
        ],
        // The sequence begins like the last turns of a column, so no earlier lesson resumes it.
        guide: Guide::by(super::resume_or_plan),
        boards: Boards::Stages(&[Case::Plain, Case::Swapped, Case::Backwards]),
    },
    Lesson {
        key: "whole",
        name: "A whole board",
        text: &[
            "Now all of it: the top row, the second row, the two columns on the left, and the \
             last four letters. That takes about 50 turns, and never needs the swap on 0.",
        ],
        guide: Guide::by(super::resume_or_plan),
        boards: Boards::SHUFFLED,
    },
];
