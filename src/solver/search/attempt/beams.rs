//! The beams of an attempt, which look for a short solution and prove nothing.

use std::time::Instant;

use super::{Attempt, WHOLE_SHARE};
use crate::core::rng::SeededRng;
use crate::solver::Limit;
use crate::solver::search::Deadline;
use crate::solver::search::beam::Beam;

pub(super) const NARROWEST_BEAM: usize = 64;
/// Each scouting beam is this much wider than the last.
const SCOUT_WIDENING: usize = 4;
/// The same for the others, until the time left calls for one final beam.
const WIDENING: f64 = 6.0;
/// The part of the time left that the final beam aims at. One that overruns is lost.
const FINAL_BEAM_SHARE: f64 = 0.8;
/// A beam that would have to shrink by more than this is not worth running.
const LEAST_GROWTH: f64 = 0.25;
const NARROWEST_POLISH: usize = 1 << 11;
/// After so many rounds of polishing that gain nothing, its beams get wider.
const MOST_FRUITLESS_ROUNDS: u32 = 24;

/// The beam searches of one board. A second side leads a beam another way to the same solutions, as
/// the inverse board does.
#[derive(Clone, Copy)]
pub struct Beams<'a> {
    pub sides: usize,
    /// Runs a beam on the side that has this number.
    pub search: &'a (dyn Fn(&mut Beam, usize) -> Option<Vec<u8>> + Sync),
}

/// Searches a random part of a solution, and returns the whole with what it found: no longer.
pub type Rework<'a> = &'a (dyn Fn(&mut Beam, &[u8], &mut SeededRng) -> Option<Vec<u8>> + Sync);

/// When the second side of some [`Beams`] is searched.
#[derive(Clone, Copy, PartialEq)]
enum SecondSide {
    /// The result then does not depend on the number of threads.
    Always,
    OnAnIdleCore,
}

impl<'a> Attempt<'a> {
    /// Goes on with a fixed series of beams, up to `widest`.
    pub fn scout(&mut self, widest: usize, beams: Beams) {
        while !self.is_proven() && self.state.width <= widest.max(NARROWEST_BEAM) {
            self.run_beams(beams, SecondSide::Always);
            if self.deadline(WHOLE_SHARE).has_passed() {
                break;
            }
            self.state.width *= SCOUT_WIDENING;
        }
    }

    /// Widens the beam while there is time, and past that until there is a solution. Beams past
    /// `widest` would need too much memory.
    pub fn widen(&mut self, widest: usize, beams: Beams) {
        let deadline = self.deadline(WHOLE_SHARE);
        let second_side =
            if deadline.at.is_none() { SecondSide::Always } else { SecondSide::OnAnIdleCore };
        // Where only a proof will do, a shorter solution is of use once that is given up.
        let wants_shorter = self.request.limit != Limit::Proof || deadline.has_passed();
        // Scouts may have left a width that there is no memory for.
        self.state.width = self.state.width.min(widest);
        while !self.is_proven() && (wants_shorter || self.state.best.is_none()) {
            let began = Instant::now();
            self.run_beams(beams, second_side);
            let affordable = FINAL_BEAM_SHARE * deadline.left().div_duration_f64(began.elapsed());
            let growth = if self.state.best.is_none() {
                2.0
            } else if self.state.width >= widest || affordable < LEAST_GROWTH {
                break;
            } else if affordable > 3.0 * WIDENING {
                // Wide beams are slower for each board, so a long jump would be misjudged.
                WIDENING
            } else {
                affordable
            };
            self.state.width = ((self.state.width as f64 * growth) as usize).clamp(1, widest);
        }
    }

    /// Spends what is left of a time limit on solving parts of the best solution again. One that is
    /// only as short is taken too, since it has other parts.
    pub fn polish(&mut self, rework: Rework) {
        let deadline = self.deadline(WHOLE_SHARE);
        let widest = self.state.width.max(NARROWEST_POLISH);
        self.state.width = NARROWEST_POLISH;
        let mut round = 0;
        let mut fruitless_rounds = 0;
        while deadline.at.is_some()
            && !deadline.has_passed()
            && let Some(best) = self.state.best.clone()
        {
            let search = &|beam: &mut Beam, side| {
                rework(beam, &best, &mut SeededRng::seeded(2 * round + side as u64))
            };
            let found = self.search_sides(Beams { sides: 2, search }, SecondSide::OnAnIdleCore);
            round += 1;
            fruitless_rounds += 1;
            match found.into_iter().min_by_key(Vec::len) {
                Some(moves) if moves.len() < best.len() => {
                    self.offer(moves);
                    fruitless_rounds = 0;
                }
                Some(moves) => self.state.best = Some(moves),
                None => {}
            }
            if fruitless_rounds == MOST_FRUITLESS_ROUNDS {
                self.state.width = widest.min(2 * self.state.width);
                fruitless_rounds = 0;
            }
        }
    }

    fn run_beams(&mut self, beams: Beams, second_side: SecondSide) {
        for moves in self.search_sides(beams, second_side) {
            self.offer(moves);
        }
    }

    /// Runs a beam on the first side, and perhaps on the second. Returns the solutions found.
    fn search_sides(&mut self, beams: Beams, second_side: SecondSide) -> Vec<Vec<u8>> {
        let mut first = self.next_beam();
        let mut second = self.next_beam();
        let has_second = beams.sides > 1;
        let found = if has_second && let Some(_core) = self.request.cores.borrow() {
            std::thread::scope(|scope| {
                let helper = scope.spawn(|| (beams.search)(&mut second, 1));
                [(beams.search)(&mut first, 0), helper.join().expect("no search panics")]
            })
        } else if has_second && second_side == SecondSide::Always {
            [(beams.search)(&mut first, 0), (beams.search)(&mut second, 1)]
        } else {
            [(beams.search)(&mut first, 0), None]
        };
        self.nodes += first.nodes + second.nodes;
        found.into_iter().flatten().collect()
    }

    /// The narrowest beam, and any before the first solution, ignore the clock.
    fn next_beam(&self) -> Beam<'a> {
        let must_finish = self.state.best.is_none() || self.state.width == NARROWEST_BEAM;
        let deadline = if must_finish { Deadline::never() } else { self.deadline(WHOLE_SHARE) };
        let longest = match &self.state.best {
            Some(best) => best.len() - 1,
            None => self.state.width,
        };
        Beam { width: self.state.width, longest, deadline, nodes: 0 }
    }
}
