//! Games and their figures in words, the same on screen and on the command line.

use std::time::{Duration, SystemTime};

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::averages::Score;
use super::splits::Cost;
use super::stats::{Category, Figures, Summary};
use crate::core::game::{Game, with_board_type};
use crate::core::params::Params;
use crate::core::puzzle::Puzzle;
use crate::core::session::{Aid, Level, Origin};
use crate::core::text::{count, escape, join};
use crate::store::{Choice, DailyResult, ModeTag, Par, Race, Record, Save};

pub const NO_GAMES_YET: &str = "No game has been finished yet.";

/// `Slide 4x4`
pub fn game_title<P: Puzzle>(params: &P::Params) -> String {
    format!("{} {}{}", P::GAME.title(), params.size_in_words(), params.variant().brief())
}

/// How far the player has come in some games.
pub fn achievements(games: &[Game], records: &[Record], stars: u32) -> String {
    let is_own_win = |it: &&Record| {
        games.contains(&it.transcript.game) && !it.transcript.aids.contains(&Aid::Solver) && !it.dnf
    };
    match (records.iter().filter(is_own_win).count(), stars) {
        (0, 0) => "not won yet".to_owned(),
        (won, 0) => format!("{} won", count(won, "game")),
        (won, stars) => format!("{won} won, ★ {stars}"),
    }
}

/// `size 4x4, easy`
pub fn choice(game: Game, choice: &Choice) -> String {
    let (size, variant) = with_board_type!(game, P => {
        let params: <P as Puzzle>::Params = choice.params();
        (params.size(), params.variant().brief())
    });
    match choice.level {
        _ if let Some(it) = choice.race => format!("{size}, {}", race(it)),
        _ if !variant.is_empty() => format!("{size}{variant}"),
        Level::Shuffle => format!("size {size}"),
        chosen => format!("size {size}, {}", level(chosen).to_lowercase()),
    }
}

pub fn origin(origin: Origin) -> String {
    match origin {
        Origin::Shuffle => "shuffled".to_owned(),
        Origin::Par(par) => format!("par {par}"),
        Origin::Level(it) => level(it).to_lowercase(),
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
    }
}

/// `0:07`, `12:34`, `1:02:03`.
pub fn clock_face(time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

/// `7.040`, `1:02.500`. Like every time, it is cut and never rounded up.
pub fn stopwatch(time: Duration) -> String {
    let whole = if time.as_secs() < 60 { time.as_secs().to_string() } else { clock_face(time) };
    format!("{whole}.{:03}", time.subsec_millis())
}

pub fn timing(score: Option<Score>) -> String {
    match score {
        Some(Score::Of(milliseconds)) => stopwatch(Duration::from_millis(milliseconds as u64)),
        Some(Score::Dnf) => "DNF".to_owned(),
        None => "-".to_owned(),
    }
}

/// Moves a second.
pub fn pace(steps: i64, time: Duration) -> String {
    match time.as_millis() {
        ..100 => "-".to_owned(),
        milliseconds => format!("{:.1}", 1000.0 * steps.max(0) as f64 / milliseconds as f64),
    }
}

/// `★★☆`
pub fn stars(earned: u8, most: u8) -> String {
    (0..most).map(|star| if star < earned { '★' } else { '☆' }).collect()
}

/// `87 steps in 1:05`
pub fn daily_result(DailyResult { steps, milliseconds, aided }: DailyResult) -> String {
    let time = clock_face(Duration::from_millis(milliseconds));
    format!("{} in {time}{}", count(steps, "step"), if aided { ", with help" } else { "" })
}

fn moment(time: Timestamp) -> String {
    time.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
}

/// The names of the columns of [`save`].
pub fn save_heading() -> String {
    format!("{:<18}{:<14}{:>6}{:>7}", "last played", "game", "steps", "time")
}

/// An unfinished game in a list.
pub fn save(Save { transcript, size, steps, .. }: &Save, written: SystemTime) -> String {
    let (written, game) = (moment(written.try_into().unwrap_or_default()), transcript.game.title());
    let time = clock_face(transcript.elapsed());
    format!("{written:<18}{:<14}{steps:>6}{time:>7}", format!("{game} {size}"))
}

pub fn aid(aid: &Aid) -> &'static str {
    match aid {
        Aid::Hint => "hint",
        Aid::Explain => "explain",
        Aid::Distance => "distance",
        Aid::Undo => "undo",
        Aid::Solver => "solver",
        Aid::Pause => "pause",
        Aid::Retry => "retry",
    }
}

/// `52`, or `52?` if it is not proven, or dots while it is being sought.
pub fn distance(distance: Option<Par>) -> String {
    match distance {
        Some(Par { length, proven }) => format!("{length}{}", if proven { "" } else { "?" }),
        None => "...".to_owned(),
    }
}

/// Free play starts from a solved board, and so has no par.
pub fn par(origin: Origin, par: Option<Par>) -> String {
    if origin == Origin::Hand { "-".to_owned() } else { distance(par) }
}

/// The names of the columns of [`record`].
pub fn record_heading() -> String {
    format!("{:<16}{:>7}{:>6}{:>9}  help", "finished", "steps", "par", "seconds")
}

/// A game in a list.
pub fn record(record: &Record) -> String {
    let finished = moment(record.finished);
    let par = record.par.map_or("-".to_owned(), |par| distance(Some(par)));
    let aids = record.transcript.aids.iter().map(aid);
    let marks = [(record.is_struck, "struck"), (record.dnf, "DNF"), (record.shortcut, "swap")];
    let help =
        join(marks.into_iter().filter_map(|(holds, mark)| holds.then_some(mark)).chain(aids), ", ");
    let seconds = record.transcript.milliseconds as f64 / 1000.0;
    let line = format!("{finished}{:>7}{par:>6}{seconds:>9.3}  {help}", record.steps);
    line.trim_end().to_owned()
}

pub fn category(
    Category { game, size, variant, origin: from, shortcut, mode }: &Category,
) -> String {
    let swap = if *shortcut { ", with the swap" } else { "" };
    let boards = match mode {
        Some(ModeTag::Race(it)) => format!("{}, {}", origin(*from), race(*it)),
        Some(_) => "ladder".to_owned(),
        None => origin(*from),
    };
    format!("{} {}{variant}, {boards}{swap}", game.title(), escape(size))
}

pub fn summary_heading(summary: &Summary) -> String {
    let games = count(summary.games, "game");
    let dnf = if summary.dnf > 0 { format!(", {} DNF", summary.dnf) } else { String::new() };
    format!("{}: {games}, {} ranked{dnf}", category(&summary.category), summary.ranked)
}

/// A time keeps all its digits.
fn figure(score: Option<Score>, is_time: bool) -> String {
    match score.map(Score::value) {
        Some(Some(seconds)) if is_time => format!("{seconds:?}"),
        Some(Some(steps)) => format!("{steps:.0$}", usize::from(steps.fract() != 0.0)),
        _ => timing(score),
    }
}

/// The figures as lines of equal width, under a line of column names.
pub fn summary_table(summary: &Summary) -> [String; 4] {
    let line =
        |name: &str, [a, b, c, d]: [String; 4]| format!("{name:<9} {a:>7} {b:>7} {c:>7} {d:>7}");
    let row = |name, it: &Figures| {
        line(
            name,
            [it.best, it.average_of_5, it.average_of_12, it.mean]
                .map(|score| figure(score, name == "seconds")),
        )
    };
    let names = line("", ["best", "avg 5", "avg 12", "mean"].map(str::to_owned));
    [
        names,
        row("steps", &summary.steps),
        row("seconds", &summary.seconds),
        row("over par", &summary.over_par),
    ]
}

/// None while there are too few games.
pub fn best_averages(Summary { seconds, .. }: &Summary) -> Option<String> {
    let named = [
        ("best avg 5", seconds.best_average_of_5),
        ("best avg 12", seconds.best_average_of_12),
        ("avg 100", seconds.average_of_100),
    ];
    let known = named.into_iter().filter(|(_, score)| score.is_some());
    Some(join(known.map(|(name, score)| format!("{name}: {}", figure(score, true))), ", "))
        .filter(|it| !it.is_empty())
}

pub fn costliest_stage(Cost { name, time, share, solves }: &Cost) -> String {
    format!("{name} costs most: {} a solve, {share}% of the last {solves}", stopwatch(*time))
}
