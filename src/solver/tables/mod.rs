//! The solvers' tables: built when first needed, kept on disk, and shared between threads.

mod cache;
mod room;

pub use cache::{Cache, Fault};
pub use room::check_room;

use std::alloc::{Layout, handle_alloc_error};
use std::any::Any;
use std::collections::HashMap;
use std::ops::Deref;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, PoisonError};

use memmap2::{Mmap, MmapMut};
use rayon::prelude::*;

use super::Stopped;
use crate::core::grid::Shape;

/// Is told the share of a build that is done, and says whether to go on.
pub type Report<'a> = &'a (dyn Fn(f64) -> Result<(), Stopped> + Sync);

/// How to make one table.
pub trait TableBuilder: Sync {
    /// Says all that decides the contents. It is also the name of the file.
    fn name(&self) -> String;

    fn bytes(&self) -> usize;

    /// Fills `table`, which starts as zeros, and reports the share done as it goes.
    fn build(&self, table: &mut [u8], report: Report) -> Result<(), Stopped>;
}

/// A table as `puzzles tables` lists it.
pub struct Listed {
    pub kind: Kind,
    /// The boards that it is for.
    pub purpose: String,
    pub builder: Box<dyn TableBuilder>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// For a classic game.
    Usual,
    Variant,
    /// Built only on request, for sliders of this shape.
    Large(Shape),
}

impl Listed {
    pub(super) fn all<R: TableBuilder + 'static>(
        kind: Kind,
        purpose: &str,
        builders: impl IntoIterator<Item = R>,
    ) -> Vec<Self> {
        builders
            .into_iter()
            .map(|builder| Self { kind, purpose: purpose.to_owned(), builder: Box::new(builder) })
            .collect()
    }
}

/// The bytes of a table that has just been built or has passed its check.
pub struct Table(Mmap);

impl Table {
    pub fn build(builder: &dyn TableBuilder, report: Report) -> Result<Self, Stopped> {
        let mut memory = zeroed(builder.bytes());
        builder.build(&mut memory, report)?;
        Ok(Self(memory.make_read_only().expect("own memory can be protected")))
    }
}

/// Memory for a table or its builder, which goes back to the system the moment it is dropped.
pub(super) fn zeroed(bytes: usize) -> MmapMut {
    let out_of_memory =
        |_| handle_alloc_error(Layout::array::<u8>(bytes).expect("tables are far below the limit"));
    let memory = MmapMut::map_anon(bytes).unwrap_or_else(out_of_memory);
    ask_for_huge_pages(|advice| memory.advise(advice));
    memory
}

/// Look-ups land all over a table, and small pages would make most of them miss the TLB too.
fn ask_for_huge_pages(_advise: impl FnOnce(memmap2::Advice) -> std::io::Result<()>) {
    #[cfg(target_os = "linux")]
    let _only_a_wish = _advise(memmap2::Advice::HugePage);
}

impl Deref for Table {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        &self.0
    }
}

type Slot = Arc<Mutex<Option<Arc<dyn Any + Send + Sync>>>>;

/// All that the solvers of one process have loaded.
pub struct Tables {
    cache: Option<Cache>,
    loaded: Mutex<HashMap<String, Slot>>,
    notices: Mutex<Vec<String>>,
    building: Mutex<Option<u8>>,
}

impl Tables {
    /// Without a cache, every process builds its tables anew.
    pub fn new(cache: Option<Cache>) -> Self {
        Self {
            cache,
            loaded: Mutex::default(),
            notices: Mutex::default(),
            building: Mutex::default(),
        }
    }

    /// What has gone wrong with the cache since the last call. None of it affects an answer.
    pub fn take_notices(&self) -> Vec<String> {
        std::mem::take(&mut self.notices.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// While tables are being built, the percentage done. Every search that needs them waits.
    pub fn building(&self) -> Option<u8> {
        *self.building.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn set_building(&self, percent: Option<u8>) {
        *self.building.lock().unwrap_or_else(PoisonError::into_inner) = percent;
    }

    /// Whether all of `builders` have a file, sound or not.
    pub(super) fn has_files(&self, builders: &[impl TableBuilder]) -> bool {
        let cache = self.cache.as_ref();
        cache.is_some_and(|cache| builders.iter().all(|builder| cache.path(builder).exists()))
    }

    /// Makes the value called `name` once. Other threads that want it meanwhile wait, and take over
    /// if this one is stopped.
    pub(super) fn shared<T: Any + Send + Sync>(
        &self,
        name: String,
        make: impl FnOnce() -> Result<T, Stopped>,
    ) -> Result<Arc<T>, Stopped> {
        let mut loaded = self.loaded.lock().unwrap_or_else(PoisonError::into_inner);
        let slot = Arc::clone(loaded.entry(name).or_default());
        drop(loaded);
        let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
        let value = match &*slot {
            Some(value) => value,
            None => slot.insert(Arc::new(make()?)),
        };
        Ok(Arc::clone(value).downcast().expect("each name is used for one type"))
    }

    fn notify(&self, notice: String) {
        let mut notices = self.notices.lock().unwrap_or_else(PoisonError::into_inner);
        if !notices.contains(&notice) {
            notices.push(notice);
        }
    }

    fn load(&self, builder: &dyn TableBuilder) -> Option<Table> {
        match self.cache.as_ref()?.load(builder) {
            Err(Fault::Missing) => None,
            Err(fault) => {
                self.notify(format!("table {} is {fault}; building it again", builder.name()));
                None
            }
            Ok(table) => Some(table),
        }
    }

    /// Returns the table only if it could not be stored.
    fn store(&self, builder: &dyn TableBuilder, table: Table) -> Option<Table> {
        match self.cache.as_ref().map(|cache| cache.store(builder, &table)) {
            Some(Ok(())) => return None,
            Some(Err(error)) => {
                self.notify(format!("{error}; the tables will be built again next time"))
            }
            None => {}
        }
        Some(table)
    }

    /// The table of each builder, from the cache if it has a sound one.
    pub(super) fn fetch<R: TableBuilder>(
        &self,
        builders: &[R],
        stop: &AtomicBool,
    ) -> Result<Vec<Table>, Stopped> {
        self.build_missing(
            builders,
            builders.iter().map(|builder| self.load(builder)).collect(),
            stop,
        )
    }

    /// The same for tables that are optional: nothing, unless they have all been built before.
    pub(super) fn fetch_if_built<R: TableBuilder>(
        &self,
        builders: &[R],
        stop: &AtomicBool,
    ) -> Result<Option<Vec<Table>>, Stopped> {
        let Some(cache) = self.cache.as_ref().filter(|_| self.has_files(builders)) else {
            return Ok(None);
        };
        let cached: Vec<_> = builders.par_iter().map(|builder| self.load(builder)).collect();
        let lost = builders.iter().zip(&cached).filter(|(_, table)| table.is_none());
        let lost: Vec<&dyn TableBuilder> = lost.map(|(builder, _)| builder as _).collect();
        if !lost.is_empty()
            && let Err(shortage) = check_room(&lost, cache.folder())
        {
            self.notify(format!("{shortage}; doing without the large tables"));
            return Ok(None);
        }
        self.build_missing(builders, cached, stop).map(Some)
    }

    /// A new table is read back only when all are built, so that it takes no memory meanwhile.
    fn build_missing<R: TableBuilder>(
        &self,
        builders: &[R],
        mut tables: Vec<Option<Table>>,
        stop: &AtomicBool,
    ) -> Result<Vec<Table>, Stopped> {
        let missing = builders.iter().zip(&tables).filter(|(_, table)| table.is_none());
        let to_build: usize = missing.map(|(builder, _)| builder.bytes()).sum();
        let mut built = 0;
        for (builder, table) in
            builders.iter().zip(&mut tables).filter(|(_, table)| table.is_none())
        {
            let new = Table::build(builder, &|share| {
                let done = (built as f64 + share * builder.bytes() as f64) / to_build as f64;
                self.set_building(Some((100.0 * done) as u8));
                Stopped::check(stop)
            });
            self.set_building(None);
            *table = self.store(builder, new?);
            built += builder.bytes();
        }
        // Another process may have removed a file since.
        let in_hand = |(builder, table): (&R, Option<Table>)| {
            table
                .or_else(|| self.load(builder))
                .map_or_else(|| Table::build(builder, &|_| Stopped::check(stop)), Ok)
        };
        builders.iter().zip(tables).map(in_hand).collect()
    }
}
