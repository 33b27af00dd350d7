//! Tables of one bit an entry (Clausecker and Reinefeld 2019).
//!
//! Where every move changes a distance by exactly 1, the distance's second lowest bit tells a rise
//! from a fall. So that bit is all that a table holds, and a search carries the rest along.

/// Whether the entry for this distance is a one.
pub fn is_set_for(distance: u32) -> bool {
    distance & 2 != 0
}

#[inline(always)]
pub fn entry(table: &[u8], index: usize) -> u8 {
    (table[index / 8] >> (index % 8)) & 1
}

/// Takes `distance` along one move, to a board that has this `entry`. Returns whether it fell.
#[inline(always)]
pub fn follow(distance: &mut u8, entry: u8) -> bool {
    let risen = *distance + 1;
    let entry_if_risen = (risen >> 1) & 1;
    let fell = entry_if_risen ^ entry;
    *distance = risen - 2 * fell;
    fell == 1
}

/// Stands in for a distance of which only the entry and the parity are known. It is right modulo 4,
/// which is all that [`follow`] needs, and high enough to be followed down to the goal.
pub fn stand_in(entry: u8, is_odd: bool) -> u8 {
    128 + 2 * entry + u8::from(is_odd)
}
