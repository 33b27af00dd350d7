//! A game as text: the part that saves and records have in common.

use std::collections::BTreeSet;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::core::game::{Game, with_board_type};
use crate::core::puzzle::{Goal, Puzzle};
use crate::core::session::{Actor, Aid, Origin, Played, Session};
use crate::core::text::escape;

/// The version of the stored formats.
pub const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transcript {
    pub game: Game,
    pub start: String,
    pub origin: Origin,
    moves: Vec<Run>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    undone: Vec<Run>,
    pub aids: BTreeSet<Aid>,
    pub milliseconds: u64,
}

/// Moves in a row that one actor made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Run {
    by: Actor,
    moves: String,
}

/// Why a stored game cannot be opened.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("is from a newer version (format {0})")]
    Newer(u32),
    #[error("is damaged ({})", escape(&.0.chars().take(120).collect::<String>()))]
    Damaged(String),
}

impl Transcript {
    pub fn of<P: Puzzle>(session: &Session<P>) -> Self {
        let runs = |played: &[Played<P::Move>]| {
            let run = |run: &[Played<P::Move>]| Run {
                by: run[0].by,
                moves: P::write_moves(run.iter().map(|it| it.mv)),
            };
            played.chunk_by(|a, b| a.by == b.by).map(run).collect()
        };
        Self {
            game: P::GAME,
            start: session.start().to_string(),
            origin: session.origin(),
            moves: runs(session.moves()),
            undone: runs(session.undone()),
            aids: session.aids.clone(),
            milliseconds: session.elapsed.as_millis() as u64,
        }
    }

    /// Checks the board and every move.
    pub fn session<P: Puzzle>(&self) -> Result<Session<P>, Flaw> {
        let played = |runs: &[Run]| {
            let mut played = Vec::new();
            for Run { by, moves } in runs {
                played.extend(
                    P::parse_moves(moves)
                        .map_err(Flaw::Damaged)?
                        .into_iter()
                        .map(|mv| Played { mv, by: *by }),
                );
            }
            Ok(played)
        };
        let start = P::parse(&self.start, None, Goal::HoleLast)
            .map_err(|bad| Flaw::Damaged(bad.to_string()))?;
        let mut session =
            Session::restore(start, self.origin, &played(&self.moves)?, &played(&self.undone)?)
                .map_err(|(number, refusal)| Flaw::Damaged(format!("move {number}: {refusal}")))?;
        session.aids.extend(&self.aids);
        session.elapsed = Duration::from_millis(self.milliseconds);
        Ok(session)
    }

    /// Whether nobody has moved yet, free will aside.
    pub fn is_untouched(&self) -> bool {
        self.moves.iter().chain(&self.undone).all(|run| run.by == Actor::Game)
    }

    /// The STEPS counter, if the game can be opened.
    pub(super) fn steps(&self) -> Result<i64, Flaw> {
        with_board_type!(self.game, P => self.session::<P>().map(|session| session.steps()))
    }
}

/// What is stored, with the version of its format in front.
#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

/// One line of JSON, with its line end.
pub fn encode(content: &impl Serialize) -> String {
    serde_json::to_string(&Versioned { version: VERSION, content })
        .expect("the stored types are plain data")
        + "\n"
}

pub fn decode<T: DeserializeOwned>(json: &[u8]) -> Result<T, Flaw> {
    #[derive(Deserialize)]
    struct Anything {}

    // An editor may have added a byte-order mark.
    let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
    let newer = || {
        serde_json::from_slice::<Versioned<Anything>>(json)
            .ok()
            .map(|it| it.version)
            .filter(|&it| it > VERSION)
    };
    match serde_json::from_slice(json) {
        Ok(Versioned { version: VERSION, content }) => Ok(content),
        _ if let Some(version) = newer() => Err(Flaw::Newer(version)),
        Ok(Versioned { version, .. }) => {
            Err(Flaw::Damaged(format!("there is no format {version}")))
        }
        Err(error) => Err(Flaw::Damaged(error.to_string())),
    }
}
