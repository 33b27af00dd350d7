//! What is said about a finished game.

use super::round::Filing;
use crate::core::session::{Actor, Origin, Session};
use crate::core::text::{count, join};
use crate::store::Par;
use crate::store::stats::Standing;
use crate::ui::page::{Line, Tone};
use crate::ui::view::Playable;

/// There is praise only for a game that is all the player's own.
pub fn headline<P: Playable>(session: &Session<P>) -> Line {
    match (session.steps_by(Actor::Solver), session.steps_by(Actor::Player)) {
        (0, own) => Tone::Good.line(P::win_message(own)),
        (solver, own) => Tone::Plain
            .line(format!("The solver made {}, and you made {own}.", count(solver, "move"))),
    }
}

pub fn figures<P: Playable>(
    session: &Session<P>,
    par: Option<Par>,
    filing: Option<&Filing>,
) -> Vec<Line> {
    let mut lines = Vec::new();
    if session.steps_by(Actor::Solver) == 0 {
        let (steps, seconds) = (session.steps_by(Actor::Player), session.elapsed.as_secs_f64());
        lines.extend(
            par.filter(|_| session.origin() != Origin::Hand).map(|par| against(steps, par)),
        );
        let mut pace = format!("{seconds:.1} s");
        if seconds >= 0.1 {
            pace += &format!(", {:.1} moves/s", f64::from(steps) / seconds);
        }
        lines.push(Tone::Plain.line(pace));
    }
    lines.extend(filing.map(|filing| ranking(session, filing)));
    if session.board().took_shortcut() {
        lines.push(Tone::Faint.line("With the swap: ranked apart"));
    }
    lines
}

fn against(steps: u32, par: Par) -> Line {
    let name = if par.proven { "par" } else { "the best found" };
    match i64::from(steps) - i64::from(par.length) {
        0 => Tone::Good.line(format!("Level with {name}")),
        over @ 1.. => Tone::Plain.line(format!("{over} over {name}")),
        under => Tone::Good.line(format!("{} under {name}", -under)),
    }
}

fn ranking<P: Playable>(session: &Session<P>, filing: &Filing) -> Line {
    match filing {
        Filing::Ranked(Standing { fewest_steps, fastest }) => match (fewest_steps, fastest) {
            (true, true) => Tone::Good.line("New record: fewest steps and best time!"),
            (true, false) => Tone::Good.line("New record: fewest steps!"),
            (false, true) => Tone::Good.line("New record: best time!"),
            (false, false) => Tone::Faint.line("No record this time"),
        },
        Filing::Unranked if session.origin() == Origin::Hand => {
            Tone::Faint.line("Unranked: free play")
        }
        Filing::Unranked => Tone::Faint
            .line(format!("Unranked: {}", join(session.aids.iter().map(|aid| aid.name()), ", "))),
        Filing::Lost => Tone::Bad.line("Cannot save this game"),
    }
}
