//! What is shown against the clock: the time, the averages and the solves so far.

use std::time::Duration;

use super::round::Round;
use crate::coach::fewest::FewestTry;
use crate::coach::remark::{Remark, Tone};
use crate::coach::results::averages::Score;
use crate::coach::results::{Figure, Scoreboard, Solve, tables, verdict};
use crate::coach::wording;
use crate::core::play::Par;
use crate::core::text::{count, list};

const LONGEST_LOG: usize = 100;
/// What follows a personal best.
const STAR: &str = " ★";

pub fn counters(
    round: &Round,
    scoreboard: &Scoreboard,
    now: Duration,
    hides_clock: bool,
) -> Vec<(String, String)> {
    let mut time = "-".to_owned();
    let mut pace = None;
    if !hides_clock || !round.clock().is_running() {
        let elapsed = round.clock().read(now);
        time = wording::stopwatch(elapsed);
        pace = wording::pace(round.steps(), elapsed);
    }
    let mut counters = vec![
        ("TIME".into(), time),
        ("STEPS".into(), round.steps().to_string()),
        ("MOVES/S".into(), pace.unwrap_or_else(|| "-".to_owned())),
    ];
    if let Some(time) = round.time_memorising(now) {
        let is_running = round.session().is_untouched();
        let time = if is_running { wording::clock_face(time) } else { wording::stopwatch(time) };
        counters.insert(1, ("MEMO".into(), time));
    }
    for figure in Figure::ALL {
        let value = match scoreboard.figure(figure) {
            Some((score, true)) => tables::timing(Some(score)) + STAR,
            Some((score, false)) => tables::timing(Some(score)),
            None => tables::timing(None),
        };
        counters.push((counter_name(figure), value));
    }
    counters
}

pub fn counters_for_fewest(
    round: &Round,
    fewest: &FewestTry,
    now: Duration,
) -> Vec<(String, String)> {
    let best = fewest.best_steps(round.session()).map_or("-".to_owned(), |steps| steps.to_string());
    let elapsed = round.clock().read(now);
    let (name, time) = match fewest.limit {
        // What is left is rounded up, so that it reaches 0:00 only when the time is up.
        Some(limit) => ("LEFT", (limit + Duration::from_millis(999)).saturating_sub(elapsed)),
        None => ("TIME", elapsed),
    };
    vec![
        ("STEPS".into(), round.steps().to_string()),
        ("BEST".into(), best),
        (name.into(), wording::clock_face(time)),
    ]
}

fn counter_name(figure: Figure) -> String {
    match figure {
        Figure::Single => "BEST".to_owned(),
        Figure::Average(solves) => format!("AVG {solves}"),
    }
}

fn name_in_a_sentence(figure: Figure) -> String {
    match figure {
        Figure::Single => "single".to_owned(),
        Figure::Average(solves) => format!("average of {solves}"),
    }
}

/// A line for each of the latest solves, the latest first.
pub fn log(scoreboard: &Scoreboard) -> Vec<Remark> {
    let solves = scoreboard.solves.iter().enumerate().rev();
    solves.take(LONGEST_LOG).map(|(index, solve)| log_line(index + 1, solve)).collect()
}

fn log_line(number: usize, solve: &Solve) -> Remark {
    let record = &solve.record;
    let is_best = !solve.bests.is_empty() && !record.is_struck;
    let (tone, time) = match record.time() {
        None if record.is_struck => (Tone::Faint, "struck".to_owned()),
        None => (Tone::Faint, "retry".to_owned()),
        Some(Score::Dnf) => {
            let time = wording::stopwatch(record.transcript.elapsed());
            return Tone::Faint.say(format!("{number:>3}. DNF ({time})"));
        }
        time if is_best => (Tone::Good, tables::timing(time)),
        time => (Tone::Plain, tables::timing(time)),
    };
    let mark = if is_best { STAR } else { "" };
    tone.say(format!("{number:>3}.{time:>10}{mark:<2}{:>5}", record.steps))
}

/// The time and the moves of a solve. An event of several boards has no par.
pub fn result(solve: &Solve, par: Option<Par>) -> Remark {
    let record = &solve.record;
    let time = wording::stopwatch(record.transcript.elapsed());
    let mut moves = count(record.steps, "move");
    if par.is_some() && record.legs.is_empty() {
        moves.push_str(&format!(", par {}", wording::distance(par)));
    }
    if let Some(milliseconds) = record.memorising {
        moves.push_str(&format!(
            ", memo {}",
            wording::stopwatch(Duration::from_millis(milliseconds))
        ));
    }
    Tone::Good.say(format!("Solved in {time}: {moves}."))
}

/// How the solve that ended `round` counts.
pub fn standing(solve: &Solve, round: &Round) -> Remark {
    let ranking = round.outcome().and_then(|outcome| verdict::ranking(round.session(), outcome));
    let ranking = ranking.unwrap_or_default();
    match solve.record.time() {
        None if solve.record.is_struck => Tone::Faint.say("Struck out."),
        None => Tone::Faint.say(format!("{}. It stays out of the averages.", ranking.text)),
        Some(Score::Dnf) => {
            Tone::Faint.say(format!("{}. In the averages it is a DNF.", ranking.text))
        }
        Some(_) if solve.bests.is_empty() => ranking,
        Some(_) => {
            let figures = solve.bests.iter().map(|&figure| name_in_a_sentence(figure));
            Tone::Strong.say(format!("★ Personal best: {}", list(figures, "and")))
        }
    }
}
