//! Whether the machine has room for some tables or a search, asked before the work and not after it.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rustix::process::{Resource, getrlimit};
use sysinfo::{ProcessesToUpdate, System};

use super::TableBuilder;

/// A builder needs the table, and a working set that is at most half as large again.
const MEMORY_PER_BYTE: f64 = 2.5;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("not enough {what}: {} MB are needed, and {} MB are free", .needed / 1_000_000, .free / 1_000_000)]
pub struct Shortage {
    what: String,
    needed: u64,
    free: u64,
}

/// Memory that a search is about to use. The system counts it only once it is written, so without
/// this, searches that begin together would all reckon with the same free memory.
pub struct Claim(usize);

/// The bytes of all claims of this process.
static CLAIMED: AtomicUsize = AtomicUsize::new(0);

impl Claim {
    /// The bytes that a new claim may have, unless the system does not tell. Each search gets half
    /// of what the others have left of half the free memory.
    pub fn room() -> Option<usize> {
        let for_all = usize::try_from(free_memory()? / 2).unwrap_or(usize::MAX);
        Some(for_all.saturating_sub(CLAIMED.load(Relaxed)) / 2)
    }

    pub fn new(bytes: usize) -> Self {
        CLAIMED.fetch_add(bytes, Relaxed);
        Self(bytes)
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        CLAIMED.fetch_sub(self.0, Relaxed);
    }
}

/// Checks the memory for building the largest table, and the disk space for all of them.
pub fn check_room(builders: &[&dyn TableBuilder], folder: &Path) -> Result<(), Shortage> {
    let sizes = builders.iter().map(|builder| builder.bytes() as u64);
    let largest = sizes.clone().max().unwrap_or(0);
    check("memory", (largest as f64 * MEMORY_PER_BYTE) as u64, free_memory())?;
    check(&format!("disk space in {}", folder.display()), sizes.sum(), free_disk(folder))
}

/// Room that cannot be measured is taken to be enough.
fn check(what: &str, needed: u64, free: Option<u64>) -> Result<(), Shortage> {
    match free {
        Some(free) if free < needed => Err(Shortage { what: what.to_owned(), needed, free }),
        _ => Ok(()),
    }
}

/// The least of what the machine, our own control group and `ulimit` allow.
fn free_memory() -> Option<u64> {
    let mut limits = vec![getrlimit(Resource::As).current, getrlimit(Resource::Data).current];
    if let Ok(mut system) = System::new() {
        system.refresh_memory();
        // A system that does not tell gives 0.
        if system.available_memory() > 0 {
            limits.push(Some(system.available_memory()));
        }
        limits.push(free_in_control_group(&mut system));
    }
    limits.into_iter().flatten().min()
}

fn free_in_control_group(system: &mut System) -> Option<u64> {
    let own = sysinfo::get_current_pid().ok()?;
    system.refresh_processes(ProcessesToUpdate::Some(&[own]), false);
    let group = system.process(own)?.cgroup_limits().or_else(|| system.cgroup_limits())?;
    Some(group.total_memory.saturating_sub(group.rss))
}

/// The space on the disk that has `folder`, or will have it once it is made.
fn free_disk(folder: &Path) -> Option<u64> {
    let volume = folder.ancestors().find_map(|existing| rustix::fs::statvfs(existing).ok())?;
    Some(volume.f_bavail.saturating_mul(volume.f_frsize))
}
