//! What a move does to the places of a board.

/// How a move rearranges the places of a board. Rules and animation both follow from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Swap(usize, usize),
    /// Each piece goes to the next place of the four, and the last to the first.
    Cycle([usize; 4]),
    ReverseFirst(usize),
    /// One piece is taken out and put back, and those between close up.
    Carry {
        from: usize,
        to: usize,
    },
}

impl Effect {
    pub fn apply<T>(self, places: &mut [T]) {
        match self {
            Self::Swap(a, b) => places.swap(a, b),
            Self::Cycle([first, rest @ ..]) => {
                rest.into_iter().for_each(|to| places.swap(first, to))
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
            Self::Cycle(places) if let Some(at) = places.iter().position(|&it| it == place) => {
                places[(at + 1) % 4]
            }
            Self::ReverseFirst(count) if place < count => count - 1 - place,
            Self::Carry { from, to } if place == from => to,
            Self::Carry { from, to } if (from..=to).contains(&place) => place - 1,
            Self::Carry { from, to } if (to..from).contains(&place) => place + 1,
            _ => place,
        }
    }

    pub fn inverse(self) -> Self {
        match self {
            Self::Swap(..) | Self::ReverseFirst(_) => self,
            Self::Cycle([a, b, c, d]) => Self::Cycle([d, c, b, a]),
            Self::Carry { from, to } => Self::Carry { from: to, to: from },
        }
    }
}
