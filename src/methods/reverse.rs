//! Reverse: the largest stray to the front, and then home. A later lesson joins neighbours.

use super::lesson::{Boards, Guide, Lesson};
use super::method::Method;
use super::short_way::Search;
use super::stage::{Case, Stage};
use crate::core::puzzle::Puzzle;
use crate::core::reverse::Reverse;
use crate::core::text::Numerals;

// These are the indices of the lessons.
const LARGEST: usize = 0;
const JOINING: usize = 2;

/// Puts the first number beside a neighbour in value, where that parts no others. Each such move
/// leaves one gap fewer, and each other stage one stray fewer, so the two together come to an end.
fn join_neighbours(list: &Reverse, numerals: Numerals) -> Option<Stage<Reverse>> {
    let Some(place) = place_to_join(list) else {
        return list.by_method(numerals);
    };
    let first = list.value(0);
    let neighbour = list.value(place);
    let stranger = list.value(place - 1);
    let mut stage = Stage::new(list, JOINING, format!("Join {first} and {neighbour}"));
    let sentence = format!(
        "{first} belongs beside {neighbour}, and {stranger} does not. Reverse all that is before {neighbour}."
    );
    stage.step(sentence, &[0], vec![place]);
    Some(stage)
}

/// The last place whose number would be joined to the first, and is not to the one before it.
fn place_to_join(list: &Reverse) -> Option<usize> {
    // In a burnt list the signs tell the way round, so that only rising neighbours are joined.
    let are_joined = |left: i16, right: i16| {
        if list.is_burnt() { right - left == 1 } else { left.abs_diff(right) == 1 }
    };
    let first_when_reversed = if list.is_burnt() { -list.value(0) } else { list.value(0) };
    (list.shortest_move()..list.pieces().len()).rfind(|&place| {
        let number = list.value(place);
        are_joined(first_when_reversed, number) && !are_joined(list.value(place - 1), number)
    })
}

/// The largest number that is not home, or 0 if all are.
fn largest_stray_number(list: &Reverse) -> usize {
    list.largest_stray().map_or(0, |(number, _)| number)
}

impl Method for Reverse {
    const LADDER: &str = include_str!("ladders/reverse.tsv");
    const LESSONS: &[Lesson<Self>] = &[
        Lesson {
            key: "largest",
            name: "The largest goes home",
            text: &[
                "The numbers belong in rising order. The key under a place reverses the list up to \
                 there, so the number in that place comes to the front, and the first goes there.",
                "Find the largest number that is not home. Reverse up to it, which brings it to the \
                 front. Then reverse up to its home.",
                "  2 5 1 4 3    key 2
  5 2 1 4 3    key 5
  3 4 1 2 5",
            ],
            guide: Guide::BY_METHOD,
            boards: Boards::Stages(&[Case::Plain]),
        },
        Lesson {
            key: "whole",
            name: "A whole list",
            text: &[
                "Do the same again and again, from the largest number down. Those that are home lie \
                 at the end, and you never reverse that far again.",
                "No number takes more than two moves, so this wins any ten in 17 at most.",
                "In a burnt list, a number that comes to the front without its minus needs one move \
                 more: key 1 turns it over.",
            ],
            guide: Guide::BY_METHOD,
            boards: Boards::SHUFFLED,
        },
        Lesson {
            key: "joining",
            name: "Shorter: joining neighbours",
            text: &[
                "Numbers that differ by 1 belong side by side, either way round. Look for such a \
                 neighbour of the first number. If the number before it is a stranger to it, reverse \
                 all that is before the neighbour.",
                "  3 6 1 4 5 2    key 3
  1 6 3 4 5 2",
                "Never part a pair that is joined, if you can help it. When there is nothing to \
                 join, take the largest stray home, as before.",
            ],
            guide: Guide::by(join_neighbours),
            boards: Boards::SHUFFLED,
        },
    ];

    fn by_method(&self, _: Numerals) -> Option<Stage<Self>> {
        let (number, place) = self.largest_stray()?;
        let mut stage = Stage::new(self, LARGEST, format!("Number {number}"));
        let largest = format!("{number} is the largest that is not home");
        let mut lead = format!("{largest}, and is at the front");
        if place > 0 {
            let sentence = format!("{largest}. Reverse up to it, to bring it to the front.");
            stage.step(sentence, &[place], vec![place + 1]);
            lead = format!("{number} is at the front");
        }
        if self.is_burnt() && !stage.board.is_flipped(0) {
            let sentence =
                format!("{lead}, but would come home as -{number}. Turn it over first, by itself.");
            stage.step(sentence, &[0], vec![1]);
            lead = format!("-{number} is at the front");
        }
        let sentence = format!("{lead}. Reverse the first {number}, to take it home.");
        stage.step(sentence, &[0], vec![number]);
        Some(stage)
    }

    fn short_way(&self) -> Option<Vec<usize>> {
        let moves: Vec<usize> = (self.shortest_move()..=self.pieces().len()).collect();
        // A move joins one pair of neighbours at most.
        let gaps = |list: &Self| {
            list.pieces().array_windows().filter(|[left, right]| left.abs_diff(*right) > 1).count()
        };
        Search { moves: &moves, most_steps: 3, least_steps: &gaps }.from(self)
    }

    fn finished(&self) -> usize {
        self.pieces().len() - largest_stray_number(self)
    }

    /// No way is shorter than the method's, since a number comes home only from the front.
    fn fewest(&self) -> u32 {
        self.by_method(Numerals::Decimal).map_or(0, |stage| stage.moves().count() as u32)
    }

    fn damage(&self) -> String {
        format!("took {} away from its home", largest_stray_number(self))
    }
}
