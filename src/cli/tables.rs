//! `puzzles tables`

use std::collections::HashSet;
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, bail};
use indicatif::{ProgressBar, ProgressStyle};

use super::help::examples;
use super::outcome::Outcome;
use super::output::Output;
use crate::core::game::{Game, with_board_type};
use crate::core::grid::Shape;
use crate::core::text::{count, escape};
use crate::solver::Solvable;
use crate::solver::tables::{Cache, Fault, Kind, Listed, Table, check_room};

/// List, build, verify or remove the solvers' tables
///
/// The usual tables build by themselves when they are first needed. The large ones make hard 4x4
/// and 5x5 sliders faster, and once built are used without being asked for.
#[derive(clap::Args)]
#[command(after_help = examples(&[
    ("puzzles tables", "list the tables"),
    ("puzzles tables build --large", "build the large slider tables: 200 MB, in some seconds"),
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
        /// Which large ones: 4x4 or 5x5 [default: 4x4]
        #[arg(long, value_name = "S", requires = "large")]
        size: Option<Shape>,
    },
    /// Check every byte of the tables; exit code 1 if one is faulty
    #[command(after_help = examples(&[("puzzles tables verify", "check the tables that are built")]))]
    Verify,
    /// Delete the tables
    #[command(after_help = examples(&[("puzzles tables remove --large", "go back to the usual tables")]))]
    Remove {
        /// Only the large ones
        #[arg(long)]
        large: bool,
        /// Only the large ones of this size
        #[arg(long, value_name = "S", requires = "large")]
        size: Option<Shape>,
    },
}

pub fn run(action: Option<Action>, out: &mut Output) -> anyhow::Result<Outcome> {
    let cache = Cache::of_user().context("there is no cache folder: set XDG_CACHE_HOME or HOME")?;
    let of_game = |&game: &Game| with_board_type!(game, P => P::catalogue());
    let mut catalogue: Vec<Listed> = Game::ALL.iter().flat_map(of_game).collect();
    // Variants share some of their tables.
    let mut names = HashSet::new();
    catalogue.retain(|table| names.insert(table.builder.name()));
    match action.unwrap_or(Action::List) {
        Action::List => list(out, &cache, &catalogue),
        Action::Build { size: Some(size), .. } | Action::Remove { size: Some(size), .. }
            if catalogue.iter().all(|it| it.kind != Kind::Large(size)) =>
        {
            bail!("--size: there are large tables for 4x4 and 5x5, and not for {size}")
        }
        Action::Build { large, size } => {
            build(out, &cache, &catalogue, large.then(|| size.unwrap_or_default()))
        }
        Action::Verify => verify(out, &cache, &catalogue),
        Action::Remove { large, size } => remove(out, &cache, &catalogue, large, size),
    }
}

fn write_row(out: &mut Output, table: &Listed, state: &str) -> io::Result<()> {
    let kind = if let Kind::Large(_) = table.kind { "large" } else { "usual" };
    let megabytes = table.builder.bytes() as f64 / 1e6;
    writeln!(out, "{:<32} {kind} {megabytes:>7.1} MB  {state}", table.builder.name())?;
    out.flush()
}

fn list(out: &mut Output, cache: &Cache, catalogue: &[Listed]) -> anyhow::Result<Outcome> {
    writeln!(out, "Tables in {}", escape(&cache.folder().display().to_string()))?;
    let is_built = |table: &Listed| cache.path(&*table.builder).exists();
    let is_shown = |table: &&Listed| is_built(table) || table.kind != Kind::Variant;
    let mut purpose = "";
    for table in catalogue.iter().filter(is_shown) {
        if std::mem::replace(&mut purpose, &table.purpose) != table.purpose {
            writeln!(out, "For {purpose}:")?;
        }
        match (is_built(table), table.kind) {
            (true, _) => write_row(out, table, "built")?,
            (false, Kind::Usual | Kind::Variant) => {
                write_row(out, table, "not built; builds when needed")?
            }
            (false, Kind::Large(Shape::CLASSIC)) => {
                write_row(out, table, "not built; see build --large")?
            }
            (false, Kind::Large(size)) => {
                write_row(out, table, &format!("not built; see build --large --size {size}"))?
            }
        }
    }
    Ok(Outcome::Success)
}

fn build(
    out: &mut Output,
    cache: &Cache,
    catalogue: &[Listed],
    large: Option<Shape>,
) -> anyhow::Result<Outcome> {
    let is_due = |table: &&Listed| match cache.load(&*table.builder) {
        Ok(_) => false,
        Err(Fault::Missing) => {
            table.kind == Kind::Usual || large.map(Kind::Large) == Some(table.kind)
        }
        Err(_) => true,
    };
    let due: Vec<&Listed> = catalogue.iter().filter(is_due).collect();
    cache.check_writable()?;
    check_room(&due.iter().map(|table| &*table.builder).collect::<Vec<_>>(), cache.folder())?;
    if due.is_empty() {
        writeln!(out, "The tables are built already.")?;
    }
    const TICKS: u64 = 1000;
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
    let (mut sound, mut faulty) = (0, 0);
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

fn remove(
    out: &mut Output,
    cache: &Cache,
    catalogue: &[Listed],
    only_large: bool,
    size: Option<Shape>,
) -> anyhow::Result<Outcome> {
    let is_large = |path: &PathBuf| {
        catalogue.iter().any(|it| {
            matches!(it.kind, Kind::Large(own) if size.is_none_or(|it| it == own))
                && cache.path(&*it.builder) == *path
        })
    };
    let mut doomed = cache.files();
    doomed.retain(|path| !only_large || is_large(path));
    for path in &doomed {
        fs::remove_file(path).with_context(|| format!("cannot remove {}", path.display()))?;
    }
    cache.sweep();
    writeln!(out, "Removed {}.", count(doomed.len(), "table"))?;
    Ok(Outcome::Success)
}
