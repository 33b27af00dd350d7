//! One table: how it is made, how it is listed, and its memory.

use std::alloc::{Layout, handle_alloc_error};
use std::ops::Deref;

use memmap2::{Mmap, MmapMut};

use crate::core::grid::Shape;
use crate::solver::Stopped;

/// A builder calls this with the share of its work that is done, and gives up on an error.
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
    pub tier: Tier,
    /// The boards that it is for.
    pub purpose: String,
    pub builder: Box<dyn TableBuilder>,
}

/// When a table is built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    /// When a classic game needs it, or by `puzzles tables build`.
    Usual,
    /// When a variant needs it.
    Variant,
    /// When a slider of this shape needs it, or on request ahead of its proofs.
    Proofs(Shape),
    /// Only on request, for sliders of this shape.
    Large(Shape),
}

impl Listed {
    pub(in crate::solver) fn all(
        tier: Tier,
        purpose: &str,
        builders: Vec<impl TableBuilder + 'static>,
    ) -> Vec<Self> {
        let mut all = Vec::new();
        for builder in builders {
            all.push(Self { tier, purpose: purpose.to_owned(), builder: Box::new(builder) });
        }
        all
    }
}

/// The bytes of a table that has just been built or has passed its check.
pub struct Table(pub(super) Mmap);

impl Table {
    pub fn build(builder: &dyn TableBuilder, report: Report) -> Result<Self, Stopped> {
        let mut memory = zeroed(builder.bytes());
        builder.build(&mut memory, report)?;
        Ok(Self(memory.make_read_only().expect("own memory can be protected")))
    }
}

impl Deref for Table {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        &self.0
    }
}

/// Memory for a table or its builder, which goes back to the system the moment it is dropped.
pub fn zeroed(bytes: usize) -> MmapMut {
    let Ok(memory) = try_zeroed(bytes) else {
        handle_alloc_error(Layout::array::<u8>(bytes).expect("tables are far below the limit"));
    };
    memory
}

/// The same for a caller that can do without.
pub fn try_zeroed(bytes: usize) -> std::io::Result<MmapMut> {
    let memory = MmapMut::map_anon(bytes)?;
    ask_for_huge_pages(|advice| memory.advise(advice));
    Ok(memory)
}

/// Look-ups land all over a table, and small pages would make most of them miss the TLB too.
pub(super) fn ask_for_huge_pages(_advise: impl FnOnce(memmap2::Advice) -> std::io::Result<()>) {
    // A system that refuses is only slower.
    #[cfg(target_os = "linux")]
    let _ = _advise(memmap2::Advice::HugePage);
}
