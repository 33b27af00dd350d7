//! The solvers' tables: built when first needed, kept on disk, and shared between threads.

mod cache;
mod checkpoint;
mod room;
mod table;

pub use cache::{Cache, Fault};
pub use checkpoint::{Checkpoint, ProofState, Subject};
pub(super) use room::Claim;
pub use room::check_room;
pub use table::{Listed, Report, Table, TableBuilder, Tier};
pub(super) use table::{try_zeroed, zeroed};

use std::any::Any;
use std::collections::HashMap;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};

use rayon::prelude::*;

use super::{Stopped, lock};

/// A value that is made once. It is locked while a thread makes it.
type Slot = Mutex<Option<Arc<dyn Any + Send + Sync>>>;

/// All that the solvers of one process have loaded.
pub struct Tables {
    cache: Option<Cache>,
    keeps_checkpoints: bool,
    loaded: Mutex<HashMap<String, Arc<Slot>>>,
    notices: Mutex<Vec<String>>,
    building: Mutex<Option<u8>>,
}

impl Tables {
    /// Without a cache, every process builds its tables anew.
    pub fn new(cache: Option<Cache>) -> Self {
        Self {
            cache,
            keeps_checkpoints: false,
            loaded: Mutex::default(),
            notices: Mutex::default(),
            building: Mutex::default(),
        }
    }

    /// Has searches that only a proof will end keep their progress in the cache.
    #[cfg(feature = "program")]
    pub fn with_checkpoints(self) -> Self {
        Self { keeps_checkpoints: true, ..self }
    }

    pub(super) fn keeps_checkpoints(&self) -> bool {
        self.keeps_checkpoints
    }

    /// What there is to tell of the cache since the last call. None of it affects an answer.
    pub fn take_notices(&self) -> Vec<String> {
        std::mem::take(&mut lock(&self.notices))
    }

    /// While tables are being built, the percentage done. Every search that needs them waits.
    pub fn building(&self) -> Option<u8> {
        *lock(&self.building)
    }

    /// Whether all of `builders` have a file, sound or not.
    pub(super) fn has_files(&self, builders: &[impl TableBuilder]) -> bool {
        let Some(cache) = &self.cache else {
            return false;
        };
        builders.iter().all(|builder| cache.path(builder).exists())
    }

    /// Makes the value called `name` once. Other threads that want it meanwhile wait, and take over
    /// if this one is stopped.
    pub(super) fn shared<T: Any + Send + Sync>(
        &self,
        name: String,
        make: impl FnOnce() -> Result<T, Stopped>,
    ) -> Result<Arc<T>, Stopped> {
        let slot = self.slot(name);
        let mut slot = lock(&slot);
        let value = match &*slot {
            Some(value) => value,
            None => slot.insert(Arc::new(make()?)),
        };
        Ok(Arc::clone(value).downcast().expect("each name is used for one type"))
    }

    /// The table of each builder, from the cache if it has a sound one.
    pub(super) fn fetch(
        &self,
        builders: &[impl TableBuilder],
        stop: &AtomicBool,
    ) -> Result<Vec<Table>, Stopped> {
        let cached = builders.iter().map(|builder| self.load(builder)).collect();
        self.build_missing(&erased(builders), cached, stop)
    }

    /// The same for tables that are optional: nothing, unless they have all been built before.
    pub(super) fn fetch_if_built(
        &self,
        builders: &[impl TableBuilder],
        stop: &AtomicBool,
    ) -> Result<Option<Vec<Table>>, Stopped> {
        match &self.cache {
            Some(cache) if self.has_files(builders) => {
                self.fetch_large(cache, &erased(builders), stop)
            }
            _ => Ok(None),
        }
    }

    /// Checks the tables on all cores, and builds the faulty ones again if there is room for that.
    fn fetch_large(
        &self,
        cache: &Cache,
        builders: &[&dyn TableBuilder],
        stop: &AtomicBool,
    ) -> Result<Option<Vec<Table>>, Stopped> {
        let cached: Vec<_> = builders.par_iter().map(|&builder| self.load(builder)).collect();
        let faulty = missing(builders, &cached);
        if !faulty.is_empty()
            && let Err(shortage) = check_room(&faulty, cache.folder())
        {
            self.notify(format!("{shortage}; doing without the large tables"));
            return Ok(None);
        }
        self.build_missing(builders, cached, stop).map(Some)
    }

    /// A new table is read back only when all are built, so that it takes no memory meanwhile.
    fn build_missing(
        &self,
        builders: &[&dyn TableBuilder],
        mut in_hand: Vec<Option<Table>>,
        stop: &AtomicBool,
    ) -> Result<Vec<Table>, Stopped> {
        let all_bytes: usize = missing(builders, &in_hand).iter().map(|table| table.bytes()).sum();
        let mut built_bytes = 0;
        for (&builder, table) in builders.iter().zip(&mut in_hand) {
            if table.is_some() {
                continue;
            }
            let built = Table::build(builder, &|share| {
                let bytes = built_bytes as f64 + share * builder.bytes() as f64;
                *lock(&self.building) = Some((100.0 * bytes / all_bytes as f64) as u8);
                Stopped::check(stop)
            });
            *lock(&self.building) = None;
            let built = built?;
            if !self.store(builder, &built) {
                *table = Some(built);
            }
            built_bytes += builder.bytes();
        }

        let mut tables = Vec::new();
        for (&builder, table) in builders.iter().zip(in_hand) {
            let table = match table.or_else(|| self.load(builder)) {
                Some(table) => table,
                // Another process has removed the file since it was stored.
                None => Table::build(builder, &|_| Stopped::check(stop))?,
            };
            tables.push(table);
        }
        Ok(tables)
    }

    fn slot(&self, name: String) -> Arc<Slot> {
        Arc::clone(lock(&self.loaded).entry(name).or_default())
    }

    fn notify(&self, notice: String) {
        let mut notices = lock(&self.notices);
        if !notices.contains(&notice) {
            notices.push(notice);
        }
    }

    fn load(&self, builder: &dyn TableBuilder) -> Option<Table> {
        match self.cache.as_ref()?.load(builder) {
            Ok(table) => Some(table),
            Err(Fault::Missing) => None,
            Err(fault) => {
                self.notify(format!("table {} is {fault}; building it again", builder.name()));
                None
            }
        }
    }

    /// Returns whether the cache now has the table.
    fn store(&self, builder: &dyn TableBuilder, table: &Table) -> bool {
        let Some(cache) = &self.cache else {
            return false;
        };
        if let Err(error) = cache.store(builder, table) {
            self.notify(format!("{error}; the tables will be built again next time"));
            return false;
        }
        true
    }
}

fn erased(builders: &[impl TableBuilder]) -> Vec<&dyn TableBuilder> {
    builders.iter().map(|builder| builder as &dyn TableBuilder).collect()
}

/// The builders that have no table in their place among `tables`.
fn missing<'a>(
    builders: &[&'a dyn TableBuilder],
    tables: &[Option<Table>],
) -> Vec<&'a dyn TableBuilder> {
    let without_table = builders.iter().zip(tables).filter(|(_, table)| table.is_none());
    without_table.map(|(&builder, _)| builder).collect()
}
