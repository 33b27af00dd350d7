//! Numbers the orders in which a group's cards can lie, read row by row.
//!
//! An order is a *word*, which says where all cards but the first four are, and one of 24 *bits*,
//! which says how those four lie among themselves. A move takes one card from one rank in the
//! order to another. That maps whole words onto words, and shuffles their bits in one of a few
//! ways, so the table builder handles 24 orders at a time.

use std::sync::LazyLock;

use crate::core::effect::Effect;

pub const BITS: usize = 24;
const BIT_CARDS: usize = 4;
const MOST_CARDS: usize = 8;
const FACTORIALS: [usize; MOST_CARDS] = [1, 1, 2, 6, 24, 120, 720, 5040];
/// One for each rank from and to among the first four cards.
const SHUFFLES: usize = BIT_CARDS * BIT_CARDS;

/// The word, times 32, and the bit.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Order(u16);

impl Order {
    /// `cards` is a permutation of `0..len`.
    pub fn of(cards: &[u8]) -> Self {
        let number = number(cards);
        Self(((number / BITS) << 5 | (number % BITS)) as u16)
    }

    /// The place of this order among those of a block.
    #[inline(always)]
    pub fn offset(self) -> usize {
        usize::from(self.0 >> 5) * BITS + usize::from(self.0 & 31)
    }
}

/// In the factorial number system, where card `n` gives digit `n`: how many lower cards follow it.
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
    fn new(word: usize, order: &[u8], from: usize, to: usize) -> Self {
        let (passed, sign) =
            if from < to { (&order[from + 1..=to], 1) } else { (&order[to..from], -1) };
        let card = order[from];
        let change = |&other: &u8| {
            FACTORIALS[usize::from(card.max(other))] as isize * if other > card { 1 } else { -1 }
        };
        let number =
            (word * BITS).strict_add_signed(sign * passed.iter().map(change).sum::<isize>());

        let bit_cards =
            |cards: &[u8]| cards.iter().filter(|&&it| usize::from(it) < BIT_CARDS).count();
        let shuffle = if usize::from(card) < BIT_CARDS && bit_cards(passed) > 0 {
            let rank = bit_cards(&order[..from]);
            rank * BIT_CARDS + rank.strict_add_signed(sign * bit_cards(passed) as isize)
        } else {
            0
        };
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
    bit_moves: [[u8; 32]; SHUFFLES],
}

/// By shuffle: where each bit goes.
static BIT_MOVES: LazyLock<[[u8; 32]; SHUFFLES]> = LazyLock::new(|| {
    std::array::from_fn(|shuffle| {
        std::array::from_fn(|bit| {
            let mut order = order_of_number(bit % BITS, BIT_CARDS);
            Effect::Carry { from: shuffle / BIT_CARDS, to: shuffle % BIT_CARDS }.apply(&mut order);
            number(&order) as u8
        })
    })
});

/// By shuffle, byte of a word and value of that byte: the bits that it becomes.
pub static BYTE_SHUFFLES: LazyLock<[[[u32; 256]; 3]; SHUFFLES]> = LazyLock::new(|| {
    use std::array::from_fn;
    let moved =
        |bits: &[u8], value: usize| (0..8).map(|bit| (value as u32 >> bit & 1) << bits[bit]).sum();
    BIT_MOVES.map(|bits| from_fn(|byte| from_fn(|value| moved(&bits[8 * byte..], value))))
});

impl Orders {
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
                        WordMove::new(word, &order, from, to);
                }
            }
        }
        Self { words, word_moves, bit_moves: *BIT_MOVES }
    }

    #[inline(always)]
    pub fn words(&self) -> usize {
        self.words
    }

    /// What happens to each word when the card of rank `from` moves to rank `to`.
    pub fn word_moves(&self, (from, to): (usize, usize)) -> &[WordMove] {
        &self.word_moves[(from * MOST_CARDS + to) * self.words..][..self.words]
    }

    #[inline(always)]
    pub fn after(&self, Order(order): Order, (from, to): (usize, usize)) -> Order {
        let word_move =
            self.word_moves[(from * MOST_CARDS + to) * self.words + usize::from(order >> 5)];
        let bit = self.bit_moves[word_move.shuffle()][usize::from(order & 31)];
        Order((word_move.word() as u16) << 5 | u16::from(bit))
    }
}

/// The rank of a card of `set` before and after it moves between these cells.
#[inline(always)]
pub fn ranks(set: u32, from: usize, to: usize) -> (usize, usize) {
    let others = set & !(1 << from);
    let rank = |cell: usize| (others & ((1 << cell) - 1)).count_ones() as usize;
    (rank(from), rank(to))
}
