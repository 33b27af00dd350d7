//! The cheapest way to run one iteration, by the forecasts of both ends.

use super::cut::{Cut, PAIRS};
use super::forecast::Forecast;
use super::sides::End;
use crate::solver::search::Work;

/// With this much of the notes for each node of the noting end, false claims cost next to nothing.
const AMPLE_BYTES_A_NODE: f64 = 0.4;
/// With less than this, they cost more than moving the cut does.
const LEAST_BYTES_A_NODE: f64 = 0.15;
/// Where the notes would not fit, a node of the noting end is made dearer by steps of this factor.
const SURCHARGE: f64 = 1.25;
const MOST_SURCHARGES: i32 = 64;

/// What the machine offers an iteration that both ends share.
#[derive(Clone, Copy)]
pub struct Means {
    /// What a node of such an iteration costs, in nodes of plain IDA*.
    pub node_cost: f64,
    /// The most bytes for its notes.
    pub room: usize,
}

pub struct Plan {
    /// The end that looks for the solution.
    pub seeker: End,
    pub seeking: Effort,
    /// What the other end does before it, if that pays.
    pub help: Option<Help>,
}

/// The part of the noting end.
pub struct Help {
    pub cut: Cut,
    pub noting: Effort,
    /// The size of its notes.
    pub bytes: usize,
}

/// The forecast for one pass.
#[derive(Clone, Copy, Default)]
pub struct Effort {
    pub nodes: f64,
    /// The nodes of plain IDA* that would take as long.
    pub cost: f64,
}

impl Plan {
    /// The cheapest plan of all. The `forecasts` are by end.
    pub fn cheapest(forecasts: &[Forecast; 2], threshold: u32, means: Means) -> Self {
        let [start, goal] = End::BOTH.map(|seeker| Self::new(forecasts, threshold, seeker, means));
        if start.cost() <= goal.cost() { start } else { goal }
    }

    /// The cheapest plan for one `seeker`.
    pub fn new(forecasts: &[Forecast; 2], threshold: u32, seeker: End, means: Means) -> Self {
        let nodes = forecasts[seeker as usize].nodes(threshold, &Cut::WHOLE);
        let alone = Self { seeker, seeking: Effort { nodes, cost: nodes }, help: None };
        match Self::with_help(forecasts, threshold, seeker, means) {
            Some(shared) if shared.cost() < alone.cost() => shared,
            Some(_) | None => alone,
        }
    }

    fn with_help(
        forecasts: &[Forecast; 2],
        threshold: u32,
        seeker: End,
        means: Means,
    ) -> Option<Self> {
        let effort = |nodes| Effort { nodes, cost: nodes * means.node_cost };
        let asking = &forecasts[seeker as usize];
        let noting = &forecasts[seeker.other() as usize];
        let boards = Boards::new(noting, asking, threshold);
        for surcharges in 0..MOST_SURCHARGES {
            let cut = boards.cheapest_cut(SURCHARGE.powi(surcharges));
            let noting = effort(noting.nodes(threshold, &cut));
            if noting.nodes * LEAST_BYTES_A_NODE < means.room as f64 {
                let seeking = effort(asking.nodes(threshold, &cut.complement()));
                let bytes = means.room.min((noting.nodes * AMPLE_BYTES_A_NODE) as usize);
                return Some(Self { seeker, seeking, help: Some(Help { cut, noting, bytes }) });
            }
        }
        None
    }

    /// The cost of the whole iteration.
    pub fn cost(&self) -> f64 {
        self.seeking.cost + self.help.as_ref().map_or(0.0, |help| help.noting.cost)
    }
}

impl Effort {
    /// This pass, and others of `later_cost` after it.
    pub fn before(self, later_cost: f64) -> Work {
        Work { nodes: self.nodes, later: later_cost / self.cost }
    }
}

/// The nodes that each end would spend on the same boards. They are by waste and then spare, as the
/// noting end sees those.
struct Boards {
    noting: Vec<[f64; PAIRS]>,
    asking: Vec<[f64; PAIRS]>,
}

impl Boards {
    fn new(noting: &Forecast, asking: &Forecast, threshold: u32) -> Self {
        let empty = vec![[0.0; PAIRS]; PAIRS];
        let mut boards = Self { noting: empty.clone(), asking: empty };
        for stratum in noting.strata(threshold) {
            boards.noting[stratum.waste][stratum.spare] += stratum.nodes;
        }
        for stratum in asking.strata(threshold) {
            boards.asking[stratum.spare][stratum.waste] += stratum.nodes;
        }
        boards
    }

    /// The cut of the noting end, if each of its nodes has this `price` in nodes of the other end.
    /// The least spare may never fall as the waste rises, so this is dynamic programming.
    fn cheapest_cut(&self, price: f64) -> Cut {
        // By waste and by its least spare: the lowest cost of all wastes up to that one.
        let mut totals: Vec<[f64; PAIRS]> = Vec::new();
        for (noting, asking) in self.noting.iter().zip(&self.asking) {
            let mut total = totals.last().copied().unwrap_or([0.0; PAIRS]);
            let mut cheapest_before = f64::INFINITY;
            let mut cost = price * noting.iter().sum::<f64>();
            for least_spare in 0..PAIRS {
                cheapest_before = cheapest_before.min(total[least_spare]);
                total[least_spare] = cheapest_before + cost;
                cost += asking[least_spare] - price * noting[least_spare];
            }
            totals.push(total);
        }

        let mut least_spares = [0; PAIRS];
        let mut highest = PAIRS - 1;
        for (waste, total) in totals.iter().enumerate().rev() {
            let cheapest = (0..=highest).min_by(|&a, &b| total[a].total_cmp(&total[b]));
            highest = cheapest.unwrap_or(0);
            least_spares[waste] = highest as u8;
        }
        Cut::new(&least_spares)
    }
}
