//! Records, saves and summaries as rows of text, the same on screen and on the command line.

use std::time::{Duration, SystemTime};

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::averages::Score;
use super::columns::{Column, Columns};
use super::costs::Cost;
use super::ranking::Category;
use super::stats::{Figures, Summary};
use crate::coach::train::Rating;
use crate::coach::wording;
use crate::core::game::Game;
use crate::core::text::{count, escape};
use crate::engine::Session;
use crate::store::{ModeTag, Record};

pub const NO_GAMES_YET: &str = "No game has been finished yet.";
/// The room for a table on the command line, which has all its columns.
pub const ALL_COLUMNS: usize = 100;

const SAVE: Columns<4> = Columns([
    Column::text("last played", 18).optional(),
    Column::text("game", 14),
    Column::figure("steps", 6),
    Column::figure("time", 7),
]);
const RECORD: Columns<5> = Columns([
    Column::text("finished", 17).optional(),
    Column::figure("steps", 6),
    Column::figure("par", 6),
    Column::figure("seconds", 9),
    Column::text("  notes", 10).stretching(),
]);
const OVERVIEW: Columns<6> = Columns([
    Column::text("game", 12),
    Column::text("boards", 11).stretching(),
    Column::figure("games", 6).optional(),
    Column::figure("fewest steps", 14),
    Column::figure("best time", 11).optional(),
    Column::figure("average of 5", 14).optional(),
]);
const FIGURES: Columns<5> = Columns([
    Column::text("", 9),
    Column::figure("best", 8),
    Column::figure("avg 5", 8),
    Column::figure("avg 12", 8).optional(),
    Column::figure("mean", 8),
]);

/// A time as it is shown: cut to the millisecond, or `DNF`, or a dash if there is none.
pub fn timing(score: Option<Score>) -> String {
    match score {
        Some(Score::Of(milliseconds)) => {
            wording::stopwatch(Duration::from_millis(milliseconds as u64))
        }
        Some(Score::Dnf) => "DNF".to_owned(),
        None => "-".to_owned(),
    }
}

fn moment(time: Timestamp) -> String {
    time.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
}

/// The names of the columns of [`save`].
pub fn save_heading(room: usize) -> String {
    SAVE.heading(room)
}

/// An unfinished game in a list.
pub fn save(session: &Session, written: SystemTime, room: usize) -> String {
    let written = moment(written.try_into().unwrap_or_default());
    let game = format!("{} {}", session.rules().game().title(), session.rules().size());
    SAVE.row(
        [written, game, session.steps().to_string(), wording::clock_face(session.elapsed)],
        room,
    )
}

/// The names of the columns of [`record`].
pub fn record_heading(room: usize) -> String {
    RECORD.heading(room)
}

/// A finished game in a list.
pub fn record(record: &Record, room: usize) -> String {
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
    if let Some(milliseconds) = record.memorising {
        marks.push(format!("memo {}", wording::stopwatch(Duration::from_millis(milliseconds))));
    }
    marks.extend(record.transcript.aids.iter().map(ToString::to_string));

    let finished = moment(record.finished);
    let par = if record.par.is_some() { wording::distance(record.par) } else { "-".to_owned() };
    let seconds = record.transcript.milliseconds as f64 / 1000.0;
    let marks = format!("  {}", marks.join(", "));
    RECORD.row([finished, record.steps.to_string(), par, format!("{seconds:.3}"), marks], room)
}

/// The game and the size of a category, as in `Slide 4x4`.
fn game_of(category: &Category) -> String {
    format!("{} {}", category.game.title(), escape(&category.size))
}

/// What else sets a category apart, as in `shuffled, timed`.
fn boards_of(category: &Category) -> String {
    let origin = wording::origin(category.origin);
    let boards = match category.mode {
        Some(ModeTag::Race(race)) => format!("{origin}, {}", wording::race(race)),
        Some(ModeTag::Test) => "test".to_owned(),
        Some(ModeTag::Ladder) => "ladder".to_owned(),
        Some(ModeTag::Daily(_)) | None => origin,
    };
    let swap = if category.shortcut { ", with the swap" } else { "" };
    let all = format!("{}, {boards}{swap}", category.variant);
    all.trim_start_matches(", ").to_owned()
}

fn category(category: &Category) -> String {
    format!("{}, {}", game_of(category), boards_of(category))
}

/// The names of the columns of [`overview`].
pub fn overview_heading(room: usize) -> String {
    OVERVIEW.heading(room)
}

/// A category in the table of them all.
pub fn overview(summary: &Summary, room: usize) -> String {
    let cells = [
        game_of(&summary.category),
        boards_of(&summary.category),
        summary.games.to_string(),
        steps(summary.steps.best),
        time_with_unit(summary.seconds.best),
        time_with_unit(summary.seconds.average_of_5),
    ];
    OVERVIEW.row(cells, room)
}

fn time_with_unit(score: Option<Score>) -> String {
    match score {
        Some(Score::Of(milliseconds)) => {
            wording::time_with_unit(Duration::from_millis(milliseconds as u64))
        }
        _ => timing(score),
    }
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
fn seconds(score: Option<Score>) -> String {
    match score.and_then(Score::value) {
        Some(seconds) => format!("{seconds:?}"),
        None => timing(score),
    }
}

/// A number of steps, with one decimal unless it is whole.
fn steps(score: Option<Score>) -> String {
    match score.and_then(Score::value) {
        Some(steps) if steps.fract() == 0.0 => format!("{steps:.0}"),
        Some(steps) => format!("{steps:.1}"),
        None => timing(score),
    }
}

/// The figures as lines of equal width, under a line of column names.
pub fn summary_table(summary: &Summary, room: usize) -> [String; 4] {
    [
        FIGURES.heading(room),
        FIGURES.row(figure_cells("steps", &summary.steps, steps), room),
        FIGURES.row(figure_cells("seconds", &summary.seconds, seconds), room),
        FIGURES.row(figure_cells("over par", &summary.over_par, steps), room),
    ]
}

fn figure_cells(name: &str, figures: &Figures, write: fn(Option<Score>) -> String) -> [String; 5] {
    let scores = [figures.best, figures.average_of_5, figures.average_of_12, figures.mean];
    let [best, of_5, of_12, mean] = scores.map(write);
    [name.to_owned(), best, of_5, of_12, mean]
}

/// The long averages of the times, once there are games enough for one.
pub fn best_averages(summary: &Summary) -> Option<String> {
    let named = [
        ("best avg 5", summary.seconds.best_average_of_5),
        ("best avg 12", summary.seconds.best_average_of_12),
        ("avg 50", summary.seconds.average_of_50),
        ("best avg 50", summary.seconds.best_average_of_50),
        ("avg 100", summary.seconds.average_of_100),
        ("best avg 100", summary.seconds.best_average_of_100),
    ];
    let mut known = Vec::new();
    for (name, score) in named {
        if score.is_some() {
            known.push(format!("{name}: {}", time_with_unit(score)));
        }
    }
    if known.is_empty() { None } else { Some(known.join(", ")) }
}

pub fn costliest_stage(cost: &Cost) -> String {
    let Cost { name, time, share, solves } = cost;
    let time = wording::time_with_unit(*time);
    format!("{name} costs most: {time} a solve, {share}% of the time (last {solves})")
}

/// A game's standing in the trainer.
pub fn rating(game: Game, rating: &Rating) -> String {
    let tasks = count(rating.curve.len(), "task");
    format!(
        "{}: rating {}, with {} of {tasks} solved",
        game.title(),
        rating.points(),
        rating.solved
    )
}
