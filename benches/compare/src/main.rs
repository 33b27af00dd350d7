//! Measures `puzzles solve` beside its baselines in one run, and checks every length on the way.

mod baselines;
mod boards;
mod measures;
mod process;
mod report;

use std::path::PathBuf;

use clap::{Parser, Subcommand, ValueEnum};

use measures::Bench;

#[derive(Parser)]
enum Cli {
    /// Run the benchmark
    Run {
        /// The `puzzles` binary
        program: PathBuf,
        /// A folder with the board files that docs/performance.md lists
        data: PathBuf,
        /// The parts to run [default: all]
        parts: Vec<Part>,
        /// A build of an earlier release, for the part `released`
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
    Textbook,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    Lengths,
    Slide,
    LargeTables,
    Rotate,
    Reverse,
    LargeBoards,
    Scaling,
    Methods,
    Released,
}

fn main() -> anyhow::Result<()> {
    match Cli::parse() {
        Cli::Baseline(Baseline::Slidy) => baselines::slidy(),
        Cli::Baseline(Baseline::Textbook) => baselines::textbook(),
        Cli::Run { program, data, parts, released, .. } => {
            let mut bench = Bench::new(program, data)?;
            let parts = if parts.is_empty() { Part::value_variants() } else { &parts };
            parts.iter().try_for_each(|part| match part {
                Part::Lengths => bench.lengths(),
                Part::Slide => bench.slide(),
                Part::LargeTables => bench.large_tables(),
                Part::Rotate => bench.rotate(),
                Part::Reverse => bench.reverse(),
                Part::LargeBoards => bench.large_boards(),
                Part::Scaling => bench.scaling(),
                Part::Methods => bench.methods(),
                Part::Released => released.as_deref().map_or(Ok(()), |it| bench.against(it)),
            })
        }
    }
}
