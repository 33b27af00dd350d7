//! Which stage of the method takes a player the most time.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::coach::transcripts;
use crate::core::text::Numerals;
use crate::engine::splits::StagedGame;
use crate::store::Record;

/// The costliest stage is sought in so many of the latest solves.
const MOST_SOLVES: usize = 25;

/// What one stage takes of many solves.
pub struct Cost {
    pub name: String,
    /// Its time in the mean solve.
    pub time: Duration,
    /// Its share of all the time, in percent.
    pub share: u32,
    pub solves: usize,
}

/// The stage that took the most time. `records` are of one category, the latest first.
pub fn costliest<'a>(
    records: impl Iterator<Item = &'a Record>,
    numerals: Numerals,
) -> Option<Cost> {
    let usable = records.filter(|record| record.is_ranked() && record.transcript.has_times());
    let mut times: BTreeMap<String, Duration> = BTreeMap::new();
    let mut solves = 0;
    for record in usable.take(MOST_SOLVES) {
        solves += 1;
        for board in record.boards() {
            let session = transcripts::read(board).ok()?;
            for cut in StagedGame::new(&session).cuts(numerals) {
                *times.entry(cut.name).or_default() += cut.timing.unwrap_or_default().time;
            }
        }
    }
    let total: Duration = times.values().sum();
    if total.is_zero() {
        return None;
    }
    let (name, time) = times.into_iter().max_by_key(|&(_, time)| time)?;
    let share = (100.0 * time.div_duration_f64(total)) as u32;
    Some(Cost { name, time: time / solves as u32, share, solves })
}
