//! What is said about a finished game.

use super::remark::{Remark, Tone};
use super::round::RecordOutcome;
use super::stats::Standing;
use super::wording;
use crate::core::puzzle::Puzzle;
use crate::core::session::{Actor, Origin, Session};
use crate::core::text::{count, join};
use crate::store::Par;

/// There is praise only for a game that is all the player's own.
pub fn headline<P: Puzzle>(session: &Session<P>, praise: fn(u32) -> String) -> Remark {
    match (session.steps_by(Actor::Solver), session.steps_by(Actor::Player)) {
        (0, own) => Tone::Good.say(praise(own)),
        (solver, own) => Tone::Plain
            .say(format!("The solver made {}, and you made {own}.", count(solver, "move"))),
    }
}

pub fn figures<P: Puzzle>(
    session: &Session<P>,
    par: Option<Par>,
    filing: Option<&RecordOutcome>,
) -> Vec<Remark> {
    let mut lines = Vec::new();
    if session.steps_by(Actor::Solver) == 0 {
        let (steps, time) = (session.steps_by(Actor::Player), session.elapsed);
        lines.extend(
            par.filter(|_| session.origin() != Origin::Hand).map(|par| against(steps, par)),
        );
        let (seconds, pace) = (wording::stopwatch(time), wording::pace(steps.into(), time));
        let unit = if time.as_secs() < 60 { " s" } else { "" };
        let pace = if pace == "-" { String::new() } else { format!(", {pace} moves/s") };
        lines.push(Tone::Plain.say(format!("{seconds}{unit}{pace}")));
    }
    lines.extend(filing.and_then(|filing| ranking(session, filing)));
    if session.board().took_shortcut() {
        lines.push(Tone::Faint.say("With the swap: ranked apart"));
    }
    lines
}

fn against(steps: u32, par: Par) -> Remark {
    let name = if par.proven { "par" } else { "the best found" };
    match i64::from(steps) - i64::from(par.length) {
        0 => Tone::Good.say(format!("Level with {name}")),
        over @ 1.. => Tone::Plain.say(format!("{over} over {name}")),
        under => Tone::Good.say(format!("{} under {name}", -under)),
    }
}

pub fn ranking<P: Puzzle>(session: &Session<P>, filing: &RecordOutcome) -> Option<Remark> {
    Some(match filing {
        RecordOutcome::Unrecorded => return None,
        RecordOutcome::Ranked(Standing { fewest_steps, fastest }) => {
            match (fewest_steps, fastest) {
                (true, true) => Tone::Good.say("New record: fewest steps and best time!"),
                (true, false) => Tone::Good.say("New record: fewest steps!"),
                (false, true) => Tone::Good.say("New record: best time!"),
                (false, false) => Tone::Faint.say("No record this time"),
            }
        }
        RecordOutcome::Unranked if session.origin() == Origin::Hand => {
            Tone::Faint.say("Unranked: free play")
        }
        RecordOutcome::Unranked => Tone::Faint
            .say(format!("Unranked: {}", join(session.aids.iter().map(wording::aid), ", "))),
        RecordOutcome::Lost => Tone::Bad.say("Cannot save this game"),
    })
}
