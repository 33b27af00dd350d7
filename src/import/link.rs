//! Replay links of slidysim, which hold a whole solve and so are read offline. After `replay?r=`
//! comes a JSON list that is packed with zlib, then base64, then percent signs.
//!
//! | Form | Items |
//! |---|---|
//! | Short | The moves in runs; moves a second times 1000; the board; the times, or -1 |
//! | Leaderboard | An object about the event; the packed solve; and eight more |

use std::fmt::Write;
use std::ops::Range;
use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, STANDARD_PAD_INDIFFERENT};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::Deserialize;
use serde_json::{Value, json};

use super::moves::{board_before, read_moves};
use crate::core::form::{Cells, Form};
use crate::core::goal::check_cards;
use crate::core::grid::{Direction, Shape};
use crate::core::puzzle::Puzzle;
use crate::core::slide::{Slide, SlideParams};
use crate::core::text::{count, quote};

/// The longest solve that a link may hold, and that is analysed.
pub const MOST_MOVES: usize = 100_000;

const SITE: &str = "https://slidysim.github.io/";
const QUERY: &str = "replay?r=";
const MOST_INFLATED_MIB: usize = 2;
const BEST_COMPRESSION: u8 = 9;
/// The pace of a solve that has no times, in moves a second times 1000.
const USUAL_PACE: u128 = 10_000;

/// Why a link gives no solve.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLink {
    #[error("the link is cut short; copy all of it")]
    Cut,
    #[error("the link is damaged: {0}")]
    Damaged(String),
    #[error("the link inflates to more than {MOST_INFLATED_MIB} MiB")]
    Huge,
    #[error("the link has more than {MOST_MOVES} moves")]
    TooManyMoves,
    #[error("the link is of {0}, and only a single solve is read")]
    OtherEvent(String),
    #[error("the link is a list of {}, where a single solve has 4 or 10", count(.0, "item"))]
    OtherForm(usize),
    #[error("the link's board: {0}")]
    Board(String),
    #[error("the link is a replay of the slider, and not of this game")]
    OtherGame,
}

fn damaged(cause: &str) -> BadLink {
    BadLink::Damaged(cause.to_owned())
}

/// A solve toward the usual goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub start: Cells,
    /// The way in which each card moves.
    pub ways: Vec<Direction>,
    /// For each move, the time since the first.
    pub times: Option<Vec<Duration>>,
    pub elapsed: Option<Duration>,
}

/// What a leaderboard says about a solve.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Event {
    width: usize,
    height: usize,
    /// In milliseconds.
    time: Option<f64>,
    game_mode: Option<String>,
    /// The number of solves in an average.
    #[serde(rename = "avglen")]
    solves: Option<u32>,
}

/// Where the first replay link of a text lies.
pub fn find(text: &str) -> Option<Range<usize>> {
    // Nearly every text is ruled out by this, which is much quicker than a search for a word.
    memchr::memchr(b'?', text.as_bytes())?;
    let query = text.find(QUERY)?;
    let is_part = |c: char| !c.is_whitespace() && !"\"'`<>()[],;|".contains(c);
    let start = text[..query].trim_end_matches(is_part).len();
    let length = text[query..].find(|c| !is_part(c)).unwrap_or(text.len() - query);
    Some(start..query + length)
}

/// Whether a text is one address of the web, of whatever site.
pub fn is_address(text: &str) -> bool {
    ["http://", "https://", "www."].iter().any(|start| text.starts_with(start))
        && !text.contains([' ', '\t', '"'])
}

/// Whether a text has a replay link, or is a link of another kind.
pub fn is_link(text: &str) -> bool {
    find(text).is_some() || is_address(text.trim())
}

impl Replay {
    /// Reads what [`find`] has found.
    pub fn read(link: &str) -> Result<Self, BadLink> {
        let (_, query) = link.split_once(QUERY).ok_or(BadLink::Cut)?;
        // Other parameters may follow, or the end of a sentence.
        let packed = query.split(['&', '#', '.', '!']).next().unwrap_or_default();
        let cut_escape = packed.rfind('%').filter(|sign| packed.len() - sign < "%00".len());
        let packed = &packed[..cut_escape.unwrap_or(packed.len())];
        let json = unpack(&percent_decode_str(packed).collect::<Vec<u8>>())?;
        let items: Vec<Value> =
            serde_json::from_slice(&json).map_err(|_| damaged("it holds no JSON list"))?;
        match &items[..] {
            [moves, _pace, board, times] => Self::of_short_form(moves, board, times),
            [event, solve, _, _, _, _, _, _, _, _] => Self::of_leaderboard(event, solve),
            _ => Err(BadLink::OtherForm(items.len())),
        }
    }

    fn of_short_form(moves: &Value, board: &Value, times: &Value) -> Result<Self, BadLink> {
        let ways = read_ways(moves.as_str().ok_or_else(|| damaged("it has no moves"))?)?;
        let board = board.as_str().ok_or_else(|| damaged("it has no board"))?;
        let start = Form::Cards.read(board).map_err(BadLink::Board)?;
        Shape::new(start.width, start.height()).map_err(BadLink::Board)?;
        check_cards(&start.pieces).map_err(BadLink::Board)?;
        let times = read_times(times, ways.len())?;
        let elapsed = times.as_ref().and_then(|times| times.last().copied());
        Ok(Self { start, ways, times, elapsed })
    }

    /// The `solve` is the text `moves;seconds;steps;moves a second;-1.000;[times]`.
    fn of_leaderboard(event: &Value, solve: &Value) -> Result<Self, BadLink> {
        let event = Event::deserialize(event).map_err(|_| damaged("it has no size"))?;
        if let Some(mode) = event.game_mode.filter(|mode| mode != "Standard") {
            return Err(BadLink::OtherEvent(format!("the event {}", quote(&mode))));
        }
        if let Some(solves) = event.solves.filter(|&solves| solves > 1) {
            return Err(BadLink::OtherEvent(format!("an average of {solves}")));
        }
        let shape = Shape::new(event.width, event.height).map_err(BadLink::Board)?;

        let solve = unpack(solve.as_str().ok_or_else(|| damaged("it has no moves"))?.as_bytes())?;
        let solve = String::from_utf8_lossy(&solve);
        let [moves, _, steps, _, _, times] = solve.split(';').collect::<Vec<_>>()[..] else {
            return Err(damaged("its solve does not have six parts"));
        };
        let ways = read_ways(moves)?;
        if steps.parse::<f64>() != Ok(ways.len() as f64) {
            let cause = format!("it has {}, but says {}", count(ways.len(), "move"), quote(steps));
            return Err(BadLink::Damaged(cause));
        }
        let times = serde_json::from_str(times).map_err(|_| damaged("its times are no list"))?;
        let times = read_times(&times, ways.len())?;
        let board = board_before(&shape.into(), &ways).map_err(BadLink::Damaged)?;
        let start = Cells::new(shape.width(), board.pieces().to_vec());
        Ok(Self { start, ways, times, elapsed: event.time.and_then(from_milliseconds) })
    }

    /// The link in the short form.
    pub fn link(&self) -> String {
        let mut runs = String::new();
        for run in self.ways.chunk_by(Direction::eq) {
            runs.push_str(&run[0].to_string());
            if run.len() > 1 {
                write!(runs, "{}", run.len()).expect("a string takes any text");
            }
        }
        let milliseconds = self.elapsed.unwrap_or_default().as_millis();
        let pace = match milliseconds {
            0 => USUAL_PACE,
            _ => (self.ways.len() as u128 * 1_000_000 + milliseconds / 2) / milliseconds,
        };
        let times = match &self.times {
            Some(times) => times.iter().map(|time| time.as_millis() as u64).collect(),
            None => json!(-1),
        };
        let list = json!([runs, pace as u64, Form::Cards.write_cells(&self.start), times]);
        let packed =
            STANDARD.encode(compress_to_vec_zlib(list.to_string().as_bytes(), BEST_COMPRESSION));
        format!("{SITE}{QUERY}{}", utf8_percent_encode(&packed, NON_ALPHANUMERIC))
    }
}

/// The bytes that some base64 of zlib stands for.
fn unpack(base64: &[u8]) -> Result<Vec<u8>, BadLink> {
    // A text that is cut within a group of four letters is decoded up to that group, so that it
    // is zlib that tells a cut link from a damaged one.
    let whole_groups = &base64[..base64.len() / 4 * 4];
    let zlib = STANDARD_PAD_INDIFFERENT
        .decode(base64)
        .or_else(|_| STANDARD_PAD_INDIFFERENT.decode(whole_groups))
        .map_err(|_| damaged("it is not base64"))?;
    decompress_to_vec_zlib_with_limit(&zlib, MOST_INFLATED_MIB << 20).map_err(|error| {
        match error.status {
            TINFLStatus::FailedCannotMakeProgress | TINFLStatus::NeedsMoreInput => BadLink::Cut,
            TINFLStatus::HasMoreOutput if error.output.len() >= MOST_INFLATED_MIB << 20 => {
                BadLink::Huge
            }
            TINFLStatus::HasMoreOutput => BadLink::Cut,
            TINFLStatus::Adler32Mismatch => damaged("its checksum is wrong"),
            _ => damaged("it cannot be inflated"),
        }
    })
}

fn read_ways(runs: &str) -> Result<Vec<Direction>, BadLink> {
    // No run is written longer than its moves are.
    if runs.len() > MOST_MOVES {
        return Err(BadLink::TooManyMoves);
    }
    let ways = read_moves::<Slide>(&SlideParams::default(), runs).map_err(BadLink::Damaged)?;
    if ways.len() > MOST_MOVES {
        return Err(BadLink::TooManyMoves);
    }
    Ok(ways)
}

/// The times of so many moves. Anything but a list of them says that they are not known.
fn read_times(times: &Value, moves: usize) -> Result<Option<Vec<Duration>>, BadLink> {
    let Some(list) = times.as_array().filter(|list| !list.is_empty()) else {
        return Ok(None);
    };
    if list.len() != moves {
        let cause = format!("it has {}, but {}", count(moves, "move"), count(list.len(), "time"));
        return Err(BadLink::Damaged(cause));
    }
    let times: Option<Vec<Duration>> =
        list.iter().map(|time| from_milliseconds(time.as_f64()?)).collect();
    match times {
        Some(times) if times.is_sorted() => Ok(Some(times)),
        _ => Err(damaged("its times do not count up from 0")),
    }
}

/// Returns None for a time that is negative, or longer than any solve.
fn from_milliseconds(milliseconds: f64) -> Option<Duration> {
    let is_sound = (0.0..=f64::from(u32::MAX)).contains(&milliseconds);
    is_sound.then(|| Duration::from_millis(milliseconds.round() as u64))
}
