//! Variants.

use super::board::Board;
use super::error::Error;
use super::games::Kind;
use crate::core::params::{Params, Variant};
use crate::core::puzzle::Puzzle;
use crate::core::rng::SeededRng;
use crate::import::Reader;

/// One variant of the game `G`. The default is the classic game.
///
/// ```
/// # use term_puzzles::{*, games::*};
/// let rules = Rules::<Rotate>::default().with("size", "3x3")?.with("both-ways", "yes")?;
/// assert_eq!(rules.goal().to_string(), "ABC/DEF/GHI");
/// # Ok::<(), term_puzzles::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules<G: Kind> {
    /// The options are kept as given, since a board's own text settles the size unless that is among them.
    options: Variant,
    params: <G::Inner as Puzzle>::Params,
}

impl<G: Kind> Default for Rules<G> {
    fn default() -> Self {
        Self { options: Variant::default(), params: Default::default() }
    }
}

impl<G: Kind> Rules<G> {
    /// Sets an option, by the name and the value of its flag in `puzzles solve`.
    ///
    /// | Game | Options |
    /// |---|---|
    /// | All | `size` |
    /// | Slide | `goal`: `hole-first`, `snail` or a board; `metric`: `multi` |
    /// | Rotate | `both-ways`: `yes` |
    /// | Reverse | `burnt`: `yes` |
    ///
    /// ```
    /// # use term_puzzles::{*, games::*};
    /// let snail = Rules::<Slide>::default().with("size", "3x3")?.with("goal", "snail")?;
    /// assert_eq!(snail.goal().to_string(), "1 2 3/8 0 4/7 6 5");
    /// assert!(snail.with("burnt", "yes").is_err());
    /// # Ok::<(), term_puzzles::Error>(())
    /// ```
    pub fn with(self, option: &str, value: &str) -> Result<Self, Error> {
        let fields = <G::Inner as Puzzle>::Params::FIELDS;
        if fields.iter().any(|field| field.about.name == option && field.about.is_notation) {
            return Err(Error::Invalid(format!(
                "{option}: a move always names the way of the piece"
            )));
        }
        let mut options = self.options;
        options.insert(option, value);
        let reader = Reader::<G::Inner>::new(&options)
            .map_err(|bad| Error::Invalid(format!("{}: {}", bad.field, bad.cause)))?;
        Ok(Self { params: reader.rules().clone(), options })
    }

    /// Reads one board, in any form that `puzzles solve` reads.
    ///
    /// ```
    /// # use term_puzzles::{*, games::*};
    /// let burnt = Rules::<Reverse>::default().with("burnt", "yes")?;
    /// assert_eq!(burnt.parse("[30, -10, 20]")?.to_string(), "3 -1 2");
    /// # Ok::<(), term_puzzles::Error>(())
    /// ```
    pub fn parse(&self, text: &str) -> Result<Board<G>, Error> {
        let reader = Reader::new(&self.options).expect("the options have been checked");
        let board = reader.board(text).map_err(Error::of)?;
        Ok(Board(board))
    }

    /// The solved board.
    ///
    /// ```
    /// # use term_puzzles::{*, games::*};
    /// assert!(Rules::<Disc>::default().goal().is_solved());
    /// ```
    pub fn goal(&self) -> Board<G> {
        Board(Puzzle::goal(&self.params))
    }

    /// A board that is not solved, each as likely as the next. It is the one that `puzzles
    /// scramble` deals first for this seed, in every release.
    ///
    /// ```
    /// # use term_puzzles::{*, games::*};
    /// assert_eq!(Rules::<Rotate>::default().shuffle(42).to_string(), "EMFN/DCPJ/KLAI/OGHB");
    /// ```
    pub fn shuffle(&self, seed: u64) -> Board<G> {
        Board(Puzzle::shuffled(&self.params, &mut SeededRng::seeded(seed)))
    }
}

/// Reads a board of the classic game, at any size. For a variant, see [`Rules::parse`].
impl<G: Kind> std::str::FromStr for Board<G> {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Rules::default().parse(text)
    }
}
