//! Whether the machine has room to build some tables, asked before the work and not after it.

use std::path::Path;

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

pub fn check_room(builders: &[&dyn TableBuilder], folder: &Path) -> Result<(), Shortage> {
    let sizes = || builders.iter().map(|builder| builder.bytes() as u64);
    let check = |what: String, needed: u64, free: Option<u64>| match free {
        Some(free) if free < needed => Err(Shortage { what, needed, free }),
        _ => Ok(()),
    };
    let memory = sizes().max().unwrap_or(0) as f64 * MEMORY_PER_BYTE;
    check("memory".to_owned(), memory as u64, free_memory())?;
    check(format!("disk space in {}", folder.display()), sizes().sum(), free_disk(folder))
}

/// The least of what the machine, our own control group and `ulimit` allow.
fn free_memory() -> Option<u64> {
    use rustix::process::{Resource, getrlimit};

    let mut system = sysinfo::System::new().ok();
    system.iter_mut().for_each(sysinfo::System::refresh_memory);
    let machine = system.as_ref().map(|it| it.available_memory()).filter(|&bytes| bytes > 0);
    let own_group = |mut system: sysinfo::System| {
        let own = sysinfo::get_current_pid().ok()?;
        system.refresh_processes(sysinfo::ProcessesToUpdate::Some(&[own]), false);
        system.process(own)?.cgroup_limits().or_else(|| system.cgroup_limits())
    };
    let group = system.and_then(own_group).map(|it| it.total_memory.saturating_sub(it.rss));
    let limits = [Resource::As, Resource::Data].map(|resource| getrlimit(resource).current);
    [machine, group].into_iter().chain(limits).flatten().min()
}

fn free_disk(folder: &Path) -> Option<u64> {
    let volume = folder.ancestors().find_map(|existing| rustix::fs::statvfs(existing).ok())?;
    Some(volume.f_bavail.saturating_mul(volume.f_frsize))
}
