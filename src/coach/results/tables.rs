//! Records, saves and summaries as rows of text, the same on screen and on the command line.

use std::time::SystemTime;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::averages::Score;
use super::costs::Cost;
use super::ranking::Category;
use super::stats::{Figures, Summary};
use crate::coach::wording;
use crate::core::text::{count, escape};
use crate::engine::Session;
use crate::store::{ModeTag, Record};

pub const NO_GAMES_YET: &str = "No game has been finished yet.";

/// A time as it is shown: cut to the millisecond, or `DNF`, or a dash if there is none.
pub fn timing(score: Option<Score>) -> String {
    match score {
        Some(Score::Of(milliseconds)) => {
            wording::stopwatch(std::time::Duration::from_millis(milliseconds as u64))
        }
        Some(Score::Dnf) => "DNF".to_owned(),
        None => "-".to_owned(),
    }
}

fn moment(time: Timestamp) -> String {
    time.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
}

/// The names of the columns of [`save`].
pub fn save_heading() -> String {
    format!("{:<18}{:<14}{:>6}{:>7}", "last played", "game", "steps", "time")
}

/// An unfinished game in a list.
pub fn save(session: &Session, written: SystemTime) -> String {
    let written = moment(written.try_into().unwrap_or_default());
    let game = format!("{} {}", session.rules().game().title(), session.rules().size());
    let time = wording::clock_face(session.elapsed);
    format!("{written:<18}{game:<14}{:>6}{time:>7}", session.steps())
}

/// The names of the columns of [`record`].
pub fn record_heading() -> String {
    format!("{:<16}{:>7}{:>6}{:>9}  help", "finished", "steps", "par", "seconds")
}

/// A finished game in a list.
pub fn record(record: &Record) -> String {
    let mut marks = Vec::new();
    if record.is_struck {
        marks.push("struck".to_owned());
    }
    if record.dnf {
        marks.push("DNF".to_owned());
    }
    if record.shortcut {
        marks.push("swap".to_owned());
    }
    marks.extend(record.transcript.aids.iter().map(ToString::to_string));

    let finished = moment(record.finished);
    let par = if record.par.is_some() { wording::distance(record.par) } else { "-".to_owned() };
    let seconds = record.transcript.milliseconds as f64 / 1000.0;
    let line = format!("{finished}{:>7}{par:>6}{seconds:>9.3}  {}", record.steps, marks.join(", "));
    line.trim_end().to_owned()
}

/// A category in words, as in `Slide 4x4, shuffled, timed`.
pub fn category(category: &Category) -> String {
    let origin = wording::origin(category.origin);
    let boards = match category.mode {
        Some(ModeTag::Race(race)) => format!("{origin}, {}", wording::race(race)),
        Some(ModeTag::Ladder) => "ladder".to_owned(),
        Some(ModeTag::Daily(_)) | None => origin,
    };
    let swap = if category.shortcut { ", with the swap" } else { "" };
    let size = escape(&category.size);
    format!("{} {size}{}, {boards}{swap}", category.game.title(), category.variant)
}

pub fn summary_heading(summary: &Summary) -> String {
    let games = count(summary.games, "game");
    let mut heading =
        format!("{}: {games}, {} ranked", category(&summary.category), summary.ranked);
    if summary.dnf > 0 {
        heading.push_str(&format!(", {} DNF", summary.dnf));
    }
    heading
}

/// A time in seconds, with all its digits.
pub fn seconds(score: Option<Score>) -> String {
    match score.and_then(Score::value) {
        Some(seconds) => format!("{seconds:?}"),
        None => timing(score),
    }
}

/// A number of steps, with one decimal unless it is whole.
pub fn steps(score: Option<Score>) -> String {
    match score.and_then(Score::value) {
        Some(steps) if steps.fract() == 0.0 => format!("{steps:.0}"),
        Some(steps) => format!("{steps:.1}"),
        None => timing(score),
    }
}

/// The figures as lines of equal width, under a line of column names.
pub fn summary_table(summary: &Summary) -> [String; 4] {
    [
        table_line("", ["best", "avg 5", "avg 12", "mean"].map(str::to_owned)),
        figures_line("steps", &summary.steps, steps),
        figures_line("seconds", &summary.seconds, seconds),
        figures_line("over par", &summary.over_par, steps),
    ]
}

fn figures_line(name: &str, figures: &Figures, write: fn(Option<Score>) -> String) -> String {
    let scores = [figures.best, figures.average_of_5, figures.average_of_12, figures.mean];
    table_line(name, scores.map(write))
}

fn table_line(name: &str, cells: [String; 4]) -> String {
    let mut line = format!("{name:<9}");
    for cell in cells {
        line.push_str(&format!(" {cell:>7}"));
    }
    line
}

/// The long averages of the times, once there are games enough for one.
pub fn best_averages(summary: &Summary) -> Option<String> {
    let named = [
        ("best avg 5", summary.seconds.best_average_of_5),
        ("best avg 12", summary.seconds.best_average_of_12),
        ("avg 100", summary.seconds.average_of_100),
    ];
    let mut known = Vec::new();
    for (name, score) in named {
        if score.is_some() {
            known.push(format!("{name}: {}", seconds(score)));
        }
    }
    if known.is_empty() { None } else { Some(known.join(", ")) }
}

pub fn costliest_stage(cost: &Cost) -> String {
    let Cost { name, time, share, solves } = cost;
    format!(
        "{name} costs most: {} a solve, {share}% of the last {solves}",
        wording::stopwatch(*time)
    )
}
