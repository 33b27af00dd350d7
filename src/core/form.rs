//! Our own text for boards and moves: what the program prints, and all that a stored game holds.
//! It is read strictly, so that no change in `import` can change what a stored game means.

use super::text::{join, quote};

/// How a game writes its boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Rows of numbered cards, with 0 for the hole: `1 2 3/4 5 0`.
    Cards,
    /// Rows of letters: `AB/CD`. A piece is an index into this alphabet, where `.` is the hole.
    Letters(&'static str),
    /// One run of letters from this alphabet: `RGRG`.
    Word(&'static str),
    /// The numbers from 1 up, in some order: `3 1 2`.
    List,
    /// The same with a minus before those that lie upside down: `3 -1 2`.
    SignedList,
}

/// The pieces of a board in reading order, before its game has checked them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cells {
    /// The length of a row. A word or a list is one row.
    pub width: usize,
    pub pieces: Vec<u8>,
    /// For a signed list, which pieces lie upside down. Otherwise it is empty.
    pub flipped: Vec<bool>,
}

impl Cells {
    pub fn new(width: usize, pieces: Vec<u8>) -> Self {
        Self { width, pieces, flipped: Vec::new() }
    }

    pub fn in_one_row(pieces: Vec<u8>) -> Self {
        Self::new(pieces.len(), pieces)
    }

    pub fn height(&self) -> usize {
        self.pieces.len() / self.width.max(1)
    }
}

/// Why a text is not a board that can be solved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadBoard {
    #[error("{0}")]
    Invalid(String),
    #[error("the board is unsolvable: {cause}")]
    Unsolvable { board: String, cause: String },
}

impl From<String> for BadBoard {
    fn from(cause: String) -> Self {
        Self::Invalid(cause)
    }
}

impl Form {
    pub fn has_hole(self) -> bool {
        matches!(self, Self::Cards)
            || matches!(self, Self::Letters(signs) if signs.starts_with('.'))
    }

    pub fn is_list(self) -> bool {
        matches!(self, Self::List | Self::SignedList)
    }

    pub fn write(self, pieces: &[u8], width: usize) -> String {
        let row = |row: &[u8]| match self {
            Self::Cards | Self::List | Self::SignedList => join(row, " "),
            Self::Letters(alphabet) | Self::Word(alphabet) => {
                row.iter().map(|&piece| letter(alphabet, piece)).collect()
            }
        };
        join(pieces.chunks(width).map(row), "/")
    }

    /// Takes exactly what a board's `Display` gives.
    pub fn read(self, text: &str) -> Result<Cells, String> {
        if self == Self::SignedList {
            let unsigned = text.split(' ').map(|word| word.strip_prefix('-').unwrap_or(word));
            let flipped = text.split(' ').map(|word| word.starts_with('-')).collect();
            return Ok(Cells { flipped, ..Self::List.read(&join(unsigned, " "))? });
        }
        let row = |row: &str| -> Option<Vec<u8>> {
            match self {
                Self::Cards | Self::List | Self::SignedList => {
                    row.split(' ').map(|word| word.parse().ok()).collect()
                }
                Self::Letters(alphabet) | Self::Word(alphabet) => {
                    row.chars().map(|c| alphabet.find(c).map(|index| index as u8)).collect()
                }
            }
        };
        let cells = |rows: Vec<Vec<u8>>| match self {
            Self::Cards | Self::Letters(_) => Cells::new(rows[0].len(), rows.concat()),
            Self::Word(_) | Self::List | Self::SignedList => Cells::in_one_row(rows.concat()),
        };
        let is_ours = |Cells { width, pieces, .. }: &Cells| {
            *width > 0 && pieces.len() % width == 0 && self.write(pieces, *width) == text
        };
        let rows: Option<Vec<Vec<u8>>> = text.split('/').map(row).collect();
        rows.map(cells).filter(is_ours).ok_or_else(|| format!("{} is not a board", quote(text)))
    }
}

/// The letter of a piece.
pub fn letter(alphabet: &str, piece: u8) -> char {
    alphabet.as_bytes()[usize::from(piece)].into()
}

/// Checks that `pieces` are the numbers from `first` up, each once.
pub fn check_permutation(
    pieces: &[u8],
    first: u8,
    name: impl Fn(u8) -> String,
) -> Result<(), String> {
    let mut times = [0; 1 << u8::BITS];
    pieces.iter().for_each(|&piece| times[usize::from(piece)] += 1);
    let mut wanted = (first..=u8::MAX).take(pieces.len());
    let Some(missing) = wanted.find(|&piece| times[usize::from(piece)] == 0) else { return Ok(()) };
    Err(match (0..=u8::MAX).find(|&piece| times[usize::from(piece)] > 1) {
        Some(twice) => {
            format!("{} appears more than once, and {} is missing", name(twice), name(missing))
        }
        None => format!("{} is missing", name(missing)),
    })
}

/// How a game writes a run of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveForm {
    /// A letter each, run together: `LLU`.
    Letters,
    /// Mostly one character each, with spaces between: `7 7 9`.
    Keys,
    /// With spaces between: `10 5 10`.
    Words,
}

impl MoveForm {
    pub fn separator(self) -> &'static str {
        if self == Self::Letters { "" } else { " " }
    }

    /// The text of each move.
    pub fn split(self, text: &str) -> impl Iterator<Item = &str> {
        text.split(self.separator()).filter(|word| !word.is_empty())
    }
}
