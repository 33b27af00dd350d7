//! Games and their figures in words, the same on screen and on the command line.

use jiff::tz::TimeZone;

use super::stats::{Category, Figures, Summary};
use crate::core::params::Params;
use crate::core::puzzle::Puzzle;
use crate::core::session::{Aid, Origin};
use crate::core::text::{count, escape, join};
use crate::store::{Par, Record};

pub const NO_GAMES_YET: &str = "No game has been finished yet.";

/// `Slide 4x4`
pub fn game_title<P: Puzzle>(params: &P::Params) -> String {
    format!("{} {}{}", P::GAME.title(), params.size(), params.variant())
}

pub fn origin(origin: Origin) -> String {
    match origin {
        Origin::Shuffle => "shuffled".to_owned(),
        Origin::Par(par) => format!("par {par}"),
        Origin::Opening => "opening board".to_owned(),
        Origin::Given => "given board".to_owned(),
        Origin::Hand => "free play".to_owned(),
    }
}

pub fn aid(aid: &Aid) -> &'static str {
    match aid {
        Aid::Hint => "hint",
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
    let finished = record.finished.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M");
    let par = record.par.map_or("-".to_owned(), |par| distance(Some(par)));
    let aids = record.transcript.aids.iter().map(aid);
    let help = join(aids.chain(record.shortcut.then_some("swap")), ", ");
    let line = format!("{finished}{:>7}{par:>6}{:>9.1}  {help}", record.steps, record.seconds());
    line.trim_end().to_owned()
}

pub fn category(Category { game, size, variant, origin: from, shortcut }: &Category) -> String {
    let swap = if *shortcut { ", with the swap" } else { "" };
    format!("{} {}{variant}, {}{swap}", game.title(), escape(size), origin(*from))
}

pub fn summary_heading(summary: &Summary) -> String {
    let games = count(summary.games, "game");
    format!("{}: {games}, {} ranked", category(&summary.category), summary.ranked)
}

/// The figures as lines of equal width, under a line of column names.
pub fn summary_table(summary: &Summary) -> [String; 4] {
    let line = |name: &str, [a, b, c, d]: [String; 4]| format!("{name:<9}{a:>8}{b:>8}{c:>8}{d:>8}");
    let row = |name, figures: &Figures| {
        let values = [figures.best, figures.average_of_5, figures.average_of_12, figures.mean];
        line(name, values.map(|value| value.map_or("-".to_owned(), |value| format!("{value:.1}"))))
    };
    let names = line("", ["best", "avg 5", "avg 12", "mean"].map(str::to_owned));
    [
        names,
        row("steps", &summary.steps),
        row("seconds", &summary.seconds),
        row("over par", &summary.over_par),
    ]
}
