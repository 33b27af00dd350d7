//! Our own text for boards and moves: what the program prints, and all that a stored game holds.
//! It is read strictly, so that no change in `import` can change what a stored game means.

use super::text::{join, quote};

/// What lies in one place of a board: a card, a number, or the index of a letter.
pub type Piece = u16;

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
    pub pieces: Vec<Piece>,
    /// For a signed list, which pieces lie upside down. Otherwise it is empty.
    pub flipped: Vec<bool>,
}

impl Cells {
    pub fn new(width: usize, pieces: Vec<Piece>) -> Self {
        Self { width, pieces, flipped: Vec::new() }
    }

    pub fn in_one_row(pieces: Vec<Piece>) -> Self {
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
        match self {
            Self::Cards => true,
            Self::Letters(alphabet) => alphabet.starts_with('.'),
            Self::Word(_) | Self::List | Self::SignedList => false,
        }
    }

    pub fn is_list(self) -> bool {
        matches!(self, Self::List | Self::SignedList)
    }

    /// Whether its boards have rows.
    pub fn is_grid(self) -> bool {
        matches!(self, Self::Cards | Self::Letters(_))
    }

    /// The text of some pieces that have no signs.
    pub fn write(self, pieces: &[Piece], width: usize) -> String {
        let rows = pieces.chunks(width).map(|row| self.write_row(row));
        join(rows, "/")
    }

    /// The text of some cells, with any signs that they have.
    pub fn write_cells(self, cells: &Cells) -> String {
        if self != Self::SignedList {
            return self.write(&cells.pieces, cells.width);
        }
        let signed = |(&piece, &is_flipped): (&Piece, &bool)| {
            if is_flipped { -i32::from(piece) } else { i32::from(piece) }
        };
        join(cells.pieces.iter().zip(&cells.flipped).map(signed), " ")
    }

    fn write_row(self, row: &[Piece]) -> String {
        match self {
            Self::Cards | Self::List | Self::SignedList => join(row, " "),
            Self::Letters(alphabet) | Self::Word(alphabet) => {
                row.iter().map(|&piece| letter(alphabet, piece)).collect()
            }
        }
    }

    /// Takes exactly what a board's `Display` gives.
    pub fn read(self, text: &str) -> Result<Cells, String> {
        let is_ours = |cells: &Cells| {
            let has_full_rows = cells.width > 0 && cells.pieces.len().is_multiple_of(cells.width);
            has_full_rows && self.write_cells(cells) == text
        };
        let cells = self.read_loosely(text).filter(is_ours);
        cells.ok_or_else(|| format!("{} is not a board", quote(text)))
    }

    /// The cells of a text, which may yet be spelled otherwise than we would.
    fn read_loosely(self, text: &str) -> Option<Cells> {
        if self == Self::SignedList {
            let mut cells = Self::List.read_loosely(&text.replace('-', ""))?;
            cells.flipped = text.split(' ').map(|word| word.starts_with('-')).collect();
            return Some(cells);
        }
        let rows: Vec<Vec<Piece>> =
            text.split('/').map(|row| self.read_row(row)).collect::<Option<_>>()?;
        if self.is_grid() {
            Some(Cells::new(rows[0].len(), rows.concat()))
        } else {
            Some(Cells::in_one_row(rows.concat()))
        }
    }

    fn read_row(self, row: &str) -> Option<Vec<Piece>> {
        match self {
            Self::Cards | Self::List | Self::SignedList => {
                row.split(' ').map(|word| word.parse().ok()).collect()
            }
            Self::Letters(alphabet) | Self::Word(alphabet) => {
                row.chars().map(|c| alphabet.find(c).map(|index| index as Piece)).collect()
            }
        }
    }
}

/// The letter of a piece.
pub fn letter(alphabet: &str, piece: Piece) -> char {
    alphabet.as_bytes()[usize::from(piece)].into()
}

/// Checks that `pieces` are the numbers from `first` up, each once.
pub fn check_permutation(
    pieces: &[Piece],
    first: Piece,
    name: impl Fn(Piece) -> String,
) -> Result<(), String> {
    let highest = pieces.iter().copied().max().unwrap_or(0);
    let mut times = vec![0_u8; usize::from(highest) + 1];
    for &piece in pieces {
        let times = &mut times[usize::from(piece)];
        *times = times.saturating_add(1);
    }
    let mut wanted = (first..=Piece::MAX).take(pieces.len());
    let Some(missing) = wanted.find(|&piece| piece > highest || times[usize::from(piece)] == 0)
    else {
        return Ok(());
    };
    Err(match (0..=highest).find(|&piece| times[usize::from(piece)] > 1) {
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
