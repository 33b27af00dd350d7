//! `puzzles solve`

use std::io::Write;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use libc::SIGINT;

use super::answer::Answer;
use super::batch::Batch;
use super::help::examples;
use super::meter::Activity;
use super::outcome::Outcome;
use super::output::Output;
use super::printer::print_all;
use super::source::Source;
use crate::import::Entry;
use crate::solver::tables::Cache;
use crate::solver::{Cores, Limit, Progress, ProofTime, Request, Solvable, Tables};
use crate::ui::Interrupt;

const MOST_JOBS: usize = 1024;
const BEYOND_PROOF: &str = "--prove takes sliders of up to 25 cells (16 with --metric multi), Rotate of up to 16 and burnt lists of up to 25";
/// A search that has run this long brings up the large tables.
const LONG_SEARCH: Duration = Duration::from_secs(2);

/// Print a shortest solution of each board
///
/// Prints one line for each board, in input order: the length, the status and the moves, separated
/// by tabs. The status is optimal, best-found (not proven shortest), unsolvable or invalid. The
/// exit code is 0 if all were solved, 1 if one was unsolvable, and 2 if one was invalid.
#[derive(clap::Args)]
#[command(after_help = examples(&[
    ("puzzles solve slide '1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15'", "one board"),
    ("puzzles scramble rotate --count 3 --par 12 | puzzles solve rotate --json", "a stream of boards"),
    ("puzzles solve slide --goal hole-first --moves hole '1 2 0/3 4 5/6 7 8'", "in the terms of a research paper"),
]))]
pub struct Args {
    #[command(flatten)]
    pub source: Source,
    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,
    /// The number of threads [default: all cores]
    #[arg(long, value_name = "N", value_parser = parse_jobs)]
    jobs: Option<NonZeroUsize>,
    /// The time for each board; 0 means none [default: 60, or up to 2 for large boards]
    #[arg(long, value_name = "SECONDS", value_parser = parse_limit)]
    time_limit: Option<Limit>,
    /// Go on until each solution is proven shortest; Ctrl-C prints the best found
    #[arg(long, conflicts_with = "time_limit")]
    prove: bool,
}

fn parse_jobs(text: &str) -> Result<NonZeroUsize, String> {
    let jobs = text.parse().ok().filter(|jobs: &NonZeroUsize| jobs.get() <= MOST_JOBS);
    jobs.ok_or(format!("give a number from 1 to {MOST_JOBS}"))
}

fn parse_limit(text: &str) -> Result<Limit, String> {
    match text.parse().map(|seconds| (seconds, Duration::try_from_secs_f64(seconds))) {
        // A limit that is too short to be a `Duration` is still a limit.
        Ok((0.0, _)) => Ok(Limit::None),
        Ok((_, Ok(limit))) => Ok(Limit::Time(limit)),
        _ => Err("give a number of seconds, or 0 for no limit".to_owned()),
    }
}

pub fn run<P: Solvable>(args: Args, out: &mut Output) -> anyhow::Result<Outcome> {
    let (boards, place) = args.source.boards::<P>()?;
    let cores = args.jobs.map_or_else(Cores::all, Cores::new);
    let threads = cores.total();
    // Only the table builders use this pool, and they start it themselves if this does not.
    if args.jobs.is_some() {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build_global()?;
    }
    let worker = Arc::new(Worker {
        tables: Tables::new(Cache::of_user()),
        cores,
        limit: args.time_limit.or(args.prove.then_some(Limit::Proof)),
        stop: Interrupt::flag_for(SIGINT)?,
        status: Mutex::default(),
    });
    let (theirs, stop) = (Arc::clone(&worker), Arc::clone(&worker.stop));
    let boards = boards.take_while(move |_| !stop.load(Relaxed));
    let batch =
        Batch::start(boards, threads, move |entry| Some(theirs.answer(entry)?.reply(args.json)))?;
    let mut has_given_tip = false;
    let outcome = print_all(batch, out, &place, || {
        let Status { progress, tip } = *worker.status.lock().expect("no search panics");
        let mut notices = worker.tables.take_notices();
        notices.extend(
            tip.filter(|_| !std::mem::replace(&mut has_given_tip, true)).map(str::to_owned),
        );
        (
            Activity {
                building: worker.tables.building(),
                progress,
                is_interrupted: worker.stop.load(Relaxed),
            },
            notices,
        )
    })?;
    if worker.stop.load(Relaxed) {
        out.flush()?;
        Interrupt(SIGINT).end_process();
    }
    Ok(outcome)
}

struct Worker {
    tables: Tables,
    cores: Cores,
    limit: Option<Limit>,
    stop: Arc<AtomicBool>,
    status: Mutex<Status>,
}

#[derive(Clone, Copy, Default)]
struct Status {
    progress: Option<Progress>,
    /// Once some search has been slow for want of the large tables.
    tip: Option<&'static str>,
}

impl Worker {
    /// None if it was stopped before it could begin.
    fn answer<P: Solvable>(&self, Entry { line, board, note }: Entry<P>) -> Option<Answer> {
        let board = match board {
            Ok(board)
                if self.limit == Some(Limit::Proof)
                    && board.proof_time() == ProofTime::OutOfReach =>
            {
                return Some(Answer::refusal(P::GAME, line, BEYOND_PROOF.to_owned().into()));
            }
            Ok(board) => board,
            Err(bad) => return Some(Answer::refusal(P::GAME, line, bad)),
        };
        let limit = self.limit.unwrap_or(Limit::Time(board.usual_time_limit()));
        let searching_since = OnceLock::new();
        let progress = &|progress| {
            let is_long = searching_since.get_or_init(Instant::now).elapsed() > LONG_SEARCH;
            let mut status = self.status.lock().expect("no search panics");
            status.progress = Some(progress);
            status.tip = status.tip.or_else(|| is_long.then(|| board.tip(&self.tables)).flatten());
        };
        let Self { tables, cores, stop, .. } = self;
        let solution = board.solve(&Request { tables, cores, limit, stop, progress }).ok()?;
        Some(Answer::solved(&board, &solution, note))
    }
}
