//! The ways in which a solution can end if every move of it mends a gap.
//!
//! They are found by going back from the goal. Each move there puts two numbers side by side that
//! are so in the list, and parts two that are not.

use super::gaps::closed;

/// The last moves of a solution.
#[derive(Clone)]
pub struct Ending {
    /// The list before those moves, with n + 1 after it.
    numbers: Vec<u8>,
    /// The pairs of numbers that the moves part or join. No earlier move may have done that.
    pairs: Vec<[u8; 2]>,
}

impl Ending {
    pub fn needs(&self, a: u8, b: u8) -> bool {
        self.pairs.contains(&[a, b]) || self.pairs.contains(&[b, a])
    }

    /// The endings that are one move longer.
    fn longer<'a>(&'a self, places: &'a [u8]) -> impl Iterator<Item = Self> + 'a {
        let touch = |a: u8, b: u8| places[usize::from(a)].abs_diff(places[usize::from(b)]) == 1;
        (2..self.numbers.len()).filter_map(move |count| {
            let [first, last, next] = [0, count - 1, count].map(|place| self.numbers[place]);
            (touch(first, next) && !touch(last, next)).then(|| {
                let mut longer = self.clone();
                longer.numbers[..count].reverse();
                longer.pairs.extend([[first, next], [last, next]]);
                longer
            })
        })
    }
}

pub struct Endings {
    pub moves: u32,
    pub all: Vec<Ending>,
}

impl Endings {
    /// All of the greatest length at which there are at most `most`, or the first with none.
    pub fn of(list: &[u8], most: usize) -> Self {
        let mut numbers = closed(list);
        let mut places = vec![0; numbers.len() + 1];
        (0..).zip(&numbers).for_each(|(place, &number)| places[usize::from(number)] = place);
        numbers.sort_unstable();
        let mut endings = Self { moves: 0, all: vec![Ending { numbers, pairs: Vec::new() }] };
        while endings.all.first().is_some_and(|it| !it.numbers.starts_with(list)) {
            let all: Vec<Ending> = endings.all.iter().flat_map(|it| it.longer(&places)).collect();
            if all.len() > most {
                break;
            }
            endings = Self { moves: endings.moves + 1, all };
        }
        endings
    }

    /// Orders lists by how fast their endings multiply, those without any first.
    pub fn plenty(list: &[u8]) -> impl Ord + use<> {
        let Self { moves, all } = Self::of(list, 1 << 12);
        (!all.is_empty(), std::cmp::Reverse(moves), all.len())
    }
}
