//! The reader of one game's boards.

use super::cell::Alphabet;
use super::entry::{Entry, Lines, lines_of};
use super::{list, pieces, stream};
use crate::core::form::{BadBoard, Cells, Form};
use crate::core::params::{BadField, Params, SIZE, Variant};
use crate::core::puzzle::Puzzle;

type Entries<'a, T> = Box<dyn Iterator<Item = Entry<T>> + Send + 'a>;

pub struct Reader<P: Puzzle> {
    rules: P::Params,
    /// Whether the boards must have the size of the `rules`. If not, each has that of its text.
    has_size: bool,
}

/// For the classic rules, and boards of any size.
impl<P: Puzzle> Default for Reader<P> {
    fn default() -> Self {
        Self { rules: P::Params::default(), has_size: false }
    }
}

impl<P: Puzzle> Reader<P> {
    pub fn new(variant: &Variant) -> Result<Self, BadField> {
        let rules = P::Params::default().with(variant)?;
        Ok(Self { rules, has_size: variant.get(SIZE).is_some() })
    }

    pub fn rules(&self) -> &P::Params {
        &self.rules
    }

    /// The boards of a text, one at a time.
    pub fn boards<'a>(&self, lines: impl Lines + 'a) -> Entries<'a, P> {
        let (rules, wanted) = (self.rules.clone(), self.has_size.then(|| self.rules.size()));
        let checked = move |cells| {
            let board = P::from_cells(cells, &rules)?;
            match (board.params().size(), &wanted) {
                (size, Some(wanted)) if size != *wanted => {
                    Err(format!("the board's size is {size}, not {wanted}").into())
                }
                _ => Ok(board),
            }
        };
        converted(self.cells(lines), checked)
    }

    /// Reads a text that holds exactly one board.
    pub fn board(&self, text: &str) -> Result<P, BadBoard> {
        let mut entries = self.boards(lines_of(text));
        let board = entries.next().ok_or("there is no board in the text".to_owned())?.board?;
        match entries.next() {
            Some(more) => {
                more.board.and(Err("the text holds more than one board".to_owned().into()))
            }
            None => Ok(board),
        }
    }

    fn cells<'a>(&self, lines: impl Lines + 'a) -> Entries<'a, Cells> {
        let alphabet = Alphabet::of(P::FORM);
        // Rows of letters are taken to have the classic size, unless another is given.
        let shape = self.rules.size().parse().ok().filter(|_| self.has_size || !alphabet.numbered);
        match P::form(&self.rules) {
            Form::Cards | Form::Letters(_) => {
                let sheets = stream::grids(lines, alphabet, shape);
                converted(sheets, move |sheet| pieces::of_sheet(sheet, alphabet))
            }
            Form::Word(_) => {
                let words = stream::strings(lines, alphabet);
                converted(words, move |word| pieces::of_word(word, alphabet))
            }
            Form::SignedList => converted(list::lists(lines), |words| {
                let unsigned = words.iter().map(|it| it.trim_start_matches('-').to_owned());
                let flipped = words.iter().map(|it| it.starts_with('-')).collect();
                Ok(Cells { flipped, ..pieces::of_list(unsigned.collect())? })
            }),
            Form::List => converted(list::lists(lines), pieces::of_list),
        }
    }
}

fn converted<'a, T, U>(
    entries: impl Iterator<Item = Entry<T>> + Send + 'a,
    convert: impl Fn(T) -> Result<U, BadBoard> + Send + 'a,
) -> Entries<'a, U> {
    Box::new(entries.map(move |entry| entry.and_then(&convert)))
}
