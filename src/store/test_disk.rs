//! A disk that a test can fill up, for the writes of its own thread.

use std::cell::Cell;
use std::io;

thread_local! {
    static WRITES_LEFT: Cell<Option<usize>> = const { Cell::new(None) };
}

/// After so many more writes the disk is full. With None it never is.
pub fn leave_room_for(writes: Option<usize>) {
    WRITES_LEFT.set(writes);
}

pub(super) fn take_room() -> io::Result<()> {
    if let Some(left) = WRITES_LEFT.get() {
        let fewer = left.checked_sub(1).ok_or(io::ErrorKind::StorageFull)?;
        WRITES_LEFT.set(Some(fewer));
    }
    Ok(())
}
