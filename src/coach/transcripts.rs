//! From a session to the text that is stored of it, and back.

use std::time::Duration;

use crate::engine::{AnyRules, MoveId, Played, Session};
use crate::store::{Extension, Flaw, Run, Transcript};

/// The transcript of a session, as yet without a mode or a seed.
pub fn write(session: &Session) -> Transcript {
    let rules = session.rules();
    let times = session.moves().iter().chain(session.undone()).map(|played| played.at);
    Transcript {
        game: rules.game(),
        variant: rules.variant(),
        start: session.start().to_string(),
        origin: session.origin(),
        seed: None,
        mode: None,
        lesson: None,
        moves: write_runs(rules, session.moves()),
        undone: write_runs(rules, session.undone()),
        times: Transcript::write_times(times),
        aids: session.aids.clone(),
        milliseconds: session.elapsed.as_millis() as u64,
        fewest: None,
    }
}

/// The moves of a session from the one with this index on, all of which are the player's.
pub fn extension(session: &Session, from: usize) -> Extension {
    let played = &session.moves()[from..];
    let moves: Vec<MoveId> = played.iter().map(|played| played.mv).collect();
    let at = played.iter().map(|played| played.at.unwrap_or_default().as_millis() as u64);
    Extension { moves: session.rules().write_moves(&moves), at: at.collect() }
}

fn write_runs(rules: &AnyRules, played: &[Played]) -> Vec<Run> {
    let mut runs = Vec::new();
    for run in played.chunk_by(|one, next| one.by == next.by) {
        let moves: Vec<MoveId> = run.iter().map(|played| played.mv).collect();
        runs.push(Run { by: run[0].by, moves: rules.write_moves(&moves) });
    }
    runs
}

/// The session of a transcript, with its board and every move checked.
pub fn read(transcript: &Transcript) -> Result<Session, Flaw> {
    let classic = AnyRules::classic(transcript.game);
    let variant = classic.with(&transcript.variant).map_err(Flaw::damaged)?;
    let start = variant.parse_board(&transcript.start).map_err(Flaw::damaged)?;
    // Only the board tells the size, and that decides how moves are written.
    let rules = start.rules();

    let mut times = transcript.read_times().into_iter();
    let moves = read_runs(&rules, &transcript.moves, &mut times)?;
    let undone = read_runs(&rules, &transcript.undone, &mut times)?;
    let restored = Session::restore(start, transcript.origin, &moves, &undone);
    let mut session = restored.map_err(Flaw::damaged)?;
    session.aids.extend(&transcript.aids);
    session.elapsed = transcript.elapsed();
    Ok(session)
}

fn read_runs(
    rules: &AnyRules,
    runs: &[Run],
    times: &mut impl Iterator<Item = Option<Duration>>,
) -> Result<Vec<Played>, Flaw> {
    let mut played = Vec::new();
    for run in runs {
        for mv in rules.parse_moves(&run.moves).map_err(Flaw::Damaged)? {
            let at = times.next().flatten();
            played.push(Played { mv, by: run.by, at });
        }
    }
    Ok(played)
}
