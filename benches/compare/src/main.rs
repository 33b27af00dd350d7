//! Measures `puzzles solve` beside its baselines in one run, and checks every length on the way.

mod baselines;
mod bench;
mod boards;
mod frontier;
mod measures;
mod process;
mod report;
mod solves;

use std::path::PathBuf;

use anyhow::Context;
use clap::{Parser, Subcommand, ValueEnum};

use bench::Bench;

#[derive(Parser)]
enum Cli {
    /// Run the benchmark
    Run {
        /// The `puzzles` binary
        program: PathBuf,
        /// A folder with the board files that docs/performance.md lists
        data: PathBuf,
        /// The parts to run [default: all but the long ones]
        parts: Vec<Part>,
        /// A build of an earlier release, for the parts `released`, `proofs` and `hard-proofs`
        #[arg(long)]
        released: Option<PathBuf>,
        /// Cargo adds this
        #[arg(long = "bench", hide = true)]
        _bench: bool,
    },
    /// Solve the boards on standard input. A baseline gets a process of its own, as `puzzles` does.
    #[command(subcommand, hide = true)]
    Baseline(Baseline),
}

#[derive(Subcommand)]
enum Baseline {
    Slidy,
    SlidyMulti,
    Textbook,
    BurntTextbook,
}

#[derive(Clone, Copy, PartialEq, PartialOrd, ValueEnum)]
enum Part {
    Lengths,
    Slide,
    LargeTables,
    Rotate,
    Reverse,
    LargeBoards,
    Scaling,
    Methods,
    Variants,
    Solves,
    Released,
    // The long ones.
    Proofs,
    HardProofs,
    Multi,
    Deepcubea,
    LongLists,
}

fn main() -> anyhow::Result<()> {
    match Cli::parse() {
        Cli::Baseline(Baseline::Slidy) => baselines::slidy(),
        Cli::Baseline(Baseline::Textbook) => baselines::textbook(),
        Cli::Baseline(Baseline::SlidyMulti) => baselines::slidy_multi(),
        Cli::Baseline(Baseline::BurntTextbook) => baselines::burnt_textbook(),
        Cli::Run { program, data, mut parts, released, .. } => {
            let mut bench = Bench::new(program, data)?;
            let released = released.map(|program| bench.beside(&program)).transpose()?;
            if parts.is_empty() {
                parts.extend(Part::value_variants().iter().filter(|&&part| part < Part::Proofs));
            }
            for part in parts {
                run(part, &mut bench, released.as_ref())?;
            }
            Ok(())
        }
    }
}

fn run(part: Part, bench: &mut Bench, released: Option<&Bench>) -> anyhow::Result<()> {
    match part {
        Part::Lengths => bench.lengths(),
        Part::Slide => bench.slide(),
        Part::LargeTables => bench.large_tables(),
        Part::Rotate => bench.rotate(),
        Part::Reverse => bench.reverse(),
        Part::LargeBoards => bench.large_boards(),
        Part::Scaling => bench.scaling(),
        Part::Methods => bench.methods(),
        Part::Variants => bench.variants(),
        Part::Solves => bench.solves(),
        Part::Released => match released {
            Some(released) => bench.against(released),
            None => Ok(()),
        },
        Part::Proofs => bench.proofs(released.context("give --released")?),
        Part::HardProofs => bench.hard_proofs(released.context("give --released")?),
        Part::Multi => bench.multi(),
        Part::Deepcubea => bench.deepcubea(),
        Part::LongLists => bench.long_lists(),
    }
}
