//! A move of any game, packed into a number.

use crate::core::grid::{Direction, Keypad, Way};
use crate::core::rotate::{Letter, Turn};
use crate::core::{ring, rotate};

/// A move as its game has packed it. It means nothing in another game, and is never stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MoveId {
    /// Which of the game's kinds of move it is.
    kind: u8,
    operands: [u16; 2],
}

impl MoveId {
    /// Returns None if an operand is too large to be a place on any board.
    fn new(kind: u8, first: usize, second: usize) -> Option<Self> {
        let first = u16::try_from(first).ok()?;
        let second = u16::try_from(second).ok()?;
        Some(Self { kind, operands: [first, second] })
    }

    fn first(self) -> usize {
        self.operands[0].into()
    }

    fn second(self) -> usize {
        self.operands[1].into()
    }
}

/// A game's type of move, which can be packed and unpacked.
pub trait Packed: Copy {
    /// Returns None for a move that names a place which no board has.
    fn pack(self) -> Option<MoveId>;

    /// Takes what [`Self::pack`] gave for this type.
    fn unpack(id: MoveId) -> Self;
}

/// Gives a type of direction the packing by its index among all of them.
macro_rules! pack_by_index {
    ($way:ty) => {
        impl Packed for $way {
            fn pack(self) -> Option<MoveId> {
                let index = <Self as Way>::ALL.iter().position(|&way| way == self)?;
                MoveId::new(0, index, 0)
            }

            fn unpack(id: MoveId) -> Self {
                <Self as Way>::ALL[id.first()]
            }
        }
    };
}

pack_by_index!(Direction);
pack_by_index!(Keypad);

/// A move of Reverse: how many numbers are reversed.
impl Packed for usize {
    fn pack(self) -> Option<MoveId> {
        MoveId::new(0, self, 0)
    }

    fn unpack(id: MoveId) -> Self {
        id.first()
    }
}

const CARRY: u8 = 0;
const TRADE: u8 = 1;

impl Packed for ring::Move {
    fn pack(self) -> Option<MoveId> {
        match self {
            Self::Carry { from, to } => MoveId::new(CARRY, from, to),
            Self::Trade(place) => MoveId::new(TRADE, place, 0),
        }
    }

    fn unpack(id: MoveId) -> Self {
        match id.kind {
            CARRY => Self::Carry { from: id.first(), to: id.second() },
            _ => Self::Trade(id.first()),
        }
    }
}

const CLOCKWISE: u8 = 0;
const ANTICLOCKWISE: u8 = 1;
const SWAP: u8 = 2;

impl Packed for rotate::Move {
    fn pack(self) -> Option<MoveId> {
        match self {
            Self::Turn(turn) if turn.is_clockwise => MoveId::new(CLOCKWISE, turn.corner(), 0),
            Self::Turn(turn) => MoveId::new(ANTICLOCKWISE, turn.corner(), 0),
            Self::Swap(one, other) => MoveId::new(SWAP, one.home(), other.home()),
        }
    }

    fn unpack(id: MoveId) -> Self {
        match id.kind {
            CLOCKWISE => Self::Turn(Turn::at(id.first())),
            ANTICLOCKWISE => Self::Turn(Turn::at(id.first()).reversed()),
            _ => Self::Swap(letter_at_home_in(id.first()), letter_at_home_in(id.second())),
        }
    }
}

fn letter_at_home_in(cell: usize) -> Letter {
    Letter::from_char(char::from(b'A' + cell as u8)).expect("the cell is the home of a letter")
}
