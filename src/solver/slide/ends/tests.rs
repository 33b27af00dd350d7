//! The searches from both ends, forced on boards that are small enough to check them.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::cut::Cut;
use super::pair::{Grouping, Pair, groups_serving};
use super::plan::{Effort, Help, Plan};
use super::sides::End;
use super::*;
use crate::core::puzzle::Puzzle;
use crate::core::rng::SeededRng;
use crate::core::slide::Slide;
use crate::solver::search::Notes;
use crate::solver::slide::compact::Compact;
use crate::solver::slide::direct::Direct;
use crate::solver::slide::group::Group;
use crate::solver::slide::groupings::{from_picture, usual};
use crate::solver::slide::upright::{OFF_BOARD, Tray};
use crate::solver::tables::Table;
use crate::solver::{Cores, Tables};

const JOBS: [usize; 5] = [1, 2, 3, 8, 32];

/// The tables of both ends of all boards of one tray.
struct Kit {
    grouping: Grouping,
    groups: Vec<Group>,
    pdbs: Vec<Arc<Compact>>,
    databases: Databases,
}

impl Kit {
    fn new(tray: Tray, grouping: Grouping) -> Self {
        let build = |group: &Group| Table::build(group, &|_| Ok(())).unwrap();
        let trays = (0..tray.shape.cells()).map(|hole_home| Tray { hole_home, ..tray });
        let groups = groups_serving(trays, grouping);
        let pdbs = groups.iter().map(|group| Arc::new(group.with_table(build(group)))).collect();
        let own = grouping(tray);
        let databases = Databases::new(tray, &own, own.iter().map(build).collect());
        Self { grouping, groups, pdbs, databases }
    }

    fn with_ends<T>(&self, board: &Upright, work: impl FnOnce(&Ends<Compact>) -> T) -> T {
        let pair = Pair::new(board, self.grouping, &self.groups, &self.pdbs);
        work(&Ends::new(board, &pair, &self.databases))
    }
}

fn with_attempt(jobs: usize, work: impl FnOnce(&mut Attempt)) -> Option<Vec<u8>> {
    let request = Request {
        tables: &Tables::new(None),
        cores: &Cores::new(NonZeroUsize::new(jobs).unwrap()),
        limit: Limit::Proof,
        stop: &AtomicBool::new(false),
        progress: &|_| (),
    };
    let mut attempt = Attempt::start(&request);
    work(&mut attempt);
    attempt.finish().ok().map(|solution| solution.moves)
}

/// The first shortest solution from `seeker`, with whatever `help` each iteration is given.
fn solve(
    ends: &Ends<Compact>,
    seeker: End,
    jobs: usize,
    mut help: impl FnMut() -> Option<Help>,
) -> Vec<u8> {
    let found = with_attempt(jobs, |attempt| {
        attempt.learn_bound(ends.least_length());
        loop {
            let plan = Plan { seeker, seeking: Effort::default(), help: help() };
            let notes = plan.help.as_ref().map(|help| Notes::new(help.bytes).unwrap());
            if !ends.iterate(attempt, &plan, notes.as_ref(), 0.0, Deadline::never()) {
                break;
            }
        }
    });
    found.unwrap()
}

/// Any cut, with notes from one word, which soon claims every board, to ample ones.
fn random_help(rng: &mut SeededRng) -> Option<Help> {
    let mut least_spare = vec![rng.below(4) as u8];
    for waste in 0..12 {
        least_spare.push(least_spare[waste] + rng.below(3) as u8);
    }
    Some(Help { cut: Cut::new(&least_spare), noting: Effort::default(), bytes: 8 << rng.below(16) })
}

/// Solves `board` from a random end, alone and with help, and returns the length.
fn checked_length(kit: &Kit, board: &Upright, rng: &mut SeededRng) -> usize {
    let seeker = End::BOTH[rng.below(2)];
    let jobs = JOBS[rng.below(JOBS.len())];
    kit.with_ends(board, |ends| {
        let helped = solve(ends, seeker, jobs, || random_help(rng));
        assert_eq!(helped, solve(ends, seeker, 1, || None), "{:?}", board.homes);
        assert!(board.after(&helped).is_solved());
        helped.len()
    })
}

/// Every board of a tray, by its distance from the goal.
fn layers(tray: Tray) -> Vec<Vec<Upright>> {
    let goal = Upright::goal_of(tray);
    let sources = tray.sources();
    let mut seen = HashSet::from([goal.homes.clone()]);
    let mut layers = Vec::new();
    let mut layer = vec![goal];
    while !layer.is_empty() {
        let mut next_layer = Vec::new();
        for board in &layer {
            for (mv, from) in (0..).zip(sources[board.hole()]) {
                if from != OFF_BOARD && seen.insert(board.after(&[mv]).homes) {
                    next_layer.push(board.after(&[mv]));
                }
            }
        }
        layers.push(std::mem::replace(&mut layer, next_layer));
    }
    layers
}

#[test]
fn on_3x3_any_cut_and_any_notes_give_the_distances_of_breadth_first_search() {
    let mut rng = SeededRng::seeded(1);
    for hole_home in [8, 7, 4] {
        let tray = Tray { shape: Shape::square(9).unwrap(), hole_home };
        let kit = Kit::new(tray, |tray| from_picture(tray, "aab ccb ccb"));
        for (distance, layer) in layers(tray).iter().enumerate() {
            let symmetric = layer.iter().filter(|board| board.is_own_mirror_image());
            for board in layer.iter().step_by(1 + layer.len() / 20).chain(symmetric.take(5)) {
                assert_eq!(checked_length(&kit, board, &mut rng), distance, "{:?}", board.homes);
            }
        }
    }
}

#[test]
fn on_4x4_they_agree_with_plain_ida_star_and_the_forecasts_with_its_nodes() {
    let kit = Kit::new(Tray::with_hole_last(Shape::CLASSIC), usual);
    let pruning = kit.databases.pruning_after(u64::MAX);
    let mut rng = SeededRng::seeded(2);
    let mut counted = 0.0;
    let mut forecast = 0.0;
    for number in 0..1000 {
        let board = Upright::of(&Slide::shuffled(&Shape::CLASSIC.into(), &mut rng));
        let mut last_exhausted = 0;
        let plain = with_attempt(1, |attempt| {
            attempt.prove(&*kit.databases.proof_tree(&board, pruning));
            last_exhausted = attempt.previous_nodes();
        });
        let length = plain.unwrap().len();
        assert_eq!(checked_length(&kit, &board, &mut rng), length);
        if number % 20 == 0 && last_exhausted > 0 {
            kit.with_ends(&board, |ends| {
                let planned = with_attempt(3, |attempt| ends.prove(attempt, Deadline::never()));
                assert_eq!(planned.unwrap().len(), length);
                let [start, _] = ends.forecasts(length as u32 + 2, 256);
                counted += last_exhausted as f64;
                forecast += start.nodes(length as u32 - 2, &Cut::WHOLE);
            });
        }
    }
    assert!((0.8..1.25).contains(&(forecast / counted)), "{forecast} against {counted}");
}

/// Prints what the iterations that fail would cost for each board of a file, in billions of nodes:
/// from the start alone, from the better end alone, and as planned for the large tables.
#[test]
#[ignore = "is run by scripts/forecast"]
fn print_forecasts() {
    let Some(path) = std::env::var_os("FORECAST_FOR") else { return };
    let tray = Tray::with_hole_last(Shape::square(25).unwrap());
    let kit = Kit::new(tray, usual);
    let means = Ends::<Direct>::means_at_hand();
    let mut totals = [0.0; 3];
    println!("id\tstart\teither\tplanned");
    for row in std::fs::read_to_string(path).unwrap().lines().filter(|row| !row.starts_with('#')) {
        let [id, board, length] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let mut homes = Vec::new();
        for card in board.split(' ').map(|card| card.parse::<u8>().unwrap()) {
            homes.push(card.checked_sub(1).unwrap_or(tray.hole_home as u8));
        }
        let mut board = Upright::goal_of(tray);
        board.homes = homes;
        let last = length.parse::<u32>().unwrap() - 2;
        let mut costs = [0.0; 3];
        kit.with_ends(&board, |ends| {
            let forecasts = ends.forecasts(last, 512);
            for threshold in (ends.least_length()..=last).step_by(2) {
                let [start, goal] =
                    forecasts.each_ref().map(|end| end.nodes(threshold, &Cut::WHOLE));
                costs[0] += start / 1e9;
                costs[1] += start.min(goal) / 1e9;
                costs[2] += Plan::cheapest(&forecasts, threshold, means).cost() / 1e9;
            }
        });
        println!("{id}\t{:.2}\t{:.2}\t{:.2}", costs[0], costs[1], costs[2]);
        totals = std::array::from_fn(|column| totals[column] + costs[column]);
    }
    println!("all\t{:.2}\t{:.2}\t{:.2}", totals[0], totals[1], totals[2]);
}
