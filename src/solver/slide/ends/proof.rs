//! The iterations of a proof from both ends, and the beams between them.

use super::forecast::Forecast;
use super::plan::{Means, Plan};
use super::sides::{End, Ends};
use super::tree::{Role, Task};
use crate::solver::search::beam::Beam;
use crate::solver::search::{Attempt, Beams, Deadline, Notes, Pass, Purpose};
use crate::solver::slide::pdb::Pdb;
use crate::solver::tables::Claim;

/// What a node of a shared iteration costs, in plain nodes of the same layout of tables. A direct
/// table leaves less other work beside the further look-ups.
const NODE_COST_IF_COMPACT: f64 = 1.7;
const NODE_COST_IF_DIRECT: f64 = 2.3;
/// The seeker and the beams decide which solution is found. So that this is the same everywhere,
/// they are chosen for these means and not for those at hand.
pub const USUAL_MEANS: Means = Means { node_cost: 2.0, room: 2_000_000_000 };

/// The sample of a forecast has one board a stratum for so much cost of the iteration. That takes
/// about a hundredth of its time.
const COST_A_SAMPLED_BOARD: f64 = 4e6;
const SMALLEST_SAMPLE: usize = 64;
const LARGEST_SAMPLE: usize = 2048;
/// A forecast looks at most so many moves beyond the lower bound.
const HORIZON: u32 = 16;

/// A beam may be one board wide for so much cost of the iteration that it might spare.
const COST_A_WIDTH: f64 = 10_000.0;
/// The memory of the beams of both ends, for each board of their width.
const BYTES_A_WIDTH: usize = 1_000;
/// Beams up to this width are run whatever the memory.
const NARROW_BEAM: usize = 1 << 16;
const WIDEST_BEAM: usize = 1 << 22;

impl<D: Pdb> Ends<'_, D> {
    /// Goes on with `attempt` until it is a proof, or until the `deadline`.
    pub fn prove(&self, attempt: &mut Attempt, deadline: Deadline) {
        attempt.learn_bound(self.least_length());
        while !attempt.is_proven() && !deadline.has_passed() {
            let threshold = attempt.lower_bound();
            let rough = self.forecasts(threshold, SMALLEST_SAMPLE);
            let rough_cost = Plan::cheapest(&rough, threshold, USUAL_MEANS).cost();
            self.scout(attempt, rough_cost);
            if attempt.is_proven() {
                return;
            }

            // If there is no shorter solution, the last iteration is the one just below the best.
            let last = threshold + (attempt.gap() - 2).min(HORIZON);
            let sample = (rough_cost / COST_A_SAMPLED_BOARD) as usize;
            let forecasts = self.forecasts(last, sample.clamp(SMALLEST_SAMPLE, LARGEST_SAMPLE));
            let means = Self::means_at_hand();
            let mut later_cost = 0.0;
            for later in (threshold + 2..=last).step_by(2) {
                later_cost += Plan::cheapest(&forecasts, later, means).cost();
            }
            let seeker = match attempt.side_begun().and_then(|side| End::BOTH.get(side)) {
                Some(&begun) => begun,
                None => Plan::cheapest(&forecasts, threshold, USUAL_MEANS).seeker,
            };
            let (plan, notes) = plan_with_notes(&forecasts, threshold, seeker, means);
            if !self.iterate(attempt, &plan, notes.as_ref(), later_cost, deadline) {
                return;
            }
        }
    }

    pub fn means_at_hand() -> Means {
        let node_cost = if D::IS_INDIRECT { NODE_COST_IF_COMPACT } else { NODE_COST_IF_DIRECT };
        Means { node_cost, room: room() }
    }

    /// Runs the passes of one iteration. Returns whether there is both need and time for another.
    pub fn iterate(
        &self,
        attempt: &mut Attempt,
        plan: &Plan,
        notes: Option<&Notes>,
        later_cost: f64,
        deadline: Deadline,
    ) -> bool {
        let threshold = attempt.lower_bound();
        let tree = if let Some((help, notes)) = plan.help.as_ref().zip(notes) {
            let task =
                Task { role: Role::Noting(notes.filter()), threshold, cut: help.cut.clone() };
            let noting = Pass {
                tree: &*self.cut_tree(plan.seeker.other(), task),
                purpose: Purpose::Preparing,
                forecast: Some(help.noting.before(plan.seeking.cost + later_cost)),
            };
            if !attempt.run_pass(&noting, deadline) {
                return false;
            }
            let cut = help.cut.complement();
            self.cut_tree(plan.seeker, Task { role: Role::Asking(notes.filter()), threshold, cut })
        } else {
            self.plain_tree(plan.seeker)
        };
        let side = plan.seeker as usize;
        let seeking = Pass {
            tree: &*tree,
            purpose: Purpose::Deciding { side, as_solution: plan.seeker.to_solution() },
            forecast: Some(plan.seeking.before(later_cost)),
        };
        attempt.run_pass(&seeking, deadline)
    }

    /// Runs the beams that are worth their time before an iteration of this `cost`.
    fn scout(&self, attempt: &mut Attempt, cost: f64) {
        let affordable = (room() / BYTES_A_WIDTH).clamp(NARROW_BEAM, WIDEST_BEAM);
        let widest = affordable.min((cost / COST_A_WIDTH) as usize);
        let _claim = Claim::new(widest * BYTES_A_WIDTH);
        let trees = End::BOTH.map(|end| self.beam_tree(end));
        let search = |beam: &mut Beam, side: usize| {
            trees[side].search(beam).map(End::BOTH[side].to_solution())
        };
        attempt.scout(widest, Beams { sides: 2, search: &search });
    }
}

fn room() -> usize {
    Claim::room().unwrap_or(USUAL_MEANS.room)
}

/// The plan for `seeker`, and the notes that it needs. It makes do with what the system grants.
fn plan_with_notes(
    forecasts: &[Forecast; 2],
    threshold: u32,
    seeker: End,
    mut means: Means,
) -> (Plan, Option<Notes>) {
    loop {
        let plan = Plan::new(forecasts, threshold, seeker, means);
        let Some(help) = &plan.help else {
            return (plan, None);
        };
        if let Some(notes) = Notes::new(help.bytes) {
            return (plan, Some(notes));
        }
        means.room = help.bytes / 2;
    }
}
