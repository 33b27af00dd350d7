//! What `puzzles` is measured against. Each prints its answers as `puzzles solve --json` does.

use anyhow::anyhow;
use serde_json::json;
use slidy::algorithm::as_slice::AsAlgorithmSlice;
use slidy::puzzle::puzzle::Puzzle;
use slidy::solver::size4x4::{mtm, stm};
use slidy::solver::solver::Solver as _;

pub fn slidy() -> anyhow::Result<()> {
    let solver = stm::solver::Solver::default();
    answer_sliders(|puzzle| {
        let solution = solver.solve(puzzle).map_err(|error| anyhow!("{error:?}"))?;
        Ok(solution.as_slice().len_stm())
    })
}

pub fn slidy_multi() -> anyhow::Result<()> {
    let solver = mtm::solver::Solver::new();
    answer_sliders(|puzzle| {
        let solution = solver.solve(puzzle).map_err(|error| anyhow!("{error:?}"))?;
        Ok(solution.as_slice().len_mtm())
    })
}

fn answer_sliders(solve: impl Fn(&Puzzle) -> anyhow::Result<u64>) -> anyhow::Result<()> {
    for line in std::io::stdin().lines() {
        let line = line?;
        let cards: Vec<&str> = line.split(' ').collect();
        let rows: Vec<String> = cards.chunks(4).map(|row| row.join(" ")).collect();
        let started = std::time::Instant::now();
        let length = solve(&rows.join("/").parse()?)?;
        let seconds = started.elapsed().as_secs_f64();
        println!("{}", json!({ "length": length, "lower_bound": length, "seconds": seconds }));
    }
    Ok(())
}

/// IDA* for Reverse, by the number of gaps: neighbours that differ by more than 1. It tries every
/// reversal, and judges each by the one gap that it can change before it makes it.
pub fn textbook() -> anyhow::Result<()> {
    answer_lists::<false>()
}

/// The same with signs, where a gap is any number that is not one more than the one before it.
pub fn burnt_textbook() -> anyhow::Result<()> {
    answer_lists::<true>()
}

fn answer_lists<const BURNT: bool>() -> anyhow::Result<()> {
    for line in std::io::stdin().lines() {
        let mut list: Vec<i8> = line?.split(' ').map(str::parse).collect::<Result<_, _>>()?;
        list.push(list.len() as i8 + 1);
        let gaps = list.windows(2).map(|pair| gap::<BURNT>(pair[0], pair[1])).sum();
        let mut nodes = 0;
        let mut length = gaps;
        while !sorts_within::<BURNT>(&mut list, length, gaps, 0, &mut nodes) {
            length += 1;
        }
        println!("{}", json!({ "length": length, "lower_bound": length, "nodes": nodes }));
    }
    Ok(())
}

fn gap<const BURNT: bool>(a: i8, b: i8) -> u32 {
    u32::from(if BURNT { b != a + 1 } else { a.abs_diff(b) > 1 })
}

/// Returns whether so many `moves` sort a list that has these `gaps`, after the move `last`.
fn sorts_within<const BURNT: bool>(
    list: &mut [i8],
    moves: u32,
    gaps: u32,
    last: usize,
    nodes: &mut u64,
) -> bool {
    let turned = |number: i8| if BURNT { -number } else { number };
    let reverse = |front: &mut [i8]| {
        front.reverse();
        for number in front {
            *number = turned(*number);
        }
    };
    *nodes += 1;
    if gaps == 0 {
        return true;
    }
    let shortest_move = if BURNT { 1 } else { 2 };
    for count in shortest_move..list.len() {
        let after = gaps + gap::<BURNT>(turned(list[0]), list[count])
            - gap::<BURNT>(list[count - 1], list[count]);
        if after < moves && count != last {
            reverse(&mut list[..count]);
            if sorts_within::<BURNT>(list, moves - 1, after, count, nodes) {
                return true;
            }
            reverse(&mut list[..count]);
        }
    }
    false
}
