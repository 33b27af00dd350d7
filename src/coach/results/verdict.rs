//! What is said about a finished game.

use std::cmp::Ordering;

use super::ranking::{RecordOutcome, Standing};
use crate::coach::remark::{Remark, Tone};
use crate::coach::wording;
use crate::core::play::{Origin, Par};
use crate::core::text::{count, join};
use crate::engine::Session;

/// The one line that says that the game is over. Only a game that is all the player's own is praised.
pub fn headline(session: &Session) -> Remark {
    let own = session.own_steps();
    if session.solver_steps() > 0 {
        let by_solver = count(session.solver_steps(), "move");
        Tone::Plain.say(format!("The solver made {by_solver}, and you made {own}."))
    } else if session.board().is_solved() {
        Tone::Good.say(session.rules().win_message(own))
    } else {
        Tone::Good.say(format!("Done in {}!", count(own, "move")))
    }
}

/// The game against par, its time, and how it ranks.
pub fn figures(
    session: &Session,
    par: Option<Par>,
    outcome: Option<&RecordOutcome>,
) -> Vec<Remark> {
    let mut lines = Vec::new();
    if session.solver_steps() == 0 {
        if let Some(par) = par
            && session.origin() != Origin::Hand
        {
            lines.push(against(session.own_steps(), par));
        }
        lines.push(time_and_pace(session));
    }
    if let Some(remark) = outcome.and_then(|outcome| ranking(session, outcome)) {
        lines.push(remark);
    }
    if session.board().took_shortcut() {
        lines.push(Tone::Faint.say("With the swap: ranked apart"));
    }
    lines
}

fn against(steps: u32, par: Par) -> Remark {
    let name = if par.proven { "par" } else { "the best found" };
    let difference = steps.abs_diff(par.length);
    match steps.cmp(&par.length) {
        Ordering::Equal => Tone::Good.say(format!("Level with {name}")),
        Ordering::Greater => Tone::Plain.say(format!("{difference} over {name}")),
        Ordering::Less => Tone::Good.say(format!("{difference} under {name}")),
    }
}

fn time_and_pace(session: &Session) -> Remark {
    let mut text = wording::time_with_unit(session.elapsed);
    if let Some(pace) = wording::pace(session.own_steps().into(), session.elapsed) {
        text.push_str(&format!(", {pace} moves/s"));
    }
    Tone::Plain.say(text)
}

/// Whether the game set a record, or why it could not.
pub fn ranking(session: &Session, outcome: &RecordOutcome) -> Option<Remark> {
    match outcome {
        RecordOutcome::Unrecorded => None,
        RecordOutcome::Ranked(standing) => Some(records_set(standing)),
        RecordOutcome::Unranked if session.origin() == Origin::Hand => {
            Some(Tone::Faint.say("Unranked: free play"))
        }
        RecordOutcome::Unranked => {
            Some(Tone::Faint.say(format!("Unranked: {}", join(&session.aids, ", "))))
        }
        RecordOutcome::Waiting => Some(Tone::Bad.say("Cannot save this game")),
    }
}

fn records_set(standing: &Standing) -> Remark {
    match (standing.fewest_steps, standing.fastest) {
        (true, true) => Tone::Good.say("New record: fewest steps and best time!"),
        (true, false) => Tone::Good.say("New record: fewest steps!"),
        (false, true) => Tone::Good.say("New record: best time!"),
        (false, false) => Tone::Faint.say("No record this time"),
    }
}
