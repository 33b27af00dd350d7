//! The ways in which a solution can end if every move of it mends a gap.
//!
//! They are found by going back from the goal. Each move there puts two numbers side by side that
//! are so in the list, and parts two that are not.

use std::cmp::Reverse;

use super::gaps::closed;

/// So many endings are enough to tell how fast they multiply.
const PLENTY: usize = 1 << 12;

/// The last moves of a solution.
#[derive(Clone)]
pub struct Ending {
    /// The list before those moves, with n + 1 after it.
    numbers: Vec<u8>,
    /// The pairs of numbers that the moves part or join. No earlier move may have done that.
    pairs: Vec<[u8; 2]>,
}

impl Ending {
    /// Whether its moves part or join these two numbers.
    pub fn needs(&self, a: u8, b: u8) -> bool {
        self.pairs.contains(&[a, b]) || self.pairs.contains(&[b, a])
    }

    /// Adds the endings that are one move longer to `all`. `places` has the place of each number in
    /// the list that is to be solved.
    fn lengthen(&self, places: &[u8], all: &mut Vec<Self>) {
        let touch = |a: u8, b: u8| places[usize::from(a)].abs_diff(places[usize::from(b)]) == 1;
        let first = self.numbers[0];
        for count in 2..self.numbers.len() {
            let last = self.numbers[count - 1];
            let next = self.numbers[count];
            if touch(first, next) && !touch(last, next) {
                let mut longer = self.clone();
                longer.numbers[..count].reverse();
                longer.pairs.extend([[first, next], [last, next]]);
                all.push(longer);
            }
        }
    }
}

/// All endings of one length.
pub struct Endings {
    pub moves: u32,
    pub all: Vec<Ending>,
}

impl Endings {
    /// The endings of the greatest length at which there are at most `most`, or of the first length
    /// at which there are none.
    pub fn of(list: &[u8], most: usize) -> Self {
        let numbers = closed(list);
        let mut places = vec![0; numbers.len() + 1];
        for (place, &number) in (0..).zip(&numbers) {
            places[usize::from(number)] = place;
        }
        let goal = Ending { numbers: (1..=numbers.len() as u8).collect(), pairs: Vec::new() };
        let mut endings = Self { moves: 0, all: vec![goal] };
        // An ending that begins at the list itself is a whole solution.
        while endings.all.first().is_some_and(|ending| ending.numbers != numbers) {
            let mut longer = Vec::new();
            for ending in &endings.all {
                ending.lengthen(&places, &mut longer);
            }
            if longer.len() > most {
                break;
            }
            endings = Self { moves: endings.moves + 1, all: longer };
        }
        endings
    }

    /// Orders lists by how fast their endings multiply, those without any first.
    pub fn plenty(list: &[u8]) -> impl Ord + use<> {
        let Self { moves, all } = Self::of(list, PLENTY);
        (!all.is_empty(), Reverse(moves), all.len())
    }
}
