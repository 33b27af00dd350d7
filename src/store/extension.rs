//! The moves that are added to the end of a long game's save, so that it is not written anew for
//! each of them.

use std::time::Duration;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::transcript::{Run, Transcript};
use super::version::{self, Flaw};
use crate::core::play::Actor;

/// One line after a save: moves of the player.
#[derive(Serialize, Deserialize)]
pub struct Extension {
    pub moves: String,
    /// The milliseconds that the clock showed at each.
    pub at: Vec<u64>,
}

/// Reads a save with all that was added to it.
pub(super) fn decode(bytes: &[u8]) -> Result<Transcript, Flaw> {
    let mut values = serde_json::Deserializer::from_slice(bytes).into_iter::<IgnoredAny>();
    let has_whole_value = values.next().is_some_and(|first| first.is_ok());
    let (first, rest) =
        bytes.split_at(if has_whole_value { values.byte_offset() } else { bytes.len() });
    let mut transcript: Transcript = version::decode(first)?;
    if rest.trim_ascii().is_empty() {
        return Ok(transcript);
    }

    let mut times = transcript.read_times();
    // A line without its end was being written when the power went.
    let lines = rest.split_inclusive(|&byte| byte == b'\n').filter(|line| line.ends_with(b"\n"));
    for line in lines.filter(|line| !line.trim_ascii().is_empty()) {
        let Extension { moves, at } = version::decode(line)?;
        transcript.moves.push(Run { by: Actor::Player, moves });
        transcript.milliseconds = at.last().copied().unwrap_or(transcript.milliseconds);
        times.extend(at.into_iter().map(|at| Some(Duration::from_millis(at))));
    }
    transcript.times = Transcript::write_times(times.into_iter());
    Ok(transcript)
}
