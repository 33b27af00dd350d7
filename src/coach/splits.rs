//! A finished game, cut into the stages of the method.

use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Duration;

use crate::core::game::with_board_type;
use crate::core::session::{Actor, Played, Session};
use crate::core::text::Numerals;
use crate::methods::{Method, Staging};
use crate::store::Record;

/// The costliest stage is sought in so many of the latest solves.
const SOLVES_FOR_COSTS: usize = 25;

#[derive(Clone, Debug)]
pub struct Split {
    pub name: String,
    pub lesson: usize,
    /// The indices of its moves.
    pub moves: Range<usize>,
    pub steps: u32,
    pub fewest: u32,
    /// None for a game whose moves have no times.
    pub timing: Option<Timing>,
    /// Whether the solver made none of the moves.
    is_own: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Timing {
    pub time: Duration,
    pub longest_pause: Duration,
}

impl Timing {
    /// A stage's time runs from the last move of the one before it.
    fn of<M>(played: &[Played<M>], moves: &Range<usize>) -> Option<Self> {
        let times: Vec<Duration> = played[moves.start.saturating_sub(1)..moves.end]
            .iter()
            .map(|it| it.at)
            .collect::<Option<_>>()?;
        let gaps = || times.array_windows().map(|[before, after]| after.saturating_sub(*before));
        Some(Self { time: gaps().sum(), longest_pause: gaps().max().unwrap_or_default() })
    }
}

/// The moves of each stage. One ends with the first move after which more is finished than at its
/// start.
fn cuts<P: Method>(boards: &[P], staging: &Staging<P>) -> Vec<Range<usize>> {
    let mut start = 0;
    let next = || {
        let finished = (staging.finished)(&boards[start]);
        let end = (start..boards.len()).find(|&it| (staging.finished)(&boards[it]) > finished)?;
        Some(std::mem::replace(&mut start, end)..end)
    };
    std::iter::from_fn(next).collect()
}

pub fn splits<P: Method>(session: &Session<P>, numerals: Numerals) -> impl Iterator<Item = Split> {
    let boards = session.boards();
    let staging = P::staging(&boards);
    cuts(&boards, &staging).into_iter().filter_map(move |moves| {
        let (board, played) = (&boards[moves.start], &session.moves()[moves.clone()]);
        let (name, lesson) = (staging.next)(board, numerals)?;
        Some(Split {
            name,
            lesson,
            steps: played.iter().map(|it| P::cost(it.mv)).sum(),
            fewest: (staging.fewest)(board),
            timing: Timing::of(session.moves(), &moves),
            is_own: played.iter().all(|it| it.by != Actor::Solver),
            moves,
        })
    })
}

/// What one stage takes of many solves.
pub struct Cost {
    pub name: String,
    /// In the mean solve.
    pub time: Duration,
    /// Of all the time, in percent.
    pub share: u32,
    pub solves: usize,
}

/// `records` are of one category, the latest first.
pub fn costliest<'a>(
    records: impl Iterator<Item = &'a Record>,
    numerals: Numerals,
) -> Option<Cost> {
    let (mut times, mut solves) = (BTreeMap::<String, Duration>::new(), 0);
    for record in
        records.filter(|it| it.is_ranked() && it.transcript.has_times()).take(SOLVES_FOR_COSTS)
    {
        solves += 1;
        for game in record.boards() {
            with_board_type!(game.game, P => {
                add_times(&game.session::<P>().ok()?, numerals, &mut times);
            });
        }
    }
    let all: Duration = times.values().sum();
    let (name, time) =
        times.into_iter().max_by_key(|&(_, time)| time).filter(|_| !all.is_zero())?;
    Some(Cost {
        name,
        time: time / solves as u32,
        share: (100.0 * time.div_duration_f64(all)) as u32,
        solves,
    })
}

/// Unlike [`splits`], it needs no search for the fewest moves.
fn add_times<P: Method>(
    session: &Session<P>,
    numerals: Numerals,
    times: &mut BTreeMap<String, Duration>,
) {
    let boards = session.boards();
    let staging = P::staging(&boards);
    for moves in cuts(&boards, &staging) {
        if let Some(((name, _), timing)) =
            (staging.next)(&boards[moves.start], numerals).zip(Timing::of(session.moves(), &moves))
        {
            *times.entry(name).or_default() += timing.time;
        }
    }
}

/// The lesson whose stages took the player the most moves beyond the fewest, if any did.
pub fn worth_practising(splits: &[Split]) -> Option<usize> {
    let excess = |&lesson: &usize| -> u32 {
        let own = splits.iter().filter(|it| it.is_own && it.lesson == lesson);
        own.map(|it| it.steps.saturating_sub(it.fewest)).sum()
    };
    splits.iter().rev().map(|it| it.lesson).max_by_key(excess).filter(|lesson| excess(lesson) > 0)
}
