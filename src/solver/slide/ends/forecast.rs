//! A forecast of the tree of one end, by stratified sampling (Chen 1992).
//!
//! The sample goes through the tree breadth first. It keeps only a few of the boards that have the
//! same depth, spare and waste, and each of those then stands for its share of the others. The
//! counts by spare and waste tell the size of the tree for any lower threshold and any cut.

use std::collections::BTreeMap;

use super::cut::Cut;
use super::tree::{CutTree, Node};
use crate::core::rng::SeededRng;
use crate::solver::search::{Heuristic, Successors, Tree};
use crate::solver::slide::pdb::Pdb;

/// The boards that have the same depth, spare and waste, and the nodes that they generate.
#[derive(Clone, Copy)]
pub struct Stratum {
    pub spare: usize,
    pub waste: usize,
    pub nodes: f64,
}

pub struct Forecast {
    threshold: u32,
    strata: Vec<Stratum>,
}

/// A board of the sample, and the number of boards that it stands for.
#[derive(Clone, Copy)]
struct Sampled<P> {
    node: Node<P>,
    weight: f64,
}

impl Forecast {
    /// Samples `tree` with so many `boards` for each stratum. The result is the same in every run.
    pub fn sample<D: Pdb>(tree: &CutTree<D>, threshold: u32, boards: usize) -> Self {
        let mut rng = SeededRng::seeded(0);
        let mut strata = Vec::new();
        let mut successors = Successors::default();
        let mut layer = vec![Sampled { node: tree.root, weight: 1.0 }];
        for depth in 0..threshold {
            let mut by_stratum: BTreeMap<_, Vec<_>> = BTreeMap::new();
            for sampled in layer.drain(..) {
                let spare = (threshold - depth).saturating_sub(tree.heuristic(&sampled.node));
                let waste = depth - sampled.node.behind();
                let pairs = (spare as usize / 2, waste as usize / 2);
                by_stratum.entry(pairs).or_default().push(sampled);
            }
            for ((spare, waste), all) in by_stratum {
                let kept = thin(all, boards, &mut rng);
                let parents: Vec<_> = kept.iter().map(|sampled| sampled.node).collect();
                let budget = threshold - depth - 1;
                let generated = tree.successors_within(&parents, budget, &mut successors);
                successors.visit(|successor| {
                    let parent = &kept[successor.parent as usize];
                    let mut child = *parent;
                    tree.make_child(&parent.node, successor, &mut child.node);
                    layer.push(child);
                });
                let nodes = generated as f64 * total_weight(&kept) / kept.len() as f64;
                strata.push(Stratum { spare, waste, nodes });
            }
        }
        Self { threshold, strata }
    }

    /// The strata of an iteration whose `threshold` is no higher than that of the sample.
    pub fn strata(&self, threshold: u32) -> impl Iterator<Item = Stratum> {
        let less_spare = (self.threshold - threshold) as usize / 2;
        self.strata.iter().filter_map(move |stratum| {
            Some(Stratum { spare: stratum.spare.checked_sub(less_spare)?, ..*stratum })
        })
    }

    /// The nodes of such an iteration, within `cut`.
    pub fn nodes(&self, threshold: u32, cut: &Cut) -> f64 {
        let is_within = |stratum: &Stratum| cut.contains(stratum.spare, stratum.waste);
        self.strata(threshold).filter(is_within).map(|stratum| stratum.nodes).sum()
    }
}

fn total_weight<P>(boards: &[Sampled<P>]) -> f64 {
    boards.iter().map(|sampled| sampled.weight).sum()
}

/// Keeps at most `most` boards, of the same weight in all. They are picked at even steps of weight
/// from a random start, so that the sample has no bias.
fn thin<P: Copy>(all: Vec<Sampled<P>>, most: usize, rng: &mut SeededRng) -> Vec<Sampled<P>> {
    if all.len() <= most {
        return all;
    }
    let step = total_weight(&all) / most as f64;
    let mut since_last_pick = step * f64::from(rng.fraction());
    let mut kept = Vec::with_capacity(most);
    for Sampled { node, weight } in all {
        since_last_pick += weight;
        let picks = (since_last_pick / step).floor();
        if picks >= 1.0 {
            since_last_pick -= picks * step;
            kept.push(Sampled { node, weight: picks * step });
        }
    }
    kept
}
