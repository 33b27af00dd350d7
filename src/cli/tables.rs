//! `puzzles tables`

use std::collections::HashSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use indicatif::{ProgressBar, ProgressStyle};

use super::help::examples;
use super::outcome::Outcome;
use super::output::Output;
use crate::core::game::{Game, with_board_type};
use crate::core::grid::Shape;
use crate::core::text::{count, escape};
use crate::solver::Solvable;
use crate::solver::tables::{Cache, Checkpoint, Fault, Listed, Table, Tier, check_room};

/// The resolution of a progress bar.
const TICKS: u64 = 1000;

/// List, build, verify or remove the solvers' tables
///
/// The usual tables build by themselves when they are first needed. The large ones make hard 4x4
/// and 5x5 sliders faster, and once built are used without being asked for. The checkpoints
/// of unfinished proofs are listed and removed with them.
#[derive(clap::Args)]
#[command(after_help = examples(&[
    ("puzzles tables", "list the tables"),
    ("puzzles tables build --large", "build the large 4x4 tables, in some seconds"),
]))]
pub struct Args {
    #[command(subcommand)]
    pub action: Option<Action>,
}

#[derive(Clone, Copy, clap::Subcommand)]
pub enum Action {
    /// List the tables, as `puzzles tables` does
    #[command(after_help = examples(&[("puzzles tables list", "show which tables are built")]))]
    List,
    /// Build the tables that are missing or damaged; safe to interrupt
    #[command(after_help = examples(&[("puzzles tables build --large", "build the large tables too")]))]
    Build {
        /// The large slider tables too
        #[arg(long)]
        large: bool,
        /// For which slider: 4x4, or 5x5 for all that its proofs need [default: 4x4]
        #[arg(long, value_name = "S")]
        size: Option<Shape>,
    },
    /// Check every byte of the tables; exit code 1 if one is faulty
    #[command(after_help = examples(&[("puzzles tables verify", "check the tables that are built")]))]
    Verify,
    /// Delete the tables and the checkpoints
    #[command(after_help = examples(&[("puzzles tables remove --large", "go back to the usual tables")]))]
    Remove {
        /// Only the large ones
        #[arg(long)]
        large: bool,
        /// Only the checkpoints of unfinished proofs
        #[arg(long, conflicts_with = "large")]
        proofs: bool,
        /// Only the large ones of this size
        #[arg(long, value_name = "S", requires = "large")]
        size: Option<Shape>,
    },
}

pub fn run(action: Option<Action>, out: &mut Output) -> anyhow::Result<Outcome> {
    let cache = Cache::of_user().context("there is no cache folder: set XDG_CACHE_HOME or HOME")?;
    let catalogue = catalogue();
    match action.unwrap_or(Action::List) {
        Action::List => list(out, &cache, &catalogue),
        Action::Build { large, size } => {
            check_size(&catalogue, size)?;
            let size = size.unwrap_or_default();
            let mut tiers = vec![Tier::Usual, Tier::Proofs(size)];
            if large {
                tiers.push(Tier::Large(size));
            }
            build(out, &cache, &catalogue, &tiers)
        }
        Action::Verify => verify(out, &cache, &catalogue),
        Action::Remove { large, proofs, size } => {
            check_size(&catalogue, size)?;
            let (tables, checkpoints) = if large {
                (large_files(&cache, &catalogue, size), Vec::new())
            } else if proofs {
                (Vec::new(), cache.checkpoints())
            } else {
                (cache.files(), cache.checkpoints())
            };
            remove(out, &cache, &tables, &checkpoints)
        }
    }
}

/// Every table of every game. One that several variants share is listed for the first.
fn catalogue() -> Vec<Listed> {
    let mut names = HashSet::new();
    let mut catalogue = Vec::new();
    for &game in Game::ALL {
        for table in with_board_type!(game, P => P::catalogue()) {
            if names.insert(table.builder.name()) {
                catalogue.push(table);
            }
        }
    }
    catalogue
}

/// Refuses a size that has no large tables.
fn check_size(catalogue: &[Listed], size: Option<Shape>) -> anyhow::Result<()> {
    if let Some(size) = size
        && catalogue.iter().all(|table| table.tier != Tier::Large(size))
    {
        bail!("--size: there are large tables for 4x4 and 5x5, and not for {size}");
    }
    Ok(())
}

fn write_row(out: &mut Output, table: &Listed, state: &str) -> io::Result<()> {
    let tier = if let Tier::Large(_) = table.tier { "large" } else { "usual" };
    let megabytes = table.builder.bytes() as f64 / 1e6;
    writeln!(out, "{:<32} {tier} {megabytes:>7.1} MB  {state}", table.builder.name())?;
    out.flush()
}

fn list(out: &mut Output, cache: &Cache, catalogue: &[Listed]) -> anyhow::Result<Outcome> {
    writeln!(out, "Tables in {}", escape(&cache.folder().display().to_string()))?;
    let mut heading = "";
    for table in catalogue {
        let is_built = cache.path(&*table.builder).exists();
        let state = match table.tier {
            _ if is_built => "built",
            Tier::Variant | Tier::Proofs(_) => continue,
            Tier::Usual => "not built; builds when needed",
            Tier::Large(Shape::CLASSIC) => "not built; see build --large",
            Tier::Large(size) => &format!("not built; see build --large --size {size}"),
        };
        if table.purpose != heading {
            heading = &table.purpose;
            writeln!(out, "For {heading}:")?;
        }
        write_row(out, table, state)?;
    }
    let checkpoints = cache.checkpoints();
    if !checkpoints.is_empty() {
        writeln!(out, "Checkpoints, from which `solve --prove` goes on:")?;
    }
    for path in checkpoints {
        write_checkpoint(out, &path)?;
    }
    Ok(Outcome::Success)
}

fn write_checkpoint(out: &mut Output, path: &Path) -> io::Result<()> {
    let name = escape(&path.file_stem().unwrap_or_default().display().to_string());
    match Checkpoint::read(path) {
        Ok(checkpoint) => writeln!(out, "{name:<32} {}", checkpoint.state.in_words()),
        Err(fault) => writeln!(out, "{name:<32} {fault}"),
    }
}

/// Builds the tables of these `tiers`, and any that is faulty.
fn build(
    out: &mut Output,
    cache: &Cache,
    catalogue: &[Listed],
    tiers: &[Tier],
) -> anyhow::Result<Outcome> {
    let is_due = |table: &&Listed| match cache.load(&*table.builder) {
        Ok(_) => false,
        Err(Fault::Missing) => tiers.contains(&table.tier),
        Err(_) => true,
    };
    let due: Vec<&Listed> = catalogue.iter().filter(is_due).collect();
    let builders: Vec<_> = due.iter().map(|table| &*table.builder).collect();
    cache.check_writable()?;
    check_room(&builders, cache.folder())?;
    if due.is_empty() {
        writeln!(out, "The tables are built already.")?;
    }
    for table in due {
        let style = ProgressStyle::with_template("{msg:32} {wide_bar} {percent:>3}%")?;
        let bar = ProgressBar::new(TICKS).with_style(style).with_message(table.builder.name());
        let built = Table::build(&*table.builder, &|share| {
            bar.set_position((share * TICKS as f64) as u64);
            Ok(())
        })?;
        let stored = cache.store(&*table.builder, &built);
        bar.finish_and_clear();
        stored?;
        write_row(out, table, "built")?;
    }
    Ok(Outcome::Success)
}

fn verify(out: &mut Output, cache: &Cache, catalogue: &[Listed]) -> anyhow::Result<Outcome> {
    let mut sound = 0;
    let mut faulty = 0;
    for table in catalogue {
        match cache.load(&*table.builder) {
            Err(Fault::Missing) => {}
            Ok(_) => {
                sound += 1;
                write_row(out, table, "sound")?;
            }
            Err(fault) => {
                faulty += 1;
                write_row(out, table, &fault.to_string())?;
            }
        }
    }
    let advice = if faulty > 0 { " `puzzles tables build` mends them." } else { "" };
    writeln!(out, "{sound} sound, {faulty} faulty.{advice}")?;
    Ok(if faulty > 0 { Outcome::Negative } else { Outcome::Success })
}

/// The files of the large tables, of one size or of all.
fn large_files(cache: &Cache, catalogue: &[Listed], size: Option<Shape>) -> Vec<PathBuf> {
    let mut large = HashSet::new();
    for table in catalogue {
        if let Tier::Large(shape) = table.tier
            && size.is_none_or(|size| size == shape)
        {
            large.insert(cache.path(&*table.builder));
        }
    }
    cache.files().into_iter().filter(|path| large.contains(path)).collect()
}

fn remove(
    out: &mut Output,
    cache: &Cache,
    tables: &[PathBuf],
    checkpoints: &[PathBuf],
) -> anyhow::Result<Outcome> {
    for path in tables.iter().chain(checkpoints) {
        fs::remove_file(path).with_context(|| format!("cannot remove {}", path.display()))?;
    }
    cache.sweep();
    let mut removed = count(tables.len(), "table");
    if !checkpoints.is_empty() {
        removed = format!("{removed} and {}", count(checkpoints.len(), "checkpoint"));
    }
    writeln!(out, "Removed {removed}.")?;
    Ok(Outcome::Success)
}
