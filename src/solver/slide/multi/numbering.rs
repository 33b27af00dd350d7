//! Numbers the painted classes: those of rows first, each axis line by line, and each line by the
//! rank of the order of its colours.

use rustc_hash::FxHashMap;

use super::lines::Class;
use crate::core::grid::Shape;

pub const COLOURS: usize = 4;
pub const COLOUR_BITS: usize = 2;
/// An order's rank is the sum of a term for so many of its first cards, and one for the others.
const LOW_CARDS: usize = 7;
const LOW_BITS: usize = COLOUR_BITS * LOW_CARDS;

/// How many cards there are of each colour, a byte for each.
type Tally = u32;

pub struct Numbering {
    /// By the first cards: their rank among those with the same tally.
    low: Vec<u16>,
    /// By the other cards: the rank of the first order that ends in them.
    high: Vec<u32>,
    /// The entries of one line.
    stride: usize,
    rows: usize,
}

impl Numbering {
    /// For boards with these `counts` of cards of each colour.
    pub fn new(shape: Shape, counts: [usize; COLOURS]) -> Self {
        let cards = shape.cells() - 1;
        let low_cards = cards.min(LOW_CARDS);
        let high_cards = cards - low_cards;

        let mut lows_by_tally = FxHashMap::<Tally, u16>::default();
        let mut low = Vec::new();
        for order in 0..1 << (COLOUR_BITS * low_cards) {
            let alike = lows_by_tally.entry(tally(order, low_cards)).or_default();
            low.push(*alike);
            *alike += 1;
        }

        let of_all_cards = Tally::from_le_bytes(counts.map(|count| count as u8));
        let mut high = Vec::new();
        let mut next_rank = 0;
        for order in 0..1 << (COLOUR_BITS * high_cards) {
            high.push(next_rank);
            // Too many cards of a colour leave a tally that no first cards have.
            let left_over = of_all_cards.wrapping_sub(tally(order, high_cards));
            if let Some(&lows) = lows_by_tally.get(&left_over) {
                next_rank += u32::from(lows);
            }
        }
        Self { low, high, stride: stride(counts), rows: shape.height() }
    }

    #[inline(always)]
    fn rank(&self, order: u64) -> usize {
        let order = order as usize;
        self.high[order >> LOW_BITS] as usize + usize::from(self.low[order % (1 << LOW_BITS)])
    }

    /// The index of a class in its table.
    #[inline(always)]
    pub fn index(&self, Class { order, axis, line }: Class) -> usize {
        (axis * self.rows + line) * self.stride + self.rank(order)
    }

    /// The classes from `index` to the end of its line. `orders` are those of [`Self::orders`].
    #[inline(always)]
    pub fn classes_from(&self, index: usize, orders: &[u32]) -> impl Fn(usize) -> Class {
        let line_of_all = index / self.stride;
        let axis = usize::from(line_of_all >= self.rows);
        let line = line_of_all - axis * self.rows;
        let orders = &orders[index % self.stride..];
        move |offset| Class { order: orders[offset].into(), axis, line }
    }

    /// Each order of cards with these `counts` of each colour, by its rank.
    pub fn orders(&self, counts: [usize; COLOURS]) -> Vec<u32> {
        let mut orders = vec![0; self.stride];
        self.complete(0, counts, &mut orders);
        orders
    }

    /// Enters in `orders` every way to go on from `order` with the cards that are `left`.
    fn complete(&self, order: u32, left: [usize; COLOURS], orders: &mut [u32]) {
        if left == [0; COLOURS] {
            orders[self.rank(order.into())] = order;
        }
        for colour in (0..COLOURS).filter(|&colour| left[colour] > 0) {
            let mut left = left;
            left[colour] -= 1;
            self.complete((order << COLOUR_BITS) | (colour as u32), left, orders);
        }
    }
}

/// The entries of one line of one axis, up to a whole word.
pub fn stride(counts: [usize; COLOURS]) -> usize {
    // The factorial of 15 takes 41 bits, although the number of orders takes only 24.
    let factorial = |count: usize| (1..=count as u64).product::<u64>();
    let alike: u64 = counts.map(factorial).iter().product();
    let orders = factorial(counts.iter().sum()) / alike;
    (orders as usize).next_multiple_of(64)
}

/// The tally of the first so many `cards` of an order.
fn tally(order: usize, cards: usize) -> Tally {
    let mut counts = [0; COLOURS];
    for card in 0..cards {
        counts[(order >> (COLOUR_BITS * card)) % COLOURS] += 1;
    }
    Tally::from_le_bytes(counts)
}
