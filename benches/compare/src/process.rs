//! Runs a solver as a process, and measures it from outside.

use std::fs::File;
use std::io::{BufRead, BufReader, Seek, Write};
use std::process::Command;
use std::time::Instant;

use anyhow::ensure;
use serde::Deserialize;
use wait4::Wait4;

use crate::boards::Board;

#[derive(Clone, Copy, Default)]
pub struct Cost {
    /// From the start of the process to its end.
    pub seconds: f64,
    /// What its threads got of the cores, which other work on the machine changes less.
    pub processor_seconds: f64,
    /// The most that was resident, mapped tables included.
    pub megabytes: f64,
    pub nodes: u64,
}

impl Cost {
    /// Adds the cost of a process that ran after these.
    pub fn add(&mut self, later: Self) {
        self.seconds += later.seconds;
        self.processor_seconds += later.processor_seconds;
        self.megabytes = self.megabytes.max(later.megabytes);
        self.nodes += later.nodes;
    }
}

#[derive(Deserialize)]
pub struct Answer {
    pub length: u32,
    #[serde(default)]
    pub lower_bound: u32,
    #[serde(default)]
    pub moves: String,
    #[serde(default)]
    nodes: u64,
    #[serde(default)]
    pub seconds: f64,
}

/// Returns the cost and the output. Input and output are files, so that this process does nothing
/// meanwhile.
pub fn measure(command: &mut Command, mut input: File) -> anyhow::Result<(Cost, File)> {
    let mut output = tempfile::tempfile()?;
    input.rewind()?;
    command.stdin(input).stdout(output.try_clone()?);
    let started = Instant::now();
    let ended = command.spawn()?.wait4()?;
    let seconds = started.elapsed().as_secs_f64();
    ensure!(ended.status.success(), "{command:?} failed");
    output.rewind()?;
    let processor_seconds = (ended.rusage.utime + ended.rusage.stime).as_secs_f64();
    let megabytes = ended.rusage.maxrss as f64 / 1e6;
    Ok((Cost { seconds, processor_seconds, megabytes, nodes: 0 }, output))
}

pub fn solve(command: &mut Command, boards: &[Board]) -> anyhow::Result<(Cost, Vec<Answer>)> {
    let mut input = tempfile::tempfile()?;
    for board in boards {
        writeln!(input, "{}", board.text)?;
    }
    let (cost, output) = measure(command, input)?;
    let mut answers: Vec<Answer> = Vec::new();
    for line in BufReader::new(output).lines() {
        answers.push(serde_json::from_str(&line?)?);
    }
    ensure!(answers.len() == boards.len(), "{command:?} did not answer for every board");
    let nodes = answers.iter().map(|answer| answer.nodes).sum();
    Ok((Cost { nodes, ..cost }, answers))
}

/// Every answer must be proven, and have the listed length.
pub fn solve_optimally(
    command: &mut Command,
    boards: &[Board],
) -> anyhow::Result<(Cost, Vec<Answer>)> {
    let (cost, answers) = solve(command, boards)?;
    for (board, Answer { length, lower_bound, .. }) in boards.iter().zip(&answers) {
        let agrees = length == lower_bound && board.listed_length == Some(*length);
        ensure!(agrees, "{command:?} gave {lower_bound} to {length} moves for {}", board.text);
    }
    Ok((cost, answers))
}

/// The run with the middle time.
pub fn median(runs: usize, mut run: impl FnMut() -> anyhow::Result<Cost>) -> anyhow::Result<Cost> {
    let mut costs = Vec::new();
    for _ in 0..runs {
        costs.push(run()?);
    }
    costs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    Ok(costs[runs / 2])
}
