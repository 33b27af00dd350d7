//! What `puzzles` is measured against. Each prints its answers as `puzzles solve --json` does.

use anyhow::anyhow;
use serde_json::json;
use slidy::algorithm::as_slice::AsAlgorithmSlice;
use slidy::puzzle::puzzle::Puzzle;
use slidy::solver::size4x4::stm::solver::Solver;
use slidy::solver::solver::Solver as _;

pub fn slidy() -> anyhow::Result<()> {
    let solver = Solver::default();
    for line in std::io::stdin().lines() {
        let line = line?;
        let cards: Vec<&str> = line.split(' ').collect();
        let rows: Vec<String> = cards.chunks(4).map(|row| row.join(" ")).collect();
        let puzzle: Puzzle = rows.join("/").parse()?;
        let solution = solver.solve(&puzzle).map_err(|error| anyhow!("{error:?}"))?;
        let length: u64 = solution.as_slice().len_stm();
        println!("{}", json!({ "length": length, "lower_bound": length }));
    }
    Ok(())
}

/// IDA* for Reverse, by the number of gaps: neighbours that differ by more than 1. It tries every
/// reversal, and judges each by the one gap that it can change before it makes it.
pub fn textbook() -> anyhow::Result<()> {
    for line in std::io::stdin().lines() {
        let mut list: Vec<u8> = line?.split(' ').map(str::parse).collect::<Result<_, _>>()?;
        list.push(list.len() as u8 + 1);
        let gaps = list.windows(2).map(|pair| gap(pair[0], pair[1])).sum();
        let mut nodes = 0;
        let length = (gaps..).find(|&moves| sorts_within(&mut list, moves, gaps, 0, &mut nodes));
        println!("{}", json!({ "length": length, "lower_bound": length, "nodes": nodes }));
    }
    Ok(())
}

fn gap(a: u8, b: u8) -> u32 {
    u32::from(a.abs_diff(b) > 1)
}

fn sorts_within(list: &mut [u8], moves: u32, gaps: u32, last: usize, nodes: &mut u64) -> bool {
    *nodes += 1;
    if gaps == 0 {
        return true;
    }
    for count in 2..list.len() {
        let after = gaps + gap(list[0], list[count]) - gap(list[count - 1], list[count]);
        if after < moves && count != last {
            list[..count].reverse();
            if sorts_within(list, moves - 1, after, count, nodes) {
                return true;
            }
            list[..count].reverse();
        }
    }
    false
}
