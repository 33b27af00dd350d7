//! The games as types, for [`Board`](crate::Board), [`Move`](crate::Move) and
//! [`Rules`](crate::Rules).
//!
//! ```
//! use term_puzzles::Board;
//! use term_puzzles::games::{Reverse, Ring};
//!
//! assert!("1 2 3".parse::<Board<Reverse>>()?.is_solved());
//! assert!("RRGGBB".parse::<Board<Ring>>()?.is_solved());
//! # Ok::<(), term_puzzles::Error>(())
//! ```

use std::fmt::Debug;
use std::hash::Hash;

use crate::core::game::{Game, games};

/// One of the games of this module, for code that serves any of them.
///
/// ```
/// use term_puzzles::Rules;
/// use term_puzzles::games::{Kind, Tile};
///
/// fn deal<G: Kind>() -> String {
///     format!("{}: {}", G::GAME, Rules::<G>::default().shuffle(42))
/// }
/// assert_eq!(deal::<Tile>(), "tile: B.BR/WBRR/RRBB/RBRB");
/// ```
pub trait Kind: sealed::Sealed + Copy + Debug + Eq + Hash + Send + Sync + 'static {
    /// The same game as a value.
    const GAME: Game;
}

pub(super) mod sealed {
    /// Keeps other crates from making a `Kind`, and hides the board type behind one.
    pub trait Sealed {
        type Inner: crate::engine::Described;
    }
}

macro_rules! declare_kinds {
    (() $($game:ident $name:literal $module:ident::$board:ident $doc:literal)*) => {$(
        #[doc = $doc]
        ///
        /// ```
        #[doc = concat!("let rules = term_puzzles::Rules::<term_puzzles::games::", stringify!($game), ">::default();")]
        /// assert!(!rules.shuffle(1).is_solved());
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $game {}

        impl Kind for $game {
            const GAME: Game = Game::$game;
        }

        impl sealed::Sealed for $game {
            type Inner = crate::core::$module::$board;
        }
    )*};
}

games!([declare_kinds]);
