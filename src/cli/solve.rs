//! `puzzles solve`

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::answer::Answer;
use super::batch::{Batch, Poll};
use super::flags::VariantFlags;
use super::help::examples;
use super::meter::Meter;
use super::outcome::{Outcome, complain};
use crate::core::game::Game;
use crate::core::text::{escape, quote};
use crate::import::{self, Entry, Reader};
use crate::solver::tables::Cache;
use crate::solver::{Cores, LARGE_TABLES_TIP, Limit, Progress, Solvable, Tables, solve_to_the_end};

const MOST_JOBS: usize = 1024;
const POLL_EVERY: Duration = Duration::from_millis(50);
/// A search that has run this long brings up the large tables.
const LONG_SEARCH: Duration = Duration::from_secs(2);

/// Print a shortest solution of each board
///
/// Prints one line for each board, in input order: the length, the status and the moves,
/// separated by tabs. The status is optimal, best-found (not proven shortest), unsolvable or
/// invalid. The exit code is 0 if all were solved, 1 if one was unsolvable, and 2 if one was invalid.
#[derive(clap::Args)]
#[command(allow_negative_numbers = true, after_help = examples(&[
    ("puzzles solve slide '1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15'", "one board"),
    ("puzzles scramble rotate --count 3 --par 12 | puzzles solve rotate --json", "a stream of boards"),
    ("puzzles solve slide --goal hole-first --moves hole '1 2 0/3 4 5/6 7 8'", "in the terms of a research paper"),
]))]
pub struct Args {
    /// The game
    pub game: Game,
    /// A board, in almost any notation [default: boards from standard input]
    #[arg(conflicts_with = "file")]
    board: Vec<String>,
    /// Read the boards from this file
    #[arg(long, value_name = "PATH", allow_hyphen_values = true)]
    file: Option<PathBuf>,
    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,
    /// The number of threads [default: all cores]
    #[arg(long, value_name = "N", value_parser = parse_jobs)]
    jobs: Option<NonZeroUsize>,
    /// The time for each board; 0 means none [default: 60, or 2 for sliders of over 16 cells]
    #[arg(long, value_name = "SECONDS", value_parser = parse_limit)]
    time_limit: Option<Limit>,
    #[command(flatten)]
    variant: VariantFlags<true>,
}

fn parse_jobs(text: &str) -> Result<NonZeroUsize, String> {
    let jobs = text.parse().ok().filter(|jobs: &NonZeroUsize| jobs.get() <= MOST_JOBS);
    jobs.ok_or(format!("give a number from 1 to {MOST_JOBS}"))
}

fn parse_limit(text: &str) -> Result<Limit, String> {
    match text.parse().map(Duration::try_from_secs_f64) {
        Ok(Ok(Duration::ZERO)) => Ok(Limit::None),
        Ok(Ok(limit)) => Ok(Limit::Time(limit)),
        _ => Err("give a number of seconds, or 0 for no limit".to_owned()),
    }
}

pub fn run<P: Solvable>(args: Args) -> anyhow::Result<Outcome> {
    let reader = Reader::<P>::new(args.variant.for_game(P::GAME)?)?;
    let (source, place) = open(&args)?;
    let cores = args.jobs.map_or_else(Cores::all, Cores::new);
    let threads = cores.total();
    // Only the table builders use this pool, and they start it themselves if this does not.
    if args.jobs.is_some() {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build_global()?;
    }
    let worker = Arc::new(Worker {
        tables: Tables::new(Cache::of_user()),
        cores,
        limit: args.time_limit,
        status: Mutex::default(),
    });
    let entries = reader.boards(import::lines(source));
    let theirs = Arc::clone(&worker);
    let batch = Batch::start(entries, threads, move |entry| theirs.answer(entry))?;
    print_all(batch, &worker, &place, args.json)
}

/// The input, and how a message about one of its lines begins.
fn open(args: &Args) -> anyhow::Result<(Box<dyn io::Read + Send>, String)> {
    match (&args.board[..], args.file.as_deref()) {
        ([], Some(path)) if path != Path::new("-") => {
            let name = escape(&path.display().to_string());
            let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
            ensure!(!path.is_dir(), "cannot read {name}: it is a folder");
            Ok((Box::new(file), format!("{name}: ")))
        }
        ([], _) => Ok((Box::new(io::stdin()), String::new())),
        ([dash], _) if dash == "-" => Ok((Box::new(io::stdin()), String::new())),
        (words, _) => {
            let text = words.join(" ");
            let is_file = text.contains('.') && Path::new(&text).is_file();
            ensure!(!is_file, "{} is a file; read it with --file", quote(&text));
            Ok((Box::new(io::Cursor::new(text)), String::new()))
        }
    }
}

fn print_all(
    mut batch: Batch<Answer>,
    worker: &Worker,
    place: &str,
    json: bool,
) -> anyhow::Result<Outcome> {
    let mut out = BufWriter::new(io::stdout().lock());
    let shares_screen = io::stdout().is_terminal();
    let (mut meter, mut outcome, mut boards, mut tipped) =
        (Meter::new(), Outcome::Success, 0, false);
    let mut patience = POLL_EVERY;
    loop {
        let poll = batch.poll(patience);
        let Status { progress, is_long } = *worker.status.lock().expect("no search panics");
        let tip =
            (is_long && !std::mem::replace(&mut tipped, true)).then(|| LARGE_TABLES_TIP.to_owned());
        for notice in worker.tables.take_notices().into_iter().chain(tip) {
            meter.clear();
            complain(notice);
        }
        // Lines that are ready together are written together.
        patience = if matches!(poll, Poll::Ready(_)) { Duration::ZERO } else { POLL_EVERY };
        match poll {
            Poll::Ready(answer) => {
                boards += 1;
                outcome = outcome.max(answer.status.outcome());
                if shares_screen || answer.complaint.is_some() {
                    meter.clear();
                }
                answer.write(&mut out, json)?;
                if let Some(complaint) = &answer.complaint {
                    out.flush()?;
                    complain(format_args!("{place}{complaint}"));
                }
            }
            Poll::Working | Poll::AwaitingInput => {
                out.flush()?;
                if reader_has_left() {
                    return Ok(outcome);
                }
                match poll {
                    Poll::Working => meter.show(boards, worker.tables.building(), progress),
                    _ if io::stdin().is_terminal() => meter.clear(),
                    _ => meter.show(boards, None, None),
                }
            }
            Poll::Finished => {
                out.flush()?;
                ensure!(boards > 0, "{place}there is no board in the input");
                return Ok(outcome);
            }
        }
    }
}

/// Notices a closed pipe now, and not only at the end of a long search.
fn reader_has_left() -> bool {
    let stdout = io::stdout();
    let mut watched = [PollFd::new(&stdout, PollFlags::empty())];
    poll(&mut watched, Some(&Timespec::default())).is_ok()
        && watched[0].revents().contains(PollFlags::ERR)
}

struct Worker {
    tables: Tables,
    cores: Cores,
    limit: Option<Limit>,
    status: Mutex<Status>,
}

#[derive(Clone, Copy, Default)]
struct Status {
    progress: Option<Progress>,
    /// Whether some search has been slow for want of the large tables.
    is_long: bool,
}

impl Worker {
    fn answer<P: Solvable>(&self, Entry { line, board }: Entry<P>) -> Answer {
        let board = match board {
            Ok(board) => board,
            Err(bad) => return Answer::refusal(P::GAME, line, bad),
        };
        let searching_since = std::sync::OnceLock::new();
        let report = |progress| {
            let is_long = searching_since.get_or_init(Instant::now).elapsed() > LONG_SEARCH;
            let mut status = self.status.lock().expect("no search panics");
            status.progress = Some(progress);
            status.is_long |= is_long && board.would_gain_from_large_tables(&self.tables);
        };
        let solution = solve_to_the_end(&board, &self.tables, &self.cores, self.limit, &report);
        report(Progress::Threshold(solution.length()));
        Answer::solved(&board, &solution)
    }
}
