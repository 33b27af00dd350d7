//! A game as text: the part that saves and records have in common.

use std::collections::BTreeSet;
use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::version::Flaw;
use crate::core::game::Game;
use crate::core::params::{Params, Variant};
use crate::core::puzzle::Puzzle;
use crate::core::session::{Actor, Aid, Origin, Played, Session};
use crate::core::text::join;

/// For a move that was made in the first release.
const UNKNOWN_TIME: &str = "-";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transcript {
    pub game: Game,
    #[serde(default, skip_serializing_if = "Variant::is_empty")]
    pub variant: Variant,
    pub start: String,
    pub origin: Origin,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mode: Option<ModeTag>,
    moves: Vec<Run>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    undone: Vec<Run>,
    /// For each of those moves, the milliseconds since the one before.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    times: String,
    pub aids: BTreeSet<Aid>,
    pub milliseconds: u64,
}

/// What a game counts towards, besides its records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ModeTag {
    /// The first try at the board that was dealt on this date.
    Daily(Date),
    Ladder,
    #[serde(untagged)]
    Race(Race),
}

/// A way to play against the clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Race {
    Timed,
    /// So many boards on one clock.
    Marathon(u16),
    /// Each size down to the smallest, on one clock.
    Relay,
    /// The labels go at the first move.
    Blindfold,
}

impl ModeTag {
    pub fn race(self) -> Option<Race> {
        if let Self::Race(race) = self { Some(race) } else { None }
    }
}

/// Moves in a row that one actor made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Run {
    by: Actor,
    moves: String,
}

impl Transcript {
    pub fn of<P: Puzzle>(session: &Session<P>, mode: Option<ModeTag>) -> Self {
        let params = &session.start().params();
        let runs = |played: &[Played<P::Move>]| {
            let run = |run: &[Played<P::Move>]| Run {
                by: run[0].by,
                moves: P::write_moves(params, run.iter().map(|it| it.mv)),
            };
            played.chunk_by(|a, b| a.by == b.by).map(run).collect()
        };
        Self {
            game: P::GAME,
            variant: params.variant(),
            start: session.start().to_string(),
            origin: session.origin(),
            mode,
            moves: runs(session.moves()),
            undone: runs(session.undone()),
            times: write_times(session.moves().iter().chain(session.undone()).map(|it| it.at)),
            aids: session.aids.clone(),
            milliseconds: session.elapsed.as_millis() as u64,
        }
    }

    /// Checks the board and every move.
    pub fn session<P: Puzzle>(&self) -> Result<Session<P>, Flaw> {
        let rules = P::Params::default().with(&self.variant).map_err(Flaw::damaged)?;
        let start = P::from_text(&self.start, &rules).map_err(Flaw::damaged)?;
        let params = start.params();
        let mut times = read_times(&self.times);
        let mut played = |runs: &[Run]| {
            let mut played = Vec::new();
            for Run { by, moves } in runs {
                let moves = P::parse_moves(&params, moves).map_err(Flaw::Damaged)?;
                played.extend(moves.into_iter().map(|mv| Played {
                    mv,
                    by: *by,
                    at: times.next().flatten(),
                }));
            }
            Ok(played)
        };
        let mut session =
            Session::restore(start, self.origin, &played(&self.moves)?, &played(&self.undone)?)
                .map_err(|(number, refusal)| Flaw::Damaged(format!("move {number}: {refusal}")))?;
        session.aids.extend(&self.aids);
        session.elapsed = self.elapsed();
        Ok(session)
    }

    pub fn elapsed(&self) -> Duration {
        Duration::from_millis(self.milliseconds)
    }

    pub fn race(&self) -> Option<Race> {
        self.mode?.race()
    }

    pub fn has_times(&self) -> bool {
        !self.times.is_empty() && !self.times.contains(UNKNOWN_TIME)
    }

    /// Whether the player has made a move, even one that is undone.
    pub fn is_begun(&self) -> bool {
        self.actors().any(|actor| actor == Actor::Player)
    }

    /// Whether nobody has moved yet, free will aside.
    pub fn is_untouched(&self) -> bool {
        self.actors().all(|actor| actor == Actor::Game)
    }

    /// All that tells one unaided state of a game from another. Free will does not.
    pub(super) fn own_moves(&self) -> String {
        let own = self.moves.iter().filter(|run| run.by != Actor::Game);
        own.map(|run| format!("{} ", run.moves)).collect()
    }

    fn actors(&self) -> impl Iterator<Item = Actor> {
        self.moves.iter().chain(&self.undone).map(|run| run.by)
    }
}

fn write_times(times: impl Iterator<Item = Option<Duration>>) -> String {
    let mut last = 0;
    let mut gap = |at: u128| at.saturating_sub(std::mem::replace(&mut last, at)).to_string();
    join(times.map(|at| at.map_or(UNKNOWN_TIME.to_owned(), |at| gap(at.as_millis()))), " ")
}

fn read_times(text: &str) -> impl Iterator<Item = Option<Duration>> {
    text.split(' ').scan(0_u64, |clock, word| {
        let gap: Option<u32> = word.parse().ok();
        *clock += u64::from(gap.unwrap_or(0));
        Some(gap.map(|_| Duration::from_millis(*clock)))
    })
}
