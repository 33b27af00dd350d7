//! What a move does to the places of a board.

/// How a move rearranges the places of a board. Rules and animation both follow from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The pieces in two places trade them.
    Swap(usize, usize),
    /// Each piece goes to the next place of the four, and the last to the first.
    Cycle([usize; 4]),
    /// So many pieces at the front come to lie in the opposite order.
    ReverseFirst(usize),
    /// One piece is taken out and put back, and those between close up.
    Carry { from: usize, to: usize },
}

impl Effect {
    /// Rearranges `places`, which may hold anything that travels with the pieces.
    pub fn apply<T>(self, places: &mut [T]) {
        match self {
            Self::Swap(a, b) => places.swap(a, b),
            Self::Cycle([first, rest @ ..]) => {
                for place in rest {
                    places.swap(first, place);
                }
            }
            Self::ReverseFirst(count) => places[..count].reverse(),
            Self::Carry { from, to } if from < to => places[from..=to].rotate_left(1),
            Self::Carry { from, to } => places[to..=from].rotate_right(1),
        }
    }

    /// Where the piece in `place` goes.
    pub fn destination(self, place: usize) -> usize {
        match self {
            Self::Swap(a, b) if place == a => b,
            Self::Swap(a, b) if place == b => a,
            Self::Cycle([a, b, _, _]) if place == a => b,
            Self::Cycle([_, b, c, _]) if place == b => c,
            Self::Cycle([_, _, c, d]) if place == c => d,
            Self::Cycle([a, _, _, d]) if place == d => a,
            Self::ReverseFirst(count) if place < count => count - 1 - place,
            Self::Carry { from, to } if place == from => to,
            Self::Carry { from, to } if (from..=to).contains(&place) => place - 1,
            Self::Carry { from, to } if (to..from).contains(&place) => place + 1,
            _ => place,
        }
    }

    /// The effect that takes this one back.
    pub fn inverse(self) -> Self {
        match self {
            Self::Swap(..) | Self::ReverseFirst(_) => self,
            Self::Cycle([a, b, c, d]) => Self::Cycle([d, c, b, a]),
            Self::Carry { from, to } => Self::Carry { from: to, to: from },
        }
    }
}
