//! The words and figures that every front end writes in the same way.

use std::time::Duration;

use crate::core::game::Game;
use crate::core::play::{Level, Origin, Par};
use crate::core::text::count;
use crate::store::{DailyResult, Race, Record};

pub const FRAMES: &str = "A coloured frame marks the piece to watch, a tag its goal, and a plain \
    frame what moves next.";

/// How many games of these kinds the player has won, unless that is none.
pub fn games_won(games: &[Game], records: &[Record]) -> Option<String> {
    let of_games = records.iter().filter(|record| games.contains(&record.transcript.game));
    let won = of_games.filter(|record| record.is_own_win()).count();
    (won > 0).then(|| format!("{won} won"))
}

pub fn origin(origin: Origin) -> String {
    match origin {
        Origin::Shuffle => "shuffled".to_owned(),
        Origin::Par(par) => format!("par {par}"),
        Origin::Level(dealt_for) => level(dealt_for).to_lowercase(),
        Origin::Opening => "opening board".to_owned(),
        Origin::Given => "given board".to_owned(),
        Origin::Hand => "free play".to_owned(),
    }
}

pub fn level(level: Level) -> &'static str {
    match level {
        Level::Easy => "Easy",
        Level::Medium => "Medium",
        Level::Hard => "Hard",
        Level::Shuffle => "Any board",
    }
}

pub fn race(race: Race) -> String {
    match race {
        Race::Timed => "timed".to_owned(),
        Race::Marathon(boards) => format!("marathon of {boards}"),
        Race::Relay => "relay".to_owned(),
        Race::Blindfold => "blindfold".to_owned(),
        Race::Fewest => "fewest moves".to_owned(),
    }
}

pub fn about_race(race: Option<Race>) -> &'static str {
    match race {
        None => "The time is taken, but nothing depends on it.",
        Some(Race::Timed) => "Board after board against the clock, with averages.",
        Some(Race::Marathon(_)) => "So many boards on one clock.",
        Some(Race::Relay) => "Each size down to the smallest, on one clock.",
        Some(Race::Fewest) => {
            "Undo is free, and par is hidden. You hand in the shortest solution that you find."
        }
        Some(Race::Blindfold) => "From the first move to the last, all pieces look alike.",
    }
}

/// A time to the second: `0:07`, `12:34`, `1:02:03`.
pub fn clock_face(time: Duration) -> String {
    let seconds = time.as_secs() % 60;
    let minutes = time.as_secs() / 60 % 60;
    match time.as_secs() / 3600 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A time to the millisecond: `7.040`, `1:02.500`. Like every time, it is cut and never rounded up.
pub fn stopwatch(time: Duration) -> String {
    let whole = if time.as_secs() < 60 { time.as_secs().to_string() } else { clock_face(time) };
    format!("{whole}.{:03}", time.subsec_millis())
}

/// As [`stopwatch`], but a time of less than a minute says that it is in seconds.
pub fn time_with_unit(time: Duration) -> String {
    if time.as_secs() < 60 { format!("{} s", stopwatch(time)) } else { stopwatch(time) }
}

/// Moves a second, unless the time is too short to tell.
pub fn pace(steps: i64, time: Duration) -> Option<String> {
    let milliseconds = time.as_millis();
    if milliseconds < 100 {
        return None;
    }
    Some(format!("{:.1}", 1000.0 * steps.max(0) as f64 / milliseconds as f64))
}

/// A row of stars, as in `★★☆`.
pub fn stars(earned: u8, most: u8) -> String {
    (0..most).map(|star| if star < earned { '★' } else { '☆' }).collect()
}

/// The result of a daily board, as in `87 steps in 1:05`.
pub fn steps_in_time(result: DailyResult) -> String {
    let time = clock_face(Duration::from_millis(result.milliseconds));
    format!("{} in {time}", count(result.steps, "step"))
}

/// `52`, or `52?` if it is not proven, or dots while it is being sought.
pub fn distance(distance: Option<Par>) -> String {
    match distance {
        Some(Par { length, proven: true }) => length.to_string(),
        Some(Par { length, proven: false }) => format!("{length}?"),
        None => "...".to_owned(),
    }
}

/// The PAR counter. Free play starts from a solved board, and so has no par.
pub fn par(origin: Origin, par: Option<Par>) -> String {
    if origin == Origin::Hand { "-".to_owned() } else { distance(par) }
}
