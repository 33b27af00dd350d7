//! Numbers the orders in which a group's cards can lie, read row by row.
//!
//! An order is a *word*, which says where all cards but the first four are, and one of 24 *bits*,
//! which says how those four lie among themselves. A move takes one card from one rank in the
//! order to another. That maps whole words onto words, and shuffles their bits in one of a few
//! ways, so the table builder handles 24 orders at a time.

use std::array::from_fn;
use std::sync::LazyLock;

use super::blocks::Cells;
use crate::core::effect::Effect;
use crate::solver::search::set_bits;

pub const BITS: usize = 24;
const BIT_CARDS: usize = 4;
const MOST_CARDS: usize = 8;
const FACTORIALS: [usize; MOST_CARDS] = [1, 1, 2, 6, 24, 120, 720, 5040];
/// One for each rank from and to among the first four cards.
const SHUFFLES: usize = BIT_CARDS * BIT_CARDS;

/// An [`Order`] keeps its bit below its word, in a field that has this many values.
const BIT_FIELD: usize = BITS.next_power_of_two();

/// The ranks of a card in the order, before and after it moves.
#[derive(Clone, Copy)]
pub struct Passing {
    pub from: usize,
    pub to: usize,
}

impl Passing {
    /// The ranks of the card of `set` that moves between these cells.
    #[inline(always)]
    pub fn new(set: Cells, from: usize, to: usize) -> Self {
        let others = set & !(1 << from);
        let rank = |cell: usize| (others & ((1 << cell) - 1)).count_ones() as usize;
        Self { from: rank(from), to: rank(to) }
    }
}

/// A word and a bit.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Order(u16);

impl Order {
    /// `cards` is a permutation of `0..len`.
    pub fn of(cards: &[u8]) -> Self {
        let number = number(cards);
        Self::new(number / BITS, number % BITS)
    }

    #[inline(always)]
    fn new(word: usize, bit: usize) -> Self {
        Self(((word * BIT_FIELD) | bit) as u16)
    }

    #[inline(always)]
    fn word(self) -> usize {
        usize::from(self.0) / BIT_FIELD
    }

    #[inline(always)]
    fn bit(self) -> usize {
        usize::from(self.0) % BIT_FIELD
    }

    /// The place of this order among those of a block.
    #[inline(always)]
    pub fn offset(self) -> usize {
        self.word() * BITS + self.bit()
    }
}

/// The number of an order in the factorial number system. Card `n` gives digit `n`: how many lower
/// cards follow it.
fn number(cards: &[u8]) -> usize {
    let digit =
        |rank: usize| cards[rank + 1..].iter().filter(|&&later| later < cards[rank]).count();
    (0..cards.len()).map(|rank| digit(rank) * FACTORIALS[usize::from(cards[rank])]).sum()
}

fn order_of_number(mut number: usize, cards: usize) -> Vec<u8> {
    let mut order = Vec::new();
    for card in 0..cards {
        order.insert(card - number % (card + 1), card as u8);
        number /= card + 1;
    }
    order
}

/// What a move makes of a word: the new word, times 16, and the shuffle of its bits.
#[derive(Clone, Copy)]
pub struct WordMove(u16);

impl WordMove {
    /// `order` is the first of `word`. Only the cards that are passed change its number: each adds
    /// to the digit of the higher card, or takes from it.
    fn new(word: usize, order: &[u8], Passing { from, to }: Passing) -> Self {
        let card = order[from];
        let passed = if from < to { &order[from + 1..=to] } else { &order[to..from] };
        let direction: isize = if from < to { 1 } else { -1 };
        let mut change = 0;
        for &other in passed {
            let place_value = FACTORIALS[usize::from(card.max(other))] as isize;
            change += if other > card { place_value } else { -place_value };
        }
        let number = (word * BITS).strict_add_signed(direction * change);

        let is_bit_card = |card: &&u8| usize::from(**card) < BIT_CARDS;
        let bit_cards_passed = passed.iter().filter(is_bit_card).count();
        let mut shuffle = 0;
        if usize::from(card) < BIT_CARDS && bit_cards_passed > 0 {
            let rank_before = order[..from].iter().filter(is_bit_card).count();
            let rank_after = rank_before.strict_add_signed(direction * bit_cards_passed as isize);
            shuffle = rank_before * BIT_CARDS + rank_after;
        }
        Self((number / BITS * SHUFFLES + shuffle) as u16)
    }

    #[inline(always)]
    pub fn word(self) -> usize {
        usize::from(self.0) / SHUFFLES
    }

    #[inline(always)]
    pub fn shuffle(self) -> usize {
        usize::from(self.0) % SHUFFLES
    }
}

pub struct Orders {
    words: usize,
    /// By the rank from, the rank to, and the word.
    word_moves: Vec<WordMove>,
    bit_moves: [[u8; BIT_FIELD]; SHUFFLES],
}

/// By shuffle: where each bit goes.
static BIT_MOVES: LazyLock<[[u8; BIT_FIELD]; SHUFFLES]> = LazyLock::new(|| {
    from_fn(|shuffle| {
        from_fn(|bit| {
            let mut order = order_of_number(bit % BITS, BIT_CARDS);
            Effect::Carry { from: shuffle / BIT_CARDS, to: shuffle % BIT_CARDS }.apply(&mut order);
            number(&order) as u8
        })
    })
});

/// By shuffle, byte of a word and value of that byte: the bits that it becomes.
pub static BYTE_SHUFFLES: LazyLock<[[[u32; 256]; 3]; SHUFFLES]> = LazyLock::new(|| {
    let mut shuffles = [[[0; 256]; 3]; SHUFFLES];
    for (bytes, bit_moves) in shuffles.iter_mut().zip(&*BIT_MOVES) {
        for (values, targets) in bytes.iter_mut().zip(bit_moves.chunks(8)) {
            for (value, shuffled) in (0_u32..).zip(values) {
                *shuffled = set_bits(value).map(|bit| 1 << targets[bit]).sum();
            }
        }
    }
    shuffles
});

impl Orders {
    /// The number of words that the orders of so many cards take.
    pub fn words_for(cards: usize) -> usize {
        (BIT_CARDS + 1..=cards).product()
    }

    /// On a board of this `width`, a card that moves up or down passes fewer than `width` others.
    pub fn new(cards: usize, width: usize) -> Self {
        let words = Self::words_for(cards);
        let mut word_moves = vec![WordMove(0); MOST_CARDS * MOST_CARDS * words];
        for word in 0..words {
            let order = order_of_number(word * BITS, cards);
            for from in 0..cards {
                for to in from.saturating_sub(width - 1)..cards.min(from + width) {
                    word_moves[(from * MOST_CARDS + to) * words + word] =
                        WordMove::new(word, &order, Passing { from, to });
                }
            }
        }
        Self { words, word_moves, bit_moves: *BIT_MOVES }
    }

    #[inline(always)]
    pub fn words(&self) -> usize {
        self.words
    }

    /// What a move makes of each word.
    pub fn word_moves(&self, passing: Passing) -> &[WordMove] {
        &self.word_moves[self.first_word_move(passing)..][..self.words]
    }

    #[inline(always)]
    pub fn after(&self, order: Order, passing: Passing) -> Order {
        let word_move = self.word_moves[self.first_word_move(passing) + order.word()];
        let bit = self.bit_moves[word_move.shuffle()][order.bit()];
        Order::new(word_move.word(), bit.into())
    }

    #[inline(always)]
    fn first_word_move(&self, Passing { from, to }: Passing) -> usize {
        (from * MOST_CARDS + to) * self.words
    }
}
