//! Games and their figures in words, the same on screen and on the command line.

use std::time::{Duration, SystemTime};

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::modes::Distance;
use super::stats::{Category, Figures, Summary};
use crate::core::game::{Game, with_board_type};
use crate::core::params::Params;
use crate::core::puzzle::Puzzle;
use crate::core::session::{Aid, Level, Origin};
use crate::core::text::{count, escape, join};
use crate::store::{Choice, DailyResult, Par, Record, Save};

pub const NO_GAMES_YET: &str = "No game has been finished yet.";

/// `Slide 4x4`
pub fn game_title<P: Puzzle>(params: &P::Params) -> String {
    format!("{} {}{}", P::GAME.title(), params.size_in_words(), params.variant().brief())
}

/// How far the player has come in some games.
pub fn achievements(games: &[Game], records: &[Record], stars: u32) -> String {
    let is_own_win = |it: &&Record| {
        games.contains(&it.transcript.game) && !it.transcript.aids.contains(&Aid::Solver)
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

/// What a level deals.
pub fn level_distance(distance: Distance) -> String {
    match distance {
        Distance::Par(par) => format!("par {par}"),
        Distance::AtLeast(least) => format!("par {least}+"),
        Distance::Any => "shuffled".to_owned(),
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
    let time = clock_face(Duration::from_millis(transcript.milliseconds));
    format!("{written:<18}{:<14}{steps:>6}{time:>7}", format!("{game} {size}"))
}

pub fn aid(aid: &Aid) -> &'static str {
    match aid {
        Aid::Hint => "hint",
        Aid::Explain => "explain",
        Aid::Distance => "distance",
        Aid::Undo => "undo",
        Aid::Solver => "solver",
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
    let help = join(aids.chain(record.shortcut.then_some("swap")), ", ");
    let line = format!("{finished}{:>7}{par:>6}{:>9.1}  {help}", record.steps, record.seconds());
    line.trim_end().to_owned()
}

pub fn category(
    Category { game, size, variant, origin: from, shortcut, mode }: &Category,
) -> String {
    let swap = if *shortcut { ", with the swap" } else { "" };
    format!(
        "{} {}{variant}, {}{swap}",
        game.title(),
        escape(size),
        if mode.is_some() { "ladder".to_owned() } else { origin(*from) }
    )
}

pub fn summary_heading(summary: &Summary) -> String {
    let games = count(summary.games, "game");
    format!("{}: {games}, {} ranked", category(&summary.category), summary.ranked)
}

/// The figures as lines of equal width, under a line of column names.
pub fn summary_table(summary: &Summary) -> [String; 4] {
    let line = |name: &str, [a, b, c, d]: [String; 4]| format!("{name:<9}{a:>8}{b:>8}{c:>8}{d:>8}");
    let row = |name, figures: &Figures, decimals_of_best| {
        let cell = |value: Option<f64>, decimals: usize| {
            value.map_or("-".to_owned(), |value| format!("{value:.decimals$}"))
        };
        let [a, b, c] = [figures.average_of_5, figures.average_of_12, figures.mean].map(|value| {
            cell(
                value,
                if value.is_some_and(|it| it.fract() == 0.0) { decimals_of_best } else { 1 },
            )
        });
        line(name, [cell(figures.best, decimals_of_best), a, b, c])
    };
    let names = line("", ["best", "avg 5", "avg 12", "mean"].map(str::to_owned));
    [
        names,
        row("steps", &summary.steps, 0),
        row("seconds", &summary.seconds, 1),
        row("over par", &summary.over_par, 0),
    ]
}
